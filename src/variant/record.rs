//! All that a data set holds about a puzzle.

use alloc::vec::Vec;

use serde::{Deserialize, Serialize};

use super::board::Board;
use super::explain::Step;
use super::puzzle::Puzzle;
use crate::stored::Version;
use crate::vocabulary::Level;

/// What [`Puzzle::record`] gives. It is stored as `version` and then these fields, in a format that
/// describes itself, as JSON does. Loading checks each field, but not that they belong together.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Record {
    version: Version,
    /// The [givens](Puzzle::givens), with the regions and rules.
    pub puzzle: Board,
    /// The digits of the [solution](Puzzle::solution), in reading order.
    pub solution: Vec<u8>,
    /// The [level](Puzzle::level).
    pub level: Level,
    /// The [steps](Puzzle::steps).
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// The puzzle with its solution, level and steps: one row of a data set. Only a
    /// [classic record](crate::Record) has a rating and a canonical form.
    #[must_use]
    pub fn record(&self) -> Record {
        Record {
            version: Version,
            puzzle: self.givens(),
            solution: self.solution().digits().into(),
            level: self.level(),
            steps: self.steps().collect(),
        }
    }
}
