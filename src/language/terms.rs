//! What sentences speak of, on a grid of any size.

use core::fmt::Result;

use super::words::{claim, house};
use super::{Out, Part, and, or};
use crate::vocabulary::{self, HouseKind, bits};

/// A row and a column, from 0.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell(pub u8, pub u8);

/// For each row, a bit for each column.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Cells([u32; 25]);

/// Bit `n` stands for the digit `n`.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Digits(pub u32);

/// Numbers count from 0.
#[derive(Clone, Copy, PartialEq)]
#[cfg_attr(not(feature = "variant"), allow(dead_code, reason = "only variants have some"))]
pub enum House {
    Row(u8),
    Column(u8),
    Box(u8),
    Region(u8),
    Diagonal(Cell),
    Window(Cell),
    Cage(Cell),
    Extra(Cell),
}

/// That one of the cells holds the digit, or that none does.
#[derive(Clone, Copy, PartialEq)]
pub struct Claim {
    pub cells: Cells,
    pub digit: usize,
    pub holds: bool,
    /// The house in which it follows from the claim before.
    pub house: Option<House>,
}

impl Cells {
    pub fn iter(&self) -> impl Iterator<Item = Cell> + Clone {
        let (mut row, mut left) = (0, self.0[0]);
        core::iter::from_fn(move || {
            while left == 0 {
                row += 1;
                left = *self.0.get(row)?;
            }
            let column = left.trailing_zeros();
            left &= left - 1;
            Some(Cell(row as u8, column as u8))
        })
    }

    pub fn contains(&self, Cell(row, column): Cell) -> bool {
        self.0[usize::from(row)] >> column & 1 == 1
    }

    pub fn insert(&mut self, Cell(row, column): Cell) {
        self.0[usize::from(row)] |= 1 << column;
    }
}

impl<C: Into<Cell>> FromIterator<C> for Cells {
    fn from_iter<I: IntoIterator<Item = C>>(cells: I) -> Self {
        let mut set = Self::default();
        for cell in cells {
            set.insert(cell.into());
        }
        set
    }
}

impl Digits {
    pub fn iter(self) -> impl Iterator<Item = usize> + Clone {
        bits(self.0)
    }
}

impl Part for Cell {
    fn write(&self, out: &mut Out<'_>) -> Result {
        // Cells keep their small "r".
        out.capital = false;
        // Cells are most of what is written, and this saves reading their template.
        if out.is_english() && self.0 < 9 && self.1 < 9 {
            let name = [b'r', b'1' + self.0, b'c', b'1' + self.1];
            return out.put(str::from_utf8(&name).map_err(|_| core::fmt::Error)?);
        }
        house::cell(out, &(usize::from(self.0) + 1), &(usize::from(self.1) + 1))
    }
}

impl Part for Cells {
    fn write(&self, out: &mut Out<'_>) -> Result {
        and(self.iter()).write(out)
    }

    fn count(&self) -> usize {
        self.0.iter().map(|row| row.count_ones() as usize).sum()
    }
}

impl Part for Digits {
    fn write(&self, out: &mut Out<'_>) -> Result {
        and(self.iter()).write(out)
    }

    fn count(&self) -> usize {
        self.0.count_ones() as usize
    }
}

impl Part for House {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let number = |index: &u8| usize::from(*index) + 1;
        match self {
            Self::Row(index) => house::row(out, &number(index)),
            Self::Column(index) => house::column(out, &number(index)),
            Self::Box(index) => house::r#box(out, &number(index)),
            Self::Region(index) => house::region(out, &number(index)),
            Self::Diagonal(cell) => house::diagonal(out, cell),
            Self::Window(cell) => house::window(out, cell),
            Self::Cage(cell) => house::cage(out, cell),
            Self::Extra(cell) => house::extra(out, cell),
        }
    }
}

/// "r1c2 is 5", "r1c2 or r1c3 is 5", "r1c2 and r1c3 are not 5"
impl Part for Claim {
    fn write(&self, out: &mut Out<'_>) -> Result {
        if self.holds {
            claim::is(out, &or(self.cells.iter()), &Digits(1 << self.digit))
        } else {
            claim::is_not(out, &self.cells, &Digits(1 << self.digit))
        }
    }
}

impl From<vocabulary::Cell> for Cell {
    fn from(cell: vocabulary::Cell) -> Self {
        Self(cell.row() as u8, cell.column() as u8)
    }
}

impl From<vocabulary::CellSet> for Cells {
    fn from(cells: vocabulary::CellSet) -> Self {
        cells.iter().collect()
    }
}

impl From<vocabulary::DigitSet> for Digits {
    fn from(digits: vocabulary::DigitSet) -> Self {
        Self(u32::from(digits.bits()) << 1)
    }
}

impl From<vocabulary::House> for House {
    fn from(house: vocabulary::House) -> Self {
        let index = house.index() as u8;
        match house.kind() {
            HouseKind::Box => Self::Box(index),
            HouseKind::Row => Self::Row(index),
            HouseKind::Column => Self::Column(index),
        }
    }
}
