//! A step in the making: its cells, the rules that it cites, and its conclusion.

use alloc::vec::Vec;

use super::premises::{digits_in, scope};
use super::setting::Setting;
use super::step::{Candidate, Link, NumberedRule, Parts, Statement, Step};
use super::technique::Technique::{self, *};
use crate::engine::logic::{ConstraintId, Deduction, HouseId, Position};
use crate::engine::{CellId, Mask, mask};
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::rule::RuleWords;

pub struct Draft<'a> {
    pub setting: &'a Setting,
    pub position: &'a Position,
    pub struck: &'a [Mask],
    pub deduction: &'a Deduction,
    pub parts: Parts,
}

impl Draft<'_> {
    pub fn get(&self, cell: CellId) -> Mask {
        self.position.grid[usize::from(cell)]
    }

    pub fn candidate(&self, cell: CellId, digit: Mask) -> Candidate {
        let digit = Digit::from_index(digit.trailing_zeros() as usize);
        Candidate { cell: self.setting.cell(cell), digit }
    }

    pub fn victims(&self) -> Vec<CellId> {
        self.deduction.strikes.iter().map(|&(cell, _)| cell).collect()
    }

    pub fn spots(&self, cells: &[CellId], digit: Mask) -> Vec<CellId> {
        Setting::spots(cells, digit, &self.position.grid)
    }

    pub fn empty_cells(&self, constraint: ConstraintId) -> Vec<CellId> {
        let cells = self.setting.constraint(constraint).cells();
        cells.filter(|&cell| self.position.written[usize::from(cell)] == 0).collect()
    }

    pub fn candidates(&self, cells: &[(CellId, Mask)]) -> Vec<Candidate> {
        let each = cells
            .iter()
            .flat_map(|&(cell, digits)| mask::singles(digits).map(move |digit| (cell, digit)));
        let mut candidates: Vec<_> =
            each.map(|(cell, digit)| self.candidate(cell, digit)).collect();
        candidates.sort_unstable();
        candidates.dedup();
        candidates
    }

    pub fn conclude(mut self, technique: Technique) -> Step {
        let Deduction { mut placement, ref strikes, .. } = *self.deduction;
        let narrows_cells = matches!(
            technique,
            AllowedDigits
                | RelatedCells
                | Thermometer
                | Bounds
                | OutsideClue
                | Permutations
                | AreaSum
                | WideSum
        );
        let kept = |cell| (cell, self.get(cell) & !digits_in(strikes, cell));
        let mut kept: Vec<_> =
            self.victims().into_iter().filter(|_| narrows_cells).map(kept).collect();
        kept.sort_unstable();
        kept.dedup();
        if let [(cell, digit)] = kept[..]
            && mask::is_settled(digit)
        {
            placement = Some((cell, digit));
        }
        self.parts.placement = placement.map(|(cell, digit)| self.candidate(cell, digit));
        if placement.is_none() {
            kept.retain(|&(cell, digits)| 2 * digits.count_ones() < self.get(cell).count_ones());
            self.parts.eliminations = self.candidates(strikes);
            self.parts.remaining = self.candidates(&kept);
        }
        Step::new(technique, self.parts)
    }

    pub fn shape(&mut self, cells: &[CellId], digits: Mask, houses: &[HouseId]) {
        self.parts.cells = cells.iter().map(|&cell| self.setting.cell(cell)).collect();
        self.parts.cells.sort_unstable();
        self.parts.cells.dedup();
        self.parts.digits = DigitSet::from_bits(digits);
        self.parts.houses = houses.iter().map(|&house| self.setting.house(house)).collect();
        houses.iter().for_each(|&house| self.cite(self.setting.layout.houses[house].constraint));
    }

    pub fn cite(&mut self, constraint: ConstraintId) {
        self.cite_rule(self.setting.rule_of(constraint));
    }

    pub fn cite_rule(&mut self, index: Option<usize>) {
        let Some(index) = index else { return };
        if self.parts.rules.iter().any(|cited| cited.index == index) {
            return;
        }
        let (rule, size) = (&self.setting.board.rules()[index], self.setting.board.size());
        let is_misnamed = RuleWords::on_least_grid(rule).is_named_by_shape()
            && !RuleWords { rule, size }.is_named_by_shape();
        if is_misnamed {
            self.parts.size = Some(size);
        }
        self.parts.rules.push(NumberedRule { index, rule: rule.clone() });
    }

    /// Cites the rules by which each of `cells` sees each of `others`.
    pub fn cite_sight(&mut self, cells: &[CellId], others: &[CellId]) {
        for &cell in cells {
            for &other in others {
                self.cite_rule(self.setting.rule_between(cell, other));
            }
        }
    }

    /// Cites the rules by which written digits clear the way for a single.
    pub fn cite_blockers(&mut self) {
        let (setting, written) = (self.setting, &self.position.written);
        for (cell, digits) in scope(setting, self.deduction) {
            let is_empty = written[usize::from(cell)] == 0;
            let untold = mask::all(setting.board.size()) & !self.struck[usize::from(cell)];
            for digit in mask::singles(digits & untold).filter(|_| is_empty) {
                let blockers = Setting::spots(setting.layout.peers(cell), digit, written);
                let rules = blockers.iter().map(|&peer| setting.rule_between(cell, peer));
                self.cite_rule(rules.min().flatten());
            }
        }
    }

    /// Adds the link from a statement to one of the opposite kind.
    pub fn link(
        &mut self,
        ends: [(CellId, Mask); 2],
        holds: bool,
        house: Option<HouseId>,
        case: u8,
    ) {
        let statement = |(cell, digit), holds| {
            let Candidate { cell, digit } = self.candidate(cell, digit);
            Statement { cell, digit, holds }
        };
        let (from, to) = (statement(ends[0], holds), statement(ends[1], !holds));
        if let Some(house) = house {
            self.cite(self.setting.layout.houses[house].constraint);
        }
        let house = house.map(|house| self.setting.house(house));
        self.parts.links.push(Link { from, to, house, case });
    }

    pub fn set_against(&mut self, cells: &[CellId]) {
        self.parts.other_cells = cells.iter().map(|&cell| self.setting.cell(cell)).collect();
        self.parts.other_cells.sort_unstable();
    }
}
