//! A layer in nine plain words, for any processor.
//!
//! A word holds the same lane of all three bands. The spare bit above each stops borrows:
//!
//! ```text
//!   bit 29          19           9          0
//!        | band 2    | band 1    | band 0    |
//!        s 987654321 s 987654321 s 987654321
//! ```

use super::lanes::three;
use super::{ALL_DIGITS, Axis, Backend, Grid, Lanes, PLACES, Three, cell_at};
use crate::vocabulary::table;

const ONES: u32 = 1 | 1 << 10 | 1 << 20;
const SPARES: u32 = ONES << 9;
const VALUES: u32 = SPARES - ONES;

/// The set for each digit in each band. Sixteen entries make a masked index need no check.
static SETS: [[u32; 16]; 3] =
    table!(3, |band| table!(16, |digit| (1 << digit >> 1 & ALL_DIGITS as u32) << (10 * band)));

impl Lanes for u32 {
    #[inline(always)]
    fn halved(self) -> Self {
        self >> 1 & VALUES
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self & (self + VALUES)
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        let spares = (SPARES - self) & SPARES;
        spares - (spares >> 9)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scalar;

impl Backend for Scalar {
    /// Indexed by row in the box, then by stack.
    type Layer = Three<Three<u32>>;

    // Keeps the temporaries of one step out of the frames of the recursive search.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        Three([Three([u32::from(value) * ONES; 3]); 3])
    }

    #[inline(always)]
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer {
        match axis {
            Axis::InBox => layer.turned(steps),
            Axis::Stack => three!(|row| layer.0[row].turned(steps)),
            Axis::Band => three!(|row| three!(|stack| {
                let word = layer.0[row].0[stack];
                (word >> (10 * steps) | word << (30 - 10 * steps)) & VALUES
            })),
        }
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        three!(|layer| three!(|row| three!(|stack| {
            three!(|band| SETS[band][usize::from(digits[cell_at(layer, band, stack, row)] & 15)])
                .union()
        })))
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        let at = PLACES[cell];
        let word = grid.0[usize::from(at.layer)].0[usize::from(at.row)].0[usize::from(at.stack)];
        (word >> (10 * at.band)) as u16 & ALL_DIGITS
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        let at = PLACES[cell];
        grid.0[usize::from(at.layer)].0[usize::from(at.row)].0[usize::from(at.stack)] ^=
            u32::from(bits) << (10 * at.band);
    }

    #[inline(always)]
    fn greatest(self, grid: &Grid<Self>) -> usize {
        let mut best = 0;
        for_each_cell(grid, |cell, value| best = best.max(value << 7 | cell as u32));
        best as usize & 127
    }

    #[inline(always)]
    fn store(self, grid: &Grid<Self>) -> [u8; 81] {
        let mut digits = [0; 81];
        for_each_cell(grid, |cell, set| digits[cell] = set.trailing_zeros() as u8 + 1);
        digits
    }
}

#[inline(always)]
fn for_each_cell(grid: &Grid<Scalar>, mut visit: impl FnMut(usize, u32)) {
    three!(|layer| three!(|row| three!(|stack| three!(|band| {
        let word = grid.0[layer].0[row].0[stack];
        visit(cell_at(layer, band, stack, row), word >> (10 * band) & u32::from(ALL_DIGITS));
    }))));
}
