//! Aligned pair and triplet exclusion: try every way to fill two or three base cells.
//!
//! An excluder is a cell that sees all base cells, and has so few candidates that they could take
//! them all.

use super::Rated;
use crate::board::Board;
use crate::logic::candidates::{Candidates, Mask, bits, count};
use crate::logic::grid::Grid;
use crate::logic::step::{Detail, Step};
use crate::logic::technique::Technique;
use crate::vocabulary::{Cell, CellSet, DigitSet};

pub(in crate::logic) fn aligned_pair(grid: &Grid, _: &Board) -> Option<Rated> {
    let step = find_in_pairs(grid, grid.cells_with(2), |first, second, excluders| {
        exclude(grid, Technique::AlignedPairExclusion, [first, second], excluders)
    })?;
    Some(Rated { step, tenths: 62 })
}

pub(in crate::logic) fn aligned_triplet(grid: &Grid, _: &Board) -> Option<Rated> {
    let small = grid.cells_with(2) | grid.cells_with(3);
    let step = find_in_pairs(grid, small, |first, second, excluders| {
        let mut untried = small - first.into() - second.into();
        first.houses().into_iter().chain(second.houses()).find_map(|house| {
            let thirds = untried & house.cells();
            untried -= thirds;
            thirds.iter().find_map(|third| {
                let excluders = Some(excluders & third.peers()).filter(has_two)?;
                exclude(grid, Technique::AlignedTripletExclusion, [first, second, third], excluders)
            })
        })
    })?;
    Some(Rated { step, tenths: 75 })
}

fn has_two(cells: &CellSet) -> bool {
    cells.bits() & cells.bits().wrapping_sub(1) != 0
}

/// Tries the pairs of empty cells that both see two or more `excluders`, by their later cell.
fn find_in_pairs(
    grid: &Grid,
    excluders: CellSet,
    mut attempt: impl FnMut(Cell, Cell, CellSet) -> Option<Step>,
) -> Option<Step> {
    let mut earlier = CellSet::EMPTY;
    grid.empty.iter().find_map(|second| {
        let seen = excluders & second.peers();
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for excluder in seen {
            twice |= once & excluder.peers();
            once |= excluder.peers();
        }
        let firsts = twice & earlier;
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
    let digits = base.map(|cell| grid.digits(cell).bits());
    let all = digits.iter().fold(0, |all, digits| all | digits);
    let excluders = excluders.iter().filter(|&cell| grid.digits(cell).bits() & !all == 0);
    let mut ways = Ways { base, digits, excluders: [0; 13], known: 0, possible: [0; N] };
    for cell in excluders.clone() {
        ways.excluders[ways.known] = grid.digits(cell).bits();
        ways.known += 1;
    }
    if ways.known == 0 {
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
