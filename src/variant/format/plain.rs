//! Plain text.

use alloc::vec::Vec;

use super::error::{ReadError, ReadErrorKind};
use super::found::{Finding, finding};
use super::split::Piece;
use crate::variant::kind::{Kind, Variant};

pub fn read(pieces: &[Piece<'_>], kind: Option<Kind>) -> Vec<Finding> {
    let mut findings = Vec::new();
    for piece in pieces {
        let mut reader = crate::Reader::new();
        let mut all: Vec<_> = reader.feed(piece.text).collect();
        all.extend(reader.finish());
        findings.extend(all.into_iter().map(|found| {
            let found =
                found.map_err(|it| ReadError { line: it.line() + piece.line - 1, ..it.into() })?;
            let board = || match kind {
                None => Ok(found.board.into()),
                Some(kind) => match kind
                    .variants()
                    .find(|&it| it.has_clues() || it == Variant::Jigsaw)
                {
                    Some(variant) => Err(ReadErrorKind::MissingClues(variant)),
                    None => Ok(kind.empty_board(None)?.with_digits(&found.board.bytes()[..])?),
                },
            };
            finding(found.line + piece.line - 1, board())
        }));
    }
    findings
}
