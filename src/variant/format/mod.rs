//! Boards as text.
//!
//! `split` cuts a text into puzzles that name their own format, and the plain text between them.
//! Each format is a module that turns one such piece into a board.

mod error;
mod found;

#[allow(dead_code, unused_imports, reason = "no format calls the reader yet")]
mod fpuzzles;
mod json;
mod plain;

mod split;

mod read;
mod write;

pub use error::{ReadError, ReadErrorKind};
pub use found::FoundBoard;
pub use fpuzzles::WriteError;
pub use read::describes_itself;
