//! Whole solutions, and the shortest way to the next digit.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::{self, FusedIterator};

use super::find::instances;
use super::finding::Finding;
use super::{explainer, named};
use crate::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::logic::hint::{Hint, easiest_single, reveal};
use crate::logic::marks::PencilMarks;
use crate::logic::patterns::{self, singles};
use crate::logic::step::Step;
use crate::vocabulary::Technique;

/// Which eliminations the steps on the way to a digit keep.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Extent {
    /// Those that the digit needs.
    Needed,
    Whole,
}

/// The way to one digit after another, until the board is full.
pub(crate) fn steps(
    givens: &Board,
    solution: Board,
) -> impl FusedIterator<Item = Step> + Clone + use<> {
    let mut marks = PencilMarks::new(givens);
    let ways = iter::from_fn(move || way(&mut marks, &solution, Extent::Whole));
    ways.fuse().flatten()
}

/// A mistake, or the simplest way to the next digit.
pub(crate) fn hint(givens: &Board, solution: &Board, marks: &PencilMarks, extent: Extent) -> Hint {
    Hint::verdict(givens, solution, marks)
        .unwrap_or_else(|| way(&mut { *marks }, solution, extent).map_or(Hint::Solved, Hint::way))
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
    loop {
        let round = easiest_single(&marks)
            .map(|single| vec![single.into()])
            .or_else(|| round(&marks, solution))
            .or_else(|| Some(vec![reveal(&marks, solution)?.into()]))?;
        if round.iter().any(|found| found.step.technique == technique)
            && way(&mut { marks }, solution, Extent::Whole)?[0].technique == technique
        {
            return Some(marks);
        }
        round.iter().for_each(|found| marks.apply(&found.step));
    }
}

/// Takes the steps up to the next digit, unless the board is full.
fn way(marks: &mut PencilMarks, solution: &Board, extent: Extent) -> Option<Vec<Step>> {
    let mut way: Vec<Step> = Vec::new();
    while way.last().is_none_or(|step| step.placement.is_none()) {
        let single = easiest_single(marks).map(|single| vec![single.into()]);
        let plan = single
            .or_else(|| plan(marks, solution, extent))
            .or_else(|| Some(vec![reveal(marks, solution)?.into()]))?;
        for (nth, found) in plan.into_iter().enumerate() {
            let mut step = whole(&found, marks, solution);
            // A set that lies in two houses is told once. What is left of it needs a new plan.
            let is_told = |told: &Step| is_same_pattern(told, &step);
            if extent == Extent::Needed {
                step.eliminations = found.step.eliminations;
            } else if nth > 0 && way.iter().any(is_told) {
                break;
            }
            marks.apply(&step);
            way.push(step);
        }
    }
    Some(way)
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
    let is_it = |other: &Step| {
        (other.digits, other.uniqueness()) == (step.digits, step.uniqueness())
            && other.houses().eq(step.houses())
            && (step.cells - other.cells).is_empty()
            && (step.eliminations - other.eliminations).is_empty()
    };
    let again = names.iter().flat_map(|&name| instances(name, marks, solution)).find(is_it);
    again.unwrap_or_else(|| step.clone().eliminating(found.reach & marks.spots))
}

/// All instances of the simplest technique that has any, in a position without singles.
fn round(marks: &PencilMarks, solution: &Board) -> Option<Vec<Finding>> {
    let grid = Grid::new(marks);
    let some = |round: Vec<Finding>| (!round.is_empty()).then_some(round);
    let frozen = |technique| {
        let mut round = Vec::new();
        patterns::for_each(technique, &grid, |step| round.push(step.into()));
        some(round)
    };
    patterns::eliminating()
        .find_map(frozen)
        .or_else(|| Some(vec![explainer::by_uniqueness(&grid, solution)?.into()]))
        .or_else(|| some(named::simplest(&grid)))
        .or_else(|| Some(vec![explainer::by_trial(&grid, solution)?.into()]))
}

/// Eliminates all that the simplest technique can, round after round, until digits can be placed.
/// Of those it picks the one that needs the least.
fn plan(start: &PencilMarks, solution: &Board, extent: Extent) -> Option<Vec<Finding>> {
    let mut marks = *start;
    let mut taken = Vec::new();
    loop {
        let before = marks.spots;
        for mut found in round(&marks, solution)? {
            let step = &mut found.step;
            if step.placement.is_some() {
                return Some(plan_for(found, &taken, extent));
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
            return Some(plan);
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
