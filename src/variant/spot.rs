//! Places in the grid and around it, and what a clue sees from outside.

use alloc::vec::Vec;
use core::{fmt, iter};

use super::cell::Cell;
use super::geometry::{Direction, ORTHOGONAL, in_reading_order};

/// A place as f-puzzles names it: `R1C1` is the first cell, and `R0C1` is above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub row: isize,
    pub column: isize,
}

impl Spot {
    pub fn parse(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        let number = |text: &str| text.parse::<i16>().ok().map(isize::from);
        Some(Self { row: number(row)?, column: number(column)? })
    }

    pub fn cell(self, size: usize) -> Option<Cell> {
        Cell::at(0, 0)?.moved((self.row - 1, self.column - 1), size)
    }

    fn moved(self, (down, right): Direction, steps: isize) -> Self {
        Self { row: self.row + steps * down, column: self.column + steps * right }
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self { row: cell.row() as isize + 1, column: cell.column() as isize + 1 }
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{}C{}", self.row, self.column)
    }
}

/// Where a clue stands, and which way it looks.
#[derive(Clone, Copy)]
pub(super) struct View {
    pub spot: Spot,
    pub direction: Direction,
}

impl View {
    /// The views in one of the `directions` that take in just these `cells`, in any order.
    pub fn all_of(cells: &[Cell], directions: &[Direction], size: usize) -> Vec<Self> {
        let cells = in_reading_order(cells);
        let (Some(&first), Some(&last)) = (cells.first(), cells.last()) else { return Vec::new() };
        let from_ends =
            |&direction: &Direction| [first, last].map(|end| Self::onto(end, direction));
        let views = directions.iter().flat_map(from_ends);
        views.filter(|view| in_reading_order(&view.cells(size)) == cells).collect()
    }

    /// The view along a row or column that takes in just these `cells`, in this order.
    pub fn along(cells: &[Cell], size: usize) -> Option<Self> {
        let first = *cells.first()?;
        let views = ORTHOGONAL.map(|direction| Self::onto(first, direction));
        views.into_iter().find(|view| view.cells(size) == cells)
    }

    fn onto(cell: Cell, direction: Direction) -> Self {
        Self { spot: Spot::from(cell), direction }.stepped_back(1)
    }

    pub fn stepped_back(self, steps: isize) -> Self {
        Self { spot: self.spot.moved(self.direction, -steps), ..self }
    }

    /// The cells that the clue sees. There are none unless it stands just outside the grid.
    pub fn cells(self, size: usize) -> Vec<Cell> {
        if self.spot.cell(size).is_some() {
            return Vec::new();
        }
        let first = self.spot.moved(self.direction, 1).cell(size);
        iter::successors(first, |cell| cell.moved(self.direction, size)).collect()
    }
}
