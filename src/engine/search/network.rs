//! A model laid out for speed, and propagation: following up changes until nothing is left to do.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::houses::Houses;
use super::nogoods::Nogoods;
use super::state::{DeadEnd, Reason, Spots, State};
use crate::engine::cells::Cells;
use crate::engine::filter::Filter;
use crate::engine::mask::{self, Mask};
use crate::engine::model::{Constraint, Model};
use crate::engine::sight::Sight;
use crate::engine::table::{Lookup, Table};
use crate::engine::{CellId, implied};
use crate::vocabulary::bits;

/// For each so many recent runs in vain, an implied check sits out one more turn.
const PATIENCE: u32 = 4;
/// The work of following up a change, and of a check for each of its cells.
const CHANGE_WORK: u64 = 12;
const CHECK_WORK: u64 = 8;

/// One direction of a rule on two cells.
#[derive(Clone, Copy)]
pub struct Link {
    pub from: CellId,
    pub to: CellId,
    /// The number of its lookup. That of the other direction differs in the last bit.
    pub lookup: u32,
}

/// A constraint that is looked at again whenever one of its cells has changed.
pub struct Check {
    pub cells: Vec<CellId>,
    pub kind: Kind,
    /// About how often it has lately run in vain, and how many of its next turns it sits out.
    misses: u32,
    nap: u32,
}

impl Check {
    pub fn new(cells: Vec<CellId>, kind: Kind) -> Self {
        Self { cells, kind, nap: 0, misses: 0 }
    }
}

pub enum Kind {
    /// So many first cells hold the same digits as the others.
    Leftovers(usize),
    Filter(Filter, Vec<Onlookers>),
}

/// Cells that see all of a filter's cells but the `unseen`. They lose a digit that is required
/// and cannot be in those.
pub struct Onlookers {
    pub unseen: Vec<u8>,
    pub cells: Vec<CellId>,
}

impl Onlookers {
    fn of(group: &[CellId], sight: &Sight) -> Vec<Self> {
        let (mut once, mut twice) = (Cells::NONE, Cells::NONE);
        for &cell in group {
            (once, twice) = (once | sight[cell], twice | once & sight[cell]);
        }
        let unseen =
            |cell| (0..).zip(group).map(|(nth, &it)| u32::from(!sight.sees(it, cell)) << nth).sum();
        let mut cells: Vec<(u32, CellId)> =
            (twice - Cells::of(group)).iter().map(|it| (unseen(it), it)).collect();
        cells.sort_unstable();
        let alike = cells.chunk_by(|a, b| a.0 == b.0).map(|alike| Self {
            unseen: bits(alike[0].0).map(|nth| nth as u8).collect(),
            cells: alike.iter().map(|it| it.1).collect(),
        });
        alike.collect()
    }
}

pub struct Network {
    sight: Sight,
    pub houses: Houses,
    /// The cells that were open at the start and that cell `n` sees, but not in a house, are
    /// `peers[spans[n]]`.
    peers: Vec<CellId>,
    spans: Vec<Span>,
    pub links: Vec<Link>,
    pub lookups: Vec<Lookup>,
    /// Cheapest first.
    pub checks: Vec<Check>,
    /// The checks after so many are implied by these.
    pub needed: usize,
    /// As bits: the checks that are due, and by word and cell those that the cell is part of.
    due: Vec<u64>,
    parts: Vec<u64>,
    /// As bits: the cells whose changes only the houses have seen.
    changed: Vec<u64>,
    scratch: Vec<Mask>,
    /// So far, as a [`Schedule`](super::schedule::Schedule) counts it.
    pub work: u64,
}

/// Where a cell's peers and links start, and so where those of the cell before end.
#[derive(Clone, Copy)]
struct Span {
    peers: u32,
    links: u32,
}

