//! Boards as text.
//!
//! `split` cuts a text into puzzles that name their own format, and the plain text between them.
//! Each format is a module that turns one such piece into a board.

mod error;
mod found;
mod groups;
mod scan;

mod fpuzzles;
mod perfect;
mod pointers;
mod solo;
mod sumocue;
mod wiki;

mod json;
mod link;

mod split;

mod plain;

mod lookalike;
mod read;
mod write;

pub use error::{ReadError, ReadErrorKind};
pub use found::FoundBoard;
pub use fpuzzles::WriteError;
pub use read::describes_itself;
