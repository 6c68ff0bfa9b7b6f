//! A random solution: guess and write singles, back out of dead ends, and soon give up.

use alloc::vec;
use alloc::vec::Vec;

use super::failure::Failure::{self, BadLuck};
use super::grid::{number_below, pick};
use crate::engine::logic::{self, Layout, Position, Progress, Snapshots};
use crate::engine::{CellId, Constraint, Mask, Model, mask};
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
    search(stream, layout, written, written.len() / 2, deduce, stop)?.ok_or(BadLuck)
}

/// The same for a layout with lines or rules on pairs, which few grids follow.
pub fn strict_solution(
    stream: &mut Stream,
    layout: &Layout,
    written: &[Mask],
    stop: Stop<'_>,
) -> Result<Vec<Mask>, Failure> {
    search(stream, layout, written, written.len(), deduce_strictly, stop)?.ok_or(BadLuck)
}

/// Whether a short search shows that there is no solution.
pub fn is_refuted(layout: &Layout, written: &[Mask], stop: Stop<'_>) -> Result<bool, Stopped> {
    match search(&mut stream(0, Purpose::Variant, 0, 0, 0), layout, written, 1000, deduce, stop) {
        Ok(solution) => Ok(solution.is_none()),
        Err(BadLuck) => Ok(false),
        Err(Failure::Stopped) => Err(Stopped),
    }
}

/// What follows from a guess in the run with this number.
type Deduce = fn(&Layout, &mut Position, usize, Stop<'_>) -> Result<Progress, Stopped>;

fn deduce(
    layout: &Layout,
    position: &mut Position,
    run: usize,
    stop: Stop<'_>,
) -> Result<Progress, Stopped> {
    // Most grids fill without the costly leftovers.
    match run {
        0 => logic::solve(layout, position, Level::Medium, &Position::is_full, stop),
        _ => logic::solve_with_leftovers(layout, position, stop),
    }
}

/// The techniques trust that there is a solution, and so pass over a clue whose cells are written.
/// With those checked too, a dead end is found whatever the order of the steps.
fn deduce_strictly(
    layout: &Layout,
    position: &mut Position,
    run: usize,
    stop: Stop<'_>,
) -> Result<Progress, Stopped> {
    loop {
        let progress = deduce(layout, position, run, stop)?;
        if progress == Progress::Contradiction || breaks_a_clue(&layout.model, &position.written) {
            return Ok(Progress::Contradiction);
        }
        let mut has_struck = false;
        for constraint in &layout.model.constraints {
            let Constraint::Run(cells) = constraint else { continue };
            let dead = !live_runs(cells, &position.grid, layout.size());
            if dead == Mask::MAX {
                return Ok(Progress::Contradiction);
            }
            for &cell in cells {
                has_struck |= position.grid[usize::from(cell)] & dead != 0;
                position.strike(cell, dead);
            }
        }
        if !has_struck {
            return Ok(progress);
        }
    }
}

fn breaks_a_clue(model: &Model, written: &[Mask]) -> bool {
    let digit = |cell: CellId| written[usize::from(cell)];
    model.constraints.iter().any(|constraint| match *constraint {
        Constraint::Pair(cells, table) => {
            let [first, second] = cells.map(digit);
            first != 0 && second != 0 && model.table(table).partners(first) & second == 0
        }
        Constraint::Sum(ref terms, total) => {
            let values = terms.iter().map(|&(cell, weight)| weight * mask::least(digit(cell)));
            terms.iter().all(|&(cell, _)| digit(cell) != 0) && values.sum::<i32>() != total
        }
        _ => false,
    })
}

/// The digits of the runs in which each cell has a candidate, and each digit a spot.
fn live_runs(cells: &[CellId], grid: &[Mask], size: usize) -> Mask {
    let candidates = cells.iter().map(|&cell| grid[usize::from(cell)]);
    let all = candidates.clone().fold(0, |all, digits| all | digits);
    let is_live =
        |run: &Mask| run & !all == 0 && candidates.clone().all(|digits| digits & run != 0);
    mask::runs(size, cells.len()).filter(is_live).fold(0, |live, run| live | run)
}

/// A solution, or `None` if there is none. Each run gives up after so many `dead_ends`.
fn search(
    stream: &mut Stream,
    layout: &Layout,
    written: &[Mask],
    dead_ends: usize,
    deduce: Deduce,
    stop: Stop<'_>,
) -> Result<Option<Vec<Mask>>, Failure> {
    let mut is_dead_end = |position: &mut Position, run| {
        deduce(layout, position, run, stop).map(|progress| progress == Progress::Contradiction)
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
