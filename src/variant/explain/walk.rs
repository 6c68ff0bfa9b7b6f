//! One step after another, on the candidates that the reader has been shown.

use alloc::vec::Vec;
use core::iter;

use super::describe::{describe, reveal};
use super::premises::{Finding, Lens, covers};
use super::route::{easiest_digit, way_to_a_digit};
use super::setting::Setting;
use super::step::Step;
use crate::engine::logic::{Deduction, Position};
use crate::engine::{Mask, mask};
use crate::variant::board::Board;
use crate::variant::marks::PencilMarks;

/// A solution under way.
#[derive(Clone)]
pub struct Walk {
    setting: Setting,
    lens: Lens,
    solution: Board,
    /// What the steps so far have shown.
    position: Position,
    /// By cell, the digits that they have struck.
    struck: Vec<Mask>,
    /// The rest of the way to the next digit, from its end.
    plan: Vec<Finding>,
    /// Whether a step strikes all that it can, so that its reasoning need not be told twice.
    is_thorough: bool,
}

impl Walk {
    pub fn new(marks: &PencilMarks, solution: Board, is_thorough: bool) -> Self {
        let setting = Setting::new(&marks.board());
        let (lens, (position, struck)) = (Lens::new(&setting), setting.position(marks));
        Self { setting, lens, solution, position, struck, plan: Vec::new(), is_thorough }
    }

    pub fn step(&mut self) -> Option<Step> {
        if self.position.is_full() {
            return None;
        }
        let step = match self.next_finding() {
            Some(finding) => describe(&self.setting, &finding, &self.position, &self.struck),
            None => self.reveal()?,
        };
        let size = self.solution.size();
        for (cell, digit) in step.eliminations() {
            let (cell, digit) = (cell.id(size), mask::of(digit.get().into()));
            self.position.strike(cell, digit);
            self.struck[usize::from(cell)] |= digit;
        }
        if let Some((cell, digit)) = step.placement() {
            self.position.write(&self.setting.layout, cell.id(size), mask::of(digit.get().into()));
            self.plan.clear();
        }
        Some(step)
    }

    fn next_finding(&mut self) -> Option<Finding> {
        let Self { setting, lens, position, plan, is_thorough, .. } = self;
        if (*is_thorough || plan.is_empty())
            && let Some(digit) = easiest_digit(setting, position)
        {
            return Some(digit);
        }
        if plan.is_empty() {
            *plan = way_to_a_digit(setting, lens, position)?;
            plan.reverse();
        }
        // A thorough step may have done the work of a later one.
        let mut finding = iter::from_fn(|| plan.pop()).find_map(|mut finding| {
            let deduction = &mut finding.deduction;
            deduction
                .strikes
                .retain(|&(cell, digit)| position.grid[usize::from(cell)] & digit != 0);
            (deduction.placement.is_some() || !deduction.strikes.is_empty()).then_some(finding)
        })?;
        match lens.again(setting, &finding, position) {
            Some(whole) if *is_thorough => finding.deduction = whole,
            Some(whole) => finding.deduction.pattern = whole.pattern,
            None if *is_thorough => {
                let found = finding.method.deductions(&setting.layout, position).into_iter();
                let mut same = found.filter(|it| it.pattern == finding.deduction.pattern);
                let covers = |it: &Deduction| covers(it, &finding.deduction, &position.grid);
                if let Some(whole) = same.find(covers) {
                    finding.deduction = whole;
                }
            }
            None => {}
        }
        Some(finding)
    }

    /// Gives away the cell with the fewest candidates.
    fn reveal(&self) -> Option<Step> {
        let Position { grid, written } = &self.position;
        let empty = self.solution.cells().zip(grid).zip(written).filter(|it| *it.1 == 0);
        let ((cell, _), _) = empty.min_by_key(|((_, digits), _)| digits.count_ones())?;
        Some(reveal(cell, self.solution.get(cell)?))
    }
}
