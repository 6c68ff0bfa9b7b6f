//! The formats that hold a whole puzzle with its rules. Each is a module that turns one piece of
//! text into a board, and some also write one.

// In layer order: a module uses only those above it.
mod error;
mod lz;
pub(super) mod scan;

pub(super) mod groups;
mod meaning;
mod packed;
mod published;

pub(super) mod fpuzzles;
mod perfect;
mod pointers;
pub(super) mod record;
mod solo;
pub(super) mod sudokumaker;
mod sumocue;
mod wiki;

pub(super) mod editors;

mod link;

pub(super) mod named;

pub(super) mod lookalike;
mod write;

pub use error::{ReadError, ReadErrorKind};
pub use fpuzzles::WriteError;
pub use write::Digits;
