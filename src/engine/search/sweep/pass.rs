//! One pass over all constraints, in every lane.

use alloc::vec;
use alloc::vec::Vec;

use super::digits::{MOST_DIGITS, Partners};
use super::grids::{Grids, Notes};
use super::weights::Weights;
use crate::engine::filter::Filter;
use crate::engine::search::network::{Check, Kind, Network};
use crate::simd::wide::Wide;

/// An implied check is run at every pass if, for each of its cells, it helps this share of the lanes.
const FAIR_YIELD: f32 = 0.03;

/// How much good a check has lately done, and how many of the next passes it sits out.
#[derive(Clone, Copy)]
struct Record {
    share_helped: f32,
    passes_out: u32,
}

pub struct Pass {
    size: usize,
    partners: Vec<Partners>,
    /// Pointing and claiming, as the leftovers of two houses.
    crossings: Vec<Check>,
    /// By check, and then by crossing.
    records: Vec<Record>,
    notes: Vec<Notes>,
    /// Since it was last taken, as a schedule counts it.
    work: usize,
}

impl Pass {
    pub fn new(zero: Wide, network: &Network, size: usize, cell_count: usize) -> Self {
        let crossings = network.houses.crossings().map(|[first, second]| {
            Check::new([&first[..], &second].concat(), Kind::Leftovers(first.len()))
        });
        Self {
            size,
            partners: network.lookups.iter().map(|lookup| Partners::new(zero, lookup)).collect(),
            crossings: crossings.collect(),
            records: Vec::new(),
            notes: vec![[zero; 4]; cell_count],
            work: 0,
        }
    }

    /// Applies each constraint once. Returns those of the `alive` lanes that meet no dead end.
    #[inline(always)]
    pub fn run(
        &mut self,
        network: &Network,
        cells: &mut [Wide],
        mut alive: Wide,
        weights: &mut Weights,
    ) -> Wide {
        self.work += 3 * network.links.len();
        for house in network.houses.all() {
            self.work += house.len();
            let mut grids = Grids::new(cells, alive);
            grids.house(house, &mut self.notes);
            weights.blame(house, &mut alive, grids.hope);
        }
        if network.has_peers() {
            for cell in 0..cells.len() {
                let others = !cells[cell].if_settled();
                for &peer in network.peers(cell) {
                    cells[usize::from(peer)] = cells[usize::from(peer)] & others;
                }
            }
        }
        for link in &network.links {
            let mut grids = Grids::new(cells, alive);
            let partners = self.partners[link.lookup as usize].of(grids.get(link.from), self.size);
            grids.keep(link.to, partners);
            weights.blame(&[link.from, link.to], &mut alive, grids.hope);
        }
        let fresh = Record { share_helped: 1.0, passes_out: 0 };
        self.records.resize(self.crossings.len() + network.checks.len(), fresh);
        let needed = self.crossings.len()..self.crossings.len() + network.needed;
        for (number, record) in self.records.iter_mut().enumerate() {
            if record.passes_out > 0 {
                record.passes_out -= 1;
                continue;
            }
            let check = match number.checked_sub(needed.start) {
                Some(number) => &network.checks[number],
                None => &self.crossings[number],
            };
            self.work += check.cells.len();
            let (mut grids, notes) = (Grids::new(cells, alive), &mut self.notes[..]);
            match &check.kind {
                Kind::Leftovers(split) => grids.leftovers(check.cells.split_at(*split)),
                Kind::Filter(Filter::Sets(sets), onlookers) => {
                    self.work += check.cells.len() * sets.0.len() / 2;
                    grids.sets(&check.cells, &sets.0, onlookers, notes);
                }
                Kind::Filter(Filter::Sum(sum), _) if suits_lanes(check) => {
                    self.work += 2 * check.cells.len();
                    grids.sum(&check.cells, sum, notes);
                }
                Kind::Filter(..) => {
                    record.passes_out = u32::MAX;
                    continue;
                }
            }
            if !needed.contains(&number) {
                let helped = alive & (!grids.lost.where_zero() | grids.hope.where_zero());
                let share = helped.bits().count_ones() as f32 / Wide::LANES as f32;
                record.share_helped += (share - record.share_helped) / 4.0;
                let fair_share = FAIR_YIELD * check.cells.len() as f32;
                record.passes_out = (fair_share / (record.share_helped + 0.01)) as u32;
            }
            weights.blame(&check.cells, &mut alive, grids.hope);
        }
        alive
    }

    pub fn take_work(&mut self) -> usize {
        core::mem::take(&mut self.work)
    }
}

/// Whether a pass can apply the check. Every bound of a sum must fit in a lane.
pub fn suits_lanes(check: &Check) -> bool {
    match &check.kind {
        Kind::Leftovers(_) | Kind::Filter(Filter::Sets(_), _) => true,
        Kind::Filter(Filter::Sum(sum), _) => sum.reach(MOST_DIGITS) < 1 << 15,
        Kind::Filter(..) => false,
    }
}
