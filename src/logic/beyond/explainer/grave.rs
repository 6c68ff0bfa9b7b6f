//! The bivalue universal grave: two candidates in every empty cell, and two spots or none for
//! every digit in every house.

use super::uniqueness::Deadly;
use super::{Rated, price};
use crate::board::Board;
use crate::logic::candidates::{Candidates, count};
use crate::logic::grid::Grid;
use crate::vocabulary::{Digit, DigitSet, House, Technique};

/// The first of the types 1, 2, 4 and 3 that eliminates something.
pub(in crate::logic) fn grave(grid: &Grid, _: &Board) -> Option<Rated> {
    let surplus = surplus(grid)?;
    let cells = surplus.cells();
    let deadly =
        Deadly::new(grid, Technique::BivalueUniversalGrave, cells, DigitSet::EMPTY, surplus);

    let locked_digit = || {
        let kept = |cell| grid.digits(cell) - surplus.digits(cell);
        let common = cells.iter().fold(DigitSet::ALL, |common, cell| common & kept(cell));
        deadly.locked_digit(common.first().filter(|_| cells.len() == 2 && common.len() == 1)?)
    };
    if let Some(step) = deadly.one_cell_or_digit().or_else(locked_digit) {
        return Some(Rated { step, tenths: price::GRAVE + u8::from(cells.len() > 1) });
    }
    deadly.shared_houses().filter(|_| deadly.extra_digits.len() >= 2).find_map(|house| {
        (2..=6).find_map(|size| {
            let step = deadly.naked_set(house, size.into(), DigitSet::EMPTY)?;
            Some(Rated { step, tenths: price::GRAVE + size })
        })
    })
}

/// The candidates without which the position would be a grave.
fn surplus(grid: &Grid) -> Option<Candidates> {
    let crowded = grid.empty() - grid.bivalue;
    let mut surplus = Candidates::NONE;
    let units = || House::ALL.into_iter().flat_map(|house| Digit::ALL.map(|digit| (house, digit)));
    for (house, digit) in units() {
        if count(grid.positions(house, digit)) > 2 {
            let suspects = grid.spots[digit] & house.cells() & crowded;
            if suspects == suspects.first()?.into() {
                surplus[digit] |= suspects;
            }
        }
    }
    let grave = grid.spots - surplus;
    let is_grave = crowded.iter().all(|cell| grave.digits(cell).len() == 2)
        && units().all(|(house, digit)| matches!((grave[digit] & house.cells()).len(), 0 | 2));
    is_grave.then_some(surplus)
}
