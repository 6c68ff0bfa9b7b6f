use core::array;

use rand::Rng;
use rand::distr::{Distribution, StandardUniform};

use crate::board::Board;
use crate::random::shuffle;
use crate::vocabulary::{Cell, Digit};

/// A rearrangement that turns any sudoku into an equivalent one: a relabelling of the digits, a
/// reordering of bands, stacks and the lines inside them, and perhaps a transposition.
///
/// It keeps validity, the number of solutions and the [`Level`](crate::Level). Draw one of the
/// 1,218,998,108,160 with `rng.random()`; each is equally likely.
///
/// ```
/// use rand::RngExt;
/// use sudokit::{Board, Isomorphism};
///
/// let board: Board = format!("123{}", ".".repeat(78)).parse()?;
/// let disguise: Isomorphism = rand::rng().random();
/// assert_eq!(board.transformed(&disguise).transformed(&disguise.inverse()), board);
/// # Ok::<(), sudokit::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Isomorphism {
    /// Where each row goes, before any transposition.
    rows: [u8; 9],
    /// Where each column goes, before any transposition.
    columns: [u8; 9],
    /// What each digit's index becomes.
    digits: [u8; 9],
    transposes: bool,
}

const UNMOVED: [u8; 9] = [0, 1, 2, 3, 4, 5, 6, 7, 8];

impl Isomorphism {
    /// The isomorphism that changes nothing.
    pub const IDENTITY: Self =
        Self { rows: UNMOVED, columns: UNMOVED, digits: UNMOVED, transposes: false };

    /// The isomorphism that undoes this one.
    #[must_use]
    pub fn inverse(&self) -> Self {
        let (rows, columns) =
            if self.transposes { (self.columns, self.rows) } else { (self.rows, self.columns) };
        Self {
            rows: inverted(rows),
            columns: inverted(columns),
            digits: inverted(self.digits),
            transposes: self.transposes,
        }
    }

    /// Where `cell` goes.
    #[inline]
    pub fn map_cell(&self, cell: Cell) -> Cell {
        Cell::from_index(self.target(cell.row(), cell.column()))
    }

    /// What `digit` becomes.
    #[inline]
    pub fn map_digit(&self, digit: Digit) -> Digit {
        Digit::from_index(usize::from(self.digits[digit.index()]))
    }

    #[inline]
    fn target(&self, row: usize, column: usize) -> usize {
        let (down, across) = if self.transposes { (1, 9) } else { (9, 1) };
        usize::from(self.rows[row]) * down + usize::from(self.columns[column]) * across
    }
}

impl Default for Isomorphism {
    fn default() -> Self {
        Self::IDENTITY
    }
}

// The generator draws from this too, so the order of the draws is part of the seed promise.
impl Distribution<Isomorphism> for StandardUniform {
    fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Isomorphism {
        if cfg!(debug_assertions) {
            Isomorphism::draw_here(&mut &mut *rng)
        } else {
            Isomorphism::draw(rng)
        }
    }
}

impl Isomorphism {
    /// Not generic, so that a debug build compiles it with this crate's optimisation level.
    fn draw_here(rng: &mut dyn Rng) -> Self {
        Self::draw(rng)
    }

    pub(super) fn draw<R: Rng + ?Sized>(rng: &mut R) -> Self {
        let (rows, columns) = (shuffled_lines(rng), shuffled_lines(rng));
        let mut digits = UNMOVED;
        shuffle(rng, &mut digits);
        Self { rows, columns, digits, transposes: rng.next_u64() >> 63 == 1 }
    }
}

impl Board {
    /// The board that `isomorphism` turns this one into.
    #[must_use]
    pub fn transformed(&self, isomorphism: &Isomorphism) -> Self {
        let mut labels = [0; 10];
        labels[1..].copy_from_slice(&isomorphism.digits.map(|index| index + 1));
        let mut bytes = [0; 81];
        for (row, line) in self.bytes().chunks_exact(9).enumerate() {
            for (column, &byte) in line.iter().enumerate() {
                bytes[isomorphism.target(row, column)] = labels[usize::from(byte)];
            }
        }
        Self::from_bytes(bytes)
    }
}

/// A random order of nine lines that keeps each group of three together.
fn shuffled_lines<R: Rng + ?Sized>(rng: &mut R) -> [u8; 9] {
    let mut groups = [[0, 1, 2], [3, 4, 5], [6, 7, 8]];
    groups.iter_mut().for_each(|group| shuffle(rng, group));
    shuffle(rng, &mut groups);
    array::from_fn(|line| groups[line / 3][line % 3])
}

fn inverted(permutation: [u8; 9]) -> [u8; 9] {
    let mut inverse = UNMOVED;
    for (from, to) in (0..).zip(permutation) {
        inverse[usize::from(to)] = from;
    }
    inverse
}
