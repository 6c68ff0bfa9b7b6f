//! The text of a saved game, which docs/game.md specifies.

mod error;
mod format;
mod read;
#[cfg(feature = "serde")]
mod stored;
mod write;

pub use error::{ParseGameError, ParseGameErrorKind};
