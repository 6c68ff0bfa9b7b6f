//! What each constraint, taken alone, has against digits in a partly filled grid.

use alloc::vec::Vec;
use core::cell::LazyCell;

use super::CellId;
use super::filter::Filter;
use super::mask::{self, Mask};
use super::model::{Constraint, Model};
use super::sight::Sight;

/// A model that is ready to judge any number of grids.
pub(crate) struct Checker {
    model: Model,
    /// By constraint, its filter and the cells in that one's order, if it takes one.
    filters: Vec<Option<(Vec<CellId>, Filter)>>,
}

impl Checker {
    pub fn new(model: Model) -> Self {
        let sight = LazyCell::new(|| Sight::new(&model));
        let filter = |constraint: &Constraint| match constraint {
            Constraint::Distinct(_) | Constraint::Among(..) | Constraint::Pair(..) => None,
            _ => Filter::new(constraint, model.size, &sight),
        };
        let filters = model.constraints.iter().map(filter).collect();
        Self { model, filters }
    }

    /// Tries the digits `asked(cell)` in each cell, beside those `entered` in the others (0 for none).
    /// Calls `object` with the number of a constraint, a cell, and the digits that it refuses there.
    pub fn objections(
        &self,
        entered: &impl Fn(CellId) -> Mask,
        asked: &impl Fn(CellId) -> Mask,
        object: &mut dyn FnMut(usize, CellId, Mask),
    ) {
        let all = mask::all(self.model.size);
        let possible = |cell| if entered(cell) == 0 { all } else { entered(cell) };
        for (number, constraint) in self.model.constraints.iter().enumerate() {
            if constraint.cells().all(|cell| asked(cell) == 0) {
                continue;
            }
            let mut refuse = |cell, digits: Mask| {
                if digits & asked(cell) != 0 {
                    object(number, cell, digits & asked(cell));
                }
            };
            match *constraint {
                Constraint::Distinct(ref cells) | Constraint::Run(ref cells) => {
                    let (once, twice) = mask::tally(cells.iter().map(|&cell| entered(cell)));
                    cells.iter().for_each(|&cell| refuse(cell, twice | once & !entered(cell)));
                }
                Constraint::Among(cell, digits) => refuse(cell, !digits),
                Constraint::Pair([first, second], table) => {
                    let table = &self.model.tables[table];
                    refuse(first, !table.leading_to(possible(second)));
                    refuse(second, !table.partners(possible(first)));
                }
                _ => {}
            }
            let Some((cells, filter)) = &self.filters[number] else { continue };
            let grid: Vec<Mask> = cells.iter().map(|&cell| possible(cell)).collect();
            let fails_with = |nth: usize, digits| {
                let mut grid = grid.clone();
                grid[nth] = digits;
                filter.narrow(&mut grid).is_none()
            };
            let is_broken = LazyCell::new(|| fails_with(0, grid[0]));
            for (nth, &cell) in cells.iter().enumerate() {
                let fails = |&digit: &Mask| match digit == entered(cell) {
                    true => *is_broken,
                    false => fails_with(nth, digit),
                };
                refuse(cell, mask::singles(asked(cell)).filter(fails).sum());
            }
        }
    }
}
