//! Random solved boards.

use core::array;

use rand::Rng;
use rand::distr::{Distribution, StandardUniform};

use super::stream::Stream;
use crate::board::Board;
use crate::random::shuffle;
use crate::simd::InstructionSet;
use crate::vocabulary::{Digit, House, HouseKind};

/// Each empty cell in turn takes the first digit of its own random order that leaves a solution.
pub(super) fn completion(stream: &mut Stream, givens: &Board) -> Option<Board> {
    let ranks = array::from_fn(|_| stream.next_u64());
    InstructionSet::best().first_solution(givens, &ranks).0
}

pub(super) fn solved_board(stream: &mut Stream) -> Board {
    loop {
        // The boxes on the diagonal share no line, so they need no search.
        let mut board = Board::EMPTY;
        for index in [0, 4, 8] {
            let mut digits = Digit::ALL;
            shuffle(stream, &mut digits);
            for (&cell, digit) in House::of(HouseKind::Box, index).members().iter().zip(digits) {
                board.set(cell, digit);
            }
        }
        if let Some(solved) = completion(stream, &board) {
            // The fill favours some patterns in some places; this spreads them over the grid.
            return solved.transformed(&StandardUniform.sample(stream));
        }
    }
}
