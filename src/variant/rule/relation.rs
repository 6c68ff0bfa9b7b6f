//! The relations that players know by a name. A [`Rule::Relation`](super::Rule::Relation) holds
//! only a table of digits, so links, pictures and words recognise them here.

use alloc::vec::Vec;

use super::data::Pairs;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::geometry::first_repeat;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KnownRelation {
    /// Neighbours in the list differ by at least this.
    Whisper(u32),
    /// No digit repeats.
    Distinct,
    /// Any two digits differ by at least 2.
    Nabner,
    Rising,
    Falling,
    /// The digits never fall.
    SlowThermometer,
    /// Two or three cells of an entropic line, each in its own third of the digits.
    Entropic,
    /// Two or three cells of a modular line, each with its own remainder by 3.
    Modular,
}

impl KnownRelation {
    /// What the relation with these fields, which have been checked, amounts to.
    pub fn of(pairs: Pairs, allowed: &[DigitSet], cells: &[Cell]) -> Option<Self> {
        let size = allowed.len();
        let is_chain = pairs == Pairs::Consecutive || cells.len() <= 2;
        let is_group = !is_chain && first_repeat(cells).is_none();
        let is_piece = cells.len() == 2 || cells.len() == 3 && pairs == Pairs::All;
        let gaps = (0..size as u32).map(Self::Whisper).filter(|_| is_chain);
        let others = [
            (Self::Distinct, is_group && cells.len() <= size),
            (Self::Nabner, is_group),
            (Self::Rising, true),
            (Self::Falling, true),
            (Self::SlowThermometer, true),
            (Self::Entropic, is_piece),
            (Self::Modular, is_piece),
        ];
        let others = others.into_iter().filter_map(|(known, suits)| suits.then_some(known));
        gaps.chain(others).find(|known| known.rows(size).eq(allowed.iter().copied()))
    }

    /// The `allowed` of such a relation.
    pub fn table(self, size: usize) -> Vec<DigitSet> {
        self.rows(size).collect()
    }

    fn rows(self, size: usize) -> impl Iterator<Item = DigitSet> {
        let outer = outer_third(size);
        let third = move |digit| usize::from(digit > outer) + usize::from(digit > size - outer);
        rows(size, move |a, b| match self {
            Self::Whisper(gap) => a.abs_diff(b) >= gap as usize,
            Self::Distinct => a != b,
            Self::Nabner => a.abs_diff(b) >= 2,
            Self::Rising => a < b,
            Self::Falling => a > b,
            Self::SlowThermometer => a <= b,
            Self::Entropic => third(a) != third(b),
            Self::Modular => a % 3 != b % 3,
        })
    }
}

/// The `allowed` of any relation.
pub fn table(size: usize, allows: impl Fn(usize, usize) -> bool) -> Vec<DigitSet> {
    rows(size, allows).collect()
}

fn rows(size: usize, allows: impl Fn(usize, usize) -> bool) -> impl Iterator<Item = DigitSet> {
    (1..=size)
        .map(move |a| (1..=size).filter(|&b| allows(a, b)).map(|b| Digit::ALL[b - 1]).collect())
}

/// How many digits are low, and how many high, on an entropic line.
pub const fn outer_third(size: usize) -> usize {
    (size + 1) / 3
}

/// The gap on a whisper line that states none.
pub const fn german_whisper(size: usize) -> u32 {
    size.div_ceil(2) as u32
}
