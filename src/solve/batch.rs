//! Many boards at a time.

use core::iter::FusedIterator;

use super::SolveError;
use crate::board::Board;
use crate::simd::InstructionSet;

/// Solves many boards: the results of [`Board::solve`], in order.
///
/// It is lazy and does not allocate.
///
/// ```
/// use sudokit::{Board, Generator, solve_batch};
///
/// let boards = Generator::new(1).map(Board::from).take(100);
/// assert!(solve_batch(boards).all(|result| result.is_ok()));
/// ```
pub fn solve_batch(
    boards: impl IntoIterator<Item = Board>,
) -> impl FusedIterator<Item = Result<Board, SolveError>> {
    InstructionSet::best().solve_batch(boards)
}

impl InstructionSet {
    /// [`solve_batch`] on this instruction set.
    pub fn solve_batch(
        self,
        boards: impl IntoIterator<Item = Board>,
    ) -> impl FusedIterator<Item = Result<Board, SolveError>> {
        boards.into_iter().fuse().map(move |board| self.solve(&board))
    }
}
