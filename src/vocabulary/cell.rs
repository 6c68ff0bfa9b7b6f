use core::fmt;
use core::str::FromStr;

use super::{CellSet, House, HouseKind, table};

/// One of the 81 positions on a board, ordered left to right, then top to bottom.
///
/// Code counts rows and columns from 0; text counts them from 1, as players do.
///
/// ```
/// use sudokit::Cell;
///
/// let cell = Cell::at(0, 2).unwrap();
/// assert_eq!(cell.index(), 2);
/// assert_eq!(cell.to_string(), "r1c3");
/// assert_eq!("r1c3".parse(), Ok(cell));
/// assert_eq!(cell.peers().len(), 20);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell(u8);

static PEERS: [CellSet; 81] = table!(81, |index| {
    let cell = Cell::from_index(index);
    let [a, b, c] = cell.houses();
    CellSet::from_bits((a.cells().bits() | b.cells().bits() | c.cells().bits()) & !(1 << index))
});

impl Cell {
    /// Every cell, in reading order.
    pub const ALL: [Self; 81] = table!(81, |index| Self::from_index(index));

    /// The cell with this index, or `None` outside `0..81`.
    #[inline]
    pub const fn new(index: usize) -> Option<Self> {
        if index < 81 { Some(Self::from_index(index)) } else { None }
    }

    /// The cell in this row and column, or `None` if either is outside `0..9`.
    #[inline]
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < 9 && column < 9 { Some(Self::from_index(row * 9 + column)) } else { None }
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 81);
        Self(index as u8)
    }

    /// The position in reading order, in `0..81`.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The row, in `0..9` from the top.
    #[inline]
    pub const fn row(self) -> usize {
        (self.0 / 9) as usize
    }

    /// The column, in `0..9` from the left.
    #[inline]
    pub const fn column(self) -> usize {
        (self.0 % 9) as usize
    }

    /// The box, in `0..9` in reading order.
    #[inline]
    pub const fn box_index(self) -> usize {
        self.row() / 3 * 3 + self.column() / 3
    }

    /// The box, row and column that hold this cell, in that order.
    #[inline]
    pub const fn houses(self) -> [House; 3] {
        [
            House::of(HouseKind::Box, self.box_index()),
            House::of(HouseKind::Row, self.row()),
            House::of(HouseKind::Column, self.column()),
        ]
    }

    /// The 20 other cells that share a house with this one.
    #[inline]
    pub const fn peers(self) -> CellSet {
        PEERS[self.index()]
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = [b'r', b'1' + self.0 / 9, b'c', b'1' + self.0 % 9];
        f.pad(str::from_utf8(&name).map_err(|_| fmt::Error)?)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text is not the name of a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell from r1c1 to r9c9")]
#[non_exhaustive]
pub struct ParseCellError;

/// Reads what `Display` writes, in any case.
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match *text.as_bytes() {
            [b'r' | b'R', row @ b'1'..=b'9', b'c' | b'C', column @ b'1'..=b'9'] => {
                Ok(Self::from_index(usize::from(9 * (row - b'1') + (column - b'1'))))
            }
            _ => Err(ParseCellError),
        }
    }
}
