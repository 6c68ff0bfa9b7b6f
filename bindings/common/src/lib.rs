//! The types of `sudokit::variant` in terms that any language has: cells, kinds and levels are
//! names, digits are numbers, and records are JSON.

// In layer order: a module uses only those above it.
mod data;
mod error;

pub mod board;
pub mod edit;
mod position;
pub mod setter;

pub mod generate;
pub mod puzzle;

mod game;

pub use error::{Error, ErrorKind, Result};
pub use game::{Action, Game};
pub use position::Position;
pub use sudokit;

/// Is asked often whether long work should give up.
pub type Stop<'a> = &'a mut dyn FnMut() -> bool;
