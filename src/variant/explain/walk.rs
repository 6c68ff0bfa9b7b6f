//! One step after another, on the candidates that the reader has been shown.

use alloc::vec::Vec;
use core::iter;

use super::describe::{describe, reveal};
use super::premises::{Finding, Lens, whole};
use super::route::{easiest_digit, way_to_a_digit};
use super::setting::Setting;
use super::step::Step;
use super::technique::Technique::{self, Classic};
use crate::engine::logic::{Method, Position};
use crate::engine::{Mask, mask};
use crate::variant::board::Board;
use crate::variant::marks::PencilMarks;
use crate::vocabulary::Technique::Reveal;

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

    /// Every instance of `technique` in the position.
    pub fn instances(mut self, technique: Technique) -> Vec<Step> {
        let methods: Vec<_> = match (technique, technique.level()) {
            (Classic(Reveal), _) => return self.reveal().into_iter().collect(),
            (Classic(named), None) => [Method::Named(Some(named))].into(),
            (_, level) => {
                Method::FROZEN.iter().filter(|it| Some(it.1) == level).map(|it| it.0).collect()
            }
        };
        let Self { setting, lens, position, struck, .. } = &mut self;
        let mut steps = Vec::new();
        for method in methods {
            for deduction in method.deductions(&setting.layout, position) {
                let mut finding = Finding { method, deduction };
                lens.widen(setting, &mut finding, position);
                steps.push(describe(setting, &finding, position, struck));
            }
        }
        // To the engine, a cell with one candidate is filled already.
        let is_last = |step: &Step| technique != Technique::LastCell || step.cells().len() == 1;
        steps.retain(|step| step.technique() == technique && is_last(step));
        steps.dedup();
        steps
    }

    fn next_finding(&mut self) -> Option<Finding> {
        let Self { setting, lens, position, plan, is_thorough, .. } = self;
        if (*is_thorough || plan.is_empty())
            && let Some(digit) = easiest_digit(setting, position)
        {
            return Some(digit);
        }
        let is_fresh = plan.is_empty();
        if is_fresh {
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
        if !*is_thorough {
            if let Some(again) = lens.again(setting, &finding, position) {
                finding.deduction.pattern = again.pattern;
            }
        } else if let Some(whole) = whole(setting, lens, &finding, position) {
            finding.deduction = whole;
        } else if !is_fresh {
            // It may also have broken up a later pattern, which calls for a new plan.
            plan.clear();
            return self.next_finding();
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
