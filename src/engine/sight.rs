//! Who sees whom: the cells that some constraint makes differ.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Index;

use super::CellId;
use super::cells::Cells;
use super::model::Model;

#[derive(Clone)]
pub(crate) struct Sight(Vec<Cells>);

impl Sight {
    pub fn new(model: &Model) -> Self {
        let mut seen = vec![Cells::NONE; model.cell_count()];
        for group in model.groups() {
            let members = Cells::of(group);
            for &cell in group {
                seen[usize::from(cell)] = seen[usize::from(cell)] | members;
            }
        }
        (0..).zip(&mut seen).for_each(|(cell, seen)| seen.remove(cell));
        Self(seen)
    }

    /// Becomes a copy of the sight of a grid of the same size.
    pub fn copy_from(&mut self, other: &Self) {
        self.0.copy_from_slice(&other.0);
    }

    /// Lets `cell` see `other`.
    pub fn insert(&mut self, cell: CellId, other: CellId) {
        self.0[usize::from(cell)].insert(other);
    }

    /// Whether the `cells` all see each other.
    pub fn is_group(&self, cells: &[CellId]) -> bool {
        (1..cells.len()).all(|nth| cells[..nth].iter().all(|&it| self.sees(it, cells[nth])))
    }

    pub fn sees(&self, first: CellId, second: CellId) -> bool {
        self[first].contains(second)
    }
}

impl Index<CellId> for Sight {
    type Output = Cells;

    fn index(&self, cell: CellId) -> &Cells {
        &self.0[usize::from(cell)]
    }
}
