//! The general engine: any size, any layout and any rule, as a few kinds of constraint.
//!
//! A cell is its index in reading order, and a set of digits is a [`Mask`]. Nothing here knows a
//! public type: a rule is compiled to a [`Model`], which the rest works on.

// In layer order: a module uses only those above it.
pub(crate) mod mask;

mod cells;
mod table;

mod filter;
mod model;

mod sight;

mod check;
mod implied;
mod search;

pub(crate) mod logic;

pub(crate) use cells::Cells;
pub(crate) use check::objections;
pub(crate) use mask::Mask;
pub(crate) use model::{Constraint, Model};
pub(crate) use search::{Search, Stopped};

/// The side of the largest grid.
pub(crate) const MAX_SIZE: usize = 25;

/// A cell's index in reading order.
pub(crate) type CellId = u16;