impl Network {
    /// Also narrows the `grid` by what takes no network. That may empty a cell. Returns the spots in it.
    pub fn new(model: &Model, grid: &mut [Mask]) -> (Self, Vec<Spots>) {
        let sight = Sight::new(model);
        let open = strike_givens(model, grid);
        let is_open = |cell: &CellId| open.contains(*cell);

        let (houses, spots) = Houses::new(model, grid);
        let (links, lookups) = links(model, &sight);
        let (mut peers, mut spans) = (Vec::new(), Vec::with_capacity(grid.len() + 1));
        let mates = houses.mates();
        for cell in 0..=grid.len() as CellId {
            let links = links.partition_point(|link| link.from < cell) as u32;
            spans.push(Span { peers: peers.len() as u32, links });
            if usize::from(cell) < grid.len() && is_open(&cell) {
                ((sight[cell] & open) - mates(cell)).iter().for_each(|peer| peers.push(peer));
            }
        }
        drop(mates);
        let ((checks, due, parts), scratch) = (Default::default(), vec![0; grid.len()]);
        let mut network = Self {
            sight,
            houses,
            peers,
            spans,
            links,
            lookups,
            checks,
            needed: 0,
            due,
            parts,
            changed: vec![0; grid.len().div_ceil(64)],
            scratch,
            work: 0,
        };
        let filter = |constraint| Filter::new(constraint, model.size, &network.sight);
        network.add_filters(model.constraints.iter().filter_map(filter).collect());
        network.needed = network.checks.len();
        (network, spots)
    }

    /// Adds what follows from the model. That takes longer than an easy puzzle does.
    pub fn strengthen(&mut self, model: &Model) {
        for [first, second] in implied::leftovers(model) {
            let cells = first.iter().chain(second.iter()).collect();
            self.checks.push(Check::new(cells, Kind::Leftovers(first.len())));
        }
        self.add_filters(implied::sums(model, &self.sight));
    }

    /// Adds counting in each group of cells that differ, which few searches gain from.
    pub fn add_matchings(&mut self, model: &Model) {
        let groups = model.groups().filter(|group| group.len() > 2).take(model.cell_count());
        self.add_filters(groups.map(|group| (group.to_vec(), Filter::Distinct)).collect());
    }

    pub fn has_peers(&self) -> bool {
        !self.peers.is_empty()
    }

    /// The open cells that `cell` sees, but not in a house.
    #[inline]
    pub fn peers(&self, cell: usize) -> &[CellId] {
        &self.peers[self.spans[cell].peers as usize..self.spans[cell + 1].peers as usize]
    }

    /// Leaves every check due.
    fn add_filters(&mut self, filters: Vec<(Vec<CellId>, Filter)>) {
        self.checks.extend(filters.into_iter().map(|(cells, filter)| {
            let points = matches!(filter, Filter::Sets(_) | Filter::Contains(_));
            let onlookers = if points { Onlookers::of(&cells, &self.sight) } else { Vec::new() };
            Check::new(cells, Kind::Filter(filter, onlookers))
        }));
        let words = self.checks.len().div_ceil(64);
        (self.due, self.parts) = (vec![0; words], vec![0; words * self.scratch.len()]);
        for (number, check) in self.checks.iter().enumerate() {
            let (word, bit) = (number / 64, 1 << (number % 64));
            self.due[word] |= bit;
            check
                .cells
                .iter()
                .for_each(|&cell| self.parts[word * self.scratch.len() + usize::from(cell)] |= bit);
        }
    }

    pub fn propagate(&mut self, state: &mut State, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        let len = state.len;
        let result = self.run(state, nogoods);
        self.work += CHANGE_WORK * (state.len - len) as u64;
        self.due.fill(0);
        self.changed.fill(0);
        self.houses.clear();
        result
    }

    /// The cheaper the work, the sooner it is done.
    fn run(&mut self, state: &mut State, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        loop {
            while state.followed < state.len {
                self.houses.follow(state, &mut self.changed)?;
                self.spread(state, nogoods)?;
            }
            // The checks take turns, so that each sees many changes at once.
            if self.due.iter().all(|&due| due == 0) {
                return Ok(());
            }
            for word in 0..self.due.len() {
                for bit in bits(mem::take(&mut self.due[word])) {
                    self.wake(64 * word + bit, state)?;
                }
            }
        }
    }

    /// Follows up the cells that have changed, in all but the houses.
    #[inline(never)]
    fn spread(&mut self, state: &mut State, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        let cell_count = state.grid.len();
        for (word, changed) in self.changed.iter_mut().enumerate() {
            let cells = bits(mem::take(changed)).map(|bit| 64 * word + bit);
            for (due, parts) in self.due.iter_mut().zip(self.parts.chunks(cell_count)) {
                *due = cells.clone().fold(*due, |due, cell| due | parts[cell]);
            }
            if !(self.peers.is_empty() && self.links.is_empty()) {
                for cell in cells.clone() {
                    let (digits, start, end) =
                        (state.grid[cell], self.spans[cell], self.spans[cell + 1]);
                    if mask::is_settled(digits) {
                        for &peer in &self.peers[start.peers as usize..end.peers as usize] {
                            state.keep(peer, !digits, Reason::Peer(cell as CellId))?;
                        }
                    }
                    for number in start.links..end.links {
                        let link = self.links[number as usize];
                        let partners = self.lookups[link.lookup as usize].partners(digits);
                        state.keep(link.to, partners, Reason::Link(number))?;
                    }
                }
            }
            for cell in cells {
                nogoods.follow(cell as CellId, state)?;
            }
        }
        Ok(())
    }

