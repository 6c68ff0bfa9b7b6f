//! The few rules that are neither sums nor pairs.

use alloc::vec::Vec;

use super::sets::Sets;
use super::sum::Sum;
use crate::engine::MAX_SIZE;
use crate::engine::mask::{self, Mask, above_least, below_greatest};

/// Each of the `digits`, which are sorted, occurs at least as often as it is listed.
pub fn contains(digits: &[Mask], cells: &mut [Mask]) -> Option<Mask> {
    let (mut required, mut missing) = (0, 0);
    for same in digits.chunk_by(|a, b| a == b) {
        let digit = same[0];
        let spots = cells.iter().filter(|&&cell| cell & digit != 0).count();
        if spots.checked_sub(same.len())? == 0 {
            cells.iter_mut().filter(|cell| **cell & digit != 0).for_each(|cell| *cell = digit);
        }
        let placed = cells.iter().filter(|&&cell| cell == digit).count();
        required |= if placed < same.len() { digit } else { 0 };
        missing += same.len().saturating_sub(placed);
    }
    let is_host = |cell: Mask| !mask::is_settled(cell) && cell & required != 0;
    if cells.iter().filter(|&&cell| is_host(cell)).count().checked_sub(missing)? == 0 {
        cells.iter_mut().filter(|cell| is_host(**cell)).for_each(|cell| *cell &= required);
    }
    Some(required)
}

/// The inner digits lie between the ends, whichever of those is lower.
pub fn between(cells: &mut [Mask]) -> Option<()> {
    let [first, inner @ .., last] = cells else { return Some(()) };
    let mut ends = [0; 2];
    let mut inside = 0;
    for (low, high, nth) in [(*first, *last, 0), (*last, *first, 1)] {
        let range = above_least(low) & below_greatest(high);
        if inner.iter().all(|cell| cell & range != 0) {
            inside |= range;
            ends[nth] |= inner.iter().fold(low, |low, cell| low & below_greatest(cell & range));
            ends[1 - nth] |= inner.iter().fold(high, |high, cell| high & above_least(cell & range));
        }
    }
    [*first, *last] = ends;
    inner.iter_mut().for_each(|cell| *cell &= inside);
    Some(())
}

/// Follows the tallest digit so far, and no other repeats.
pub fn skyscraper(count: usize, may_repeat: bool, cells: &mut [Mask]) -> Option<()> {
    // The tallest digits that can hide one of `cell`, and the digits that one of `tallest` hides.
    let tie = |digits: Mask| if may_repeat { digits } else { 0 };
    let hiding = |cell: Mask| above_least(cell) | tie(cell);
    let hidden_by = |tallest: Mask| below_greatest(tallest) | tie(tallest);

    // What the tallest digit can be up to each cell, by the number seen less one.
    let mut reached = [[0; MAX_SIZE]; MAX_SIZE];
    reached[0][0] = cells[0];
    for nth in 1..cells.len() {
        for seen in 0..count {
            let taller = if seen > 0 { above_least(reached[nth - 1][seen - 1]) } else { 0 };
            reached[nth][seen] = cells[nth] & taller | reached[nth - 1][seen] & hiding(cells[nth]);
        }
    }
    // Different digits reach at least their number.
    let too_low = if may_repeat { 0 } else { mask::all(cells.len() - 1) };
    let mut useful = [0; MAX_SIZE];
    useful[count - 1] = reached[cells.len() - 1][count - 1] & !too_low;
    for nth in (1..cells.len()).rev() {
        let (cell, before) = (cells[nth], &reached[nth - 1]);
        let (mut kept, mut earlier) = (0, [0; MAX_SIZE]);
        for seen in 0..count {
            let staying = useful[seen] & before[seen] & hiding(cell);
            earlier[seen] |= staying;
            kept |= cell & hidden_by(staying);
            if seen > 0 {
                let rising = useful[seen] & cell & above_least(before[seen - 1]);
                earlier[seen - 1] |= before[seen - 1] & below_greatest(rising);
                kept |= rising;
            }
        }
        (cells[nth], useful) = (kept, earlier);
    }
    cells[0] = useful[0];
    Some(())
}

