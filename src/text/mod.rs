//! Boards as text.

mod framed;
mod read;
mod stored;
mod strict;

pub use read::{FoundBoard, ReadError, ReadErrorKind, Reader};
pub use strict::ParseBoardError;
