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

pub(super) use chains::{cycle_or_chain, dynamic_chains, multiple_chains, nishio};
pub(super) use exclusion::{aligned_pair, aligned_triplet};
pub(super) use grave::grave;
pub(super) use loops::unique_loop;
pub(crate) use scale::{possible_ratings, rating_up_to, ratings};

use super::grid::Grid;
use super::step::Step;
use crate::board::Board;

/// A step and its rating.
pub(super) struct Rated {
    pub step: Step,
    pub tenths: u8,
}

/// A search in a position of the puzzle with this solution. The solution never enters a proof; it
/// saves following assumptions that are true in the hope of a contradiction.
pub(super) type Search = fn(&Grid, &Board) -> Option<Rated>;

/// A step by the simplest of these techniques that has one.
pub(super) fn simplest(grid: &Grid, solution: &Board) -> Option<Step> {
    const SEARCHES: [Search; 8] = [
        unique_loop,
        grave,
        aligned_pair,
        cycle_or_chain,
        aligned_triplet,
        nishio,
        multiple_chains,
        dynamic_chains,
    ];
    SEARCHES.iter().find_map(|search| search(grid, solution)).map(|rated| rated.step)
}
