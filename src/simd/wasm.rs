//! Eight lanes on WebAssembly.

use core::arch::wasm32::*;

use super::halves::Eight;
use super::vector::Instructions;

/// A module has these instructions as a whole, so their use needs no proof.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Simd128;

macro_rules! instructions {
    ($($name:ident $instruction:ident),*) => {$(
        #[inline(always)]
        fn $name(self, a: v128, b: v128) -> v128 {
            $instruction(a, b)
        }
    )*};
}

impl Instructions for Simd128 {
    type Register = v128;

    instructions!(and v128_and, or v128_or, xor v128_xor, add u16x8_add, multiply u16x8_mul);
    instructions!(min u16x8_min, max u16x8_max, equal u16x8_eq, subtract u16x8_sub_sat);

    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u16) -> v128 {
        u16x8_splat(value)
    }

    #[inline(always)]
    fn shift_down(self, a: v128, bits: u8) -> v128 {
        u16x8_shr(a, bits.into())
    }

    #[inline(always)]
    fn any(self, a: v128) -> bool {
        v128_any_true(a)
    }

    #[inline(always)]
    fn greatest(self, a: v128) -> u16 {
        let four = u16x8_max(a, u64x2_shuffle::<1, 0>(a, a));
        let two = u16x8_max(four, u64x2_shr(four, 32));
        u16x8_extract_lane::<0>(u16x8_max(two, u64x2_shr(two, 16)))
    }
}

impl Eight for Simd128 {
    instructions!(look_up u8x16_swizzle, subtract_bytes u8x16_sub_sat);

    #[inline(always)]
    fn join(self, [low, high]: [u64; 2]) -> v128 {
        u64x2(low, high)
    }

    #[inline(always)]
    fn split(self, a: v128) -> [u64; 2] {
        [u64x2_extract_lane::<0>(a), u64x2_extract_lane::<1>(a)]
    }
}
