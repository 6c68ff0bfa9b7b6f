//! Sums that are all low, or all high, leave less room together if they share houses: two cages of
//! 4 may each be 1 and 3, but not in one row.

use alloc::vec::Vec;

use super::equation::{self, Equation};
use super::tiling::Tiling;
use crate::engine::{Cells, MAX_SIZE};

/// The most low sums that are tried, and the most high ones. Each has a bit in a `u64`.
const MOST_SUMS: usize = 64;

/// A cell is in at most so many of the sums that are merged.
const LAYERS: usize = 3;

pub(super) fn merged_sums(size: usize, tilings: &[Tiling], sums: &[Equation]) -> Vec<Equation> {
    let unweighted = sums.iter().filter(|sum| sum.terms.iter().all(|&(_, weight)| weight == 1));
    let is_high = |sum: &Equation| mirrored_total(sum, size) < sum.total;
    // A high sum is a low one of the digits counted down from the top.
    let mirrored = |sum: Equation| Equation { total: mirrored_total(&sum, size), ..sum };

    let lows = unweighted.clone().filter(|sum| !is_high(sum)).cloned();
    let highs = unweighted.filter(|sum| is_high(sum)).cloned();
    let mut found = merged_lows(size, tilings, lows);
    found.extend(merged_lows(size, tilings, highs.map(mirrored)).into_iter().map(mirrored));
    found
}

/// The total if each digit were counted down from the top.
fn mirrored_total(sum: &Equation, size: usize) -> i32 {
    let weight: i32 = sum.terms.iter().map(|&(_, weight)| weight).sum();
    weight * (size as i32 + 1) - sum.total
}

/// A low sum, and the merger that has only it.
struct Low {
    sum: Equation,
    alone: Merger,
}

/// Starts from each sum in turn, and adds the one that leaves least slack for as long as any helps.
fn merged_lows(
    size: usize,
    tilings: &[Tiling],
    sums: impl Iterator<Item = Equation>,
) -> Vec<Equation> {
    let low = |sum| Some(Low { alone: Merger::EMPTY.with(&sum, tilings)?, sum });
    let lows: Vec<Low> = sums.take(MOST_SUMS).filter_map(low).collect();
    let mut found = Vec::new();
    for (first, low) in lows.iter().enumerate() {
        let mut merger = low.alone;
        let mut used = 1u64 << first;
        loop {
            let unused = (0..lows.len()).filter(|nth| used >> nth & 1 == 0);
            let choices =
                unused.filter_map(|nth| Some((nth, merger.helped_by(&lows[nth], tilings)?)));
            let Some((nth, best)) = choices.min_by_key(|(_, choice)| choice.slack()) else { break };
            merger = best;
            used |= 1 << nth;
            if equation::is_tight(merger.slack(), size) {
                found.push(merger.equation());
            }
        }
    }
    found
}

/// Several sums added up. A cell that is in `n` of them is in the first `n` layers.
#[derive(Clone, Copy)]
struct Merger {
    layers: [Cells; LAYERS],
    total: i32,
    /// By tiling.
    bounds: [LowerBound; Tiling::MOST],
}

/// The least that the cells of a [`Merger`] add up to, as those in one house and layer differ.
#[derive(Clone, Copy)]
struct LowerBound {
    /// The number of cells, by layer and house.
    counts: [[u8; MAX_SIZE]; LAYERS],
    least: i32,
}

impl Merger {
    const EMPTY: Self = Self {
        layers: [Cells::NONE; LAYERS],
        total: 0,
        bounds: [LowerBound { counts: [[0; MAX_SIZE]; LAYERS], least: 0 }; Tiling::MOST],
    };

    /// `None` if a cell would be in too many sums.
    fn with(mut self, sum: &Equation, tilings: &[Tiling]) -> Option<Self> {
        self.total += sum.total;
        for &(cell, _) in &sum.terms {
            let layer = self.layers.iter().position(|layer| !layer.contains(cell))?;
            self.layers[layer].insert(cell);
            for (tiling, bound) in tilings.iter().zip(&mut self.bounds) {
                let count = &mut bound.counts[layer][tiling.house_of(cell)];
                *count += 1;
                bound.least += i32::from(*count);
            }
        }
        Some(self)
    }

    /// The merger with `low`, if that saves more than a third of the lesser slack.
    fn helped_by(&self, low: &Low, tilings: &[Tiling]) -> Option<Self> {
        let merged = self.with(&low.sum, tilings)?;
        let saved = self.slack() + low.alone.slack() - merged.slack();
        (3 * saved > self.slack().min(low.alone.slack())).then_some(merged)
    }

    /// How far the total is above the least that these cells can add up to.
    fn slack(&self) -> i32 {
        self.total - self.bounds.iter().map(|bound| bound.least).fold(0, i32::max)
    }

    fn equation(&self) -> Equation {
        let weight = |cell| self.layers.iter().filter(|layer| layer.contains(cell)).count() as i32;
        let terms = self.layers[0].iter().map(|cell| (cell, weight(cell))).collect();
        Equation { terms, total: self.total }
    }
}
