//! A grid with digits, and any rules.

use std::fmt::{self, Display};

use sudokit::variant::{self, Kind, Solver};

use crate::error::{ErrorKind, Result, named};

/// Is asked now and then whether a search should give up.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;

/// The classic solver cannot be stopped, but counts this far in milliseconds.
const QUICK_COUNT: u64 = 10_000;

/// Any board.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Board {
    /// Plain 9x9.
    Classic(sudokit::Board),
    /// Anything else.
    Variant(variant::Board),
}

impl Board {
    /// The one board in `text`. The `kind` tells what plain text cannot.
    pub fn read(text: &str, kind: Option<&str>) -> Result<Self> {
        Ok(match kind {
            Some(kind) => variant::Board::read_as(text, named(kind)?)?,
            None => variant::Board::read(text)?,
        }
        .into())
    }

    /// Every board in `text`, or the first error.
    pub fn read_all(text: &str, kind: Option<&str>) -> Result<Vec<Self>> {
        let found: Vec<_> = match kind {
            Some(kind) => variant::Board::read_all_as(text, named(kind)?).collect(),
            None => variant::Board::read_all(text).collect(),
        };
        found.into_iter().map(|found| Ok(found?.into())).collect()
    }

    /// The empty board of a `kind`, or else the plain one that has so many `cells`.
    pub fn empty(cells: usize, kind: Option<&str>) -> Result<Self> {
        match kind.map(named::<Kind>).transpose()? {
            Some(kind) => {
                Ok(variant::Board::read_as(&".".repeat(kind.size().pow(2)), kind)?.into())
            }
            None if cells.isqrt().pow(2) == cells => Ok(variant::Board::new(cells.isqrt())?.into()),
            None => Err(ErrorKind::Argument.because(format_args!("{cells} cells make no square"))),
        }
    }

    /// This grid with other digits, in reading order and with 0 for an empty cell.
    pub fn with_digits(&self, digits: &[u8]) -> Result<Self> {
        if let (Self::Classic(_), Ok(digits)) = (self, <[u8; 81]>::try_from(digits))
            && let Ok(board) = digits.try_into()
        {
            return Ok(Self::Classic(board));
        }
        Ok(self.to_variant().with_digits(digits)?.into())
    }

    /// The same board in the general form.
    pub fn to_variant(&self) -> variant::Board {
        match self {
            Self::Classic(board) => (*board).into(),
            Self::Variant(board) => board.clone(),
        }
    }

    /// The side of the grid.
    pub fn size(&self) -> usize {
        match self {
            Self::Classic(_) => 9,
            Self::Variant(board) => board.size(),
        }
    }

    /// The digits in reading order, with 0 for an empty cell.
    pub fn digits(&self) -> Vec<u8> {
        match self {
            Self::Classic(board) => <[u8; 81]>::from(*board).into(),
            Self::Variant(board) => board.digits().into(),
        }
    }

    /// Whether no rule is broken.
    pub fn is_valid(&self) -> bool {
        either!(self, board => board.is_valid())
    }

    /// Whether it is full and valid.
    pub fn is_solved(&self) -> bool {
        either!(self, board => board.is_solved())
    }

    /// The names of the cells that break a rule together, in reading order.
    pub fn conflicts(&self) -> Vec<String> {
        let conflicts = self.to_variant().conflicts();
        let mut cells: Vec<_> = conflicts.into_iter().flat_map(|conflict| conflict.cells).collect();
        cells.sort_unstable();
        cells.dedup();
        cells.iter().map(ToString::to_string).collect()
    }

    /// The only solution.
    pub fn solve(&self, stop: Stop) -> Result<Self> {
        Ok(match self {
            Self::Classic(board) => Self::Classic(board.solve()?),
            Self::Variant(board) => Self::Variant(Solver::new(board).stop_when(stop).solve()?),
        })
    }

    /// The number of solutions, up to `limit`.
    pub fn count_solutions(&self, limit: u64, stop: Stop) -> Result<u64> {
        if let Self::Classic(board) = self {
            let count = board.count_solutions(limit.min(QUICK_COUNT));
            if count < QUICK_COUNT || count == limit {
                return Ok(count);
            }
        }
        Ok(Solver::new(&self.to_variant()).stop_when(stop).count_solutions(limit)?)
    }

    /// The rules in a few sentences.
    pub fn rules_text(&self, language: &sudokit::Language) -> String {
        self.to_variant().rules_text(language)
    }

    /// The versioned record of its size, regions, rules and digits.
    pub fn to_json(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.to_variant())?)
    }

    /// A picture, with the digits of `entries` in the empty cells.
    pub fn svg(&self, entries: Option<&Self>, has_colour: bool) -> Result<String> {
        let givens = self.to_variant();
        let entries = givens.with_digits(&entries.unwrap_or(self).digits())?;
        let svg = variant::Svg::new(&givens).entries(&entries);
        Ok(if has_colour { svg } else { svg.black_and_white() }.to_string())
    }
}

impl From<sudokit::Board> for Board {
    fn from(board: sudokit::Board) -> Self {
        Self::Classic(board)
    }
}

impl From<variant::Board> for Board {
    fn from(board: variant::Board) -> Self {
        board.to_classic().map_or(Self::Variant(board), Self::Classic)
    }
}

/// One line that [`Board::read`] reads, or with `#` a grid.
impl Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        either!(self, board => board.fmt(f))
    }
}
