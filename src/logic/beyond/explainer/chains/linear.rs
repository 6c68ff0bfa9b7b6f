//! Forcing chains, and the choice between them and cycles.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use super::graph::{Graph, Mode, Node};
use super::rank::Rank;
use super::{cycles, proof, step_of};
use crate::board::Board;
use crate::logic::beyond::explainer::Rated;
use crate::logic::grid::Grid;
use crate::vocabulary::Technique;

/// The best cycle or forcing chain.
pub(in crate::logic) fn cycle_or_chain(grid: &Grid, solution: &Board) -> Option<Rated> {
    let graph = Graph::new(grid);
    let falsehoods: Vec<Node> = graph.falsehoods(solution).collect();
    let mut best: Option<(Rank, Node)> = None;
    for mode in [Mode::X, Mode::Mixed] {
        for starts in falsehoods.chunks(Starts::CAPACITY) {
            best = shortest_chain(&graph, mode, starts, best.map(|best| best.0)).or(best);
        }
    }
    // A cycle's victim starts a forcing chain too, so without a chain there is no useful cycle.
    let (rank, start) = best?;
    Some(match cycles::better_than(rank, &graph, grid) {
        Some((rank, ring, victims)) => {
            let step = step_of(Technique::Cycle, graph.links_along(&ring)).eliminating(victims);
            Rated { step, tenths: rank.tenths }
        }
        None => {
            let links = graph.links_along(&path_to_opposite(&graph, rank.mode, start));
            let step = proof(Technique::ForcingChain, links, graph.statement(!start));
            Rated { step, tenths: rank.tenths }
        }
    })
}

/// A set of the assumptions that are followed side by side.
#[derive(Clone, Copy, Default, PartialEq)]
struct Starts([u64; 4]);

impl Starts {
    const CAPACITY: usize = 256;

    fn insert(&mut self, nth: usize) {
        self.0[nth / 64] |= 1 << (nth % 64);
    }

    fn or(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] | other.0[word]))
    }

    fn and(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(word * 64 + self.0[word].trailing_zeros() as usize)
    }
}

/// The first of `starts` with the shortest chain to its opposite, if that beats `best`.
///
/// All starts spread at once, a link per round. Half the way is enough: links can be read backwards
/// with both ends negated, so reaching a statement and its opposite closes the chain.
fn shortest_chain(
    graph: &Graph,
    mode: Mode,
    starts: &[Node],
    best: Option<Rank>,
) -> Option<(Rank, Node)> {
    let longest = best.map_or(usize::MAX, |best| best.longest_challenger(true, mode));
    if longest == 0 {
        return None;
    }
    // Dead ends are left out, and the other nodes are numbered anew from 2. Slot 0 takes what
    // goes to dead ends.
    let mut slots = vec![0; graph.node_count()];
    let mut inner = Vec::with_capacity(graph.node_count());
    for node in graph.nodes().filter(|&node| !graph.is_dead_end(node, mode)) {
        slots[node.index()] = 2 + inner.len() as u16;
        inner.push(node);
    }
    let mut links = vec![(0, 0); graph.link_count() + 1];
    let mut link_count = 0;
    for &node in &inner {
        for next in graph.successors(node, mode) {
            links[link_count] = (slots[node.index()], slots[next.index()]);
            link_count += usize::from(slots[next.index()] != 0);
        }
    }

    let mut reached = vec![Starts::default(); 2 + inner.len()];
    for (nth, &start) in starts.iter().enumerate() {
        reached[usize::from(slots[start.index()])].insert(nth);
        for next in graph.successors(start, mode) {
            reached[usize::from(slots[next.index()])].insert(nth);
        }
    }
    let mut before = reached.clone();
    for size in (4..=longest).step_by(2) {
        for &(from, to) in &links[..link_count] {
            reached[usize::from(to)] = reached[usize::from(to)].or(before[usize::from(from)]);
        }
        let clashes = reached.chunks_exact(2).map(|pair| pair[0].and(pair[1]));
        if let Some(nth) = clashes.fold(Starts::default(), Starts::or).first() {
            let rank = Rank::new(true, mode, starts[nth], size);
            return rank.beats(best).then_some((rank, starts[nth]));
        }
        if reached == before {
            break;
        }
        before.copy_from_slice(&reached);
    }
    None
}

/// A shortest path from `start` to its opposite, which must be within reach.
fn path_to_opposite(graph: &Graph, mode: Mode, start: Node) -> Vec<Node> {
    let mut parents = vec![None; graph.node_count()];
    let mut queue = Vec::with_capacity(graph.node_count());
    queue.push(start);
    let mut served = 0;
    while parents[(!start).index()].is_none() {
        for &next in graph.successors(queue[served], mode) {
            if next != start && parents[next.index()].is_none() {
                parents[next.index()] = Some(queue[served]);
                queue.push(next);
            }
        }
        served += 1;
    }
    let mut path: Vec<Node> =
        iter::successors(Some(!start), |node| parents[node.index()]).collect();
    path.reverse();
    path
}
