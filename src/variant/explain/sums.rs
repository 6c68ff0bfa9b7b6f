//! What a step on a sum adds up, and which way to fill some cells fails.

use alloc::vec::Vec;

use super::draft::Draft;
use super::premises::{Tally, known_cells};
use super::step::{Candidate, Subset};
use crate::engine::logic::ConstraintId;
use crate::engine::{CellId, Constraint, Mask, mask};
use crate::variant::digit::DigitSet;

impl Draft<'_> {
    fn digits_of(&self, cells: impl IntoIterator<Item = CellId>) -> Vec<Candidate> {
        cells.into_iter().map(|cell| self.candidate(cell, self.get(cell))).collect()
    }

    /// Notes the cages and digits of a hidden sum.
    pub fn tally(&mut self) {
        let Some(tally) = Tally::of(self.setting, &self.deduction.pattern) else { return };
        for &cage in &tally.cages {
            self.cite(cage);
            self.parts.cage_sums.push(self.setting.sum_of(cage).unsigned_abs());
        }
        self.parts.known = self.digits_of(tally.inside.iter());
        self.parts.known_outside = self.digits_of(tally.outside.iter());
    }

    /// Notes the digits that a rule with one empty cell has.
    pub fn note_known(&mut self) {
        self.parts.known = self.digits_of(known_cells(self.setting, self.deduction));
    }

    /// Notes why no way to fill the rule's empty cells has the first candidate that is struck.
    pub fn failing_way(&mut self, constraint: ConstraintId) {
        let Some(&(cell, digits)) = self.deduction.strikes.iter().min() else { return };
        let (digit, mut others) = (mask::lowest(digits), self.empty_cells(constraint));
        others.retain(|&other| other != cell);
        others.sort_unstable();
        others.dedup();
        let pool = others.iter().fold(0, |pool, &other| pool | self.get(other));
        let cells = others.iter().map(|&other| self.setting.cell(other)).collect();
        self.parts.subsets.push(Subset { cells, digits: DigitSet::from_bits(pool) });
        self.parts.known = [self.candidate(cell, digit)].into();
        let Constraint::Sum(terms, total) = self.setting.constraint(constraint) else { return };
        let (open, fixed): (Vec<_>, Vec<_>) =
            terms.iter().partition(|(term, _)| others.contains(term));
        let share = |&(term, weight): &(CellId, i32)| {
            weight * mask::least(if term == cell { digit } else { self.get(term) })
        };
        let rest = total - fixed.iter().map(share).sum::<i32>();
        let mut way = Vec::from([(cell, digit)]);
        if self.adds_up(&open, rest, &mut way) {
            self.parts.extras = self.candidates(&way);
        }
        self.parts.sum = terms.iter().all(|&(_, weight)| weight == 1).then_some(rest);
    }

    /// Whether candidates of the `terms` come to `total` if they may repeat. If so, they join the `way`.
    fn adds_up(&self, terms: &[(CellId, i32)], total: i32, way: &mut Vec<(CellId, Mask)>) -> bool {
        let Some((&(cell, weight), rest)) = terms.split_first() else { return total == 0 };
        let mut digits = mask::singles(self.get(cell));
        let fitting =
            digits.find(|&digit| self.adds_up(rest, total - weight * mask::least(digit), way));
        way.extend(fitting.map(|digit| (cell, digit)));
        fitting.is_some()
    }
}
