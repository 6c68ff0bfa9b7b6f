//! Boards as text.

mod strict;

pub use strict::ParseBoardError;
