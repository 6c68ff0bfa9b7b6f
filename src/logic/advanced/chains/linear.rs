//! Forcing chains, and the choice between them and cycles.

use alloc::vec;
use alloc::vec::Vec;
use core::{array, iter};

use super::graph::{Graph, Mode, Node};
use super::{cycles, proof, step_of, surcharge};
use crate::board::Board;
use crate::logic::advanced::Rated;
use crate::logic::grid::Grid;
use crate::logic::technique::Technique;

/// The order of preference among cycles and forcing chains: field by field, least first.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) struct Rank {
    /// Summed as in Sudoku Explainer, where the last bit can settle a tie.
    rating: f64,
    size: usize,
    mode: Mode,
    candidate: usize,
    is_chain: bool,
    tenths: u8,
}

impl Rank {
    pub fn new(is_chain: bool, mode: Mode, start: Node, size: usize) -> Self {
        let base = if mode == Mode::Mixed { 70 } else { 65 + u8::from(is_chain) };
        let surcharge = surcharge(size);
        let rating = f64::from(base) / 10.0 + (0..surcharge).fold(0.0, |sum, _| sum + 0.1);
        Self {
            rating,
            size,
            mode,
            candidate: start.candidate(),
            is_chain,
            tenths: base + surcharge,
        }
    }

    pub fn beats(self, best: Option<Self>) -> bool {
        best.is_none_or(|best| self < best)
    }
}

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
    let mut reached = vec![Starts::default(); graph.node_count()];
    starts.iter().enumerate().for_each(|(nth, start)| reached[start.index()].insert(nth));
    let mut further = reached.clone();
    for size in (2..).step_by(2) {
        if !Rank::new(true, mode, starts[0], size).beats(best) {
            break;
        }
        for (node, further) in iter::zip(graph.nodes(), &mut further) {
            let premises =
                graph.successors(!node, mode).iter().map(|&next| reached[(!next).index()]);
            *further = premises.fold(reached[node.index()], Starts::or);
        }
        let clashes = further.chunks_exact(2).map(|pair| pair[0].and(pair[1]));
        if let Some(nth) = clashes.fold(Starts::default(), Starts::or).first() {
            let rank = Rank::new(true, mode, starts[nth], size);
            return rank.beats(best).then_some((rank, starts[nth]));
        }
        if further == reached {
            break;
        }
        core::mem::swap(&mut reached, &mut further);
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
