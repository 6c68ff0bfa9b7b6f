//! The moves of a game, each kept as its effect.
//!
//! An effect can be undone exactly and replayed without asking the rules, so a save means the same
//! to a release with other hints.

use alloc::vec::Vec;

use super::moves::MOST_CHANGES;
use super::state::{Mask, Slot, State};

/// What a move did to one layer of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub slot: Slot,
    before: Mask,
    pub after: Mask,
}

/// A move would take a history past [`MOST_CHANGES`].
pub struct Full;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    state: State,
    changes: Vec<Change>,
    /// Move `n` is `changes[bounds[n]..bounds[n + 1]]`.
    bounds: Vec<usize>,
    /// How many of the moves lead to `state`. The rest are undone.
    played: usize,
}

impl History {
    pub fn new(state: State) -> Self {
        Self { state, changes: Vec::new(), bounds: [0].into(), played: 0 }
    }

    pub const fn state(&self) -> &State {
        &self.state
    }

    pub const fn played(&self) -> usize {
        self.played
    }

    pub fn moves(&self) -> impl ExactSizeIterator<Item = &[Change]> {
        self.bounds.windows(2).map(|ends| &self.changes[ends[0]..ends[1]])
    }

    /// Plays a move that writes these masks, in place of the undone moves.
    pub fn push(&mut self, writes: &[(Slot, Mask)]) -> Result<(), Full> {
        let kept = self.bounds[self.played];
        if kept + writes.len() > MOST_CHANGES {
            return Err(Full);
        }
        self.changes.truncate(kept);
        self.changes.extend(writes.iter().map(|&(slot, after)| Change {
            slot,
            before: core::mem::replace(&mut self.state[slot], after),
            after,
        }));
        self.played += 1;
        self.bounds.truncate(self.played);
        self.bounds.push(self.changes.len());
        Ok(())
    }

    pub fn undo(&mut self) -> bool {
        let Some(last) = self.played.checked_sub(1) else { return false };
        for change in self.changes[self.bounds[last]..self.bounds[last + 1]].iter().rev() {
            self.state[change.slot] = change.before;
        }
        self.played = last;
        true
    }

    pub fn redo(&mut self) -> bool {
        let Some(&end) = self.bounds.get(self.played + 1) else { return false };
        for change in &self.changes[self.bounds[self.played]..end] {
            self.state[change.slot] = change.after;
        }
        self.played += 1;
        true
    }
}
