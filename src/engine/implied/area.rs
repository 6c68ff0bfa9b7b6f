//! Parts of the grid that hold every digit equally often.

use alloc::vec::Vec;

use crate::engine::{CellId, Cells};

/// Whole houses without a common cell.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub cells: Cells,
    pub house_count: usize,
}

/// Each run of adjacent `lines` up to the `longest`. Each `size` of them lie side by side.
pub(super) fn runs_of_lines(lines: &[Cells], size: usize, longest: usize) -> Vec<Area> {
    let mut areas = Vec::new();
    for parallel in lines.chunks(size) {
        for first in 0..size {
            let mut cells = Cells::NONE;
            for (house_count, &line) in (1..=longest).zip(&parallel[first..]) {
                cells = cells | line;
                areas.push(Area { cells, house_count });
            }
        }
    }
    areas
}

/// The areas of two and three regions that hang together.
pub(super) fn joined_regions(regions: &[Cells], size: usize) -> Vec<Area> {
    let shifted: Vec<Cells> = regions.iter().map(|&region| right_and_below(region, size)).collect();
    let touch =
        |a: usize, b: usize| !(shifted[a] & regions[b] | shifted[b] & regions[a]).is_empty();
    let mut areas = Vec::new();
    for first in 0..regions.len() {
        for second in 0..first {
            let pair = regions[first] | regions[second];
            if touch(first, second) {
                areas.push(Area { cells: pair, house_count: 2 });
            }
            for (third, &region) in regions[..second].iter().enumerate() {
                let borders = [touch(first, second), touch(first, third), touch(second, third)];
                if borders.into_iter().filter(|&is_shared| is_shared).count() >= 2 {
                    areas.push(Area { cells: pair | region, house_count: 3 });
                }
            }
        }
    }
    areas
}

/// The cells just to the right of one of `cells`, or just below one.
fn right_and_below(cells: Cells, size: usize) -> Cells {
    let size = size as CellId;
    let right = cells.iter().filter(|cell| cell % size + 1 < size).map(|cell| cell + 1);
    let below = cells.iter().map(|cell| cell + size).filter(|&cell| cell < size * size);
    right.chain(below).collect()
}
