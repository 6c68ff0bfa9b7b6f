//! The ways to deal the digits to the triads of a *chute*: a band or a stack.

use crate::simd::ALL_DIGITS;
use crate::vocabulary::{bits, table};

/// The most deals of a chute that are listed: a set of them fills a 256-bit vector.
pub(super) const MOST_DEALS: usize = 256;

/// The digits of the three parallel triads of a box, nine bits each.
pub(super) type Triads = u32;

const ALL_TRIADS: Triads = (1 << 27) - 1;
/// The ways to share nine digits among three triads.
const MOST_SHARES: usize = 1680;

/// Three digits for each triad of a chute, so that no box or line holds a digit twice. It does not
/// say which cell of its triad a digit takes.
pub(super) type Deal = [Triads; 3];

/// A band or a stack, with all its deals.
#[derive(Clone, Copy)]
pub(super) struct Chute<'a> {
    /// Which of the three bands, or which of the three stacks.
    pub(super) place: usize,
    pub(super) deals: &'a [Deal],
}

/// The cells of a chute, box by box and triad by triad. Chutes 0 to 2 are bands, 3 to 5 stacks.
pub(super) const CELLS: [[u8; 27]; 6] = table!(6, |chute| table!(27, |at| {
    let (line, along) = (chute % 3 * 3 + at / 3 % 3, at / 9 * 3 + at % 3);
    (if chute < 3 { 9 * line + along } else { 9 * along + line }) as u8
}));

/// Every set of three digits.
const THREES: [u32; 84] = {
    let (mut threes, mut count, mut set) = ([0; 84], 0, 0u32);
    while count < threes.len() {
        if set.count_ones() == 3 {
            threes[count] = set;
            count += 1;
        }
        set += 1;
    }
    threes
};

/// The digits of one of three triads.
#[inline(always)]
pub(super) fn triad(triads: Triads, line: usize) -> u32 {
    triads >> (9 * line) & u32::from(ALL_DIGITS)
}

/// The candidates of a box: those of its triads' first cells, second cells and third cells.
#[derive(Clone, Copy)]
pub(super) struct Candidates([Triads; 3]);

impl Candidates {
    /// The three boxes of a chute, from the candidates of the board's cells.
    #[inline(always)]
    pub(super) fn of_chute(cells: &[u16; 81], chute: usize) -> [Self; 3] {
        let mut boxes = [Self([0; 3]); 3];
        for (at, &cell) in CELLS[chute].iter().enumerate() {
            boxes[at / 9].0[at % 3] |= u32::from(cells[usize::from(cell)]) << (at / 3 % 3 * 9);
        }
        boxes
    }

    #[inline(always)]
    fn union(self) -> Triads {
        self.0[0] | self.0[1] | self.0[2]
    }

    /// A measure of how many ways there are to fill the box.
    #[inline(always)]
    pub(super) fn choice(self) -> u32 {
        self.union().count_ones()
    }

    /// Whether each of `digits` has a cell in a triad, and each of its cells one of them.
    #[inline(always)]
    fn suit(self, line: usize, digits: u32) -> bool {
        let [a, b, c] = self.0.map(|cells| cells >> (9 * line) & digits);
        (a | b | c == digits) & (a != 0) & (b != 0) & (c != 0)
    }

    /// Lists the ways to give each triad three digits that suit it, and each digit to one.
    #[inline(always)]
    fn shares(self, list: &mut [Triads; MOST_SHARES]) -> &[Triads] {
        let (mut seconds, mut listed) = ([0; THREES.len()], 0);
        for b in THREES {
            seconds[listed] = b;
            listed += usize::from(self.suit(1, b));
        }
        let mut count = 0;
        for a in THREES.into_iter().filter(|&a| self.suit(0, a)) {
            let rest = u32::from(ALL_DIGITS) ^ a;
            for group in seconds[..listed].chunks(64) {
                for at in places(group, |b| (a & b == 0) & self.suit(2, rest ^ b)) {
                    list[count] = a | group[at] << 9 | (rest ^ group[at]) << 18;
                    count += 1;
                }
            }
        }
        &list[..count]
    }
}

/// Lists the deals that suit the candidates of three boxes, unless there are too many.
#[inline(always)]
pub(super) fn deals(boxes: [Candidates; 3], list: &mut [Deal; MOST_DEALS]) -> Option<&[Deal]> {
    // Two boxes decide the third, which had better be the one with most choice.
    let mut order = [0, 1, 2];
    sort_few(&mut order, |at| boxes[at].choice());
    let [first, second, last] = order;
    let (mut firsts, mut seconds) = ([0; MOST_SHARES], [0; MOST_SHARES]);
    let seconds = boxes[second].shares(&mut seconds);
    let mut count = 0;
    for &a in boxes[first].shares(&mut firsts) {
        let needed = ALL_TRIADS & !a & !boxes[last].union();
        for group in seconds.chunks(64) {
            for at in places(group, |b| b & (a | needed) == needed) {
                let (b, c) = (group[at], ALL_TRIADS ^ a ^ group[at]);
                if (0..3).all(|line| boxes[last].suit(line, triad(c, line))) {
                    let deal = list.get_mut(count)?;
                    (deal[first], deal[second], deal[last]) = (a, b, c);
                    count += 1;
                }
            }
        }
    }
    Some(&list[..count])
}

/// A stable sort for a handful. The standard one would be compiled for each key and back end.
#[inline(always)]
pub(super) fn sort_few<T: Copy, K: Ord>(items: &mut [T], key: impl Fn(T) -> K) {
    for end in 1..items.len() {
        let mut at = end;
        while at > 0 && key(items[at]) < key(items[at - 1]) {
            items.swap(at, at - 1);
            at -= 1;
        }
    }
}

/// The places of those of up to 64 values that pass a test. Unlike `filter`, it can use vectors.
#[inline(always)]
fn places(values: &[u32], test: impl Fn(u32) -> bool) -> impl Iterator<Item = usize> {
    let mut passed = 0;
    for (at, &value) in values.iter().enumerate() {
        passed |= u64::from(test(value)) << at;
    }
    bits(passed)
}
