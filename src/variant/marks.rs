//! A board with its candidates.

use alloc::vec::Vec;
use core::fmt;
use core::hash::{Hash, Hasher};

use super::board::Board;
use super::cell::Cell;
use super::digit::{Digit, DigitSet};
use super::error::BoardError;
use super::shared::Shared;
use crate::engine::{CellId, Mask, Sight, mask};

/// A board together with the candidates that are still pencilled into its empty cells.
///
/// A cell's *peers* are the cells that must differ from it, by any rule. It starts with every digit
/// that no peer holds, and a player or a [`Step`](super::Step) strikes some out. What sums, dots and
/// lines rule out is left for hints to explain, unlike in [`Board::candidates`]. A filled cell has no
/// candidates.
///
/// ```
/// use sudokit::variant::{Board, Digit, PencilMarks, Rule};
///
/// let mut board = Board::new(6)?;
/// board.add_rule(Rule::AntiKnight)?;
/// let (mut marks, cell) = (PencilMarks::new(&board), "r2c5".parse()?);
/// marks.set("r1c3".parse()?, Digit::ALL[0])?;
/// marks.strike(cell, Digit::ALL[3])?;
/// assert_eq!(marks.candidates(cell).to_string(), "2, 3, 5, 6");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct PencilMarks {
    board: Board,
    /// By cell, its candidates.
    pub(super) grid: Vec<Mask>,
    sight: Shared<Sight>,
}

impl PencilMarks {
    /// Pencils in every digit that no peer holds. The board may hold conflicts.
    pub fn new(board: &Board) -> Self {
        let sight = Shared::new(Sight::new(&board.model()));
        let mut marks = Self { board: board.clone(), grid: Vec::new(), sight };
        marks.grid = (0..board.digits().len()).map(|index| marks.allowed(index)).collect();
        marks
    }

    /// The grid, its rules and the digits that are filled in.
    pub fn board(&self) -> Board {
        self.board.clone()
    }

    /// The candidates of `cell`. One outside the grid has none.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.board.footprint().index(cell).map_or(0, |index| self.grid[index]))
    }

    /// Strikes out a candidate, rightly or not.
    ///
    /// # Errors
    ///
    /// Fails if the cell or the digit is beyond the size.
    pub fn strike(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        let (index, digit) = self.locate(cell, digit)?;
        self.grid[index] &= !digit;
        Ok(())
    }

    /// Pencils a candidate in again, unless `cell` is filled or a peer holds `digit`.
    ///
    /// # Errors
    ///
    /// Fails if the cell or the digit is beyond the size.
    pub fn restore(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        let (index, digit) = self.locate(cell, digit)?;
        self.grid[index] |= digit & self.allowed(index);
        Ok(())
    }

    /// Writes `digit` into `cell`, whether or not the rules allow it, and strikes it from the
    /// peers. A digit that stood there is [cleared](Self::clear) first.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if the cell or the digit is beyond the size.
    pub fn set(&mut self, cell: Cell, digit: Digit) -> Result<(), BoardError> {
        let (index, bit) = self.locate(cell, digit)?;
        self.clear(cell);
        self.grid[index] = 0;
        self.peers(index).for_each(|peer| self.grid[peer] &= !bit);
        self.board.set(cell, digit)
    }

    /// Empties `cell`, and [restores](Self::restore) its candidates and its digit in the peers.
    /// That includes any that were struck out before it was filled: for an undo, keep a copy. A cell
    /// outside the grid is empty already.
    pub fn clear(&mut self, cell: Cell) {
        let Some(Ok((index, old))) = self.board.get(cell).map(|old| self.locate(cell, old)) else {
            return;
        };
        self.board.clear(cell);
        self.grid[index] = self.allowed(index);
        self.peers(index).for_each(|peer| self.grid[peer] |= old & self.allowed(peer));
    }

    /// The same marks as classic ones, if the board is a plain 9x9.
    pub fn to_classic(&self) -> Option<crate::PencilMarks> {
        let mut marks = crate::PencilMarks::new(&self.board.to_classic()?);
        for (cell, &kept) in crate::Cell::ALL.into_iter().zip(&self.grid) {
            let struck = marks.candidates(cell) - crate::DigitSet::from_bits(kept as u16);
            struck.iter().for_each(|digit| marks.strike(cell, digit));
        }
        Some(marks)
    }

    /// The place of a cell and the bit of a digit, if both are on the grid.
    pub(super) fn locate(&self, cell: Cell, digit: Digit) -> Result<(usize, Mask), BoardError> {
        let index = self.board.footprint().index(cell).ok_or(BoardError::Outside(cell))?;
        if digit.index() >= self.board.size() {
            return Err(BoardError::Digit(cell, digit.get()));
        }
        Ok((index, 1 << digit.index()))
    }

    fn peers(&self, index: usize) -> impl Iterator<Item = usize> + use<> {
        self.sight[index as CellId].iter().map(usize::from)
    }

    /// The candidates that a cell has until some are struck out.
    fn allowed(&self, index: usize) -> Mask {
        let digits = self.board.digits();
        let taken = self.peers(index).fold(0, |taken, peer| taken | 1 << digits[peer] >> 1);
        if digits[index] == 0 { mask::all(self.board.size()) & !taken } else { 0 }
    }
}

impl From<crate::PencilMarks> for PencilMarks {
    fn from(marks: crate::PencilMarks) -> Self {
        let grid = crate::Cell::ALL.map(|cell| marks.candidates(cell).bits().into()).into();
        Self { grid, ..Self::new(&marks.board().into()) }
    }
}

// Who sees whom follows from the board, so these leave it out.

impl PartialEq for PencilMarks {
    fn eq(&self, other: &Self) -> bool {
        (&self.board, &self.grid) == (&other.board, &other.grid)
    }
}

impl Eq for PencilMarks {}

impl Hash for PencilMarks {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (&self.board, &self.grid).hash(state);
    }
}

impl fmt::Debug for PencilMarks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let candidates: Vec<_> = self.board.cells().map(|cell| self.candidates(cell)).collect();
        let mut fields = f.debug_struct("PencilMarks");
        fields.field("board", &self.board).field("candidates", &candidates).finish()
    }
}
