//! The techniques beyond the levels that players know by name, for any layout.
//!
//! No level, rating or seed rests on them. A position is each cell's candidates, with none in a
//! filled cell.

#![allow(dead_code, unused_imports, reason = "hints are about to use them")]

pub(crate) mod argument;
pub(crate) mod geometry;

use alloc::vec::Vec;

pub(crate) use argument::{Argument, Block, Node};
pub(crate) use geometry::{Geometry, HouseId};

use super::Mask;
use crate::vocabulary::Technique;

/// The instances of a technique. There are none of a technique that is not named here.
pub(crate) fn find(_: Technique, _: &Geometry, _: &[Mask]) -> Vec<Argument> {
    Vec::new()
}

/// The instances of the simplest sort on offer, best first.
pub(crate) fn simplest(_: &Geometry, _: &[Mask]) -> Vec<Argument> {
    Vec::new()
}
