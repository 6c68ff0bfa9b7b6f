//! A step in the making: its cells, the rules that it cites, and its conclusion.

use alloc::vec::Vec;

use super::house::House;
use super::premises::{digits_in, narrows_cells, placement, scope};
use super::setting::Setting;
use super::step::{Candidate, DeadEnd, Link, NumberedRule, Parts, Statement, Step};
use super::technique::Technique;
use crate::engine::logic::{ConstraintId, Deduction, HouseId, Position};
use crate::engine::{CellId, Mask, mask};
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::rule::RuleWords;

pub struct Draft<'a> {
    pub setting: &'a Setting,
    pub position: &'a Position,
    /// The candidates at the start of the hint.
    pub at_first: &'a [Mask],
    pub deduction: &'a Deduction,
    pub parts: Parts,
}

impl Draft<'_> {
    pub fn get(&self, cell: CellId) -> Mask {
        self.position.grid[usize::from(cell)]
    }

    pub fn candidate(&self, cell: CellId, digit: Mask) -> Candidate {
        let digit = Digit::from_mask(digit);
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
        let (strikes, grid) = (&self.deduction.strikes, &self.position.grid);
        let placement = placement(self.deduction, grid);
        self.parts.placement = placement.map(|(cell, digit)| self.candidate(cell, digit));
        if placement.is_none() {
            let narrowed =
                self.victims().into_iter().filter(|_| narrows_cells(&self.deduction.pattern));
            let mut kept = Vec::from_iter(
                narrowed.map(|cell| (cell, self.get(cell) & !digits_in(strikes, cell))),
            );
            kept.retain(|&(cell, digits)| 2 * digits.count_ones() < self.get(cell).count_ones());
            self.parts.eliminations = self.candidates(strikes);
            self.parts.remaining = self.candidates(&kept);
        }
        self.note_landmarks();
        Step::new(technique, self.parts)
    }

    /// A grid shows no numbers for its regions, so each goes by its first cell.
    fn note_landmarks(&mut self) {
        let Parts { houses, links, nodes, dead_end, .. } = &self.parts;
        let mut houses = houses.clone();
        houses.extend(links.iter().filter_map(|link| link.house));
        houses.extend(nodes.iter().filter_map(|node| node.house));
        if let Some(&DeadEnd::NoPlace { house, .. }) = dead_end.as_ref() {
            houses.push(house);
        }
        houses.sort_unstable();
        houses.dedup();
        let board = &self.setting.board;
        for house in houses {
            let first =
                board.cells().find(|&cell| board.region(cell).map(House::Region) == Some(house));
            self.parts.landmarks.extend(first.map(|cell| (house, cell)));
        }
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

    /// Tells what clears the way for a single, besides the steps before it in its hint: the rules by
    /// which written digits do, and the strikes from earlier.
    pub fn cite_blockers(&mut self) {
        let (setting, written, mut earlier) = (self.setting, &self.position.written, Vec::new());
        for (cell, digits) in scope(setting, self.deduction) {
            let is_empty = written[usize::from(cell)] == 0;
            let gone = digits & mask::all(setting.board.size()) & !self.get(cell);
            for digit in mask::singles(gone).filter(|_| is_empty) {
                let blockers = Setting::spots(setting.layout.peers(cell), digit, written);
                match blockers.iter().map(|&peer| setting.rule_between(cell, peer)).min() {
                    Some(rule) => self.cite_rule(rule),
                    None if self.at_first[usize::from(cell)] & digit == 0 => {
                        earlier.push((cell, digit))
                    }
                    None => {}
                }
            }
        }
        self.parts.extras = self.candidates(&earlier);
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
