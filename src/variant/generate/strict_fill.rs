//! A random solution under lines or rules on pairs, which few grids follow.
//!
//! The techniques trust that there is a solution, and may miss a broken clue. So this search has
//! deductions of its own. They have one end state, so only the guesses need be frozen.

use alloc::vec;
use alloc::vec::Vec;

use super::failure::Failure::{self, BadLuck};
use super::grid::{number_below, pick};
use crate::engine::logic::{Layout, span};
use crate::engine::{CellId, Constraint, Mask, mask};
use crate::generate::stream::Stream;
use crate::stop::{self, Stop};

/// How often the guessing starts over before the attempt does.
const RUNS: usize = 4;

/// Which cell is guessed next.
#[derive(Clone, Copy, PartialEq)]
pub enum Guessing {
    /// One with the fewest candidates. That suits a rule that is as tight everywhere.
    Fewest,
    /// One whose guesses have met the most dead ends for each candidate.
    Hardest,
}

/// A solution of a layout with only groups, pairs, sums and runs, unless it takes too many dead ends.
pub fn solution(
    stream: &mut Stream,
    layout: &Layout,
    guessing: Guessing,
    stop: Stop<'_>,
) -> Result<Vec<Mask>, Failure> {
    let cells = layout.model.cell_count();
    let rules = Rules::new(layout);
    let mut first = Grid { digits: vec![rules.all; cells], changed: (0..cells).collect() };
    rules.deduce(&mut first).map_err(|DeadEnd| BadLuck)?;
    let mut weights = vec![1; cells];
    for _ in 0..RUNS {
        let (mut grid, mut guesses, mut before) = (first.clone(), Vec::new(), Vec::new());
        let (mut patience, start) = (cells, number_below(stream, cells));
        'run: loop {
            stop::check(stop)?;
            let Some(cell) = heaviest(&grid.digits, &weights, start) else {
                return Ok(grid.digits);
            };
            let digit = pick(stream, mask::singles(grid.digits[cell])).ok_or(BadLuck)?;
            guesses.push((cell, digit));
            before.extend_from_slice(&grid.digits);
            grid.keep(cell, digit);
            while rules.deduce(&mut grid).is_err() {
                let (cell, digit) = guesses.pop().ok_or(BadLuck)?;
                weights[cell] += u32::from(guessing == Guessing::Hardest);
                patience -= 1;
                if patience == 0 {
                    break 'run;
                }
                grid.digits.copy_from_slice(&before[guesses.len() * cells..]);
                before.truncate(guesses.len() * cells);
                grid.changed.clear();
                grid.keep(cell, !digit);
            }
        }
    }
    Err(BadLuck)
}

/// The open cell with the most weight for each candidate, and of equals the first from `start` on.
fn heaviest(digits: &[Mask], weights: &[u32], start: usize) -> Option<usize> {
    let (mut best, mut best_weight, mut best_count) = (None, 0, 1);
    for cell in (start..digits.len()).chain(0..start) {
        let count = digits[cell].count_ones();
        if count > 1 && weights[cell] * best_count > best_weight * count {
            (best, best_weight, best_count) = (Some(cell), weights[cell], count);
        }
    }
    best
}

struct DeadEnd;

#[derive(Clone)]
struct Grid {
    /// By cell, its candidates.
    digits: Vec<Mask>,
    /// The cells whose losses have not been followed up.
    changed: Vec<usize>,
}

impl Grid {
    fn get(&self, cell: CellId) -> Mask {
        self.digits[usize::from(cell)]
    }

    fn keep(&mut self, cell: usize, digits: Mask) {
        if self.digits[cell] & !digits != 0 {
            self.digits[cell] &= digits;
            self.changed.push(cell);
        }
    }
}

/// The cells that one rule on pairs ties to a cell.
#[derive(Clone)]
struct Ties {
    /// By the cell's digit, from 1, what the others may hold.
    partners: Vec<Mask>,
    others: Vec<usize>,
}

struct Rules<'a> {
    layout: &'a Layout,
    all: Mask,
    /// By cell.
    ties: Vec<Vec<Ties>>,
    sums_and_runs: Vec<&'a Constraint>,
}

