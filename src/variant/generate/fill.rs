//! A random solution: guess and write singles, back out of dead ends, and soon give up.

use alloc::vec;
use alloc::vec::Vec;

use super::failure::Failure::{self, BadLuck};
use super::grid::{number_below, pick};
use crate::engine::logic::{self, Layout, Position, Progress, Snapshots};
use crate::engine::{CellId, Mask, mask};
use crate::generate::stream::{Purpose, Stream, stream};
use crate::stop::{Stop, Stopped};
use crate::vocabulary::Level;

/// How often the guessing starts over before the attempt does.
const RUNS: usize = 4;

/// A solution that has the digits `written`, unless it takes too many dead ends.
pub fn solution(
    stream: &mut Stream,
    layout: &Layout,
    written: &[Mask],
    stop: Stop<'_>,
) -> Result<Vec<Mask>, Failure> {
    search(stream, layout, written, written.len() / 2, stop)?.ok_or(BadLuck)
}

/// Whether a short search shows that there is no solution.
pub fn is_refuted(layout: &Layout, written: &[Mask], stop: Stop<'_>) -> Result<bool, Stopped> {
    match search(&mut stream(0, Purpose::Variant, 0, 0, 0), layout, written, 1000, stop) {
        Ok(solution) => Ok(solution.is_none()),
        Err(BadLuck) => Ok(false),
        Err(Failure::Stopped) => Err(Stopped),
    }
}

/// A solution, or `None` if there is none. Each run gives up after so many `dead_ends`.
fn search(
    stream: &mut Stream,
    layout: &Layout,
    written: &[Mask],
    dead_ends: usize,
    stop: Stop<'_>,
) -> Result<Option<Vec<Mask>>, Failure> {
    let mut is_dead_end = |position: &mut Position, run| {
        // Most grids fill without the costly leftovers.
        let progress = match run {
            0 => logic::solve(layout, position, Level::Medium, &Position::is_full, stop),
            _ => logic::solve_with_leftovers(layout, position, stop),
        };
        progress.map(|progress| progress == Progress::Contradiction)
    };
    let cells = written.len();
    let mut first = Position::new(layout, written);
    if is_dead_end(&mut first, 0)? {
        return Ok(None);
    }
    // By cell, one more than the number of dead ends that its guesses have met.
    let mut weights = vec![1; cells];
    for run in 0..RUNS {
        let mut position = first.clone();
        let (mut guesses, mut before) = (Vec::new(), Snapshots::default());
        let mut patience = dead_ends;
        let start = number_below(stream, cells);
        'run: loop {
            let Some(cell) = hardest(&position, &weights, start) else {
                return Ok(Some(position.grid));
            };
            let digit = pick(stream, mask::singles(position.grid[cell])).ok_or(BadLuck)?;
            guesses.push((cell, digit));
            before.push(&position);
            position.write(layout, cell as CellId, digit);
            while is_dead_end(&mut position, run)? {
                let Some((cell, digit)) = guesses.pop() else { return Ok(None) };
                weights[cell] += 1;
                patience -= 1;
                if patience == 0 {
                    break 'run;
                }
                before.pop_to(&mut position);
                position.strike(cell as CellId, digit);
            }
        }
    }
    Err(BadLuck)
}

/// The open cell with the most weight for each candidate, and of equals the first from `start` on.
fn hardest(position: &Position, weights: &[u32], start: usize) -> Option<usize> {
    let heaviest = weights.iter().copied().max()?;
    let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
    for cells in [start..weights.len(), 0..start] {
        for cell in cells.filter(|&cell| position.written[cell] == 0) {
            let count = position.grid[cell].count_ones();
            if weights[cell] * best_count > best_weight * count {
                (best, best_weight, best_count) = (Some(cell), weights[cell], count);
                // No open cell has fewer candidates.
                if count == 2 && best_weight == heaviest {
                    return best;
                }
            }
        }
    }
    best
}
