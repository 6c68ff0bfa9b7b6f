use core::fmt::{self, Display};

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
