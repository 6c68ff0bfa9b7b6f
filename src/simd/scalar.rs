//! A layer in plain integers, for any processor.
//!
//! A 32-bit word holds the same lane of the three boxes of a stack. The spare bit above each value
//! catches a carry, which is how a value is tested for zero:
//!
//! ```text
//!   s 987654321 s 987654321 s 987654321
//!     band 2      band 1      band 0
//! ```

use core::ops::{Add, BitAnd, BitOr, BitXor, Not};

use super::lanes::three;
use super::{ALL_DIGITS, Axis, Backend, Grid, Lanes, PLACES, Three, cell_at, eight_bytes};
use crate::vocabulary::table;

const ONES: u64 = (1 | 1 << 10 | 1 << 20) * (1 | 1 << 32);
const SPARES: u64 = ONES << 9;
const VALUES: u64 = SPARES - ONES;

/// The word for the digits of bands 0 and 1 in the two halves of a byte and, from [`LAST_BAND`] on,
/// for a digit of band 2. Any byte is in bounds from there, which spares a check.
static WORDS: [u32; LAST_BAND + 256] = table!(LAST_BAND + 256, |at| match at {
    ..LAST_BAND => 1 << (at % 16) >> 1 | 1 << (at / 16) >> 1 << 10,
    _ => 1 << ((at - LAST_BAND) % 10) >> 1 << 20,
});
const LAST_BAND: usize = 0x99 + 1;

/// The words of the three stacks. Joining two saves a third of the work on a 64-bit processor and
/// costs a 32-bit one nothing.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Stacks(u64, u32);

impl Stacks {
    #[inline(always)]
    fn new(Three([a, b, c]): Three<u32>) -> Self {
        Self(u64::from(a) | u64::from(b) << 32, c)
    }

    #[inline(always)]
    fn words(self) -> Three<u32> {
        Three([self.0 as u32, (self.0 >> 32) as u32, self.1])
    }

    #[inline(always)]
    fn map(self, change: impl Fn(u64) -> u64) -> Self {
        Self(change(self.0), change(u64::from(self.1)) as u32)
    }
}

macro_rules! wordwise {
    ($($operator:ident $method:ident),*) => {$(
        impl $operator for Stacks {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0), self.1.$method(other.1))
            }
        }
    )*};
}
wordwise!(BitAnd bitand, BitOr bitor, BitXor bitxor, Add add);

impl Not for Stacks {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

impl Lanes for Stacks {
    #[inline(always)]
    fn halved(self) -> Self {
        self.map(|word| word >> 1 & VALUES)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        self.map(|word| word & (word + VALUES))
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        self.map(|word| VALUES + ((word + VALUES) >> 9 & ONES))
    }

    #[inline(always)]
    fn marks_empty(self) -> Self {
        self.map(|word| !(word + VALUES) & SPARES)
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 | u64::from(self.1) != 0
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scalar;

impl Backend for Scalar {
    /// Indexed by row in the box.
    type Layer = Three<Stacks>;

    // Keeps the temporaries of one step out of the frames of the recursive search.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        let word = u64::from(value) * ONES;
        Three([Stacks(word, word as u32); 3])
    }

    #[inline(always)]
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer {
        match axis {
            Axis::InBox => layer.turned(steps),
            Axis::Stack => three!(|row| Stacks::new(layer.0[row].words().turned(steps))),
            Axis::Band => three!(|row| layer.0[row].map(|word| {
                let (down, up) = (10 * steps, 30 - 10 * steps);
                let wrapping = ((1 << down) - 1) * (1 | 1 << 32);
                (word & !wrapping) >> down | (word & wrapping) << up
            })),
        }
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        // Joining two bands, eight cells at a time, saves a third of the look-ups.
        let pairs = table!(4, |at| {
            (eight_bytes(digits, 8 * at) | eight_bytes(digits, 27 + 8 * at) << 4).to_ne_bytes()
        });
        three!(|layer| three!(|row| Stacks::new(three!(|stack| {
            let cell = cell_at(layer, 0, stack, row);
            WORDS[usize::from(pairs[cell / 8][cell % 8])]
                | WORDS[LAST_BAND + usize::from(digits[54 + cell])]
        }))))
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        let at = PLACES[cell];
        let words = grid.0[usize::from(at.layer)].0[usize::from(at.row)].words();
        (words.0[usize::from(at.stack)] >> (10 * at.band)) as u16 & ALL_DIGITS
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        let at = PLACES[cell];
        let bits = u32::from(bits) << (10 * at.band);
        let change = three!(|stack| if stack == usize::from(at.stack) { bits } else { 0 });
        let stacks = &mut grid.0[usize::from(at.layer)].0[usize::from(at.row)];
        *stacks = *stacks ^ Stacks::new(change);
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
        let word = grid.0[layer].0[row].words().0[stack];
        visit(cell_at(layer, band, stack, row), word >> (10 * band) & u32::from(ALL_DIGITS));
    }))));
}
