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
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// This character stands where a cell should.
    #[error("{0:?} is neither a digit nor a blank")]
    Character(char),
    /// A board written in one piece has this many cells.
    #[error("found {0} cells; a board has 81")]
    BoardLength(usize),
    /// A row of a grid has this many cells.
    #[error("found {0} cells; a row has 9")]
    RowLength(usize),
    /// A grid has this many rows.
    #[error("found {0} {rows}; a grid has 9", rows = if *.0 == 1 { "row" } else { "rows" })]
    RowCount(usize),
    /// A cell holds several digits, as in a grid of pencil marks.
    #[error("a cell holds several digits; pencil marks and numbers above 9 cannot be read")]
    SeveralDigits,
    /// A spreadsheet took a board for a number and rounded it, to `4.30021E+78` or to 15 digits
    /// and then zeros.
    #[error(
        "a spreadsheet rounded this board to a number in scientific notation, and its digits are \
         lost; import the original file again with the column as text"
    )]
    ScientificNotation,
    /// The rows and columns here can be taken for a grid in more than one way.
    #[error(
        "cannot tell which rows and columns make up the grid; write it as nine lines of nine \
         cells, with '.' for every blank and an empty line after it"
    )]
    AmbiguousGrid,
    /// [`Board::read`](crate::Board::read) found nothing like a board.
    #[error("found no board")]
    NoBoard,
    /// [`Board::read`](crate::Board::read) found a second board.
    #[error("found a second board where one was expected")]
    SecondBoard,
    /// Regions or further rules stand beside the board, so it is not a classic sudoku.
    #[error("this puzzle has its own regions or rules")]
    Variant,
}

/// A position in the text, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub line: usize,
    pub column: usize,
}

impl Default for Place {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

impl Place {
    pub const fn advance(&mut self, columns: usize) {
        self.column = self.column.saturating_add(columns);
    }

    pub const fn error(self, kind: ReadErrorKind) -> ReadError {
        ReadError { place: self, kind }
    }
}
