//! Lanes of sixteen bits, in the registers of any instruction set.

use core::ops::{Add, BitAnd, BitOr, BitXor, Not};

use super::{ALL_DIGITS, Lanes};
use crate::vocabulary::table;

/// Proof that the processor has some instructions. The operations treat every lane alike.
pub(crate) trait Instructions: Copy {
    type Register: Copy;

    /// See [`Backend::enter`](super::Backend::enter).
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    fn splat(self, value: u16) -> Self::Register;
    fn and(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn or(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn xor(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn add(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// Never below 0.
    fn subtract(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn multiply(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn min(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn max(self, a: Self::Register, b: Self::Register) -> Self::Register;
    /// All ones where the two are equal, and else 0.
    fn equal(self, a: Self::Register, b: Self::Register) -> Self::Register;
    fn shift_down(self, a: Self::Register, bits: u8) -> Self::Register;
    /// Whether any lane is not 0.
    fn any(self, a: Self::Register) -> bool;
    /// The greatest of the lanes.
    fn greatest(self, a: Self::Register) -> u16;
}

/// Methods of an archmage token whose bodies may use its intrinsics.
#[cfg(not(vectors = "wasm"))]
macro_rules! intrinsics {
    ($token:ident: $(fn $name:ident($($input:ident: $type:ty),*) -> $output:ty $body:block)*) => {$(
        #[inline(always)]
        fn $name(self, $($input: $type),*) -> $output {
            #[archmage::arcane]
            fn enabled(_token: $token, $($input: $type),*) -> $output $body
            enabled(self, $($input),*)
        }
    )*};
}
#[cfg(not(vectors = "wasm"))]
pub(super) use intrinsics;

#[derive(Clone, Copy)]
pub(crate) struct Vector<I: Instructions>(pub(super) I, pub(super) I::Register);

impl<I: Instructions> Vector<I> {
    #[inline(always)]
    pub(super) fn splat(instructions: I, value: u16) -> Self {
        Self(instructions, instructions.splat(value))
    }

    #[inline(always)]
    pub(super) fn times(self, factor: u16) -> Self {
        Self(self.0, self.0.multiply(self.1, self.0.splat(factor)))
    }

    #[inline(always)]
    pub(super) fn shifted_down(self, bits: u8) -> Self {
        Self(self.0, self.0.shift_down(self.1, bits))
    }

    /// All ones in the lanes that hold `value`, and 0 in the rest.
    #[inline(always)]
    pub(super) fn where_is(self, value: u16) -> Self {
        Self(self.0, self.0.equal(self.1, self.0.splat(value)))
    }

    #[inline(always)]
    pub(super) fn min(self, other: Self) -> Self {
        Self(self.0, self.0.min(self.1, other.1))
    }

    #[inline(always)]
    pub(super) fn max(self, other: Self) -> Self {
        Self(self.0, self.0.max(self.1, other.1))
    }

    #[inline(always)]
    pub(super) fn greatest(self) -> u16 {
        self.0.greatest(self.1)
    }
}

macro_rules! lanewise {
    ($($operator:ident $method:ident $instruction:ident),*) => {$(
        impl<I: Instructions> $operator for Vector<I> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0, self.0.$instruction(self.1, other.1))
            }
        }
    )*};
}
lanewise!(BitAnd bitand and, BitOr bitor or, BitXor bitxor xor, Add add add);

impl<I: Instructions> Not for Vector<I> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        self ^ Self::splat(self.0, u16::MAX)
    }
}

impl<I: Instructions> Lanes for Vector<I> {
    #[inline(always)]
    fn halved(self) -> Self {
        self.shifted_down(1)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + Self::splat(self.0, u16::MAX))
    }

    /// The difference is the lowest member less the others, which outweigh it if there are any.
    #[inline(always)]
    fn singles(self) -> Self {
        let less_one = self + Self::splat(self.0, u16::MAX);
        Self(self.0, self.0.subtract((self ^ less_one).1, less_one.1))
    }

    #[inline(always)]
    fn missing_or_all(self) -> Self {
        !self | self.where_is(ALL_DIGITS)
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        self.where_is(0)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0.any(self.1)
    }
}

/// The bytes of a constant vector, eight at a time.
pub(super) const fn words<const BYTES: usize, const WORDS: usize>(
    bytes: [u8; BYTES],
) -> [u64; WORDS] {
    table!(WORDS, |word| u64::from_le_bytes(bytes.as_chunks().0[word]))
}
