//! Sixteen lanes in two registers of eight.

use super::three_vectors::Sixteen;
use super::vector::Instructions;

/// Instructions for eight lanes: each is half of that in [`Sixteen`].
pub(crate) trait Eight: Instructions {
    fn join(self, words: [u64; 2]) -> Self::Register;
    fn split(self, a: Self::Register) -> [u64; 2];
    fn look_up(self, table: Self::Register, indices: Self::Register) -> Self::Register;
    fn subtract_bytes(self, a: Self::Register, b: Self::Register) -> Self::Register;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Halves<I>(pub(super) I);

macro_rules! in_each_half {
    ($($name:ident),*) => {$(
        #[inline(always)]
        fn $name(self, a: Self::Register, b: Self::Register) -> Self::Register {
            [self.0.$name(a[0], b[0]), self.0.$name(a[1], b[1])]
        }
    )*};
}

impl<I: Eight> Instructions for Halves<I> {
    type Register = [I::Register; 2];

    in_each_half!(and, or, xor, add, subtract, multiply, min, max, equal);

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.enter(work)
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Register {
        [self.0.splat(value); 2]
    }

    #[inline(always)]
    fn shift_down(self, [low, high]: Self::Register, bits: u8) -> Self::Register {
        [self.0.shift_down(low, bits), self.0.shift_down(high, bits)]
    }

    #[inline(always)]
    fn any(self, [low, high]: Self::Register) -> bool {
        self.0.any(self.0.or(low, high))
    }

    #[inline(always)]
    fn greatest(self, [low, high]: Self::Register) -> u16 {
        self.0.greatest(self.0.max(low, high))
    }
}

impl<I: Eight> Sixteen for Halves<I> {
    in_each_half!(look_up, subtract_bytes);

    #[inline(always)]
    fn join(self, [a, b, c, d]: [u64; 4]) -> Self::Register {
        [self.0.join([a, b]), self.0.join([c, d])]
    }

    #[inline(always)]
    fn split(self, [low, high]: Self::Register) -> [u64; 4] {
        let ([a, b], [c, d]) = (self.0.split(low), self.0.split(high));
        [a, b, c, d]
    }
}
