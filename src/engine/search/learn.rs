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

pub struct Learner {
    /// By cell.
    blamed: Vec<Mask>,
    /// The cells that have been blamed at some point, and by cell whether it is one of them.
    pub involved: Vec<CellId>,
    is_involved: Vec<bool>,
    /// How many cells have lost blamed candidates since the last guess.
    recent: usize,
    /// The lesson. Its first claim is open at `depth`, where the second is the last to fail.
    pub claims: Vec<Claim>,
    pub depth: usize,
    /// By cell, the digits whose absence or whose placement was blamed.
    pub decisive: Vec<Mask>,
    depths: Vec<usize>,
}

impl Learner {
    pub fn new(cell_count: usize) -> Self {
        let (blamed, is_involved) = (vec![0; cell_count], vec![false; cell_count]);
        let (involved, claims, depths) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            blamed,
            involved,
            is_involved,
            recent: 0,
            claims,
            depth: 0,
            decisive: vec![0; cell_count],
            depths,
        }
    }

    /// Finds the lesson, unless the first `floor` guesses alone lead to the dead end. Either way,
    /// the state is left fit only to retreat.
    pub fn learn(
        &mut self,
        state: &mut State,
        network: &mut Network,
        nogoods: &mut Nogoods,
        floor: usize,
    ) -> bool {
        for cell in self.involved.drain(..).map(usize::from) {
            (self.blamed[cell], self.is_involved[cell]) = (0, false);
            self.decisive[cell] = 0;
        }
        self.recent = 0;
        self.blame(state.trail[state.len - 1].cell, Mask::MAX, state);
        loop {
            let change = state.undo();
            let lost = change.before & !change.after;
            let cell = usize::from(change.cell);
            let blamed = self.blamed[cell];
            if blamed & lost == 0 {
                continue;
            }
            let before_guess = state.grid_at(state.depth() - 1)[cell];
            if self.recent == 1 && before_guess & !blamed != 0 {
                self.conclude(state);
                return true;
            }
            self.recent -= 1;
            self.blamed[cell] = 0;
            let left = self.explain(change, blamed & lost, state, network, nogoods);
            self.blame(change.cell, blamed & !lost & left, state);
            // A check that was added late can find a dead end that the last guess has no part in.
            while self.recent == 0 {
                state.retreat(state.depth() - 1);
                if state.depth() == floor {
                    return false;
                }
                let before_guess = state.grid_at(state.depth() - 1);
                let is_recent = |cell: &usize| self.blamed[*cell] & before_guess[*cell] != 0;
                self.recent = self.involved.iter().map(|&it| it.into()).filter(is_recent).count();
            }
        }
    }

    #[inline]
    fn blame(&mut self, cell: CellId, digits: Mask, state: &State) {
        let index = usize::from(cell);
        let digits = digits & state.grid_at(0)[index];
        if digits == 0 {
            return;
        }
        let before_guess = state.grid_at(state.depth() - 1)[index];
        let old = self.blamed[index];
        self.recent += usize::from(old & before_guess == 0 && digits & before_guess != 0);
        self.blamed[index] = old | digits;
        let spared = state.grid_at(0)[index] & !digits;
        self.decisive[index] |= mask::if_settled(digits) | mask::if_settled(spared);
        if !core::mem::replace(&mut self.is_involved[index], true) {
            self.involved.push(cell);
        }
    }

    /// Blames what caused the loss of `lost`. Returns the digits that this does not rule out too.
    fn explain(
        &mut self,
        change: Change,
        lost: Mask,
        state: &State,
        network: &mut Network,
        nogoods: &mut Nogoods,
    ) -> Mask {
        let mut blame = |cell, digits| self.blame(cell, digits, state);
        match change.reason {
            Reason::Assumed => unreachable!("no other loss is recent when the guess is reached"),
            Reason::Peer(peer) => blame(peer, !lost),
            Reason::Link(number) => {
                let link = network.links[number as usize];
                blame(link.from, network.lookups[link.lookup as usize ^ 1].partners(lost));
            }
            Reason::OnlySpot(house, digit) => {
                let others = network.checks[house as usize].cells.iter();
                others.filter(|&&it| it != change.cell).for_each(|&it| blame(it, 1 << digit));
                return 1 << digit;
            }
            Reason::Nogood(number) => {
                let mut left = 0;
                for claim in nogoods.consult(number) {
                    match claim.cell == change.cell {
                        true => left = claim.digits,
                        false => blame(claim.cell, claim.digits),
                    }
                }
                return left;
            }
            Reason::Check(number) => {
                let check = &mut network.checks[number as usize];
                check.uses += 1;
                if let Kind::Leftovers(split) = check.kind {
                    let (first, second) = check.cells.split_at(split);
                    let other = if first.contains(&change.cell) { second } else { first };
                    other.iter().for_each(|&cell| blame(cell, lost));
                } else {
                    check.cells.iter().for_each(|&cell| blame(cell, !state.get(cell)));
                }
            }
        }
        Mask::MAX
    }

    fn conclude(&mut self, state: &State) {
        self.claims.clear();
        self.depths.clear();
        for &cell in &self.involved {
            let digits = self.blamed[usize::from(cell)];
            if digits != 0 {
                let (mut open, mut failed) = (0, state.depth());
                while open + 1 < failed {
                    let middle = (open + failed) / 2;
                    let is_open = state.grid_at(middle)[usize::from(cell)] & digits != 0;
                    (open, failed) = if is_open { (middle, failed) } else { (open, middle) };
                }
                self.claims.push(Claim { cell, digits });
                self.depths.push(failed);
            }
        }
        for place in 0..self.claims.len().min(2) {
            let latest = (place..self.claims.len()).max_by_key(|&nth| self.depths[nth]);
            self.claims.swap(place, latest.unwrap_or(place));
            self.depths.swap(place, latest.unwrap_or(place));
        }
        self.depth = self.depths.get(1).copied().unwrap_or(0);
    }
}
