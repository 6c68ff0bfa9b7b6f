//! Aligned pair and triplet exclusion: try every way to fill two or three base cells.
//!
//! An excluder is a cell that sees all base cells, and has so few candidates that they could take
//! them all.

use core::array;

use super::Rated;
use crate::board::Board;
use crate::logic::candidates::{Candidates, Mask, bits, count};
use crate::logic::grid::{Grid, house_bits};
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique;
use crate::vocabulary::{Cell, CellSet, DigitSet};

pub(in crate::logic) fn aligned_pair(grid: &Grid, _: &Board) -> Option<Rated> {
    // To rule out a digit it takes two excluders that both have it.
    let seeing_two_alike = |excluders: CellSet| {
        let (mut once, mut twice) = (Candidates::NONE, CellSet::EMPTY);
        for cell in excluders {
            let digits = grid.digits(cell).bits();
            for digit in [digits.trailing_zeros(), digits.ilog2()] {
                twice |= once.0[digit as usize] & cell.peers();
                once.0[digit as usize] |= cell.peers();
            }
        }
        twice
    };
    let step = find_in_pairs(grid, grid.bivalue, seeing_two_alike, |first, second, excluders| {
        exclude(grid, Technique::AlignedPairExclusion, [first, second], excluders)
    })?;
    Some(Rated { step, tenths: 62 })
}

pub(in crate::logic) fn aligned_triplet(grid: &Grid, _: &Board) -> Option<Rated> {
    let small = grid.bivalue | grid.trivalue;
    let step = find_in_pairs(grid, small, seeing_two, |first, second, excluders| {
        let (neighbours, pair) =
            (first.peers() | second.peers(), CellSet::from(first) | second.into());
        let mut thirds = small & (neighbours - pair) & seeing_two(excluders);
        if small.contains(second) {
            // An earlier cell has been tried with `first`, and `second` in the part of the third.
            let joined = if first.peers().contains(second) { CellSet::ALL } else { second.peers() };
            thirds -= joined & CellSet::from_bits((1 << second.index()) - 1);
        }
        let attempt = |third: Cell| {
            let base = [first, second, third];
            exclude(grid, Technique::AlignedTripletExclusion, base, excluders & third.peers())
        };
        // The first in the order of the houses of `first`, then of those of `second`.
        let turn = |third| {
            [first.houses(), second.houses()]
                .as_flattened()
                .iter()
                .position(|house| house.cells().contains(third))
        };
        let found =
            thirds.iter().filter_map(|third| attempt(third).map(|step| (turn(third), step)));
        found.min_by_key(|found| found.0).map(|found| found.1)
    })?;
    Some(Rated { step, tenths: 75 })
}

/// The cells that see two or more of `cells`.
fn seeing_two(cells: CellSet) -> CellSet {
    let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
    for cell in cells {
        twice |= once & cell.peers();
        once |= cell.peers();
    }
    twice
}

/// Tries the pairs of empty cells that both see enough `excluders`, by their later cell.
fn find_in_pairs(
    grid: &Grid,
    excluders: CellSet,
    seeing_enough: impl Fn(CellSet) -> CellSet,
    mut attempt: impl FnMut(Cell, Cell, CellSet) -> Option<Step>,
) -> Option<Step> {
    let mut earlier = CellSet::EMPTY;
    grid.empty.iter().find_map(|second| {
        let seen = excluders & second.peers();
        let firsts = seeing_enough(seen) & earlier;
        earlier.insert(second);
        firsts.iter().find_map(|first| attempt(first, second, seen & first.peers()))
    })
}

/// Eliminates the candidates of the `base` cells that are part of no way to fill them.
fn exclude<const N: usize>(
    grid: &Grid,
    technique: Technique,
    base: [Cell; N],
    excluders: CellSet,
) -> Option<Step> {
    let digits: [Mask; N] = array::from_fn(|nth| grid.digits(base[nth]).bits());
    let all = digits.iter().fold(0, |all, digits| all | digits);
    let mut ways = Ways { base, digits, excluders: [0; 13], known: 0, possible: [0; N] };
    let mut contested = 0;
    for cell in excluders {
        let excluder = grid.digits(cell).bits();
        let matters = excluder & !all == 0;
        ways.excluders[ways.known] = excluder;
        ways.known += usize::from(matters);
        contested |= if matters { excluder } else { 0 };
    }
    // A simpler technique finds whatever follows from one excluder, or from cells of which two can
    // always be filled, because they have a digit that nothing contests.
    let is_tight = |&nth: &usize| {
        let seen = |other: usize| {
            if house_bits(base[nth]) & house_bits(base[other]) != 0 { digits[other] } else { 0 }
        };
        digits[nth] & !(1..N).fold(contested, |taken, by| taken | seen((nth + by) % N)) == 0
    };
    if ways.known < 2 || ((0..N).filter(is_tight).count() < N - 1) {
        return None;
    }
    ways.fill(0, [0; N]);
    if ways.possible == digits {
        return None;
    }
    let mut victims = Candidates::NONE;
    for nth in 0..N {
        victims |=
            Candidates::of(base[nth], DigitSet::from_bits(digits[nth] & !ways.possible[nth]));
    }
    let excluders = excluders.iter().filter(|&cell| grid.digits(cell).bits() & !all == 0);
    let extras = Candidates::of(excluders.collect::<CellSet>(), DigitSet::ALL) & grid.spots;
    let step = Step::new(technique, CellSet::from_iter(base), DigitSet::from_bits(all));
    Some(step.eliminating(victims).with(Detail::Excluders(extras)))
}

struct Ways<const N: usize> {
    base: [Cell; N],
    digits: [Mask; N],
    /// Two cells have at most 13 peers in common.
    excluders: [Mask; 13],
    known: usize,
    /// The candidates of each base cell that are part of some way.
    possible: [Mask; N],
}

impl<const N: usize> Ways<N> {
    /// Goes through the ways to fill the base cells from the `nth` on, until all is possible.
    fn fill(&mut self, nth: usize, mut chosen: [Mask; N]) {
        let mut options = self.digits[nth];
        let mut used = 0;
        for (&cell, digit) in self.base[..nth].iter().zip(chosen) {
            used |= digit;
            if cell.peers().contains(self.base[nth]) {
                options &= !digit;
            }
        }
        for excluder in &self.excluders[..self.known] {
            let left = excluder & !used;
            options &= if count(left) == 1 { !left } else { !0 };
        }
        if nth + 1 < N {
            for digit in bits(options) {
                chosen[nth] = 1 << digit;
                self.fill(nth + 1, chosen);
                if self.possible == self.digits {
                    return;
                }
            }
        } else if options != 0 {
            chosen[nth] = options;
            self.possible.iter_mut().zip(chosen).for_each(|(possible, more)| *possible |= more);
        }
    }
}
