//! A board with proof of exactly one solution.

use super::board::Board;
use super::solve::{SolveError, Solver};
use super::stoppable::Stoppable;

/// A board that has exactly one solution, together with that solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    pub(super) givens: Board,
    pub(super) solution: Board,
}

impl Puzzle {
    /// `solution` must be the only solution of `givens`.
    pub(crate) const fn proven(givens: Board, solution: Board) -> Self {
        Self { givens, solution }
    }

    /// The board that a player starts from.
    pub fn givens(&self) -> Board {
        self.givens.clone()
    }

    /// The solved board.
    pub fn solution(&self) -> Board {
        self.solution.clone()
    }

    /// The same puzzle as a classic one, if it is a plain 9x9.
    pub fn to_classic(&self) -> Option<crate::Puzzle> {
        Some(crate::Puzzle::proven(self.givens.to_classic()?, self.solution.to_classic()?))
    }

    /// Grading and hints that give up once `stop` returns `true`.
    pub const fn stop_when<F: FnMut() -> bool>(&self, stop: F) -> Stoppable<'_, Self, F> {
        Stoppable::new(self, stop)
    }
}

/// Solves the board, and fails unless it has exactly one solution.
impl TryFrom<Board> for Puzzle {
    type Error = SolveError;

    fn try_from(givens: Board) -> Result<Self, SolveError> {
        Solver::new(&givens).puzzle()
    }
}

impl<Stop: FnMut() -> bool> Solver<Stop> {
    /// The board as a [`Puzzle`].
    ///
    /// # Errors
    ///
    /// Fails as [`solve`](Self::solve) does.
    pub fn puzzle(self) -> Result<Puzzle, SolveError> {
        let givens = self.board.clone();
        self.solve().map(|solution| Puzzle { givens, solution })
    }
}

impl From<crate::Puzzle> for Puzzle {
    fn from(puzzle: crate::Puzzle) -> Self {
        Self { givens: puzzle.givens().into(), solution: puzzle.solution().into() }
    }
}

/// The givens.
impl From<Puzzle> for Board {
    fn from(puzzle: Puzzle) -> Self {
        puzzle.givens
    }
}
