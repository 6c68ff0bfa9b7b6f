//! Which floors and ceilings a step on a thermometer, a sum or a between line rests on.

use alloc::vec::Vec;

use super::draft::Draft;
use super::premises::digits_in;
use crate::engine::logic::{ConstraintId, span};
use crate::engine::{CellId, Constraint, Mask, mask};

impl Draft<'_> {
    /// Notes that the least or the greatest candidate of `cell` matters. A known digit is both.
    fn limit(&mut self, cell: CellId, is_floor: bool) {
        let digits = self.get(cell);
        let ends = [mask::lowest(digits), mask::of(mask::greatest(digits) as usize)];
        let is_plain = [ends[0] == 1, ends[1] == mask::of(self.setting.board.size())];
        let matters = [is_floor && !is_plain[0], !is_floor && !is_plain[1]];
        let ends = ends.map(|digit| self.candidate(cell, digit));
        let lists = [&mut self.parts.floors, &mut self.parts.ceilings];
        for ((list, end), matters) in lists.into_iter().zip(ends).zip(matters) {
            if (matters || mask::is_settled(digits)) && !list.contains(&end) {
                list.push(end);
            }
        }
    }

    /// Finds the cells from which the digits are pushed up or down.
    pub fn thermometer(&mut self, cells: &[CellId]) {
        let downwards: Vec<_> = cells.iter().rev().copied().collect();
        for (line, is_rising) in [(cells, true), (&downwards[..], false)] {
            let (mut source, mut allowed) = (line[0], Mask::MAX);
            for &cell in line {
                let left = self.get(cell) & allowed;
                if left == self.get(cell) {
                    source = cell;
                } else if digits_in(&self.deduction.strikes, cell) & !allowed != 0 {
                    self.limit(source, is_rising);
                }
                allowed =
                    if is_rising { mask::above_least(left) } else { mask::below_greatest(left) };
            }
        }
    }

    pub fn bounds(&mut self, constraint: ConstraintId) {
        match self.setting.constraint(constraint) {
            Constraint::Sum(terms, total) => {
                let least = |draft: &Self, (cell, weight)| span(draft.get(cell), weight).0;
                let low: i32 = terms.iter().map(|&term| least(self, term)).sum();
                for &(cell, weight) in terms {
                    let room = total - low + least(self, (cell, weight));
                    for digit in mask::singles(digits_in(&self.deduction.strikes, cell)) {
                        let overshoots = weight * mask::least(digit) > room;
                        let others = terms.iter().filter(|it| it.0 != cell);
                        others.for_each(|it| self.limit(it.0, overshoots == (it.1 > 0)));
                    }
                }
            }
            // A between line's ends limit its inner cells, and these limit the ends.
            line => {
                let (cells, victims) = (line.cells().collect::<Vec<_>>(), self.victims());
                let ends = [cells[0], cells[cells.len() - 1]];
                let hits_an_end = ends.iter().any(|end| victims.contains(end));
                for &cell in if hits_an_end { &cells[..] } else { &ends } {
                    self.limit(cell, true);
                    self.limit(cell, false);
                }
            }
        }
    }
}
