//! Many boards at a time.
//!
//! One board fills the vector lanes, but each of its sweeps waits for the last. Sweeping several
//! boards in turn, without a test between, lets the processor work on them together.

use core::iter::FusedIterator;
use core::ops::Range;

use super::propagate::{candidates, sweep};
use super::{SolveError, finish};
use crate::board::Board;
use crate::simd::{Backend, InstructionSet, Task};

const GROUP: usize = 8;
/// Nearly every puzzle takes at least this many.
const SHARED_SWEEPS: usize = 3;

/// Solves many boards: the results of [`Board::solve`], in order.
///
/// It is lazy and does not allocate, but reads a few boards ahead.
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
        let results = [Err(SolveError::NoSolution); GROUP];
        Batch { instructions: self, boards: boards.into_iter().fuse(), results, unread: 0..0 }
    }

    // Not generic, so that it is compiled once and with this crate's optimisation level.
    fn solve_group(self, boards: &[Board], results: &mut Results) {
        self.run(SolveGroup(boards, results));
    }
}

type Results = [Result<Board, SolveError>; GROUP];

struct Batch<I> {
    instructions: InstructionSet,
    boards: I,
    results: Results,
    unread: Range<usize>,
}

impl<I: Iterator<Item = Board>> Iterator for Batch<I> {
    type Item = Result<Board, SolveError>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.unread.is_empty() {
            let mut group = [Board::EMPTY; GROUP];
            let count = group.iter_mut().zip(&mut self.boards).map(|(to, from)| *to = from).count();
            self.instructions.solve_group(&group[..count], &mut self.results);
            self.unread = 0..count;
        }
        self.unread.next().map(|index| self.results[index])
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let ((least, most), unread) = (self.boards.size_hint(), self.unread.len());
        (least.saturating_add(unread), most.and_then(|most| most.checked_add(unread)))
    }
}

impl<I: FusedIterator<Item = Board>> FusedIterator for Batch<I> {}

struct SolveGroup<'a>(&'a [Board], &'a mut Results);

impl Task for SolveGroup<'_> {
    type Output = ();

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) {
        let Self(boards, results) = self;
        if !B::HAS_IDLE_UNITS {
            for (result, board) in results.iter_mut().zip(boards) {
                *result = finish(backend, board, candidates(backend, board.bytes()));
            }
            return;
        }
        let grids = &mut [backend.fill(0); GROUP][..boards.len()];
        for (grid, board) in grids.iter_mut().zip(boards) {
            *grid = candidates(backend, board.bytes());
        }
        for _ in 0..SHARED_SWEEPS {
            for grid in &mut *grids {
                *grid = sweep::<B, false>(backend, *grid);
            }
        }
        for ((result, board), grid) in results.iter_mut().zip(boards).zip(grids) {
            *result = finish(backend, board, *grid);
        }
    }
}
