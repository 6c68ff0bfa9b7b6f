//! Cycles: chains that lead from a statement back to itself.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::graph::{Graph, Mode, Node};
use super::rank::Rank;
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::vocabulary::CellSet;

/// A cycle's rank, its nodes with the first again at the end, and what it eliminates.
type Cycle = (Rank, Vec<Node>, Candidates);

/// The best cycle that eliminates something, if it beats `rival`.
pub(super) fn better_than(mut rival: Rank, graph: &Graph, grid: &Grid) -> Option<Cycle> {
    let promising = |mode, nodes: &[Node]| {
        let mut components = components(graph, mode, nodes);
        components.retain(|nodes| !seeing_both(graph, grid, nodes.iter().copied()).is_empty());
        components
    };
    let mixed = promising(Mode::Mixed, &graph.nodes().collect::<Vec<_>>());
    if mixed.is_empty() {
        return None;
    }
    // A component of a narrower mode is part of a mixed one.
    let [x, y] = [Mode::X, Mode::Y].map(|mode| promising(mode, &mixed.concat()));
    let mut best = None;
    for (mode, components) in [(Mode::X, x), (Mode::Y, y), (Mode::Mixed, mixed)] {
        let longest = rival.longest_challenger(false, mode);
        for component in components.iter().filter(|_| longest > 0) {
            let mut search = Search::new(graph, mode, component);
            for start in 0..search.truths.len() as u16 {
                let Some((ring, victims)) = search.first_cycle(start, longest, grid) else {
                    continue;
                };
                let rank = Rank::new(false, mode, ring[0], ring.len() - 1);
                if rank < rival {
                    rival = rank;
                    best = Some((rank, ring, victims));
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
///
/// It goes from one "true" statement to the next in a hop. Sudoku Explainer explores each only from
/// the first path that reaches it, so it overlooks some cycles; this search overlooks the same.
struct Search<'a> {
    graph: &'a Graph,
    /// The "true" statements, which go by their place in this list.
    truths: Vec<Node>,
    /// Those from truth `n` are `hops[bounds[n]..bounds[n + 1]]`.
    hops: Vec<Hop>,
    bounds: Vec<usize>,
    /// By truth, the hop that first reached it.
    arrivals: Vec<Option<Hop>>,
    queue: Vec<u16>,
}

#[derive(Clone, Copy)]
struct Hop {
    from: u16,
    via: Node,
    to: u16,
}

impl<'a> Search<'a> {
    fn new(graph: &'a Graph, mode: Mode, component: &[Node]) -> Self {
        let truths: Vec<Node> = component.iter().copied().filter(|node| node.holds()).collect();
        let mut places = vec![None; graph.node_count()];
        component.iter().for_each(|node| places[node.index()] = Some(0));
        (0..).zip(&truths).for_each(|(place, node)| places[node.index()] = Some(place));
        let (mut hops, mut bounds) =
            (Vec::with_capacity(8 * truths.len()), Vec::with_capacity(truths.len() + 1));
        for (from, &truth) in (0..).zip(&truths) {
            bounds.push(hops.len());
            for &via in
                graph.successors(truth, mode).iter().filter(|via| places[via.index()].is_some())
            {
                let ends = graph.successors(via, mode).iter().filter_map(|end| places[end.index()]);
                hops.extend(ends.filter(|&to| to != from).map(|to| Hop { from, via, to }));
            }
        }
        bounds.push(hops.len());
        let (arrivals, queue) = (vec![None; truths.len()], Vec::with_capacity(truths.len()));
        Self { graph, truths, hops, bounds, arrivals, queue }
    }

    /// The first cycle through `start` of at most `longest` statements that eliminates something.
    fn first_cycle(
        &mut self,
        start: u16,
        longest: usize,
        grid: &Grid,
    ) -> Option<(Vec<Node>, Candidates)> {
        self.arrivals.fill(None);
        self.queue.clear();
        self.queue.push(start);
        let mut level = 0..1;
        for _ in 0..longest / 2 {
            for at in level.clone() {
                let from = usize::from(self.queue[at]);
                for &hop in &self.hops[self.bounds[from]..self.bounds[from + 1]] {
                    if hop.to == start {
                        if let Some(found) = self.close(hop, grid) {
                            return Some(found);
                        }
                    } else if self.arrivals[usize::from(hop.to)].is_none() {
                        self.arrivals[usize::from(hop.to)] = Some(hop);
                        self.queue.push(hop.to);
                    }
                }
            }
            level = level.end..self.queue.len();
            if level.is_empty() {
                break;
            }
        }
        None
    }

    /// The cycle that ends in `last`, if it repeats no statement and eliminates something.
    fn close(&self, last: Hop, grid: &Grid) -> Option<(Vec<Node>, Candidates)> {
        let hops = iter::successors(Some(last), |hop| self.arrivals[usize::from(hop.from)]);
        if hops.clone().skip(1).any(|hop| hop.via == last.via) {
            return None;
        }
        let backwards = hops.flat_map(|hop| [self.truths[usize::from(hop.to)], hop.via]);
        let cells: CellSet =
            backwards.clone().map(|node| self.graph.statement(node).cell).collect();
        let mut victims = seeing_both(self.graph, grid, backwards.clone());
        victims.0.iter_mut().for_each(|victims| *victims -= cells);
        (!victims.is_empty()).then(|| {
            let mut ring: Vec<Node> = backwards.collect();
            ring.push(ring[0]);
            ring.reverse();
            (ring, victims)
        })
    }
}

/// The groups of four or more `nodes` that all follow from each other, by Tarjan's algorithm.
fn components(graph: &Graph, mode: Mode, nodes: &[Node]) -> Vec<Vec<Node>> {
    const UNSEEN: usize = 0;
    const DONE: usize = usize::MAX;

    struct Tarjan<'a> {
        graph: &'a Graph,
        mode: Mode,
        /// By node, its place on the stack, from 1.
        heights: Vec<usize>,
        stack: Vec<Node>,
        found: Vec<Vec<Node>>,
    }

    impl Tarjan<'_> {
        /// Returns the lowest height that `node` leads back to.
        fn visit(&mut self, node: Node) -> usize {
            self.stack.push(node);
            let height = self.stack.len();
            self.heights[node.index()] = height;
            let mut lowest = height;
            for &next in self.graph.successors(node, self.mode) {
                lowest = lowest.min(match self.heights[next.index()] {
                    UNSEEN => self.visit(next),
                    height => height,
                });
            }
            if lowest == height {
                let component = &self.stack[height - 1..];
                component.iter().for_each(|node| self.heights[node.index()] = DONE);
                if component.len() >= 4 {
                    self.found.push(component.to_vec());
                }
                self.stack.truncate(height - 1);
            }
            lowest
        }
    }

    let mut heights = vec![DONE; graph.node_count()];
    for &node in nodes {
        heights[node.index()] = if graph.is_dead_end(node, mode) { DONE } else { UNSEEN };
    }
    let mut tarjan =
        Tarjan { graph, mode, heights, stack: Vec::with_capacity(nodes.len()), found: Vec::new() };
    for &node in nodes {
        if tarjan.heights[node.index()] == UNSEEN {
            tarjan.visit(node);
        }
    }
    tarjan.found
}
