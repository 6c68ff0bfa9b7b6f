//! All that the named techniques know of a layout.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use crate::engine::{CellId, Cells, Mask};

/// A place in the houses of a [`Geometry`].
pub(crate) type HouseId = usize;

#[derive(Clone)]
pub(crate) struct Geometry {
    pub(super) size: usize,
    /// Each grid's rows and columns, any regions, and then the others.
    pub(super) houses: Vec<Cells>,
    pub(super) regions: Range<HouseId>,
    pub(super) grids: Vec<Grid>,
    /// By cell, the other cells that must differ from it.
    pub(super) seen: Vec<Cells>,
    /// Whether the houses are the only rules. Arguments from uniqueness need that.
    pub(super) is_plain: bool,
    /// By cell, what it tells others. The list may be empty.
    pub ties: Vec<Vec<Tie>>,
}

/// One square of rows and columns.
#[derive(Clone)]
pub(super) struct Grid {
    pub cells: Cells,
    /// Its first row and its first column.
    pub first_lines: [HouseId; 2],
    /// By cell, how many rows and how many columns of this grid come before it.
    places: Vec<[u8; 2]>,
}

impl Grid {
    fn new(first_row: HouseId, lines: &[Cells], cell_count: usize) -> Self {
        let (size, mut places) = (lines.len() / 2, vec![[0; 2]; cell_count]);
        let mut cells = Cells::NONE;
        for (row, &members) in (0..).zip(&lines[..size]) {
            (0..)
                .zip(members.iter())
                .for_each(|(column, cell)| places[usize::from(cell)] = [row, column]);
            cells = cells | members;
        }
        Self { cells, first_lines: [first_row, first_row + size], places }
    }

    pub fn place(&self, cell: CellId) -> [usize; 2] {
        self.places[usize::from(cell)].map(usize::from)
    }

    /// The row and the column of one of its cells.
    pub fn lines(&self, cell: CellId) -> [HouseId; 2] {
        let [row, column] = self.place(cell);
        [self.first_lines[0] + row, self.first_lines[1] + column]
    }
}

/// What a cell tells one other, by a rule on the two, such as a dot.
#[derive(Clone)]
pub(crate) struct Tie {
    pub other: CellId,
    /// By the cell's digit, those that the other can hold.
    pub partners: Vec<Mask>,
    /// The place of the rule's constraint in the model.
    pub constraint: usize,
}

impl Tie {
    pub fn excluded_by(&self, digit: Mask) -> Mask {
        !self.partners[digit.trailing_zeros() as usize]
    }
}

impl Geometry {
    pub fn new(
        size: usize,
        houses: Vec<Cells>,
        regions: Range<HouseId>,
        seen: Vec<Cells>,
        is_plain: bool,
    ) -> Self {
        let lines = houses[..regions.start].chunks(2 * size).zip((0..).step_by(2 * size));
        let grids = lines.map(|(lines, first)| Grid::new(first, lines, seen.len())).collect();
        Self { size, houses, regions, grids, seen, is_plain, ties: Vec::new() }
    }
}
