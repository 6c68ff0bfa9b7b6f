//! `is_valid` on vectors.

use super::Board;
use crate::simd::{Axis, Backend, InstructionSet, Lanes, Task};

impl InstructionSet {
    /// [`Board::is_valid`] on this instruction set.
    #[inline]
    pub fn is_valid(self, board: &Board) -> bool {
        self.run(Validate(board))
    }
}

struct Validate<'a>(&'a Board);

impl Task for Validate<'_> {
    type Output = bool;

    #[inline(always)]
    fn run<B: Backend>(self, backend: B) -> bool {
        let cells = backend.load(self.0.bytes());
        let (rows, columns) = (cells.union(), backend.by_columns(cells).union());
        // A house is three triads in a ring, so comparing each with the next covers all pairs.
        let in_boxes = cells.repeats() | rows & backend.turn(rows, Axis::InBox, 1);
        let in_rows = rows & backend.turn(rows, Axis::Stack, 1);
        let in_columns = columns & backend.turn(columns, Axis::Band, 1);
        !(in_boxes | in_rows | in_columns).any()
    }
}
