//! Boards as text.

// In layer order: a module uses only those above it.
mod strict;

mod framed;
mod stored;

pub(crate) mod layout;

mod records;

mod reader;

pub use layout::{ReadError, ReadErrorKind};
pub use reader::{FoundBoard, Reader};
pub use strict::ParseBoardError;
