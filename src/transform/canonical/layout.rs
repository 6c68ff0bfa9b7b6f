//! An order of the columns and a labelling of the digits, decided only as far as the rows so far
//! require.

use super::three::{ALL_TIED, Ties, distinct_orders, each, equal, pack, sorted};

/// The digits of a row or column of the board, padded so that any four bits index it.
pub(super) type Line = [u8; 16];

/// A row of the answer, four bits a cell and the first cell highest. A digit is `NEW` where it
/// first appears and its label from then on, so rows compare as they will once spelled out.
pub(super) type Row = u64;

const NEW: u8 = 15;

/// Columns or stacks stay tied for as long as they hold the same digits in every row so far.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    /// The label of each digit, or `NEW`. An empty cell keeps 0.
    labels: [u8; 16],
    next_label: u8,
    stacks: [Stack; 3],
    stack_ties: Ties,
}

#[derive(Clone, Copy)]
struct Stack {
    /// The board's column at each place.
    columns: [u8; 3],
    ties: Ties,
}

impl Layout {
    /// The layout in which nothing is decided.
    pub(super) const OPEN: Self = Self::new([0, 1, 2, 3, 4, 5, 6, 7, 8], ALL_TIED);

    /// A layout without labels, with the same `ties` everywhere.
    pub(super) const fn new([a, b, c, d, e, f, g, h, i]: [u8; 9], ties: Ties) -> Self {
        let mut labels = [NEW; 16];
        labels[0] = 0;
        let stacks = [
            Stack { columns: [a, b, c], ties },
            Stack { columns: [d, e, f], ties },
            Stack { columns: [g, h, i], ties },
        ];
        Self { labels, next_label: 1, stacks, stack_ties: ties }
    }

    /// The least row that `line` can become, provided that it holds no digit twice.
    #[inline]
    pub(super) fn least_row(&self, line: &Line) -> Row {
        let stacks = each(self.stacks, |Stack { columns, ties }| {
            let labels = each(columns, |column| at(&self.labels, at(line, column)).into());
            pack(sorted(labels, ties), 4)
        });
        pack(sorted(stacks, self.stack_ties), 12)
    }

    /// Calls `visit` with each different way to decide what `line` tells apart, and the row that it
    /// gives. Unless the line `repeats` a digit, these are just the ways that give the least row.
    #[inline(always)]
    pub(super) fn refine(&self, line: &Line, repeats: bool, mut visit: impl FnMut(&Self, Row)) {
        let mut settle = |stacks| {
            let (layout, row) = self.settled(stacks, line);
            visit(&layout, row);
        };
        if self.stacks.iter().fold(self.stack_ties, |ties, stack| ties | stack.ties) == 0 {
            settle(self.stacks);
        } else {
            self.for_each_order(line, repeats, settle);
        }
    }

    // This and the next two stay out of line to keep the frames of the recursion small.
    #[inline(never)]
    fn for_each_order(&self, line: &Line, repeats: bool, mut visit: impl FnMut([Stack; 3])) {
        let stacks = self.sorted_for(line);
        // Sorting takes new digits to be all different. If they are not, any stack may be least.
        let alike = if repeats { ALL_TIED } else { equal(each(stacks, Sorted::labels)) };
        for order in distinct_orders(self.stack_ties & alike, equal(each(stacks, Sorted::digits))) {
            let [left, middle, right] = each(order, |place| stacks[usize::from(place)]);
            for left in left.orders() {
                for middle in middle.orders() {
                    for right in right.orders() {
                        visit([left, middle, right]);
                    }
                }
            }
        }
    }

    #[inline(never)]
    fn sorted_for(&self, line: &Line) -> [Sorted; 3] {
        let stacks = each(self.stacks, |stack| Sorted::new(stack, line, &self.labels).0);
        each(sorted(stacks, self.stack_ties), Sorted)
    }

    /// The layout after `line` is written under `stacks`, and the row that it gives.
    #[inline(never)]
    fn settled(&self, stacks: [Stack; 3], line: &Line) -> (Self, Row) {
        let mut next = Self { stacks, ..*self };
        let (mut row, mut contents) = (0, [0; 3]);
        for (stack, content) in next.stacks.iter_mut().zip(&mut contents) {
            let digits = each(stack.columns, |column| at(line, column));
            for digit in digits {
                let label = at(&next.labels, digit);
                row = row << 4 | Row::from(label);
                next.labels[usize::from(digit & 15)] = label.min(next.next_label);
                next.next_label += u8::from(label == NEW);
            }
            stack.ties &= equal(digits);
            *content = pack(each(digits, u64::from), 4);
        }
        next.stack_ties &= equal(contents);
        (next, row)
    }
}

/// A stack whose tied columns are sorted for one line, packed so that stacks sort as numbers.
///
/// ```text
/// bit   43..32   31..20   19..8     5..4   3..2                 1..0
///       labels   digits   columns   ties   ties of equal label  equal digits
/// ```
#[derive(Clone, Copy)]
struct Sorted(u64);

impl Sorted {
    #[inline]
    fn new(Stack { columns, ties }: Stack, line: &Line, labels: &[u8; 16]) -> Self {
        let cells = each(columns, |column| {
            let digit = at(line, column);
            u64::from(at(labels, digit)) << 32 | u64::from(digit) << 20 | u64::from(column) << 8
        });
        let cells = sorted(cells, ties);
        let alike = equal(each(cells, |cell| Self(cell).labels()));
        let same = equal(each(cells, |cell| Self(cell).digits()));
        Self(pack(cells, 4) | u64::from(ties << 4 | (ties & alike) << 2 | same))
    }

    fn labels(self) -> u64 {
        self.0 >> 32
    }

    /// The digits, under their labels.
    fn digits(self) -> u64 {
        self.0 >> 20
    }

    /// The stack in each order of the new digits in its tied columns.
    #[inline]
    fn orders(self) -> impl Iterator<Item = Stack> {
        let ties = move |bit: u32| (self.0 >> bit) as Ties & ALL_TIED;
        let column = move |place: u8| (self.0 >> (16 - 4 * place)) as u8 & 15;
        distinct_orders(ties(2), ties(0))
            .map(move |order| Stack { columns: each(order, column), ties: ties(4) })
    }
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

#[inline]
pub(super) fn at(table: &[u8; 16], index: u8) -> u8 {
    table[usize::from(index & 15)]
}
