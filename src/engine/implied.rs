//! Constraints that follow from a model's own, and show a search its dead ends sooner.

use alloc::vec;
use alloc::vec::Vec;

use super::cells::Cells;
use super::filter::{Filter, Sum, Term};
use super::model::{Constraint, Model};
use super::sight::Sight;
use super::{CellId, MAX_SIZE};

/// A sum of at most so many cells is worth checking, whatever its total.
const SHORT: usize = 6;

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

/// Pairs of sets of cells that hold the same digits: what a run of lines and as many regions do not
/// share.
pub(super) fn leftovers(model: &Model) -> Vec<[Cells; 2]> {
    let size = model.size;
    let houses: Vec<Cells> = model.houses().take(3 * size).map(Cells::of).collect();
    let mut found = Vec::new();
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
type Equation = (Vec<Term>, i32);

/// The filters of sums that follow from the model's own, shortest first.
pub(super) fn sums(model: &Model, sight: &Sight) -> Vec<(Vec<CellId>, Filter)> {
    let sums = model.constraints.iter().filter_map(|constraint| match constraint {
        Constraint::Sum(terms, total) => Some((terms.clone(), *total)),
        _ => None,
    });
    let sums: Vec<Equation> = sums.take(model.cell_count()).collect();
    if sums.is_empty() {
        return Vec::new();
    }
    let mut found = hidden_sums(model, &sums);
    let tilings = tilings(model);
    let merged = merged_sums(model.size, &tilings, &sums);
    found.extend(sums.iter().chain(&merged).filter_map(|sum| complement(model, &tilings, sum)));
    found.extend(merged);
    found.sort_unstable_by(|a, b| (a.0.len(), a).cmp(&(b.0.len(), b)));
    found.dedup();
    let filter = |(terms, total): Equation| {
        let by_house = tilings.iter().map(|tiling| {
            let key = |term: &Term| (tiling[usize::from(term.0)], term.1 > 0);
            let mut terms = terms.clone();
            terms.sort_unstable_by_key(key);
            terms.chunk_by(|a, b| key(a) == key(b)).map(<[_]>::to_vec).collect()
        });
        let pairs =
            |cliques: &Vec<Vec<Term>>| cliques.iter().map(|it| it.len().pow(2)).sum::<usize>();
        let cliques = by_house.chain([Sum::cliques(&terms, sight)]).max_by_key(pairs);
        Filter::sum(cliques.unwrap_or_default(), total, model.size, sight)
    };
    found.into_iter().map(filter).collect()
}

/// The number of each cell's row, or column, or region.
type Tiling = Vec<u8>;

fn tilings(model: &Model) -> Vec<Tiling> {
    let mut tilings = vec![vec![0; model.cell_count()]; 2 + usize::from(model.has_regions)];
    let mut houses = model.houses();
    for tiling in &mut tilings {
        for (number, house) in (0..model.size as u8).zip(&mut houses) {
            house.iter().for_each(|&cell| tiling[usize::from(cell)] = number);
        }
    }
    tilings
}

/// The sum without the houses that lie mostly inside it, if there are any.
fn complement(model: &Model, tilings: &[Tiling], (terms, total): &Equation) -> Option<Equation> {
    let complements = tilings.iter().filter_map(|tiling| {
        let mut counts = [0; MAX_SIZE];
        for term in terms.iter().filter(|term| term.1 > 0) {
            counts[usize::from(tiling[usize::from(term.0)])] += 1;
        }
        let is_inside = counts.map(|count| 2 * count > model.size);
        let houses = is_inside.iter().filter(|&&it| it).count() as i32;
        (houses > 0).then(|| {
            let mut weights: Vec<i32> =
                tiling.iter().map(|&house| -i32::from(is_inside[usize::from(house)])).collect();
            terms.iter().for_each(|&(cell, weight)| weights[usize::from(cell)] += weight);
            let terms: Vec<Term> = (0..).zip(weights).filter(|term| term.1 != 0).collect();
            (terms, total - houses * model.house_sum())
        })
    });
    let is_new = |it: &Equation| !it.0.is_empty() && terms.len() > model.size;
    complements.filter(is_new).min_by_key(|it| it.0.len())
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
fn merged_sums(size: usize, tilings: &[Tiling], sums: &[Equation]) -> Vec<Equation> {
    let mut found = Vec::new();
    for is_high in [false, true] {
        // A high sum is a low one of the digits counted down from the top.
        let mirrored = |(terms, total): &Equation| {
            terms.iter().map(|term| term.1).sum::<i32>() * (size as i32 + 1) - total
        };
        let oriented =
            |sum: &Equation| (sum.0.clone(), if is_high { mirrored(sum) } else { sum.1 });
        let is_plain = |sum: &&Equation| sum.0.iter().all(|term| term.1 == 1);
        let lows = sums.iter().filter(is_plain).filter(|sum| (mirrored(sum) < sum.1) == is_high);
        let lows = lows.take(64).map(oriented);
        let lows: Vec<_> =
            lows.filter_map(|sum| Some((Pile::EMPTY.with(&sum, tilings)?, sum))).collect();
        for (seed, &(mut pile, _)) in lows.iter().enumerate() {
            let mut used = 1u64 << seed;
            loop {
                let unused = lows.iter().enumerate().filter(|it| used >> it.0 & 1 == 0);
                let merged = unused.filter_map(|(nth, (other, sum))| {
                    let merged = pile.with(sum, tilings)?;
                    let gain = pile.slack() + other.slack() - merged.slack();
                    (3 * gain > other.slack().min(pile.slack())).then_some((nth, merged))
                });
                let Some((nth, merged)) = merged.min_by_key(|it| it.1.slack()) else { break };
                (pile, used) = (merged, used | 1 << nth);
                if pile.slack() <= tight(size) {
                    found.push(oriented(&(pile.terms(), pile.total)));
                }
            }
        }
    }
    found
}

/// A cell of a pile is in at most so many of its sums.
const LAYERS: usize = 3;

/// Several sums added up. A cell that is in `n` of them is in the first `n` layers.
#[derive(Clone, Copy)]
struct Pile {
    layers: [Cells; LAYERS],
    total: i32,
    /// By tiling, how many cells each layer has in each house, and the least that they add up to.
    counts: [[[u8; MAX_SIZE]; LAYERS]; 3],
    least: [i32; 3],
}

impl Pile {
    const EMPTY: Self = Self {
        layers: [Cells::NONE; LAYERS],
        total: 0,
        counts: [[[0; MAX_SIZE]; LAYERS]; 3],
        least: [0; 3],
    };

    fn with(mut self, (terms, total): &Equation, tilings: &[Tiling]) -> Option<Self> {
        self.total += total;
        for &(cell, _) in terms {
            let layer = self.layers.iter().position(|layer| !layer.contains(cell))?;
            self.layers[layer].insert(cell);
            for ((tiling, counts), least) in
                tilings.iter().zip(&mut self.counts).zip(&mut self.least)
            {
                let count = &mut counts[layer][usize::from(tiling[usize::from(cell)])];
                *count += 1;
                *least += i32::from(*count);
            }
        }
        Some(self)
    }

    fn terms(&self) -> Vec<Term> {
        let weight = |cell| self.layers.iter().filter(|layer| layer.contains(cell)).count() as i32;
        self.layers[0].iter().map(|cell| (cell, weight(cell))).collect()
    }

    /// How far the total is above the least that these cells can add up to.
    fn slack(&self) -> i32 {
        self.total - self.least.into_iter().fold(0, i32::max)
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
