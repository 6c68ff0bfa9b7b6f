//! Pointing, naked and hidden sets, fish and leftovers.

use alloc::vec;
use alloc::vec::Vec;

use super::deduction::{Findings, HouseId, Pattern};
use super::layout::{House, Layout, Leftovers};
use crate::engine::cells::Cells;
use crate::engine::mask::{self, Mask};
use crate::engine::{CellId, MAX_SIZE};
use crate::vocabulary::{bits, table};

/// So many digits are looked for at once, which the compiler does in vectors.
const LANES: usize = 8;

/// By digit or by line, a set of places.
type Spots = [Mask; MAX_SIZE.next_multiple_of(LANES)];

const DIGITS: Spots = table!(MAX_SIZE.next_multiple_of(LANES), |index| 1 << index);

/// For each digit, the places in the `cells` of a house that have it.
pub fn spots(cells: &[CellId], grid: &[Mask]) -> Spots {
    let mut spots = Spots::default();
    let chunks = spots.as_chunks_mut::<LANES>().0.iter_mut().zip(DIGITS.as_chunks::<LANES>().0);
    for (spots, lanes) in chunks.take(cells.len().div_ceil(LANES)) {
        for (nth, &cell) in cells.iter().enumerate() {
            let digits = grid[usize::from(cell)];
            for (spots, digit) in spots.iter_mut().zip(lanes) {
                *spots |= if digits & digit == 0 { 0 } else { 1 << nth };
            }
        }
    }
    spots
}

/// For each digit, the cells that have it.
pub fn hosts(layout: &Layout, grid: &[Mask]) -> Vec<Cells> {
    let mut hosts = vec![Cells::NONE; layout.size()];
    for (cell, &digits) in (0..).zip(grid) {
        bits(digits).for_each(|digit| hosts[digit].insert(cell));
    }
    hosts
}

pub fn pointing(layout: &Layout, found: &mut Findings) {
    let hosts = hosts(layout, found.grid);
    for (house, House { cells, members, .. }) in layout.houses.iter().enumerate() {
        let (_, repeated) = mask::tally(cells.iter().map(|&cell| found.get(cell)));
        if repeated == 0 || !found.has_changed(cells) {
            continue;
        }
        let by_digit = spots(cells, found.grid);
        for index in bits(repeated) {
            let spots = by_digit[index];
            // Most spots that are far apart have no common peer with the digit.
            let ends =
                [mask::least(spots), mask::greatest(spots)].map(|nth| cells[nth as usize - 1]);
            let victims = hosts[index] & layout.sight[ends[0]] & (layout.sight[ends[1]] - *members);
            if !victims.is_empty() {
                found.strike_all(
                    victims & layout.seeing(bits(spots).map(|nth| cells[nth])),
                    1 << index,
                );
                found.because(|| Pattern::Pointing { house, digit: 1 << index });
            }
        }
    }
}

pub fn naked(layout: &Layout, size: u32, found: &mut Findings) {
    let is_small = |cell: &CellId| (2..=size).contains(&found.get(*cell).count_ones());
    let small: Cells = (0..found.grid.len() as CellId).filter(is_small).collect();
    extend_naked(layout, size, small, &mut Vec::new(), 0, found);
}

/// Adds cells of the `pool`, which see all the `cells` so far, until there are `size`.
fn extend_naked(
    layout: &Layout,
    size: u32,
    mut pool: Cells,
    cells: &mut Vec<CellId>,
    so_far: Mask,
    found: &mut Findings,
) {
    pool.iter().for_each(|cell| {
        pool.remove(cell);
        let digits = so_far | found.get(cell);
        if digits.count_ones() <= size {
            cells.push(cell);
            if cells.len() < size as usize {
                extend_naked(layout, size, pool & layout.sight[cell], cells, digits, found);
            } else {
                found.strike_all(layout.seeing(cells.iter().copied()), digits);
                found.because(|| Pattern::NakedSet { cells: cells.clone(), digits });
            }
            cells.pop();
        }
    });
}

