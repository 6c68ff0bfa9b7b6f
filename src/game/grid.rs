//! What stays the same throughout a game, and what each move means there.

use alloc::vec::Vec;

use super::moves::{Move, MoveError};
use super::playable::Playable;
use super::state::{Layer, Mask, State, mask_of};

pub type Error<P> = MoveError<<P as Playable>::Cell, <P as Playable>::Digit>;

/// A puzzle, with its cells and digits in reading order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid<P: Playable> {
    pub puzzle: P,
    pub side: usize,
    pub cells: Vec<P::Cell>,
    givens: Vec<u8>,
    pub solution: Vec<u8>,
}

impl<P: Playable> Grid<P> {
    pub fn new(puzzle: P) -> Self {
        let [givens, solution] = puzzle.givens_and_solution();
        Self { side: puzzle.side(), cells: puzzle.all_cells(), givens, solution, puzzle }
    }

    pub fn start(&self) -> State {
        State::new(&self.givens)
    }

    pub fn board(&self, state: &State) -> P::Board {
        self.puzzle.board_with(&state.digits())
    }

    pub fn marks(&self, state: &State) -> P::PencilMarks {
        P::marks_on(&self.board(state), state.layer(Layer::Struck))
    }

    /// The place of a cell in which the player may write.
    pub fn open(&self, cell: P::Cell) -> Result<usize, Error<P>> {
        let place = P::row_and_column(cell);
        let found = self.cells.binary_search_by_key(&place, |&cell| P::row_and_column(cell));
        let index = found.map_err(|_| MoveError::Outside(cell))?;
        if self.givens[index] == 0 { Ok(index) } else { Err(MoveError::Given(cell)) }
    }

    /// The set of a digit's value, if the grid has that digit.
    pub fn mask(&self, digit: u8) -> Option<Mask> {
        (1..=self.side).contains(&digit.into()).then(|| mask_of(digit))
    }

    pub fn write(
        &self,
        state: &mut State,
        action: Move<P::Cell, P::Digit>,
    ) -> Result<(), Error<P>> {
        let mask = |digit: P::Digit| self.mask(digit.into()).ok_or(MoveError::Digit(digit));
        let slot = |cell, layer| self.open(cell).map(|index| (index, layer));
        match action {
            Move::Enter(cell, digit) => state[slot(cell, Layer::Entry)?] = mask(digit)?,
            Move::Erase(cell) => state[slot(cell, Layer::Entry)?] = 0,
            Move::AddNote(kind, cell, digit) => state[slot(cell, kind.into())?] |= mask(digit)?,
            Move::RemoveNote(kind, cell, digit) => state[slot(cell, kind.into())?] &= !mask(digit)?,
            Move::ClearNotes(cell) => {
                state[slot(cell, Layer::Corner)?] = 0;
                state[slot(cell, Layer::Centre)?] = 0;
            }
            // Not only today's candidates: erasing a wrong entry must bring the right digit back.
            Move::FillNotes(kind) => {
                for index in (0..self.givens.len()).filter(|&index| self.givens[index] == 0) {
                    state[(index, kind.into())] = (1 << self.side) - 1;
                }
            }
            Move::Strike(cell, digit) => state[slot(cell, Layer::Struck)?] |= mask(digit)?,
            Move::Restore(cell, digit) => state[slot(cell, Layer::Struck)?] &= !mask(digit)?,
            Move::Restart => *state = self.start(),
        }
        Ok(())
    }
}