impl<'a> Rules<'a> {
    fn new(layout: &'a Layout) -> Self {
        let (model, all) = (&layout.model, mask::all(layout.size()));
        let (mut ties, mut sums_and_runs) =
            (vec![Vec::<Ties>::new(); model.cell_count()], Vec::new());
        for constraint in &model.constraints {
            if let Constraint::Sum(..) | Constraint::Run(_) = constraint {
                sums_and_runs.push(constraint);
            }
            let &Constraint::Pair([first, second], table) = constraint else { continue };
            let mut table = *model.table(table);
            if layout.sight.sees(first, second) {
                table = table.unequal();
            }
            for (cell, other, table) in
                [(first, second, table), (second, first, table.reversed(layout.size()))]
            {
                let partners: Vec<Mask> =
                    mask::singles(all).map(|digit| table.partners(digit)).collect();
                let known = &mut ties[usize::from(cell)];
                match known.iter_mut().find(|ties| ties.partners == partners) {
                    Some(ties) => ties.others.push(other.into()),
                    None => known.push(Ties { partners, others: vec![other.into()] }),
                }
            }
        }
        Self { layout, all, ties, sums_and_runs }
    }

    /// Strikes all that singles, pairs, the bounds of sums and runs rule out.
    fn deduce(&self, grid: &mut Grid) -> Result<(), DeadEnd> {
        while !grid.changed.is_empty() {
            while let Some(cell) = grid.changed.pop() {
                self.follow_up(grid, cell)?;
            }
            for house in &self.layout.houses {
                self.hidden_singles(grid, &house.cells)?;
            }
            for &constraint in &self.sums_and_runs {
                match constraint {
                    Constraint::Sum(terms, total) => bounds(grid, terms, *total),
                    Constraint::Run(cells) => runs(grid, cells, self.layout.size()),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    fn follow_up(&self, grid: &mut Grid, cell: usize) -> Result<(), DeadEnd> {
        let digits = grid.digits[cell];
        if digits == 0 {
            return Err(DeadEnd);
        } else if mask::is_settled(digits) {
            for &peer in self.layout.peers(cell as CellId) {
                grid.keep(peer.into(), !digits);
            }
        }
        for Ties { partners, others } in &self.ties[cell] {
            let mut allowed = 0;
            for digit in mask::singles(digits) {
                allowed |= partners[digit.trailing_zeros() as usize];
            }
            if allowed != self.all {
                others.iter().for_each(|&other| grid.keep(other, allowed));
            }
        }
        Ok(())
    }

    fn hidden_singles(&self, grid: &mut Grid, house: &[CellId]) -> Result<(), DeadEnd> {
        let (once, twice) = mask::tally(house.iter().map(|&cell| grid.get(cell)));
        if once != self.all {
            return Err(DeadEnd);
        }
        for &cell in house {
            let own = grid.get(cell) & !twice;
            if own != 0 {
                grid.keep(cell.into(), mask::if_settled(own));
            }
        }
        Ok(())
    }
}

/// A digit goes if the other cells' least or greatest candidates cannot make up for it.
fn bounds(grid: &mut Grid, terms: &[(CellId, i32)], total: i32) {
    if terms.iter().any(|&(cell, _)| grid.get(cell) == 0) {
        return;
    }
    let spans = terms.iter().map(|&(cell, weight)| span(grid.get(cell), weight));
    let (low, high) = spans.fold((0, 0), |(low, high), (least, most)| (low + least, high + most));
    for &(cell, weight) in terms {
        let (least, most) = span(grid.get(cell), weight);
        let reach = total - (high - most)..=total - (low - least);
        let is_in_reach = |&digit: &Mask| reach.contains(&(weight * mask::least(digit)));
        grid.keep(cell.into(), mask::singles(grid.get(cell)).filter(is_in_reach).sum());
    }
}

/// The cells keep the digits of the runs in which each has a candidate, and each digit a spot.
fn runs(grid: &mut Grid, cells: &[CellId], size: usize) {
    let pool = cells.iter().fold(0, |pool, &cell| pool | grid.get(cell));
    let is_alive =
        |run: &Mask| run & !pool == 0 && cells.iter().all(|&cell| grid.get(cell) & run != 0);
    let kept = mask::runs(size, cells.len()).filter(is_alive).fold(0, |kept, run| kept | run);
    cells.iter().for_each(|&cell| grid.keep(cell.into(), kept));
}
