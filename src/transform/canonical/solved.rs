//! A head start for solved grids.
//!
//! Every line of one gives the row 123456789 under each of 1,296 orders of the columns, so the search
//! would try them all. The second row decides: each of its digits is labelled by the place of the
//! column that holds it in the first, so that column should stand as far left as it still can. Once
//! the left stack is chosen, that rule places all other columns.

use super::layout::{Layout, Line, Row, at};
use super::three::each;
use super::{Search, band_of};
use crate::transform::ORDERS;
use crate::vocabulary::bits;

impl Search {
    /// Follows only the starts that give the least second row.
    #[inline(never)] // Keeps its frame out of the search of other boards.
    pub(super) fn start_solved(&mut self) {
        // For each first line, the second lines that have given the least row so far.
        let (mut least, mut seconds) = (Row::MAX, [0u32; 18]);
        for first in 0..self.lines.len() {
            for second in bits(band_of(first) ^ 1 << first) {
                let mut row = Row::MAX;
                self.pair(first, second).for_each_start(|_, start| row = row.min(start));
                if row < least {
                    (least, seconds) = (row, [0; 18]);
                }
                seconds[first] |= u32::from(row == least) << second;
            }
        }
        for (first, &seconds) in seconds.iter().enumerate() {
            for second in bits(seconds) {
                self.pair(first, second).for_each_start(|columns, row| {
                    if row == least {
                        self.follow(&Layout::new(columns, 0), 0, first, 0);
                    }
                });
            }
        }
    }

    fn pair(&self, first: usize, second: usize) -> Pair {
        let mut column_of = Line::default();
        for (column, &digit) in (0..9).zip(&self.lines[first]) {
            column_of[usize::from(digit & 15)] = column;
        }
        let mut partners = Line::default();
        for (partner, &digit) in partners.iter_mut().zip(&self.lines[second][..9]) {
            *partner = at(&column_of, digit);
        }
        Pair { partners }
    }
}

/// Two lines of a band.
struct Pair {
    /// For each column, the one in which the first line holds the second line's digit.
    partners: Line,
}

impl Pair {
    /// Calls `visit` with each order of the columns that can be best, and the second row under it.
    #[inline]
    fn for_each_start(&self, mut visit: impl FnMut([u8; 9], Row)) {
        for stack in [0, 3, 6] {
            // Two of any three partners share a stack, so the row can always start with 45.
            let [a, b, c] = each([0, 1, 2], |place| self.partner(stack + place) / 3);
            // The set of `ORDERS` that start with two such columns.
            let orders = u8::from(a == b) * 0b00_0101
                + u8::from(a == c) * 0b01_0010
                + u8::from(b == c) * 0b10_1000;
            for order in bits(orders) {
                let columns = self.columns(each(ORDERS[order], |place| stack + place));
                visit(columns, self.second_row(columns));
            }
        }
    }

    /// The best order that starts with `left`, whose first two partners share a stack.
    #[inline]
    fn columns(&self, [a, b, c]: [u8; 3]) -> [u8; 9] {
        let (d, e) = (self.partner(a), self.partner(b));
        let f = 3 + d / 3 * 9 - d - e;
        // The right stack takes its columns as the row calls for them: three of the next four cells.
        let (mut right, mut placed) = ([0; 4], 0);
        for column in [c, d, e, f] {
            let partner = self.partner(column);
            right[placed % 4] = partner;
            placed += usize::from(partner / 3 + a / 3 + d / 3 == 3);
        }
        [a, b, c, d, e, f, right[0], right[1], right[2]]
    }

    #[inline]
    fn second_row(&self, columns: [u8; 9]) -> Row {
        let mut labels = Line::default();
        for (label, column) in (1..10).zip(columns) {
            labels[usize::from(column & 15)] = label;
        }
        let label = |&column| Row::from(at(&labels, self.partner(column)));
        columns.iter().fold(0, |row, column| row << 4 | label(column))
    }

    #[inline]
    fn partner(&self, column: u8) -> u8 {
        at(&self.partners, column)
    }
}
