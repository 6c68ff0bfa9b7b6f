//! Candidates on a layout, by cell and by digit.

use alloc::vec;
use alloc::vec::Vec;

use super::argument::Block;
use super::geometry::{Geometry, HouseId};
use crate::engine::{CellId, Cells, Mask, mask};
use crate::vocabulary::bits;

pub(super) struct Position<'a> {
    pub geometry: &'a Geometry,
    candidates: &'a [Mask],
    spots: Vec<Cells>,
    /// The cells that have a candidate.
    pub open: Cells,
    /// The cells that have two.
    pub bivalue: Cells,
}

impl<'a> Position<'a> {
    pub fn new(geometry: &'a Geometry, candidates: &'a [Mask]) -> Self {
        let mut spots = vec![Cells::NONE; geometry.size];
        let (mut open, mut bivalue) = (Cells::NONE, Cells::NONE);
        for (cell, &digits) in (0..).zip(candidates) {
            for digit in bits(digits) {
                spots[digit].insert(cell);
                open.insert(cell);
            }
            if digits.count_ones() == 2 {
                bivalue.insert(cell);
            }
        }
        Self { geometry, candidates, spots, open, bivalue }
    }

    pub fn digits(&self) -> Mask {
        mask::all(self.geometry.size)
    }

    pub fn candidates(&self, cell: CellId) -> Mask {
        self.candidates[usize::from(cell)]
    }

    pub fn spots(&self, digit: Mask) -> Cells {
        self.spots[digit.trailing_zeros() as usize]
    }

    pub fn house(&self, house: HouseId) -> Cells {
        self.geometry.houses[house]
    }

    pub fn seen(&self, cell: CellId) -> Cells {
        self.geometry.seen[usize::from(cell)]
    }

    /// The cells that see each of `cells`, of which there is at least one.
    pub fn seen_by_all(&self, cells: Cells) -> Cells {
        let mut cells = cells.iter();
        let mut seen = cells.next().map_or(Cells::NONE, |cell| self.seen(cell));
        for cell in cells {
            seen = seen & self.seen(cell);
        }
        seen
    }

    /// Those in `blocks` that are candidates, in reading order.
    pub fn among(&self, blocks: &[Block]) -> Vec<(CellId, Mask)> {
        let mut present: Vec<(CellId, Mask)> = Vec::new();
        for &(cells, digits) in blocks {
            for cell in (cells & self.open).iter() {
                let digits = digits & self.candidates(cell);
                if digits != 0 {
                    match present.binary_search_by_key(&cell, |entry| entry.0) {
                        Ok(at) => present[at].1 |= digits,
                        Err(at) => present.insert(at, (cell, digits)),
                    }
                }
            }
        }
        present
    }

    /// The most cells in a subset of a house. Larger grids have too many subsets to try them all.
    pub fn largest_subset(&self) -> u32 {
        if self.geometry.size <= 9 { 8 } else { 4 }
    }

    /// The subsets of the open `cells` of a house, up to the largest, that have at most `digits`
    /// candidates and are `wanted` for their number of cells and their candidates.
    pub fn subsets(
        &self,
        cells: Cells,
        digits: u32,
        wanted: &dyn Fn(u32, Mask) -> bool,
    ) -> Vec<Block> {
        /// More than a house of nine cells has.
        const MOST: usize = 512;
        let cells: Vec<CellId> = (cells & self.open).iter().collect();
        let masks: Vec<Mask> = cells.iter().map(|&cell| self.candidates(cell)).collect();
        let mut found = Vec::new();
        choose(&masks, self.largest_subset(), digits, &mut |chosen, union| {
            if found.len() < MOST && wanted(chosen.count_ones(), union) {
                found.push((bits(chosen).map(|at| cells[at]).collect(), union));
            }
        });
        found
    }
}

/// Visits each choice of at most `most` of the `masks`, as bits, whose union has at most `widest`
/// bits, with that union.
pub(super) fn choose(masks: &[Mask], most: u32, widest: u32, visit: &mut dyn FnMut(u32, Mask)) {
    fn extend(
        masks: &[Mask],
        (chosen, union): (u32, Mask),
        (most, widest): (u32, u32),
        visit: &mut dyn FnMut(u32, Mask),
    ) {
        for (at, mask) in masks.iter().enumerate() {
            let (chosen, union) = (chosen | 1 << at, union | mask);
            if union.count_ones() <= widest {
                visit(chosen, union);
                if most > 1 {
                    extend(&masks[..at], (chosen, union), (most - 1, widest), visit);
                }
            }
        }
    }
    extend(masks, (0, 0), (most, widest), visit);
}
