//! Digging: which clues go, and in what order.

use super::stream::Stream;
use crate::board::Board;
use crate::logic;
use crate::random::shuffle;
use crate::simd::InstructionSet;
use crate::transform::Symmetry;
use crate::vocabulary::{Cell, CellSet};

/// The orbits of a symmetry in a random order.
pub(super) struct Orbits {
    symmetry: Symmetry,
    leaders: [Cell; 81],
    count: usize,
}

impl Orbits {
    pub(super) fn shuffled(stream: &mut Stream, symmetry: Symmetry) -> Self {
        let mut leaders = Cell::ALL;
        let count = leaders.iter_mut().zip(symmetry.leaders()).map(|(to, from)| *to = from).count();
        shuffle(stream, &mut leaders[..count]);
        Self { symmetry, leaders, count }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = CellSet> {
        self.leaders[..self.count].iter().map(|&leader| self.symmetry.orbit(leader))
    }

    /// Empties each orbit whose loss leaves the solution unique.
    pub(super) fn dig_while_unique(&self, solution: &Board) -> Board {
        InstructionSet::best().dig(solution, self.iter())
    }

    /// Empties each orbit whose loss leaves the puzzle Easy, and so unique.
    pub(super) fn dig_while_easy(&self, solution: &Board) -> Board {
        self.iter().fold(*solution, |givens, orbit| {
            let mut fewer = givens;
            orbit.iter().for_each(|cell| fewer.clear(cell));
            if logic::is_easy(&fewer) { fewer } else { givens }
        })
    }
}
