//! Counts solutions without visiting them.
//!
//! A solution is a [`Deal`] for each band and each stack such that they *cross* in every box: each
//! row triad shares one digit with each column triad, and that digit fills their common cell.
//!
//! Once the three stacks are dealt, the bands are independent. So the count is a sum, over the
//! deals of the stacks, of the product of how many deals of each band cross all three. With a set
//! of deals kept as bits, each factor is two ANDs and a count of ones.

use core::array::from_fn;
use core::ops::{BitAnd, BitOr};

use super::chute::{Chute, Deal, MOST_DEALS, sort_few, triad};
use crate::vocabulary::bits;

/// For each band, which of its deals cross which of a stack's.
pub(super) struct Tables {
    /// The band's deals, by deal of the second stack.
    with_second: [Table; 3],
    /// The band's deals, by deal of the third stack.
    with_third: [Table; 3],
    /// The third stack's deals, by deal of the band. The two tightest bands rule out enough.
    thirds_with: [Table; 2],
}

type Table = [Deals; MOST_DEALS];

impl Tables {
    pub(super) const EMPTY: Self = {
        let empty = [Deals::NONE; MOST_DEALS];
        Self { with_second: [empty; 3], with_third: [empty; 3], thirds_with: [empty; 2] }
    };
}

/// The number of solutions that the deals make, or some number from `limit` up.
#[inline(always)]
pub(super) fn count<'a>(
    mut bands: [Chute<'a>; 3],
    mut stacks: [Chute<'a>; 3],
    limit: u64,
    tables: &mut Tables,
) -> u64 {
    sort_few(&mut bands, |band| band.deals.len());
    sort_few(&mut stacks, |stack| stack.deals.len());
    // The work grows with the two shortest lists of one direction, and either will do.
    if pairs(&bands) < pairs(&stacks) {
        (bands, stacks) = (stacks, bands);
    }
    let [first, second, third] = stacks;

    for (at, &band) in bands.iter().enumerate() {
        Crossing::new(band, second).fill(&mut tables.with_second[at]);
        Crossing::new(band, third).fill(&mut tables.with_third[at]);
    }
    for (table, band) in tables.thirds_with.iter_mut().zip(bands) {
        Crossing::new(third, band).fill(table);
    }
    let with_first = [
        Crossing::new(bands[0], first),
        Crossing::new(bands[1], first),
        Crossing::new(bands[2], first),
    ];

    let mut count = 0;
    for a in 0..first.deals.len() {
        let with_a = [with_first[0].with(a), with_first[1].with(a), with_first[2].with(a)];
        'pairs: for b in 0..second.deals.len() {
            let left: [Deals; 3] = from_fn(|band| with_a[band] & tables.with_second[band][b]);
            if left[0].is_empty() | left[1].is_empty() | left[2].is_empty() {
                continue;
            }
            let mut thirds = Deals::ALL;
            for (left, thirds_with) in left.iter().zip(&tables.thirds_with) {
                let mut crossed = Deals::NONE;
                left.for_each(|deal| crossed = crossed | thirds_with[deal]);
                thirds = thirds & crossed;
                if thirds.is_empty() {
                    continue 'pairs;
                }
            }
            thirds.for_each(
                #[inline(always)]
                |c| {
                    let ways = |band: usize| (left[band] & tables.with_third[band][c]).len();
                    count += ways(0) * ways(1) * ways(2);
                },
            );
        }
        if count >= limit {
            break;
        }
    }
    count
}

fn pairs(chutes: &[Chute; 3]) -> usize {
    chutes[0].deals.len() * chutes[1].deals.len()
}

/// The box where one chute meets another.
struct Crossing<'a> {
    /// For each bit of [`Triads`](super::chute::Triads), the deals of the one chute that have it.
    holding: [Deals; 32],
    /// Which box of the other chute this is.
    place: usize,
    other: &'a [Deal],
}

impl<'a> Crossing<'a> {
    #[inline(always)]
    fn new(one: Chute, other: Chute<'a>) -> Self {
        let mut holding = [Deals::NONE; 32];
        for (at, deal) in one.deals.iter().enumerate() {
            holding[at % 32].0[at / 64] |= u64::from(deal[other.place]) << (at & 32);
        }
        transpose(&mut holding);
        Self { holding, place: one.place, other: other.deals }
    }

    /// The deals of the one chute that cross this deal of the other: each of their triads holds a
    /// digit of each of its triads.
    #[inline(always)]
    fn with(&self, deal: usize) -> Deals {
        let mut crossing = Deals::ALL;
        for line in 0..3 {
            let digits = triad(self.other[deal][self.place], line);
            let rest = digits & (digits - 1);
            let [x, y, z] = [digits.trailing_zeros(), rest.trailing_zeros(), digits.ilog2()];
            for holding in self.holding.as_chunks::<9>().0 {
                crossing =
                    crossing & (holding[x as usize] | holding[y as usize] | holding[z as usize]);
            }
        }
        crossing
    }

    #[inline(always)]
    fn fill(&self, table: &mut [Deals]) {
        for (deal, crossing) in table[..self.other.len()].iter_mut().enumerate() {
            *crossing = self.with(deal);
        }
    }
}

/// Mirrors each square of 32 by 32 bits in its diagonal, by swapping ever smaller blocks.
#[inline(always)]
fn transpose(rows: &mut [Deals; 32]) {
    for size in [16, 8, 4, 2, 1] {
        let low_blocks = u64::MAX / ((1 << size) + 1);
        for pair in rows.chunks_exact_mut(2 * size) {
            let (upper, lower) = pair.split_at_mut(size);
            for (a, b) in upper.iter_mut().zip(lower) {
                let change: [u64; WORDS] = from_fn(|at| (a.0[at] >> size ^ b.0[at]) & low_blocks);
                *a = Deals(from_fn(|at| a.0[at] ^ change[at] << size));
                *b = Deals(from_fn(|at| b.0[at] ^ change[at]));
            }
        }
    }
}

/// Some of the deals of one chute.
#[derive(Clone, Copy)]
#[repr(align(32))]
struct Deals([u64; WORDS]);

const WORDS: usize = MOST_DEALS / 64;

impl Deals {
    const NONE: Self = Self([0; WORDS]);
    const ALL: Self = Self([u64::MAX; WORDS]);

    #[inline(always)]
    fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    #[inline(always)]
    fn len(self) -> u64 {
        self.0.iter().map(|word| u64::from(word.count_ones())).sum()
    }

    #[inline(always)]
    fn for_each(self, mut visit: impl FnMut(usize)) {
        for (word, &members) in self.0.iter().enumerate() {
            for bit in bits(members) {
                visit(64 * word + bit);
            }
        }
    }
}

impl BitAnd for Deals {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitOr for Deals {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(from_fn(|word| self.0[word] | other.0[word]))
    }
}
