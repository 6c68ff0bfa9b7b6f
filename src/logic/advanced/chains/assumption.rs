//! Following one assumption to all its consequences, or to a contradiction.

use alloc::vec;
use alloc::vec::Vec;

use super::graph::{Graph, Mode, Node};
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
    /// Its place among the derived statements.
    turn: u16,
}

/// All that was derived from an assumption.
#[derive(Default)]
pub(super) struct Consequences {
    /// In the order of derivation, from the assumption on.
    pub derived: Vec<Node>,
    /// By node.
    reasons: Vec<Reason>,
    /// The statement that stopped the search, because its opposite had been derived.
    pub clash: Option<Node>,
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
    /// The "false" and the "true" statements.
    queues: [Vec<Node>; 2],
    needed: Vec<Node>,
    is_needed: Vec<bool>,
}

impl<'a> Follower<'a> {
    pub fn new(graph: &'a Graph, mode: Mode, is_dynamic: bool) -> Self {
        let summary = |members: &[Node]| {
            (members.len() as u16, members.iter().fold(0, |xor, member| xor ^ member.0))
        };
        let units: Vec<_> =
            (0..graph.unit_count() as u16).map(|unit| summary(graph.members(unit))).collect();
        Self {
            graph,
            mode,
            is_dynamic,
            units_left: units.clone(),
            units,
            queues: Default::default(),
            needed: Vec::new(),
            is_needed: vec![false; graph.node_count()],
        }
    }

    /// Fills `into` with the consequences of `assumption`. Statements are served first in, first
    /// out, the "true" ones before any "false" one, and each keeps its first reason.
    pub fn follow(&mut self, assumption: Node, into: &mut Consequences) {
        let graph = self.graph;
        into.reset(graph.node_count());
        self.queues.iter_mut().for_each(Vec::clear);
        if self.is_dynamic {
            self.units_left.copy_from_slice(&self.units);
        }
        into.derive(assumption, Reason { depth: 1, ..Reason::default() }, &mut self.queues);
        let mut served = [0; 2];
        while let Some(holds) = (0..2).rev().find(|&holds| served[holds] < self.queues[holds].len())
        {
            let parent = self.queues[holds][served[holds]];
            served[holds] += 1;
            let reason = Reason { parent, role: 0, depth: into.depth(parent) as u16 + 1, turn: 0 };
            if parent.holds() {
                for &rival in graph.successors(parent, self.mode) {
                    if !into.derive(rival, reason, &mut self.queues) {
                        return;
                    }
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
                if left == 1
                    && !into.derive(!Node(last), Reason { role, ..reason }, &mut self.queues)
                {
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
        needed.sort_unstable_by_key(|node| of.reasons[node.index()].turn);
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

    fn reset(&mut self, node_count: usize) {
        for node in self.derived.drain(..).chain(self.clash.take()) {
            self.reasons[node.index()].depth = 0;
        }
        self.reasons.resize(node_count, Reason::default());
        self.derived.reserve(node_count / 2);
    }

    /// Notes and queues `node` if it is new. Returns `false` if it is a contradiction.
    #[inline]
    fn derive(&mut self, node: Node, reason: Reason, queues: &mut [Vec<Node>; 2]) -> bool {
        if self.depth(node) > 0 {
            return true;
        }
        self.reasons[node.index()] = Reason { turn: self.derived.len() as u16, ..reason };
        if self.depth(!node) > 0 {
            self.clash = Some(node);
            return false;
        }
        self.derived.push(node);
        queues[usize::from(node.holds())].push(node);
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
