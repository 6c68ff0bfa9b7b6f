//! Whole solutions, and the shortest way to the next digit.

use alloc::vec;
use alloc::vec::Vec;
use core::iter::{self, FusedIterator};

use super::candidates::Candidates;
use super::explainer;
use super::grid::Grid;
use super::hint::{Hint, easiest_single, frozen_step, reveal};
use super::marks::PencilMarks;
use super::patterns::{self, fish::cells_of, singles};
use super::step::{Step, Uniqueness};
use crate::board::Board;
use crate::vocabulary::{CellSet, DigitSet, Technique};

/// The simplest step, again and again, until the board is full.
pub(crate) fn steps(
    givens: &Board,
    solution: Board,
) -> impl FusedIterator<Item = Step> + Clone + use<> {
    let mut marks = PencilMarks::new(givens);
    iter::from_fn(move || {
        if marks.is_full() {
            return None;
        }
        let step = frozen_step(&marks)
            .or_else(|| explainer::simplest(&Grid::new(&marks), &solution))
            .or_else(|| reveal(&marks, &solution))?;
        marks.apply(&step);
        Some(step)
    })
    .fuse()
}

/// A mistake, or the simplest way to the next digit.
pub(crate) fn hint(givens: &Board, solution: &Board, marks: &PencilMarks) -> Hint {
    Hint::verdict(givens, solution, marks).unwrap_or_else(|| {
        let step = |step: Option<Step>| step.map(|step| vec![step]);
        let steps = step(easiest_single(marks))
            .or_else(|| way_to_a_digit(marks, solution))
            .or_else(|| step(reveal(marks, solution)));
        steps.map_or(Hint::Solved, Hint::way)
    })
}

/// Eliminates all that the simplest technique can, round after round, until digits can be placed.
/// Of those it picks the one that needs the least.
fn way_to_a_digit(start: &PencilMarks, solution: &Board) -> Option<Vec<Step>> {
    let mut marks = *start;
    let mut taken = Vec::new();
    loop {
        let grid = Grid::new(&marks);
        let mut round = Vec::new();
        for technique in patterns::eliminating() {
            patterns::for_each(technique, &grid, |step| round.push(step));
            if !round.is_empty() {
                break;
            }
        }
        if round.is_empty() {
            round.push(explainer::simplest(&grid, solution)?);
        }
        for mut step in round {
            if step.placement.is_some() {
                return Some(way_to(step, &taken, start));
            }
            // Each candidate is credited to the first step that eliminates it.
            step.eliminations = step.eliminations & marks.spots;
            marks.apply(&step);
            taken.push(step);
        }
        let ways = singles::steps(&marks).map(|single| way_to(single, &taken, start));
        let hardest = |way: &[Step]| way.iter().map(Step::technique).max();
        if let Some(way) = ways.min_by_key(|way| (hardest(way), way.len())) {
            return Some(way);
        }
    }
}

/// `goal`, after just those eliminations of the `taken` steps that it rests on.
fn way_to(goal: Step, taken: &[Step], start: &PencilMarks) -> Vec<Step> {
    let mut needed = premises(&goal);
    let mut way = vec![goal];
    for step in taken.iter().rev() {
        let eliminations = step.eliminations & needed;
        if !eliminations.is_empty() {
            needed |= premises(step);
            way.push(step.clone().eliminating(eliminations));
        }
    }
    way.reverse();

    // Spots that a dropped step took out of an intersection or a fish are part of it again.
    let mut marks = *start;
    for step in &mut way {
        if let (Some((base, _)), Some(digit)) = (base_and_crossing(step), step.digits.first()) {
            step.cells = marks.spots[digit] & base;
        }
        marks.apply(step);
    }
    way
}

/// The cells of the defining houses and of the crossing houses, for an intersection or a fish.
fn base_and_crossing(step: &Step) -> Option<(CellSet, CellSet)> {
    use Technique::*;
    matches!(step.technique, Pointing | Claiming | XWing | Swordfish | Jellyfish).then(|| {
        let half = step.houses().count() / 2;
        (cells_of(step.houses().take(half)), cells_of(step.houses().skip(half)))
    })
}

/// The candidates whose absence `step` may rest on.
fn premises(step: &Step) -> Candidates {
    use Technique::*;
    let (cells, digits, houses) = (step.cells, step.digits, cells_of(step.houses()));
    if let Some((base, crossing)) = base_and_crossing(step) {
        return Candidates::of(base - crossing, digits);
    }
    let mut premises = match step.technique {
        HiddenSingleInBox | HiddenSingleInLine | HiddenPair | HiddenTriple | HiddenQuad => {
            Candidates::of(houses - cells, digits)
        }
        NakedSingle | NakedPair | NakedTriple | NakedQuad => Candidates::of(cells, !digits),
        BivalueUniversalGrave => Candidates::of(CellSet::ALL, DigitSet::ALL),
        XyWing | XyzWing | UniqueRectangle | UniqueLoop => Candidates::of(cells, DigitSet::ALL),
        AlignedPairExclusion | AlignedTripletExclusion => {
            Candidates::of(cells | step.extra_candidates().cells(), DigitSet::ALL)
        }
        _ => Candidates::NONE,
    };
    premises |= match (step.uniqueness(), step.technique, step.links().next()) {
        (Some(Uniqueness::NakedSet { cells, digits }), ..) => Candidates::of(cells, !digits),
        (Some(Uniqueness::HiddenSet { cells, digits }), ..) => {
            Candidates::of(houses - cells, digits)
        }
        (Some(Uniqueness::LockedDigit(digit)), ..) => Candidates::of(houses, digit),
        (_, CellForcingChains, Some(first)) => Candidates::of(first.from.cell, DigitSet::ALL),
        (_, HouseForcingChains, Some(first)) => Candidates::of(houses, first.from.digit),
        _ => Candidates::NONE,
    };
    for link in step.links().filter(|link| link.to.holds) {
        premises |= match link.house {
            Some(house) => Candidates::of(house.cells(), link.to.digit),
            None => Candidates::of(link.to.cell, DigitSet::ALL),
        };
    }
    premises
}
