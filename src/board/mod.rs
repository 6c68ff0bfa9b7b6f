//! The board and what can be read off it without search.

mod convert;
mod rules;
mod validate;

pub use convert::ConvertBoardError;

use crate::vocabulary::{Cell, CellSet, Digit};

/// A 9x9 grid in which each cell is empty or holds a digit.
///
/// A board may break the rules, because a game has to show a player's conflicts. The proven
/// counterpart is [`Puzzle`](crate::Puzzle). Boards are ordered like their 81 digits in reading
/// order, with 0 for an empty cell.
///
/// ```
/// use sudokit::{Board, Cell, Digit};
///
/// let mut board = Board::EMPTY;
/// let five = Digit::new(5).unwrap();
/// board.set(Cell::ALL[0], five);
/// assert!(board.is_valid());
///
/// board.set(Cell::ALL[8], five);
/// assert_eq!(board.conflicts().to_string(), "r1c1, r1c9");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board([u8; 81]);

impl Board {
    /// The board with no digit on it.
    pub const EMPTY: Self = Self([0; 81]);

    /// Every byte must be at most 9.
    #[inline]
    pub(crate) fn from_bytes(bytes: [u8; 81]) -> Self {
        debug_assert!(bytes.iter().copied().fold(0, u8::max) <= 9);
        Self(bytes)
    }

    /// The cells in reading order, 0 for empty.
    #[inline]
    pub(crate) const fn bytes(&self) -> &[u8; 81] {
        &self.0
    }

    /// None may be set above 9.
    #[cfg(feature = "variant")]
    pub(crate) const fn bytes_mut(&mut self) -> &mut [u8; 81] {
        &mut self.0
    }

    /// The digit in `cell`, or `None` if it is empty.
    #[inline]
    pub const fn get(&self, cell: Cell) -> Option<Digit> {
        Digit::new(self.0[cell.index()])
    }

    /// Writes `digit` into `cell`, whether or not the rules allow it.
    #[inline]
    pub const fn set(&mut self, cell: Cell, digit: Digit) {
        self.0[cell.index()] = digit.get();
    }

    /// Empties `cell`.
    #[inline]
    pub const fn clear(&mut self, cell: Cell) {
        self.0[cell.index()] = 0;
    }

    /// The number of filled cells.
    #[cfg_attr(not(debug_assertions), inline)]
    pub fn clue_count(&self) -> usize {
        // An overflow check would keep this from compiling to vector code.
        usize::from(self.0.iter().map(|&byte| u8::from(byte != 0)).fold(0, u8::wrapping_add))
    }

    /// The filled cells.
    pub fn filled(&self) -> CellSet {
        Cell::ALL.into_iter().filter(|&cell| self.get(cell).is_some()).collect()
    }

    /// All 81 cells in reading order, each with its digit if it has one.
    #[inline]
    pub fn iter(
        &self,
    ) -> impl DoubleEndedIterator<Item = (Cell, Option<Digit>)> + ExactSizeIterator + Clone + use<>
    {
        self.0
            .into_iter()
            .enumerate()
            .map(|(index, byte)| (Cell::from_index(index), Digit::new(byte)))
    }
}

impl Default for Board {
    fn default() -> Self {
        Self::EMPTY
    }
}
