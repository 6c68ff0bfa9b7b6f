//! How hard a puzzle is.

use alloc::vec::Vec;

use super::board::Board;
use super::puzzle::Puzzle;
use super::stoppable::{Stoppable, Undecided};
use crate::engine::logic::{self, Layout};
use crate::logic::Rating;
use crate::logic::beyond::Difficulty;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

/// All measures of how hard a puzzle is. Only a plain 9x9 has a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Grade {
    /// The [level](Puzzle::level).
    pub level: Level,
    /// The [rating](crate::Puzzle::rating) on the scale of Sudoku Explainer.
    pub rating: Option<Rating>,
    /// The [effort](Puzzle::effort).
    pub effort: u32,
}

impl Puzzle {
    /// How hard the puzzle is, by the techniques that solve it. On plain 9x9 it is the classic level.
    #[must_use]
    pub fn level(&self) -> Level {
        stop::never(|stop| level(self, stop))
    }

    /// The [rating](crate::Puzzle::rating), which only a plain 9x9 has.
    #[must_use]
    pub fn rating(&self) -> Option<Rating> {
        Some(self.to_classic()?.rating())
    }

    /// How much work the puzzle is for a person, to order puzzles of one kind within a level. On plain
    /// 9x9 it is the [classic effort](crate::Puzzle::effort). That of any other puzzle stays the same
    /// when the grid is turned or mirrored. It may change between releases.
    #[must_use]
    pub fn effort(&self) -> u32 {
        stop::never(|stop| effort(self, stop))
    }

    /// The level, the rating and the effort, the last two for the cost of one.
    ///
    /// ```
    /// use sudokit::variant::Generator;
    ///
    /// assert!(Generator::new(42, "9x9".parse()?).generate()?.grade().rating.is_some());
    /// assert!(Generator::new(42, "6x6".parse()?).generate()?.grade().rating.is_none());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn grade(&self) -> Grade {
        stop::never(|stop| grade(self, stop))
    }
}

impl<F: FnMut() -> bool> Stoppable<'_, Puzzle, F> {
    /// Like [`Puzzle::level`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn level(&mut self) -> Result<Level, Undecided> {
        self.run(level)
    }

    /// Like [`Puzzle::grade`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn grade(&mut self) -> Result<Grade, Undecided> {
        self.run(grade)
    }
}

fn level(puzzle: &Puzzle, stop: Stop<'_>) -> Result<Level, Stopped> {
    match puzzle.to_classic() {
        Some(classic) => Ok(classic.level()),
        None => logic::level(&Layout::new(puzzle.givens.model()), &puzzle.givens.written(), stop),
    }
}

fn grade(puzzle: &Puzzle, stop: Stop<'_>) -> Result<Grade, Stopped> {
    if let Some(classic) = puzzle.to_classic() {
        let Difficulty { rating, effort } = classic.difficulty_until(stop)?;
        return Ok(Grade { level: classic.level(), rating: Some(rating), effort });
    }
    Ok(Grade { level: level(puzzle, stop)?, rating: None, effort: effort(puzzle, stop)? })
}

fn effort(puzzle: &Puzzle, stop: Stop<'_>) -> Result<u32, Stopped> {
    if let Some(classic) = puzzle.to_classic() {
        return Ok(classic.difficulty_until(stop)?.effort);
    }
    let layout = Layout::new(puzzle.givens.model());
    logic::effort(&layout, &puzzle.givens.written(), &puzzle.solution().written(), stop)
}

/// For tests: each cell's candidates once the techniques up to `level` stall on a board that has a
/// solution, as grading finds them and in the order that `pick` chooses.
pub fn end_states(
    board: &Board,
    level: Level,
    pick: &mut dyn FnMut(usize) -> usize,
) -> [Vec<u32>; 2] {
    let (layout, givens) = (Layout::new(board.model()), board.written());
    [
        stop::never(|stop| logic::end_state(&layout, &givens, level, stop)),
        logic::end_in_any_order(&layout, &givens, level, pick),
    ]
    .map(|end| end.grid)
}
