//! Sixteen lanes on AVX2.

mod validate;

use core::arch::x86_64::*;
use core::ops::ControlFlow;

use archmage::{X64V3Token, arcane};

use super::lanes::three;
use super::three_vectors::{Sixteen, ThreeVectors};
use super::vector::{Instructions, Vector, intrinsics};
use super::{Grid, Three};

#[arcane]
fn enter<R>(_token: X64V3Token, work: impl FnOnce() -> R) -> R {
    work()
}

impl Instructions for X64V3Token {
    type Register = __m256i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        enter(self, work)
    }

    intrinsics! { X64V3Token:
        fn splat(value: u16) -> __m256i { _mm256_set1_epi16(value as i16) }
        fn and(a: __m256i, b: __m256i) -> __m256i { _mm256_and_si256(a, b) }
        fn or(a: __m256i, b: __m256i) -> __m256i { _mm256_or_si256(a, b) }
        fn xor(a: __m256i, b: __m256i) -> __m256i { _mm256_xor_si256(a, b) }
        fn add(a: __m256i, b: __m256i) -> __m256i { _mm256_add_epi16(a, b) }
        fn subtract(a: __m256i, b: __m256i) -> __m256i { _mm256_subs_epu16(a, b) }
        fn multiply(a: __m256i, b: __m256i) -> __m256i { _mm256_mullo_epi16(a, b) }
        fn min(a: __m256i, b: __m256i) -> __m256i { _mm256_min_epu16(a, b) }
        fn max(a: __m256i, b: __m256i) -> __m256i { _mm256_max_epu16(a, b) }
        fn equal(a: __m256i, b: __m256i) -> __m256i { _mm256_cmpeq_epi16(a, b) }
        fn shift_down(a: __m256i, bits: u8) -> __m256i {
            _mm256_srl_epi16(a, _mm_cvtsi32_si128(bits.into()))
        }
        fn any(a: __m256i) -> bool { _mm256_testz_si256(a, a) == 0 }
        fn greatest(a: __m256i) -> u16 {
            let half = _mm_max_epu16(_mm256_castsi256_si128(a), _mm256_extracti128_si256::<1>(a));
            !_mm_cvtsi128_si32(_mm_minpos_epu16(_mm_xor_si128(half, _mm_set1_epi16(-1)))) as u16
        }
    }
}

impl Sixteen for X64V3Token {
    intrinsics! { X64V3Token:
        fn join(words: [u64; 4]) -> __m256i {
            let [a, b, c, d] = words;
            _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
        }
        fn split(a: __m256i) -> [u64; 4] {
            let low = [_mm256_extract_epi64::<0>(a), _mm256_extract_epi64::<1>(a)];
            let high = [_mm256_extract_epi64::<2>(a), _mm256_extract_epi64::<3>(a)];
            [low[0] as u64, low[1] as u64, high[0] as u64, high[1] as u64]
        }
        fn look_up(table: __m256i, indices: __m256i) -> __m256i {
            _mm256_shuffle_epi8(table, indices)
        }
        fn subtract_bytes(a: __m256i, b: __m256i) -> __m256i { _mm256_subs_epu8(a, b) }
    }

    #[inline(always)]
    fn load_to_validate(self, digits: &[u8; 81]) -> ControlFlow<bool, Grid<ThreeVectors<Self>>> {
        let Three(layers) = validate::load(self, digits)?;
        ControlFlow::Continue(three!(|layer| three!(|row| Vector(self, layers[layer].0[row]))))
    }
}
