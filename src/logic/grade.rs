//! Which level a puzzle has, and whether a set of frozen techniques solves it.

use super::marks::PencilMarks;
use super::patterns::{self, singles};
use crate::board::Board;
use crate::vocabulary::{HouseKind, Level, Technique};

pub(crate) const EASY_GIVENS: usize = 36;
const EASY_WAVES: usize = 8;

/// The level of `givens`, which have one solution.
pub(crate) fn level(givens: &Board) -> Level {
    level_up_to(givens, Level::Expert).unwrap_or(Level::Extreme)
}

/// Whether `level(givens) == level`, without trying the techniques of higher levels.
pub(crate) fn has_level(givens: &Board, level: Level) -> bool {
    level_up_to(givens, level).unwrap_or(Level::Extreme) == level
}

fn level_up_to(givens: &Board, ceiling: Level) -> Option<Level> {
    if is_easy(givens) {
        return Some(Level::Easy);
    } else if ceiling == Level::Easy {
        return None;
    }
    hardest_used(givens, |technique| technique.level() <= Some(ceiling))?.level()
}

/// Whether a board without conflicts is Easy. If so, it has one solution.
pub(crate) fn is_easy(givens: &Board) -> bool {
    if givens.clue_count() < EASY_GIVENS {
        return false;
    }
    let mut marks = PencilMarks::new(givens);
    for _ in 0..EASY_WAVES {
        if !marks.fill_each(singles::hidden_in(&marks, &[HouseKind::Box])) || marks.is_full() {
            break;
        }
    }
    marks.is_full()
}

/// Whether the `allowed` frozen techniques finish `givens`, which have one solution.
///
/// Each round carries out every instance of the simplest allowed technique that has one, so the
/// answer depends on neither orientation nor scan order. For a set that leaves out a small pattern
/// but keeps a larger one, the rounds are part of the definition, and so of the seed promise: a
/// naked triple can shrink to a pair, and is then lost to a set without pairs.
pub(crate) fn solves(givens: &Board, allowed: impl Fn(Technique) -> bool) -> bool {
    hardest_used(givens, allowed).is_some()
}

/// The hardest technique of those rounds, counting all singles as naked, or `None` if they stall.
fn hardest_used(givens: &Board, allowed: impl Fn(Technique) -> bool) -> Option<Technique> {
    let mut marks = PencilMarks::new(givens);
    let mut hardest = Technique::NakedSingle;
    loop {
        singles::fill_all(&mut marks, &allowed);
        if marks.is_full() {
            return Some(hardest);
        }
        hardest = hardest.max(patterns::round(&mut marks, &allowed)?);
    }
}
