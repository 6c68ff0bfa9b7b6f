//! The statements about a position, and the links between them.
//!
//! A *unit* is a set of candidates of which exactly one is true: those of a cell, or the spots of a
//! digit in a house. Every candidate is in four units. A true candidate makes the others of its
//! units false, and the last one left in a unit is true.

use alloc::vec::Vec;
use core::ops::{Not, Range};

use crate::board::Board;
use crate::logic::candidates::count;
use crate::logic::grid::{Grid, cells_at};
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
#[derive(Clone, Copy, Default)]
struct Successors {
    start: u16,
    houses: u16,
    end: u16,
}

pub(super) struct Graph {
    pub candidates: Vec<Candidate>,
    /// Ranges of `lists` with the "false" statement of each member, in reading order.
    units: Vec<Range<u16>>,
    /// By node.
    successors: Vec<Successors>,
    lists: Vec<Node>,
}

impl Graph {
    pub fn new(grid: &Grid) -> Self {
        let mut graph = Self {
            candidates: Vec::with_capacity(256),
            units: Vec::with_capacity(324),
            successors: Vec::with_capacity(512),
            lists: Vec::with_capacity(4096),
        };
        let mut nodes = [[Node(0); 9]; 81];
        for cell in grid.empty {
            for digit in grid.digits(cell) {
                nodes[cell.index()][digit.index()] = Node(2 * graph.candidates.len() as u16);
                graph.candidates.push(Candidate { cell, digit, units: [0; 4] });
            }
            let members = grid.digits(cell).iter().map(|digit| nodes[cell.index()][digit.index()]);
            graph.add_unit(0, members);
        }
        for house in House::ALL {
            for (digit, &positions) in grid.positions_by_digit(house).iter().enumerate() {
                if count(positions) > 0 {
                    let members = cells_at(house, positions).map(|cell| nodes[cell.index()][digit]);
                    graph.add_unit(1 + house.kind() as usize, members);
                }
            }
        }
        for own in (0..graph.candidates.len() as u16).map(|candidate| Node(2 * candidate)) {
            graph.add_successors(own);
            graph.add_successors(!own);
        }
        graph
    }

    fn add_unit(&mut self, role: usize, members: impl Iterator<Item = Node>) {
        let start = self.lists.len() as u16;
        for member in members {
            self.candidates[member.candidate()].units[role] = self.units.len() as u16;
            self.lists.push(member);
        }
        self.units.push(start..self.lists.len() as u16);
    }

    /// Lists the direct consequences of `node`: in its cell, then in its box, row and column.
    fn add_successors(&mut self, node: Node) {
        let start = self.lists.len() as u16;
        let mut houses = start;
        for (role, unit) in self.candidates[node.candidate()].units.into_iter().enumerate() {
            let members = self.units[usize::from(unit)].clone();
            if node.holds() || members.len() == 2 {
                for at in members {
                    let other = self.lists[usize::from(at)];
                    if other.candidate() != node.candidate() {
                        self.lists.push(if node.holds() { other } else { !other });
                    }
                }
            }
            if role == 0 {
                houses = self.lists.len() as u16;
            }
        }
        self.successors.push(Successors { start, houses, end: self.lists.len() as u16 });
    }

    pub fn node_count(&self) -> usize {
        self.successors.len()
    }

    pub fn nodes(&self) -> impl Iterator<Item = Node> + use<> {
        (0..self.node_count() as u16).map(Node)
    }

    pub fn unit_count(&self) -> usize {
        self.units.len()
    }

    /// The "false" statement of each candidate in `unit`.
    #[inline]
    pub fn members(&self, unit: u16) -> &[Node] {
        let Range { start, end } = self.units[usize::from(unit)];
        &self.lists[start.into()..end.into()]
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
