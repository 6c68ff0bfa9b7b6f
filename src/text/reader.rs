//! The classic reader: every [layout](super::layout) with a side of nine, and no heap.

use core::{fmt, mem};

use super::layout::{Lexer, Nine, Place, ReadError, ReadErrorKind, is_plain_board, plain_board};
use super::records::Records;
use super::strict::from_plain;
use crate::board::Board;

/// Finds the boards in a text that arrives in pieces, in a few kilobytes of state.
///
/// It reads lists, grids, spreadsheets and arrays by these rules. A solution beside its puzzle is
/// skipped. Anything that is nearly a board, or could be more than one, is an error, and reading
/// goes on after it. So is a puzzle with regions or rules beside it.
///
/// 1. **A cell** is a digit from 1 to 9, also as `5.0`, or a blank. A blank is one of `. 0 _ - * +
///    x X ? ·`, one of the words `null`, `None`, `nil`, `NaN`, `NA`, `undefined` and `-1`, an empty
///    string, nothing between two separators (`,` `;` `&` or a tab), or a space whose place the
///    bars of a frame fix.
/// 2. **81 cells are a board** if they make one word, one string, one line or the inside of one
///    pair of brackets. A word may have anything beside it, such as an id, a rating, markup, a `#`
///    or more boards. Below a header of 81 numbered columns and one more, that one is an index or a
///    grade.
/// 3. **Nine cells are a row** if they make one line, also within a string, or the inside of one
///    pair of brackets. Quotes, bars, a label, a note, and a comment after `#`, `//` or `%` do not
///    count.
/// 4. **Nine rows are a board.** Drawn lines and empty lines may stand between them, and a heading
///    of column numbers above. Any other text ends a grid, so titles and notes do no harm.
///
/// Boards keep their conflicts. For a text that is all in memory, see [`Board::read_all`] and
/// [`Board::read`].
///
/// ```
/// use sudokit::Reader;
///
/// let pieces = [
///     "id,puzzle\n1,53..7....6..195....98....6.8...6...3",
///     "4..8.3..17...2...6.6....28....419..5....8..79\n",
/// ];
/// let mut reader = Reader::new();
/// let mut found = Vec::new();
/// for piece in pieces {
///     found.extend(reader.feed(piece));
/// }
/// found.extend(reader.finish());
///
/// let first = found[0]?;
/// assert_eq!((found.len(), first.line, first.board.clue_count()), (1, 2, 30));
/// # Ok::<(), sudokit::ReadError>(())
/// ```
///
/// # Where the layout leaves doubt
///
/// Gaps decide which nine rows belong together: those inside a grid are regular, and the one after
/// it is wider. Whatever the following leaves open is `AmbiguousGrid`.
///
/// - Empty rows and columns at the edge of a sheet are a margin if only one reading remains. So is
///   a lone digit above or left of it, which numbers the puzzle.
/// - A number of 7, 8, 10 or 11 digits right above or below a grid of digits is a date or an id if
///   the grid clearly ends without it, or the next grid has one too. Otherwise it is a damaged row.
/// - The first of nine rows, if it counts up, is cells in a solved grid, a compact one, an array,
///   or a grid whose lines band the rows. Otherwise it may be a heading above eight rows. The same
///   goes for the first column, where bars around the boxes settle it.
/// - A board must break no rule if its gaps are irregular, a number stands beside it, or more than
///   two grids follow each other with no wider gap.
///
/// Two kinds of damage cannot be seen from the text:
///
/// - Damage that yields an intact text of another layout. A sheet of eight rows next to a row of
///   bare separators is a grid with an empty row, and the number of a puzzle above eight rows is a
///   row with one clue.
/// - In a long stack of grids with nothing between them, a lost row shows only when a grid breaks a
///   rule, so a shifted board may come out before the error. After it, the rest of the stack is
///   refused.
///
/// # Limits
///
/// | Text | Result |
/// |---|---|
/// | an unknown blank such as `o`, spaces as blanks without a frame, brackets around each cell or each three | an error if it shows 17 clues or more, and has no other words on its lines; otherwise perhaps nothing |
/// | 82 fields with no header, of which the first and the last are both cells or empty | `BoardLength`, as a stray separator would look the same |
/// | grids side by side | an error, except that each line of nine grids is read as one board |
/// | a line cut off before its 15th cell, or before its 21st if `0` is the blank | no board, as it may be a number; below another line of cells, `variant::Reader` takes one with `..` for an error |
/// | a rounded number with fewer than three clues, or all of them within nine cells | a board, as it may be meant |
/// | a jigsaw's regions on a line of their own | to the classic reader, the line of its givens is a board, and so are regions written as digits |
/// | a title with an unclosed `{` above lines with quotes or brackets | one record, so a solution that follows its puzzle is skipped |
/// | a `+` among other blanks, with which HoDoKu marks a placed digit | an error |
/// | OpenSudoku's played games, whose data starts with `version:` | an error |
/// | a title with an unclosed `(` or `[` right above a sheet | the sheet is taken for one array: an error, unless that has exactly 81 fields |
/// | sizes other than 9x9 | to the classic reader, never a board; an error if written as a grid |
/// | one cell on each line without brackets, HTML tables | not read |
///
/// Of an .sdk file, these later sections are skipped: nine rows below `[State]`, `[PencilMarks]` or
/// `[Colours]`, and below any other heading a board that holds all the clues of `[Puzzle]`.
#[derive(Clone)]
pub struct Reader {
    lexer: Lexer<Nine, Records>,
    /// Whether a line begins here that nothing before it bears on, as of the last look for a finding.
    is_idle: bool,
}

