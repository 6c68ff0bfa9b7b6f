//! Human techniques, each written once, serving levels, hints and ratings alike.

mod candidates;
mod grid;
mod level;
mod marks;
mod patterns;
mod step;
mod technique;

pub use level::{Level, ParseLevelError};
#[allow(unused_imports)]
pub(crate) use level::{has_level, is_easy, level, solves};
pub use marks::PencilMarks;
pub use step::{Link, Statement, Step};
pub use technique::{ParseTechniqueError, Technique};
