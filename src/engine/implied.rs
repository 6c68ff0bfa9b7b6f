//! Constraints that follow from a model's own, and show a search its dead ends sooner.

use alloc::vec;
use alloc::vec::Vec;

use super::cells::Cells;
use super::model::{Constraint, Model};
use super::{CellId, MAX_SIZE};

/// A sum of at most so many cells is worth checking, whatever its total.
const SHORT: usize = 8;

/// So is a longer one whose total is at most this far from the least or greatest possible.
fn tight(size: usize) -> i32 {
    2 * size as i32
}

/// Whole houses without a common cell.
#[derive(Clone, Copy)]
struct Area {
    cells: Cells,
    houses: usize,
}

/// Each run of adjacent rows or columns up to the `longest`.
fn runs_of_lines(houses: &[Cells], size: usize, longest: usize) -> Vec<Area> {
    let mut areas = Vec::new();
    for lines in houses[..2 * size].chunks(size) {
        for first in 0..size {
            let mut cells = Cells::NONE;
            for (houses, &line) in (1..=longest).zip(&lines[first..]) {
                cells = cells | line;
                areas.push(Area { cells, houses });
            }
        }
    }
    areas
}

/// Pairs of sets of cells that hold the same digits: what two areas of one size do not share.
pub(super) fn leftovers(model: &Model) -> Vec<[Cells; 2]> {
    let size = model.size;
    let houses: Vec<Cells> = model.houses().take(8 * size).map(Cells::of).collect();
    let mut found = Vec::new();
    for (nth, &first) in houses.iter().enumerate().skip(2 * size) {
        for &second in &houses[..nth] {
            if (2..size).contains(&(first & second).len()) {
                found.push([first - second, second - first]);
            }
        }
    }
    if model.has_regions {
        for area in runs_of_lines(&houses, size, size - 1).iter().filter(|area| area.houses > 1) {
            let regions = houses[2 * size..3 * size].iter();
            let inside = regions.filter(|&&region| 2 * (region & area.cells).len() > size);
            let cover = inside.fold(Cells::NONE, |cover, &region| cover | region);
            let sides = [area.cells - cover, cover - area.cells];
            if cover.len() == area.cells.len() && (1..size).contains(&sides[0].len()) {
                found.push([sides[0].min(sides[1]), sides[0].max(sides[1])]);
            }
        }
    }
    found.sort_unstable();
    found.dedup();
    found
}

/// Cells with their weights, and the total.
type Equation = (Vec<(CellId, i32)>, i32);

/// Sums that follow from the model's own, shortest first.
pub(super) fn sums(model: &Model) -> Vec<Constraint> {
    let sums = model.constraints.iter().filter_map(|constraint| match constraint {
        Constraint::Sum(terms, total) => Some((terms.clone(), *total)),
        _ => None,
    });
    let sums: Vec<Equation> = sums.take(model.cell_count()).collect();
    if sums.is_empty() {
        return Vec::new();
    }
    let mut found = hidden_sums(model, &sums);
    found.extend(merged_sums(model, &sums));
    found.sort_unstable_by(|a, b| (a.0.len(), a).cmp(&(b.0.len(), b)));
    found.dedup();
    found.into_iter().map(|(terms, total)| Constraint::Sum(terms, total)).collect()
}

/// What is left of an area's known sum once the `sums` in and around it are taken out.
fn hidden_sums(model: &Model, sums: &[Equation]) -> Vec<Equation> {
    let size = model.size;
    let houses: Vec<Cells> = model.houses().take(8 * size).map(Cells::of).collect();
    let mut areas = runs_of_lines(&houses, size, size);
    areas.extend(houses[2 * size..].iter().map(|&cells| Area { cells, houses: 1 }));
    if model.has_regions {
        areas.extend(joined(&houses[2 * size..3 * size], size));
    }
    let scope = |sum: &Equation| sum.0.iter().map(|term| term.0).collect();
    let scopes: Vec<Cells> = sums.iter().map(scope).collect();

    let mut found = Vec::new();
    let mut weights = vec![0; model.cell_count()];
    for area in areas {
        weights.fill(0);
        area.cells.iter().for_each(|cell| weights[usize::from(cell)] = 1);
        let (mut total, mut len) = (area.houses as i32 * model.house_sum(), area.houses * size);
        let mut longest = 0;
        // Once with the sums wholly inside, and once with those that stick out too.
        for only_inside in [true, false] {
            let before = len;
            for ((terms, sum), &scope) in sums.iter().zip(&scopes) {
                if (if only_inside { scope - area.cells } else { scope & area.cells }).is_empty()
                    != only_inside
                {
                    continue;
                }
                for sign in [1, -1] {
                    let change = |&(cell, weight): &(CellId, i32)| {
                        let old: i32 = weights[usize::from(cell)];
                        isize::from(old != sign * weight) - isize::from(old != 0)
                    };
                    let change: isize = terms.iter().map(change).sum();
                    if change < 0 {
                        terms
                            .iter()
                            .for_each(|&(cell, it)| weights[usize::from(cell)] -= sign * it);
                        (total, len) = (total - sign * sum, len.saturating_add_signed(change));
                        longest = longest.max(terms.len());
                    }
                }
            }
            if len == 0 && total != 0 {
                return vec![(vec![(0, 1)], 0)];
            } else if (1..before).contains(&len) {
                let terms = (0..).zip(weights.iter().copied()).filter(|term| term.1 != 0);
                let is_tight = || {
                    let (low, high) = terms.clone().fold((0, 0), |(low, high), (_, weight)| {
                        let top = weight * size as i32;
                        (low + weight.min(top), high + weight.max(top))
                    });
                    (total - low).min(high - total) <= tight(size)
                };
                if len <= SHORT.max(longest) || area.houses == size || is_tight() {
                    found.push((terms.collect(), total));
                }
            }
        }
    }
    found
}

