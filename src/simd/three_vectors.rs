//! A layer in three vectors of sixteen lanes, for AVX2 and, in halves, for 128-bit processors.
//!
//! A vector holds the same row of all nine boxes, so the most frequent turn costs nothing. The
//! spare lanes repeat their left neighbours, so tests over a whole vector need no mask:
//!
//! ```text
//!   box   0 1 2 2 | 3 4 5 5 | 6 7 8 8 | 6 7 8 8
//! ```

use core::ops::ControlFlow;

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u8x32, u16x16, u64x4};

use super::lanes::three;
use super::{Axis, Backend, Grid, PLACES, Three, cell_at, eight_bytes};
use crate::vocabulary::table;

const fn band_of(lane: usize) -> usize {
    if lane < 12 { lane / 4 } else { 2 }
}

const fn stack_of(lane: usize) -> usize {
    if lane % 4 < 3 { lane % 4 } else { 2 }
}

/// The cell in each lane, by layer and row.
const CELLS: [[[u16; 16]; 3]; 3] = table!(3, |layer| table!(3, |row| table!(16, |lane| {
    cell_at(layer, band_of(lane), stack_of(lane), row) as u16
})));

/// Byte shuffles inside each 128-bit half, by number of steps.
const STACK_TURNS: [[u8; 32]; 3] = table!(3, |steps| table!(32, |byte| {
    let lane = 4 * band_of(byte / 2) + (stack_of(byte / 2) + steps) % 3;
    (2 * lane % 16 + byte % 2) as u8
}));

/// Copies every third byte of each 64 bits, from byte 0 or 1, into both bytes of a lane.
const EVERY_THIRD: [[u8; 32]; 2] =
    table!(2, |first| table!(32, |byte| (byte & 8 | (first + 3 * stack_of(byte / 2))) as u8));

/// The low byte of each digit's set. Digit 9 finds its high byte at index 9 - 8.
const SET_BYTES: [u8; 16] = table!(16, |digit| (1u32 << digit >> 1) as u8);

#[derive(Clone, Copy, Debug)]
pub(super) struct ThreeVectors<S>(pub(super) S);

impl<S: Simd> Backend for ThreeVectors<S> {
    /// Indexed by row in the box.
    type Layer = Three<u16x16<S>>;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.vectorize(work)
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        Three([u16x16::splat(self.0, value); 3])
    }

    #[inline(always)]
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer {
        match axis {
            Axis::InBox => layer.turned(steps),
            Axis::Stack => three!(|row| layer.0[row].swizzle_dyn_within_blocks(STACK_TURNS[steps])),
            Axis::Band => three!(|row| {
                let bands: u64x4<S> = layer.0[row].bitcast();
                let [a, b, c] = three!(|band| bands[(band + steps) % 3]).0;
                u64x4::simd_from(self.0, [a, b, c, c]).bitcast()
            }),
        }
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        let set_bytes = u8x32::block_splat(u8x16::simd_from(self.0, SET_BYTES));
        let high_offset: u8x32<S> = u16x16::splat(self.0, 8 << 8).to_bytes();
        three!(|layer| three!(|row| {
            // Eight bytes of a line reach its three cells in one column of the boxes.
            let column = (row + layer) % 3;
            let start = 9 * row + column / 2;
            let [a, b, c] = three!(|band| eight_bytes(digits, 27 * band + start)).0;
            let lines = u64x4::simd_from(self.0, [a, b, c, c]).to_bytes();
            let doubled = lines.swizzle_dyn_within_blocks(EVERY_THIRD[column.min(1)]);
            set_bytes.swizzle_dyn_within_blocks(doubled.saturating_sub(high_offset)).bitcast()
        }))
    }

    #[inline(always)]
    fn load_to_validate(self, digits: &[u8; 81]) -> ControlFlow<bool, Grid<Self>> {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        if let Some(avx2) = self.0.level().as_avx2() {
            let Three(layers) = super::avx2_check::load(avx2, digits)?;
            let grid = three!(|layer| three!(|row| layers[layer].0[row].simd_into(self.0)));
            return ControlFlow::Continue(grid);
        }
        ControlFlow::Continue(self.load(digits))
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        let at = PLACES[cell];
        grid.0[usize::from(at.layer)].0[usize::from(at.row)][usize::from(4 * at.band + at.stack)]
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        let (layer, row) = (usize::from(PLACES[cell].layer), usize::from(PLACES[cell].row));
        let cells = u16x16::simd_from(self.0, CELLS[layer][row]);
        let here: u16x16<S> = cells.simd_eq(cell as u16).to_vector().bitcast();
        grid.0[layer].0[row] ^= here & bits;
    }

    #[inline(always)]
    fn greatest(self, grid: &Grid<Self>) -> usize {
        let mut best = u16x16::splat(self.0, 0);
        three!(|layer| three!(|row| {
            let cells = u16x16::simd_from(self.0, CELLS[layer][row]);
            best = best.max(grid.0[layer].0[row] << 7 | cells);
        }));
        usize::from(best.reduce_max() & 127)
    }

    #[inline(always)]
    fn store(self, grid: &Grid<Self>) -> [u8; 81] {
        let mut digits = [0; 81];
        three!(|layer| three!(|row| {
            let below = (grid.0[layer].0[row] - 1).count_ones() + 1;
            three!(|band| three!(|stack| {
                digits[cell_at(layer, band, stack, row)] = below[4 * band + stack] as u8;
            }));
        }));
        digits
    }
}
