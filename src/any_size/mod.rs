//! Cells, digits and houses on a grid of any size. They are public as those of `variant`, and lie
//! here because words and pictures use them for classic puzzles too. None needs an allocator.

#![cfg_attr(
    not(feature = "variant"),
    allow(dead_code, unnameable_types, reason = "only `variant` shows them")
)]

// In layer order: a module uses only those above it.
pub(crate) mod cell;
pub(crate) mod digit;

mod cell_set;
pub(crate) mod house;

pub(crate) use cell::Cell;
pub(crate) use cell_set::CellSet;
pub(crate) use digit::{Digit, DigitSet};
pub(crate) use house::House;

/// The side of the largest grid.
pub(crate) const MAX_SIZE: usize = 25;
/// The most rows or columns that overlapping grids span. Without variants, sets of cells can be
/// small enough for firmware.
pub(crate) const MAX_EXTENT: usize = if cfg!(feature = "variant") { 64 } else { 9 };
