//! Aligned pair and triplet exclusion: try every way to fill two or three base cells.
//!
//! An excluder is a cell that sees all base cells, and has so few candidates that they could take
//! them all.

use core::array;

use super::{Rated, price};
use crate::board::Board;
use crate::logic::candidates::{Candidates, Mask};
use crate::logic::grid::{Grid, house_bits};
use crate::logic::step::{Detail, Step};
use crate::vocabulary::{Cell, CellSet, DigitSet, Technique, bits};

/// The first pair of cells, which need not see each other, that loses a candidate.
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
    Some(Rated { step, tenths: price::ALIGNED_PAIR })
}

/// The first triplet that loses a candidate. Its third cell has at most three candidates, and sees
/// one of the other two.
pub(in crate::logic) fn aligned_triplet(grid: &Grid, _: &Board) -> Option<Rated> {
    let small = grid.bivalue | grid.trivalue;
    let step = find_in_pairs(grid, small, seeing_two, |first, second, excluders| {
        let neighbours = (first.peers() | second.peers()) - first.into() - second.into();
        let mut thirds = small & neighbours & seeing_two(excluders);
        if small.contains(second) {
            // An earlier cell has been tried with `first`, and `second` in the part of the third.
            let joined = if see(first, second) { CellSet::ALL } else { second.peers() };
            thirds -= joined & CellSet::from_bits((1 << second.index()) - 1);
        }
        let found = thirds.iter().filter_map(|third| {
            let (base, excluders) = ([first, second, third], excluders & third.peers());
            let step = exclude(grid, Technique::AlignedTripletExclusion, base, excluders)?;
            // Thirds take turns by the houses of `first`, then by those of `second`.
            let mut houses = first.houses().into_iter().chain(second.houses());
            Some((houses.position(|house| house.cells().contains(third)), step))
        });
        found.min_by_key(|(turn, _)| *turn).map(|(_, step)| step)
    })?;
    Some(Rated { step, tenths: price::ALIGNED_TRIPLET })
}

/// Whether two different cells see each other.
fn see(a: Cell, b: Cell) -> bool {
    house_bits(a) & house_bits(b) != 0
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
    grid.empty().iter().find_map(|second| {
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
    let mut ways = Ways { base, digits, excluders: [0; 16], possible: [0; N] };
    let (mut known, mut contested) = (0, 0);
    for cell in excluders {
        let excluder = grid.digits(cell).bits();
        let matters = excluder & !all == 0;
        ways.excluders[known] = if matters { excluder } else { 0 };
        known += usize::from(matters);
        contested |= if matters { excluder } else { 0 };
    }
    // A simpler technique finds whatever follows from one excluder, or from cells of which two can
    // always be filled, because they have a digit that nothing contests.
    let is_tight = |&nth: &usize| {
        let seen = |other: usize| if see(base[nth], base[other]) { digits[other] } else { 0 };
        digits[nth] & !(1..N).fold(contested, |taken, by| taken | seen((nth + by) % N)) == 0
    };
    if known < 2 || ((0..N).filter(is_tight).count() < N - 1) {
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
    Some(step.eliminating(victims).with(Detail::Extras(extras)))
}

/// A search through the ways to fill the base cells.
struct Ways<const N: usize> {
    base: [Cell; N],
    digits: [Mask; N],
    /// The candidates of up to 13 excluders, then zeros: a fixed length compiles to vector code.
    excluders: [Mask; 16],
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
            options &= if see(cell, self.base[nth]) { !digit } else { !0 };
        }
        // An excluder keeps its last candidate.
        let last = |left: Mask| if left & left.wrapping_sub(1) == 0 { left } else { 0 };
        options &= !self.excluders.iter().fold(0, |kept, excluder| kept | last(excluder & !used));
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
