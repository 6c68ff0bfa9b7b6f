//! A board with proof of exactly one solution.

#[cfg(feature = "alloc")]
mod beyond;
mod explain;
#[cfg(feature = "alloc")]
mod record;
mod stored;

#[cfg(all(test, feature = "alloc"))]
mod tests;

use core::fmt;

#[cfg(feature = "alloc")]
pub use record::Record;

use crate::board::Board;
use crate::solve::SolveError;
use crate::transform::Isomorphism;

/// A board that has exactly one solution, together with that solution.
///
/// ```
/// use sudokit::{Board, Puzzle};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let puzzle = Puzzle::try_from(line.parse::<Board>()?)?;
/// assert!(puzzle.solution().is_solved());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    givens: Board,
    solution: Board,
}

impl Puzzle {
    /// `solution` must be the only solution of `givens`.
    pub(crate) const fn proven(givens: Board, solution: Board) -> Self {
        Self { givens, solution }
    }

    /// The board that a player starts from.
    pub const fn givens(&self) -> Board {
        self.givens
    }

    /// The solved board.
    pub const fn solution(&self) -> Board {
        self.solution
    }

    /// The puzzle that `isomorphism` turns this one into.
    #[must_use]
    pub fn transformed(&self, isomorphism: &Isomorphism) -> Self {
        Self::proven(self.givens.transformed(isomorphism), self.solution.transformed(isomorphism))
    }
}

/// Solves the board, and fails unless it has exactly one solution.
impl TryFrom<Board> for Puzzle {
    type Error = SolveError;

    fn try_from(givens: Board) -> Result<Self, SolveError> {
        givens.solve().map(|solution| Self::proven(givens, solution))
    }
}

/// The givens.
impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.givens
    }
}

/// Writes the givens as [`Board`] does.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.givens, f)
    }
}
