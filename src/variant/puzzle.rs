//! A board with proof of exactly one solution.

use alloc::vec::Vec;

use super::board::Board;
use super::solve::{SolveError, Solver};
use crate::engine::logic::{self, Layout};
use crate::vocabulary::Level;

/// A board that has exactly one solution, together with that solution.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    givens: Board,
    solution: Board,
}

impl Puzzle {
    /// `solution` must be the only solution of `givens`.
    pub(crate) const fn proven(givens: Board, solution: Board) -> Self {
        Self { givens, solution }
    }

    /// How hard the puzzle is, by the techniques that solve it. On plain 9x9 it is the classic level.
    #[must_use]
    pub fn level(&self) -> Level {
        logic::level(&Layout::new(self.givens.model()), &self.givens.written())
    }

    /// The board that a player starts from.
    pub fn givens(&self) -> Board {
        self.givens.clone()
    }

    /// The solved board.
    pub fn solution(&self) -> Board {
        self.solution.clone()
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

/// For tests: each cell's candidates once the techniques up to `level` stall on a board that has a
/// solution, as grading finds them and in the order that `pick` chooses.
pub fn end_states(
    board: &Board,
    level: Level,
    pick: &mut dyn FnMut(usize) -> usize,
) -> [Vec<u32>; 2] {
    let (layout, givens) = (Layout::new(board.model()), board.written());
    [
        logic::end_state(&layout, &givens, level),
        logic::end_in_any_order(&layout, &givens, level, pick),
    ]
    .map(|end| end.grid)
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
