//! Sets of up to sixteen digits, one in each lane.

use crate::engine::table::Lookup;
use crate::simd::wide::Wide;
use crate::vocabulary::table;

pub const MOST_DIGITS: usize = 16;

/// By the four bits of a nibble.
const COUNTS: [u8; 16] = table!(16, |nibble| nibble.count_ones() as u8);
const REVERSED: [u8; 16] = table!(16, |nibble| (nibble as u8).reverse_bits());
const SUMS: [u8; 16] = table!(16, |nibble| {
    ((nibble & 1) + (nibble & 2) + 3 * (nibble >> 2 & 1) + 4 * (nibble >> 3)) as u8
});

impl Wide {
    /// Each set if it is one digit, and else nothing.
    #[inline(always)]
    pub(super) fn if_settled(self) -> Self {
        self & self.without_lowest().where_zero()
    }

    #[inline(always)]
    pub(super) fn without_lowest(self) -> Self {
        self & (self - self.splat(1))
    }

    #[inline(always)]
    pub(super) fn lowest(self) -> Self {
        self & (self.splat(0) - self)
    }

    /// The part of each set that is `preferred`, or the whole set where that is nothing.
    #[inline(always)]
    pub(super) fn rather(self, preferred: Self) -> Self {
        self & (preferred | (self & preferred).where_zero())
    }

    /// Each digit `d` as `17 - d`.
    #[inline(always)]
    pub(super) fn mirrored(self) -> Self {
        const SWAP: [u8; 16] = table!(16, |byte| byte as u8 ^ 1);
        let bytes = self.by_nibbles(REVERSED, const { table!(16, |at| REVERSED[at] >> 4) });
        bytes.look_up(self.table(SWAP))
    }

    /// The sum of the digits in each set.
    #[inline(always)]
    pub(super) fn digit_sum(self) -> Self {
        let bytes = self.by_nibbles(SUMS, const { table!(16, |at| SUMS[at] + 4 * COUNTS[at]) });
        let above_eight = self.by_nibbles(COUNTS, COUNTS).shifted_down(8);
        (bytes * self.splat(0x101)).shifted_down(8) + above_eight * self.splat(8)
    }

    /// Two to the power of each lane, or 0 where that does not fit.
    #[inline(always)]
    pub(super) fn power_of_two(self) -> Self {
        const POWERS: [u8; 16] = table!(16, |exponent| (1u32 << exponent) as u8);
        let exponent = self.min(self.splat(15));
        let power = self.table(POWERS).look_up((exponent * self.splat(0x101)) ^ self.splat(0x800));
        power & (exponent ^ self).where_zero()
    }

    /// For each byte, the entries for its two nibbles added up.
    #[inline(always)]
    fn by_nibbles(self, low: [u8; 16], high: [u8; 16]) -> Self {
        let nibbles = self.splat(0x0f0f);
        self.table(low).look_up(self & nibbles)
            + self.table(high).look_up(self.shifted_down(4) & nibbles)
    }
}

/// A [`Lookup`] for lanes. For each three digits, a table has the low bytes of the eight answers
/// and then the high ones.
pub struct Partners([Wide; MOST_DIGITS.div_ceil(3)]);

impl Partners {
    pub fn new(zero: Wide, lookup: &Lookup) -> Self {
        Self(core::array::from_fn(|part| {
            let answer = |at: usize| lookup.partners((at as u32 % 8) << (3 * part));
            zero.table(core::array::from_fn(|at| (answer(at) >> (at & 8)) as u8))
        }))
    }

    #[inline(always)]
    pub fn of(&self, mut digits: Wide, size: usize) -> Wide {
        let mut partners = digits.splat(0);
        for table in &self.0[..size.div_ceil(3)] {
            let indices = ((digits & digits.splat(7)) * digits.splat(0x101)) | digits.splat(0x800);
            partners = partners | table.look_up(indices);
            digits = digits.shifted_down(3);
        }
        partners
    }
}
