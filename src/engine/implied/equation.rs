//! Sums in the form in which they are added to and taken from each other.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::Cells;
use crate::engine::filter::Term;

/// The digits of some cells, each times its weight, add up to the total.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Equation {
    pub terms: Vec<Term>,
    pub total: i32,
}

impl Equation {
    /// One that no grid meets: the first cell holds 0.
    pub fn impossible() -> Self {
        Self { terms: vec![(0, 1)], total: 0 }
    }

    pub fn cells(&self) -> Cells {
        self.terms.iter().map(|&(cell, _)| cell).collect()
    }
}

/// The terms of the cells that have a weight, given that of each cell.
pub(super) fn terms(weights: &[i32]) -> impl Iterator<Item = Term> {
    (0..).zip(weights.iter().copied()).filter(|&(_, weight)| weight != 0)
}

/// Whether a long sum is worth checking, if its total is `slack` away from the least or the
/// greatest possible.
pub(super) fn is_tight(slack: i32, size: usize) -> bool {
    slack <= 2 * size as i32
}
