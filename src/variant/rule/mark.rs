//! The marks between two cells, of which a [`Rule::AllMarked`] says that none is missing.

use super::data::Rule;
use crate::variant::cell::Cell;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mark {
    Difference(u32),
    Ratio(u32),
    Sum(u32),
}

impl Mark {
    pub const WHITE_DOT: Self = Self::Difference(1);
    pub const BLACK_DOT: Self = Self::Ratio(2);
    pub const V: Self = Self::Sum(5);
    pub const X: Self = Self::Sum(10);

    /// The marks that the fields of a [`Rule::AllMarked`] name.
    pub fn listed(
        differences: &[u32],
        ratios: &[u32],
        sums: &[u32],
    ) -> impl Iterator<Item = Self> + Clone {
        let differences = differences.iter().copied().map(Self::Difference);
        let ratios = ratios.iter().copied().map(Self::Ratio);
        differences.chain(ratios).chain(sums.iter().copied().map(Self::Sum))
    }

    /// The mark that `rule` is, and its cells in reading order. The three sorts are those that
    /// [`Rule::AllMarked`] can list, so no new rule belongs here.
    pub fn of(rule: &Rule) -> Option<(Self, [Cell; 2])> {
        let (mark, [a, b]) = match *rule {
            Rule::Difference { by, cells } => (Self::Difference(by), cells),
            Rule::Ratio { by, cells } => (Self::Ratio(by), cells),
            Rule::PairSum { sum, cells } => (Self::Sum(sum), cells),
            _ => return None,
        };
        Some((mark, [a.min(b), a.max(b)]))
    }

    /// Whether the mark can stand between these digits.
    pub fn fits(self, a: usize, b: usize) -> bool {
        match self {
            Self::Difference(by) => a.abs_diff(b) == by as usize,
            Self::Ratio(by) => a.min(b) * by as usize == a.max(b),
            Self::Sum(sum) => a + b == sum as usize,
        }
    }
}
