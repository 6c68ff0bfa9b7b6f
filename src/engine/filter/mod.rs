//! What a constraint on many cells rules out, as pure functions on those cells' candidates.
//!
//! A filter may overlook things, but is exact once every cell is settled. Nothing else is relied
//! on, so filters are free to be tuned.

mod lines;
mod matching;
mod sets;
mod sum;

use alloc::vec::Vec;

use self::lines::{Sandwich, XSum};
use self::sets::Sets;
pub(super) use self::sum::{Sum, Term};
use super::CellId;
use super::mask::{self, Mask};
use super::model::Constraint;
use super::sight::Sight;

pub(super) enum Filter {
    Distinct,
    Sets(Sets),
    Sum(Sum),
    Contains(Vec<Mask>),
    Between,
    Sandwich(Sandwich),
    Skyscraper { count: usize, may_repeat: bool },
    XSum(XSum),
}

impl Filter {
    /// The filter of a constraint that takes one, and its cells in the order that it expects.
    pub fn new(constraint: &Constraint, size: usize, sight: &Sight) -> Option<(Vec<CellId>, Self)> {
        let (cells, filter) = match constraint {
            Constraint::Distinct(_) | Constraint::Among(..) | Constraint::Pair(..) => return None,
            Constraint::Sum(terms, total) => {
                return Some(Self::sum(Sum::cliques(terms, sight), *total, size, sight));
            }
            Constraint::Run(cells) => (cells, Self::Sets(Sets::runs(size, cells.len()))),
            Constraint::Contains(cells, digits) => (cells, Self::Contains(digits.clone())),
            Constraint::Between(cells) => (cells, Self::Between),
            Constraint::Sandwich(cells, sum) => (cells, Self::Sandwich(Sandwich::new(size, *sum))),
            Constraint::Skyscraper(cells, count) => {
                let may_repeat = !sight.is_group(cells);
                (cells, Self::Skyscraper { count: *count, may_repeat })
            }
            Constraint::XSum(cells, sum) => (cells, Self::XSum(XSum::new(size, *sum))),
        };
        Some((cells.clone(), filter))
    }

    /// The filter of a sum whose terms are sorted as [`Sum::new`] asks, and its cells.
    pub fn sum(
        cliques: Vec<Vec<Term>>,
        total: i32,
        size: usize,
        sight: &Sight,
    ) -> (Vec<CellId>, Self) {
        let (cells, sum) = Sum::new(cliques, total, sight);
        let len = cells.len();
        (
            cells,
            if sum.is_one_group() { Self::distinct_sum(size, len, total) } else { Self::Sum(sum) },
        )
    }

    /// `len` different digits add up to `total`.
    fn distinct_sum(size: usize, len: usize, total: i32) -> Self {
        Sets::adding_up(mask::all(size), len, total)
            .map_or_else(|| Self::Sum(Sum::distinct(len, total)), Self::Sets)
    }

    /// Narrows the candidates, none of which is empty. Returns digits that must occur among the
    /// cells and are not placed yet, or `None` if the constraint cannot be met.
    pub fn narrow(&self, cells: &mut [Mask]) -> Option<Mask> {
        let required = match self {
            Self::Distinct => matching::narrow(cells).map(|()| 0)?,
            Self::Sets(sets) => sets.narrow(cells)?,
            Self::Contains(digits) => lines::contains(digits, cells)?,
            Self::Sum(sum) => sum.narrow(cells).map(|()| 0)?,
            Self::Between => lines::between(cells).map(|()| 0)?,
            Self::Sandwich(sandwich) => sandwich.narrow(cells).map(|()| 0)?,
            Self::Skyscraper { count, may_repeat } => {
                lines::skyscraper(*count, *may_repeat, cells).map(|()| 0)?
            }
            Self::XSum(x_sum) => x_sum.narrow(cells).map(|()| 0)?,
        };
        (!cells.contains(&0)).then_some(required)
    }
}
