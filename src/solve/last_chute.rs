//! Counts boards whose choice lies mostly in one chute, by filling the other cells first.
//!
//! Say that the chute is a band. Once the other two are full, each digit of a box has just one
//! column, so a row is known by the digits that it takes from each box. Any two rows that take no
//! digit from the same box leave a third, and the count is that of such pairs.

use core::array::from_fn;

use super::chute::CELLS;
use super::propagate::{State, propagate, remove};
use crate::simd::{ALL_DIGITS, Backend, Grid};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::{bits, table};

/// The cells of each chute, as bits.
const MEMBERS: [u128; 6] = table!(6, |chute| {
    let (mut members, mut at) = (0, 0);
    while at < 27 {
        members |= 1 << CELLS[chute][at];
        at += 1;
    }
    members
});

/// The chute that is worth leaving to the last, if there is one.
pub(super) fn choose(cells: &[u16; 81]) -> Option<usize> {
    let open = open_cells(cells);
    (0..6).find(|&chute| {
        let inside = (open & MEMBERS[chute]).count_ones();
        open.count_ones() - inside <= most_open_outside(inside)
    })
}

/// Each way to fill the rest costs a count of the chute, which yields more the emptier that is.
/// Beyond these numbers of open cells, searching or weaving is quicker.
fn most_open_outside(open_inside: u32) -> u32 {
    match open_inside {
        27 => 28,
        26 => 24,
        24 | 25 => 18,
        22 | 23 => 10,
        _ => 0,
    }
}

fn open_cells(cells: &[u16; 81]) -> u128 {
    cells.iter().rev().fold(0, |open, digits| open << 1 | u128::from(digits & (digits - 1) != 0))
}

/// The candidates of each cell.
#[inline(never)]
pub(super) fn cells<B: Backend>(backend: B, grid: &Grid<B>) -> [u16; 81] {
    backend.enter(
        #[inline(always)]
        move || table!(81, |cell| backend.get(grid, cell)),
    )
}

pub(super) struct LastChute {
    pub(super) chute: usize,
    /// What is left of the limit. Counting stops at 0.
    pub(super) wanted: u64,
    pub(super) guesses: u64,
}

impl LastChute {
    /// Counts the solutions of a grid that propagation has left alive.
    pub(super) fn count<B: Backend>(
        &mut self,
        backend: B,
        grid: &Grid<B>,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        stop::check(stop)?;
        let cells = cells(backend, grid);
        let Some(cell) = tightest_outside(&cells, self.chute) else {
            self.wanted = self.wanted.saturating_sub(fillings(&cells, self.chute));
            return Ok(());
        };
        for digit in bits(cells[cell]) {
            let mut part = *grid;
            remove(backend, &mut part, cell, cells[cell] ^ 1 << digit);
            self.guesses += 1;
            if self.wanted > 0 && propagate::<B, false>(backend, &mut part) != State::Dead {
                self.count(backend, &part, stop)?;
            }
        }
        Ok(())
    }
}

fn tightest_outside(cells: &[u16; 81], chute: usize) -> Option<usize> {
    let outside = open_cells(cells) & !MEMBERS[chute];
    (0..81).filter(|cell| outside >> cell & 1 == 1).min_by_key(|&cell| cells[cell].count_ones())
}

/// The digits that a line takes from each of its boxes, nine bits each.
type Line = u32;

/// Nine cells with three candidates each have at most 6³ fillings, by Bregman's bound.
const MOST_LINES: usize = 216;

/// The ways to fill the only open chute.
fn fillings(cells: &[u16; 81], chute: usize) -> u64 {
    let candidates = CELLS[chute].map(|cell| cells[usize::from(cell)]);
    let triads = candidates.as_chunks::<3>().0;
    let [first, second, third] = from_fn(|line| from_fn(|at| triads[3 * at + line]));
    let (mut firsts, mut seconds) = ([0; MOST_LINES + 1], [0; MOST_LINES + 1]);
    let seconds = lines(second, &mut seconds);
    let [a, b, c] = third.map(|[a, b, c]| Line::from(ALL_DIGITS ^ (a | b | c)));
    let not_in_third = a | b << 9 | c << 18;
    let mut count = 0;
    for &a in lines(first, &mut firsts) {
        let needed = not_in_third & !a;
        count += seconds.iter().map(|b| u32::from(b & (a | needed) == needed)).sum::<u32>();
    }
    count.into()
}

/// Lists the ways to fill a line, given the candidates of its triads. The list has a spare place,
/// so that it can be written without a branch.
fn lines(triads: [[u16; 3]; 3], list: &mut [Line; MOST_LINES + 1]) -> &[Line] {
    let mut completes = [false; 1 << 9];
    each_filling(triads[2], |c| completes[usize::from(ALL_DIGITS) ^ c] = true);
    let (mut seconds, mut listed) = ([0; 27], 0);
    each_filling(triads[1], |b| {
        seconds[listed] = b;
        listed += 1;
    });
    let mut count = 0;
    each_filling(triads[0], |a| {
        for b in &seconds[..listed] {
            list[count] = (a | b << 9 | (usize::from(ALL_DIGITS) ^ (a | b)) << 18) as Line;
            count += usize::from(completes[a | b]);
        }
    });
    &list[..count]
}

/// Visits the sets of digits that fill three cells with no candidate in common.
fn each_filling([first, second, third]: [u16; 3], mut visit: impl FnMut(usize)) {
    for a in bits(first) {
        for b in bits(second) {
            for c in bits(third) {
                visit(1 << a | 1 << b | 1 << c);
            }
        }
    }
}
