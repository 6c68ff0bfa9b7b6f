//! Whole solutions, and the shortest way to the next digit.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::find::instances;
use super::finding::Finding;
use super::{explainer, named};
use crate::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::logic::hint::{Hint, easiest_single, reveal};
use crate::logic::marks::PencilMarks;
use crate::logic::patterns::{self, singles};
use crate::logic::step::{Detail, Step};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Technique;

/// Which eliminations the steps on the way to a digit keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// Those that the digit needs.
    Needed,
    Whole,
}

/// The way to one digit after another, until the board is full.
#[derive(Clone)]
pub(crate) struct Walk {
    solution: Board,
    /// The position after the steps `ahead`.
    marks: PencilMarks,
    /// What is left of the way to the next digit.
    ahead: vec::IntoIter<Step>,
}

impl Walk {
    pub fn new(givens: &Board, solution: &Board) -> Self {
        Self { solution: *solution, marks: PencilMarks::new(givens), ahead: Vec::new().into_iter() }
    }

    /// The next step. A walk that was stopped can be taken up again.
    pub fn next_until(&mut self, stop: Stop<'_>) -> Result<Option<Step>, Stopped> {
        if self.ahead.as_slice().is_empty() {
            let way = way(self.marks, &self.solution, Extent::Whole, stop)?;
            way.iter().for_each(|step| self.marks.apply(step));
            self.ahead = way.into_iter();
        }
        Ok(self.ahead.next())
    }
}

impl Iterator for Walk {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        stop::never(|stop| self.next_until(stop))
    }
}

impl FusedIterator for Walk {}

/// A mistake, or the simplest way to the next digit.
pub(crate) fn hint(
    givens: &Board,
    solution: &Board,
    marks: &PencilMarks,
    extent: Extent,
    stop: Stop<'_>,
) -> Result<Hint, Stopped> {
    match Hint::verdict(givens, solution, marks) {
        Some(verdict) => Ok(verdict),
        None => way(*marks, solution, extent, stop).map(Hint::way),
    }
}

/// Every instance of `technique`, unless the marks hold a mistake.
pub(crate) fn find(
    givens: &Board,
    solution: &Board,
    marks: &PencilMarks,
    technique: Technique,
) -> Vec<Step> {
    match Hint::verdict(givens, solution, marks) {
        None => instances(technique, marks, solution),
        Some(_) => Vec::new(),
    }
}

/// The first position in which the round has `technique`, and a hint starts with it.
pub(crate) fn position_for(
    givens: &Board,
    solution: &Board,
    technique: Technique,
) -> Option<PencilMarks> {
    let mut marks = PencilMarks::new(givens);
    while !marks.is_full() {
        let round =
            stop::never(|stop| single_or(&marks, solution, || round(&marks, solution, stop)));
        if round.iter().any(|found| found.step.technique == technique) {
            let way = stop::never(|stop| way(marks, solution, Extent::Whole, stop));
            if way.first().is_some_and(|step| step.technique == technique) {
                return Some(marks);
            }
        }
        round.iter().for_each(|found| marks.apply(&found.step));
    }
    None
}

/// The easiest single, or else what `search` finds, or else a revealed digit.
fn single_or(
    marks: &PencilMarks,
    solution: &Board,
    search: impl FnOnce() -> Result<Vec<Finding>, Stopped>,
) -> Result<Vec<Finding>, Stopped> {
    if let Some(single) = easiest_single(marks) {
        return Ok(vec![single.into()]);
    }
    let mut findings = search()?;
    if findings.is_empty() {
        findings.extend(reveal(marks, solution).map(Finding::from));
    }
    Ok(findings)
}

/// The steps up to the next digit. There are none if the board is full.
fn way(
    mut marks: PencilMarks,
    solution: &Board,
    extent: Extent,
    stop: Stop<'_>,
) -> Result<Vec<Step>, Stopped> {
    let mut way: Vec<Step> = Vec::new();
    let (empty_at_first, struck) =
        (marks.empty, PencilMarks::new(&marks.board()).spots - marks.spots);
    while !marks.is_full() && marks.empty == empty_at_first {
        let plan = single_or(&marks, solution, || plan(&marks, solution, extent, stop))?;
        for (nth, found) in plan.into_iter().enumerate() {
            stop::check(stop)?;
            let mut step = whole(&found, &marks, solution);
            // A set that lies in two houses is told once. What is left of it needs a new plan.
            let is_told = |told: &Step| is_same_pattern(told, &step);
            if extent == Extent::Needed {
                step.eliminations = found.step.eliminations;
            } else if nth > 0 && way.iter().any(is_told) {
                break;
            }
            let earlier = found.premises & struck;
            if step.technique.is_single() && !earlier.is_empty() {
                step = step.with(Detail::Extras(earlier));
            }
            marks.apply(&step);
            way.push(step);
        }
    }
    Ok(way)
}

