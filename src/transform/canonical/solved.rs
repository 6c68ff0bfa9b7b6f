//! A head start for solved grids.
//!
//! Every line of one gives the row 123456789 under each of 1,296 orders of the columns, so the search
//! would try them all. The second row decides: each of its digits is labelled by the place of the
//! column that holds it in the first, so that column should stand as far left as it still can.

use super::layout::{Layout, Line, Row};
use super::{Search, band_of};
use crate::vocabulary::bits;

impl Search {
    pub(super) fn start_solved(&mut self) {
        for first in 0..self.lines.len() {
            let mut column_of = [0; 10];
            for (column, &digit) in (0..9).zip(&self.lines[first]) {
                column_of[usize::from(digit)] = column;
            }
            for second in bits(band_of(first) ^ 1 << first) {
                let above = self.lines[second].map(|digit| column_of[usize::from(digit)]);
                self.extend(first, &above, Placing::NOTHING, 0, 0);
            }
        }
    }

    /// Goes on from the first `place` cells of the second row, which are `row`. For each column,
    /// `above` is the column in which the first row holds the same digit.
    fn extend(&mut self, first: usize, above: &Line, placing: Placing, place: usize, row: Row) {
        if place == 9 {
            return self.follow(&Layout::new(placing.columns, 0), 0, first, 0);
        }
        for column in bits(placing.choices(place)) {
            let mut placing = placing;
            placing.leftmost(column);
            let row = row << 4 | (placing.leftmost(usize::from(above[column])) + 1) as Row;
            if row <= self.least[1] >> (4 * (8 - place)) {
                self.extend(first, above, placing, place + 1, row);
            }
        }
    }
}

/// A partial order of the columns, in which stacks and the places inside them fill from the left.
#[derive(Clone, Copy)]
struct Placing {
    columns: [u8; 9],
    places: [u8; 9],
    /// The next free place for each of the board's stacks.
    next: [u8; 3],
    stacks_placed: u8,
}

const UNSET: u8 = u8::MAX;

impl Placing {
    const NOTHING: Self =
        Self { columns: [UNSET; 9], places: [UNSET; 9], next: [UNSET; 3], stacks_placed: 0 };

    /// The columns that can stand at `place`, when the places before it are taken.
    fn choices(&self, place: usize) -> u32 {
        if self.columns[place] != UNSET {
            return 1 << self.columns[place];
        }
        let next = if place.is_multiple_of(3) { UNSET } else { place as u8 };
        let fits = |&column: &usize| self.places[column] == UNSET && self.next[column / 3] == next;
        (0..9).filter(fits).map(|column| 1 << column).sum()
    }

    /// The place of `column`, which becomes the first one open to it if it had none.
    fn leftmost(&mut self, column: usize) -> usize {
        if self.places[column] == UNSET {
            let next = &mut self.next[column / 3];
            if *next == UNSET {
                *next = 3 * self.stacks_placed;
                self.stacks_placed += 1;
            }
            self.places[column] = *next;
            self.columns[usize::from(*next)] = column as u8;
            *next += 1;
        }
        usize::from(self.places[column])
    }
}
