//! Search: solutions and counts.

mod batch;
mod chute;
mod count;
mod dig;
mod last_chute;
mod ordered;
mod propagate;
mod search;
mod weave;

#[cfg(feature = "variant")]
pub(crate) mod front;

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
        match self.run(Find { board, limit: 2, shows_several: false }) {
            Found { count: 0, .. } => Err(SolveError::unsolvable(board)),
            Found { count: 1, last } => Ok(last),
            _ => Err(SolveError::MultipleSolutions),
        }
    }

    /// [`Board::count_solutions`] on this instruction set, and the number of guesses that it took.
    pub fn count_solutions(self, board: &Board, limit: u64) -> (u64, u64) {
        if limit == 0 { (0, 0) } else { self.run(Count { board, limit, stop: &mut || false }) }
    }
}

/// A search for up to `limit` solutions.
struct Find<'a> {
    board: &'a Board,
    limit: u64,
    /// Whether the last solution is wanted even if there are several.
    shows_several: bool,
}

pub(crate) struct Found {
    pub count: u64,
    /// The last of the solutions. It is empty if there is none, or if it is not wanted.
    pub last: Board,
}

impl Task for Find<'_> {
    type Output = Found;

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> Found {
        let search = Search::run(backend, candidates(backend, self.board.bytes()), self.limit);
        let last = match search.solutions {
            0 => Board::EMPTY,
            2.. if !self.shows_several => Board::EMPTY,
            _ => Board::from_bytes(backend.store(&search.last_solution)),
        };
        Found { count: search.solutions, last }
    }
}
