//! Human techniques, each written once, serving levels, hints and ratings alike.

#![cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "`beyond` uses the rest"))]

// Positions and what is said about them.
mod candidates;
#[cfg(feature = "alloc")]
mod detail;
mod facts;
mod grid;
#[cfg_attr(not(feature = "alloc"), path = "heap_without_alloc.rs")]
mod heap;
mod marks;
#[cfg(feature = "alloc")]
mod phrases;
mod rating;
mod step;
#[cfg(feature = "serde")]
mod stored;
mod wording;

// The techniques of the levels, and their uses.
mod patterns;

#[cfg(feature = "alloc")]
mod cue;
mod grade;
mod hint;

#[cfg(feature = "alloc")]
pub(crate) mod beyond;

#[cfg(test)]
mod tests;

#[cfg(feature = "alloc")]
pub use cue::Cue;
pub(crate) use grade::{EASY_GIVENS, has_level, is_easy, level, solves};
pub(crate) use hint::next_step;
pub use hint::{Hint, Steps};
pub use marks::PencilMarks;
pub use rating::{ParseRatingError, Rating, Ratings};
pub use step::{Link, Statement, Step};
#[cfg(feature = "alloc")]
pub use step::{Node, Subset, Uniqueness};
