//! What a named technique finds.

use alloc::vec::Vec;

use super::geometry::HouseId;
use crate::engine::{Cells, Mask};
use crate::vocabulary::Technique;

/// Each of some digits in each of some cells.
pub(crate) type Block = (Cells, Mask);

/// An instance of a technique, in the parts that a step shows. [`Technique`] tells what they hold.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Argument {
    pub technique: Technique,
    /// All that it rules out, whether or not that is still a candidate. Something is.
    pub ruled_out: Vec<Block>,
    /// It holds wherever those of these candidates that the position lacks are gone.
    pub premises: Vec<Block>,
    pub cells: Cells,
    pub digits: Mask,
    pub houses: Vec<HouseId>,
    pub nodes: Vec<Node>,
    /// Whether the last node excludes the first.
    pub is_ring: bool,
    pub subsets: Vec<Block>,
    pub extras: Vec<Block>,
}

impl Argument {
    /// The nodes as a step shows them: a ring comes back to its first.
    pub fn path(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().chain(self.nodes.first().filter(|_| self.is_ring))
    }
}

/// The claim that the digit is in one of the cells, or in none.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Node {
    pub digit: Mask,
    pub cells: Cells,
    pub holds: bool,
    /// The house in which the digit has no further spot, if that is why the node holds.
    pub house: Option<HouseId>,
}
