//! How boards, puzzles and levels are stored with serde: as the text that `Display` writes.

#![cfg(feature = "serde")]

use serde::de::{self, Deserialize, Deserializer};
use serde::{Serialize, Serializer, ser};

use super::Puzzle;
use crate::board::Board;
use crate::stored::Parser;
use crate::vocabulary::Level;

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

/// The line of the givens.
impl Serialize for Puzzle {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.givens.serialize(serializer)
    }
}

/// Solves the board again, and fails unless it has exactly one solution.
impl<'de> Deserialize<'de> for Puzzle {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::try_from(Board::deserialize(deserializer)?).map_err(de::Error::custom)
    }
}

/// The name in lower case.
impl Serialize for Level {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The name, in any case.
impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("the name of a level", str::parse))
    }
}
