use core::fmt;
use core::str::FromStr;

use crate::engine::MAX_SIZE;
use crate::variant::cell::Cell;
use crate::variant::rule::Rule;
use crate::vocabulary::HouseKind;

/// Cells that hold each digit once, by the name that a player knows them by.
///
/// Numbers count from 0, and are written from 1. A house that comes from a rule is named after its
/// first cell in reading order, and that rule is among those of the [`Step`](super::Step).
///
/// ```
/// use sudokit::variant::House;
///
/// assert_eq!(House::Region(2).to_string(), "region 3");
/// assert_eq!("the window at r2c2".parse(), Ok(House::Window("r2c2".parse().unwrap())));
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
}

impl House {
    /// The name of a rule's cells, if they are a house. `None` for a rule without cells.
    pub(in crate::variant) fn of_rule(rule: &Rule) -> Option<Self> {
        let (cells, size) = (rule.cells(), rule.cells().len());
        let first = *cells.iter().min()?;
        let all = |holds: &dyn Fn(usize, usize) -> bool| {
            size >= 4 && cells.iter().all(|cell| holds(cell.row(), cell.column()))
        };
        let side = |start: usize| start..start + size.isqrt();
        Some(match rule {
            Rule::Cage { .. } => Self::Cage(first),
            Rule::Distinct { .. }
                if all(&|row, column| row == column && row < size)
                    || all(&|row, column| row + column == size - 1) =>
            {
                Self::Diagonal(first)
            }
            Rule::Distinct { .. }
                if all(&|row, column| {
                    side(first.row()).contains(&row) && side(first.column()).contains(&column)
                }) =>
            {
                Self::Window(first)
            }
            _ => Self::Extra(first),
        })
    }

    /// The word and the written number of a row, column, box or region.
    pub(super) fn numbered(self) -> Option<(&'static str, usize)> {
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

impl From<crate::House> for House {
    fn from(house: crate::House) -> Self {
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
        let number = last.parse::<usize>().ok().filter(|&it| it <= MAX_SIZE);
        let (index, cell) = (number.and_then(|it| it.checked_sub(1)), last.parse().ok());
        let house = match words {
            "row" => index.map(Self::Row),
            "column" => index.map(Self::Column),
            "box" => index.map(Self::Box),
            "region" => index.map(Self::Region),
            "the diagonal from" => cell.map(Self::Diagonal),
            "the window at" => cell.map(Self::Window),
            "the cage at" => cell.map(Self::Cage),
            "the extra house at" => cell.map(Self::Extra),
            _ => None,
        };
        house.ok_or(ParseHouseError)
    }
}
