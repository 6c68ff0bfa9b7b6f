//! Reading a text that is all in memory.

use alloc::vec::Vec;
use core::iter;
use core::str::FromStr;

use super::reader::Reader;
use crate::text::layout::plain_board;
use crate::variant::board::Board;
use crate::variant::format::{ReadError, ReadErrorKind};
use crate::variant::kind::Kind;

/// So many bytes are read at a time, which keeps the entries that wait for their turn few.
const PIECE: usize = 64 << 10;

/// A board that [`FoundBoard::read_all`] found, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundBoard {
    /// The board.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: usize,
}

impl Board {
    /// The one board in `text`: the call for what a user has pasted.
    ///
    /// It may be plain text of any size and in any common layout, a jigsaw's givens and regions, a
    /// record in JSON or CSV, a link or the JSON of f-puzzles or SudokuMaker, a Solo ID, or a
    /// killer or SudokuWiki string. What is published with it is [kept](Self::about).
    ///
    /// # Errors
    ///
    /// If the text holds no board, more than one, or anything that [`read_all`](Self::read_all)
    /// refuses.
    ///
    /// ```
    /// use sudokit::variant::Board;
    ///
    /// let board = Board::read(r#"{"size": 4, "givens": [1,0,0,0, 0,0,2,0, 0,0,0,0, 0,3,0,4]}"#)?;
    /// assert_eq!(board, Board::read("2x2:1e2f3a4")?);
    /// assert_eq!(board.to_string(), "1.....2......3.4");
    /// # Ok::<(), sudokit::variant::ReadError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, ReadError> {
        match plain_board(text.trim_ascii().as_bytes()) {
            Some(board) => Ok(board.into()),
            None => only(findings(text, None)),
        }
    }

    /// Every board in `text`, and an error for each that is damaged or has a rule that would be
    /// lost. For a text that arrives in pieces, there is [`Reader`].
    pub fn read_all(text: &str) -> impl Iterator<Item = Result<Self, ReadError>> {
        findings(text, None).map(|found| Ok(found?.board))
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
    pub fn read_all_as(text: &str, kind: Kind) -> impl Iterator<Item = Result<Self, ReadError>> {
        findings(text, Some(kind)).map(|found| Ok(found?.board))
    }
}

impl FoundBoard {
    /// As [`Board::read_all`], or [`Board::read_all_as`] if there is a `kind`, with each board's line.
    pub fn read_all(
        text: &str,
        kind: Option<Kind>,
    ) -> impl Iterator<Item = Result<Self, ReadError>> {
        findings(text, kind)
    }
}

/// The same as [`Board::read`].
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Self::read(text)
    }
}

fn findings(
    mut text: &str,
    kind: Option<Kind>,
) -> impl Iterator<Item = Result<FoundBoard, ReadError>> {
    let mut reader = Some(kind.into_iter().fold(Reader::new(), Reader::kind));
    let pieces = iter::from_fn(move || {
        if text.is_empty() {
            return Some(Vec::from_iter(reader.take()?.finish()));
        }
        let len = (PIECE..text.len()).find(|&len| text.is_char_boundary(len));
        let (piece, rest) = text.split_at(len.unwrap_or(text.len()));
        text = rest;
        Some(reader.as_mut()?.feed(piece).collect())
    });
    pieces.flatten().map(|entry| Ok(FoundBoard { board: entry.board?, line: entry.line }))
}

fn only(
    mut findings: impl Iterator<Item = Result<FoundBoard, ReadError>>,
) -> Result<Board, ReadError> {
    let first = findings.next().ok_or(ReadErrorKind::NoBoard.at(1))??;
    match findings.next().transpose()? {
        None => Ok(first.board),
        Some(second) => Err(ReadErrorKind::SecondBoard.at(second.line)),
    }
}
