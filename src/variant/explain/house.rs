//! What only variants ask of a house: its name if a rule adds it, and its stored form.

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use crate::any_size::house::{House, ParseHouseError};
use crate::stored::Parser;
use crate::variant::rule::{Rule, Shape};

impl House {
    /// The name of a rule's cells, if they are as many as a house has on a grid of this size.
    pub(in crate::variant) fn of_rule(rule: &Rule, size: usize) -> Option<Self> {
        if rule.cells().len() != size {
            return None;
        }
        let first = *rule.cells().iter().min()?;
        Some(match rule.shape(size) {
            Shape::Diagonal => Self::Diagonal(first),
            Shape::Window => Self::Window(first),
            Shape::Cage => Self::Cage(first),
            Shape::ExtraHouse
            | Shape::Grid
            | Shape::Scattered
            | Shape::Line
            | Shape::ShortDiagonal
            | Shape::LittleKiller
            | Shape::Group => Self::Extra(first),
        })
    }
}

/// The name, such as `row 3`.
impl Serialize for House {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

impl<'de> Deserialize<'de> for House {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(Parser("a house such as row 3", str::parse))
    }
}
