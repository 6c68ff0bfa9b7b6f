//! Which level a puzzle has, and how far a level's techniques get.

use super::layout::Layout;
use super::method::Method;
use super::position::Position;
use crate::engine::mask::Mask;
use crate::vocabulary::Level;

const EASY_WAVES: usize = 8;
/// So many of the frozen methods are singles, which a position writes faster by itself. A cage's
/// last cell is among its combinations.
const SINGLES: usize = 4;

/// The level of `givens`, which have one solution.
pub(crate) fn level(layout: &Layout, givens: &[Mask]) -> Level {
    if is_easy(layout, givens) {
        return Level::Easy;
    }
    let mut position = Position::new(layout, givens);
    let solves =
        |&level: &Level| solve(layout, &mut position, level, &Position::is_full) == Some(true);
    [Level::Medium, Level::Hard, Level::Expert].into_iter().find(solves).unwrap_or(Level::Extreme)
}

/// Whether givens that have a solution are Easy. If so, it is the only one.
pub(crate) fn is_easy(layout: &Layout, givens: &[Mask]) -> bool {
    if 9 * givens.iter().filter(|&&digit| digit != 0).count() < 4 * givens.len() {
        return false;
    }
    let mut position = Position::new(layout, givens);
    for _ in 0..EASY_WAVES {
        let wave = [Method::HiddenSingleInRegion, Method::LastInCage]
            .map(|method| method.search(layout, &position, false).strikes);
        if wave.iter().all(|placements| placements.is_empty()) {
            break;
        }
        wave.iter().flatten().for_each(|&(cell, others)| position.write(layout, cell, !others));
    }
    position.is_full()
}

/// Applies the techniques up to `level`, which is at least Medium, until the position `is_enough`
/// or they stall. Returns which it was, or `None` if the position plainly has no solution.
pub(crate) fn solve(
    layout: &Layout,
    position: &mut Position,
    level: Level,
    is_enough: &dyn Fn(&Position) -> bool,
) -> Option<bool> {
    let has_clues = layout.has_clues();
    let methods = Method::FROZEN[SINGLES..]
        .iter()
        .take_while(|it| it.1 <= level)
        .filter(|it| has_clues || it.1 > Level::Medium);
    loop {
        position.write_singles(layout, is_enough)?;
        if is_enough(position) {
            return Some(true);
        } else if !methods.clone().any(|it| it.0.apply(layout, position)) {
            return Some(false);
        }
    }
}

/// Where the techniques up to `level` end, for givens that have a solution.
pub(crate) fn end_state(layout: &Layout, givens: &[Mask], level: Level) -> Position {
    let mut position = Position::new(layout, givens);
    solve(layout, &mut position, level, &Position::is_full);
    position
}

/// Applies the Medium techniques, and leftovers if asked. `None` if there is plainly no solution.
pub(crate) fn settle(layout: &Layout, position: &mut Position, with_leftovers: bool) -> Option<()> {
    while !solve(layout, position, Level::Medium, &Position::is_full)?
        && with_leftovers
        && Method::Leftovers.apply(layout, position)
    {}
    Some(())
}

/// Where the techniques up to `level` end if taken one deduction at a time, with `pick` choosing
/// each method and deduction from so many.
pub(crate) fn end_in_any_order(
    layout: &Layout,
    givens: &[Mask],
    level: Level,
    pick: &mut dyn FnMut(usize) -> usize,
) -> Position {
    let methods = &Method::FROZEN[..Method::FROZEN.partition_point(|it| it.1 <= level)];
    let mut position = Position::new(layout, givens);
    loop {
        let (later, first) = methods.split_at(pick(methods.len()));
        let mut found = first.iter().chain(later).map(|it| it.0.deductions(layout, &position));
        let Some(found) = found.find(|found| !found.is_empty()) else { return position };
        let deduction = &found[pick(found.len())];
        deduction
            .placement
            .into_iter()
            .for_each(|(cell, digit)| position.write(layout, cell, digit));
        deduction.strikes.iter().for_each(|&(cell, digits)| position.strike(cell, digits));
    }
}
