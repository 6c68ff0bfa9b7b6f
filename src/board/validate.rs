//! `is_valid` on vectors.

use core::ops::ControlFlow;

use super::Board;
use crate::simd::{Axis, Backend, InstructionSet, Lanes, Task};

impl InstructionSet {
    /// [`Board::is_valid`] on this instruction set.
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn is_valid(self, board: &Board) -> bool {
        self.run(Validate(board))
    }
}

struct Validate<'a>(&'a Board);

impl Task for Validate<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> bool {
        let cells = match backend.load_to_validate(self.0.bytes()) {
            ControlFlow::Continue(cells) => cells,
            ControlFlow::Break(is_valid) => return is_valid,
        };
        let (rows, columns) = (cells.union(), backend.by_columns(cells).union());
        // Two cells of a house lie in different triads of one direction at least. The triads of a
        // house form a ring, so comparing each with the next covers all pairs.
        let beside_rows = backend.turn(rows, Axis::InBox, 1) | backend.turn(rows, Axis::Stack, 1);
        let beside_columns =
            backend.turn(columns, Axis::InBox, 1) | backend.turn(columns, Axis::Band, 1);
        !(rows & beside_rows | columns & beside_columns).any()
    }
}
