//! How much work a puzzle is for a person: mostly the search for the next move.
//!
//! Each wave takes all moves of a sort at once, so turning or mirroring the grid changes nothing.

use alloc::vec::Vec;

use super::deduction::Method::{self, *};
use super::layout::Layout;
use super::position::Position;
use crate::engine::{CellId, Cells, Mask};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

/// Sums are kept in integers of this many parts, so that they are the same on every target.
const PARTS: u64 = 1 << 12;

/// The singles, from the easiest to see.
const SINGLES: [&[Method]; 3] =
    [&[HiddenSingleInRegion, LastInCage], &[HiddenSingle], &[NakedSingle]];

/// How often a player goes through the empty cells for a round of eliminations at each level.
const SEARCHES: [(Level, u64); 3] = [(Level::Medium, 1), (Level::Hard, 2), (Level::Expert, 4)];
/// The same where the levels' techniques stall.
const SEARCHES_BEYOND: u64 = 16;

/// About how many cells a player looks at: for each digit, the empty cells divided by one more than
/// the singles in plain sight, and some searches of them all for each round of eliminations.
pub(crate) fn effort(
    layout: &Layout,
    givens: &[Mask],
    solution: &[Mask],
    stop: Stop<'_>,
) -> Result<u32, Stopped> {
    let (mut position, mut looks) = (Position::new(layout, givens), 0);
    while !position.is_full() {
        stop::check(stop)?;
        let empty = position.written.iter().filter(|&&digit| digit == 0).count() as u64;
        let singles = SINGLES.map(|methods| {
            let found = methods.iter().flat_map(|method| method.strikes(layout, &position));
            found.map(|(cell, _)| cell).collect::<Cells>()
        });
        if let Some(wave) = singles.iter().find(|cells| !cells.is_empty()) {
            let in_sight = (singles[0] | singles[1]).len() as u64;
            looks += wave.len() as u64 * empty * PARTS / (in_sight + 1);
            wave.iter().for_each(|cell| position.write(layout, cell, solution[usize::from(cell)]));
        } else {
            looks += eliminate(layout, &mut position, solution, stop)? * empty * PARTS;
        }
    }
    Ok((looks / PARTS) as u32)
}

/// Strikes all that the lowest level can, or else settles the cells with the fewest candidates.
/// Returns the number of searches.
fn eliminate(
    layout: &Layout,
    position: &mut Position,
    solution: &[Mask],
    stop: Stop<'_>,
) -> Result<u64, Stopped> {
    for (level, searches) in SEARCHES {
        let mut strikes: Vec<(CellId, Mask)> = Vec::new();
        for method in Method::of_level(level) {
            stop::check(stop)?;
            strikes.extend(method.strikes(layout, position));
        }
        if !strikes.is_empty() {
            strikes.into_iter().for_each(|(cell, digits)| position.strike(cell, digits));
            return Ok(searches);
        }
    }
    let counts = position.grid.iter().map(|digits| digits.count_ones());
    let fewest = counts.filter(|&count| count > 1).min();
    for (digits, &right) in position.grid.iter_mut().zip(solution) {
        if Some(digits.count_ones()) == fewest {
            *digits = right;
        }
    }
    Ok(SEARCHES_BEYOND)
}
