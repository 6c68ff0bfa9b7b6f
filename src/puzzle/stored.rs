//! How a puzzle is stored with serde: as its givens.

#![cfg(feature = "serde")]

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::Puzzle;
use crate::board::Board;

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
