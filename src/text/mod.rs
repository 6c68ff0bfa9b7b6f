//! Boards as text.

mod read;
mod strict;

pub use read::{FoundBoard, ReadError, ReadErrorKind, Reader};
pub use strict::ParseBoardError;
