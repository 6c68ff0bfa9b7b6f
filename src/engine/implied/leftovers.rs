//! The law of leftovers: a run of lines and as many regions hold the same digits, and so do the
//! parts that they do not share.

use alloc::vec::Vec;

use super::area::runs_of_lines;
use crate::engine::{Cells, Model};

/// Pairs of sets of cells that hold the same digits, and are smaller than a house.
pub(in crate::engine) fn leftovers(model: &Model) -> Vec<[Cells; 2]> {
    if model.regions().is_empty() || !model.is_one_grid() {
        return Vec::new();
    }
    let size = model.size;
    let houses: Vec<Cells> = model.houses().take(3 * size).map(Cells::of).collect();
    let (lines, regions) = houses.split_at(2 * size);
    let mut pairs = Vec::new();
    for run in runs_of_lines(lines, size, size - 1).iter().filter(|run| run.house_count > 1) {
        let mostly_inside = regions.iter().filter(|&&region| 2 * (region & run.cells).len() > size);
        let cover = mostly_inside.fold(Cells::NONE, |cover, &region| cover | region);
        let (innies, outies) = (run.cells - cover, cover - run.cells);
        if cover.len() == run.cells.len() && (1..size).contains(&innies.len()) {
            pairs.push([innies.min(outies), innies.max(outies)]);
        }
    }
    pairs.sort_unstable();
    pairs.dedup();
    pairs
}
