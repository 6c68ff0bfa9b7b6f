//! Filling a band when the digits of each column are known but their rows are not.
//!
//! Up to the order of the rows, the left box can be filled in 36 ways. From there each digit moves
//! one row down in the middle box and one up in the right box, or the reverse. A column has two ways
//! to get its digits into different rows, or it has none. So a filling
//! of the left box and one of 2 x 2 x 2 choices for the middle box name at most one band, and every
//! band has exactly one such name.

use super::trio::{ALL_DIGITS, THRICE, Trio, digits, moved, sets, trio, union};
use crate::transform::ORDERS;
use crate::vocabulary::table;

pub(super) const LEFT_FILLINGS: usize = 36;
const CHOICES: usize = 8;

/// The number of names for a band, most of which name none.
pub(super) const TICKETS: usize = LEFT_FILLINGS * CHOICES;

/// A left box and the rows that it can have.
#[derive(Clone, Copy)]
pub(super) struct LeftBox {
    pub(super) columns: Trio,
    fillings: [Trio; LEFT_FILLINGS],
}

impl LeftBox {
    pub(super) const fn new(columns: Trio) -> Self {
        const fn placed(digits: [u32; 3], [a, b, c]: [u8; 3]) -> Trio {
            trio(digits[a as usize], digits[b as usize], digits[c as usize])
        }
        let [first, second, third] = digits(columns);
        let first = placed(first, ORDERS[0]);
        let fillings = table!(LEFT_FILLINGS, |n| {
            first | placed(second, ORDERS[n / 6]) | placed(third, ORDERS[n % 6])
        });
        Self { columns, fillings }
    }
}

pub(super) struct Band {
    columns: [Trio; 3],
    left_rows: Trio,
    /// The digits that stand one row lower in the middle box than in the left one.
    down: u32,
}

impl Band {
    /// The band with these columns that `ticket` names, if there is one.
    #[inline]
    pub(super) fn attempt(
        left: &LeftBox,
        middle: Trio,
        right: Trio,
        ticket: usize,
    ) -> Option<Self> {
        let left_rows = left.fillings[ticket / CHOICES];
        let ways = Ways::of(u64::from(middle) | u64::from(right) << 32, left_rows);
        let down = union((ways.first ^ (ways.change & SECOND_WAY[ticket % CHOICES])) as Trio);

        // The other digits move down in the right box, which must be a way for each column there.
        let from_first = (ways.first >> 32) ^ u64::from(right & !(down * THRICE));
        let neither = occupied(from_first) & occupied(from_first ^ (ways.change >> 32));
        let band = Self { columns: [left.columns, middle, right], left_rows, down };
        (ways.exist & (neither == 0)).then_some(band)
    }

    /// The 27 cells in reading order.
    pub(super) fn cells(&self) -> [[u8; 9]; 3] {
        let Self { columns, left_rows, down } = *self;
        let rows = [left_rows, moved(left_rows, down), moved(left_rows, down ^ ALL_DIGITS)];
        let mut cells = [[0; 9]; 3];
        for stack in 0..3 {
            for (line, row) in cells.iter_mut().zip(sets(rows[stack])) {
                for (cell, column) in line[3 * stack..].iter_mut().zip(sets(columns[stack])) {
                    *cell = (row & column).trailing_zeros() as u8 + 1;
                }
            }
        }
        cells
    }
}

/// For each choice, the columns of the middle box that take their second way.
const SECOND_WAY: [u64; CHOICES] =
    table!(CHOICES, |n| (trio(n as u32 & 1, n as u32 >> 1 & 1, n as u32 >> 2) * ALL_DIGITS) as u64);

/// Multiplying a set by this puts it in all six places of two trios.
const SIX_TIMES: u64 = (THRICE as u64) << 32 | THRICE as u64;
const FULL: u64 = ALL_DIGITS as u64 * SIX_TIMES;

/// Bit 0 of each of six sets, where that set is not empty.
#[inline]
const fn occupied(sets: u64) -> u64 {
    ((sets + FULL) >> 9) & SIX_TIMES
}

/// A mask of all digits where a set is empty, and of none elsewhere.
#[inline]
const fn where_empty(sets: u64) -> u64 {
    occupied(sets) + FULL
}

/// The two ways of six columns at once.
///
/// Digits from three different rows all move down, or all up. Two from one row part, either way
/// round, and the third takes the row that they leave. Three from one row have no way.
struct Ways {
    /// The digits that move down in the first way.
    first: u64,
    /// The digits that move otherwise in the second.
    change: u64,
    exist: bool,
}

impl Ways {
    #[inline]
    fn of(columns: u64, rows: Trio) -> Self {
        let held = sets(rows).map(|row| columns & (u64::from(row) * SIX_TIMES));
        // A digit is crowded if its column holds another from the same row.
        let (mut first, mut crowded) = (0, 0);
        for (row, above) in [(held[0], held[2]), (held[1], held[0]), (held[2], held[1])] {
            let all_but_lowest = row & (row + FULL);
            first |= all_but_lowest ^ (row & where_empty(above));
            crowded |= row & !where_empty(all_but_lowest);
        }
        let change = crowded | (columns & where_empty(crowded));
        Self { first, change, exist: occupied(columns ^ crowded) == SIX_TIMES }
    }
}
