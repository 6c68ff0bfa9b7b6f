//! Bounded draws and shuffles that use only `next_u64`.
//!
//! rand's own may change between its releases. These are part of the seed promise: any change
//! here changes every puzzle.

use rand::Rng;

/// A uniform number in `0..bound`, which must not be empty.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(rng: &mut R, bound: u64) -> u64 {
    loop {
        let product = u128::from(rng.next_u64()) * u128::from(bound);
        // Rejecting the 2^64 mod `bound` lowest fractions leaves each result equally likely.
        let fraction = product as u64;
        if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
            return (product >> 64) as u64;
        }
    }
}

/// Puts `items` in a uniformly random order.
#[inline]
pub(crate) fn shuffle<R: Rng + ?Sized, T>(rng: &mut R, items: &mut [T]) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(rng, last as u64 + 1) as usize);
    }
}
