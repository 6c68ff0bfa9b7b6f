//! Puzzles from a seed.
//!
//! An attempt draws regions, fills the grid, draws clues that fit it, and digs: in the `direct` way
//! for the variants up to `kropki`, and in the `refined` way for later ones and for orders.
//!
//! Every procedure and constant under this module, but for the table in `levels`, is part of the
//! seed promise. None asks the solver anything but whether a second solution exists, so the solver
//! can be tuned without changing a puzzle.
//!
//! 1. **Regions.** For a jigsaw, neighbouring regions trade cells while they stay connected and
//!    compact.
//! 2. **Fill.** Random guesses and Medium techniques fill the grid, starting over after a set
//!    number of dead ends.
//! 3. **Clues.** Lines and dots are drawn to fit the grid.
//! 4. **Dig.** Each orbit of givens goes if the level's techniques still solve the puzzle, which
//!    also proves it unique. Extreme digs as Expert does, and then takes out one more orbit that
//!    leaves it unique. A killer instead has its cages cut anew where the techniques stall, and
//!    then merged until it is hard enough.
//! 5. **Check.** If the puzzle is too easy, or does not need a variant, the next attempt starts
//!    from the top.
//!
//! The refined way draws its lines first, fills the grid around them, and reads further clues off
//! it. Givens are dug while all clues are there; then the spare clues go.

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
