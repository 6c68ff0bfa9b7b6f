//! A layer in three vectors of sixteen lanes, for AVX2 and, in halves, for 128-bit processors.
//!
//! A vector holds the same row of all nine boxes, so the most frequent turn costs nothing. The
//! spare lanes repeat their left neighbours, so tests over a whole vector need no mask:
//!
//! ```text
//!   box   0 1 2 2 | 3 4 5 5 | 6 7 8 8 | 6 7 8 8
//! ```

use core::ops::ControlFlow;

use super::lanes::three;
use super::vector::{Instructions, Vector, words};
use super::{Axis, Backend, Grid, Lanes, PLACES, Three, cell_at, eight_bytes};
use crate::vocabulary::table;

const fn band_of(lane: usize) -> usize {
    if lane < 12 { lane / 4 } else { 2 }
}

const fn stack_of(lane: usize) -> usize {
    if lane % 4 < 3 { lane % 4 } else { 2 }
}

/// A constant vector.
type Words = [u64; 4];

/// The cell in each lane, by layer and row.
const CELLS: [[Words; 3]; 3] = table!(3, |layer| table!(3, |row| words(table!(32, |byte| {
    let cell = cell_at(layer, band_of(byte / 2), stack_of(byte / 2), row);
    if byte.is_multiple_of(2) { cell as u8 } else { 0 }
}))));

/// Byte shuffles inside each 128-bit half, by number of steps.
const STACK_TURNS: [Words; 3] = table!(3, |steps| words(table!(32, |byte| {
    let lane = 4 * band_of(byte / 2) + (stack_of(byte / 2) + steps) % 3;
    (2 * lane % 16 + byte % 2) as u8
})));

/// Copies every third byte of each 64 bits, from byte 0 or 1, into both bytes of a lane.
const EVERY_THIRD: [Words; 2] = table!(2, |first| words(table!(32, |byte| {
    (byte & 8 | (first + 3 * stack_of(byte / 2))) as u8
})));

/// The low byte of each digit's set. Digit 9 finds its high byte at index 9 - 8.
pub(super) const SET_BYTES: Words = words(table!(32, |byte| (1u32 << (byte % 16) >> 1) as u8));

/// A de Bruijn sequence: times each set of one digit, it has other top four bits.
const HASH: u16 = 0x09af;

/// The digit for each such hash. The high bytes of the lanes find nothing of use here.
const DIGITS: Words = {
    let (mut digits, mut index) = ([0; 32], 0);
    while index < 9 {
        let hash = (HASH << index >> 12) as usize;
        (digits[hash], digits[16 + hash]) = (index + 1, index + 1);
        index += 1;
    }
    words(digits)
};

/// Instructions for sixteen lanes, which are also 32 bytes or four words.
pub(crate) trait Sixteen: Instructions {
    fn join(self, words: [u64; 4]) -> Self::Register;
    fn split(self, a: Self::Register) -> [u64; 4];
    /// For each byte of `indices`, which is below 16, that byte of the same half of `table`.
    fn look_up(self, table: Self::Register, indices: Self::Register) -> Self::Register;
    /// Byte by byte, and never below 0.
    fn subtract_bytes(self, a: Self::Register, b: Self::Register) -> Self::Register;

