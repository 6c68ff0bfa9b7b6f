//! The statements about a position, and the links between them.
//!
//! A *unit* is a set of candidates of which exactly one is true: those of a cell, or the spots of a
//! digit in a house. Every candidate is in four units. A true candidate makes the others of its
//! units false, and the last one left in a unit is true.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Not, Range};

use crate::board::Board;
use crate::logic::candidates::{Mask, count};
use crate::logic::grid::{Grid, houses_of};
use crate::logic::step::{Link, Statement};
use crate::vocabulary::{Cell, Digit, House};

/// A statement by number: twice the number of its candidate, plus one if it says "true".
/// Candidates are numbered in reading order, then by digit.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Node(pub u16);

impl Node {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    pub fn candidate(self) -> usize {
        self.index() / 2
    }

    pub fn holds(self) -> bool {
        self.0 & 1 == 1
    }
}

impl Not for Node {
    type Output = Self;

    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Which links a chain may use.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd)]
pub(super) enum Mode {
    /// Only links in houses, so one digit.
    X,
    /// From "false" to "true" only inside a cell.
    Y,
    Mixed,
}

pub(super) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
    /// Its cell, box, row and column, as indices into [`Graph::units`].
    pub units: [u16; 4],
}

/// A range of [`Graph::lists`] in two parts: inside a cell, then in houses.
#[derive(Clone, Copy)]
struct Successors {
    start: u16,
    houses: u16,
    end: u16,
}

/// The "false" statement of each candidate in a unit, in reading order.
#[derive(Clone, Copy, Default)]
struct Unit {
    /// Nine at most, and room to read eight from behind any of them.
    members: [Node; 17],
    len: u16,
}

/// One for each cell, then one for each house and digit.
pub(super) const UNITS: usize = 81 + 27 * 9;

pub(super) struct Graph {
    pub candidates: Vec<Candidate>,
    units: Vec<Unit>,
    /// By node.
    successors: Vec<Successors>,
    lists: Vec<Node>,
}

/// For each unit of `candidate`, the members that are not rivals to list: itself, and in a line
/// those that its box has too.
fn gaps(grid: &Grid, &Candidate { cell, digit, .. }: &Candidate) -> [Range<usize>; 4] {
    let gap = |members: Mask, first: usize, width: usize| {
        let before = |position: usize| count(members & ((1 << position) - 1));
        before(first)..before(first + width)
    };
    let [in_box, in_row, in_column] = houses_of(cell);
    let (row, column) = (cell.row(), cell.column());
    [
        gap(grid.digits(cell).bits(), digit.index(), 1),
        gap(grid.positions(in_box, digit), row % 3 * 3 + column % 3, 1),
        gap(grid.positions(in_row, digit), column / 3 * 3, 3),
        gap(grid.positions(in_column, digit), row / 3 * 3, 3),
    ]
}

