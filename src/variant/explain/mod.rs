//! Solutions and hints: what the engine's techniques find, cut down to what matters and put in words.

// In layer order: a module uses only those above it. First, what a step is.
mod house;
mod technique;

mod step;

// How it is found.
mod premises;
mod setting;

mod draft;
mod limits;
mod named;

mod describe;
mod route;

mod walk;

mod hint;

mod classic;

mod ask;
mod find;

// How it is told and stored.
mod facts;
mod names;

mod wording;

mod cue;
mod stored;
mod stored_hint;

pub use cue::Cue;
pub use hint::Hint;
pub use house::{House, ParseHouseError};
pub use step::{Link, Node, Statement, Step, Subset};
pub use technique::Technique;
