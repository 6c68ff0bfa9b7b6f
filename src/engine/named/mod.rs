//! The techniques beyond the levels that players know by name, for any layout.
//!
//! No level, rating or seed rests on them. A position is each cell's candidates, with none in a
//! filled cell. Strong links come from houses, cells and almost locked sets, and weak links from
//! who sees whom and what two cells tell each other, so all but the hidden rectangle hold under any further rules.
//!
//! Every search is bounded, in ways that a 9x9 puzzle hardly meets: it keeps 4,096 instances, takes
//! the 1,000 smallest almost locked sets, of at most four cells on a larger grid, and gives up on
//! chains after a fixed number of tries.

// In layer order: a module uses only those above it.
pub(crate) mod geometry;

pub(crate) mod argument;

mod position;

mod link;

mod chain;
mod graph;

mod pattern;

mod findings;

mod shapes;

mod search;

#[cfg(test)]
mod tests;

pub(crate) use argument::{Argument, Block, Node};
pub(crate) use geometry::Geometry;
#[cfg(feature = "variant")]
pub(crate) use geometry::Tie;
pub(crate) use search::{find, simplest};
