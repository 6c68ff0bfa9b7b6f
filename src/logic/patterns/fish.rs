//! X-Wing, Swordfish and Jellyfish: locked sets among the lines of one digit.

use core::array;

use super::sets::useful_sets;
use super::{Flow, GO_ON, Visitor};
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::logic::step::Step;
use crate::vocabulary::HouseKind::{Column, Row};
use crate::vocabulary::{CellSet, Digit, House, Technique, bits};

pub(super) fn search(technique: Technique, size: usize, grid: &Grid, visit: Visitor) -> Flow {
    for (along, across) in [(Column, Row), (Row, Column)] {
        for digit in Digit::ALL {
            let masks = array::from_fn(|line| grid.positions(House::of(along, line), digit));
            useful_sets(grid, &masks, size, size, |set| {
                let lines = |kind, mask| bits(mask).map(move |line| House::of(kind, line));
                let (base, crossing) = (lines(along, set.members), lines(across, set.union));
                let cells = grid.spots[digit] & cells_of(base.clone());
                let victims = grid.spots[digit] & (cells_of(crossing.clone()) - cells);
                let step = Step::new(technique, cells, digit).within(base.chain(crossing));
                visit(step.eliminating(Candidates::of(victims, digit)))
            })?;
        }
    }
    GO_ON
}

pub(in crate::logic) fn cells_of(houses: impl Iterator<Item = House>) -> CellSet {
    houses.fold(CellSet::EMPTY, |cells, house| cells | house.cells())
}
