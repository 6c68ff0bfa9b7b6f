//! Solutions and hints: what the engine's techniques find, cut down to what matters and put in words.

// In layer order: a module uses only those above it. First, what a step is.
mod house;
mod technique;

mod step;

// How it is told.
mod facts;
mod names;

mod arithmetic;

mod wording;

// How it is found.
mod setting;

mod premises;

mod recheck;

mod draft;
mod limits;
mod named;
mod sums;

mod describe;
mod runs;
mod trail;
mod trial;

mod route;

mod walk;

mod hint;

mod classic;

mod ask;
mod find;

// How it is shown and stored.
mod cue;

mod cues;
mod stored;
mod stored_hint;

pub use cue::Cue;
pub use hint::Hint;
pub use house::{House, ParseHouseError};
pub use step::{DeadEnd, Link, Node, Statement, Step, Subset};
pub use technique::Technique;
