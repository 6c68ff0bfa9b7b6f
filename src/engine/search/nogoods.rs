//! What dead ends have taught. A nogood is a list of claims, one of which must come true.
//!
//! A nogood is only looked at when one of its first two claims fails, as in a SAT solver.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::state::{DeadEnd, Reason, State};
use crate::engine::CellId;
use crate::engine::mask::Mask;
use crate::vocabulary::bits;

/// About 8 MB.
const MOST_CLAIMS: usize = 1 << 20;

/// The cell holds one of the digits.
#[derive(Clone, Copy)]
pub struct Claim {
    pub cell: CellId,
    pub digits: Mask,
}

impl Claim {
    pub fn is_true(self, state: &State) -> bool {
        state.get(self.cell) & !self.digits == 0
    }

    pub fn is_false(self, state: &State) -> bool {
        state.get(self.cell) & self.digits == 0
    }
}

#[derive(Clone, Copy)]
struct Nogood {
    start: u32,
    len: u16,
    /// The restarts since it last helped with a dead end.
    idle: u16,
    /// Nothing else implies it, so it must be kept.
    is_essential: bool,
}

#[derive(Clone, Copy)]
struct Watch {
    digits: Mask,
    nogood: u32,
    /// Another of its claims. While that is true, the nogood need not be read.
    other: Claim,
}

pub struct Nogoods {
    list: Vec<Nogood>,
    claims: Vec<Claim>,
    /// By cell.
    watches: Vec<Vec<Watch>>,
}

impl Nogoods {
    pub fn new(cell_count: usize) -> Self {
        Self { list: Vec::new(), claims: Vec::new(), watches: vec![Vec::new(); cell_count] }
    }

    /// The claims of a nogood that has helped with a dead end.
    pub fn consult(&mut self, number: u32) -> &[Claim] {
        let nogood = &mut self.list[number as usize];
        nogood.idle = 0;
        &self.claims[nogood.start as usize..][..nogood.len.into()]
    }

    /// Adds a nogood and makes its first claim true. All others have failed, the second last.
    pub fn assert(&mut self, claims: &[Claim], is_essential: bool, state: &mut State) {
        let reason = self.add(claims, 0, is_essential);
        state.narrow(claims[0].cell, claims[0].digits, reason);
    }

    fn add(&mut self, claims: &[Claim], idle: u16, is_essential: bool) -> Reason {
        let (nogood, start) = (self.list.len() as u32, self.claims.len() as u32);
        self.list.push(Nogood { start, len: claims.len() as u16, idle, is_essential });
        self.claims.extend_from_slice(claims);
        if let [first, second, ..] = *claims {
            for (own, other) in [(first, second), (second, first)] {
                let watch = Watch { digits: own.digits, nogood, other };
                self.watches[usize::from(own.cell)].push(watch);
            }
        }
        Reason::Nogood(nogood)
    }

    /// Follows up a change to `cell`.
    #[inline]
    pub fn follow(&mut self, cell: CellId, state: &mut State) -> Result<(), DeadEnd> {
        if self.watches[usize::from(cell)].is_empty() {
            return Ok(());
        }
        let mut watches = mem::take(&mut self.watches[usize::from(cell)]);
        let result = self.visit(&mut watches, cell, state);
        self.watches[usize::from(cell)] = watches;
        result
    }

    fn visit(
        &mut self,
        watches: &mut Vec<Watch>,
        cell: CellId,
        state: &mut State,
    ) -> Result<(), DeadEnd> {
        let digits = state.get(cell);
        // From the end, so that a removal only moves a watch that has been seen.
        for start in (0..watches.len()).step_by(64).rev() {
            let chunk = &watches[start..watches.len().min(start + 64)];
            let last = start + chunk.len() - 1;
            let failed =
                chunk.iter().fold(0, |all, it| all << 1 | u64::from(it.digits & digits == 0));
            let is_open = |bit: usize| !watches[last - bit].other.is_true(state);
            let due: u64 = bits(failed).map(|bit| u64::from(is_open(bit)) << bit).sum();
            for nth in bits(due).map(|bit| last - bit) {
                let number = watches[nth].nogood;
                let Nogood { start, len, .. } = self.list[number as usize];
                let claims = &mut self.claims[start as usize..][..len.into()];
                claims.swap(0, usize::from(claims[0].cell == cell));
                let other = claims[0];
                watches[nth].other = other;
                if other.is_true(state) {
                    continue;
                }
                match claims[2..].iter().position(|claim| !claim.is_false(state)) {
                    Some(next) => {
                        claims.swap(1, 2 + next);
                        let watch = Watch { digits: claims[1].digits, nogood: number, other };
                        self.watches[usize::from(claims[1].cell)].push(watch);
                        watches.swap_remove(nth);
                    }
                    None => state.keep(other.cell, other.digits, Reason::Nogood(number))?,
                }
            }
        }
        Ok(())
    }

    /// Drops the nogoods that have been idle for too long, which is sooner for long ones. The rest
    /// get new numbers, so no reason may be asked for again.
    pub fn thin_out(&mut self) {
        let (list, claims) = (mem::take(&mut self.list), mem::take(&mut self.claims));
        self.watches.iter_mut().for_each(Vec::clear);
        // The larger the grid, the more a nogood is worth.
        let worth = 2 * self.watches.len().isqrt();
        let patience = if claims.len() < MOST_CLAIMS { worth } else { 0 };
        for nogood in list {
            let len = usize::from(nogood.len);
            if nogood.is_essential || usize::from(nogood.idle) * len < patience {
                let nogood = Nogood { idle: nogood.idle.saturating_add(1), ..nogood };
                self.add(&claims[nogood.start as usize..][..len], nogood.idle, nogood.is_essential);
            }
        }
    }
}
