//! What reading yields.

use super::error::{ReadError, ReadErrorKind};
use crate::variant::board::Board;

/// A board that [`FoundBoard::read_all`] found, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct FoundBoard {
    /// The board.
    pub board: Board,
    /// The line on which it starts, from 1.
    pub line: usize,
}

pub(super) type Finding = Result<FoundBoard, ReadError>;

pub(super) fn finding(line: usize, result: Result<Board, ReadErrorKind>) -> Finding {
    result.map(|board| FoundBoard { board, line }).map_err(|kind| kind.at(line))
}

pub(super) fn line_of(finding: &Finding) -> usize {
    finding.as_ref().map_or_else(ReadError::line, |found| found.line)
}
