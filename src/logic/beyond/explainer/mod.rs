//! An emulation of Sudoku Explainer 1.2.1: its scale, and its techniques beyond Expert.
//!
//! Which instance is taken can change a rating, so every search here makes the choice that Sudoku
//! Explainer makes. They take for granted that no single is left.

mod chains;
mod exclusion;
mod grave;
mod loops;
mod price;
mod scale;
mod uniqueness;

use alloc::vec::Vec;
use core::ops::RangeInclusive;

pub(super) use chains::{cycle_or_chain, dynamic_chains, multiple_chains, nishio};
pub(super) use exclusion::{aligned_pair, aligned_triplet};
pub(super) use grave::grave;
pub(super) use loops::unique_loop;
pub(crate) use scale::{possible_ratings, rating_up_to, ratings};

use crate::board::Board;
use crate::logic::grid::Grid;
use crate::logic::step::Step;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Technique::{self, *};

/// A step and its rating.
pub(super) struct Rated {
    pub step: Step,
    pub tenths: u8,
}

/// A search in a position of the puzzle with this solution. The solution never enters a proof; it
/// saves following assumptions that are true in the hope of a contradiction.
pub(super) type Search = fn(&Grid, &Board) -> Option<Rated>;

/// The simplest step that rests on there being one solution.
pub(super) fn by_uniqueness(grid: &Grid, solution: &Board) -> Option<Step> {
    Some(unique_loop(grid, solution).or_else(|| grave(grid, solution))?.step)
}

/// The searches that try assumptions out, simplest first, each with the techniques that it names.
const TRIALS: [(Search, RangeInclusive<Technique>); 6] = [
    (aligned_pair, AlignedPairExclusion..=AlignedPairExclusion),
    (cycle_or_chain, Cycle..=ForcingChain),
    (aligned_triplet, AlignedTripletExclusion..=AlignedTripletExclusion),
    (nishio, Nishio..=Nishio),
    (multiple_chains, CellForcingChains..=HouseForcingChains),
    (dynamic_chains, CellForcingChains..=Contradiction),
];

/// A step by the simplest of the [`TRIALS`] that has one.
pub(super) fn by_trial(
    grid: &Grid,
    solution: &Board,
    stop: Stop<'_>,
) -> Result<Option<Step>, Stopped> {
    for (search, _) in &TRIALS {
        stop::check(stop)?;
        if let Some(rated) = search(grid, solution) {
            return Ok(Some(rated.step));
        }
    }
    Ok(None)
}

/// What the searches for `technique` find, which may include other techniques. A trial gives only
/// its best step, and none while the position `has_single`.
pub(super) fn instances(
    technique: Technique,
    grid: &Grid,
    solution: &Board,
    has_single: bool,
) -> Vec<Step> {
    let best = match technique {
        UniqueRectangle | UniqueLoop => return loops::all(grid),
        BivalueUniversalGrave => grave(grid, solution),
        _ if has_single => None,
        _ => {
            let mut trials = TRIALS.iter().filter(|(_, names)| names.contains(&technique));
            trials.find_map(|(search, _)| search(grid, solution))
        }
    };
    best.into_iter().map(|rated| rated.step).collect()
}
