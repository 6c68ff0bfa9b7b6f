//! Who sees whom: the cells that some constraint makes differ.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Index;

use super::CellId;
use super::cells::Cells;
use super::model::{Constraint, Model};

pub(super) struct Sight(Vec<Cells>);

impl Sight {
    pub fn new(model: &Model) -> Self {
        let mut seen = vec![Cells::NONE; model.cell_count()];
        for constraint in &model.constraints {
            let group = match constraint {
                Constraint::Distinct(cells) | Constraint::Run(cells) => &cells[..],
                Constraint::Pair(cells, table) if model.tables[*table].repeatable() == 0 => cells,
                _ => continue,
            };
            let members = Cells::of(group);
            for &cell in group {
                seen[usize::from(cell)] = seen[usize::from(cell)] | members;
            }
        }
        (0..).zip(&mut seen).for_each(|(cell, seen)| seen.remove(cell));
        Self(seen)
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
