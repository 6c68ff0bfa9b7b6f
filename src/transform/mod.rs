//! Rearrangements of a board, and what rests on them: canonical forms and uniform grids.

mod canonical;
mod isomorphism;
mod symmetry;
mod uniform;

pub use isomorphism::Isomorphism;
pub use symmetry::{ParseSymmetryError, Symmetry};
pub use uniform::UniformSolution;

/// The orders of three things.
const ORDERS: [[u8; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
