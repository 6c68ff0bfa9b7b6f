use alloc::string::String;

use super::format::{MOST_BYTES, TITLE, VERSION};
use crate::game::moves::MOST_CHANGES;

/// A text is not a saved [`Game`](crate::Game), with where that shows and why.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ParseGameError {
    pub(super) line: usize,
    pub(super) kind: ParseGameErrorKind,
}

impl ParseGameError {
    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The cause.
    pub const fn kind(&self) -> &ParseGameErrorKind {
        &self.kind
    }
}

/// The cause of a [`ParseGameError`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseGameErrorKind {
    /// The text does not start as a save does.
    #[error("not a saved game, which starts with `{TITLE}`, a version and a kind")]
    NotASave,
    /// The save has this version, which only another release reads.
    #[error("the save has version {0}, but this release reads only version {VERSION}")]
    Version(u32),
    /// The save is of a variant game, where a classic one was asked for.
    #[error("the save is of a {found} game, not a {expected} one")]
    #[non_exhaustive]
    OtherKind {
        /// `classic` or `variant`.
        found: &'static str,
        /// The other.
        expected: &'static str,
    },
    /// The text has more than 64 MiB, or its moves more than 200,000 changes.
    #[error("a save has at most {} MiB and {MOST_CHANGES} changes", MOST_BYTES >> 20)]
    TooLarge,
    /// The text stops before the save's last line is complete.
    #[error("the save is cut short")]
    CutShort,
    /// A line holds something that no save has there, for this reason.
    #[error("{0}")]
    Damaged(String),
    /// Every line could be that of a save, but not all are as they were written.
    #[error("the checksum does not match, so the save was changed")]
    Checksum,
}
