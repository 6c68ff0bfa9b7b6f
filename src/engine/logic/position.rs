//! A grid of candidates in which some digits are written.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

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
    /// The position in which every digit is a candidate everywhere.
    pub fn empty(layout: &Layout) -> Self {
        let cells = layout.model.cell_count();
        Self { grid: vec![mask::all(layout.size()); cells], written: vec![0; cells] }
    }

    /// The position in which just the `givens` are written: one digit for each cell, or 0.
    pub fn new(layout: &Layout, givens: &[Mask]) -> Self {
        let mut grid = vec![mask::all(layout.size()); givens.len()];
        for group in layout.model.groups() {
            let taken = group.iter().fold(0, |taken, &cell| taken | givens[usize::from(cell)]);
            group.iter().for_each(|&cell| grid[usize::from(cell)] &= !taken);
        }
        for (digits, &given) in grid.iter_mut().zip(givens) {
            *digits = if given == 0 { *digits } else { given };
        }
        Self { grid, written: givens.to_vec() }
    }

    /// Adds all that is known in another position on the way to the same solution.
    pub fn merge(&mut self, other: &Self) {
        self.grid.iter_mut().zip(&other.grid).for_each(|(digits, other)| *digits &= other);
        self.written.iter_mut().zip(&other.written).for_each(|(digit, other)| *digit |= other);
    }

    pub fn write(&mut self, layout: &Layout, cell: CellId, digit: Mask) {
        (self.grid[usize::from(cell)], self.written[usize::from(cell)]) = (digit, digit);
        let grid = &mut self.grid[..];
        for_each_unrolled(layout.peers(cell), |peer| grid[peer] &= !digit);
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
        // The houses from this one on have been swept since the last digit was written.
        let mut swept = layout.houses.len();
        loop {
            let (mut cell, mut is_stalled) = (0, true);
            while let Some(single) = self.naked_single(cell) {
                if self.grid[single] == 0 {
                    return Progress::Contradiction;
                }
                self.write(layout, single as CellId, self.grid[single]);
                (cell, is_stalled) = (single + 1, false);
            }
            if is_enough(self) {
                return Progress::Enough;
            }
            let unchanged = mem::take(&mut swept);
            for (number, house) in layout.houses.iter().enumerate() {
                if is_stalled && number == unchanged {
                    break;
                }
                for digit in mask::singles(all & !self.written_or_repeated(&house.cells)) {
                    let has_digit = |&&cell: &&CellId| self.grid[usize::from(cell)] & digit != 0;
                    let Some(&spot) = house.cells.iter().find(has_digit) else {
                        return Progress::Contradiction;
                    };
                    self.write(layout, spot, digit);
                    (swept, is_stalled) = (number + 1, false);
                }
            }
            if is_stalled {
                return Progress::Stalled;
            }
        }
    }

    /// The first empty cell from `start` on that has at most one candidate.
    fn naked_single(&self, start: usize) -> Option<usize> {
        let mut cells = self.grid[start..].iter().zip(&self.written[start..]);
        let is_single =
            |(&digits, &written): (&Mask, &Mask)| digits & digits.wrapping_sub(1) | written == 0;
        Some(start + cells.position(is_single)?)
    }

    /// The digits that are written in the `cells`, or that several of them have.
    fn written_or_repeated(&self, cells: &[CellId]) -> Mask {
        // With equal lengths, one bounds check does for both.
        let (grid, written) = (&self.grid[..], &self.written[..self.grid.len()]);
        let (mut once, mut twice) = (0, 0);
        for_each_unrolled(cells, |cell| {
            twice |= once & grid[cell] | written[cell];
            once |= grid[cell];
        });
        twice
    }
}

/// The compiler does not unroll a loop with a bounds check by itself.
#[inline]
fn for_each_unrolled(cells: &[CellId], mut visit: impl FnMut(usize)) {
    let (fours, rest) = cells.as_chunks::<4>();
    fours.iter().for_each(|four| four.iter().for_each(|&cell| visit(cell.into())));
    rest.iter().for_each(|&cell| visit(cell.into()));
}

/// A stack of copies of a position, in one allocation.
#[derive(Default)]
pub(crate) struct Snapshots(Vec<Mask>);

impl Snapshots {
    pub fn push(&mut self, position: &Position) {
        self.0.extend_from_slice(&position.grid);
        self.0.extend_from_slice(&position.written);
    }

    /// Moves the last copy, which must exist, to `position`.
    pub fn pop_to(&mut self, position: &mut Position) {
        for part in [&mut position.written, &mut position.grid] {
            let start = self.0.len() - part.len();
            part.copy_from_slice(&self.0[start..]);
            self.0.truncate(start);
        }
    }
}
