//! The formats that hold a whole puzzle with its rules. Each is a module that turns one piece of
//! text into a board, and some also write one.

// In layer order: a module uses only those above it.
mod error;
pub(super) mod scan;

pub(super) mod groups;

pub(super) mod fpuzzles;
mod perfect;
mod pointers;
pub(super) mod record;
mod solo;
mod sumocue;
mod wiki;

mod link;

pub(super) mod named;

pub(super) mod lookalike;
mod write;

pub use error::{ReadError, ReadErrorKind};
pub use fpuzzles::WriteError;
pub use write::Digits;
