//! How a board is stored with serde: as the line that `Display` writes.

#![cfg(feature = "serde")]

use serde::{Deserialize, Deserializer, Serialize, Serializer, ser};

use crate::board::Board;
use crate::stored::Parser;

/// The 81-character line, with `.` for an empty cell.
impl Serialize for Board {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(str::from_utf8(&self.symbols()).map_err(ser::Error::custom)?)
    }
}

/// A string that [`FromStr`](core::str::FromStr) accepts. Conflicts are kept.
impl<'de> Deserialize<'de> for Board {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("a board as a line of 81 characters", str::parse))
    }
}
