//! Pointing and claiming.

use core::array;

use super::{Flow, GO_ON, Visitor};
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::logic::step::Step;
use crate::vocabulary::{DigitSet, House, HouseKind, Technique};

pub(super) fn search(technique: Technique, grid: &Grid, visit: Visitor) -> Flow {
    for kind in [HouseKind::Row, HouseKind::Column] {
        for chute in 0..3 {
            let line = |nth| House::of(kind, chute * 3 + nth);
            // The digits in each of the nine places where a line of the chute meets a box.
            let meets: [[u16; 3]; 3] = array::from_fn(|nth| {
                let digits = grid.digits_by_position(line(nth));
                array::from_fn(|at| digits[at * 3] | digits[at * 3 + 1] | digits[at * 3 + 2])
            });
            for nth in 0..3 {
                for at in 0..3 {
                    let rest_of_line = meets[nth][(at + 1) % 3] | meets[nth][(at + 2) % 3];
                    let rest_of_box = meets[(nth + 1) % 3][at] | meets[(nth + 2) % 3][at];
                    let is_pointing = technique == Technique::Pointing;
                    let target = if is_pointing { rest_of_line } else { rest_of_box };
                    let locked = meets[nth][at] & (rest_of_line ^ rest_of_box) & target;
                    for digit in DigitSet::from_bits(locked) {
                        let line = line(nth);
                        let [its_box, ..] = line.members()[at * 3].houses();
                        let [from, into] =
                            if is_pointing { [its_box, line] } else { [line, its_box] };
                        let spots = grid.spots[digit];
                        let victims = spots & (into.cells() - from.cells());
                        let step = Step::new(technique, spots & from.cells(), digit);
                        visit(
                            step.within([from, into]).eliminating(Candidates::of(victims, digit)),
                        )?;
                    }
                }
            }
        }
    }
    GO_ON
}
