//! All that the named techniques know of a layout.

use alloc::vec::Vec;
use core::ops::Range;

use crate::engine::{CellId, Cells, Mask};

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
    /// By cell, what it tells others. The list may be empty.
    pub ties: Vec<Vec<Tie>>,
}

/// What a cell tells one other, by a rule on the two, such as a dot.
#[derive(Clone)]
pub(crate) struct Tie {
    pub other: CellId,
    /// By the cell's digit, those that the other can hold.
    pub partners: Vec<Mask>,
    /// The place of the rule's constraint in the model.
    pub constraint: usize,
}

impl Tie {
    pub fn excluded_by(&self, digit: Mask) -> Mask {
        !self.partners[digit.trailing_zeros() as usize]
    }
}

impl Geometry {
    pub fn new(
        size: usize,
        houses: Vec<Cells>,
        regions: Range<HouseId>,
        seen: Vec<Cells>,
        is_plain: bool,
    ) -> Self {
        Self { size, houses, regions, seen, is_plain, ties: Vec::new() }
    }
}
