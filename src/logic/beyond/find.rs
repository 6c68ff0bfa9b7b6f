//! The instances of one technique in a position.

use alloc::vec::Vec;

use super::{explainer, named};
use crate::board::Board;
use crate::logic::grid::{Exhausted, Grid};
use crate::logic::marks::PencilMarks;
use crate::logic::patterns::{self, singles};
use crate::logic::step::Step;
use crate::vocabulary::{Level, Technique};

/// `marks` must agree with the `solution`.
pub(crate) fn instances(technique: Technique, marks: &PencilMarks, solution: &Board) -> Vec<Step> {
    let mut grid = Grid::new(marks);
    grid.exhausted = Exhausted::Nothing;
    let mut steps = Vec::new();
    match technique.level() {
        Some(Level::Easy | Level::Medium) => steps.extend(singles::steps(marks)),
        Some(_) => patterns::for_each(technique, &grid, |step| steps.push(step)),
        None => {
            let has_single = singles::steps(marks).next().is_some();
            steps = explainer::instances(technique, &grid, solution, has_single);
            steps.extend(named::find(technique, &grid).into_iter().map(|found| found.step));
        }
    }
    steps.retain(|step| step.technique == technique);
    steps
}
