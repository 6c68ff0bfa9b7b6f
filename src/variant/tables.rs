//! The usual relations between two digits, by which links and pictures know a rule.

use alloc::vec::Vec;

use super::digit::{Digit, DigitSet};

/// The `allowed` of a relation.
pub(super) fn table(size: usize, allows: impl Fn(usize, usize) -> bool) -> Vec<DigitSet> {
    let after = |a| (1..=size).filter(|&b| allows(a, b)).map(|b| Digit::ALL[b - 1]).collect();
    (1..=size).map(after).collect()
}

pub(super) fn apart_by(by: usize, size: usize) -> Vec<DigitSet> {
    table(size, |a, b| a.abs_diff(b) >= by)
}

/// The gap on a whisper line that states none.
pub(super) fn german_whisper(size: usize) -> u32 {
    size.div_ceil(2) as u32
}
