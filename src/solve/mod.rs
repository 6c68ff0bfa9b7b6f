//! Search: solutions and counts.

mod batch;
mod chute;
mod count;
mod dig;
mod ordered;
mod propagate;
mod search;
mod weave;

pub use batch::solve_batch;
pub use ordered::Solutions;

use self::count::Count;
use self::propagate::candidates;
use self::search::Search;
use crate::board::Board;
use crate::simd::{Backend, InstructionSet, Task};
use crate::vocabulary::CellSet;

/// Why a board does not have exactly one solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// A digit repeats in a house. The cells are those of [`Board::conflicts`].
    #[error("the givens conflict at {0}")]
    Conflicts(CellSet),
    /// No digit repeats, but the board cannot be completed.
    #[error("the board has no solution")]
    NoSolution,
    /// The board can be completed in more than one way.
    #[error("the board has several solutions")]
    MultipleSolutions,
}

impl SolveError {
    /// The error for a board that is known to have no solution.
    pub(crate) fn unsolvable(board: &Board) -> Self {
        if board.is_valid() { Self::NoSolution } else { Self::Conflicts(board.conflicts()) }
    }
}

impl Board {
    /// The one solution of this board.
    ///
    /// # Errors
    ///
    /// Fails if the givens conflict, or if there is no solution or more than one. To get some
    /// solution of an ambiguous board, use [`Board::solutions`].
    pub fn solve(&self) -> Result<Self, SolveError> {
        InstructionSet::best().solve(self)
    }

    /// The number of solutions, counting no further than `limit`. A board with conflicts has 0.
    ///
    /// The time grows with the result, and a sparse board has more solutions than can be counted.
    /// A limit of 2 tells none, one and several apart. A limit in the thousands or more may take
    /// about 100 KB of stack, except in firmware.
    #[must_use]
    pub fn count_solutions(&self, limit: u64) -> u64 {
        InstructionSet::best().count_solutions(self, limit).0
    }
}

impl InstructionSet {
    /// [`Board::solve`] on this instruction set.
    pub fn solve(self, board: &Board) -> Result<Board, SolveError> {
        self.run(Solve(board))
    }

    /// [`Board::count_solutions`] on this instruction set, and the number of guesses that it took.
    pub fn count_solutions(self, board: &Board, limit: u64) -> (u64, u64) {
        if limit == 0 { (0, 0) } else { self.run(Count { board, limit }) }
    }
}

struct Solve<'a>(&'a Board);

impl Task for Solve<'_> {
    type Output = Result<Board, SolveError>;

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> Self::Output {
        let search = Search::run(backend, candidates(backend, self.0.bytes()), 2);
        match search.solutions {
            0 => Err(SolveError::unsolvable(self.0)),
            1 => Ok(Board::from_bytes(backend.store(&search.last_solution))),
            _ => Err(SolveError::MultipleSolutions),
        }
    }
}
