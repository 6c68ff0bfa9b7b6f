//! The houses besides rows and columns.

use alloc::vec::Vec;

use super::cell::Cell;
use super::error::BoardError;

/// How a grid is cut into regions, each of which holds every digit once.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Regions {
    /// Rectangles, numbered in reading order.
    Boxes {
        /// The height of a box.
        rows: usize,
        /// The width of a box.
        columns: usize,
    },
    /// The region of each cell in reading order, from 0. A region need not hang together.
    Irregular(Vec<u8>),
    /// Only rows and columns: a Latin square.
    None,
}

impl Regions {
    /// The boxes closest to a square that are no taller than wide. `None` for a prime.
    pub(super) fn usual(size: usize) -> Option<Self> {
        let rows = (2..=size.isqrt()).rfind(|&rows| size.is_multiple_of(rows))?;
        Some(Self::Boxes { rows, columns: size / rows })
    }

    /// The region of a cell of the grid.
    pub(super) fn of(&self, cell: Cell, size: usize) -> Option<usize> {
        match *self {
            Self::Boxes { rows, columns } => {
                Some(cell.row() / rows * rows + cell.column() / columns)
            }
            Self::Irregular(ref labels) => Some(labels[usize::from(cell.id(size))].into()),
            Self::None => None,
        }
    }

    /// Checks the regions, and turns a list that spells out boxes into those.
    pub(super) fn checked(self, size: usize) -> Result<Self, BoardError> {
        match self {
            Self::Boxes { rows, columns } if rows.checked_mul(columns) != Some(size) => {
                Err(BoardError::BoxShape { size, rows, columns })
            }
            Self::Irregular(ref labels) => {
                if labels.len() != size * size {
                    return Err(BoardError::CellCount {
                        expected: size * size,
                        found: labels.len(),
                    });
                }
                for region in 0..size {
                    let cells =
                        labels.iter().filter(|&&label| usize::from(label) == region).count();
                    if cells != size {
                        return Err(BoardError::RegionSize { size, region, cells });
                    }
                }
                let heights = (1..=size).filter(|&rows| size.is_multiple_of(rows));
                let mut shapes = heights.map(|rows| Self::Boxes { rows, columns: size / rows });
                let is_same =
                    |it: &Self| Cell::all(size).all(|c| it.of(c, size) == self.of(c, size));
                Ok(shapes.find(is_same).unwrap_or(self))
            }
            _ => Ok(self),
        }
    }
}
