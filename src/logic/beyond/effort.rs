//! How much work a puzzle is for a person: mostly the search for the next single.

use super::explainer::ratings;
use crate::board::Board;
use crate::logic::candidates::Candidates;
use crate::logic::hint::reveal;
use crate::logic::marks::PencilMarks;
use crate::logic::patterns::{self, singles};
use crate::logic::rating::Rating;
use crate::stop::{Stop, Stopped};
use crate::vocabulary::HouseKind::{Box, Column, Row};

/// Sums are kept in integers of this many parts, so that they are the same on every target.
const PARTS: u64 = 1 << 12;

/// Both for the cost of one rating.
#[derive(Clone, Copy)]
pub(crate) struct Difficulty {
    pub rating: Rating,
    pub effort: u32,
}

/// The effort is the [`search`] times the square root of the rating. That exponent is the one
/// fitted constant.
pub(crate) fn difficulty(
    givens: &Board,
    solution: &Board,
    stop: Stop<'_>,
) -> Result<Difficulty, Stopped> {
    let rating = ratings(givens, solution, stop)?.er;
    let squared = search(givens, solution).pow(2) * u64::from(rating.tenths()) / 10;
    Ok(Difficulty { rating, effort: (squared.isqrt() / PARTS) as u32 })
}

/// About how many cells a player looks at, in [`PARTS`]: for each digit placed, the empty cells
/// divided by one more than the hidden singles among them.
fn search(givens: &Board, solution: &Board) -> u64 {
    let mut marks = PencilMarks::new(givens);
    let mut looks = 0;
    while !marks.is_full() {
        let empty = marks.empty.len();
        let in_sight = singles::hidden_in(&marks, &[Box, Row, Column]).cells().len();
        fill_wave(&mut marks, solution);
        let placed = empty - marks.empty.len();
        looks += (placed * empty) as u64 * PARTS / (in_sight as u64 + 1);
    }
    looks
}

/// Fills every single of the simplest kind, after as many rounds of eliminations as that takes.
fn fill_wave(marks: &mut PencilMarks, solution: &Board) {
    while !(marks.fill_each(singles::hidden_in(marks, &[Box]))
        || marks.fill_each(singles::hidden_in(marks, &[Row, Column]))
        || marks.fill_each(Candidates([singles::naked(marks); 9])))
    {
        if patterns::round(marks, |_| true).is_none() {
            return reveal(marks, solution).iter().for_each(|step| marks.apply(step));
        }
    }
}
