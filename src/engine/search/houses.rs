//! Where each digit can still go in each house, and what follows once that is only a few spots.

use alloc::vec;
use alloc::vec::Vec;

use super::state::{Change, DeadEnd, Reason, Spots, State};
use crate::engine::cells::Cells;
use crate::engine::mask::{self, Mask};
use crate::engine::model::Model;
use crate::engine::{CellId, MAX_SIZE};
use crate::vocabulary::bits;

/// Spots that no house has. They keep a digit that is placed from ever having few.
const PLACED: Spots = !0 << MAX_SIZE;

/// A digit is looked at when it has at most so many spots.
const FEW: usize = 2;

fn are_few(spots: Spots) -> bool {
    (0..FEW).fold(spots, |spots, _| spots & spots.wrapping_sub(1)) == 0
}

/// A cell as part of a house.
#[derive(Clone, Copy, Default)]
struct Home {
    house: u16,
    /// Where the house's cells start, and its digits' spots.
    start: u16,
    spot: Spots,
}

pub struct Houses {
    size: usize,
    count: usize,
    /// House after house.
    cells: Vec<CellId>,
    /// Those of cell `n` are `homes[starts[n]..starts[n + 1]]`.
    homes: Vec<Home>,
    starts: Vec<usize>,
    /// For two houses, the spots of the first that are in the second too.
    overlaps: Vec<Spots>,
    /// A list of houses and digits that have few spots, with room for all that can ever be due.
    due: Vec<[u8; 2]>,
    len: usize,
}

impl Houses {
    /// Houses past a generous number are left to the peers.
    /// Also returns the spots in `grid` by house and digit, for the state to keep.
    pub fn new(model: &Model, grid: &[Mask]) -> (Self, Vec<Spots>) {
        let size = model.size;
        let mut cells = Vec::with_capacity(3 * grid.len());
        model
            .first_houses()
            .take(usize::from(u8::MAX - 1))
            .for_each(|house| cells.extend_from_slice(house));
        let count = cells.len() / size;

        let mut starts = vec![0; grid.len() + 1];
        cells.iter().for_each(|&cell| starts[usize::from(cell)] += 1);
        (1..starts.len()).for_each(|cell| starts[cell] += starts[cell - 1]);
        let (mut homes, mut spots) = (vec![Home::default(); cells.len()], vec![0; cells.len()]);
        for (house, cells) in (0..).zip(cells.chunks(size)) {
            let start = house * size as u16;
            for (nth, cell) in cells.iter().map(|&cell| usize::from(cell)).enumerate() {
                starts[cell] -= 1;
                homes[starts[cell]] = Home { house, start, spot: 1 << nth };
                let spot = if mask::is_settled(grid[cell]) { PLACED } else { 0 } | 1 << nth;
                bits(grid[cell]).for_each(|digit| spots[usize::from(start) + digit] |= spot);
            }
        }
        let mut overlaps = vec![0; count * count];
        for homes in starts.windows(2).map(|it| &homes[it[0]..it[1]]) {
            for first in homes {
                let overlaps = &mut overlaps[usize::from(first.house) * count..];
                homes.iter().for_each(|second| overlaps[usize::from(second.house)] |= first.spot);
            }
        }
        let (mut due, mut len) = (vec![[0; 2]; (FEW + 1) * cells.len() + 1], 0);
        for (house, spots) in (0..).zip(spots.chunks(size)) {
            for (digit, &spots) in (0..).zip(spots) {
                due[len] = [house, digit];
                len += usize::from(are_few(spots));
            }
        }
        (Self { size, count, cells, homes, starts, overlaps, due, len }, spots)
    }

    fn homes(&self, cell: usize) -> &[Home] {
        &self.homes[self.starts[cell]..self.starts[cell + 1]]
    }

    pub fn cells(&self, house: u8) -> &[CellId] {
        &self.cells[usize::from(house) * self.size..][..self.size]
    }

    pub fn all(&self) -> impl Iterator<Item = &[CellId]> {
        self.cells.chunks_exact(self.size)
    }

    /// For each two houses that share several cells, the others of the one and of the other.
    pub fn crossings(&self) -> impl Iterator<Item = [Vec<CellId>; 2]> {
        let houses = 0..self.count as u8;
        let pairs = houses.flat_map(|first| (0..first).map(move |second| (first, second)));
        pairs
            .filter(|&(first, second)| !mask::is_settled(self.overlap(first.into(), second.into())))
            .map(|(a, b)| [self.outside(a, b).collect(), self.outside(b, a).collect()])
    }