    /// See [`Backend::load_to_validate`].
    #[inline(always)]
    fn load_to_validate(self, digits: &[u8; 81]) -> ControlFlow<bool, Grid<ThreeVectors<Self>>> {
        ControlFlow::Continue(ThreeVectors(self).load(digits))
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct ThreeVectors<I>(pub(super) I);

impl<I: Sixteen> ThreeVectors<I> {
    #[inline(always)]
    fn of_words(self, words: [u64; 4]) -> Vector<I> {
        Vector(self.0, self.0.join(words))
    }

    #[inline(always)]
    fn look_up(self, table: Vector<I>, indices: Vector<I>) -> Vector<I> {
        Vector(self.0, self.0.look_up(table.1, indices.1))
    }

    #[inline(always)]
    fn lane(self, vector: Vector<I>, band: usize, stack: usize) -> u16 {
        (self.0.split(vector.1)[band] >> (16 * stack)) as u16
    }
}

impl<I: Sixteen> Backend for ThreeVectors<I> {
    /// Indexed by row in the box.
    type Layer = Three<Vector<I>>;
    type Checksum = Vector<I>;

    #[inline(always)]
    fn enter<R>(self, work: impl FnOnce() -> R) -> R {
        self.0.enter(work)
    }

    #[inline(always)]
    fn splat(self, value: u16) -> Self::Layer {
        Three([Vector::splat(self.0, value); 3])
    }

    #[inline(always)]
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer {
        match axis {
            Axis::InBox => layer.turned(steps),
            Axis::Stack => {
                let turn = self.of_words(STACK_TURNS[steps]);
                three!(|row| self.look_up(layer.0[row], turn))
            }
            Axis::Band => three!(|row| {
                let [a, b, c, _] = self.0.split(layer.0[row].1);
                let [a, b, c] = Three([a, b, c]).turned(steps).0;
                self.of_words([a, b, c, c])
            }),
        }
    }

    #[inline(always)]
    fn load(self, digits: &[u8; 81]) -> Grid<Self> {
        let (set_bytes, high_offset) = (self.of_words(SET_BYTES), self.0.splat(8 << 8));
        three!(|layer| three!(|row| {
            // Eight bytes of a line reach its three cells in one column of the boxes.
            let column = (row + layer) % 3;
            let start = 9 * row + column / 2;
            let [a, b, c] = three!(|band| eight_bytes(digits, 27 * band + start)).0;
            let every_third = self.of_words(EVERY_THIRD[column.min(1)]);
            let doubled = self.look_up(self.of_words([a, b, c, c]), every_third);
            self.look_up(set_bytes, Vector(self.0, self.0.subtract_bytes(doubled.1, high_offset)))
        }))
    }

    #[inline(always)]
    fn load_to_validate(self, digits: &[u8; 81]) -> ControlFlow<bool, Grid<Self>> {
        self.0.load_to_validate(digits)
    }

    #[inline(always)]
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16 {
        let at = PLACES[cell];
        let vector = grid.0[usize::from(at.layer)].0[usize::from(at.row)];
        self.lane(vector, at.band.into(), at.stack.into())
    }

    #[inline(always)]
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16) {
        let (layer, row) = (usize::from(PLACES[cell].layer), usize::from(PLACES[cell].row));
        let here = self.of_words(CELLS[layer][row]).where_is(cell as u16);
        let vector = &mut grid.0[layer].0[row];
        *vector = *vector ^ here & Vector::splat(self.0, bits);
    }

    #[inline(always)]
    fn greatest(self, grid: &Grid<Self>) -> usize {
        let key = three!(|layer| {
            let [a, b, c] =
                three!(|row| grid.0[layer].0[row].times(128) | self.of_words(CELLS[layer][row])).0;
            a.max(b).max(c)
        });
        usize::from(key.0[0].max(key.0[1]).max(key.0[2]).greatest() & 127)
    }

    #[inline(always)]
    fn has_empty(self, &Three([a, b, c]): &Grid<Self>) -> bool {
        let [a, b, c] = three!(|row| a.0[row].min(b.0[row]).min(c.0[row])).0;
        a.min(b).min(c).where_empty().any()
    }

    #[inline(always)]
    fn checksum(self, grid: &Grid<Self>) -> Self::Checksum {
        grid.sum().sum()
    }

    #[inline(always)]
    fn store(self, grid: &Grid<Self>) -> [u8; 81] {
        let (mut digits, table) = ([0; 81], self.of_words(DIGITS));
        three!(|layer| three!(|row| {
            let found = self.look_up(table, grid.0[layer].0[row].times(HASH).shifted_down(12));
            three!(|band| three!(|stack| {
                digits[cell_at(layer, band, stack, row)] = self.lane(found, band, stack) as u8;
            }));
        }));
        digits
    }
}
