//! A board's layout, and the way back from the engine's numbers to rules, houses and cells.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::Range;

use super::house::House;
use crate::engine::logic::{ConstraintId, Finding, HouseId, Layout, Method, Pattern, Position};
use crate::engine::{CellId, Constraint, Mask, mask};
use crate::stop::{Stop, Stopped};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::marks::PencilMarks;
use crate::variant::rule::Rule;

#[derive(Clone)]
pub struct Setting {
    pub board: Board,
    pub layout: Layout,
    /// The constraints of rule `n` are `starts[n]..starts[n + 1]`.
    starts: Vec<ConstraintId>,
    /// By cell, the constraints of rules that make it differ from others.
    groups: Vec<Vec<ConstraintId>>,
}

/// A thermometer as the engine has it.
pub struct ThermometerParts<'a> {
    /// From the bulb.
    pub cells: &'a [CellId],
    pub constraints: Range<ConstraintId>,
}

impl Setting {
    pub fn new(board: &Board) -> Self {
        let (model, starts) = board.model_and_starts();
        let mut groups = vec![Vec::new(); model.cell_count()];
        for (number, constraint) in model.constraints.iter().enumerate().skip(starts[0]) {
            let cells = model.group(constraint).into_iter().flatten();
            cells.for_each(|&cell| groups[usize::from(cell)].push(number));
        }
        Self { board: board.clone(), layout: Layout::new(model), starts, groups }
    }

    /// The position that `marks` of this board show.
    pub fn position(&self, marks: &PencilMarks) -> Position {
        let mut position = Position::new(&self.layout, &self.board.written());
        let cells = position.grid.iter_mut().zip(&position.written).zip(&marks.grid);
        cells.for_each(|((digits, written), marks)| *digits = marks | written);
        position
    }

    /// All that the `methods` find in a position, in their order.
    pub fn findings<'a>(
        &self,
        methods: impl IntoIterator<Item = &'a Method>,
        position: &Position,
        stop: Stop<'_>,
    ) -> Result<Vec<Finding>, Stopped> {
        let mut findings = Vec::new();
        for &method in methods {
            let mut deductions = method.deductions_until(&self.layout, position, stop)?;
            // Two rows are easier to add up than the other seven, which tell the same.
            deductions.sort_by_key(|deduction| match &deduction.pattern {
                Pattern::HiddenSum { houses, .. } => houses.len(),
                _ => 0,
            });
            // Past a false supposition, two digits may have their last place in one cell.
            for (_, digit) in deductions.iter_mut().flat_map(|deduction| &mut deduction.placement) {
                *digit = mask::lowest(*digit);
            }
            findings.extend(deductions.into_iter().map(|deduction| Finding { method, deduction }));
        }
        Ok(findings)
    }

    pub fn cell(&self, cell: CellId) -> Cell {
        self.board.footprint().cell(cell.into())
    }

    pub fn constraint(&self, constraint: ConstraintId) -> &Constraint {
        &self.layout.model.constraints[constraint]
    }

    /// What a cage adds up to.
    pub fn sum_of(&self, cage: ConstraintId) -> i32 {
        if let Constraint::Sum(_, sum) = *self.constraint(cage) { sum } else { 0 }
    }

    /// The place of the rule behind a constraint. Rows, columns and regions have none.
    pub fn rule_of(&self, constraint: ConstraintId) -> Option<usize> {
        self.starts.partition_point(|&start| start <= constraint).checked_sub(1)
    }

    /// The thermometer that a constraint is part of.
    pub fn thermometer(&self, constraint: ConstraintId) -> Option<ThermometerParts<'_>> {
        let rule = self.rule_of(constraint)?;
        let constraints = self.starts[rule]..self.starts[rule + 1];
        if let Rule::Thermometer { .. } = self.board.rules()[rule]
            && let Constraint::Distinct(cells) = self.constraint(constraints.end - 1)
        {
            return Some(ThermometerParts { cells, constraints });
        }
        None
    }

    pub fn members(&self, house: HouseId) -> &[CellId] {
        &self.layout.houses[house].cells
    }

    pub fn house(&self, house: HouseId) -> House {
        let rule = self.rule_of(self.layout.houses[house].constraint);
        let extra =
            rule.and_then(|rule| House::of_rule(&self.board.rules()[rule], self.board.size()));
        extra.unwrap_or_else(|| self.board.footprint().house(house))
    }

    /// The houses that hold all the `cells`.
    pub fn houses_with(&self, cells: &[CellId]) -> impl Iterator<Item = HouseId> {
        let holds =
            move |&house: &HouseId| cells.iter().all(|cell| self.members(house).contains(cell));
        self.layout.houses_of(cells.get(..1).unwrap_or_default()).filter(holds)
    }

    /// The cells among `cells` that have `digit`.
    pub fn spots(cells: &[CellId], digit: Mask, grid: &[Mask]) -> Vec<CellId> {
        cells.iter().copied().filter(|&cell| grid[usize::from(cell)] & digit != 0).collect()
    }

    /// The rule by which two cells see each other, unless a row, column or region does that.
    pub fn rule_between(&self, first: CellId, second: CellId) -> Option<usize> {
        if self.board.footprint().share_house(self.cell(first), self.cell(second)) {
            return None;
        }
        let others = &self.groups[usize::from(second)];
        let mut groups = self.groups[usize::from(first)].iter();
        self.rule_of(*groups.find(|group| others.binary_search(group).is_ok())?)
    }
}
