//! Rules, and all that is decided rule by rule but for their pictures and links.
//!
//! `data`, `limits`, `meaning`, `shape`, `transform` and `words` each match on every rule, with no
//! catch-all arm, so that the compiler lists what a new rule must touch.

// In layer order: a module uses only those above it.
mod data;
mod variant;

mod mark;
pub(super) mod relation;

mod copies;
mod limits;
mod meaning;
mod shape;
mod transform;
mod words;

pub(super) use copies::needless_copies;
pub use data::{Pairs, Rule};
pub(super) use mark::Mark;
pub(super) use relation::KnownRelation;
pub(super) use shape::{Shape, can_be_cage};
pub(super) use transform::Labels;
pub use variant::Variant;
pub(super) use words::RuleWords;
