//! Which level a puzzle has, and how far a level's techniques get.

use alloc::vec::Vec;

use super::deduction::Method;
use super::layout::Layout;
use super::method::Memory;
use super::position::{Position, Progress};
use crate::engine::mask::Mask;
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

const EASY_WAVES: usize = 8;

/// The level of `givens`, which have one solution.
pub(crate) fn level(layout: &Layout, givens: &[Mask], stop: Stop<'_>) -> Result<Level, Stopped> {
    if is_easy(layout, givens) {
        return Ok(Level::Easy);
    }
    let mut position = Position::new(layout, givens);
    for level in [Level::Medium, Level::Hard, Level::Expert] {
        if solve(layout, &mut position, level, &Position::is_full, stop)? == Progress::Enough {
            return Ok(level);
        }
    }
    Ok(Level::Extreme)
}

/// Whether givens that have a solution are Easy. If so, it is the only one.
pub(crate) fn is_easy(layout: &Layout, givens: &[Mask]) -> bool {
    if 9 * givens.iter().filter(|&&digit| digit != 0).count() < 4 * givens.len() {
        return false;
    }
    let mut position = Position::new(layout, givens);
    for _ in 0..EASY_WAVES {
        let wave = [Method::HiddenSingleInRegion, Method::LastInCage]
            .map(|method| method.strikes(layout, &position));
        if wave.iter().all(|placements| placements.is_empty()) {
            break;
        }
        wave.iter().flatten().for_each(|&(cell, others)| position.write(layout, cell, !others));
    }
    position.is_full()
}

/// Applies the techniques up to `level`, which is at least Medium, until the position `is_enough`.
pub(crate) fn solve(
    layout: &Layout,
    position: &mut Position,
    level: Level,
    is_enough: &dyn Fn(&Position) -> bool,
    stop: Stop<'_>,
) -> Result<Progress, Stopped> {
    // A position writes singles faster by itself, and without clues Medium has nothing else. A
    // cage's last cell is among its combinations.
    let first = if layout.has_clues() { Level::Medium } else { Level::Hard };
    let levels = Level::ALL.get(first as usize..=level as usize).unwrap_or_default();
    let is_single = |method: &Method| matches!(method, Method::HiddenSingle | Method::NakedSingle);
    let mut memory = Memory::default();
    'progress: loop {
        stop::check(stop)?;
        let progress = position.write_singles(layout, is_enough);
        if progress != Progress::Stalled {
            return Ok(progress);
        }
        for &level in levels {
            for method in Method::of_level(level).iter().filter(|method| !is_single(method)) {
                if method.apply_with(layout, position, &mut memory) {
                    continue 'progress;
                }
                stop::check(stop)?;
            }
        }
        return Ok(Progress::Stalled);
    }
}

/// Where the techniques up to `level` end, for givens that have a solution.
pub(crate) fn end_state(
    layout: &Layout,
    givens: &[Mask],
    level: Level,
    stop: Stop<'_>,
) -> Result<Position, Stopped> {
    let mut position = Position::new(layout, givens);
    solve(layout, &mut position, level, &Position::is_full, stop)?;
    Ok(position)
}

/// Applies the Medium techniques and leftovers, as far as they go.
pub(crate) fn solve_with_leftovers(
    layout: &Layout,
    position: &mut Position,
    stop: Stop<'_>,
) -> Result<Progress, Stopped> {
    loop {
        let progress = solve(layout, position, Level::Medium, &Position::is_full, stop)?;
        if progress != Progress::Stalled || !Method::Leftovers.apply(layout, position) {
            return Ok(progress);
        }
    }
}

/// Where the techniques up to `level` end if taken one deduction at a time, with `pick` choosing
/// each method and deduction from so many.
pub(crate) fn end_in_any_order(
    layout: &Layout,
    givens: &[Mask],
    level: Level,
    pick: &mut dyn FnMut(usize) -> usize,
) -> Position {
    let levels = &Level::ALL[..=level as usize];
    let methods: Vec<_> = levels.iter().flat_map(|&level| Method::of_level(level)).collect();
    let mut position = Position::new(layout, givens);
    loop {
        let (later, first) = methods.split_at(pick(methods.len()));
        let mut found =
            first.iter().chain(later).map(|method| method.deductions(layout, &position));
        let Some(found) = found.find(|found| !found.is_empty()) else { return position };
        let deduction = &found[pick(found.len())];
        if let Some((cell, digit)) = deduction.placement {
            position.write(layout, cell, digit);
        }
        deduction.strikes.iter().for_each(|&(cell, digits)| position.strike(cell, digits));
    }
}
