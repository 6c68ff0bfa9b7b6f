//! Any rule on two cells, as a table of the digits that go together.

use super::MAX_SIZE;
use super::mask::{self, Mask};

/// For each digit of the first cell, the digits that the second may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Table([Mask; MAX_SIZE]);

impl Table {
    pub fn new(size: usize, allows: impl Fn(usize, usize) -> bool) -> Self {
        let mut rows = [0; MAX_SIZE];
        for first in 1..=size {
            rows[first - 1] =
                (1..=size).filter(|&second| allows(first, second)).map(mask::of).sum();
        }
        Self(rows)
    }

    pub fn allows(&self, first: usize, second: usize) -> bool {
        self.0[first - 1] & mask::of(second) != 0
    }

    /// The same rule as the second cell sees it.
    pub fn reversed(&self, size: usize) -> Self {
        Self::new(size, |first, second| self.allows(second, first))
    }

    /// The same rule for cells that must also differ.
    pub fn unequal(&self) -> Self {
        Self(core::array::from_fn(|nth| self.0[nth] & !(1 << nth)))
    }

    /// The digits that both cells may hold at once.
    pub fn repeatable(&self) -> Mask {
        self.0.iter().zip(0..).fold(0, |digits, (row, nth)| digits | row & 1 << nth)
    }

    /// The digits of the first cell that go with one of `second`.
    pub fn leading_to(&self, second: Mask) -> Mask {
        self.0.iter().zip(0..).map(|(row, nth)| Mask::from(row & second != 0) << nth).sum()
    }

    /// The digits of the second cell that go with one of `first`.
    pub fn partners(&self, first: Mask) -> Mask {
        mask::singles(first).fold(0, |all, digit| all | self.0[digit.trailing_zeros() as usize])
    }
}

const PART: usize = 5;

/// [`Table::partners`] without a loop over digits: the answers for each five of them, ready made.
pub(super) struct Lookup([[Mask; 1 << PART]; MAX_SIZE / PART]);

impl Lookup {
    pub fn new(table: &Table) -> Self {
        Self(core::array::from_fn(|part| {
            let mut answers = [0; 1 << PART];
            for digits in 1..answers.len() {
                let first = PART * part + digits.trailing_zeros() as usize;
                answers[digits] = answers[digits & (digits - 1)] | table.0[first];
            }
            answers
        }))
    }

    pub fn partners(&self, first: Mask) -> Mask {
        let parts = self.0.iter().enumerate();
        parts.fold(0, |all, (nth, part)| all | part[(first as usize >> (PART * nth)) % part.len()])
    }
}
