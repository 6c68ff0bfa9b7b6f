//! The candidates, and the trail of every change to them with its reason.

use alloc::vec::Vec;

use crate::engine::CellId;
use crate::engine::mask::Mask;

/// Some cells of a house, as bits.
pub type Spots = u32;

/// Why candidates went. The numbers are those of cells, links, checks and nogoods.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Reason {
    /// A guess, or a fact that is never asked about.
    #[default]
    Assumed,
    /// This cell holds the digit.
    Peer(CellId),
    Link(u32),
    /// The digit, counted from 0, has no other spot in the house.
    OnlySpot {
        house: u8,
        digit: u8,
    },
    /// All the digit's spots in the house are in the other one too.
    Locked {
        house: u8,
        other: u8,
    },
    Check(u32),
    Nogood(u32),
}

#[derive(Clone, Copy, Default)]
pub struct Change {
    pub cell: CellId,
    pub before: Mask,
    pub after: Mask,
    pub reason: Reason,
}

/// A cell has lost its last candidate, by the last change on the trail.
pub struct DeadEnd;

pub struct State {
    pub grid: Vec<Mask>,
    /// By house and digit, as of the changes that have been followed up.
    pub spots: Vec<Spots>,
    /// It has room for the loss of every candidate, so that a change is recorded without a branch.
    pub trail: Vec<Change>,
    pub len: usize,
    /// The changes before this one have been followed up.
    pub followed: usize,
    /// For each guess in force, the trail's length before it, the grid and the spots.
    marks: Vec<usize>,
    saved: Vec<Mask>,
    saved_spots: Vec<Spots>,
}

impl State {
    /// Every cell is yet to be followed up.
    pub fn new(grid: Vec<Mask>, spots: Vec<Spots>) -> Self {
        let room = grid.iter().map(|digits| digits.count_ones() as usize).sum::<usize>() + 2;
        let mut trail = alloc::vec![Change::default(); room];
        for (change, (cell, &digits)) in trail.iter_mut().zip((0..).zip(&grid)) {
            *change = Change { cell, before: digits, after: digits, reason: Reason::Assumed };
        }
        let (marks, saved, saved_spots) = Default::default();
        Self { len: grid.len(), grid, spots, trail, followed: 0, marks, saved, saved_spots }
    }

    pub fn get(&self, cell: CellId) -> Mask {
        self.grid[usize::from(cell)]
    }

    /// Keeps only the `allowed` candidates of `cell`.
    #[inline]
    pub fn keep(&mut self, cell: CellId, allowed: Mask, reason: Reason) -> Result<(), DeadEnd> {
        let digits = &mut self.grid[usize::from(cell)];
        let before = *digits;
        *digits &= allowed;
        self.trail[self.len] = Change { cell, before, after: before & allowed, reason };
        self.len += usize::from(before & !allowed != 0);
        if before & allowed == 0 { Err(DeadEnd) } else { Ok(()) }
    }

    /// Like `keep`, where some candidate is known to stay.
    pub fn narrow(&mut self, cell: CellId, allowed: Mask, reason: Reason) {
        let kept = self.keep(cell, allowed, reason);
        debug_assert!(kept.is_ok());
    }

    /// The number of guesses in force.
    pub fn depth(&self) -> usize {
        self.marks.len()
    }

    pub fn guess(&mut self, cell: CellId, digits: Mask) {
        self.marks.push(self.len);
        self.saved.extend_from_slice(&self.grid);
        self.saved_spots.extend_from_slice(&self.spots);
        self.narrow(cell, digits, Reason::Assumed);
    }

    /// The grid as it was at `depth`, which is less than the present one.
    pub fn grid_at(&self, depth: usize) -> &[Mask] {
        &self.saved[depth * self.grid.len()..][..self.grid.len()]
    }

    /// Takes back all guesses but the first `depth`.
    pub fn retreat(&mut self, depth: usize) {
        if depth < self.depth() {
            for (now, saved) in
                [(&mut self.grid, &mut self.saved), (&mut self.spots, &mut self.saved_spots)]
            {
                let len = now.len();
                now.copy_from_slice(&saved[depth * len..][..len]);
                saved.truncate(depth * len);
            }
            (self.len, self.followed) = (self.marks[depth], self.marks[depth]);
            self.marks.truncate(depth);
        }
    }

    /// Takes back the last change.
    pub fn undo(&mut self) -> Change {
        self.len -= 1;
        let change = self.trail[self.len];
        self.grid[usize::from(change.cell)] = change.before;
        change
    }
}
