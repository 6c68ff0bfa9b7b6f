//! The rows or the columns of a box, as three sets of digits in one word.
//!
//! ```text
//! bit   29 28.....20   19 18.....10    9 8.......0
//!        0 987654321    0 987654321    0 987654321
//!            third          second         first
//! ```

pub(super) type Trio = u32;

pub(super) const ALL_DIGITS: u32 = 0x1ff;

/// Multiplying a set by this puts it in all three places.
pub(super) const THRICE: Trio = trio(1, 1, 1);

pub(super) const fn trio(first: u32, second: u32, third: u32) -> Trio {
    first | second << 10 | third << 20
}

pub(super) const fn sets(trio: Trio) -> [u32; 3] {
    [trio & ALL_DIGITS, trio >> 10 & ALL_DIGITS, trio >> 20 & ALL_DIGITS]
}

/// The digits in any of three sets that share none.
pub(super) const fn union(trio: Trio) -> u32 {
    trio.wrapping_mul(THRICE) >> 20 & ALL_DIGITS
}

/// Moves the digits in `forward` to the next set and the others to the previous one, wrapping round.
pub(super) const fn moved(from: Trio, forward: u32) -> Trio {
    let [a, b, c] = sets(from);
    let forward = forward * THRICE;
    (trio(c, a, b) & forward) | (trio(b, c, a) & !forward)
}

/// The nine digits of a box, each as a set of its own.
pub(super) const fn digits(trio: Trio) -> [[u32; 3]; 3] {
    const fn singles(set: u32) -> [u32; 3] {
        let upper = set & (set - 1);
        let highest = upper & (upper - 1);
        [set ^ upper, upper ^ highest, highest]
    }
    let [a, b, c] = sets(trio);
    [singles(a), singles(b), singles(c)]
}

/// The sets whose digits are written out in `number`, such as `147_258_369`.
pub(super) const fn spelled(number: u32) -> Trio {
    let (mut trio, mut place) = (0, 0);
    while place < 9 {
        let digit = number / 10_u32.pow(8 - place) % 10;
        trio |= 1 << (digit - 1) << (place / 3 * 10);
        place += 1;
    }
    trio
}
