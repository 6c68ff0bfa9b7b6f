//! The side of the grids that are looked for, and the measures that follow from it.

use super::list::{Array, List};

/// A side, and room for grids that have it.
pub(crate) trait Side: Copy + Default {
    /// For one board.
    type Cells: Array<Item = u8>;
    /// For two boards and a few more fields.
    type Tokens<T: Copy + Default>: Array<Item = T>;
    /// For a row with labels and a margin, or for its bars.
    type Slots<T: Copy + Default>: Array<Item = T>;
    /// For the rows of one grid.
    type Rows<T: Copy + Default>: Array<Item = T>;
    /// For the rows that are [in sight](Self::rows_in_sight).
    type Sight<T: Copy + Default>: Array<Item = T>;

    /// The cells in a row.
    fn len(self) -> usize;

    /// Whether letters are cells.
    fn has_letters(self) -> bool;

    fn cells(self) -> usize {
        self.len() * self.len()
    }

    /// Whether two figures are one cell.
    fn has_numbers(self) -> bool {
        self.len() > 9 && !self.has_letters()
    }

    /// The ways to part a side evenly, from 1 to the side itself.
    fn parts(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        (1..=self.len()).filter(move |&part| self.is_part(part))
    }

    fn is_part(self, cells: usize) -> bool {
        self.len().is_multiple_of(cells)
    }

    /// Whether a box may be so wide or so high.
    fn is_box(self, cells: usize) -> bool {
        1 < cells && cells < self.len() && self.is_part(cells)
    }

    /// From this many cells on, a segment was meant as a row.
    fn nearly_a_row(self) -> usize {
        self.len() - self.len() / 4
    }

    /// From this length on, a word that is mostly cells was meant as a board.
    fn nearly_a_board(self) -> usize {
        self.cells() * 7 / 8
    }

    /// From this number on, cells with nothing else among them were meant as a board.
    fn half_a_board(self) -> usize {
        self.cells() / 2 + 1
    }

    /// Hardly a puzzle has fewer clues, so this many must not be passed over.
    fn fewest_clues(self) -> usize {
        self.cells() / 5 + 1
    }

    /// Two grids and what follows them.
    fn rows_in_sight(self) -> usize {
        2 * self.len() + 2
    }
}

pub(super) type Tokens<S, T> = List<<S as Side>::Tokens<T>>;
pub(super) type Slots<S, T = u8> = List<<S as Side>::Slots<T>>;
pub(super) type PerRow<S, T> = List<<S as Side>::Rows<T>>;
pub(super) type InSight<S, T> = List<<S as Side>::Sight<T>>;

/// The classic side, which is known to the compiler and takes little room.
#[derive(Clone, Copy, Default)]
pub(crate) struct Nine;

impl Side for Nine {
    type Cells = [u8; 81];
    type Tokens<T: Copy + Default> = [T; 176];
    type Slots<T: Copy + Default> = [T; 24];
    type Rows<T: Copy + Default> = [T; 9];
    type Sight<T: Copy + Default> = [T; 20];

    fn len(self) -> usize {
        9
    }

    fn has_letters(self) -> bool {
        false
    }

    fn parts(self) -> impl DoubleEndedIterator<Item = usize> + Clone {
        [1, 3, 9].into_iter()
    }
}
