//! Cycles: chains that lead from a statement back to itself.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::graph::{Graph, Mode, Node};
use super::linear::Rank;
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::vocabulary::CellSet;

/// A cycle's rank, its nodes with the first again at the end, and what it eliminates.
type Cycle = (Rank, Vec<Node>, Candidates);

/// The best cycle that eliminates something, if it beats `rival`.
pub(super) fn better_than(mut rival: Rank, graph: &Graph, grid: &Grid) -> Option<Cycle> {
    let mut best = None;
    for component in components(graph) {
        if seeing_both(graph, grid, component.iter().copied()).is_empty() {
            continue;
        }
        let mut is_inside = vec![false; graph.node_count()];
        component.iter().for_each(|node| is_inside[node.index()] = true);
        let mut search = Search { graph, grid, is_inside, is_known: Vec::new(), tree: Vec::new() };
        for mode in [Mode::X, Mode::Y, Mode::Mixed] {
            for &start in component.iter().filter(|node| node.holds()) {
                if let Some(cycle) = search.first_cycle(start, mode, rival) {
                    rival = cycle.0;
                    best = Some(cycle);
                }
            }
        }
    }
    best
}

/// The candidates that see both a "true" and a "false" statement about their digit.
fn seeing_both(graph: &Graph, grid: &Grid, nodes: impl Iterator<Item = Node>) -> Candidates {
    let mut seeing = [Candidates::NONE; 2];
    for statement in nodes.map(|node| graph.statement(node)) {
        seeing[usize::from(statement.holds)][statement.digit] |= statement.cell.peers();
    }
    seeing[0] & seeing[1] & grid.spots
}

/// A breadth-first search inside one component, which no cycle through its start can leave.
struct Search<'a> {
    graph: &'a Graph,
    grid: &'a Grid,
    is_inside: Vec<bool>,
    is_known: Vec<bool>,
    /// Each node reached, with the position of its parent.
    tree: Vec<(Node, Option<usize>)>,
}

impl Search<'_> {
    /// Like Sudoku Explainer, it explores a "true" statement once, and a "false" one from every
    /// path that does not have it yet. So it overlooks the same cycles.
    fn first_cycle(&mut self, start: Node, mode: Mode, rival: Rank) -> Option<Cycle> {
        self.is_known.clear();
        self.is_known.resize(self.graph.node_count(), false);
        self.is_known[start.index()] = true;
        self.tree.clear();
        self.tree.push((start, None));
        let mut served = 0;
        for size in 1usize.. {
            let rank = Rank::new(false, mode, start, size.next_multiple_of(2).max(4));
            if served == self.tree.len() || !rank.beats(Some(rival)) {
                break;
            }
            let level = served..self.tree.len();
            served = level.end;
            for at in level {
                for &next in self.graph.successors(self.tree[at].0, mode) {
                    if next == start && size >= 4 {
                        let cells: CellSet =
                            self.path(at).map(|node| self.graph.statement(node).cell).collect();
                        let mut victims = seeing_both(self.graph, self.grid, self.path(at));
                        victims.0.iter_mut().for_each(|victims| *victims -= cells);
                        if !victims.is_empty() {
                            let mut ring: Vec<Node> =
                                iter::once(start).chain(self.path(at)).collect();
                            ring.reverse();
                            return Some((rank, ring, victims));
                        }
                    }
                    let is_new = self.is_inside[next.index()]
                        && (!self.is_known[next.index()]
                            || !next.holds() && self.path(at).all(|node| node != next));
                    if is_new {
                        self.is_known[next.index()] = true;
                        self.tree.push((next, Some(at)));
                    }
                }
            }
        }
        None
    }

    /// The nodes from this position of the tree back to the start.
    fn path(&self, at: usize) -> impl Iterator<Item = Node> {
        iter::successors(Some(at), |&at| self.tree[at].1).map(|at| self.tree[at].0)
    }
}

/// The groups of four or more nodes that all follow from each other, by Tarjan's algorithm.
fn components(graph: &Graph) -> Vec<Vec<Node>> {
    const UNSEEN: usize = 0;
    const DONE: usize = usize::MAX;

    /// `heights` has the place on the stack, from 1. Returns the lowest that `node` leads back to.
    fn visit(
        graph: &Graph,
        node: Node,
        heights: &mut [usize],
        stack: &mut Vec<Node>,
        found: &mut Vec<Vec<Node>>,
    ) -> usize {
        stack.push(node);
        let height = stack.len();
        heights[node.index()] = height;
        let mut lowest = height;
        for &next in graph.successors(node, Mode::Mixed) {
            lowest = lowest.min(match heights[next.index()] {
                UNSEEN => visit(graph, next, heights, stack, found),
                height => height,
            });
        }
        if lowest == height {
            let component = &stack[height - 1..];
            component.iter().for_each(|node| heights[node.index()] = DONE);
            if component.len() >= 4 {
                found.push(component.to_vec());
            }
            stack.truncate(height - 1);
        }
        lowest
    }

    // A candidate whose falsehood proves nothing is on no cycle.
    let is_dead_end = |node: Node| graph.successors(Node(node.0 & !1), Mode::Mixed).is_empty();
    let mut heights: Vec<usize> =
        graph.nodes().map(|node| if is_dead_end(node) { DONE } else { UNSEEN }).collect();
    let (mut stack, mut found) = (Vec::new(), Vec::new());
    for node in graph.nodes() {
        if heights[node.index()] == UNSEEN {
            visit(graph, node, &mut heights, &mut stack, &mut found);
        }
    }
    found
}
