//! A model laid out for speed, and propagation: following up changes until nothing is left to do.

use alloc::vec;
use alloc::vec::Vec;

use super::nogoods::Nogoods;
use super::state::{DeadEnd, Reason, State};
use crate::engine::cells::Cells;
use crate::engine::filter::Filter;
use crate::engine::mask::{self, Mask};
use crate::engine::model::{Constraint, Model};
use crate::engine::sight::Sight;
use crate::engine::table::{Lookup, Table};
use crate::engine::{CellId, implied};
use crate::vocabulary::bits;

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
    /// How often it has run, and how often it has had a part in a dead end.
    runs: u64,
    pub uses: u64,
}

impl Check {
    fn new(cells: Vec<CellId>, kind: Kind) -> Self {
        Self { cells, kind, runs: 0, uses: 0 }
    }
}

pub enum Kind {
    /// The cells hold these digits.
    House(Mask),
    /// So many first cells hold the same digits as the others.
    Leftovers(usize),
    Filter(Filter, Vec<Onlookers>),
}

/// Cells that see all of a filter's cells but the `unseen`. They lose a digit that is required
/// and cannot be in those.
pub struct Onlookers {
    unseen: Vec<u8>,
    cells: Vec<CellId>,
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
    /// The cells that were open at the start and that cell `n` sees are `peers[spans[n]]`.
    peers: Vec<CellId>,
    spans: Vec<Span>,
    pub links: Vec<Link>,
    pub lookups: Vec<Lookup>,
    /// Cheapest first.
    pub checks: Vec<Check>,
    /// The checks after so many are implied by these.
    needed: usize,
    /// As bits: the checks that are due, and for each cell those that it is part of.
    due: Vec<u64>,
    parts: Vec<u64>,
    scratch: Vec<Mask>,
}

/// Where a cell's peers and links start, and so where those of the cell before end.
#[derive(Clone, Copy)]
struct Span {
    peers: u32,
    links: u32,
}

impl Network {
    /// Also narrows the `grid` by what takes no network. That may empty a cell.
    pub fn new(model: &Model, grid: &mut [Mask]) -> Self {
        let sight = Sight::new(model);
        let open = strike_givens(model, grid);
        let is_open = |cell: &CellId| open.contains(*cell);

        let mut checks = Vec::with_capacity(model.constraints.len());
        for house in model.houses() {
            let given = house.iter().filter(|cell| !is_open(cell));
            let digits =
                given.fold(mask::all(model.size), |left, &it| left & !grid[usize::from(it)]);
            let mut cells = Vec::with_capacity(house.len());
            cells.extend(house.iter().copied().filter(is_open));
            checks.extend((digits != 0).then_some(Check::new(cells, Kind::House(digits))));
        }
        let (links, lookups) = links(model, &sight);
        let (mut peers, mut spans) =
            (Vec::with_capacity(24 * grid.len()), Vec::with_capacity(grid.len() + 1));
        for cell in 0..=grid.len() as CellId {
            let links = links.partition_point(|link| link.from < cell) as u32;
            spans.push(Span { peers: peers.len() as u32, links });
            if usize::from(cell) < grid.len() && is_open(&cell) {
                (sight[cell] & open).iter().for_each(|peer| peers.push(peer));
            }
        }
        let (due, parts, scratch) = (Vec::new(), Vec::new(), vec![0; grid.len()]);
        let mut network =
            Self { sight, peers, spans, links, lookups, checks, needed: 0, due, parts, scratch };
        network.add_filters(&model.constraints, model.size);
        network.needed = network.checks.len();
        network
    }

    /// Adds what follows from the model. That takes longer than an easy puzzle does.
    pub fn strengthen(&mut self, model: &Model) {
        for [first, second] in implied::leftovers(model) {
            let cells = first.iter().chain(second.iter()).collect();
            self.checks.push(Check::new(cells, Kind::Leftovers(first.len())));
        }
        self.add_filters(&implied::sums(model), model.size);
    }

    /// Stops running the implied checks that hardly ever help.
    pub fn retire(&mut self) {
        let words = self.due.len();
        for (number, check) in self.checks.iter_mut().enumerate().skip(self.needed) {
            // The runs that one use is worth.
            let price = match check.kind {
                Kind::Leftovers(_) => 200,
                _ => 12,
            };
            if check.runs / price > check.uses + 1 {
                check.cells.iter().for_each(|&cell| {
                    self.parts[usize::from(cell) * words + number / 64] &= !(1 << (number % 64))
                });
            }
        }
    }

