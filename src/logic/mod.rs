//! Human techniques, each written once, serving levels, hints and ratings alike.

// Positions and what is said about them.
mod candidates;
mod grid;
mod marks;
#[cfg(feature = "alloc")]
mod phrases;
mod rating;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod wording;

// The techniques.
#[cfg(feature = "alloc")]
mod explainer;
#[cfg(feature = "alloc")]
mod finding;
#[cfg(feature = "alloc")]
mod named;
mod patterns;

// Their uses.
#[cfg(feature = "alloc")]
mod cue;
#[cfg(feature = "alloc")]
mod effort;
#[cfg(feature = "alloc")]
mod find;
mod grade;
mod hint;
#[cfg(feature = "alloc")]
mod route;

#[cfg(test)]
mod tests;

#[cfg(feature = "alloc")]
pub use cue::Cue;
#[cfg(feature = "alloc")]
pub(crate) use effort::rating_and_effort;
#[cfg(feature = "alloc")]
pub(crate) use explainer::{possible_ratings, rating_up_to, ratings};
pub(crate) use grade::{EASY_GIVENS, has_level, is_easy, level, solves};
pub(crate) use hint::next_step;
pub use hint::{Hint, Steps};
pub use marks::PencilMarks;
pub use rating::{ParseRatingError, Rating, Ratings};
#[cfg(feature = "alloc")]
pub(crate) use route::{Extent, find, hint, position_for, steps};
pub use step::{Link, Statement, Step};
#[cfg(feature = "alloc")]
pub use step::{Node, Subset, Uniqueness};
