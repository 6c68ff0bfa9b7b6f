//! A puzzle being played, classic or variant.

// What a game is made of.
mod grid;
mod history;
mod moves;
mod playable;
mod state;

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
