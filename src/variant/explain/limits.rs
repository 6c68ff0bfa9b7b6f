//! Which floors and ceilings a step on a thermometer, a sum or a between line rests on.

use alloc::vec::Vec;

use super::draft::Draft;
use super::premises::digits_in;
use crate::engine::logic::{ConstraintId, span};
use crate::engine::{CellId, Constraint, Mask, mask};

/// Which end of a cell's candidates matters.
#[derive(Clone, Copy, PartialEq)]
enum Limit {
    Floor,
    Ceiling,
}

impl Draft<'_> {
    /// Notes a limit of `cell`, unless every cell has it. A known digit is both limits.
    fn limit(&mut self, cell: CellId, limit: Limit) {
        let digits = self.get(cell);
        let (least, greatest) = (mask::lowest(digits), mask::of(mask::greatest(digits) as usize));
        let (floor, ceiling) = (self.candidate(cell, least), self.candidate(cell, greatest));
        let is_known = mask::is_settled(digits);
        let needs_floor = limit == Limit::Floor && least != mask::of(1);
        let needs_ceiling =
            limit == Limit::Ceiling && greatest != mask::of(self.setting.board.size());
        if (is_known || needs_floor) && !self.parts.floors.contains(&floor) {
            self.parts.floors.push(floor);
        }
        if (is_known || needs_ceiling) && !self.parts.ceilings.contains(&ceiling) {
            self.parts.ceilings.push(ceiling);
        }
    }

    /// Finds the cells from which the digits are pushed up or down.
    pub fn thermometer(&mut self, cells: &[CellId]) {
        let downwards: Vec<_> = cells.iter().rev().copied().collect();
        for (line, limit) in [(cells, Limit::Floor), (&downwards[..], Limit::Ceiling)] {
            let (mut source, mut allowed) = (line[0], Mask::MAX);
            for &cell in line {
                let left = self.get(cell) & allowed;
                if left == self.get(cell) {
                    source = cell;
                } else if digits_in(&self.deduction.strikes, cell) & !allowed != 0 {
                    self.limit(source, limit);
                }
                allowed = match limit {
                    Limit::Floor => mask::above_least(left),
                    Limit::Ceiling => mask::below_greatest(left),
                };
            }
        }
    }

    pub fn bounds(&mut self, constraint: ConstraintId) {
        match self.setting.constraint(constraint) {
            Constraint::Sum(terms, total) => self.sum_bounds(terms, *total),
            line => self.between_bounds(&line.cells().collect::<Vec<_>>()),
        }
    }

    /// A digit that overshoots the total does so even with the least that the others can add.
    fn sum_bounds(&mut self, terms: &[(CellId, i32)], total: i32) {
        let least_share = |draft: &Self, (cell, weight)| {
            let (least, _) = span(draft.get(cell), weight);
            least
        };
        let least_total: i32 = terms.iter().map(|&term| least_share(self, term)).sum();
        for &(cell, weight) in terms {
            let room = total - least_total + least_share(self, (cell, weight));
            for digit in mask::singles(digits_in(&self.deduction.strikes, cell)) {
                let overshoots = weight * mask::least(digit) > room;
                for &(other, other_weight) in terms.iter().filter(|&&(other, _)| other != cell) {
                    let is_floor = overshoots == (other_weight > 0);
                    self.limit(other, if is_floor { Limit::Floor } else { Limit::Ceiling });
                }
            }
        }
    }

    /// A between line's ends limit its inner cells, and these limit the ends.
    fn between_bounds(&mut self, cells: &[CellId]) {
        let (ends, victims) = ([cells[0], cells[cells.len() - 1]], self.victims());
        let hits_an_end = ends.iter().any(|end| victims.contains(end));
        for &cell in if hits_an_end { cells } else { &ends } {
            self.limit(cell, Limit::Floor);
            self.limit(cell, Limit::Ceiling);
        }
    }
}
