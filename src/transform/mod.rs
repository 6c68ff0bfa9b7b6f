//! Rearrangements of a board.

mod isomorphism;

pub use isomorphism::Isomorphism;
