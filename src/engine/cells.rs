//! Sets of cells in a grid of any size.

use core::array;
use core::ops::{BitAnd, BitOr, Sub};

use super::{CellId, MAX_SIZE};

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
        // Most words are empty, and counting bits is slow without the instruction for it.
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn is_within(&self, other: &Self) -> bool {
        (*self - *other).is_empty()
    }

    pub fn meets(&self, other: &Self) -> bool {
        !(*self & *other).is_empty()
    }

    /// The members, ascending.
    pub fn iter(self) -> Members {
        let end = self.0.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1);
        Members { rest: self, word: 0, end }
    }
}

#[derive(Clone)]
pub(crate) struct Members {
    rest: Cells,
    word: usize,
    /// No word from here on has a member. On a small grid, that is most of them.
    end: usize,
}

impl Iterator for Members {
    type Item = CellId;

    fn next(&mut self) -> Option<CellId> {
        while self.word < self.end {
            let bits = &mut self.rest.0[self.word];
            if *bits != 0 {
                let bit = bits.trailing_zeros() as usize;
                *bits &= *bits - 1;
                return Some((self.word * 64 + bit) as CellId);
            }
            self.word += 1;
        }
        None
    }

    fn fold<T, F: FnMut(T, CellId) -> T>(self, mut result: T, mut visit: F) -> T {
        for (word, &(mut bits)) in self.rest.0[..self.end].iter().enumerate() {
            while bits != 0 {
                result = visit(result, (word * 64) as CellId + bits.trailing_zeros() as CellId);
                bits &= bits - 1;
            }
        }
        result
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
