//! Where to guess: in the cells whose constraints have lately failed most.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::CellId;
use crate::simd::wide::Wide;

/// About how many dead ends a weight lasts.
const MEMORY: f32 = 2000.0;
/// The most dead ends that earlier parts of the tree count for in a new one.
const INHERITED: f32 = 200.0;

pub struct Weights {
    by_cell: Vec<f32>,
    /// The weight of the next dead end. It grows, so that old ones fade.
    unit: f32,
}

impl Weights {
    pub fn new(cell_count: usize) -> Self {
        Self { by_cell: vec![0.0; cell_count], unit: 1.0 }
    }

    /// Starts on a new part of the tree, with the `heat` of each cell in dead ends.
    pub fn restart(&mut self, heat: impl Iterator<Item = f32>) {
        let total: f32 = self.by_cell.iter().sum();
        self.rescale(self.unit.max(total / INHERITED));
        self.by_cell.iter_mut().zip(heat).for_each(|(weight, heat)| *weight += heat);
    }

    fn rescale(&mut self, unit: f32) {
        self.by_cell.iter_mut().for_each(|weight| *weight = (*weight / unit).max(1e-9));
        self.unit = 1.0;
    }

    /// Takes the lanes without `hope` from those `alive`, and blames the `cells` for them.
    #[inline(always)]
    pub fn blame(&mut self, cells: &[CellId], alive: &mut Wide, hope: Wide) {
        let failed = *alive & hope.where_zero();
        if failed.any() {
            *alive = *alive ^ failed;
            self.add(cells, failed.bits().count_ones() as f32);
        }
    }

    /// Shares out so many dead ends among the `cells`.
    #[inline(always)]
    pub fn add(&mut self, cells: &[CellId], dead_ends: f32) {
        let share = self.unit * dead_ends / cells.len() as f32;
        for &cell in cells {
            self.by_cell[usize::from(cell)] += share;
        }
        self.unit *= 1.0 + dead_ends / MEMORY;
        if self.unit > 1e9 {
            self.rescale(self.unit);
        }
    }

    /// The open cell with the most weight for its candidates. There must be one.
    #[inline(always)]
    pub fn heaviest(&self, grid: &[u16]) -> usize {
        const CELL_BITS: u32 = 1023;
        let mut best = 0;
        for (cell, (digits, weight)) in (0..grid.len() as u32).zip(grid.iter().zip(&self.by_cell)) {
            let count = digits.count_ones() as f32;
            let score = if count > 1.0 { weight / (count + 0.3 * count * count) } else { 0.0 };
            // Positive floats sort as their bits do, so the cell can ride in the lowest.
            best = best.max(score.to_bits() & !CELL_BITS | cell);
        }
        (best & CELL_BITS) as usize
    }
}
