use core::fmt;

/// Something in a text that is nearly a board, with where it stands and what is wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {}, column {}: {kind}", place.line, place.column)]
pub struct ReadError {
    place: Place,
    kind: ReadErrorKind,
}

impl ReadError {
    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.place.line
    }

    /// The position in the line, in characters from 1.
    pub const fn column(&self) -> usize {
        self.place.column
    }

    /// The cause.
    pub const fn kind(&self) -> ReadErrorKind {
        self.kind
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// This character stands where a cell should.
    Character(char),
    /// A board written in one piece has this many cells.
    BoardLength(usize),
    /// A row of a grid has this many cells.
    RowLength(usize),
    /// A grid has this many rows.
    RowCount(usize),
    /// A cell holds several digits, as in a grid of pencil marks.
    SeveralDigits,
    /// A spreadsheet took a board for a number and rounded it, to `4.30021E+78` or to 15 digits
    /// and then zeros.
    ScientificNotation,
    /// The rows and columns here can be taken for a grid in more than one way.
    AmbiguousGrid,
    /// [`Board::read`](crate::Board::read) found nothing like a board.
    NoBoard,
    /// [`Board::read`](crate::Board::read) found a second board.
    SecondBoard,
    /// Regions or further rules stand beside the board, so it is not a classic sudoku.
    Variant,
}

impl fmt::Display for ReadErrorKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Character(stray) => write!(f, "{stray:?} is neither a digit nor a blank"),
            Self::BoardLength(cells) => write!(f, "found {cells} cells; a board has 81"),
            Self::RowLength(cells) => write!(f, "found {cells} cells; a row has 9"),
            Self::RowCount(1) => f.write_str("found 1 row; a grid has 9"),
            Self::RowCount(rows) => write!(f, "found {rows} rows; a grid has 9"),
            Self::SeveralDigits => f.write_str(
                "a cell holds several digits; pencil marks and numbers above 9 cannot be read",
            ),
            Self::ScientificNotation => f.write_str(
                "a spreadsheet rounded this board to a number in scientific notation, and its \
                 digits are lost; import the original file again with the column as text",
            ),
            Self::AmbiguousGrid => f.write_str(
                "cannot tell which rows and columns make up the grid; write it as nine lines of \
                 nine cells, with '.' for every blank and an empty line after it",
            ),
            Self::Variant => f.write_str("this puzzle has its own regions or rules"),
            Self::NoBoard => f.write_str("found no board"),
            Self::SecondBoard => f.write_str("found a second board where one was expected"),
        }
    }
}

/// A position in the text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1 };

    pub const fn error(self, kind: ReadErrorKind) -> ReadError {
        ReadError { place: self, kind }
    }
}
