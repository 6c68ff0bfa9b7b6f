//! Human techniques, each written once, serving levels, hints and ratings alike.
//!
//! Each module uses only those above it.

// Positions and what is said about them.
mod candidates;
mod grid;
mod marks;
mod rating;
mod step;
mod technique;
mod wording;

// The techniques.
#[cfg(feature = "alloc")]
mod advanced;
mod patterns;

// Their uses.
mod hint;
mod level;
#[cfg(feature = "alloc")]
mod route;
#[cfg(feature = "alloc")]
mod scale;

pub use hint::Hint;
pub(crate) use hint::next_step;
pub use level::{Level, ParseLevelError};
#[allow(unused_imports)]
pub(crate) use level::{has_level, is_easy, level, solves};
pub use marks::PencilMarks;
pub use rating::{ParseRatingError, Rating, Ratings};
#[cfg(feature = "alloc")]
pub(crate) use route::{hint, steps};
#[cfg(feature = "alloc")]
#[allow(unused_imports)]
pub(crate) use scale::{rating_up_to, ratings};
#[cfg(feature = "alloc")]
pub use step::Uniqueness;
pub use step::{Link, Statement, Step};
pub use technique::{ParseTechniqueError, Technique};
