//! Dots, lines, and the other clues that are not cages.

use alloc::vec::Vec;

use super::cages::live_sets;
use super::deduction::{ConstraintId, Findings, Pattern};
use super::layout::{Layout, Pair};
use super::lines::{self, Repeats};
use super::placement::{self, MOST_OPEN, span};
use crate::engine::filter::Filter;
use crate::engine::mask::{self, Mask};
use crate::engine::model::Constraint;
use crate::engine::{CellId, MAX_SIZE};

/// The most open cells of a sandwich's filling, or of an X-sum, whose combinations are listed.
const OPEN_FILLING: usize = 5;

fn clues(layout: &Layout) -> impl Iterator<Item = (ConstraintId, &Constraint)> {
    layout.clues.iter().map(|&number| (number, &layout.model.constraints[number]))
}

pub fn among(layout: &Layout, found: &mut Findings) {
    for (constraint, meaning) in clues(layout) {
        if let Constraint::Among(cell, digits) = *meaning {
            found.strike(cell, !digits);
            found.because(|| Pattern::Among { constraint });
        }
    }
}

/// Each cell of a pair keeps the candidates that have a partner.
pub fn pairs(layout: &Layout, found: &mut Findings) {
    for &Pair { cells: [first, second], tables, constraint } in &layout.pairs {
        for (table, (partner, cell)) in
            layout.tables[tables].iter().zip([(first, second), (second, first)])
        {
            if !mask::is_settled(found.get(cell)) {
                found.strike(cell, !table.partners(found.get(partner)));
                found.because(|| Pattern::Pair { constraint, partner });
            }
        }
    }
}

/// Sums that are not cages, and between lines, by the least and greatest candidates.
pub fn bounds(layout: &Layout, found: &mut Findings) {
    for (constraint, meaning) in clues(layout) {
        match meaning {
            Constraint::Sum(terms, total) => {
                let spans = terms.iter().map(|&(cell, weight)| span(found.get(cell), weight));
                let (low, high) = spans
                    .fold((0, 0), |(low, high), (least, greatest)| (low + least, high + greatest));
                for &(cell, weight) in terms.iter().filter(|_| low < high) {
                    let (least, greatest) = span(found.get(cell), weight);
                    let reach = total - (high - greatest)..=total - (low - least);
                    let is_beyond = |&digit: &Mask| !reach.contains(&(weight * mask::least(digit)));
                    found.strike(cell, mask::singles(found.get(cell)).filter(is_beyond).sum());
                }
            }
            Constraint::Between(cells) => narrow(cells, found, lines::between),
            _ => {}
        }
        found.because(|| Pattern::Bounds { constraint });
    }
}

fn narrow(cells: &[CellId], found: &mut Findings, narrow: impl FnOnce(&mut [Mask])) {
    let mut digits: Vec<Mask> = cells.iter().map(|&cell| found.get(cell)).collect();
    narrow(&mut digits);
    cells.iter().zip(digits).for_each(|(&cell, kept)| found.strike(cell, !kept));
}

/// Sandwiches by where their crusts are, X-sums by their first digit, and skyscrapers by the
/// tallest digit so far.
pub fn cases(layout: &Layout, found: &mut Findings) {
    let size = layout.size();
    for (constraint, meaning) in clues(layout) {
        match *meaning {
            Constraint::Sandwich(ref cells, sum) => narrow(cells, found, |line| {
                let (top, mut cases) = (mask::of(size), Cases::new(line));
                for (low, high) in (0..size).flat_map(|low| (0..size).map(move |high| (low, high)))
                {
                    if low != high {
                        cases.add(&[(low, 1), (high, top)], low.min(high) + 1..low.max(high), sum);
                    }
                }
                line.copy_from_slice(&{ cases.kept }[..size]);
            }),
            Constraint::XSum(ref cells, sum) => narrow(cells, found, |line| {
                let mut cases = Cases::new(line);
                (1..=size).for_each(|x| cases.add(&[(0, mask::of(x))], 1..x, sum - x as i32));
                line.copy_from_slice(&{ cases.kept }[..size]);
            }),
            Constraint::Skyscraper(ref cells, count) => {
                let repeats = if layout.sight.is_group(cells) {
                    Repeats::Forbidden
                } else {
                    Repeats::Allowed
                };
                narrow(cells, found, |line| lines::skyscraper(count, repeats, line));
            }
            _ => {}
        }
        found.because(|| Pattern::Cases { constraint });
    }
}

/// The candidates of a house that some case has.
struct Cases {
    line: Vec<Mask>,
    kept: [Mask; MAX_SIZE],
    sets: Vec<Mask>,
}

