//! The techniques beyond the levels that players know by name, for any layout.
//!
//! No level, rating or seed rests on them. A position is each cell's candidates, with none in a
//! filled cell.

#![allow(dead_code, reason = "hints are about to use them")]

pub(crate) mod argument;
pub(crate) mod geometry;
