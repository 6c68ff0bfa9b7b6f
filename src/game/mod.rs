//! A puzzle being played, classic or variant.

// In layer order: a module uses only those above it.
mod moves;

mod state;

mod history;
mod playable;

mod grid;

// The two kinds of puzzle.
mod classic;
#[cfg(feature = "variant")]
mod variant;

// Playing and saving.
mod play;
mod save;

pub use moves::{Move, MoveError, NoteKind};
pub use play::Game;
pub use playable::Playable;
pub use save::{ParseGameError, ParseGameErrorKind};