impl Cases {
    fn new(line: &[Mask]) -> Self {
        Self { line: line.to_vec(), kept: [0; MAX_SIZE], sets: Vec::new() }
    }

    /// The case that some places hold `fixed` digits, and that the `filling` adds up to `sum`.
    fn add(&mut self, fixed: &[(usize, Mask)], filling: core::ops::Range<usize>, sum: i32) {
        if fixed.iter().any(|&(place, digit)| self.line[place] & digit == 0) {
            return;
        }
        let taken = fixed.iter().fold(0, |taken, &(_, digit)| taken | digit);
        let pool = mask::singles(mask::all(self.line.len()) & !taken).map(mask::least);
        let (len, spare) = (filling.len(), pool.clone().count() - filling.len());
        if !(pool.clone().take(len).sum()..=pool.skip(spare).sum()).contains(&sum) {
            return;
        }
        // Whether a cell is open must not depend on the case.
        let open =
            self.line[filling.clone()].iter().filter(|&&cell| !mask::is_settled(cell)).count();
        let inner = self.line[filling.clone()].iter().map(|digits| digits & !taken);
        let is_listed =
            open <= OPEN_FILLING && live_sets(inner, sum, open, &mut self.sets).is_some();
        let unlisted = [(Mask::MAX, Mask::MAX)].into_iter().filter(|_| !is_listed);
        let listed = self.sets.iter().filter(|_| is_listed).map(|&set| (set, !set));
        for (inside, outside) in listed.chain(unlisted) {
            let left = (0..self.line.len()).map(|place| {
                match fixed.iter().find(|&&(fixed_place, _)| fixed_place == place) {
                    Some(&(_, digit)) => digit,
                    None => {
                        self.line[place]
                            & !taken
                            & if filling.contains(&place) { inside } else { outside }
                    }
                }
            });
            if left.clone().all(|digits| digits != 0) {
                self.kept.iter_mut().zip(left).for_each(|(kept, digits)| *kept |= digits);
            }
        }
    }
}

/// A clue with one open cell.
pub fn last_cell(layout: &Layout, found: &mut Findings) {
    for &constraint in &layout.clues {
        if let Some((open, kept)) = fill(layout, constraint, 1, found.grid) {
            found.keep(open[0], kept[0], || Pattern::LastCell { constraint });
        }
    }
}

/// A cage or a clue with a few open cells.
pub fn placement(layout: &Layout, found: &mut Findings) {
    for constraint in
        layout.cages.iter().map(|cage| cage.constraint).chain(layout.clues.iter().copied())
    {
        if let Some((open, kept)) = fill(layout, constraint, MOST_OPEN, found.grid) {
            open.iter().zip(kept).for_each(|(&cell, kept)| found.strike(cell, !kept));
            found.because(|| Pattern::Placement { constraint });
        }
    }
}

/// The open cells of a constraint, if it has from 1 to `most`, and what can be placed in them.
fn fill(
    layout: &Layout,
    constraint: ConstraintId,
    most: usize,
    grid: &[Mask],
) -> Option<(Vec<CellId>, [Mask; MOST_OPEN])> {
    let meaning = &layout.model.constraints[constraint];
    let get = |cell: CellId| grid[usize::from(cell)];
    let mut open = Vec::new();
    for cell in meaning.cells().filter(|&cell| !mask::is_settled(get(cell))) {
        if !open.contains(&cell) {
            if open.len() == most {
                return None;
            }
            open.push(cell);
        }
    }
    if open.is_empty() {
        return None;
    }
    let kept = if let Constraint::Sum(terms, total) = meaning {
        let settled = terms
            .iter()
            .map(|&(cell, weight)| weight * mask::greatest(mask::if_settled(get(cell))));
        let weights: Vec<i32> = terms
            .iter()
            .filter(|(cell, _)| open.contains(cell))
            .map(|&(_, weight)| weight)
            .collect();
        placement::adding_up(&open, &weights, total - settled.sum::<i32>(), grid, &layout.sight)
    } else {
        // Whether a filling meets the constraint has one true answer. The filter only gets there
        // sooner: what it strikes is thrown away, so it can be tuned without changing a level.
        let (cells, filter) = Filter::new(meaning, layout.size(), &layout.sight)?;
        placement::placeable(&open, grid, &layout.sight, &mut |left| {
            let digits = |&cell: &CellId| {
                open.iter().position(|&other| other == cell).map_or(get(cell), |nth| left[nth])
            };
            filter.narrow(&mut cells.iter().map(digits).collect::<Vec<_>>()).is_some()
        })
    };
    Some((open, kept))
}
