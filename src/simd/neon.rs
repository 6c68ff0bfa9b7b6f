//! Eight lanes on NEON.

use core::arch::aarch64::*;

use archmage::NeonToken;

use super::halves::Eight;
use super::vector::{Instructions, intrinsics};

impl Instructions for NeonToken {
    type Register = uint16x8_t;

    /// The whole build has NEON.
    #[inline]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    intrinsics! { NeonToken:
        fn splat(value: u16) -> uint16x8_t { vdupq_n_u16(value) }
        fn and(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vandq_u16(a, b) }
        fn or(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vorrq_u16(a, b) }
        fn xor(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { veorq_u16(a, b) }
        fn add(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vaddq_u16(a, b) }
        fn subtract(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vqsubq_u16(a, b) }
        fn multiply(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vmulq_u16(a, b) }
        fn min(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vminq_u16(a, b) }
        fn max(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vmaxq_u16(a, b) }
        fn equal(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t { vceqq_u16(a, b) }
        fn shift_down(a: uint16x8_t, bits: u8) -> uint16x8_t {
            vshlq_u16(a, vdupq_n_s16(-i16::from(bits)))
        }
        fn any(a: uint16x8_t) -> bool { vmaxvq_u32(vreinterpretq_u32_u16(a)) != 0 }
        fn greatest(a: uint16x8_t) -> u16 { vmaxvq_u16(a) }
    }
}

impl Eight for NeonToken {
    intrinsics! { NeonToken:
        fn join(words: [u64; 2]) -> uint16x8_t {
            vreinterpretq_u16_u64(vsetq_lane_u64::<1>(words[1], vdupq_n_u64(words[0])))
        }
        fn split(a: uint16x8_t) -> [u64; 2] {
            let words = vreinterpretq_u64_u16(a);
            [vgetq_lane_u64::<0>(words), vgetq_lane_u64::<1>(words)]
        }
        fn look_up(table: uint16x8_t, indices: uint16x8_t) -> uint16x8_t {
            let (table, indices) = (vreinterpretq_u8_u16(table), vreinterpretq_u8_u16(indices));
            vreinterpretq_u16_u8(vqtbl1q_u8(table, indices))
        }
        fn subtract_bytes(a: uint16x8_t, b: uint16x8_t) -> uint16x8_t {
            vreinterpretq_u16_u8(vqsubq_u8(vreinterpretq_u8_u16(a), vreinterpretq_u8_u16(b)))
        }
    }
}
