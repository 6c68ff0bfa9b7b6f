//! Sets of digits as bits: the digit `d` is bit `d - 1`.

pub(crate) type Mask = u32;

/// The digits from 1 to `size`.
pub(crate) const fn all(size: usize) -> Mask {
    (1 << size) - 1
}

pub(crate) const fn of(digit: usize) -> Mask {
    1 << (digit - 1)
}

/// Every set of `len` consecutive digits up to `size`, from the lowest.
pub(crate) fn runs(size: usize, len: usize) -> impl Iterator<Item = Mask> {
    (len..=size).map(move |last| all(len) << (last - len))
}

/// Whether there is at most one digit.
pub(crate) const fn is_settled(mask: Mask) -> bool {
    mask & mask.wrapping_sub(1) == 0
}

/// `mask` if it is one digit, and else nothing.
pub(crate) const fn if_settled(mask: Mask) -> Mask {
    if is_settled(mask) { mask } else { 0 }
}

pub(crate) const fn lowest(mask: Mask) -> Mask {
    mask & mask.wrapping_neg()
}

pub(crate) const fn least(mask: Mask) -> i32 {
    mask.trailing_zeros() as i32 + 1
}

pub(crate) const fn greatest(mask: Mask) -> i32 {
    32 - mask.leading_zeros() as i32
}

/// The digits up to `digit`, which may be any number.
pub(crate) fn up_to(digit: i32) -> Mask {
    (1 << digit.clamp(0, 31)) - 1
}

/// The digits above the least of `mask`, without end. None if it is empty.
pub(crate) const fn above_least(mask: Mask) -> Mask {
    mask ^ mask.wrapping_neg()
}

/// The digits below the greatest of `mask`.
pub(crate) fn below_greatest(mask: Mask) -> Mask {
    up_to(greatest(mask) - 1)
}

/// Each digit as a mask of its own, ascending.
pub(crate) fn singles(mut mask: Mask) -> impl Iterator<Item = Mask> + Clone {
    core::iter::from_fn(move || {
        let first = lowest(mask);
        mask ^= first;
        (first != 0).then_some(first)
    })
}

/// The digits that are in at least one of `masks`, and those in at least two.
pub(crate) fn tally(masks: impl Iterator<Item = Mask>) -> (Mask, Mask) {
    masks.fold((0, 0), |(once, twice), mask| (once | mask, twice | once & mask))
}
