//! The name of the house that a rule adds.

pub use crate::any_size::house::{House, ParseHouseError};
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
