//! Puzzles from a seed.
//!
//! An attempt draws regions, fills the grid, draws clues that fit it, and digs: in the `direct` way
//! for the variants up to `kropki`, and in the `refined` way for later ones and for orders.
//!
//! Every procedure and constant under this module, but for the table in `levels`, is part of the
//! seed promise. None asks the solver anything but whether a second solution exists, so the solver
//! can be tuned without changing a puzzle.

mod failure;
mod grid;

// The parts of a puzzle.
mod cages;
mod fill;
mod jigsaw;
mod lines;
mod marks;
mod paths;
mod strict_fill;

// What is asked for.
mod needs;
mod order;

// Putting them together.
mod attempt;
mod dig;
mod killer;

mod draft;
mod judge;

mod direct;
mod refined;

mod levels;

mod feasibility;
mod generator;

pub use feasibility::GenerateError;
pub use generator::Generator;
pub use order::Order;
