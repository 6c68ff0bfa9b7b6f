use core::ops::BitOr;

use super::MAX_EXTENT;
use super::cell::Cell;
use crate::vocabulary;

/// A set of cells: for each row, a bit for each column.
#[derive(Clone, Copy, PartialEq)]
pub struct CellSet([u64; MAX_EXTENT]);

impl CellSet {
    pub const EMPTY: Self = Self([0; MAX_EXTENT]);

    pub fn len(&self) -> usize {
        self.0.iter().filter(|&&row| row != 0).map(|row| row.count_ones() as usize).sum()
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[cell.row()] >> cell.column() & 1 == 1
    }

    pub fn is_within(&self, other: &Self) -> bool {
        self.iter().all(|cell| other.contains(cell))
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[cell.row()] |= 1 << cell.column();
    }

    /// The members, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        let (mut row, mut columns) = (0, self.0[0]);
        core::iter::from_fn(move || {
            while columns == 0 {
                row += 1;
                columns = *self.0.get(row)?;
            }
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            Some(Cell::new(row, column))
        })
    }
}

impl Default for CellSet {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(mut self, other: Self) -> Self {
        other.iter().for_each(|cell| self.insert(cell));
        self
    }
}

impl From<Cell> for CellSet {
    fn from(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }
}

impl From<vocabulary::CellSet> for CellSet {
    fn from(cells: vocabulary::CellSet) -> Self {
        cells.iter().map(Cell::from).collect()
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

impl<'a> FromIterator<&'a Cell> for CellSet {
    fn from_iter<I: IntoIterator<Item = &'a Cell>>(cells: I) -> Self {
        cells.into_iter().copied().collect()
    }
}
