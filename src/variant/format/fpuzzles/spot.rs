//! Places in the grid and around it, and the clues that look in from outside.

use alloc::vec::Vec;
use core::{fmt, iter};

use crate::variant::cell::Cell;

/// Rows down and columns right.
pub(super) type Step = (isize, isize);

pub(super) const ORTHOGONAL: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub(super) const DIAGONAL: [(&str, Step); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

/// A place as f-puzzles names it: `R1C1` is the first cell, and `R0C1` is above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(isize, isize);

impl Spot {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Self(row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()))
    }

    pub(super) fn cell(self, size: usize) -> Option<Cell> {
        Cell::at(0, 0)?.moved((self.0 - 1, self.1 - 1), size)
    }

    /// Where a clue stands that reaches `cell` in one `step`.
    pub(super) fn before(cell: Cell, (down, right): Step) -> Self {
        let Self(row, column) = cell.into();
        Self(row - down, column - right)
    }

    /// The cells that a clue sees from here. There are none unless it stands just outside the grid.
    pub(super) fn ray(self, step: Step, size: usize) -> Vec<Cell> {
        let first = Self(self.0 + step.0, self.1 + step.1).cell(size);
        let first = first.filter(|_| self.cell(size).is_none());
        iter::successors(first, |cell| cell.moved(step, size)).collect()
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self(cell.row() as isize + 1, cell.column() as isize + 1)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{}C{}", self.0, self.1)
    }
}

/// The cells that share an edge with `cell`.
pub(super) fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    ORTHOGONAL.into_iter().filter_map(move |step| cell.moved(step, size))
}

/// How many rows and how many columns lie from one cell to the other.
pub(super) fn distance(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
}
