//! Counting: a few solutions by search, and many by [`last_chute`] or else by [`weave`], in parts that
//! fit its tables.
//!
//! If the limit is high and 256 solutions turn up, it multiplies. A board with over 256 deals in a
//! band or stack is split by the digits of a cell, and the search drops the parts that have no
//! solution. The tables lie on the stack, so firmware only searches.

use core::array::from_fn;
use core::cmp::Reverse;

use super::chute::{self, Candidates, Chute, Deal, MOST_DEALS};
use super::last_chute::{self, LastChute};
use super::propagate::{State, candidates, propagate, remove};
use super::search::Search;
use super::weave::{self, Tables};
use crate::board::Board;
use crate::simd::{Backend, Grid, Task};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::bits;

/// Weaving takes about 100 KB of stack, which firmware cannot spare.
pub(crate) const CAN_WEAVE: bool =
    cfg!(any(target_family = "wasm", all(target_pointer_width = "64", any(unix, windows))));
/// Up to this limit, searching is quicker than counting a last chute.
const TINY_LIMIT: u64 = 16;
/// Up to this limit, searching is quicker than filling the tables.
const SMALL_LIMIT: u64 = 2048;
/// About as many solutions as a search finds in the time of one weave. The search goes first, so a
/// board with fewer costs no more for a high limit.
const WORTH_WEAVING: u64 = 256;

pub(super) struct Count<'a, 'stop> {
    pub(super) board: &'a Board,
    /// Not 0.
    pub(super) limit: u64,
    /// Asked between the parts of a large count. It leaves the count where it is.
    pub(super) stop: Stop<'stop>,
}

impl Task for Count<'_, '_> {
    /// Solutions and guesses.
    type Output = (u64, u64);

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> Self::Output {
        let mut grid = candidates(backend, self.board.bytes());
        if CAN_WEAVE && self.limit > TINY_LIMIT {
            match propagate::<B, false>(backend, &mut grid) {
                State::Dead => return (0, 0),
                State::Solved => return (1, 0),
                State::Open => {}
            }
            if let Some(chute) = last_chute::choose(&last_chute::cells(backend, &grid)) {
                let mut last = LastChute { chute, wanted: self.limit, guesses: 0 };
                // A stopped count is a lower bound, and whoever stopped it knows that.
                let _ = last.count(backend, &grid, self.stop);
                return (self.limit - last.wanted, last.guesses);
            }
        }
        let may_weave = CAN_WEAVE && self.limit > SMALL_LIMIT;
        let search = Search::run(backend, grid, if may_weave { WORTH_WEAVING } else { self.limit });
        if may_weave && search.solutions == WORTH_WEAVING {
            let (solutions, guesses) = count_many(backend, &mut grid, self);
            (solutions, search.guesses + guesses)
        } else {
            (search.solutions, search.guesses)
        }
    }
}

/// A function of its own, so that other counts do not pay for the tables.
#[inline(never)]
fn count_many<B: Backend>(backend: B, grid: &mut Grid<B>, task: Count<'_, '_>) -> (u64, u64) {
    let Count { limit, stop, .. } = task;
    let (lists, tables) = (&mut [[[0; 3]; MOST_DEALS]; 6], &mut { Tables::EMPTY });
    let mut counter = Counter { backend, wanted: limit, guesses: 0, lists, tables };
    let _ = counter.count(grid, stop);
    (limit - counter.wanted, counter.guesses)
}

struct Counter<'a, B> {
    backend: B,
    /// What is left of the limit. Counting stops at 0.
    wanted: u64,
    guesses: u64,
    lists: &'a mut [[Deal; MOST_DEALS]; 6],
    tables: &'a mut Tables,
}

impl<B: Backend> Counter<'_, B> {
    /// Parts differ by the digit in a cell, because a deal cannot deny a digit just one cell.
    fn count(&mut self, grid: &mut Grid<B>, stop: Stop<'_>) -> Result<(), Stopped> {
        stop::check(stop)?;
        let backend = self.backend;
        propagate::<B, false>(backend, grid);
        let cells = last_chute::cells(backend, grid);
        match self.weave(&cells) {
            Ok(count) => self.wanted = self.wanted.saturating_sub(count),
            Err(cell) => {
                for digit in bits(cells[cell]) {
                    let mut part = *grid;
                    remove(backend, &mut part, cell, cells[cell] ^ 1 << digit);
                    // A search refutes a part that splitting alone could stall on.
                    match self.count_to_two(&part) {
                        2 => self.count(&mut part, stop)?,
                        few => self.wanted -= few,
                    }
                    if self.wanted == 0 {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    #[inline(never)]
    fn count_to_two(&mut self, part: &Grid<B>) -> u64 {
        let backend = self.backend;
        backend.enter(
            #[inline(always)]
            move || {
                let search = Search::run(backend, *part, 2);
                self.guesses += 1 + search.guesses;
                search.solutions
            },
        )
    }

    /// The count, or a cell to split on if a chute has too many deals.
    #[inline(never)]
    fn weave(&mut self, cells: &[u16; 81]) -> Result<u64, usize> {
        self.backend.enter(
            #[inline(always)]
            move || {
                let candidates: [_; 6] = from_fn(|chute| Candidates::of_chute(cells, chute));
                // The chute with most candidates is the likeliest to overflow, so it goes first.
                let mut order = [0, 1, 2, 3, 4, 5];
                let choice =
                    candidates.map(|boxes| boxes.map(Candidates::choice).iter().sum::<u32>());
                chute::sort_few(&mut order, |chute| Reverse(choice[chute]));

                let mut chutes = [0, 1, 2, 0, 1, 2].map(|place| Chute { place, deals: &[] });
                for (chute, list) in order.into_iter().zip(&mut *self.lists) {
                    chutes[chute].deals = chute::deals(candidates[chute], list)
                        .ok_or_else(|| tightest_open_cell(cells, chute))?;
                }
                let [a, b, c, d, e, f] = chutes;
                Ok(weave::count([a, b, c], [d, e, f], self.wanted, self.tables))
            },
        )
    }
}

fn tightest_open_cell(cells: &[u16; 81], chute: usize) -> usize {
    (chute::CELLS[chute].into_iter().map(usize::from))
        .filter(|&cell| cells[cell].count_ones() > 1)
        .min_by_key(|&cell| cells[cell].count_ones())
        .expect("a filled chute has only one deal")
}
