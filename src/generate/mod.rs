//! Puzzles from a seed.
//!
//! Everything here asks the solver and the logic layer only questions with one true answer, so
//! those can be tuned freely. Any other change here changes users' puzzles: see docs/seeds.md,
//! and docs/architecture.md for the steps.

mod fill;
mod generator;
mod orbits;
mod order;
pub(crate) mod stream;

pub use generator::Generator;
#[cfg(feature = "variant")]
pub(crate) use generator::advance;
pub use order::{Order, OrderError, Requirement};
