//! A layer in one 512-bit vector, for AVX-512.
//!
//! The five spare lanes repeat the first five, so tests over a whole vector need no mask.

#[cfg(target_arch = "x86")]
use core::arch::x86 as arch;
#[cfg(target_arch = "x86_64")]
use core::arch::x86_64 as arch;

use fearless_simd::prelude::*;
use fearless_simd::{Avx512, u8x64, u16x32};

use super::lanes::three;
use super::{Axis, Backend, Grid, PLACES, cell_at};
use crate::vocabulary::table;

/// The board is read and written as its first 64 bytes and the 64 from here on.
const TAIL: usize = 81 - 64;

const fn lane_of(cell: usize) -> usize {
    let at = PLACES[cell];
    (9 * at.band + 3 * at.stack + at.row) as usize
}

/// The cell in each lane, by layer.
const CELLS: [[u16; 32]; 3] =
    table!(3, |layer| table!(32, |lane| cell_at(layer, lane / 9 % 3, lane / 3 % 3, lane % 3)
        as u16));

/// Byte shuffles by axis and number of steps.
const TURNS: [[[u8; 64]; 3]; 3] = table!(3, |axis| table!(3, |steps| table!(64, |byte| {
    let (lane, stride) = (byte / 2 % 27, [1, 3, 9][axis]);
    let coordinate = lane / stride % 3;
    let source = lane - coordinate * stride + (coordinate + steps) % 3 * stride;
    (2 * source + byte % 2) as u8
})));

/// Fetches layers 0 and 1 into the low and high bytes of one vector, and layer 2 into another.
const GATHERS: [[u8; 64]; 2] = table!(2, |pair| table!(64, |byte| {
    let cell = CELLS[if pair == 0 { byte % 2 } else { 2 }][byte / 2] as usize;
    (if cell < 64 { cell } else { 64 + cell - TAIL }) as u8
}));

/// The inverse of [`GATHERS`], for the head and for the tail of the board.
const SCATTERS: [[u8; 64]; 2] = table!(2, |part| table!(64, |byte| {
    let cell = part * TAIL + byte;
    (2 * lane_of(cell) + [0, 1, 64][PLACES[cell].layer as usize]) as u8
}));

fearless_simd::kernel!(
    /// The set for the digit in the low four bits of each lane.
    #[inline(always)]
    fn digit_sets(avx512: Avx512, digits: u16x32<Avx512>) -> u16x32<Avx512> {
        let (zero, top_bit) = (arch::_mm512_setzero_si512(), arch::_mm512_set1_epi16(i16::MIN));
        arch::_mm512_shldv_epi16(zero, top_bit, digits.into()).simd_into(avx512)
    }
);

fearless_simd::kernel!(
    /// The first 64 bytes. Unlike `from_slice`, it is one load in a debug build too.
    #[inline(always)]
    fn vector(avx512: Avx512, bytes: &[u8]) -> u8x64<Avx512> {
        let [a, b, c, d, e, f, g, h] = table!(8, |at| i64::from_le_bytes(bytes.as_chunks().0[at]));
        arch::_mm512_setr_epi64(a, b, c, d, e, f, g, h).simd_into(avx512)
    }
);

#[derive(Clone, Copy, Debug)]
pub(super) struct OneVector(pub(super) Avx512);

impl Backend for OneVector {
    type Layer = u16x32<Avx512>;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        u16x32::splat(self.0, value)
    }

    #[inline(always)]
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer {
        layer.swizzle_dyn(vector(self.0, &TURNS[axis as usize][steps]))
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        let (head, tail) = (vector(self.0, digits), vector(self.0, &digits[TAIL..]));
        let pair: Self::Layer =
            head.concat_swizzle_dyn(tail, vector(self.0, &GATHERS[0])).bitcast();
        let last: Self::Layer =
            head.concat_swizzle_dyn(tail, vector(self.0, &GATHERS[1])).bitcast();
        three!(|layer| digit_sets(self.0, [pair, pair >> 8, last][layer]))
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        grid.0[usize::from(PLACES[cell].layer)][lane_of(cell)]
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        *grid = three!(|layer| {
            let here = u16x32::simd_from(self.0, CELLS[layer]).simd_eq(cell as u16);
            here.select(grid.0[layer] ^ bits, grid.0[layer])
        });
    }

    #[inline(always)]
    fn greatest(self, grid: &Grid<Self>) -> usize {
        let [a, b, c] =
            three!(|layer| grid.0[layer] << 7 | u16x32::simd_from(self.0, CELLS[layer])).0;
        usize::from(a.max(b).max(c).reduce_max() & 127)
    }

    #[inline(always)]
    fn store(self, grid: &Grid<Self>) -> [u8; 81] {
        let [a, b, c] = three!(|layer| (grid.0[layer] - 1).count_ones() + 1).0;
        let (pair, last) = ((a | b << 8).to_bytes(), c.to_bytes());
        let mut digits = [0; 81];
        pair.concat_swizzle_dyn(last, SCATTERS[1]).store_slice(&mut digits[TAIL..]);
        pair.concat_swizzle_dyn(last, SCATTERS[0]).store_slice(&mut digits[..64]);
        digits
    }
}
