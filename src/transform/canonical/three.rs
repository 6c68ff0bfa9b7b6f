//! Three neighbours, columns of a stack or stacks of a board, of which some may trade places.

use core::hint::select_unpredictable;

use crate::transform::ORDERS;
use crate::vocabulary::bits;

/// Bit 0 ties the first to the second, and bit 1 the second to the third.
pub(super) type Ties = u8;

pub(super) const ALL_TIED: Ties = 0b11;

/// The orders that move only what is `tied`, and never swap neighbours that are the `same`.
#[inline]
pub(super) fn distinct_orders(tied: Ties, same: Ties) -> impl Iterator<Item = [u8; 3]> {
    // For each value of `Ties`, a set of indices into `ORDERS`.
    const MOVING_ONLY: [u8; 4] = [0b00_0001, 0b00_0101, 0b00_0011, 0b11_1111];
    const NOT_SWAPPING: [u8; 4] = [0b11_1111, 0b01_0011, 0b00_1101, 0b00_0001];
    let orders = MOVING_ONLY[usize::from(tied)] & NOT_SWAPPING[usize::from(same)];
    bits(orders).map(|index| ORDERS[index])
}

/// Sorts those that are tied, and leaves the others in place.
#[inline]
pub(super) fn sorted([a, b, c]: [u64; 3], ties: Ties) -> [u64; 3] {
    let order = |x: u64, y: u64, tie: Ties| {
        select_unpredictable((ties & tie != 0) & (y < x), (y, x), (x, y))
    };
    let (a, b) = order(a, b, 0b01);
    let (b, c) = order(b, c, 0b10);
    let (a, b) = order(a, b, 0b01);
    [a, b, c]
}

#[inline]
pub(super) fn equal<T: PartialEq>([a, b, c]: [T; 3]) -> Ties {
    Ties::from(a == b) | Ties::from(b == c) << 1
}

/// One number with the first highest, `bits` apart.
#[inline]
pub(super) fn pack([a, b, c]: [u64; 3], bits: u32) -> u64 {
    (a << bits | b) << bits | c
}

/// `array::map`, which the compiler does not always inline.
#[inline(always)]
pub(super) fn each<T, U>([a, b, c]: [T; 3], f: impl Fn(T) -> U) -> [U; 3] {
    [f(a), f(b), f(c)]
}
