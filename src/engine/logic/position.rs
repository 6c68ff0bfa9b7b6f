//! A grid of candidates in which some digits are written.

use alloc::vec;
use alloc::vec::Vec;

use super::layout::Layout;
use crate::engine::CellId;
use crate::engine::mask::{self, Mask};

/// How far techniques have got.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Progress {
    /// As far as was asked.
    Enough,
    Stalled,
    /// A cell has no candidate, or a digit no spot in a house.
    Contradiction,
}

#[derive(Clone)]
pub(crate) struct Position {
    /// By cell, its candidates. A written digit is its cell's only one, and none of its peers'.
    pub grid: Vec<Mask>,
    /// By cell, the digit written there, or 0.
    pub written: Vec<Mask>,
}

impl Position {
    /// The position in which just the `givens` are written: one digit for each cell, or 0.
    pub fn new(layout: &Layout, givens: &[Mask]) -> Self {
        let mut position = Self { grid: vec![0; givens.len()], written: vec![0; givens.len()] };
        position.reset(layout, givens);
        position
    }

    /// Like `new`, in place.
    pub fn reset(&mut self, layout: &Layout, givens: &[Mask]) {
        self.written.copy_from_slice(givens);
        let grid = &mut self.grid[..];
        grid.fill(mask::all(layout.size()));
        for group in layout.model.groups() {
            let taken = group.iter().fold(0, |taken, &cell| taken | givens[usize::from(cell)]);
            group.iter().for_each(|&cell| grid[usize::from(cell)] &= !taken);
        }
        for (digits, &given) in grid.iter_mut().zip(givens) {
            *digits = if given == 0 { *digits } else { given };
        }
    }

    pub fn write(&mut self, layout: &Layout, cell: CellId, digit: Mask) {
        (self.grid[usize::from(cell)], self.written[usize::from(cell)]) = (digit, digit);
        let grid = &mut self.grid[..];
        layout.peers(cell).iter().for_each(|&peer| grid[usize::from(peer)] &= !digit);
    }

    pub fn strike(&mut self, cell: CellId, digits: Mask) {
        self.grid[usize::from(cell)] &= !digits;
    }

    pub fn is_full(&self) -> bool {
        !self.written.contains(&0)
    }

    /// Writes naked and hidden singles until none is left or the position `is_enough`.
    pub fn write_singles(
        &mut self,
        layout: &Layout,
        is_enough: &dyn Fn(&Self) -> bool,
    ) -> Progress {
        let all = mask::all(layout.size());
        loop {
            let mut is_stalled = true;
            for cell in 0..self.grid.len() {
                let digits = self.grid[cell];
                if mask::is_settled(digits) & (self.written[cell] == 0) {
                    if digits == 0 {
                        return Progress::Contradiction;
                    }
                    self.write(layout, cell as CellId, digits);
                    is_stalled = false;
                }
            }
            if is_enough(self) {
                return Progress::Enough;
            }
            for house in &layout.houses {
                let (mut once, mut twice, mut written) = (0, 0, 0);
                for cell in house.cells.iter().map(|&cell| usize::from(cell)) {
                    (once, twice) = (once | self.grid[cell], twice | once & self.grid[cell]);
                    written |= self.written[cell];
                }
                for digit in mask::singles(all & !twice & !written) {
                    let spot =
                        house.cells.iter().find(|&&cell| self.grid[usize::from(cell)] & digit != 0);
                    let Some(&spot) = spot else { return Progress::Contradiction };
                    self.write(layout, spot, digit);
                    is_stalled = false;
                }
            }
            if is_stalled {
                return Progress::Stalled;
            }
        }
    }
}
