//! Search: solutions and counts.

use crate::board::Board;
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

impl Board {
    /// The one solution of this board.
    pub fn solve(&self) -> Result<Self, SolveError> {
        if !self.is_valid() {
            return Err(SolveError::Conflicts(self.conflicts()));
        }
        let mut solution = *self;
        match search(*self, 2, &mut solution) {
            0 => Err(SolveError::NoSolution),
            1 => Ok(solution),
            _ => Err(SolveError::MultipleSolutions),
        }
    }

    /// The number of solutions, counting no further than `limit`.
    pub fn count_solutions(&self, limit: u64) -> u64 {
        if limit > 0 && self.is_valid() { search(*self, limit, &mut { *self }) } else { 0 }
    }
}

fn search(mut board: Board, limit: u64, solution: &mut Board) -> u64 {
    let empty = (!board.filled()).iter();
    let Some(cell) = empty.min_by_key(|&cell| board.candidates(cell).len()) else {
        *solution = board;
        return 1;
    };
    let mut count = 0;
    for digit in board.candidates(cell) {
        if count < limit {
            board.set(cell, digit);
            count += search(board, limit - count, solution);
        }
    }
    count
}
