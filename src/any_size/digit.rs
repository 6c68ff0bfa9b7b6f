use core::fmt;
use core::num::NonZeroU8;

use super::MAX_SIZE;
use crate::vocabulary::{self, bitset, table};

/// A number from 1 to 25. A board takes those up to its size.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The digits of the largest grid, ascending.
    pub const ALL: [Self; MAX_SIZE] = table!(MAX_SIZE, |index| Self::from_index(index));

    /// The digit with this value, or `None` outside `1..=25`.
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value as usize <= MAX_SIZE => Some(Self(digit)),
            _ => None,
        }
    }

    /// The value, in `1..=25`.
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    /// The same digit in a classic grid, or `None` above 9.
    pub const fn to_classic(self) -> Option<vocabulary::Digit> {
        vocabulary::Digit::new(self.get())
    }

    pub(crate) const fn number(self) -> usize {
        self.get() as usize
    }

    pub(crate) const fn from_index(index: usize) -> Self {
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The least digit of a set, as the engine has it.
    #[cfg(feature = "variant")]
    pub(crate) const fn from_mask(digits: u32) -> Self {
        Self::from_index(digits.trailing_zeros() as usize)
    }

    pub(crate) const fn index(self) -> usize {
        self.number() - 1
    }
}

impl From<vocabulary::Digit> for Digit {
    fn from(digit: vocabulary::Digit) -> Self {
        Self::from_index(digit.index())
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

/// Writes the number in decimal.
impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

bitset! {
    /// A set of digits, with the operators `&`, `|`, `^`, `-` and `!`. `ALL` and `!` go up to 25,
    /// whatever the size of the board.
    DigitSet(u32), DigitSetIter, Digit
}

impl From<vocabulary::DigitSet> for DigitSet {
    fn from(digits: vocabulary::DigitSet) -> Self {
        Self::from_bits(digits.bits().into())
    }
}
