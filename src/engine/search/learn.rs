//! From a dead end to a nogood.
//!
//! The dead end is blamed on the loss of some candidates. The trail is undone change by change, and
//! each blamed loss is replaced by the losses that caused it, until only one cell has lost blamed
//! candidates since the last guess. In any solution, one of the blamed candidates is true.

use alloc::vec;
use alloc::vec::Vec;

use super::network::{Kind, Network};
use super::nogoods::{Claim, Nogoods};
use super::state::{Change, Reason, State};
use crate::engine::CellId;
use crate::engine::mask::{self, Mask};

/// A cell's part in a dead end.
#[derive(Clone, Copy, Default)]
struct Part {
    /// Its candidates before the first guess, and before the last.
    at_first: Mask,
    lately: Mask,
    blamed: Mask,
    /// The digits whose absence or whose placement has been blamed at some point.
    decisive: Mask,
}

impl Part {
    fn is_recent(&self) -> bool {
        self.blamed & self.lately != 0
    }
}

pub struct Learner {
    parts: Vec<Part>,
    /// How many cells have lost blamed candidates since the last guess.
    recent: usize,
    claims: Vec<Claim>,
}

/// A nogood, and the depth at which all its claims but the first have failed.
pub struct Lesson<'a> {
    pub claims: &'a [Claim],
    pub depth: usize,
}

impl Learner {
    pub fn new(cell_count: usize) -> Self {
        Self { parts: vec![Part::default(); cell_count], recent: 0, claims: Vec::new() }
    }

    /// For each cell, the digits that had a say in the last dead end.
    pub fn decisive(&self) -> impl Iterator<Item = Mask> + Clone {
        self.parts.iter().map(|part| part.decisive)
    }

    /// `None` if the first `floor` guesses alone lead to the dead end. Either way, the state is
    /// left fit only to retreat.
    pub fn learn(
        &mut self,
        state: &mut State,
        network: &Network,
        nogoods: &mut Nogoods,
        floor: usize,
    ) -> Option<Lesson<'_>> {
        let grids = state.grid_at(0).iter().zip(state.grid_at(state.depth() - 1));
        for (part, (&at_first, &lately)) in self.parts.iter_mut().zip(grids) {
            *part = Part { at_first, lately, blamed: 0, decisive: 0 };
        }
        self.recent = 0;
        self.blame(state.trail[state.len - 1].cell, Mask::MAX);
        loop {
            let change = state.undo();
            let (cell, lost) = (usize::from(change.cell), change.before & !change.after);
            let Part { blamed, lately, .. } = self.parts[cell];
            if blamed & lost == 0 {
                continue;
            } else if self.recent == 1 && lately & !blamed != 0 {
                return Some(self.conclude(change.cell, state));
            }
            self.recent -= 1;
            self.parts[cell].blamed = 0;
            let left = self.explain(change, blamed & lost, state, network, nogoods);
            self.blame(change.cell, blamed & !lost & left);
            // A check that was added late can find a dead end that the last guess has no part in.
            while self.recent == 0 {
                state.retreat(state.depth() - 1);
                if state.depth() == floor {
                    return None;
                }
                let parts = self.parts.iter_mut().zip(state.grid_at(state.depth() - 1));
                parts.for_each(|(part, &lately)| part.lately = lately);
                self.recent = self.parts.iter().filter(|part| part.is_recent()).count();
            }
        }
    }

    #[inline(always)]
    fn blame(&mut self, cell: CellId, digits: Mask) {
        let part = &mut self.parts[usize::from(cell)];
        let digits = digits & part.at_first;
        self.recent += usize::from(!part.is_recent() & (digits & part.lately != 0));
        part.blamed |= digits;
        part.decisive |= mask::if_settled(digits) | mask::if_settled(part.at_first ^ digits);
    }

    /// Blames what caused the loss of `lost`. Returns the digits that this does not rule out too.
    fn explain(
        &mut self,
        change: Change,
        lost: Mask,
        state: &State,
        network: &Network,
        nogoods: &mut Nogoods,
    ) -> Mask {
        match change.reason {
            Reason::Assumed => unreachable!("no other loss is recent when the guess is reached"),
            Reason::Peer(peer) => self.blame(peer, !lost),
            Reason::Link(number) => {
                let link = network.links[number as usize];
                self.blame(link.from, network.lookups[link.lookup as usize ^ 1].partners(lost));
            }
            Reason::OnlySpot { house, digit } => {
                for &cell in network.houses.cells(house) {
                    self.blame(cell, Mask::from(cell != change.cell) << digit);
                }
                return 1 << digit;
            }
            Reason::Locked { house, other } => {
                network.houses.outside(house, other).for_each(|cell| self.blame(cell, lost));
            }
            Reason::Nogood(number) => {
                let mut left = 0;
                for claim in nogoods.consult(number) {
                    match claim.cell == change.cell {
                        true => left = claim.digits,
                        false => self.blame(claim.cell, claim.digits),
                    }
                }
                return left;
            }
            Reason::Check(number) => {
                let check = &network.checks[number as usize];
                if let Kind::Leftovers(split) = check.kind {
                    let (first, second) = check.cells.split_at(split);
                    let other = if first.contains(&change.cell) { second } else { first };
                    other.iter().for_each(|&cell| self.blame(cell, lost));
                } else {
                    check.cells.iter().for_each(|&cell| self.blame(cell, !state.get(cell)));
                }
            }
        }
        Mask::MAX
    }

    /// The claim on the `recent` cell comes first, and the last of the others to fail second.
    fn conclude(&mut self, recent: CellId, state: &State) -> Lesson<'_> {
        let claims = (0..).zip(&self.parts).map(|(cell, part)| Claim { cell, digits: part.blamed });
        self.claims.clear();
        self.claims.push(Claim { cell: recent, digits: self.parts[usize::from(recent)].blamed });
        self.claims.extend(claims.filter(|claim| claim.digits != 0 && claim.cell != recent));
        let last_open = (0..state.depth() - 1).rev().find_map(|depth| {
            let grid = state.grid_at(depth);
            let is_open = |claim: &Claim| grid[usize::from(claim.cell)] & claim.digits != 0;
            Some((depth, self.claims[1..].iter().position(is_open)?))
        });
        let depth = last_open.map_or(0, |(depth, nth)| {
            self.claims.swap(1, 1 + nth);
            depth + 1
        });
        Lesson { claims: &self.claims, depth }
    }
}
