//! Constraints that follow from a model's own, and show a search its dead ends sooner.
//!
//! They only speed a search up, so which of them are found is free to be tuned.

// In layer order: a module uses only those above it.
mod area;
mod equation;
mod tiling;

mod complement;
mod hidden;
mod leftovers;
mod merged;
mod refutation;

mod sums;

pub(super) use leftovers::leftovers;
pub(super) use refutation::is_refuted;
pub(super) use sums::sums;
