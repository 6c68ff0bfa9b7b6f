use core::fmt;
use core::str::FromStr;

use super::MAX_EXTENT;
use super::cell::Cell;
use crate::vocabulary::{self, HouseKind};

/// Cells that hold each digit once, by the name that a player knows them by.
///
/// Numbers count from 0, and are written from 1. A house that comes from a rule is named after its
/// first cell in reading order, and that rule is among those of the step.
///
/// ```
/// # #[cfg(feature = "variant")] {
/// use sudokit::variant::House;
///
/// assert_eq!(House::Region(2).to_string(), "region 3");
/// assert_eq!("the window at r2c2".parse(), Ok(House::Window("r2c2".parse().unwrap())));
/// # }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum House {
    /// "row 3"
    Row(usize),
    /// "column 3"
    Column(usize),
    /// "box 3"
    Box(usize),
    /// "region 3", where the regions are irregular.
    Region(usize),
    /// "the diagonal from r1c1"
    Diagonal(Cell),
    /// "the window at r2c2": an extra house that is a square.
    Window(Cell),
    /// "the cage at r1c1", which has a cell for every digit.
    Cage(Cell),
    /// "the extra house at r1c1": any other.
    Extra(Cell),
    /// "row 9 of the grid at r7c7", where grids overlap. Rows are numbered as in the names of cells.
    GridRow(usize, Cell),
    /// "column 9 of the grid at r7c7"
    GridColumn(usize, Cell),
    /// "the box at r7c7", where grids overlap. Several of them may have it.
    BoxAt(Cell),
}

impl House {
    /// The same house in a classic grid, if that has it.
    pub(crate) const fn to_classic(self) -> Option<vocabulary::House> {
        match self {
            Self::Row(index) => vocabulary::House::new(HouseKind::Row, index),
            Self::Column(index) => vocabulary::House::new(HouseKind::Column, index),
            Self::Box(index) => vocabulary::House::new(HouseKind::Box, index),
            _ => None,
        }
    }

    /// The house without the grid that it is in, and the first cell of that grid if it names one.
    pub(crate) const fn and_grid(self) -> (Self, Option<Cell>) {
        match self {
            Self::GridRow(row, grid) => (Self::Row(row), Some(grid)),
            Self::GridColumn(column, grid) => (Self::Column(column), Some(grid)),
            house => (house, None),
        }
    }

    /// The word and the written number of a row, column, box or region.
    pub(crate) fn numbered(self) -> Option<(&'static str, usize)> {
        let (word, index) = match self {
            Self::Row(index) => ("row", index),
            Self::Column(index) => ("column", index),
            Self::Box(index) => ("box", index),
            Self::Region(index) => ("region", index),
            _ => return None,
        };
        Some((word, index.saturating_add(1)))
    }
}

impl From<vocabulary::House> for House {
    fn from(house: vocabulary::House) -> Self {
        match house.kind() {
            HouseKind::Box => Self::Box(house.index()),
            HouseKind::Row => Self::Row(house.index()),
            HouseKind::Column => Self::Column(house.index()),
        }
    }
}

impl fmt::Display for House {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Diagonal(cell) => write!(f, "the diagonal from {cell}"),
            Self::Window(cell) => write!(f, "the window at {cell}"),
            Self::Cage(cell) => write!(f, "the cage at {cell}"),
            Self::Extra(cell) => write!(f, "the extra house at {cell}"),
            Self::GridRow(row, grid) => write!(f, "{} of the grid at {grid}", Self::Row(*row)),
            Self::GridColumn(column, grid) => {
                write!(f, "{} of the grid at {grid}", Self::Column(*column))
            }
            Self::BoxAt(cell) => write!(f, "the box at {cell}"),
            _ => self.numbered().iter().try_for_each(|(word, number)| write!(f, "{word} {number}")),
        }
    }
}

/// A text is not the name of a [`House`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a house such as \"row 3\" or \"the diagonal from r1c1\"")]
#[non_exhaustive]
pub struct ParseHouseError;

/// Reads what `Display` writes.
impl FromStr for House {
    type Err = ParseHouseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (words, last) = text.rsplit_once(' ').ok_or(ParseHouseError)?;
        let number = last.parse::<usize>().ok().filter(|&number| number <= MAX_EXTENT);
        let (index, cell) = (number.and_then(|number| number.checked_sub(1)), last.parse().ok());
        let house = match words {
            "row" => index.map(Self::Row),
            "column" => index.map(Self::Column),
            "box" => index.map(Self::Box),
            "region" => index.map(Self::Region),
            "the diagonal from" => cell.map(Self::Diagonal),
            "the window at" => cell.map(Self::Window),
            "the cage at" => cell.map(Self::Cage),
            "the extra house at" => cell.map(Self::Extra),
            "the box at" => cell.map(Self::BoxAt),
            _ => match (words.strip_suffix(" of the grid at").filter(|line| line.len() < 10), cell)
            {
                (Some(line), Some(grid)) => match line.parse()? {
                    Self::Row(row) => Some(Self::GridRow(row, grid)),
                    Self::Column(column) => Some(Self::GridColumn(column, grid)),
                    _ => None,
                },
                _ => None,
            },
        };
        house.ok_or(ParseHouseError)
    }
}