impl Graph {
    pub fn new(grid: &Grid) -> Self {
        let total = grid.spots.0.iter().map(|spots| spots.len()).sum();
        let mut candidates = Vec::with_capacity(total);
        let mut units = vec![Unit::default(); UNITS];
        let mut link_count = 0;
        for cell in grid.empty() {
            let [a, b, c] = houses_of(cell);
            for digit in grid.digits(cell) {
                let unit_of = |house: House| (81 + house.id() * 9 + digit.index()) as u16;
                let own_units = [cell.index() as u16, unit_of(a), unit_of(b), unit_of(c)];
                for unit in own_units {
                    let unit = &mut units[usize::from(unit)];
                    unit.members[usize::from(unit.len)] = Node(2 * candidates.len() as u16);
                    link_count += 2 * usize::from(unit.len) + 1;
                    unit.len += 1;
                }
                candidates.push(Candidate { cell, digit, units: own_units });
            }
        }

        // Lists are short and of all lengths, so loops over them are mispredicted. Each is written
        // at its greatest length instead, and the next one overwrites what was too much.
        let mut lists = vec![Node(0); link_count + 16];
        let mut successors = Vec::with_capacity(2 * total);
        let mut end = 0;
        for (own, candidate) in (0..).step_by(2).zip(&candidates) {
            let unit = |role: usize| &units[usize::from(candidate.units[role])];
            let gaps = gaps(grid, candidate);

            let mut starts = [0; 4];
            for (role, gap) in gaps.iter().enumerate() {
                starts[role] = end as u16;
                let [a, b, ..] = unit(role).members;
                lists[end] = !Node(a.0 ^ b.0 ^ own);
                let is_repeated = (gap.len() == 2) & (unit(1).len == 2);
                end += usize::from((unit(role).len == 2) & !is_repeated);
            }
            successors.push(Successors { start: starts[0], houses: starts[1], end: end as u16 });

            for (role, gap) in gaps.iter().enumerate() {
                starts[role] = end as u16;
                let Unit { members, len } = unit(role);
                lists[end..][..8].copy_from_slice(&members[..8]);
                lists[end + gap.start..][..8].copy_from_slice(&members[gap.end..][..8]);
                end += usize::from(*len) - gap.len();
            }
            successors.push(Successors { start: starts[0], houses: starts[1], end: end as u16 });
        }
        lists.truncate(end);
        Self { candidates, units, successors, lists }
    }

    pub fn node_count(&self) -> usize {
        self.successors.len()
    }

    pub fn link_count(&self) -> usize {
        self.lists.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.node_count() as u16).map(Node)
    }

    /// The "false" statement of each candidate in `unit`.
    #[inline]
    pub fn members(&self, unit: u16) -> &[Node] {
        let unit = &self.units[usize::from(unit)];
        &unit.members[..unit.len.into()]
    }

    /// What follows from `node` alone, in the order in which a search takes it up.
    #[inline]
    pub fn successors(&self, node: Node, mode: Mode) -> &[Node] {
        let Successors { start, houses, end } = self.successors[node.index()];
        let (start, end) = match mode {
            Mode::X => (houses, end),
            Mode::Y if !node.holds() => (start, houses),
            _ => (start, end),
        };
        &self.lists[start.into()..end.into()]
    }

    /// Whether the falsehood of this node's candidate proves nothing. Then the node can only be the
    /// start or the end of a chain.
    #[inline]
    pub fn is_dead_end(&self, node: Node, mode: Mode) -> bool {
        self.successors(Node(node.0 & !1), mode).is_empty()
    }

    /// The statement about each candidate that the solution refutes.
    pub fn falsehoods(&self, solution: &Board) -> impl Iterator<Item = Node> {
        (0..).zip(&self.candidates).map(|(nth, candidate)| {
            Node(2 * nth + u16::from(solution.get(candidate.cell) != Some(candidate.digit)))
        })
    }

    pub fn statement(&self, node: Node) -> Statement {
        let Candidate { cell, digit, .. } = self.candidates[node.candidate()];
        Statement { cell, digit, holds: node.holds() }
    }

    /// The link in the unit that has this `role` for both nodes.
    pub fn link_in(&self, role: usize, from: Node, to: Node) -> Link {
        let (from, to) = (self.statement(from), self.statement(to));
        Link { from, to, house: role.checked_sub(1).map(|kind| to.cell.houses()[kind]), case: 0 }
    }

    /// The links along `path`, in which each node is a successor of the one before it.
    pub fn links_along(&self, path: &[Node]) -> Vec<Link> {
        let link = |pair: &[Node]| {
            let [from, to] = [pair[0], pair[1]].map(|node| self.candidates[node.candidate()].units);
            let carries = |&role: &usize| {
                from[role] == to[role] && (pair[0].holds() || self.members(to[role]).len() == 2)
            };
            Some(self.link_in((0..4).find(carries)?, pair[0], pair[1]))
        };
        path.windows(2).filter_map(link).collect()
    }
}
