//! Sets of cells in a grid of any size.

use core::array;
use core::ops::{BitAnd, BitOr, Sub};

use super::{CellId, MAX_SIZE};
use crate::vocabulary::bits;

const WORDS: usize = (MAX_SIZE * MAX_SIZE).div_ceil(64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Cells([u64; WORDS]);

impl Cells {
    pub const NONE: Self = Self([0; WORDS]);

    pub fn of(cells: &[CellId]) -> Self {
        cells.iter().copied().collect()
    }

    pub fn contains(&self, cell: CellId) -> bool {
        self.0[usize::from(cell / 64)] >> (cell % 64) & 1 != 0
    }

    pub fn insert(&mut self, cell: CellId) {
        self.0[usize::from(cell / 64)] |= 1 << (cell % 64);
    }

    pub fn remove(&mut self, cell: CellId) {
        self.0[usize::from(cell / 64)] &= !(1 << (cell % 64));
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// The members, ascending.
    pub fn iter(self) -> impl Iterator<Item = CellId> + Clone {
        (0..WORDS)
            .flat_map(move |word| bits(self.0[word]).map(move |bit| (word * 64 + bit) as CellId))
    }
}

impl FromIterator<CellId> for Cells {
    fn from_iter<I: IntoIterator<Item = CellId>>(cells: I) -> Self {
        let mut set = Self::NONE;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

macro_rules! operator {
    ($name:ident $method:ident, |$a:ident, $b:ident| $result:expr) => {
        impl $name for Cells {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $result
                }))
            }
        }
    };
}

operator!(BitAnd bitand, |a, b| a & b);
operator!(BitOr bitor, |a, b| a | b);
operator!(Sub sub, |a, b| a & !b);
