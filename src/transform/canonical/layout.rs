//! An order of the columns and a labelling of the digits, decided only as far as the rows so far
//! require.

use super::members;
use crate::transform::ORDERS;

/// The digits of a row or column of the board, padded so that any four bits index it.
pub(super) type Line = [u8; 16];

/// A row of the answer, four bits a cell and the first cell highest. A digit is `NEW` where it
/// first appears and its label from then on, so rows compare as they will once spelled out.
pub(super) type Row = u64;

const NEW: u8 = 15;

/// Which of three neighbours may still trade places: bit 0 ties the first to the second, and
/// bit 1 the second to the third.
type Ties = u8;

const ALL_TIED: Ties = 0b11;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The board's column at each place, stack by stack.
    columns: [[u8; 3]; 3],
    column_ties: [Ties; 3],
    stack_ties: Ties,
    /// The label of each digit, or `NEW`. An empty cell keeps 0.
    labels: [u8; 16],
    next_label: u8,
}

impl Layout {
    /// The layout in which nothing is decided.
    pub(super) const fn open() -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        Self {
            columns: [[0, 1, 2], [3, 4, 5], [6, 7, 8]],
            column_ties: [ALL_TIED; 3],
            stack_ties: ALL_TIED,
            labels,
            next_label: 1,
        }
    }

    /// The layout with these columns, and no labels yet.
    pub(super) const fn fixed([a, b, c, d, e, f, g, h, i]: [u8; 9]) -> Self {
        let columns = [[a, b, c], [d, e, f], [g, h, i]];
        Self { columns, column_ties: [0; 3], stack_ties: 0, ..Self::open() }
    }

    /// The least row that `line` can become, provided that it holds no digit twice.
    #[inline]
    pub(super) fn least_row(&self, line: &Line) -> Row {
        let stack = |place: usize| {
            let labels = each(self.columns[place], |column| self.label(at(line, column)));
            pack(sorted(labels, self.column_ties[place]), 4)
        };
        pack(sorted([stack(0), stack(1), stack(2)], self.stack_ties), 12)
    }

    /// Calls `visit` with each different way to decide what `line` tells apart, and the row that it
    /// gives. Unless the line `repeats` a digit, these are just the ways that give the least row.
    #[inline]
    pub(super) fn refine(&self, line: &Line, repeats: bool, mut visit: impl FnMut(&Self, Row)) {
        if self.is_fixed() {
            let (layout, row) = self.settled(each(self.columns, |columns| (columns, 0)), line);
            return visit(&layout, row);
        }
        let stacks = [self.stack(0, line), self.stack(1, line), self.stack(2, line)];
        let stacks = sorted(stacks, self.stack_ties);
        // Sorting takes new digits to be all different. If they are not, any stack may be least.
        let alike = if repeats { ALL_TIED } else { equal(each(stacks, |stack| stack >> 32)) };
        let same = equal(each(stacks, |stack| stack >> 20));
        for order in distinct_orders(self.stack_ties & alike, same) {
            let [left, middle, right] = each(order, |place| stacks[usize::from(place)]);
            for left in inner_orders(left) {
                for middle in inner_orders(middle) {
                    for right in inner_orders(right) {
                        let (layout, row) = self.settled([left, middle, right], line);
                        visit(&layout, row);
                    }
                }
            }
        }
    }

    #[inline]
    fn stack(&self, place: usize, line: &Line) -> u64 {
        let ties = self.column_ties[place];
        let cell = |column| {
            let digit = at(line, column);
            self.label(digit) << 32 | u64::from(digit) << 20 | u64::from(column) << 8
        };
        let cells = sorted(each(self.columns[place], cell), ties);
        let alike = equal(each(cells, |cell| cell >> 32));
        let same = equal(each(cells, |cell| cell >> 20));
        pack(cells, 4) | u64::from(ties) << 4 | u64::from(ties & alike) << 2 | u64::from(same)
    }

    #[inline]
    fn settled(&self, stacks: [([u8; 3], Ties); 3], line: &Line) -> (Self, Row) {
        let mut next = *self;
        let mut row = 0;
        let mut contents = [0; 3];
        for (place, (columns, ties)) in stacks.into_iter().enumerate() {
            let digits = each(columns, |column| at(line, column));
            for digit in digits {
                let label = &mut next.labels[usize::from(digit & 15)];
                row = row << 4 | Row::from(*label);
                let is_new = *label == NEW;
                *label = next.next_label.min(*label);
                next.next_label += u8::from(is_new);
            }
            next.columns[place] = columns;
            next.column_ties[place] = ties & equal(digits);
            contents[place] = pack(each(digits, u64::from), 4);
        }
        next.stack_ties &= equal(contents);
        (next, row)
    }

    #[inline]
    fn is_fixed(&self) -> bool {
        self.column_ties == [0; 3] && self.stack_ties == 0
    }

    #[inline]
    fn label(&self, digit: u8) -> u64 {
        u64::from(at(&self.labels, digit))
    }
}

#[inline]
fn inner_orders(stack: u64) -> impl Iterator<Item = ([u8; 3], Ties)> {
    let ties = |shift: u32| (stack >> shift) as Ties & ALL_TIED;
    let all = ties(4);
    distinct_orders(ties(2), ties(0))
        .map(move |order| (each(order, |place| (stack >> (16 - 4 * place)) as u8 & 15), all))
}

/// The digits that `rows` stand for.
pub(super) fn spell(rows: &[Row; 9]) -> [u8; 81] {
    let mut bytes = [0; 81];
    let mut labels = 0;
    for (row, line) in rows.iter().zip(bytes.chunks_exact_mut(9)) {
        for (place, byte) in line.iter_mut().enumerate() {
            let cell = (row >> (32 - 4 * place)) as u8 & 15;
            labels += u8::from(cell == NEW);
            *byte = cell.min(labels);
        }
    }
    bytes
}

/// The orders that move only what is `tied`, and never swap neighbours that are the `same`.
#[inline]
fn distinct_orders(tied: Ties, same: Ties) -> impl Iterator<Item = [u8; 3]> {
    const MOVING_ONLY: [u32; 4] = [0b000001, 0b000101, 0b000011, 0b111111];
    const KEEPING: [u32; 4] = [0b111111, 0b010011, 0b001101, 0b000001];
    members(MOVING_ONLY[usize::from(tied & 3)] & KEEPING[usize::from(same & 3)])
        .map(|index| ORDERS[index])
}

/// Sorts the items that are tied, and leaves the others in place.
#[inline]
fn sorted([a, b, c]: [u64; 3], ties: Ties) -> [u64; 3] {
    let order = |x: u64, y: u64, tie: Ties| {
        core::hint::select_unpredictable((ties & tie != 0) & (y < x), (y, x), (x, y))
    };
    let (a, b) = order(a, b, 0b01);
    let (b, c) = order(b, c, 0b10);
    let (a, b) = order(a, b, 0b01);
    [a, b, c]
}

#[inline]
fn equal<T: PartialEq>([a, b, c]: [T; 3]) -> Ties {
    Ties::from(a == b) | Ties::from(b == c) << 1
}

#[inline]
fn pack([a, b, c]: [u64; 3], bits: u32) -> u64 {
    (a << bits | b) << bits | c
}

#[inline]
fn at(table: &[u8; 16], index: u8) -> u8 {
    table[usize::from(index & 15)]
}

/// `array::map`, which the compiler does not always inline.
#[inline(always)]
fn each<T, U>([a, b, c]: [T; 3], f: impl Fn(T) -> U) -> [U; 3] {
    [f(a), f(b), f(c)]
}
