//! One step after another, on the candidates that the reader has been shown.

use alloc::vec::Vec;
use core::iter;

use super::describe::{describe, reveal};
use super::premises::{Finding, Rechecker, whole};
use super::route::{easiest_digit, way_to_a_digit};
use super::setting::Setting;
use super::step::Step;
use super::technique::Technique::{self, Classic};
use crate::engine::logic::{Method, Position};
use crate::engine::{Mask, mask};
use crate::logic::beyond::Extent;
use crate::stop::{self, Stop, Stopped};
use crate::variant::board::Board;
use crate::variant::marks::PencilMarks;
use crate::vocabulary::Technique::Reveal;

/// A solution under way.
#[derive(Clone)]
pub struct Walk {
    setting: Setting,
    rechecker: Rechecker,
    solution: Board,
    /// What the steps so far have shown.
    position: Position,
    /// By cell, the digits that they have struck.
    struck: Vec<Mask>,
    /// The rest of the way to the next digit, from its end.
    plan: Vec<Finding>,
    extent: Extent,
}

impl Walk {
    pub fn new(marks: &PencilMarks, solution: Board, extent: Extent) -> Self {
        let setting = Setting::new(&marks.board());
        let (rechecker, (position, struck)) = (Rechecker::new(&setting), setting.position(marks));
        Self { setting, rechecker, solution, position, struck, plan: Vec::new(), extent }
    }

    pub fn next_until(&mut self, stop: Stop<'_>) -> Result<Option<Step>, Stopped> {
        if self.position.is_full() {
            return Ok(None);
        }
        stop::check(stop)?;
        let step = match self.next_finding(stop)? {
            Some(finding) => Some(describe(&self.setting, &finding, &self.position, &self.struck)),
            None => self.reveal(),
        };
        Ok(step.inspect(|step| self.apply(step)))
    }

    fn apply(&mut self, step: &Step) {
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
    }

    /// Every instance of `technique` in the position.
    pub fn instances(mut self, technique: Technique) -> Vec<Step> {
        let methods = match (technique, technique.level()) {
            (Classic(Reveal), _) => return self.reveal().into_iter().collect(),
            (Classic(named), None) => &[Method::Named(Some(named))],
            (_, level) => level.map_or(&[][..], Method::of_level),
        };
        let Self { setting, rechecker, position, struck, .. } = &mut self;
        let mut steps = Vec::new();
        for &method in methods {
            for deduction in method.deductions(&setting.layout, position) {
                let mut finding = Finding { method, deduction };
                rechecker.widen(setting, &mut finding, position);
                steps.push(describe(setting, &finding, position, struck));
            }
        }
        // To the engine, a cell with one candidate is filled already.
        let is_last = |step: &Step| technique != Technique::LastCell || step.cells().len() == 1;
        steps.retain(|step| step.technique() == technique && is_last(step));
        steps.dedup();
        steps
    }

    fn next_finding(&mut self, stop: Stop<'_>) -> Result<Option<Finding>, Stopped> {
        let Self { setting, rechecker, position, plan, extent, .. } = self;
        if (*extent == Extent::Whole || plan.is_empty())
            && let Some(digit) = easiest_digit(setting, position)
        {
            return Ok(Some(digit));
        }
        let is_fresh = plan.is_empty();
        if is_fresh {
            *plan = way_to_a_digit(setting, rechecker, position, stop)?.unwrap_or_default();
            plan.reverse();
        }
        // A whole step may have done the work of a later one.
        let next = iter::from_fn(|| plan.pop()).find_map(|mut finding| {
            let deduction = &mut finding.deduction;
            deduction
                .strikes
                .retain(|&(cell, digit)| position.grid[usize::from(cell)] & digit != 0);
            (deduction.placement.is_some() || !deduction.strikes.is_empty()).then_some(finding)
        });
        let Some(mut finding) = next else { return Ok(None) };
        if *extent == Extent::Needed {
            if let Some(again) = rechecker.again(setting, &finding, position) {
                finding.deduction.pattern = again.pattern;
            }
        } else if let Some(whole) = whole(setting, rechecker, &finding, position) {
            finding.deduction = whole;
        } else if !is_fresh {
            // It may also have broken up a later pattern, which calls for a new plan.
            plan.clear();
            return self.next_finding(stop);
        }
        Ok(Some(finding))
    }

    /// Gives away the cell with the fewest candidates.
    fn reveal(&self) -> Option<Step> {
        let Position { grid, written } = &self.position;
        let empty = (0..grid.len()).filter(|&index| written[index] == 0);
        let cell =
            self.solution.cells().nth(empty.min_by_key(|&index| grid[index].count_ones())?)?;
        Some(reveal(cell, self.solution.get(cell)?))
    }
}
