//! Values that are stored as text.

use core::fmt::{self, Display, Write};

use serde::de::{self, IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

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

/// A record's words, for programs that only show it. A loaded value makes them anew.
pub struct Text<'a>(pub &'a dyn Display);

impl Default for Text<'_> {
    fn default() -> Self {
        Self(&"")
    }
}

impl Serialize for Text<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self.0)
    }
}

impl<'de> Deserialize<'de> for Text<'_> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // A format without keys has to be told what it is passing over.
        match deserializer.is_human_readable() {
            true => deserializer.deserialize_ignored_any(IgnoredAny),
            false => deserializer.deserialize_string(IgnoredAny),
        }
        .map(|_| Self::default())
    }
}