fn is_same_pattern(a: &Step, b: &Step) -> bool {
    (a.technique, a.cells, a.digits) == (b.technique, b.cells, b.digits)
}

/// The step as it stands in `marks`, which may have candidates that were gone where it was found.
fn whole(found: &Finding, marks: &PencilMarks, solution: &Board) -> Step {
    use Technique::*;
    let step = &found.step;
    let names: &[Technique] = match step.technique {
        // With one more spot, a sashimi fish may be a finned one.
        FinnedXWing | SashimiXWing => &[FinnedXWing, SashimiXWing],
        FinnedSwordfish | SashimiSwordfish => &[FinnedSwordfish, SashimiSwordfish],
        FinnedJellyfish | SashimiJellyfish => &[FinnedJellyfish, SashimiJellyfish],
        name if (Pointing..=BivalueUniversalGrave).contains(&name) => &[name],
        _ => &[],
    };
    let is_same = |other: &Step| {
        (other.digits, other.uniqueness()) == (step.digits, step.uniqueness())
            && other.houses().eq(step.houses())
            && (step.cells - other.cells).is_empty()
            && (step.eliminations - other.eliminations).is_empty()
    };
    let again = names.iter().flat_map(|&name| instances(name, marks, solution)).find(is_same);
    again.unwrap_or_else(|| step.clone().eliminating(found.reach & marks.spots))
}

/// All instances of the simplest technique that has any, in a position without singles.
fn round(marks: &PencilMarks, solution: &Board, stop: Stop<'_>) -> Result<Vec<Finding>, Stopped> {
    stop::check(stop)?;
    let grid = Grid::new(marks);
    for technique in patterns::eliminating() {
        let mut round = Vec::new();
        patterns::for_each(technique, &grid, |step| round.push(step.into()));
        if !round.is_empty() {
            return Ok(round);
        }
    }
    if let Some(step) = explainer::by_uniqueness(&grid, solution) {
        return Ok(vec![step.into()]);
    }
    let mut round = named::simplest(&grid, stop)?;
    if round.is_empty() {
        round.extend(explainer::by_trial(&grid, solution, stop)?.map(Finding::from));
    }
    Ok(round)
}

/// Eliminates all that the simplest technique can, round after round, until digits can be placed.
/// Of those it picks the one that needs the least. The plan is empty if the techniques stall.
fn plan(
    start: &PencilMarks,
    solution: &Board,
    extent: Extent,
    stop: Stop<'_>,
) -> Result<Vec<Finding>, Stopped> {
    let mut marks = *start;
    let mut taken = Vec::new();
    loop {
        let before = marks.spots;
        let round = round(&marks, solution, stop)?;
        if round.is_empty() {
            return Ok(Vec::new());
        }
        for mut found in round {
            let step = &mut found.step;
            if step.placement.is_some() {
                return Ok(plan_for(found, &taken, extent));
            }
            // A pattern that has just lost a part is found anew in the next round.
            let parts = Candidates::of(step.cells | step.extra_candidates().cells(), step.digits);
            if (parts & (before - marks.spots)).is_empty() {
                // Each candidate is credited to the first step that eliminates it.
                step.eliminations = step.eliminations & marks.spots;
                marks.apply(step);
                taken.push(found);
            }
        }
        let plans = singles::steps(&marks).map(|single| plan_for(single.into(), &taken, extent));
        let hardest = |plan: &[Finding]| plan.iter().map(|found| found.step.technique).max();
        if let Some(plan) = plans.min_by_key(|plan| (hardest(plan), plan.len())) {
            return Ok(plan);
        }
    }
}

/// `goal`, after just those eliminations of the `taken` steps that it rests on.
fn plan_for(goal: Finding, taken: &[Finding], extent: Extent) -> Vec<Finding> {
    let mut needed = goal.premises;
    let mut plan = vec![goal];
    for found in taken.iter().rev() {
        let eliminations = found.step.eliminations & needed;
        if !eliminations.is_empty() {
            needed |= match extent {
                Extent::Needed => found.premises_of(&eliminations),
                Extent::Whole => found.premises,
            };
            plan.push(Finding { step: found.step.clone().eliminating(eliminations), ..*found });
        }
    }
    plan.reverse();
    plan
}