/// Sums that are all low, or all high, leave less room together if they share houses.
fn merged_sums(model: &Model, sums: &[Equation]) -> Vec<Equation> {
    let size = model.size;
    let mut homes = vec![[0; 3]; model.cell_count()];
    for (number, house) in
        model.houses().take(if model.has_regions { 3 * size } else { 2 * size }).enumerate()
    {
        house.iter().for_each(|&cell| homes[usize::from(cell)][number / size] = number % size);
    }
    let kinds = 2 + usize::from(model.has_regions);
    let mut found = Vec::new();
    for is_high in [false, true] {
        // A high sum is a low one of the digits counted down from the top.
        let piles =
            sums.iter().filter(|sum| sum.0.iter().all(|term| term.1 == 1)).map(|(terms, total)| {
                let mut counts = [[0; MAX_SIZE]; 3];
                for homes in terms.iter().map(|term| homes[usize::from(term.0)]) {
                    (0..kinds).for_each(|kind| counts[kind][homes[kind]] += 1);
                }
                let mirrored = (terms.len() * (size + 1)) as i32 - total;
                let cells = terms.iter().map(|term| term.0).collect();
                (
                    Pile { cells, counts, total: if is_high { mirrored } else { *total } },
                    mirrored < *total,
                )
            });
        let piles: Vec<Pile> = piles.filter(|it| it.1 == is_high).map(|it| it.0).take(64).collect();
        for &seed in &piles {
            let mut pile = seed;
            loop {
                let apart = piles.iter().filter(|other| (other.cells & pile.cells).is_empty());
                let is_gain = |other: &&Pile| {
                    3 * (pile.slack() + other.slack() - pile.with(other).slack())
                        > other.slack().min(pile.slack())
                };
                let merged = apart.filter(is_gain).map(|other| pile.with(other));
                let Some(merged) = merged.min_by_key(Pile::slack) else { break };
                pile = merged;
                if pile.slack() <= tight(size) {
                    let mirrored = (pile.cells.len() * (size + 1)) as i32 - pile.total;
                    let terms = pile.cells.iter().map(|cell| (cell, 1)).collect();
                    found.push((terms, if is_high { mirrored } else { pile.total }));
                }
            }
        }
    }
    found
}

/// Cells with a known sum, and how many of them are in each row, column and region.
#[derive(Clone, Copy)]
struct Pile {
    cells: Cells,
    counts: [[u16; MAX_SIZE]; 3],
    total: i32,
}

impl Pile {
    fn with(mut self, other: &Self) -> Self {
        let counts = self.counts.as_flattened_mut().iter_mut().zip(other.counts.as_flattened());
        counts.for_each(|(own, other)| *own += other);
        Self { cells: self.cells | other.cells, total: self.total + other.total, ..self }
    }

    /// How far the total is above the least that these cells can add up to.
    fn slack(&self) -> i32 {
        let least = |counts: [u16; MAX_SIZE]| counts.iter().map(|n| n * (n + 1) / 2).sum::<u16>();
        self.total - i32::from(self.counts.map(least).into_iter().max().unwrap_or(0))
    }
}

/// The areas of two and three regions that hang together.
fn joined(regions: &[Cells], size: usize) -> Vec<Area> {
    let size = size as CellId;
    let fringe = |region: &Cells| -> Cells {
        let right = region.iter().filter(|cell| cell % size + 1 < size).map(|cell| cell + 1);
        right.chain(region.iter().map(|cell| cell + size).filter(|&it| it < size * size)).collect()
    };
    let fringes: Vec<Cells> = regions.iter().map(fringe).collect();
    let touch =
        |a: usize, b: usize| !(fringes[a] & regions[b] | fringes[b] & regions[a]).is_empty();
    let mut areas = Vec::new();
    for a in 0..regions.len() {
        for b in 0..a {
            let cells = regions[a] | regions[b];
            areas.extend(touch(a, b).then_some(Area { cells, houses: 2 }));
            for (c, &third) in regions[..b].iter().enumerate() {
                if [touch(a, b), touch(a, c), touch(b, c)].iter().filter(|&&it| it).count() >= 2 {
                    areas.push(Area { cells: cells | third, houses: 3 });
                }
            }
        }
    }
    areas
}
