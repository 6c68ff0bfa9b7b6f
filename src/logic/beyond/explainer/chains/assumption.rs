//! Following one assumption to all its consequences, or to a contradiction.

use alloc::vec;
use alloc::vec::Vec;
use core::hint::select_unpredictable;

use super::graph::{Graph, Mode, Node, UNITS};
use crate::logic::step::Link;

/// Why a statement was derived.
#[derive(Clone, Copy, Default)]
struct Reason {
    /// The statement that was being served.
    parent: Node,
    /// For a "true" statement, which of its units has no other candidate left.
    role: u8,
    /// The number of statements on the way from the assumption through the parents, both ends
    /// included, or 0 if the statement was not derived.
    depth: u16,
    /// How many statements had been served by then.
    turn: u16,
}

/// All that was derived from an assumption.
pub(super) struct Consequences {
    pub assumption: Node,
    /// The statement that stopped the search, because its opposite had been derived.
    pub clash: Option<Node>,
    /// By node, and one more that takes the reasons of no use.
    reasons: Vec<Reason>,
    /// The "false" statements in the first half and the "true" ones in the second, each in the
    /// order of derivation.
    queues: Vec<Node>,
    ends: [usize; 2],
}

/// Follows assumptions in one position, and keeps its buffers between them.
pub(super) struct Follower<'a> {
    pub graph: &'a Graph,
    mode: Mode,
    /// Whether "false" statements take their candidates off the board, so that they work together.
    is_dynamic: bool,
    /// For each unit, the number of its candidates and the exclusive or of their nodes.
    units: Vec<(u16, u16)>,
    units_left: Vec<(u16, u16)>,
    needed: Vec<Node>,
    is_needed: Vec<bool>,
}

impl<'a> Follower<'a> {
    pub fn new(graph: &'a Graph, mode: Mode, is_dynamic: bool) -> Self {
        let summary = |members: &[Node]| {
            (members.len() as u16, members.iter().fold(0, |xor, member| xor ^ member.0))
        };
        let units: Vec<_> = (0..UNITS as u16).map(|unit| summary(graph.members(unit))).collect();
        Self {
            graph,
            mode,
            is_dynamic,
            units_left: units.clone(),
            units,
            needed: Vec::new(),
            is_needed: vec![false; graph.node_count()],
        }
    }

    /// Fills `into` with the consequences of `assumption`. Statements are served first in, first
    /// out, the "true" ones before any "false" one, and each keeps its first reason.
    pub fn follow(&mut self, assumption: Node, into: &mut Consequences) {
        let graph = self.graph;
        if self.is_dynamic {
            self.units_left.copy_from_slice(&self.units);
        }
        into.start(assumption);
        let mut served = [0, into.half()];
        for turn in 1.. {
            let kind = usize::from(served[1] < into.ends[1]);
            if served[kind] == into.ends[kind] {
                return;
            }
            let parent = into.queues[served[kind]];
            served[kind] += 1;
            let reason = Reason { parent, role: 0, depth: into.depth(parent) as u16 + 1, turn };
            if parent.holds() {
                if !graph
                    .successors(parent, self.mode)
                    .iter()
                    .all(|&rival| into.derive(rival, reason))
                {
                    return;
                }
                continue;
            }
            for role in u8::from(self.mode == Mode::X)..4 {
                let unit = graph.candidates[parent.candidate()].units[usize::from(role)];
                let unit = &mut self.units_left[usize::from(unit)];
                let (left, last) = (unit.0 - 1, unit.1 ^ parent.0);
                if self.is_dynamic {
                    *unit = (left, last);
                }
                if left == 1 && !into.derive(!Node(last), Reason { role, ..reason }) {
                    return;
                }
            }
        }
    }

    /// The number of statements that `goal` needs, itself and the assumption included.
    pub fn size(&mut self, of: &Consequences, goal: Node) -> usize {
        if self.is_dynamic { self.ancestry(of, &[goal]).len() } else { of.depth(goal) }
    }

