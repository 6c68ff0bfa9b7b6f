//! All that a data set holds about a puzzle.

use alloc::vec::Vec;

use super::Puzzle;
use crate::board::Board;
use crate::logic::beyond::Difficulty;
use crate::logic::{Rating, Step};
use crate::stop;
use crate::vocabulary::Level;

/// What [`Puzzle::record`] gives. With `serde`, it is stored as `version` and then these fields.
/// Loading checks each field, but not that they belong together.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Record {
    #[cfg(feature = "serde")]
    version: crate::stored::Version,
    /// The [givens](Puzzle::givens).
    pub puzzle: Board,
    /// The [solution](Puzzle::solution).
    pub solution: Board,
    /// The [level](Puzzle::level).
    pub level: Level,
    /// The [rating](Puzzle::rating).
    pub rating: Rating,
    /// The [effort](Puzzle::effort).
    pub effort: u32,
    /// The [canonical form](Board::canonical) of the givens.
    pub canonical: Board,
    /// The [steps](Puzzle::steps).
    pub steps: Vec<Step>,
}

impl Puzzle {
    /// The puzzle with its solution, grades, canonical form and steps: one row of a data set.
    /// It needs the `alloc` feature.
    ///
    /// ```
    /// use sudokit::{Generator, Level};
    ///
    /// let record = Generator::new(42).level(Level::Hard).generate().record();
    /// assert_eq!(record.level, Level::Hard);
    /// println!("{} rates {} and takes {} steps", record.puzzle, record.rating, record.steps.len());
    /// ```
    #[must_use]
    pub fn record(&self) -> Record {
        let Difficulty { rating, effort } = stop::never(|stop| self.difficulty_until(stop));
        Record {
            #[cfg(feature = "serde")]
            version: crate::stored::Version,
            puzzle: self.givens,
            solution: self.solution,
            level: self.level(),
            rating,
            effort,
            canonical: self.givens.canonical(),
            steps: self.walk().collect(),
        }
    }
}
