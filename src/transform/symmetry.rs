use core::fmt;
use core::str::FromStr;

use crate::vocabulary::{Cell, CellSet, spells};

/// A pattern that the positions of the givens follow: one of the ten symmetry groups of a square.
///
/// A puzzle may have more symmetry than was asked for. `Display` and `FromStr` use the names in
/// kebab case, such as `half-turn`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Symmetry {
    /// Any pattern.
    #[default]
    None,
    /// The same when turned by 180 degrees, as in most newspapers.
    HalfTurn,
    /// The same when turned by 90 degrees.
    QuarterTurn,
    /// The left half mirrors the right.
    LeftRight,
    /// The top half mirrors the bottom.
    TopBottom,
    /// Mirrored in the diagonal from r1c1 to r9c9.
    Diagonal,
    /// Mirrored in the diagonal from r1c9 to r9c1.
    AntiDiagonal,
    /// Both [`LeftRight`](Self::LeftRight) and [`TopBottom`](Self::TopBottom).
    BothAxes,
    /// Both [`Diagonal`](Self::Diagonal) and [`AntiDiagonal`](Self::AntiDiagonal).
    BothDiagonals,
    /// The same under every turn and mirror.
    Eightfold,
}

/// A text is not the name of a [`Symmetry`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "unknown symmetry; expected none, half-turn, quarter-turn, left-right, top-bottom, diagonal, \
     anti-diagonal, both-axes, both-diagonals or eightfold"
)]
#[non_exhaustive]
pub struct ParseSymmetryError;

// A motion of the square is any sum of these.
const FLIP_COLUMNS: u8 = 1;
const FLIP_ROWS: u8 = 2;
const TRANSPOSE: u8 = 4;
const HALF_TURN: u8 = FLIP_COLUMNS + FLIP_ROWS;

impl Symmetry {
    /// All ten symmetries.
    pub const ALL: [Self; 10] = [
        Self::None,
        Self::HalfTurn,
        Self::QuarterTurn,
        Self::LeftRight,
        Self::TopBottom,
        Self::Diagonal,
        Self::AntiDiagonal,
        Self::BothAxes,
        Self::BothDiagonals,
        Self::Eightfold,
    ];

    /// `cell` and its images: the cells that are given or empty together.
    ///
    /// ```
    /// use sudokit::{Cell, Symmetry};
    ///
    /// assert_eq!(Symmetry::HalfTurn.orbit(Cell::ALL[1]).to_string(), "r1c2, r9c8");
    /// ```
    #[inline]
    pub fn orbit(self, cell: Cell) -> CellSet {
        self.motions().iter().map(|&motion| moved(cell, motion)).chain([cell]).collect()
    }

    /// The cell with this index in a grid of any size, and then its image under each motion.
    #[cfg(feature = "variant")]
    pub(crate) fn images(self, index: usize, size: usize) -> impl Iterator<Item = usize> + Clone {
        let (row, column) = (index / size, index % size);
        [0].iter().chain(self.motions()).map(move |&motion| moved_in(size, row, column, motion))
    }

    /// The first cell of each orbit, in reading order.
    pub(crate) fn leaders(self) -> impl Iterator<Item = Cell> {
        let is_leader =
            move |&cell: &Cell| self.motions().iter().all(|&motion| cell <= moved(cell, motion));
        Cell::ALL.into_iter().filter(is_leader)
    }

    /// The members of the group, but for the identity.
    const fn motions(self) -> &'static [u8] {
        match self {
            Self::None => &[],
            Self::HalfTurn => &[HALF_TURN],
            Self::QuarterTurn => &[HALF_TURN, TRANSPOSE + FLIP_COLUMNS, TRANSPOSE + FLIP_ROWS],
            Self::LeftRight => &[FLIP_COLUMNS],
            Self::TopBottom => &[FLIP_ROWS],
            Self::Diagonal => &[TRANSPOSE],
            Self::AntiDiagonal => &[TRANSPOSE + HALF_TURN],
            Self::BothAxes => &[HALF_TURN, FLIP_COLUMNS, FLIP_ROWS],
            Self::BothDiagonals => &[HALF_TURN, TRANSPOSE, TRANSPOSE + HALF_TURN],
            Self::Eightfold => &[1, 2, 3, 4, 5, 6, 7],
        }
    }

    const fn name(self) -> &'static str {
        match self {
            Self::None => "none",
            Self::HalfTurn => "half-turn",
            Self::QuarterTurn => "quarter-turn",
            Self::LeftRight => "left-right",
            Self::TopBottom => "top-bottom",
            Self::Diagonal => "diagonal",
            Self::AntiDiagonal => "anti-diagonal",
            Self::BothAxes => "both-axes",
            Self::BothDiagonals => "both-diagonals",
            Self::Eightfold => "eightfold",
        }
    }
}

#[inline]
fn moved(cell: Cell, motion: u8) -> Cell {
    Cell::from_index(moved_in(9, cell.row(), cell.column(), motion))
}

/// Where a motion takes a cell in a grid of this size, as an index.
#[inline]
fn moved_in(size: usize, row: usize, column: usize, motion: u8) -> usize {
    let row = if motion & FLIP_ROWS == 0 { row } else { size - 1 - row };
    let column = if motion & FLIP_COLUMNS == 0 { column } else { size - 1 - column };
    if motion & TRANSPOSE == 0 { size * row + column } else { size * column + row }
}

impl fmt::Display for Symmetry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a name, ignoring case, spaces, hyphens and underscores.
impl FromStr for Symmetry {
    type Err = ParseSymmetryError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |symmetry: &Self| spells(text, symmetry.name());
        Self::ALL.into_iter().find(is_named).ok_or(ParseSymmetryError)
    }
}
