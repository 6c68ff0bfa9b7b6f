//! The symbols of a whole grid, and what they show without an alphabet.

use super::error::ReadErrorKind;
use super::list::Array;
use super::side::Side;
use super::symbol::{is_clue, is_pattern};

#[derive(Clone, Copy)]
pub(crate) struct Grid<S: Side> {
    pub side: S,
    cells: S::Cells,
}

impl<S: Side> Grid<S> {
    /// The grid with these symbols in reading order, one for each cell.
    #[inline]
    pub fn new(side: S, symbols: &[u8]) -> Self {
        let mut cells = S::Cells::of_defaults();
        cells.as_mut()[..side.cells()].copy_from_slice(symbols);
        Self { side, cells }
    }

    pub(super) fn from_fn(side: S, symbol: impl Fn(usize, usize) -> u8) -> Self {
        let mut cells = S::Cells::of_defaults();
        for (row, slots) in cells.as_mut().chunks_mut(side.len()).take(side.len()).enumerate() {
            slots.iter_mut().enumerate().for_each(|(column, slot)| *slot = symbol(row, column));
        }
        Self { side, cells }
    }

    /// The grid, unless it only shows where clues go.
    #[inline(never)]
    pub(super) fn checked(self) -> Result<Self, ReadErrorKind> {
        if is_pattern(self.symbols()) { Err(ReadErrorKind::AmbiguousGrid) } else { Ok(self) }
    }

    #[inline]
    pub fn symbols(&self) -> &[u8] {
        &self.cells.as_ref()[..self.side.cells()]
    }

    /// Whether no clue repeats in a row or column, nor in a box where those can have only one shape.
    #[inline(never)]
    pub fn is_valid(&self) -> bool {
        let (side, symbols) = (self.side.len(), self.symbols());
        let width = Some(side.isqrt()).filter(|width| width * width == side);
        let differ = |cell_at: &dyn Fn(usize, usize) -> usize| {
            (0..side).all(|house| {
                let symbol = |nth| symbols[cell_at(house, nth)];
                let mut clues = (0..side).filter(|&nth| is_clue(&symbol(nth)));
                clues.all(|nth| (0..nth).all(|other| symbol(other) != symbol(nth)))
            })
        };
        differ(&|row, nth| row * side + nth)
            && differ(&|column, nth| nth * side + column)
            && width.is_none_or(|width| {
                differ(&|block, nth| {
                    (block / width * width + nth / width) * side
                        + block % width * width
                        + nth % width
                })
            })
    }

    pub(super) fn is_solved(&self) -> bool {
        // Where letters are cells, so may 0 be.
        let is_digit = |symbol: &u8| is_clue(symbol) || self.side.has_letters() && *symbol == b'0';
        self.symbols().iter().all(is_digit) && self.is_valid()
    }

    /// Whether it has every clue of `puzzle`.
    pub(super) fn keeps(&self, puzzle: &Self) -> bool {
        let mut pairs = puzzle.symbols().iter().zip(self.symbols());
        pairs.all(|(clue, symbol)| !is_clue(clue) || clue == symbol)
    }

    /// Whether these are the regions of a jigsaw: a side's worth of each symbol, none on its own.
    #[inline(never)]
    pub fn is_region_map(&self) -> bool {
        let (side, cells) = (self.side.len(), self.symbols());
        let is_joined = |cell: usize| {
            let is_like = |other: usize| cells.get(other) == Some(&cells[cell]);
            let column = cell % side;
            column > 0 && is_like(cell - 1)
                || column + 1 < side && is_like(cell + 1)
                || is_like(cell.wrapping_sub(side))
                || is_like(cell + side)
        };
        let is_house = |symbol: &u8| cells.iter().filter(|&other| other == symbol).count() == side;
        (0..cells.len()).all(is_joined) && cells.iter().all(is_house)
    }
}
