//! Where a search leaves what it finds.

use alloc::vec::Vec;

use super::argument::Argument;
use super::pattern::Pattern;
use super::position::Position;
use crate::engine::{CellId, Mask, mask};
use crate::vocabulary::Technique;

/// The most instances that are kept. A search stops soon after it has as many.
const MOST: usize = 4096;

struct Finding {
    victims: Vec<(CellId, Mask)>,
    weight: usize,
    /// Its place among the arguments.
    at: usize,
}

pub(super) struct Findings<'a> {
    position: &'a Position<'a>,
    /// In the order of their victims.
    index: Vec<Finding>,
    arguments: Vec<Argument>,
}

impl<'a> Findings<'a> {
    pub fn new(position: &'a Position<'a>) -> Self {
        Self { position, index: Vec::new(), arguments: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.index.is_empty()
    }

    pub fn is_full(&self) -> bool {
        self.index.len() >= MOST
    }

    pub fn clear(&mut self) {
        self.index.clear();
        self.arguments.clear();
    }

    /// Keeps the pattern if it eliminates something. Of chains that eliminate the same, only the
    /// lightest stays.
    pub fn offer(&mut self, technique: Technique, pattern: &Pattern) {
        let victims = self.position.among(&pattern.ruled_out(technique, self.position));
        if victims.is_empty() {
            return;
        }
        let place = self.index.binary_search_by(|finding| finding.victims.cmp(&victims));
        let weight = match pattern {
            // Most chains lose to a rival, and are spared the search for repeats.
            Pattern::Chain(chain) => match chain.weight() {
                weight if place.is_ok_and(|at| self.index[at].weight <= weight) => return,
                weight => weight + (usize::from(chain.repeats()) << 20),
            },
            Pattern::SueDeCoq { parts: [a, b, c], .. } => (a.0 | b.0 | c.0).len(),
            _ => 0,
        };
        match (place, pattern) {
            (Ok(place), Pattern::Chain(_)) => {
                let rival = &mut self.index[place];
                if weight < rival.weight {
                    rival.weight = weight;
                    self.arguments[rival.at] = pattern.argument(technique, self.position);
                }
            }
            _ if self.is_full() => {}
            (Ok(place) | Err(place), _) => {
                self.index.insert(place, Finding { victims, weight, at: self.arguments.len() });
                self.arguments.push(pattern.argument(technique, self.position));
            }
        }
    }

    /// Those that leave a single come first, then the lightest, then those that eliminate most.
    pub fn best_first(self) -> Vec<Argument> {
        let mut order: Vec<((bool, usize, usize), usize)> = Vec::new();
        for Finding { victims, weight, at } in &self.index {
            let rank = ((!self.leaves_single(victims), *weight, !victims.len()), *at);
            order.insert(order.partition_point(|other| *other < rank), rank);
        }
        let mut arguments: Vec<_> = self.arguments.into_iter().map(Some).collect();
        order.iter().filter_map(|&(_, at)| arguments[at].take()).collect()
    }

    fn leaves_single(&self, victims: &[(CellId, Mask)]) -> bool {
        let position = self.position;
        victims.iter().any(|&(cell, digits)| {
            let houses = position.geometry.houses.iter().filter(|house| house.contains(cell));
            let is_pair = |house, digit| (position.spots(digit) & house).len() == 2;
            mask::is_settled(position.candidates(cell) ^ digits)
                || houses.copied().any(|house| mask::singles(digits).any(|d| is_pair(house, d)))
        })
    }
}
