//! Solutions and hints: what the engine's techniques find, cut down to what matters and put in words.

// What is said.
mod house;
mod step;
mod technique;

mod facts;
mod names;
mod stored;
mod wording;

// How it is found.
mod premises;
mod setting;

mod draft;
mod limits;
mod named;

mod describe;
mod route;

mod walk;

mod cue;
mod hint;
mod stored_hint;

mod classic;

mod ask;
mod find;

pub use cue::Cue;
pub use hint::Hint;
pub use house::{House, ParseHouseError};
pub use step::{Link, Node, Statement, Step, Subset};
pub use technique::Technique;