    /// The links that `goals` need, in the order of derivation.
    pub fn links(&mut self, of: &Consequences, goals: &[Node]) -> Vec<Link> {
        let graph = self.graph;
        let mut needed = self.ancestry(of, goals).to_vec();
        needed.sort_by_key(|node| of.reasons[node.index()].turn);
        let mut links = Vec::new();
        for node in needed {
            let role = usize::from(of.reasons[node.index()].role);
            for premise in of.premises(graph, node) {
                if node.holds() {
                    links.push(graph.link_in(role, premise, node));
                } else {
                    links.extend(graph.links_along(&[premise, node]));
                }
            }
        }
        links
    }

    fn ancestry(&mut self, of: &Consequences, goals: &[Node]) -> &[Node] {
        self.needed.drain(..).for_each(|node| self.is_needed[node.index()] = false);
        self.needed.extend(goals);
        goals.iter().for_each(|goal| self.is_needed[goal.index()] = true);
        let mut served = 0;
        while let Some(&node) = self.needed.get(served) {
            served += 1;
            for premise in of.premises(self.graph, node) {
                if !core::mem::replace(&mut self.is_needed[premise.index()], true) {
                    self.needed.push(premise);
                }
            }
        }
        &self.needed
    }
}

impl Consequences {
    /// Room for the consequences of any assumption in `graph`.
    pub fn new(graph: &Graph) -> Self {
        let count = graph.node_count();
        let (reasons, queues) = (vec![Reason::default(); count + 1], vec![Node(0); count + 2]);
        Self { assumption: Node(0), clash: None, reasons, ends: [0, queues.len() / 2], queues }
    }

    /// A lower bound on the size of `node`, and 0 if it was not derived.
    #[inline]
    pub fn depth(&self, node: Node) -> usize {
        self.reasons[node.index()].depth.into()
    }

    /// Whether `node` was derived before any contradiction.
    #[inline]
    pub fn has(&self, node: Node) -> bool {
        self.depth(node) > 0 && self.clash != Some(node)
    }

    /// The "true" statements, then the "false" ones.
    pub fn derived(&self) -> impl Iterator<Item = Node> {
        self.queues[self.half()..self.ends[1]].iter().chain(&self.queues[..self.ends[0]]).copied()
    }

    fn half(&self) -> usize {
        self.queues.len() / 2
    }

    fn start(&mut self, assumption: Node) {
        let [falsehoods, truths] =
            [0..self.ends[0], self.half()..self.ends[1]].map(|part| &self.queues[part]);
        for node in falsehoods.iter().chain(truths).chain(&self.clash) {
            self.reasons[node.index()].depth = 0;
        }
        (self.assumption, self.clash, self.ends) = (assumption, None, [0, self.half()]);
        self.derive(assumption, Reason { depth: 1, ..Reason::default() });
    }

    /// Notes and queues `node` if it is new. Returns `false` if it is a contradiction.
    #[inline(always)]
    fn derive(&mut self, node: Node, reason: Reason) -> bool {
        // Whether it is new is hard to predict, so nothing branches on that.
        let is_new = self.depth(node) == 0;
        let spare = self.reasons.len() - 1;
        self.reasons[select_unpredictable(is_new, node.index(), spare)] = reason;
        if self.depth(!node) > 0 {
            self.clash = Some(node);
            return false;
        }
        let end = &mut self.ends[usize::from(node.holds())];
        self.queues[*end] = node;
        *end += usize::from(is_new);
        true
    }

    /// The statements from which `node` follows directly.
    #[inline]
    fn premises<'a>(&'a self, graph: &'a Graph, node: Node) -> impl Iterator<Item = Node> {
        let reason = &self.reasons[node.index()];
        let premises = match (reason.depth, node.holds()) {
            (1, _) => &[],
            (_, false) => core::slice::from_ref(&reason.parent),
            (_, true) => {
                graph.members(graph.candidates[node.candidate()].units[usize::from(reason.role)])
            }
        };
        premises.iter().copied().filter(move |&premise| premise != !node)
    }
}
