//! The techniques beyond Expert, and all that may use them: ratings, whole solutions and hints of
//! several steps. They follow chains of any length, and so need an allocator.

// In layer order: a module uses only those above it.
mod explainer;
mod finding;
mod named;

mod effort;
mod find;
mod route;

#[cfg(test)]
mod examples;

pub(crate) use effort::{Difficulty, difficulty};
pub(crate) use explainer::{possible_ratings, rating_up_to, ratings};
pub(crate) use route::{Extent, Walk, find, hint, position_for};
