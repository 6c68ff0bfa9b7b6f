//! Finds the boards in a text, whatever their formats.

use alloc::vec::Vec;
use core::str::FromStr;

use super::error::{ReadError, ReadErrorKind};
use super::found::{Finding, FoundBoard, finding, line_of};
use super::plain;
use super::split::{self, Piece};
use crate::variant::board::Board;
use crate::variant::kind::Kind;

/// The most bytes in one record, link or string. The largest board is written in about half.
const LONGEST: usize = 8 << 20;

impl Board {
    /// The one board in `text`: the call for what a user has pasted.
    ///
    /// It may be a JSON record, an f-puzzles link or its JSON, a Solo ID, a killer or SudokuWiki
    /// string, a jigsaw's givens and regions, or plain text of any size.
    ///
    /// # Errors
    ///
    /// If the text holds no board, more than one, or anything that [`read_all`](Self::read_all)
    /// refuses.
    ///
    /// ```
    /// use sudokit::variant::Board;
    ///
    /// let board = Board::read(r#"{"size": 4, "givens": [0,1,0,0, 0,0,2,0, 0,3,0,0, 0,0,3,0]}"#)?;
    /// assert_eq!(board.clue_count(), 4);
    /// # Ok::<(), sudokit::variant::ReadError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, ReadError> {
        only(findings(text, None))
    }

    /// Every board in `text`, and an error for each that is damaged or has a rule that would be
    /// lost. Plain text is of another size only if it holds no 9x9 board.
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<FoundBoard, ReadError>> {
        findings(text, None)
    }

    /// As [`read`](Self::read), where `kind` gives the size, boxes and rules of plain text.
    /// A format that has rules of its own is read as it is.
    ///
    /// # Errors
    ///
    /// Also if plain text has another size, or lacks clues of the kind, such as a killer's cages.
    pub fn read_as(text: &str, kind: Kind) -> Result<Self, ReadError> {
        only(findings(text, Some(kind)))
    }

    /// As [`read_all`](Self::read_all), with a `kind` as for [`read_as`](Self::read_as).
    pub fn read_all_as(
        text: &str,
        kind: Kind,
    ) -> impl Iterator<Item = Result<FoundBoard, ReadError>> {
        findings(text, Some(kind))
    }
}

/// The same as [`Board::read`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text)
    }
}

/// Whether a line or a longer text holds something that [`Board::read_all`] reads or refuses and
/// the classic [`Reader`](crate::Reader) would misread: a record, a link, a string that names its
/// format, or a line of a jigsaw's regions.
///
/// It builds no board and allocates nothing. JSON over several lines must be passed whole.
pub fn describes_itself(text: &str) -> bool {
    split::pieces(text).any(|piece| piece.format.is_some())
}

fn findings(text: &str, kind: Option<Kind>) -> impl Iterator<Item = Finding> {
    let (described, plain): (Vec<_>, Vec<_>) =
        split::pieces(text).partition(|it| it.format.is_some());
    let mut plain = plain::read(&plain, kind).into_iter().peekable();
    let mut described = described.into_iter().peekable();
    core::iter::from_fn(move || {
        let next_line = described.peek().map_or(usize::MAX, |piece| piece.line);
        plain.next_if(|it| line_of(it) < next_line).or_else(|| read_piece(described.next()?))
    })
}

fn read_piece(Piece { line, text, format }: Piece<'_>) -> Option<Finding> {
    let too_long = ReadErrorKind::TooLarge { what: "the puzzle's length in bytes", limit: LONGEST };
    Some(finding(line, if text.len() > LONGEST { Err(too_long) } else { format?(text) }))
}

fn only(mut findings: impl Iterator<Item = Finding>) -> Result<Board, ReadError> {
    let first = findings.next().ok_or(ReadErrorKind::NoBoard.at(1))??;
    match findings.next().transpose()? {
        None => Ok(first.board),
        Some(second) => Err(ReadErrorKind::SecondBoard.at(second.line)),
    }
}
