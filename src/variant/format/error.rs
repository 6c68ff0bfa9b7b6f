//! Why a text is not a board.

use alloc::string::{String, ToString};
use core::fmt;

use crate::variant::error::BoardError;
use crate::variant::rule::Variant;

/// A puzzle that cannot be read, with where it stands and what is wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}{}: {kind}", column.map(|column| alloc::format!(", column {column}")).unwrap_or_default())]
pub struct ReadError {
    pub(in crate::variant) line: usize,
    pub(in crate::variant) column: Option<usize>,
    pub(in crate::variant) kind: ReadErrorKind,
}

impl ReadError {
    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The column in characters, from 1. Only errors in plain text have one.
    pub const fn column(&self) -> Option<usize> {
        self.column
    }

    /// The cause.
    pub const fn kind(&self) -> &ReadErrorKind {
        &self.kind
    }
}

/// The cause of a [`ReadError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadErrorKind {
    /// The puzzle has a rule of this name, which no [`Rule`](crate::variant::Rule) expresses.
    #[error("the rule {0:?} is not supported")]
    UnsupportedRule(String),
    /// A record states a rule under this key, in a form that is not read.
    #[error(
        "{0:?} states a rule that cannot be read; give the puzzle as a record with \"rules\", or as an f-puzzles link"
    )]
    UnreadRule(String),
    /// The text is a game under way, whose givens cannot be told from the player's digits.
    #[error("this is a played game, with a player's digits; export the puzzle as it began")]
    PlayedGame,
    /// The text has U+FFFD, which stands for bytes that could not be decoded.
    #[error("some bytes here are not UTF-8; save the file as that")]
    NotText,
    /// The [columns](crate::variant::Reader::columns) that were asked for cannot be had, for this
    /// reason. It is the last entry of its text.
    #[error("{0}")]
    Columns(String),
    /// The text is in this format, which is known but not read.
    #[error("{0} cannot be read; use the puzzle's long f-puzzles link")]
    UnsupportedFormat(&'static str),
    /// This part of the puzzle is a picture, whose meaning is not stored.
    #[error("{0} is only a drawing, so the rules that it stands for are unknown")]
    OnlyDrawn(String),
    /// The solution that comes with the puzzle does not fit its rules, in this way.
    #[error(
        "the published solution contradicts the rules as read ({0}); the rules text may hold more"
    )]
    WrongSolution(String),
    /// The text only refers to a puzzle. This says how, and what to use instead.
    #[error("there is no puzzle inside: {0}")]
    NoPuzzle(&'static str),
    /// The text breaks the rules of its format.
    #[error("bad {format}: {problem}")]
    Malformed {
        /// The name of the format.
        format: &'static str,
        /// What is wrong, and where.
        problem: String,
    },
    /// A row of a table has more fields than its header.
    #[error("the row has {row} fields, but the header {header}")]
    RowWidth {
        /// The fields of the row.
        row: usize,
        /// The fields of the header.
        header: usize,
    },
    /// A line, a row or an object is too long to be held. This error is the text's last entry.
    #[error("longer than the limit of 64 MiB; the rest is not read")]
    EntryTooLong,
    /// The text is past a limit.
    #[error("{what} is over the limit of {limit}")]
    TooLarge {
        /// What was counted.
        what: &'static str,
        /// The most that is read.
        limit: usize,
    },
    /// The text can be read in several ways, for this reason.
    #[error("{0}")]
    Ambiguous(&'static str),
    /// The [`Kind`](crate::variant::Kind) has this variant, but the text has only digits.
    #[error("the kind is {0}, but plain digits lack its {lacking}", lacking = if .0.has_clues() { "clues" } else { "regions" })]
    MissingClues(Variant),
    /// The size, regions, digits or rules make no board.
    #[error(transparent)]
    Board(#[from] BoardError),
    /// The [reader of plain 9x9 text](crate::Reader) found a near miss.
    #[error("{0}")]
    Classic(crate::ReadErrorKind),
    /// [`Board::read`](crate::variant::Board::read) found nothing like a board.
    #[error("found no board")]
    NoBoard,
    /// [`Board::read`](crate::variant::Board::read) found a second board.
    #[error("found a second board where one was expected")]
    SecondBoard,
}

impl ReadErrorKind {
    pub(in crate::variant) fn malformed(format: &'static str, problem: impl fmt::Display) -> Self {
        Self::Malformed { format, problem: problem.to_string() }
    }

    pub(in crate::variant) const fn at(self, line: usize) -> ReadError {
        ReadError { line, column: None, kind: self }
    }
}

impl From<crate::ReadError> for ReadError {
    fn from(error: crate::ReadError) -> Self {
        let kind = ReadErrorKind::Classic(error.kind());
        Self { line: error.line(), column: Some(error.column()), kind }
    }
}