    /// The cells of `house` that are not in the `other`.
    pub fn outside(&self, house: u8, other: u8) -> impl Iterator<Item = CellId> {
        let spots = mask::all(self.size) & !self.overlap(house.into(), other.into());
        bits(spots).map(move |nth| self.cells(house)[nth])
    }

    fn overlap(&self, house: usize, other: usize) -> Spots {
        self.overlaps[house * self.count + other]
    }

    /// Whether `cell` is one of only two spots for the digit in some house.
    pub fn is_paired(&self, cell: usize, digit: usize, spots: &[Spots]) -> bool {
        let others = |home: &Home| spots[usize::from(home.start) + digit] ^ home.spot;
        self.homes(cell).iter().fold(false, |any, home| any | mask::is_settled(others(home)))
    }

    /// Follows up changes until the houses show nothing more. Sets the bits of the `changed` cells.
    #[inline(never)]
    pub fn follow(&mut self, state: &mut State, changed: &mut [u64]) -> Result<(), DeadEnd> {
        loop {
            while state.followed < state.len {
                let change = state.trail[state.followed];
                state.followed += 1;
                changed[usize::from(change.cell / 64)] |= 1 << (change.cell % 64);
                self.note(change, &mut state.spots);
                if mask::is_settled(change.after) {
                    self.place(change.cell, change.after, state)?;
                }
            }
            self.look(state)?;
            if state.followed == state.len {
                return Ok(());
            }
        }
    }

    /// Brings the `spots` up to date with a change.
    fn note(&mut self, change: Change, spots: &mut [Spots]) {
        let cell = usize::from(change.cell);
        let homes = &self.homes[self.starts[cell]..self.starts[cell + 1]];
        let (due, mut len) = (&mut self.due[..], self.len);
        for digit in bits(change.before & !change.after) {
            for home in homes {
                let spots = &mut spots[usize::from(home.start) + digit];
                *spots &= !home.spot;
                due[len] = [home.house as u8, digit as u8];
                len += usize::from(are_few(*spots));
            }
        }
        self.len = len;
    }

    /// Strikes the `digit` of a settled cell from the rest of its houses.
    #[inline]
    fn place(&self, cell: CellId, digit: Mask, state: &mut State) -> Result<(), DeadEnd> {
        for home in self.homes(cell.into()) {
            let start = usize::from(home.start);
            let spots = &mut state.spots[start + digit.trailing_zeros() as usize];
            let others = *spots & !PLACED & !home.spot;
            *spots |= PLACED;
            for nth in bits(others) {
                state.keep(self.cells[start + nth], !digit, Reason::Peer(cell))?;
            }
        }
        Ok(())
    }

    /// For a cell, the cells of all its houses.
    pub fn mates(&self) -> impl Fn(CellId) -> Cells {
        let houses: Vec<Cells> = self.all().map(Cells::of).collect();
        move |cell| {
            self.homes(cell.into())
                .iter()
                .fold(Cells::NONE, |all, home| all | houses[usize::from(home.house)])
        }
    }

    /// Looks at the digits that are due and not placed by now.
    fn look(&mut self, state: &mut State) -> Result<(), DeadEnd> {
        let spots = |state: &State, [house, digit]: [u8; 2]| {
            state.spots[usize::from(house) * self.size + usize::from(digit)]
        };
        let mut len = 0;
        for nth in 0..core::mem::take(&mut self.len) {
            self.due[len] = self.due[nth];
            len += usize::from(spots(state, self.due[nth]) & PLACED == 0);
        }
        for &[house, digit] in &self.due[..len] {
            let spots = spots(state, [house, digit]);
            // A digit without a spot empties the first cell.
            let first = self.cells(house)[spots.trailing_zeros() as usize % 32];
            if mask::is_settled(spots) {
                state.keep(first, 1 << digit, Reason::OnlySpot { house, digit })?;
                continue;
            }
            for other in self.homes(first.into()) {
                let (own, second) = (usize::from(house), usize::from(other.house));
                let rest = state.spots[usize::from(other.start) + usize::from(digit)]
                    & !self.overlap(second, own);
                let is_locked = spots & !self.overlap(own, second) == 0;
                for nth in bits(if is_locked { rest & !PLACED } else { 0 }) {
                    let reason = Reason::Locked { house, other: second as u8 };
                    state.keep(
                        self.cells[usize::from(other.start) + nth],
                        !(1 << digit),
                        reason,
                    )?;
                }
            }
        }
        Ok(())
    }

    /// Forgets what is due.
    pub fn clear(&mut self) {
        self.len = 0;
    }
}
