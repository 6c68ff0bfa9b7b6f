//! Values that are stored as text.

use core::fmt::{self, Display, Write};

use serde::de::{self, Visitor};

/// What a string should hold, and how to parse it.
pub struct Parser<T, E>(pub &'static str, pub fn(&str) -> Result<T, E>);

impl<T, E: Display> Visitor<'_> for Parser<T, E> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_str<Error: de::Error>(self, text: &str) -> Result<T, Error> {
        self.1(text).map_err(Error::custom)
    }
}

/// Writes a name in lower case, with hyphens for spaces.
pub struct Kebab(pub &'static str);

impl Display for Kebab {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let symbol = |symbol: char| if symbol == ' ' { '-' } else { symbol.to_ascii_lowercase() };
        self.0.chars().map(symbol).try_for_each(|symbol| f.write_char(symbol))
    }
}
