//! Why a board cannot be built.

use super::cell::Cell;

/// What is wrong with a size, regions, digits or a rule.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size is not from 4 to 25.
    #[error("the size is {0}, but must be from 4 to 25")]
    Size(usize),
    /// The size is a prime, so it has no usual boxes.
    #[error("a {0}x{0} grid has no boxes: give its regions, or say that it has none")]
    NoBoxes(usize),
    /// Boxes of this shape do not tile the grid with one cell for each digit.
    #[error("boxes of {rows} by {columns} cells do not fit a {size}x{size} grid")]
    BoxShape {
        /// The side of the grid.
        size: usize,
        /// The height of a box.
        rows: usize,
        /// The width of a box.
        columns: usize,
    },
    /// A list of digits or regions has not one entry for each cell.
    #[error("{found} cells are listed, but the grid has {expected}")]
    CellCount {
        /// The number of cells in the grid.
        expected: usize,
        /// The length of the list.
        found: usize,
    },
    /// A region has not one cell for each digit.
    #[error("region {region}, counted from 0, has {cells} cells instead of {size}")]
    RegionSize {
        /// The side of the grid.
        size: usize,
        /// The region, counted from 0.
        region: usize,
        /// The number of its cells.
        cells: usize,
    },
    /// The list of overlapping grids is empty.
    #[error("there must be at least one grid")]
    NoGrids,
    /// The grid that starts at this cell would cut through the boxes of others.
    #[error(
        "the grid at {0} does not start at the corner of a box; grids must overlap in whole boxes"
    )]
    Misaligned(Cell),
    /// No grid lies in the first row, or none in the first column.
    #[error("some grid must start in row 1, and some grid in column 1")]
    Margin,
    /// Overlapping grids have this many cells, which is over 625.
    #[error("the grids have {0} cells, but a board has at most 625")]
    TooManyCells(usize),
    /// Overlapping grids span over 64 rows or columns.
    #[error("the grids span {rows} rows and {columns} columns, but a board has at most 64 of each")]
    Extent {
        /// The height of the board.
        rows: usize,
        /// Its width.
        columns: usize,
    },
    /// The cell is outside the grid.
    #[error("{0} is outside the grid")]
    Outside(Cell),
    /// The number for this cell exceeds the size.
    #[error("{0} holds {1}, which is too large for the grid")]
    Digit(Cell, u8),
    /// A rule makes no sense on this board.
    #[error("rule {} ({name}): {cause}", index + 1)]
    Rule {
        /// Its place among the board's rules, counted from 0.
        index: usize,
        /// Its [name](super::Rule::name).
        name: &'static str,
        /// What is wrong with it.
        cause: RuleError,
    },
}

/// Why a [`Rule`](super::Rule) makes no sense on a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RuleError {
    /// The cell is outside the grid.
    #[error("{0} is outside the grid")]
    Outside(Cell),
    /// The cell is listed twice, which this rule does not allow.
    #[error("{0} is listed twice")]
    Repeated(Cell),
    /// A number, or the length of a list, is one that the rule cannot have here.
    #[error("{what} is {found}, but must be {}", Span(*least, *most))]
    OutOfRange {
        /// Which number, in words.
        what: &'static str,
        /// Its value.
        found: u64,
        /// The least that it may be.
        least: u64,
        /// The most that it may be.
        most: u64,
    },
    /// The cells are not a whole row or column, from one end to the other.
    #[error("the cells must be a whole row or column, in order")]
    NotALine,
    /// The clue stands outside a grid, and so would stand in another.
    #[error("overlapping grids take no sandwich or X-sum")]
    Overlapping,
    /// The rule needs regions, and the board has none.
    #[error("the board has no regions")]
    NoRegions,
    /// The board would have over 10,000 rules, or over 200,000 cells and pairs of cells in them.
    #[error("a board takes at most 10,000 rules, on 200,000 cells and pairs in all")]
    TooMany,
}

struct Span(u64, u64);

impl core::fmt::Display for Span {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        match *self {
            Self(least, most) if least == most => write!(f, "{least}"),
            Self(least, most) => write!(f, "from {least} to {most}"),
        }
    }
}
