//! The one rule of sudoku: no digit twice in a house.

use super::Board;
use crate::simd::InstructionSet;
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet};

impl Board {
    /// Whether no digit repeats in a row, column or box.
    ///
    /// Only filled cells count, and a valid board need not be solvable: [`Board::solve`] tells.
    // Inlined code takes the caller's optimisation level, which a debug build cannot raise for one crate.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn is_valid(&self) -> bool {
        InstructionSet::best().is_valid(self)
    }

    /// Whether the board is full and valid.
    #[cfg_attr(not(debug_assertions), inline)]
    #[must_use]
    pub fn is_solved(&self) -> bool {
        self.clue_count() == 81 && self.is_valid()
    }

    /// Every cell whose digit also stands in one of its peers.
    #[must_use]
    pub fn conflicts(&self) -> CellSet {
        let mut holders = [CellSet::EMPTY; 10];
        for (cell, &byte) in Cell::ALL.into_iter().zip(self.bytes()) {
            holders[usize::from(byte)].insert(cell);
        }
        let clashes =
            |cells: CellSet| cells.iter().filter(move |cell| !(cell.peers() & cells).is_empty());
        holders.into_iter().skip(1).flat_map(clashes).collect()
    }

    /// The digits that no peer of an empty `cell` holds. A filled cell has none.
    ///
    /// Conflicts elsewhere on the board do not matter.
    #[must_use]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        match self.get(cell) {
            Some(_) => DigitSet::EMPTY,
            None => !self.seen_from(cell),
        }
    }

    /// Whether none of the 20 peers of `cell` holds `digit`, whatever `cell` itself holds.
    #[must_use]
    pub fn can_place(&self, cell: Cell, digit: Digit) -> bool {
        !self.seen_from(cell).contains(digit)
    }

    pub(crate) fn seen_from(&self, cell: Cell) -> DigitSet {
        cell.peers().iter().filter_map(|peer| self.get(peer)).collect()
    }
}
