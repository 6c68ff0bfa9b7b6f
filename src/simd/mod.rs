//! The board as vectors, and the one place that picks the instruction set.
//!
//! A [`Grid`] holds one 9-bit value for each cell, usually a set of digits, in three *layers* of
//! 27 lanes. A lane stands for three cells side by side in a box, one in each layer. The layers
//! cut every box along its wrapped diagonals:
//!
//! ```text
//!            layer of each cell      its lane       its lane once layer k is turned by k
//!               in one box
//!               | 0 1 2 |            | 0 0 0 |                 | 0 1 2 |
//!               | 2 0 1 |            | 1 1 1 |                 | 0 1 2 |
//!               | 1 2 0 |            | 2 2 2 |                 | 0 1 2 |
//!
//!   lane = 9 * band + 3 * stack + row in the box
//! ```
//!
//! So ORing the layers gives the digits of all 27 *row triads* (the three cells that a row shares
//! with a box) in one step, and doing it after two turns gives the 27 *column triads*. The rest
//! of a triad's box, row or column is two turns along one [`Axis`] away. Validation and search are
//! written once in those terms; a [`Backend`] only says how a layer lies in registers.

// In layer order: a module uses only those above it.
mod lanes;
mod scalar;

#[cfg(not(vectors = "none"))]
mod vector;

#[cfg(not(vectors = "none"))]
mod three_vectors;

#[cfg(vectors = "x86")]
mod avx2;
#[cfg(vectors = "x86")]
mod avx512;
#[cfg(any(vectors = "neon", vectors = "wasm"))]
mod halves;
#[cfg(vectors = "neon")]
mod neon;
#[cfg(vectors = "wasm")]
mod wasm;

mod dispatch;
#[cfg(all(feature = "variant", not(vectors = "none")))]
pub(crate) mod wide;

use core::ops::ControlFlow;

pub use dispatch::InstructionSet;
pub(crate) use dispatch::Task;
pub(crate) use lanes::{ALL_DIGITS, Lanes, Three};

use crate::vocabulary::table;

/// A value for each of the 81 cells.
pub(crate) type Grid<B> = Three<<B as Backend>::Layer>;

/// One of the three coordinates of a lane.
#[derive(Clone, Copy)]
pub(crate) enum Axis {
    /// Leads to the parallel triads of the same box.
    InBox,
    /// Leads to the same place in the other boxes of the band.
    Stack,
    /// Leads to the same place in the other boxes of the stack.
    Band,
}

/// A way to keep a layer in registers.
///
/// Whatever is generic over this trait must be `#[inline(always)]` or run inside
/// [`Backend::enter`]. Otherwise it is compiled without the instructions that it needs.
pub(crate) trait Backend: Copy {
    type Layer: Lanes;
    type Checksum: Lanes;

    /// Runs `work` as a function of its own, with this back end's instructions enabled.
    fn enter<R>(self, work: impl FnOnce() -> R) -> R;

    /// `value` in every lane.
    fn splat(self, value: u16) -> Self::Layer;

    /// Gives each lane the value that lies `steps` (1 or 2) further along `axis`, wrapping round.
    fn turn(self, layer: Self::Layer, axis: Axis, steps: usize) -> Self::Layer;

    /// Each digit as a set of one, and 0 as the empty set.
    fn load(self, digits: &[u8; 81]) -> Grid<Self>;

    /// The value of one cell.
    fn get(self, grid: &Grid<Self>, cell: usize) -> u16;

    /// Flips `bits` in the value of one cell.
    fn toggle(self, grid: &mut Grid<Self>, cell: usize, bits: u16);

    /// The cell with the greatest value; the last such cell in a tie.
    fn greatest(self, grid: &Grid<Self>) -> usize;

    /// Whether any cell has the value 0.
    fn has_empty(self, grid: &Grid<Self>) -> bool;

    /// Something that differs between two grids if one has fewer candidates, and no others.
    fn checksum(self, grid: &Grid<Self>) -> Self::Checksum;

    /// The inverse of [`Backend::load`] for a grid with one digit in every cell.
    fn store(self, grid: &Grid<Self>) -> [u8; 81];

    /// Like [`Backend::load`], but free to reorder the bands, or to break with whether the board is
    /// valid.
    #[inline(always)]
    fn load_to_validate(self, digits: &[u8; 81]) -> ControlFlow<bool, Grid<Self>> {
        ControlFlow::Continue(self.load(digits))
    }

    /// `value` in every cell.
    #[inline(always)]
    fn fill(self, value: u16) -> Grid<Self> {
        Three([self.splat(value); 3])
    }

    /// For each lane, the values of the two other lanes along `axis`.
    #[inline(always)]
    fn others(self, layer: Self::Layer, axis: Axis) -> [Self::Layer; 2] {
        [self.turn(layer, axis, 1), self.turn(layer, axis, 2)]
    }

    /// Turns the layers so that the cells of a column triad share a lane.
    #[inline(always)]
    fn by_columns(self, Three([a, b, c]): Grid<Self>) -> Grid<Self> {
        Three([a, self.turn(b, Axis::InBox, 2), self.turn(c, Axis::InBox, 1)])
    }

    /// Gives each cell the value of its column triad.
    #[inline(always)]
    fn spread_columns(self, triads: Self::Layer) -> Grid<Self> {
        let [next, last] = self.others(triads, Axis::InBox);
        Three([triads, next, last])
    }
}

/// Where a cell lies in a grid.
#[derive(Clone, Copy)]
struct Place {
    layer: u8,
    band: u8,
    stack: u8,
    row: u8,
}

static PLACES: [Place; 81] = table!(81, |cell| {
    let (row, column) = (cell as u8 / 9, cell as u8 % 9);
    Place { layer: (column + 9 - row) % 3, band: row / 3, stack: column / 3, row: row % 3 }
});

/// The inverse of [`PLACES`].
const fn cell_at(layer: usize, band: usize, stack: usize, row: usize) -> usize {
    27 * band + 9 * row + 3 * stack + (row + layer) % 3
}

#[inline(always)]
fn eight_bytes(digits: &[u8; 81], start: usize) -> u64 {
    let mut bytes = [0; 8];
    bytes.copy_from_slice(&digits[start..start + 8]);
    u64::from_ne_bytes(bytes)
}
