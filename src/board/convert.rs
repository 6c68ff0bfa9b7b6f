//! Conversions between boards and plain arrays.

use core::array;

use super::Board;
use crate::vocabulary::Cell;

/// Why an array is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ConvertBoardError {
    /// A character is neither a digit nor `.`.
    #[error("{cell} holds {found:?}; expected 1 to 9, or '.' or '0' for an empty cell")]
    Character {
        /// The first cell with such a character.
        cell: Cell,
        /// The character.
        found: char,
    },
    /// A number is above 9.
    #[error("{cell} holds {found}; expected 1 to 9, or 0 for an empty cell")]
    Number {
        /// The first cell with such a number.
        cell: Cell,
        /// The number.
        found: u8,
    },
}

impl Board {
    /// The byte that a character of a board's text stands for.
    pub(crate) const fn byte_of(symbol: char) -> Option<u8> {
        match symbol {
            '.' => Some(0),
            '0'..='9' => Some(symbol as u8 - b'0'),
            _ => None,
        }
    }

    /// The cells as ASCII in reading order, `.` for empty.
    #[inline]
    pub(crate) fn symbols(&self) -> [u8; 81] {
        self.0.map(|byte| if byte == 0 { b'.' } else { b'0' | byte })
    }
}

/// The cells in reading order, 0 for empty.
impl TryFrom<[u8; 81]> for Board {
    type Error = ConvertBoardError;

    #[cfg_attr(not(debug_assertions), inline)]
    fn try_from(bytes: [u8; 81]) -> Result<Self, Self::Error> {
        // With no early exit, the first test compiles to vector code.
        if bytes.iter().fold(false, |any, &byte| any | (byte > 9))
            && let Some(index) = bytes.iter().position(|&byte| byte > 9)
        {
            let (cell, found) = (Cell::from_index(index), bytes[index]);
            return Err(ConvertBoardError::Number { cell, found });
        }
        Ok(Self(bytes))
    }
}

/// Rows from the top, 0 for empty.
impl TryFrom<[[u8; 9]; 9]> for Board {
    type Error = ConvertBoardError;

    fn try_from(rows: [[u8; 9]; 9]) -> Result<Self, Self::Error> {
        let mut bytes = [0; 81];
        bytes.copy_from_slice(rows.as_flattened());
        Self::try_from(bytes)
    }
}

/// Rows from the top, `.` or `0` for empty.
impl TryFrom<[[char; 9]; 9]> for Board {
    type Error = ConvertBoardError;

    fn try_from(rows: [[char; 9]; 9]) -> Result<Self, Self::Error> {
        let mut board = Self::EMPTY;
        for (cell, &found) in Cell::ALL.into_iter().zip(rows.as_flattened()) {
            board.0[cell.index()] =
                Self::byte_of(found).ok_or(ConvertBoardError::Character { cell, found })?;
        }
        Ok(board)
    }
}

/// The cells in reading order, 0 for empty.
impl From<Board> for [u8; 81] {
    #[inline]
    fn from(board: Board) -> Self {
        board.0
    }
}

/// Rows from the top, 0 for empty.
impl From<Board> for [[u8; 9]; 9] {
    fn from(board: Board) -> Self {
        rows(board.0)
    }
}

/// Rows from the top, `.` for empty.
impl From<Board> for [[char; 9]; 9] {
    fn from(board: Board) -> Self {
        rows(board.symbols().map(char::from))
    }
}

fn rows<T: Copy>(cells: [T; 81]) -> [[T; 9]; 9] {
    array::from_fn(|row| array::from_fn(|column| cells[row * 9 + column]))
}
