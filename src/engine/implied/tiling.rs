//! The ways in which houses cover the grid: as rows, as columns and as regions.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::{CellId, Model};

/// By cell, the number of its house.
pub(super) struct Tiling(Vec<u8>);

impl Tiling {
    pub const MOST: usize = 3;

    /// Overlapping grids have none.
    pub fn all(model: &Model) -> Vec<Self> {
        let mut houses = model.houses();
        let mut tilings = Vec::new();
        for _ in 0..if model.is_one_grid() { model.regions().end / model.size } else { 0 } {
            let mut numbers = vec![0; model.cell_count()];
            for (number, house) in (0..model.size as u8).zip(&mut houses) {
                house.iter().for_each(|&cell| numbers[usize::from(cell)] = number);
            }
            tilings.push(Self(numbers));
        }
        tilings
    }

    pub fn house_of(&self, cell: CellId) -> usize {
        self.0[usize::from(cell)].into()
    }

    /// The house of each cell, in reading order.
    pub fn houses(&self) -> impl Iterator<Item = usize> {
        self.0.iter().map(|&house| house.into())
    }
}
