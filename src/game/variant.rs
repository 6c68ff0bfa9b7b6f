use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;

use super::moves::Move;
use super::playable::{BadValue, Form, Playable, Sealed};
use super::state::Mask;
use crate::stored::json::without_position;
use crate::variant::{
    Board, Cell, Digit, DigitSet, Hint, PencilMarks, Puzzle, SolveError, Solver, Step,
};

/// Steps times cells that loading spends on looking for a second solution.
const SEARCH_BUDGET: usize = 50_000;

impl Sealed for Puzzle {}

impl Playable for Puzzle {
    type Cell = Cell;
    type Cells = Vec<Cell>;
    type Digit = Digit;
    type DigitSet = DigitSet;
    type Board = Board;
    type PencilMarks = PencilMarks;
    type Hint = Hint;

    const FORMS: &[Form] = &Form::ALL;

    fn side(&self) -> usize {
        self.givens().size()
    }

    fn givens_and_solution(&self) -> [Vec<u8>; 2] {
        [self.givens(), self.solution()].map(|board| board.digits().to_vec())
    }

    fn row_and_column(cell: Cell) -> (usize, usize) {
        (cell.row(), cell.column())
    }

    fn all_cells(&self) -> Vec<Cell> {
        self.givens().cells().collect()
    }

    fn digit_set(mask: Mask) -> DigitSet {
        DigitSet::from_bits(mask)
    }

    fn board_with(&self, digits: &[u8]) -> Board {
        self.givens().with_digits(digits).expect("a game takes only digits that fit its grid")
    }

    fn conflicts_on(board: &Board) -> Vec<Cell> {
        board.conflicting_cells()
    }

    fn marks_on(board: &Board, struck: impl Iterator<Item = Mask>) -> PencilMarks {
        let mut marks = PencilMarks::new(board);
        for (cell, digits) in board.cells().zip(struck) {
            for digit in Self::digit_set(digits) {
                marks.strike(cell, digit).expect("a game takes only digits that fit its grid");
            }
        }
        marks
    }

    fn candidates_in(marks: &PencilMarks, cell: Cell) -> Mask {
        marks.candidates(cell).bits()
    }

    fn hint_for(&self, marks: &PencilMarks) -> Hint {
        self.next_steps(marks)
    }

    fn moves_for(&self, hint: &Hint, board: &Board) -> Vec<Move<Cell, Digit>> {
        let solution = self.solution();
        let is_wrong = |&cell: &Cell| board.get(cell) != solution.get(cell);
        let restore = |&cell| Some(Move::Restore(cell, solution.get(cell)?));
        match hint {
            Hint::WrongDigits(cells) => {
                cells.iter().copied().filter(is_wrong).map(Move::Erase).collect()
            }
            Hint::WrongMarks(cells) => cells.iter().filter_map(restore).collect(),
            _ => {
                let strikes = hint.steps().iter().flat_map(Step::eliminations);
                Move::all(strikes, hint.steps().iter().filter_map(Step::placement))
            }
        }
    }

    fn to_values(&self) -> Result<(Form, Vec<String>), fmt::Error> {
        // The classic form has no room for a title or a rules text.
        if let Some(classic) = self.to_classic().filter(|_| !self.givens().about().has_words()) {
            return classic.to_values();
        }
        let json = |result: serde_json::Result<String>| result.map_err(|_| fmt::Error);
        let givens = json(serde_json::to_string(self))?;
        let solution = json(serde_json::to_string(self.solution().digits()))?;
        Ok((Form::Variant, [givens, solution].into()))
    }

    fn from_values(form: Form, values: &[&str]) -> Result<Self, BadValue> {
        if form == Form::Classic {
            return crate::Puzzle::from_values(form, values).map(Self::from);
        }
        let givens: Board = serde_json::from_str(values[0])
            .map_err(|error| BadValue::of_puzzle(without_position(&error)))?;
        let solution =
            solution(&givens, values[1]).map_err(|cause| BadValue { place: 1, cause })?;
        // The puzzle was proven when it was saved. This is for a save that another program wrote.
        let steps = SEARCH_BUDGET / givens.digits().len();
        for board in [&all_but_rarest(&givens, &solution), &givens] {
            match Solver::new(board).max_steps(steps as u64).solve() {
                Ok(_) | Err(SolveError::Undecided(_)) => {}
                Err(error) => return Err(BadValue::of_puzzle(error)),
            }
        }
        Ok(Self::proven(givens, solution))
    }
}

/// The solution, less the open cells of the two digits that are given least. If givens are lacking,
/// those can most likely trade places, and a few steps show it on a grid of any size.
fn all_but_rarest(givens: &Board, solution: &Board) -> Board {
    let mut digits = Vec::from_iter(1..=givens.size() as u8);
    digits.sort_by_key(|digit| givens.digits().iter().filter(|&given| given == digit).count());
    let mut board = solution.clone();
    for (cell, digit) in givens.cells().zip(solution.digits()) {
        if givens.get(cell).is_none() && digits[..2].contains(digit) {
            board.clear(cell);
        }
    }
    board
}

fn solution(givens: &Board, text: &str) -> Result<Board, String> {
    let digits: Vec<u8> = serde_json::from_str(text).map_err(|error| without_position(&error))?;
    let solution = givens.with_digits(&digits).map_err(|error| error.to_string())?;
    match givens.check_answer(&solution).is_correct() {
        true => Ok(solution),
        false => Err("the solution does not solve the puzzle".into()),
    }
}
