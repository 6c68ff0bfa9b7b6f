//! The general engine: any size, any layout and any rule, as a few kinds of constraint.
//!
//! A cell is its index in reading order, and a set of digits is a [`Mask`]. Nothing here knows a
//! board: a rule is compiled to a model, which the rest works on. Classic hints need only the
//! [`named`] techniques, so all else is built only for variants.

#![cfg_attr(not(feature = "variant"), allow(dead_code, reason = "variants use the rest"))]

// In layer order: a module uses only those above it.
pub(crate) mod mask;

mod cells;

pub(crate) mod named;

#[cfg(feature = "variant")]
mod table;

#[cfg(feature = "variant")]
mod model;

#[cfg(feature = "variant")]
mod sight;

#[cfg(feature = "variant")]
mod filter;

#[cfg(feature = "variant")]
mod check;
#[cfg(feature = "variant")]
mod implied;
#[cfg(feature = "variant")]
mod search;

#[cfg(feature = "variant")]
pub(crate) mod logic;

pub(crate) use cells::Cells;
pub(crate) use mask::Mask;
#[cfg(feature = "variant")]
pub(crate) use {
    check::Checker,
    model::{Constraint, Model},
    search::Search,
    sight::Sight,
};

pub(crate) use crate::any_size::MAX_SIZE;

/// A cell's index in reading order.
pub(crate) type CellId = u16;
