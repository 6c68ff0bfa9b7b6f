//! Whether a supposed digit leads to a dead end. It is for hints alone: no level or seed rests on it.

use alloc::vec::Vec;
use core::cell::Cell;

use super::deduction::{ConstraintId, DeadEnd};
use super::grade::solve;
use super::layout::Layout;
use super::position::{Position, Progress};
use crate::engine::filter::Filter;
use crate::engine::{CellId, Constraint, Mask, mask};
use crate::stop::{Stop, Stopped};
use crate::vocabulary::Level;

/// The plainest reason why there is no solution with the candidates in `grid`, if one is in sight.
/// It is reached from `start`, which has none.
pub(crate) fn dead_end(layout: &Layout, start: &Position, grid: &[Mask]) -> Option<DeadEnd> {
    if let Some(cell) = grid.iter().position(|&digits| digits == 0) {
        return Some(DeadEnd::NoCandidate(cell as CellId));
    }
    for (number, house) in layout.houses.iter().enumerate() {
        let present = house.cells.iter().fold(0, |all, &cell| all | grid[usize::from(cell)]);
        let lacking = mask::all(layout.size()) & !present;
        if lacking != 0 {
            return Some(DeadEnd::NoPlace(number, mask::lowest(lacking)));
        }
    }
    let pairs = layout.pairs.iter().map(|pair| pair.constraint);
    let cages = layout.cages.iter().map(|cage| cage.constraint);
    let mut constraints = pairs.chain(cages).chain(layout.clues.iter().copied());
    constraints.find(|&constraint| is_broken(layout, constraint, start, grid)).map(DeadEnd::Broken)
}

fn is_broken(layout: &Layout, constraint: ConstraintId, start: &Position, grid: &[Mask]) -> bool {
    let (meaning, get) = (&layout.model.constraints[constraint], |cell| grid[usize::from(cell)]);
    if !meaning.cells().all(|cell| mask::is_settled(get(cell)))
        || meaning.cells().all(|cell| start.written[usize::from(cell)] != 0)
    {
        return false;
    }
    match *meaning {
        Constraint::Among(cell, digits) => get(cell) & digits == 0,
        Constraint::Pair([first, second], table) => {
            layout.model.table(table).partners(get(first)) & get(second) == 0
        }
        Constraint::Sum(ref terms, total) => {
            let shares = terms.iter().map(|&(cell, weight)| weight * mask::least(get(cell)));
            shares.sum::<i32>() != total
        }
        _ => Filter::new(meaning, layout.size(), &layout.sight).is_some_and(|(cells, filter)| {
            filter.narrow(&mut Vec::from_iter(cells.into_iter().map(get))).is_none()
        }),
    }
}

/// What comes of supposing a digit.
pub(crate) enum Outcome {
    /// A dead end, after about so many rounds.
    Fails(usize),
    /// The techniques stall here, so none of the digits that are written fails either.
    Stalls(Position),
    TakesTooLong,
}

/// Follows a supposed digit with the techniques up to `level`, for at `most` so many rounds.
pub(crate) fn suppose(
    layout: &Layout,
    start: &Position,
    (cell, digit): (CellId, Mask),
    level: Level,
    most: usize,
    stop: Stop<'_>,
) -> Result<Outcome, Stopped> {
    let (mut position, rounds) = (start.clone(), Cell::new(0));
    position.write(layout, cell, digit);
    let is_over = |position: &Position| {
        rounds.set(rounds.get() + 1);
        rounds.get() > most || dead_end(layout, start, &position.grid).is_some()
    };
    Ok(match solve(layout, &mut position, level, &is_over, stop)? {
        Progress::Stalled => Outcome::Stalls(position),
        _ if rounds.get() > most => Outcome::TakesTooLong,
        _ => Outcome::Fails(rounds.get()),
    })
}