    /// Leaves every check due.
    fn add_filters(&mut self, constraints: &[Constraint], size: usize) {
        let filters = constraints.iter().filter_map(|it| Filter::new(it, size, &self.sight));
        self.checks.extend(filters.map(|(cells, filter)| {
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
                .for_each(|&cell| self.parts[usize::from(cell) * words + word] |= bit);
        }
    }

    pub fn propagate(&mut self, state: &mut State, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        let result = self.run(state, nogoods);
        self.due.fill(0);
        result
    }

    fn run(&mut self, state: &mut State, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        let mut word = 0;
        let mut round = 0u64;
        loop {
            self.follow(state, nogoods)?;
            // The checks take turns, so that each sees many changes at once.
            while state.followed == state.len {
                if round == 0 {
                    let words = self.due.len();
                    let next = (word + 1..words).chain(0..words).find(|&it| self.due[it] != 0);
                    let Some(next) = next else { return Ok(()) };
                    (word, round) = (next, self.due[next]);
                }
                let bit = round.trailing_zeros();
                round &= round - 1;
                self.due[word] &= !(1 << bit);
                self.check(word * 64 + bit as usize, state)?;
            }
        }
    }

    fn follow(&mut self, state: &mut State, nogoods: &mut Nogoods) -> Result<(), DeadEnd> {
        let words = self.due.len();
        while state.followed < state.len {
            let change = state.trail[state.followed];
            state.followed += 1;
            let (cell, digits) = (usize::from(change.cell), state.get(change.cell));
            if digits != change.after {
                // A later change stands for this one too.
                continue;
            }
            let parts = &self.parts[cell * words..][..words];
            self.due.iter_mut().zip(parts).for_each(|(due, parts)| *due |= parts);
            let (start, end) = (self.spans[cell], self.spans[cell + 1]);
            if mask::is_settled(digits) {
                for peers in self.peers[start.peers as usize..end.peers as usize].chunks(64) {
                    let has_digit = |&peer: &CellId| u64::from(state.get(peer) & digits != 0);
                    for nth in bits(peers.iter().rfold(0, |all, peer| all << 1 | has_digit(peer))) {
                        state.keep(peers[nth], !digits, Reason::Peer(change.cell))?;
                    }
                }
            }
            for number in start.links..end.links {
                let link = self.links[number as usize];
                let partners = self.lookups[link.lookup as usize].partners(digits);
                state.keep(link.to, partners, Reason::Link(number))?;
            }
            nogoods.follow(change.cell, state)?;
        }
        Ok(())
    }

    fn check(&mut self, number: usize, state: &mut State) -> Result<(), DeadEnd> {
        self.checks[number].runs += 1;
        let Check { cells, kind, .. } = &self.checks[number];
        let reason = Reason::Check(number as u32);
        let union = |cells: &[CellId]| cells.iter().fold(0, |union, &cell| union | state.get(cell));
        match kind {
            Kind::House(digits) => {
                let (mut once, mut twice, mut placed) = (0, 0, 0);
                for digits in cells.iter().map(|&cell| state.get(cell)) {
                    (once, twice) = (once | digits, twice | once & digits);
                    placed |= mask::if_settled(digits);
                }
                // A digit without a spot empties the first cell.
                for digit in mask::singles(digits & !twice & !placed) {
                    let spot = cells.iter().find(|&&cell| state.get(cell) & digit != 0);
                    let reason = Reason::OnlySpot(number as u32, digit.trailing_zeros() as u8);
                    state.keep(*spot.unwrap_or(&cells[0]), digit, reason)?;
                }
            }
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
        let cells = match constraint {
            Constraint::Among(cell, digits) => {
                grid[usize::from(*cell)] &= digits;
                continue;
            }
            Constraint::Distinct(cells) | Constraint::Run(cells) => cells,
            _ => continue,
        };
        let (once, twice) = mask::tally(cells.iter().map(|&cell| givens[usize::from(cell)]));
        for cell in cells.iter().map(|&cell| usize::from(cell)) {
            grid[cell] &= !(twice | once & !givens[cell]);
        }
    }
    for constraint in &model.constraints {
        if let Constraint::Pair(cells, table) = constraint
            && model.tables[*table].repeatable() == 0
        {
            let [first, second] = cells.map(usize::from);
            grid[first] &= !givens[second];
            grid[second] &= !givens[first];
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