/// A board that a [`Reader`] found, and where.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundBoard {
    /// The board.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// Where it starts in that line, in characters from 1.
    pub column: usize,
}

impl Reader {
    /// A reader at the start of a text.
    // Inlined, its copies of the state would stay on a small stack for as long as the caller runs.
    #[inline(never)]
    pub fn new() -> Self {
        Self { lexer: Lexer::new(Nine, Records::default()), is_idle: false }
    }

    /// Reads the next piece of the text, which may be cut anywhere.
    ///
    /// The piece is read as the iterator advances, so run it to its end. A grid may come out
    /// only with a later piece or with [`finish`](Self::finish), once it is clear where it ends.
    #[must_use = "nothing is read until the iterator runs"]
    #[inline]
    pub fn feed(&mut self, piece: &str) -> impl Iterator<Item = Result<FoundBoard, ReadError>> {
        Feed { reader: self, piece }
    }

    /// The line that reading has reached, from 1.
    pub const fn line(&self) -> usize {
        self.lexer.place.line
    }

    /// Ends the text, and yields what was still undecided.
    #[must_use = "the last board may only come out here"]
    pub fn finish(mut self) -> impl Iterator<Item = Result<FoundBoard, ReadError>> {
        core::iter::from_fn(move || self.next_outlined(&mut ""))
    }

    /// The next result from `text`, and with `is_last` also from what its end decides.
    #[inline(always)]
    fn next(&mut self, text: &mut &str, is_last: bool) -> Option<Result<FoundBoard, ReadError>> {
        // Both paths end in the same conversion, which keeps the fast one in registers.
        let mut start = self.lexer.place;
        let scanned;
        let symbols = if let Some(symbols) = self.plain_line(text) {
            symbols
        } else {
            (scanned, start) = match self.scan(text, is_last)? {
                Ok((board, place)) => (board.symbols(), place),
                Err(error) => return Some(Err(error)),
            };
            &scanned
        };
        Some(Ok(FoundBoard { board: from_plain(symbols), line: start.line, column: start.column }))
    }

    #[inline(never)]
    fn next_outlined(&mut self, text: &mut &str) -> Option<Result<FoundBoard, ReadError>> {
        self.next(text, true)
    }