/// Different digits in some cells, with a known sum.
struct Filling {
    len: usize,
    check: Check,
}

enum Check {
    Sets(Sets),
    /// For when there are too many sets.
    Sum(Sum),
}

impl Filling {
    /// `None` if no `len` of the `digits`, which are a run, add up to `total`.
    fn new(digits: Mask, len: usize, total: i32) -> Option<Self> {
        let check = match Sets::adding_up(digits, len, total) {
            Some(sets) if sets.is_empty() => return None,
            Some(sets) => Check::Sets(sets),
            None => Check::Sum(Sum::distinct(len, total)),
        };
        Some(Self { len, check })
    }

    /// Returns digits that must occur among the cells, or `None` if there is no way to fill them.
    fn narrow(&self, cells: &mut [Mask]) -> Option<Mask> {
        match &self.check {
            Check::Sets(sets) => sets.narrow(cells),
            Check::Sum(sum) => sum.narrow(cells).map(|()| 0),
        }
    }
}

/// Keeps in a house the candidates that fit one of several cases.
struct Cases<'a> {
    cells: &'a mut [Mask],
    kept: [Mask; MAX_SIZE],
}

impl Cases<'_> {
    /// The case that cell `nth` is among `allowed(nth)`, and that `filling` starts at `start`.
    fn add(&mut self, allowed: impl Fn(usize) -> Mask, start: usize, filling: &Filling) {
        let len = filling.len;
        let mut case = [0; MAX_SIZE];
        let case = &mut case[..self.cells.len()];
        (0..case.len()).for_each(|nth| case[nth] = self.cells[nth] & allowed(nth));
        if case.contains(&0) {
            return;
        }
        let Some(required) = filling.narrow(&mut case[start..start + len]) else { return };
        for nth in (0..start).chain(start + len..case.len()) {
            case[nth] &= !required;
        }
        if !case.contains(&0) && mask::tally(case.iter().copied()).0 == mask::all(case.len()) {
            self.kept.iter_mut().zip(case).for_each(|(kept, digits)| *kept |= *digits);
        }
    }

    fn finish(self) -> Option<()> {
        self.cells.copy_from_slice(&self.kept[..self.cells.len()]);
        Some(())
    }
}

/// A filling for each length that a sandwich can have.
pub(in crate::engine) struct Sandwich(Vec<Filling>);

impl Sandwich {
    pub fn new(size: usize, total: i32) -> Self {
        let inner = mask::all(size - 1) - 1;
        Self((0..=size - 2).filter_map(|len| Filling::new(inner, len, total)).collect())
    }

    pub fn narrow(&self, cells: &mut [Mask]) -> Option<()> {
        let (size, top) = (cells.len(), mask::of(cells.len()));
        let crusts = top | 1;
        let mut cases = Cases { cells, kept: [0; MAX_SIZE] };
        for filling in &self.0 {
            for (first, last) in (0..).zip(filling.len + 1..size) {
                let (a, b) = (cases.cells[first], cases.cells[last]);
                let crust = |own, other| if a & own != 0 && b & other != 0 { own } else { 0 };
                let firsts = crust(1, top) | crust(top, 1);
                let lasts = if firsts == crusts { crusts } else { crusts ^ firsts };
                let allowed = |nth| match nth {
                    _ if nth == first => firsts,
                    _ if nth == last => lasts,
                    _ => !crusts,
                };
                if firsts != 0 {
                    cases.add(allowed, first + 1, filling);
                }
            }
        }
        cases.finish()
    }
}

/// For each digit that the first cell can hold, the filling of the cells that it counts.
pub(in crate::engine) struct XSum(Vec<Filling>);

impl XSum {
    pub fn new(size: usize, total: i32) -> Self {
        Self((1..=size).filter_map(|len| Filling::new(mask::all(size), len, total)).collect())
    }

    pub fn narrow(&self, cells: &mut [Mask]) -> Option<()> {
        let mut cases = Cases { cells, kept: [0; MAX_SIZE] };
        for filling in &self.0 {
            let first = mask::of(filling.len);
            cases.add(|nth| if nth == 0 { first } else { !first }, 0, filling);
        }
        cases.finish()
    }
}
