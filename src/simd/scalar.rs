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
const BAND_0: u64 = 0x3ff * (1 | 1 << 32);
const BAND_2: u64 = BAND_0 << 20;

/// The word for the digits of bands 0 and 1 in the two halves of a byte and, from [`LAST_BAND`] on,
/// for a digit of band 2. Any byte is in bounds from there, which spares a check.
static WORDS: [u32; LAST_BAND + 256] = table!(LAST_BAND + 256, |at| match at {
    ..LAST_BAND => 1 << (at % 16) >> 1 | 1 << (at / 16) >> 1 << 10,
    _ => 1 << ((at - LAST_BAND) % 10) >> 1 << 20,
});
const LAST_BAND: usize = 0x99 + 1;

/// For each row in the box, the words of the first two stacks, and then those of the third. Joining
/// two saves a third of the work on a 64-bit processor and costs a 32-bit one nothing.
///
/// An unoptimised build runs this code, and pays for every call and copy. So the layer is flat, and
/// its operations are spelled out by macros.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Layer(u64, u64, u64, u32, u32, u32);

/// The layer with `$value` for each `$word` of `$layer`.
macro_rules! each_word {
    ($layer:expr, |$word:ident| $value:expr) => {
        each_word!($layer, $word, $value, (0 u64) (1 u64) (2 u64) (3 u32) (4 u32) (5 u32))
    };
    ($layer:expr, $word:ident, $value:expr, $(($field:tt $type:ty))*) => {
        Layer($({
            let $word = $layer.$field as u64;
            $value as $type
        }),*)
    };
}

macro_rules! wordwise {
    ($($operator:ident $method:ident $sign:tt),*) => {$(
        impl $operator for Layer {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(
                    self.0 $sign other.0,
                    self.1 $sign other.1,
                    self.2 $sign other.2,
                    self.3 $sign other.3,
                    self.4 $sign other.4,
                    self.5 $sign other.5,
                )
            }
        }
    )*};
}
wordwise!(BitAnd bitand &, BitOr bitor |, BitXor bitxor ^, Add add +);

impl Not for Layer {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        each_word!(self, |word| !word)
    }
}

impl Lanes for Layer {
    #[inline(always)]
    fn halved(self) -> Self {
        each_word!(self, |word| word >> 1 & VALUES)
    }

    #[inline(always)]
    fn without_lowest(self) -> Self {
        each_word!(self, |word| word & (word + VALUES))
    }

    #[inline(always)]
    fn singles(self) -> Self {
        self & self.without_lowest().where_empty()
    }

    #[inline(always)]
    fn missing_or_all(self) -> Self {
        let missing = each_word!(self, |word| word ^ VALUES);
        missing | missing.where_empty()
    }

    #[inline(always)]
    fn where_empty(self) -> Self {
        each_word!(self, |word| VALUES + ((word + VALUES) >> 9 & ONES))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.0 | self.1 | self.2 | (self.3 | self.4 | self.5) as u64 != 0
    }
}

impl Layer {
    /// From the words by row and stack.
    #[inline(always)]
    fn new(Three([Three(a), Three(b), Three(c)]): Three<Three<u32>>) -> Self {
        let [first, second, third] = three!(|row| {
            let [low, high, _] = [a, b, c][row];
            low as u64 | (high as u64) << 32
        })
        .0;
        Self(first, second, third, a[2], b[2], c[2])
    }

    #[inline(always)]
    fn word(&self, row: usize, stack: usize) -> u32 {
        match stack {
            2 => [self.3, self.4, self.5][row],
            _ => ([self.0, self.1, self.2][row] >> (32 * stack)) as u32,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Scalar;

impl Backend for Scalar {
    type Layer = Layer;
    type Checksum = Layer;

    // Keeps the temporaries of one step out of the frames of the recursive search.
    #[inline(never)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        let word = u64::from(value) * ONES;
        Layer(word, word, word, word as u32, word as u32, word as u32)
    }

    #[inline(always)]
    fn turn(self, layer: Layer, axis: Axis, steps: usize) -> Layer {
        let Layer(a, b, c, x, y, z) = layer;
        match (axis, steps) {
            (Axis::InBox, 1) => Layer(b, c, a, y, z, x),
            (Axis::InBox, _) => Layer(c, a, b, z, x, y),
            (Axis::Stack, 1) => Layer(
                a >> 32 | (x as u64) << 32,
                b >> 32 | (y as u64) << 32,
                c >> 32 | (z as u64) << 32,
                a as u32,
                b as u32,
                c as u32,
            ),
            (Axis::Stack, _) => Layer(
                a << 32 | x as u64,
                b << 32 | y as u64,
                c << 32 | z as u64,
                (a >> 32) as u32,
                (b >> 32) as u32,
                (c >> 32) as u32,
            ),
            (Axis::Band, 1) => {
                each_word!(layer, |word| (word & !BAND_0) >> 10 | (word & BAND_0) << 20)
            }
            (Axis::Band, _) => {
                each_word!(layer, |word| (word & BAND_2) >> 20 | (word & !BAND_2) << 10)
            }
        }
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        // Joining two bands, eight cells at a time, saves a third of the look-ups.
        let pairs = table!(4, |at| {
            (eight_bytes(digits, 8 * at) | eight_bytes(digits, 27 + 8 * at) << 4).to_ne_bytes()
        });
        three!(|layer| Layer::new(three!(|row| three!(|stack| {
            let cell = cell_at(layer, 0, stack, row);
            WORDS[usize::from(pairs[cell / 8][cell % 8])]
                | WORDS[LAST_BAND + usize::from(digits[54 + cell])]
        }))))
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        let at = PLACES[cell];
        let word = grid.0[usize::from(at.layer)].word(at.row.into(), at.stack.into());
        (word >> (10 * at.band)) as u16 & ALL_DIGITS
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        let at = PLACES[cell];
        let bits = u32::from(bits) << (10 * at.band);
        let layer = &mut grid.0[usize::from(at.layer)];
        let wide = u64::from(bits) << (32 * (at.stack % 2));
        match (at.row, at.stack) {
            (0, 2) => layer.3 ^= bits,
            (1, 2) => layer.4 ^= bits,
            (_, 2) => layer.5 ^= bits,
            (0, _) => layer.0 ^= wide,
            (1, _) => layer.1 ^= wide,
            (_, _) => layer.2 ^= wide,
        }
    }

    #[inline(always)]
    fn greatest(self, grid: &Grid<Self>) -> usize {
        let mut best = 0;
        for_each_cell(grid, |cell, value| best = best.max(value << 7 | cell as u32));
        best as usize & 127
    }

    #[inline(always)]
    fn has_empty(self, Three([a, b, c]): &Grid<Self>) -> bool {
        let carries = each_word!(a, |word| word + VALUES)
            & each_word!(b, |word| word + VALUES)
            & each_word!(c, |word| word + VALUES);
        each_word!(carries, |word| !word & SPARES).any()
    }

    /// A lane's sum may spill into the next, but the word's still falls with each candidate.
    #[inline(always)]
    fn checksum(self, grid: &Grid<Self>) -> Layer {
        grid.sum()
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
        let word = grid.0[layer].word(row, stack);
        visit(cell_at(layer, band, stack, row), word >> (10 * band) & u32::from(ALL_DIGITS));
    }))));
}