    /// Runs a check, unless it is an implied one that has lately been run in vain.
    fn wake(&mut self, number: usize, state: &mut State) -> Result<(), DeadEnd> {
        let check = &mut self.checks[number];
        if check.nap > 0 {
            check.nap -= 1;
            return Ok(());
        }
        let len = state.len;
        self.check(number, state)?;
        if number >= self.needed {
            let check = &mut self.checks[number];
            check.misses = if state.len == len { check.misses + 1 } else { check.misses / 2 };
            check.nap = check.misses / PATIENCE;
        }
        Ok(())
    }

    fn check(&mut self, number: usize, state: &mut State) -> Result<(), DeadEnd> {
        let Check { cells, kind, .. } = &self.checks[number];
        let reason = Reason::Check(number as u32);
        self.work += CHECK_WORK * cells.len() as u64;
        let union = |cells: &[CellId]| cells.iter().fold(0, |union, &cell| union | state.get(cell));
        match kind {
            Kind::Leftovers(split) => {
                let (first, second) = (union(&cells[..*split]), union(&cells[*split..]));
                if first != second {
                    cells.iter().try_for_each(|&cell| state.keep(cell, first & second, reason))?;
                }
            }
            Kind::Filter(filter, onlookers) => {
                let narrowed = &mut self.scratch[..cells.len()];
                narrowed
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(digits, &cell)| *digits = state.get(cell));
                let Some(required) = filter.narrow(narrowed) else {
                    return state.keep(cells[0], 0, reason);
                };
                for (&cell, &digits) in cells.iter().zip(&*narrowed) {
                    if digits != state.get(cell) {
                        state.keep(cell, digits, reason)?;
                    }
                }
                for Onlookers { unseen, cells } in onlookers.iter().filter(|_| required != 0) {
                    let digits =
                        unseen.iter().fold(required, |left, &it| left & !narrowed[usize::from(it)]);
                    if digits != 0 {
                        cells.iter().try_for_each(|&cell| state.keep(cell, !digits, reason))?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Applies the constraints on one cell, and strikes the digits of settled cells from their groups.
/// Returns the other cells, some of which may be settled by now.
fn strike_givens(model: &Model, grid: &mut [Mask]) -> Cells {
    let givens: Vec<Mask> = grid.iter().map(|&digits| mask::if_settled(digits)).collect();
    for constraint in &model.constraints {
        if let Constraint::Among(cell, digits) = *constraint {
            grid[usize::from(cell)] &= digits;
        }
    }
    for group in model.groups() {
        let (once, twice) = mask::tally(group.iter().map(|&cell| givens[usize::from(cell)]));
        for cell in group.iter().map(|&cell| usize::from(cell)) {
            grid[cell] &= !(twice | once & !givens[cell]);
        }
    }
    (0..).zip(givens).filter(|it| it.1 == 0).map(|it| it.0).collect()
}

/// The links in the order of their first cells, and their lookups. Pairs that only differ need none.
fn links(model: &Model, sight: &Sight) -> (Vec<Link>, Vec<Lookup>) {
    let (mut links, mut lookups) = (Vec::new(), Vec::new());
    let mut numbers = vec![[None; 2]; model.tables.len()];
    let differing = (!model.tables.is_empty()).then(|| Table::new(model.size, |a, b| a != b));
    for constraint in &model.constraints {
        let Constraint::Pair([from, to], number) = *constraint else { continue };
        let table = &model.tables[number];
        if Some(table) == differing.as_ref() {
            continue;
        }
        let differ = sight.sees(from, to);
        let lookup = *numbers[number][usize::from(differ)].get_or_insert_with(|| {
            let table = if differ { table.unequal() } else { *table };
            lookups.extend([Lookup::new(&table), Lookup::new(&table.reversed(model.size))]);
            lookups.len() as u32 - 2
        });
        links.extend([Link { from, to, lookup }, Link { from: to, to: from, lookup: lookup + 1 }]);
    }
    links.sort_unstable_by_key(|link| link.from);
    (links, lookups)
}
