//! The JSON of the SudokuMaker editor. Only what is known is accepted, so that no rule is dropped.

// In layer order: a module uses only those above it.
mod object;

mod dots;

mod constraints;

mod read;

pub use object::FORMAT;
pub(super) use read::read;
