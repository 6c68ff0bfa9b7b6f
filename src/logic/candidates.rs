//! Sets of candidates, and the small bit masks that the techniques work on.

use core::ops::{BitAnd, BitOrAssign, Index, IndexMut, Sub};
use core::{array, fmt, iter};

use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, table};

/// A set of (cell, digit) pairs, kept as the cells of each digit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Candidates(pub [CellSet; 9]);

impl Candidates {
    pub const NONE: Self = Self([CellSet::EMPTY; 9]);

    /// Each of `digits` in each of `cells`.
    pub fn of(cells: impl Into<CellSet>, digits: impl Into<DigitSet>) -> Self {
        let (cells, mut all) = (cells.into(), Self::NONE);
        digits.into().iter().for_each(|digit| all[digit] = cells);
        all
    }

    /// The cells that have a member.
    pub fn cells(&self) -> CellSet {
        self.0.iter().fold(CellSet::EMPTY, |all, &cells| all | cells)
    }

    /// The members in `cell`.
    pub fn digits(&self, cell: Cell) -> DigitSet {
        Digit::ALL.into_iter().filter(|&digit| self[digit].contains(cell)).collect()
    }

    pub fn is_empty(&self) -> bool {
        self.cells().is_empty()
    }

    /// The members in reading order, then by digit.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        let members = |cell| self.digits(cell).iter().map(move |digit| (cell, digit));
        self.cells().iter().flat_map(members)
    }
}

impl Index<Digit> for Candidates {
    type Output = CellSet;

    #[inline]
    fn index(&self, digit: Digit) -> &CellSet {
        &self.0[digit.index()]
    }
}

impl IndexMut<Digit> for Candidates {
    #[inline]
    fn index_mut(&mut self, digit: Digit) -> &mut CellSet {
        &mut self.0[digit.index()]
    }
}

impl BitAnd for Candidates {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|digit| self.0[digit] & other.0[digit]))
    }
}

impl Sub for Candidates {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|digit| self.0[digit] - other.0[digit]))
    }
}

impl BitOrAssign for Candidates {
    fn bitor_assign(&mut self, other: Self) {
        iter::zip(&mut self.0, other.0).for_each(|(cells, more)| *cells |= more);
    }
}

impl fmt::Debug for Candidates {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

/// Nine bits: the digits of a cell, or positions in a house.
pub(super) type Mask = u16;

/// The number of bits in `mask`. A table, as plain x86-64 and Cortex-M0 have no such instruction.
#[inline]
pub(super) fn count(mask: Mask) -> usize {
    static COUNTS: [u8; 512] = table!(512, |mask| mask.count_ones() as u8);
    usize::from(COUNTS[usize::from(mask) % 512])
}
