//! Which cycle or forcing chain Sudoku Explainer prefers.

use super::graph::{Mode, Node};
use super::surcharge;
use crate::logic::beyond::explainer::price::{CYCLE, MIXED_CHAIN, X_CHAIN};

/// The order of preference among cycles and forcing chains: field by field, least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    /// Summed as in Sudoku Explainer, where the last bit can settle a tie.
    rating: f64,
    size: usize,
    pub mode: Mode,
    candidate: usize,
    is_chain: bool,
    pub tenths: u8,
}

impl Rank {
    pub fn new(is_chain: bool, mode: Mode, start: Node, size: usize) -> Self {
        let base = match (mode, is_chain) {
            (Mode::Mixed, _) => MIXED_CHAIN,
            (_, true) => X_CHAIN,
            (_, false) => CYCLE,
        };
        let surcharge = surcharge(size);
        let rating = f64::from(base) / 10.0 + (0..surcharge).fold(0.0, |sum, _| sum + 0.1);
        Self {
            rating,
            size,
            mode,
            candidate: start.candidate(),
            is_chain,
            tenths: base + surcharge,
        }
    }

    /// The greatest size at which a cycle or chain could still beat this one.
    pub fn longest_challenger(self, is_chain: bool, mode: Mode) -> usize {
        let sizes =
            (4..).step_by(2).take_while(|&size| Self::new(is_chain, mode, Node(0), size) < self);
        sizes.last().unwrap_or(0)
    }

    pub fn beats(self, best: Option<Self>) -> bool {
        best.is_none_or(|best| self < best)
    }
}
