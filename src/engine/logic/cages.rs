//! Which sets of digits a cage or a run can hold.

use alloc::vec::Vec;

use super::deduction::{ConstraintId, Findings, HouseId, Pattern};
use super::layout::{Cage, Layout};
use crate::engine::CellId;
use crate::engine::cells::Cells;
use crate::engine::mask::{self, Mask};
use crate::engine::model::Constraint;

/// The most open cells of a cage whose combinations are listed.
const OPEN_CELLS: usize = 9;

/// Whether each cell has a candidate in `set`, and each digit of `set` is a candidate somewhere.
pub fn is_alive(set: Mask, cells: impl Iterator<Item = Mask> + Clone) -> bool {
    cells.clone().all(|cell| cell & set != 0) && set & !cells.fold(0, |all, cell| all | cell) == 0
}

/// Lists the live sets of different digits with this sum. `None` if over `most_open` cells are open.
pub fn live_sets(
    cells: impl Iterator<Item = Mask> + Clone,
    mut sum: i32,
    most_open: usize,
    sets: &mut Vec<Mask>,
) -> Option<()> {
    let (mut settled, mut repeated, mut pool, mut open) = (0, 0, 0, 0);
    for cell in cells.clone() {
        let digit = mask::if_settled(cell);
        repeated |= settled & digit;
        (settled, pool, sum) = (settled | digit, pool | cell, sum - mask::greatest(digit));
        open += usize::from(digit == 0);
    }
    sets.clear();
    if open > most_open {
        return None;
    }
    if repeated == 0 {
        extend(settled, pool & !settled, open as i32, sum, &mut |set| {
            if cells.clone().fold(true, |is_alive, cell| is_alive & (cell & set != 0)) {
                sets.push(set);
            }
        });
    }
    Some(())
}

/// Visits the ways to add `count` digits of `pool`, with this sum, to `set`.
fn extend(set: Mask, pool: Mask, count: i32, sum: i32, visit: &mut impl FnMut(Mask)) {
    match count {
        0 if sum == 0 => visit(set),
        0 => {}
        1 => {
            let last = pool & mask::up_to(sum) & !mask::up_to(sum - 1);
            mask::singles(last).for_each(|last| visit(set | last));
        }
        2 => {
            for lesser in mask::singles(pool & complements(pool, sum) & mask::up_to((sum - 1) / 2))
            {
                visit(set | lesser | mask::of((sum - mask::least(lesser)) as usize));
            }
        }
        _ => {
            // The least of the digits leaves room for the others above it, and they reach the sum.
            let (others, top) = (count - 1, mask::greatest(pool));
            let most = (sum - count * others / 2) / count;
            let least = sum - others * top + others * (others - 1) / 2;
            for digit in mask::singles(pool & mask::up_to(most) & !mask::up_to(least - 1)) {
                let above = pool & mask::above_least(digit);
                extend(set | digit, above, others, sum - mask::least(digit), visit);
            }
        }
    }
}

/// The digits that make up `sum` with one of `digits`.
fn complements(digits: Mask, sum: i32) -> Mask {
    // Reversing takes the digit `d` to `65 - d`.
    u64::from(digits).reverse_bits().unbounded_shr((65 - sum) as u32) as Mask
}

fn is_done(cells: &[CellId], found: &Findings) -> bool {
    cells.iter().fold(true, |is_done, &cell| is_done & mask::is_settled(found.get(cell)))
}

/// The cells of each cage keep the digits of its live sets.
pub fn combinations(layout: &Layout, found: &mut Findings) {
    let mut sets = Vec::new();
    for Cage { cells, sum, constraint } in &layout.cages {
        // The grid does not tell a cage's own strikes from those of one that overlaps it.
        let is_due = found.has_changed(cells) || layout.cage_of[usize::from(cells[0])].is_none();
        let digits = cells.iter().map(|&cell| found.get(cell));
        if is_due
            && !is_done(cells, found)
            && live_sets(digits, *sum, OPEN_CELLS, &mut sets).is_some()
        {
            keep_sets(*constraint, cells, &sets, &[], found);
        }
    }
}

fn keep_sets(
    constraint: ConstraintId,
    cells: &[CellId],
    sets: &[Mask],
    locked: &[(HouseId, Mask)],
    found: &mut Findings,
) {
    let kept = sets.iter().fold(0, |kept, set| kept | set);
    cells.iter().for_each(|&cell| found.strike(cell, !kept));
    found.because(|| Pattern::Combinations {
        constraint,
        sets: sets.to_vec(),
        locked: locked.to_vec(),
    });
}

/// Cages, runs and quadruples, set against the houses that they reach into.
pub fn overlap(layout: &Layout, found: &mut Findings) {
    let (grid, size, mut sets) = (found.grid, layout.size(), Vec::new());
    let get = |cell: &CellId| grid[usize::from(*cell)];
    for Cage { cells, sum, constraint } in &layout.cages {
        if !is_done(cells, found)
            && live_sets(cells.iter().map(get), *sum, OPEN_CELLS, &mut sets).is_some()
        {
            overlap_of(layout, *constraint, cells, &mut sets, found);
        }
    }
    for &constraint in &layout.clues {
        match &layout.model.constraints[constraint] {
            Constraint::Run(cells) => {
                sets.clear();
                sets.extend(mask::runs(size, cells.len()));
                sets.retain(|&set| is_alive(set, cells.iter().map(get)));
                overlap_of(layout, constraint, cells, &mut sets, found);
            }
            Constraint::Contains(cells, digits) => {
                for &digit in digits {
                    require(layout, cells, digit, found, || Pattern::Required {
                        constraint,
                        digit,
                        sets: Vec::new(),
                        locked: Vec::new(),
                    });
                }
            }
            _ => {}
        }
    }
}

fn overlap_of(
    layout: &Layout,
    constraint: ConstraintId,
    cells: &[CellId],
    sets: &mut Vec<Mask>,
    found: &mut Findings,
) {
    let mut locked = Vec::new();
    let members = Cells::of(cells);
    let houses = (sets.len() > 1).then(|| layout.houses_of(cells));
    for house in houses.into_iter().flatten() {
        let outside = layout.houses[house].cells.iter().filter(|&&cell| !members.contains(cell));
        let digits = outside.fold(mask::all(layout.size()), |left, &cell| left & !found.get(cell));
        let lacking = sets.iter().fold(0, |lacking, set| lacking | digits & !set);
        locked.extend((lacking != 0).then_some((house, lacking)));
    }
    sets.retain(|set| locked.iter().all(|&(_, digits)| digits & !set == 0));
    keep_sets(constraint, cells, sets, &locked, found);
    for digit in mask::singles(sets.iter().copied().reduce(|a, b| a & b).unwrap_or(0)) {
        require(layout, cells, digit, found, || Pattern::Required {
            constraint,
            digit,
            sets: sets.clone(),
            locked: locked.clone(),
        });
    }
}

/// One of the `cells` holds `digit`.
fn require(
    layout: &Layout,
    cells: &[CellId],
    digit: Mask,
    found: &mut Findings,
    pattern: impl FnOnce() -> Pattern,
) {
    let grid = found.grid;
    let mut spots = cells.iter().copied().filter(|&cell| grid[usize::from(cell)] & digit != 0);
    if spots.clone().nth(1).is_some() {
        found.strike_all(layout.seeing(spots), digit);
        found.because(pattern);
    } else if let Some(cell) = spots.next().filter(|&cell| found.get(cell) != digit) {
        found.place(cell, digit, pattern);
    }
}