pub fn hidden(layout: &Layout, size: u32, found: &mut Findings) {
    for (house, members) in layout.houses.iter().map(|house| &house.cells).enumerate() {
        let candidates = members.iter().map(|&cell| found.get(cell));
        let (_, repeated) = mask::tally(candidates.clone());
        let open = candidates.fold(0, |open, digits| open | digits ^ mask::if_settled(digits));
        // A set strikes nothing unless the house has a further digit to place.
        if (repeated | open).count_ones() <= size || !found.has_changed(members) {
            continue;
        }
        locked_sets(&spots(members, found.grid)[..members.len()], size, &mut |digits, places| {
            let cells = bits(places).map(|nth| members[nth]);
            cells.clone().for_each(|cell| found.strike(cell, !digits));
            found.because(|| Pattern::HiddenSet { house, cells: cells.collect(), digits });
        });
    }
}

pub fn fish(layout: &Layout, size: u32, found: &mut Findings) {
    let side = layout.size();
    for first in layout.model.lines().step_by(side) {
        let crossing = ((first / side) ^ 1) * side;
        let lines = &layout.houses[first..first + side];
        let spots: Vec<_> = lines.iter().map(|line| spots(&line.cells, found.grid)).collect();
        for index in 0..side {
            let by_line: Spots =
                core::array::from_fn(|line| spots.get(line).map_or(0, |by_digit| by_digit[index]));
            locked_sets(&by_line[..side], size, &mut |base, cover| {
                for line in bits(mask::all(side) & !base) {
                    bits(cover & by_line[line])
                        .for_each(|nth| found.strike(lines[line].cells[nth], 1 << index));
                }
                let named =
                    |lines: Mask, first: HouseId| bits(lines).map(|nth| first + nth).collect();
                found.because(|| Pattern::Fish {
                    digit: 1 << index,
                    base: named(base, first),
                    cover: named(cover, crossing),
                });
            });
        }
    }
}

/// Visits each choice of `size` of the `masks`, none of them single, that have `size` bits together.
fn locked_sets(masks: &[Mask], size: u32, visit: &mut dyn FnMut(Mask, Mask)) {
    fn extend(
        masks: &[Mask],
        size: u32,
        pool: Mask,
        missing: u32,
        (members, union): (Mask, Mask),
        visit: &mut dyn FnMut(Mask, Mask),
    ) {
        for nth in bits(pool).filter(|&nth| (union | masks[nth]).count_ones() <= size) {
            let set = (members | 1 << nth, union | masks[nth]);
            match missing {
                1 => visit(set.0, set.1),
                _ => {
                    extend(masks, size, pool & mask::above_least(1 << nth), missing - 1, set, visit)
                }
            }
        }
    }
    let is_small = |mask: &Mask| Mask::from((2..=size).contains(&mask.count_ones()));
    let pool = masks.iter().rfold(0, |pool, mask| pool << 1 | is_small(mask));
    if pool.count_ones() >= size {
        extend(masks, size, pool, size, (0, 0), visit);
    }
}

pub fn leftovers(layout: &Layout, found: &mut Findings) {
    let grid = found.grid;
    for Leftovers { lines, regions, sides } in layout.leftovers() {
        let pattern = || Pattern::Leftovers {
            lines: lines.clone(),
            regions: regions.clone(),
            sides: sides.clone(),
        };
        let digits = |side: usize| sides[side].iter().map(|&cell| grid[usize::from(cell)]);
        let tallies = [0, 1].map(|side| mask::tally(digits(side)));
        for (side, other) in [(0, 1), (1, 0)] {
            sides[side].iter().for_each(|&cell| found.strike(cell, !tallies[other].0));
            found.because(pattern);
            let due = digits(other).fold(0, |all, digits| all | mask::if_settled(digits))
                & !tallies[side].1;
            for (&cell, digits) in sides[side].iter().zip(digits(side)) {
                if digits & due != 0 && !mask::is_settled(digits) {
                    found.keep(cell, mask::if_settled(digits & due), pattern);
                }
            }
        }
    }
}
