//! A layer in one 512-bit vector, for AVX-512.
//!
//! The five spare lanes repeat the first five, so tests over a whole vector need no mask.

use core::arch::x86_64::*;

use archmage::intrinsics::x86_64::{_mm512_loadu_si512, _mm512_storeu_si512};
use archmage::{X64V4xToken, arcane};

use super::lanes::three;
use super::vector::{Instructions, Vector, intrinsics};
use super::{Axis, Backend, Grid, Lanes, PLACES, Three, cell_at};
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

#[arcane]
fn enter<R>(_token: X64V4xToken, work: impl FnOnce() -> R) -> R {
    work()
}

impl Instructions for X64V4xToken {
    type Register = __m512i;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        enter(self, work)
    }

    intrinsics! { X64V4xToken:
        fn splat(value: u16) -> __m512i { _mm512_set1_epi16(value as i16) }
        fn and(a: __m512i, b: __m512i) -> __m512i { _mm512_and_si512(a, b) }
        fn or(a: __m512i, b: __m512i) -> __m512i { _mm512_or_si512(a, b) }
        fn xor(a: __m512i, b: __m512i) -> __m512i { _mm512_xor_si512(a, b) }
        fn add(a: __m512i, b: __m512i) -> __m512i { _mm512_add_epi16(a, b) }
        fn subtract(a: __m512i, b: __m512i) -> __m512i { _mm512_subs_epu16(a, b) }
        fn multiply(a: __m512i, b: __m512i) -> __m512i { _mm512_mullo_epi16(a, b) }
        fn min(a: __m512i, b: __m512i) -> __m512i { _mm512_min_epu16(a, b) }
        fn max(a: __m512i, b: __m512i) -> __m512i { _mm512_max_epu16(a, b) }
        fn equal(a: __m512i, b: __m512i) -> __m512i {
            _mm512_movm_epi16(_mm512_cmpeq_epi16_mask(a, b))
        }
        fn shift_down(a: __m512i, bits: u8) -> __m512i {
            _mm512_srl_epi16(a, _mm_cvtsi32_si128(bits.into()))
        }
        fn any(a: __m512i) -> bool { _mm512_test_epi16_mask(a, a) != 0 }
        fn greatest(a: __m512i) -> u16 {
            let (low, high) = (_mm512_castsi512_si256(a), _mm512_extracti64x4_epi64::<1>(a));
            X64V4xToken::from_context().v3().greatest(_mm256_max_epu16(low, high))
        }
    }
}

#[arcane]
fn turn(_token: X64V4xToken, layer: __m512i, sources: &[u8; 64]) -> __m512i {
    _mm512_permutexvar_epi8(_mm512_loadu_si512(sources), layer)
}

#[arcane]
fn load(_token: X64V4xToken, digits: &[u8; 81]) -> [__m512i; 3] {
    let from = |start: usize| _mm512_loadu_si512(&digits[start..].as_chunks::<64>().0[0]);
    let (head, tail) = (from(0), from(TAIL));
    let [pair, last] =
        table!(2, |part| _mm512_permutex2var_epi8(head, _mm512_loadu_si512(&GATHERS[part]), tail));
    // A funnel shift reads only the low four bits of each lane, and turns 0 into the empty set.
    let (zero, top_bit) = (_mm512_setzero_si512(), _mm512_set1_epi16(i16::MIN));
    let layers = [pair, _mm512_srli_epi16::<8>(pair), last];
    three!(|layer| _mm512_shldv_epi16(zero, top_bit, layers[layer])).0
}

#[arcane]
fn store(_token: X64V4xToken, layers: [__m512i; 3]) -> [u8; 81] {
    let one = _mm512_set1_epi16(1);
    let [a, b, last] = three!(|layer| {
        _mm512_add_epi16(_mm512_popcnt_epi16(_mm512_sub_epi16(layers[layer], one)), one)
    })
    .0;
    let (pair, mut digits) = (_mm512_or_si512(a, _mm512_slli_epi16::<8>(b)), [0; 81]);
    for part in [1, 0] {
        let bytes = _mm512_permutex2var_epi8(pair, _mm512_loadu_si512(&SCATTERS[part]), last);
        _mm512_storeu_si512(&mut digits[part * TAIL..].as_chunks_mut::<64>().0[0], bytes);
    }
    digits
}

#[arcane]
fn join(_token: X64V4xToken, lanes: &[u16; 32]) -> __m512i {
    _mm512_loadu_si512(lanes)
}

#[arcane]
fn split(_token: X64V4xToken, layer: __m512i) -> [u16; 32] {
    let mut lanes = [0; 32];
    _mm512_storeu_si512(&mut lanes, layer);
    lanes
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct OneVector(pub(super) X64V4xToken);

impl OneVector {
    #[inline(always)]
    fn cells(self, layer: usize) -> Vector<X64V4xToken> {
        Vector(self.0, join(self.0, &CELLS[layer]))
    }
}

impl Backend for OneVector {
    type Layer = Vector<X64V4xToken>;
    type Checksum = Self::Layer;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.enter(work)
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        Vector::splat(self.0, value)
    }

    #[inline(always)]
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer {
        Vector(self.0, turn(self.0, layer.1, &TURNS[axis as usize][steps]))
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        let layers = load(self.0, digits);
        three!(|layer| Vector(self.0, layers[layer]))
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        split(self.0, grid.0[usize::from(PLACES[cell].layer)].1)[lane_of(cell)]
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        let bits = self.splat(bits);
        *grid = three!(|layer| grid.0[layer] ^ self.cells(layer).where_is(cell as u16) & bits);
    }

    #[inline(always)]
    fn greatest(self, grid: &Grid<Self>) -> usize {
        let [a, b, c] = three!(|layer| grid.0[layer].times(128) | self.cells(layer)).0;
        usize::from(a.max(b).max(c).greatest() & 127)
    }

    #[inline(always)]
    fn has_empty(self, &Three([a, b, c]): &Grid<Self>) -> bool {
        a.min(b).min(c).where_empty().any()
    }

    #[inline(always)]
    fn checksum(self, grid: &Grid<Self>) -> Self::Checksum {
        grid.sum()
    }

    #[inline(always)]
    fn store(self, grid: &Grid<Self>) -> [u8; 81] {
        store(self.0, three!(|layer| grid.0[layer].1).0)
    }
}
