use core::fmt;
use core::str::FromStr;

use super::MAX_EXTENT;
use crate::vocabulary;

/// A place on a board of any size, from `r1c1` to `r64c64`. Cells are ordered as they are read.
///
/// ```
/// # #[cfg(feature = "variant")] {
/// use sudokit::variant::Cell;
///
/// assert_eq!("r10c2".parse().ok(), Cell::at(9, 1));
/// # }
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: u8,
    column: u8,
}

impl Cell {
    /// The cell in this row and column, counted from 0, or `None` beyond `r64c64`.
    pub const fn at(row: usize, column: usize) -> Option<Self> {
        if row < MAX_EXTENT && column < MAX_EXTENT { Some(Self::new(row, column)) } else { None }
    }

    /// For a row and a column that are known to be within that.
    pub(crate) const fn new(row: usize, column: usize) -> Self {
        Self { row: row as u8, column: column as u8 }
    }

    /// The row, counted from 0.
    pub const fn row(self) -> usize {
        self.row as usize
    }

    /// The column, counted from 0.
    pub const fn column(self) -> usize {
        self.column as usize
    }

    /// The same place in a classic grid, or `None` beyond the ninth row or column.
    pub const fn to_classic(self) -> Option<vocabulary::Cell> {
        vocabulary::Cell::at(self.row(), self.column())
    }

    /// Every cell of one square grid, in reading order.
    pub(crate) fn all(
        size: usize,
    ) -> impl ExactSizeIterator<Item = Self> + DoubleEndedIterator + Clone {
        (0..size * size).map(move |index| Self::from_index(index, size))
    }

    pub(crate) const fn from_index(index: usize, size: usize) -> Self {
        Self::new(index / size, index % size)
    }

    /// Whether it is in the grid of this size that starts at the cell `first`.
    pub(crate) const fn is_in_grid(self, first: Self, size: usize) -> bool {
        self.row().wrapping_sub(first.row()) < size
            && self.column().wrapping_sub(first.column()) < size
    }

    /// The place in reading order, or `None` outside the grid.
    pub(crate) fn index(self, size: usize) -> Option<usize> {
        (self.row() < size && self.column() < size).then(|| self.id(size).into())
    }

    /// The engine's name for a cell that is known to be in the grid.
    pub(crate) const fn id(self, size: usize) -> u16 {
        (self.row() * size + self.column()) as u16
    }

    /// The cell so many rows down and columns right, or `None` outside the grid.
    pub(crate) fn moved(self, (down, right): (isize, isize), size: usize) -> Option<Self> {
        let row = self.row().checked_add_signed(down)?;
        let column = self.column().checked_add_signed(right)?;
        Self::at(row, column).filter(|_| row < size && column < size)
    }

    /// Lends the name, such as "r10c2", which is put together on the stack.
    pub(crate) fn with_name(self, write: impl FnOnce(&str) -> fmt::Result) -> fmt::Result {
        let (mut name, mut length) = ([0; "r64c64".len()], 0);
        let mut push = |byte| {
            name[length] = byte;
            length += 1;
        };
        for (letter, number) in [(b'r', self.row + 1), (b'c', self.column + 1)] {
            push(letter);
            if number >= 10 {
                push(b'0' + number / 10);
            }
            push(b'0' + number % 10);
        }
        write(str::from_utf8(&name[..length]).map_err(|_| fmt::Error)?)
    }
}

impl From<vocabulary::Cell> for Cell {
    fn from(cell: vocabulary::Cell) -> Self {
        Self::new(cell.row(), cell.column())
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.with_name(|name| f.pad(name))
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A text is not the name of a [`Cell`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a cell from r1c1 to r64c64")]
#[non_exhaustive]
pub struct ParseCellError;

/// Reads what `Display` writes, in any case.
impl FromStr for Cell {
    type Err = ParseCellError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let index = |number: &str| match number.as_bytes() {
            [b'0'..=b'9', ..] => number.parse::<usize>().ok()?.checked_sub(1),
            _ => None,
        };
        let numbers = text.strip_prefix(['r', 'R']).and_then(|rest| rest.split_once(['c', 'C']));
        numbers
            .and_then(|(row, column)| Self::at(index(row)?, index(column)?))
            .ok_or(ParseCellError)
    }
}
