//! Puzzles from a seed.
//!
//! Everything here asks the solver and the logic layer only questions with one true answer, so
//! those can be tuned freely. Any other change here changes users' puzzles: see docs/seeds.md.
//!
//! 1. **Stream.** The seed, purpose, settings, number and attempt are mixed, reversibly, into the
//!    state of a `Xoshiro256PlusPlus`. Neighbours share nothing: the day's Easy puzzle does not
//!    give away the solution of the day's Hard one. Only `from_seed` and `next_u64` come from rand,
//!    because its shuffles and ranges change between releases. The crate's own bounded draw and
//!    shuffle use no floats and no `usize` draws.
//! 2. **Fill.** The three boxes on the diagonal are shuffled. Then each other cell, in reading
//!    order, takes the first digit of its own random order that still leaves a completion; a
//!    depth-first search with backtracking finds that grid. A random isomorphism then spreads the
//!    fill's bias over all positions.
//! 3. **Dig.** The symmetry's orbits are shuffled. Each is emptied if the solution stays unique or,
//!    for Easy, if the puzzle stays Easy.
//! 4. **Check.** If the level is not the one asked for, the next attempt starts from a new grid,
//!    because some grids have no hard puzzle under a tight symmetry.
//!
//! For an order, an attempt digs a minimal puzzle, and gives up if that has too many clues or is
//! too easy. Otherwise it gives clues back in a random order until the puzzle fits, passing over
//! any that would make it too easy.

mod fill;
mod generator;
mod orbits;
mod order;
pub(crate) mod stream;

pub use generator::Generator;
#[cfg(feature = "variant")]
pub(crate) use generator::advance;
pub use order::{Order, OrderError, Requirement};
