//! One step after another, on the candidates that the reader has been shown.

use alloc::vec;
use alloc::vec::Vec;

use super::describe::{describe, reveal};
use super::premises::known_cells;
use super::recheck::{Rechecker, whole};
use super::route::{Route, easiest_digit};
use super::runs;
use super::setting::Setting;
use super::step::Step;
use super::technique::Technique::{self, Classic, RelatedCells, RunOfPairs};
use super::trial::{Memory, Trials};
use crate::engine::logic::{self, Finding, Method, Pattern, Position};
use crate::engine::{CellId, Mask, mask};
use crate::logic::beyond::Extent;
use crate::stop::{self, Stop, Stopped};
use crate::variant::marks::PencilMarks;
use crate::variant::puzzle::Puzzle;
use crate::vocabulary::Level;
use crate::vocabulary::Technique::{Contradiction, Reveal};

/// A solution under way.
#[derive(Clone)]
pub struct Walk {
    setting: Setting,
    rechecker: Rechecker,
    givens: Vec<Mask>,
    solution: Vec<Mask>,
    /// The puzzle's, once it is needed.
    level: Option<Level>,
    /// The position after the steps `ahead`.
    position: Position,
    /// What is left of the way to the next digit.
    ahead: vec::IntoIter<Step>,
    extent: Extent,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, marks: &PencilMarks, extent: Extent) -> Self {
        let setting = Setting::new(&marks.board());
        Self {
            rechecker: Rechecker::new(&setting),
            givens: puzzle.givens.written(),
            solution: puzzle.solution().written(),
            level: None,
            position: setting.position(marks),
            ahead: Vec::new().into_iter(),
            extent,
            setting,
        }
    }

    pub fn next_until(&mut self, stop: Stop<'_>) -> Result<Option<Step>, Stopped> {
        if self.ahead.as_slice().is_empty() && !self.position.is_full() {
            self.ahead = self.way(stop)?.into_iter();
        }
        Ok(self.ahead.next())
    }

    /// The steps up to the next digit, in a position that is not full.
    pub fn way(&mut self, stop: Stop<'_>) -> Result<Vec<Step>, Stopped> {
        let (start, mut plan, mut steps) = (self.position.clone(), Vec::new(), Vec::new());
        while steps.last().and_then(Step::placement).is_none() {
            stop::check(stop)?;
            let step = match self.next_finding(&mut plan, stop)? {
                Some(finding) => describe(&self.setting, &finding, &self.position, &start.grid),
                None => self.reveal(),
            };
            self.apply(&step);
            steps.push(step);
        }
        // A run that ends in a digit strikes nothing.
        let steps = runs::merge(steps);
        self.position = start;
        steps.iter().for_each(|step| self.apply(step));
        Ok(steps)
    }

    fn apply(&mut self, step: &Step) {
        let footprint = self.setting.board.footprint();
        for (cell, digit) in step.eliminations() {
            self.position.strike(footprint.id(cell), mask::of(digit.get().into()));
        }
        if let Some((cell, digit)) = step.placement() {
            self.position.write(
                &self.setting.layout,
                footprint.id(cell),
                mask::of(digit.get().into()),
            );
        }
    }

    /// The next finding of the `plan`, which runs from its end, and is made anew when it is used up.
    fn next_finding(
        &mut self,
        plan: &mut Vec<Finding>,
        stop: Stop<'_>,
    ) -> Result<Option<Finding>, Stopped> {
        if (self.extent == Extent::Whole || plan.is_empty())
            && let Some(digit) = easiest_digit(&self.setting, &self.position)
        {
            return Ok(Some(digit));
        }
        let is_fresh = plan.is_empty();
        if is_fresh {
            *plan = self.plan(stop)?;
        }
        let Self { setting, rechecker, position, extent, .. } = self;
        let Some(mut finding) = plan.pop() else { return Ok(None) };
        // A whole step may have done the work of a later one.
        let deduction = &mut finding.deduction;
        deduction.strikes.retain(|&(cell, digit)| position.grid[usize::from(cell)] & digit != 0);
        if deduction.placement.is_none() && deduction.strikes.is_empty() {
            return self.next_finding(plan, stop);
        }
        let is_trial = matches!(deduction.pattern, Pattern::Trial(_));
        if *extent == Extent::Needed && !is_trial {
            if let Some(again) = rechecker.again(setting, &finding, position) {
                finding.deduction.pattern = again.pattern;
            }
        } else if let Some(whole) = whole(setting, rechecker, &finding, position) {
            finding.deduction = whole;
        } else if !is_fresh {
            // It may also have broken up a later pattern, which calls for a new plan.
            plan.clear();
            return self.next_finding(plan, stop);
        } else if is_trial {
            return Ok(None);
        }
        Ok(Some(finding))
    }

    fn plan(&mut self, stop: Stop<'_>) -> Result<Vec<Finding>, Stopped> {
        let Self { setting, rechecker, position, givens, solution, level, .. } = self;
        let puzzle_level = |stop: Stop<'_>| match *level {
            Some(level) => Ok(level),
            None => Ok(*level.insert(logic::level(&setting.layout, givens, stop)?)),
        };
        let mut route = Route { setting, rechecker, start: position, solution };
        let mut plan = route.way_to_a_digit(puzzle_level, stop)?.unwrap_or_default();
        runs::gather(setting, &mut plan);
        plan.reverse();
        Ok(plan)
    }

    /// Gives away the empty cell with the fewest candidates.
    fn reveal(&self) -> Step {
        let Position { grid, written } = &self.position;
        let empty = (0..grid.len()).filter(|&index| written[index] == 0);
        let index = empty.min_by_key(|&index| grid[index].count_ones()).unwrap_or(0);
        reveal(&self.setting, index as CellId, self.solution[index])
    }

    /// Every instance of `technique` in a position that is not full.
    pub fn instances(
        &mut self,
        technique: Technique,
        stop: Stop<'_>,
    ) -> Result<Vec<Step>, Stopped> {
        let mut steps = match technique {
            Classic(Reveal) => vec![self.reveal()],
            RunOfPairs => self.runs_of_two(stop)?,
            _ => self.found_by_the_engine(technique, stop)?,
        };
        steps.retain(|step| step.technique() == technique);
        steps.dedup();
        Ok(steps)
    }

    /// The instances of `technique`, among those of others of its level.
    fn found_by_the_engine(
        &mut self,
        technique: Technique,
        stop: Stop<'_>,
    ) -> Result<Vec<Step>, Stopped> {
        let Self { setting, rechecker, position, solution, .. } = self;
        let mut findings = match (technique, technique.level()) {
            (Classic(Contradiction), _) => {
                Trials { setting, rechecker, start: position, memory: &mut Memory::new() }
                    .shortest(solution, stop)
            }
            (Classic(named), None) => {
                setting.findings([&Method::Named(Some(named))], position, stop)
            }
            (_, level) => setting.findings(level.map_or(&[][..], Method::of_level), position, stop),
        }?;
        let mut steps = Vec::new();
        // To the engine, a cell with one candidate is filled already.
        let is_written = |&cell: &CellId| position.written[usize::from(cell)] != 0;
        findings.retain(|finding| known_cells(setting, &finding.deduction).iter().all(is_written));
        for mut finding in findings {
            rechecker.widen(setting, &mut finding, position);
            steps.push(describe(setting, &finding, position, &position.grid));
        }
        Ok(steps)
    }

    fn runs_of_two(&mut self, stop: Stop<'_>) -> Result<Vec<Step>, Stopped> {
        let (start, mut found) = (self.position.clone(), Vec::new());
        for first in self.instances(RelatedCells, stop)? {
            self.apply(&first);
            let seconds = self.instances(RelatedCells, stop)?;
            found.extend(seconds.iter().filter_map(|second| runs::joined(&first, second)));
            self.position.clone_from(&start);
        }
        Ok(found)
    }
}
