//! All that the named techniques know of a layout.

use alloc::vec::Vec;
use core::ops::Range;

use crate::engine::Cells;

/// A place in the houses of a [`Geometry`].
pub(crate) type HouseId = usize;

#[derive(Clone)]
pub(crate) struct Geometry {
    pub(super) size: usize,
    /// Rows, columns, any regions, and then the others.
    pub(super) houses: Vec<Cells>,
    pub(super) regions: Range<HouseId>,
    /// By cell, the other cells that must differ from it.
    pub(super) seen: Vec<Cells>,
    /// Whether the houses are the only rules. Arguments from uniqueness need that.
    pub(super) is_plain: bool,
}

impl Geometry {
    pub fn new(
        size: usize,
        houses: Vec<Cells>,
        regions: Range<HouseId>,
        seen: Vec<Cells>,
        is_plain: bool,
    ) -> Self {
        Self { size, houses, regions, seen, is_plain }
    }
}
