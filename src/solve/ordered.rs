//! The first solution in a given order, which no tuning of the search can change.
//!
//! It cannot choose its cells, so after 16 dead ends it asks the free search whether a solution is
//! left before it takes each step.

use core::iter::FusedIterator;

use super::propagate::{State, candidates, propagate, remove};
use super::search::Search;
use crate::board::Board;
use crate::simd::{Backend, Grid, InstructionSet, Task};

/// A fixed order of cells can stall, so after this many dead ends each step is checked by a
/// [`Search`] before it is followed.
const DEAD_ENDS_BEFORE_CHECKING: u64 = 16;

/// For each cell, the order in which it tries the digits.
///
/// Digit `d` has the seven bits from `7 * (d - 1)` up as its rank. The lowest rank comes first,
/// and the lower digit in a tie, so all zeros is ascending order.
pub(crate) type Ranks = [u64; 81];

const ASCENDING: &Ranks = &[0; 81];

/// The solutions of a board in ascending order, made by [`Board::solutions`].
#[derive(Clone, Debug)]
#[must_use = "iterators are lazy"]
pub struct Solutions {
    /// `None` once there are no more.
    givens: Option<Board>,
    last: Option<Board>,
}

impl Board {
    /// Every solution, lazily, in ascending order. A board with conflicts has none.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let least = Board::EMPTY.solutions().next().unwrap();
    /// assert!(least.to_string().starts_with("123456789456789123"));
    /// ```
    pub const fn solutions(&self) -> Solutions {
        Solutions { givens: Some(*self), last: None }
    }
}

impl Iterator for Solutions {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        let task = First { givens: &self.givens?, ranks: ASCENDING, after: self.last.as_ref() };
        self.last = InstructionSet::best().run(task).0;
        self.givens = self.last.and(self.givens);
        self.last
    }
}

impl FusedIterator for Solutions {}

impl InstructionSet {
    /// The solution in which each cell, in reading order, has the first digit by its rank that
    /// still leaves a solution; and the number of guesses that it took.
    pub fn first_solution(self, givens: &Board, ranks: &Ranks) -> (Option<Board>, u64) {
        self.run(First { givens, ranks, after: None })
    }
}

struct First<'a> {
    givens: &'a Board,
    ranks: &'a Ranks,
    /// A solution to pass over, with all that are less.
    after: Option<&'a Board>,
}

impl Task for First<'_> {
    type Output = (Option<Board>, u64);

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> Self::Output {
        let mut grid = candidates(backend, self.givens.bytes());
        let mut walk = Walk { backend, ranks: self.ranks, dead_ends: 0, guesses: 0, found: None };
        walk.descend(&mut grid, 0, self.after);
        (walk.found, walk.guesses)
    }
}

struct Walk<'a, B> {
    backend: B,
    ranks: &'a Ranks,
    dead_ends: u64,
    guesses: u64,
    found: Option<Board>,
}

impl<B: Backend> Walk<'_, B> {
    /// The cells before `cell` are filled. `after` is set while they agree with that solution.
    #[inline(always)]
    fn descend(&mut self, grid: &mut Grid<B>, mut cell: usize, mut after: Option<&Board>) {
        let backend = self.backend;
        backend.enter(
            #[inline(always)]
            move || {
                while self.found.is_none() && self.may_have_solution(grid) {
                    while cell < 81 && backend.get(grid, cell).is_power_of_two() {
                        cell += 1;
                    }
                    if cell == 81 {
                        return if after.is_none() {
                            self.accept(grid)
                        };
                    }
                    let digits = backend.get(grid, cell);
                    let (digit, tried) = match after.map(|last| 1 << (last.bytes()[cell] - 1)) {
                        Some(same) => (same, digits & (2 * same - 1)),
                        None => [first_by_rank(digits, self.ranks[cell]); 2].into(),
                    };
                    self.guesses += 1;

                    let mut guess = *grid;
                    remove(backend, &mut guess, cell, digits ^ digit);
                    self.descend(&mut guess, cell + 1, after.take());
                    remove(backend, grid, cell, tried);
                }
            },
        );
    }

    #[inline(always)]
    fn may_have_solution(&mut self, grid: &mut Grid<B>) -> bool {
        let backend = self.backend;
        if propagate::<B, false>(backend, grid) == State::Dead {
            self.dead_ends += 1;
            return false;
        }
        self.dead_ends < DEAD_ENDS_BEFORE_CHECKING
            || backend.enter(
                #[inline(always)]
                move || {
                    let search = Search::run(backend, *grid, 1);
                    self.guesses += search.guesses;
                    search.solutions == 1
                },
            )
    }

    #[inline(always)]
    fn accept(&mut self, grid: &Grid<B>) {
        let backend = self.backend;
        backend.enter(
            #[inline(always)]
            move || self.found = Some(Board::from_bytes(backend.store(grid))),
        );
    }
}

#[inline]
fn first_by_rank(digits: u16, ranks: u64) -> u16 {
    let mut least = u32::MAX;
    for index in 0..9 {
        let is_absent = u32::from(!digits >> index & 1);
        least = least.min(is_absent << 11 | ((ranks >> (7 * index)) as u32 & 127) << 4 | index);
    }
    1 << (least & 15)
}