    /// The fast path: a line that is only 81 digits and dots.
    #[inline(always)]
    fn plain_line<'a>(&mut self, text: &mut &'a str) -> Option<&'a [u8; 81]> {
        let len = match text.as_bytes().get(81..)? {
            [b'\n', ..] => 82,
            [b'\r', b'\n', ..] => 83,
            _ => return None,
        };
        let (symbols, rest) = (text.as_bytes().first_chunk()?, text.get(len..)?);
        if !self.is_idle || !is_plain_board(symbols) {
            return None;
        }
        self.lexer.next_line();
        *text = rest;
        Some(symbols)
    }

    #[inline(never)]
    fn scan(
        &mut self,
        text: &mut &str,
        mut is_last: bool,
    ) -> Option<Result<(Board, Place), ReadError>> {
        loop {
            let finding = self.lexer.is_due().then(|| self.lexer.sink().pop());
            self.is_idle = self.lexer.is_idle() && self.lexer.sink().is_empty();
            if let Some(finding) = finding {
                return Some(finding.result.map(|board| (board, finding.start)));
            }
            let start = self.lexer.place;
            if let Some(symbols) = self.plain_line(text) {
                return Some(Ok((from_plain(symbols), start)));
            }
            if !text.is_empty() {
                *text = self.lexer.read(text);
            } else if mem::take(&mut is_last) {
                self.lexer.finish();
            } else {
                return None;
            }
        }
    }
}

// A closure or an inlined function is compiled with its caller, whose debug build is not optimised
// even if this package is. So these two iterators have names, and are inlined only in a release.
struct Feed<'a, 'b> {
    reader: &'a mut Reader,
    piece: &'b str,
}

impl Iterator for Feed<'_, '_> {
    type Item = Result<FoundBoard, ReadError>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        self.reader.next(&mut self.piece, false)
    }
}

struct ReadAll<'a> {
    reader: Reader,
    text: &'a str,
}

impl Iterator for ReadAll<'_> {
    type Item = Result<Board, ReadError>;

    #[cfg_attr(not(debug_assertions), inline(always))]
    fn next(&mut self) -> Option<Self::Item> {
        Some(self.reader.next(&mut self.text, true)?.map(|found| found.board))
    }
}

impl Default for Reader {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Place { line, column } = self.lexer.place;
        f.debug_struct("Reader")
            .field("line", &line)
            .field("column", &column)
            .finish_non_exhaustive()
    }
}

impl Board {
    /// Every board in `text` by the rules of [`Reader`], and an error for each near miss.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let text = format!("My puzzles\n{}\n{line} # easy\n", &line[1..]);
    /// let mut boards = Board::read_all(&text);
    /// let error = boards.next().unwrap().unwrap_err();
    /// assert_eq!(error.to_string(), "line 2, column 1: found 80 cells; a board has 81");
    /// assert_eq!(boards.next().unwrap()?.to_string(), line);
    /// # Ok::<(), sudokit::ReadError>(())
    /// ```
    #[inline]
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Self, ReadError>> {
        ReadAll { reader: Reader::new(), text }
    }

    /// The one board in `text`, by the rules of [`Reader`]: the call for what a user has pasted.
    ///
    /// # Errors
    ///
    /// If the text holds no board, more than one, or a near miss.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let board = Board::read(
    ///     "Monday's puzzle
    ///      53_ _7_ ___
    ///      6__ 195 ___
    ///      _98 ___ _6_
    ///
    ///      8__ _6_ __3
    ///      4__ 8_3 __1
    ///      7__ _2_ __6
    ///
    ///      _6_ ___ 28_
    ///      ___ 419 __5
    ///      ___ _8_ _79",
    /// )?;
    /// assert_eq!(board.clue_count(), 30);
    /// # Ok::<(), sudokit::ReadError>(())
    /// ```
    pub fn read(mut text: &str) -> Result<Self, ReadError> {
        if let Some(board) = plain_board(text.trim_ascii().as_bytes()) {
            return Ok(board);
        }
        let mut reader = Reader::new();
        let mut next = || reader.next_outlined(&mut text).transpose();
        match (next()?, next()?) {
            (None, _) => Err(Place::default().error(ReadErrorKind::NoBoard)),
            (Some(only), None) => Ok(only.board),
            (_, Some(FoundBoard { line, column, .. })) => {
                Err(Place { line, column }.error(ReadErrorKind::SecondBoard))
            }
        }
    }
}
