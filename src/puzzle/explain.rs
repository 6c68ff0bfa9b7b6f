//! What the logic layer says about a puzzle.

use super::Puzzle;
use crate::logic::{self, Level};

impl Puzzle {
    /// How hard the puzzle is, by the techniques that solve it.
    pub fn level(&self) -> Level {
        logic::level(&self.givens)
    }
}
