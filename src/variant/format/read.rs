//! Finds the boards in a text, whatever their formats.

use alloc::vec::Vec;
use core::str::FromStr;

use super::error::{ReadError, ReadErrorKind};
use super::found::{Finding, FoundBoard, finding, line_of};
use super::scan::{is_space, lines};
use super::split::{self, Piece};
use super::{json, plain};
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
    /// let board = Board::read(r#"{"size": 4, "givens": [1,0,0,0, 0,0,2,0, 0,0,0,0, 0,3,0,4]}"#)?;
    /// assert_eq!(board, Board::read("2x2:1e2f3a4")?);
    /// assert_eq!(board.to_string(), "1.....2......3.4");
    /// # Ok::<(), sudokit::variant::ReadError>(())
    /// ```
    pub fn read(text: &str) -> Result<Self, ReadError> {
        only(findings(text, None))
    }

    /// Every board in `text`, and an error for each that is damaged or has a rule that would be
    /// lost. Plain text is of another size only if it holds no 9x9 board.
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

/// Whether a line or a longer text holds something that [`Board::read_all`] reads or refuses and
/// the classic [`Reader`](crate::Reader) would misread: a record, a link, a string that names its
/// format, or a line of a jigsaw's regions.
///
/// It builds no board. JSON over several lines must be passed whole.
pub fn describes_itself(text: &str) -> bool {
    (split::may_have_format(text) && split::pieces(text).any(|piece| piece.format.is_some()))
        || lines(text).any(plain::has_regions)
}

fn findings(text: &str, kind: Option<Kind>) -> impl Iterator<Item = Finding> {
    let (described, plain): (Vec<_>, Vec<_>) =
        split::pieces(text).partition(|it| it.format.is_some());
    let mut found = plain::read(&plain, kind);
    if !described.is_empty() {
        let records = described.iter().filter(|piece| piece.text.starts_with('{')).count();
        let strays: Vec<_> =
            plain.iter().flat_map(|&piece| strays(piece, &found, records > 1)).collect();
        found.extend(strays);
        found.sort_by_key(line_of);
    } else if found.is_empty() && text.contains("\"size\":") {
        // A record may be too damaged to be recognised, but its parser still tells why.
        found.extend(json::read(text.trim_matches(is_space)).err().map(|kind| Err(kind.at(1))));
    }
    let mut plain = found.into_iter().peekable();
    let mut described = described.into_iter().peekable();
    core::iter::from_fn(move || {
        let next_line = described.peek().map_or(usize::MAX, |piece| piece.line);
        plain.next_if(|it| line_of(it) < next_line).or_else(|| read_piece(described.next()?))
    })
}

/// Errors for what may be puzzles that lost the mark of their format, in a piece where nothing was
/// `found`. Titles may stand between other puzzles, but not in a list of records.
fn strays(piece: Piece<'_>, found: &[Finding], is_records: bool) -> impl Iterator<Item = Finding> {
    let next = found.get(found.partition_point(|it| line_of(it) < piece.line));
    let is_unread = next.is_none_or(|it| line_of(it) >= piece.line + lines(piece.text).count());
    let is_stray = move |text: &str| {
        let text = text.trim_matches(|it| is_space(it) || matches!(it, '[' | ']' | ',' | '`'));
        let is_code =
            text.len() > 24 && !text.contains([' ', '/']) && text.contains(char::is_alphanumeric);
        let is_header = text.contains(',')
            && text.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'_' | b','));
        let is_note =
            text.is_empty() || is_header || text.starts_with('#') || text.starts_with("//");
        is_unread && !is_note && (is_records || is_code || text.starts_with('{'))
    };
    let error = ReadErrorKind::malformed("line", "it is cut short, or in no known format");
    let strays = lines(piece.text).zip(piece.line..).filter(move |(text, _)| is_stray(text));
    strays.map(move |(_, line)| Err(error.clone().at(line)))
}

fn read_piece(Piece { line, text, format, .. }: Piece<'_>) -> Option<Finding> {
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
