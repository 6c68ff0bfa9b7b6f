use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{array, fmt};

use super::moves::Move;
use super::playable::{BadValue, Form, Playable, Sealed};
use super::state::Mask;
use crate::board::Board;
use crate::logic::{Hint, PencilMarks, Step};
use crate::puzzle::Puzzle;
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet};

impl Sealed for Puzzle {}

impl Playable for Puzzle {
    type Cell = Cell;
    type Cells = CellSet;
    type Digit = Digit;
    type DigitSet = DigitSet;
    type Board = Board;
    type PencilMarks = PencilMarks;
    type Hint = Hint;

    const FORMS: &[Form] = &[Form::Classic];

    fn side(&self) -> usize {
        9
    }

    fn givens_and_solution(&self) -> [Vec<u8>; 2] {
        [self.givens(), self.solution()].map(|board| board.bytes().to_vec())
    }

    fn row_and_column(cell: Cell) -> (usize, usize) {
        (cell.row(), cell.column())
    }

    fn all_cells(&self) -> Vec<Cell> {
        Cell::ALL.into()
    }

    fn digit_set(mask: Mask) -> DigitSet {
        DigitSet::from_bits(mask as u16)
    }

    fn board_with(&self, digits: &[u8]) -> Board {
        Board::from_bytes(array::from_fn(|cell| digits[cell]))
    }

    fn conflicts_on(board: &Board) -> CellSet {
        board.conflicts()
    }

    fn marks_on(board: &Board, struck: impl Iterator<Item = Mask>) -> PencilMarks {
        let mut marks = PencilMarks::new(board);
        for (cell, digits) in Cell::ALL.into_iter().zip(struck) {
            Self::digit_set(digits).iter().for_each(|digit| marks.strike(cell, digit));
        }
        marks
    }

    fn candidates_in(marks: &PencilMarks, cell: Cell) -> Mask {
        marks.candidates(cell).bits().into()
    }

    fn hint_for(&self, marks: &PencilMarks) -> Hint {
        self.next_steps(marks)
    }

    fn moves_for(&self, hint: &Hint, board: &Board) -> Vec<Move> {
        let right = |cell| self.solution().get(cell);
        let is_wrong = |&cell: &Cell| board.get(cell) != right(cell);
        let restore = |cell| Some(Move::Restore(cell, right(cell)?));
        match *hint {
            Hint::WrongDigits(cells) => cells.iter().filter(is_wrong).map(Move::Erase).collect(),
            Hint::WrongMarks(cells) => cells.iter().filter_map(restore).collect(),
            _ => {
                let strikes = hint.steps().iter().flat_map(Step::eliminations);
                Move::all(strikes, hint.steps().iter().filter_map(Step::placement))
            }
        }
    }

    fn to_values(&self) -> Result<(Form, Vec<String>), fmt::Error> {
        Ok((Form::Classic, [self.to_string()].into()))
    }

    fn from_values(_: Form, values: &[&str]) -> Result<Self, BadValue> {
        let givens = values[0].parse::<Board>().map_err(BadValue::of_puzzle)?;
        Self::try_from(givens).map_err(BadValue::of_puzzle)
    }
}
