//! One `Board`, `Puzzle` and `Game` for classic and variant puzzles, in terms that any language has:
//! cells, kinds and levels are names, digits are numbers, and records are JSON.
//!
//! Plain 9x9 takes the classic path, for its speed, its ratings and its hints.

/// Evaluates `$body` for the classic or the variant value. Its code is the same, but not its types.
macro_rules! either {
    ($value:expr, $it:ident => $body:expr) => {
        match $value {
            Self::Classic($it) => $body,
            Self::Variant($it) => $body,
        }
    };
}

mod error;

mod board;
mod data;
mod puzzle;

mod game;

pub use board::{Board, Stop};
pub use error::{Error, ErrorKind, Result};
pub use game::{Action, Game};
pub use puzzle::{Generator, Puzzle};
pub use sudokit;
