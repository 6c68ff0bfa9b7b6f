//! The search for alternating chains, over claims that are numbered densely.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::{Range, RangeInclusive};

use super::link::{Claim, Link};
use super::position::Position;
use crate::engine::{CellId, Cells, Mask, mask};
use crate::stop::{self, Stop, Stopped};

/// The most links that one search tries at the end of a chain. Only large grids come near it.
const MOST_TRIES: usize = 1 << 26;

const NONE: u32 = u32::MAX;

struct Vertex {
    digit: Mask,
    /// The claim's cell, if it has only one.
    cell: Option<CellId>,
    cells: Cells,
    /// The spots of the digit that see all the cells.
    sees: Cells,
    /// The next vertex with the same digit and first cell.
    sibling: u32,
    /// Where the vertices that it excludes are in `Graph::weak`.
    weak: Range<usize>,
    /// Where its links are in `Graph::strong`.
    strong: Range<usize>,
}

/// A link in one direction.
#[derive(Clone, Copy, Default)]
struct Edge {
    to: u32,
    /// Twice the link's index, and one more if it is reversed.
    link: u32,
}

/// The last link of a chain, and the index of the trail that leads to it.
#[derive(Clone, Copy)]
struct Trail {
    edge: Edge,
    before: u32,
}

pub(super) struct Graph {
    links: Vec<Link>,
    vertices: Vec<Vertex>,
    weak: Vec<u32>,
    strong: Vec<Edge>,
    /// Whether a chain may pass from one digit to another outside a strong link.
    is_mixed: bool,
}

pub(super) struct Query {
    /// The number of strong links, at least two.
    pub length: RangeInclusive<usize>,
    /// Whether to report a chain that closes to a ring, even if its ends rule nothing out.
    pub rings: bool,
    /// Whether to report each last link that leads to a claim, rather than only the first.
    pub every_end: bool,
}

impl Graph {
    pub fn new(position: &Position, links: Vec<Link>, is_mixed: bool) -> Self {
        let size = position.geometry.size;
        let slot =
            |cell: CellId, digit: Mask| usize::from(cell) * size + digit.trailing_zeros() as usize;
        let mut heads = vec![NONE; size * position.geometry.seen.len()];
        let mut vertices: Vec<Vertex> = Vec::with_capacity(links.len().min(1024));
        let mut ends = Vec::with_capacity(2 * links.len());
        for &Claim { digit, cells } in links.iter().flat_map(|link| &link.ends) {
            let mut members = cells.iter();
            let first = members.next().unwrap_or_default();
            let head = &mut heads[slot(first, digit)];
            let mut at = *head;
            while at != NONE && vertices[at as usize].cells != cells {
                at = vertices[at as usize].sibling;
            }
            if at == NONE {
                at = vertices.len() as u32;
                let cell = members.next().is_none().then_some(first);
                let sees = position.seen_by_all(cells) & position.spots(digit);
                let (sibling, weak, strong) = (*head, 0..0, 0..0);
                vertices.push(Vertex { digit, cell, cells, sees, sibling, weak, strong });
                *head = at;
            }
            vertices[at as usize].strong.end += 1;
            ends.push(at);
        }

        let (mut weak, mut edges) = (Vec::new(), 0);
        for index in 0..vertices.len() {
            let (vertex, start) = (&vertices[index], weak.len());
            let mut add = |slot: usize| {
                let mut at = heads[slot];
                while at != NONE {
                    if vertex.excludes(&vertices[at as usize]) {
                        weak.push(at);
                    }
                    at = vertices[at as usize].sibling;
                }
            };
            for cell in vertex.sees.iter() {
                add(slot(cell, vertex.digit));
            }
            if let Some(cell) = vertex.cell.filter(|_| is_mixed) {
                for digit in mask::singles(position.candidates(cell) ^ vertex.digit) {
                    add(slot(cell, digit));
                }
            }
            if let Some(cell) = vertex.cell.filter(|_| is_mixed) {
                for tie in position.geometry.ties.get(usize::from(cell)).into_iter().flatten() {
                    let excluded = tie.excluded_by(vertex.digit) & position.candidates(tie.other);
                    for digit in mask::singles(excluded) {
                        let mut at = heads[slot(tie.other, digit)];
                        while at != NONE && vertices[at as usize].cell.is_none() {
                            at = vertices[at as usize].sibling;
                        }
                        weak.extend((at != NONE).then_some(at));
                    }
                }
            }
            let count = vertex.strong.end;
            (vertices[index].weak, vertices[index].strong) = (start..weak.len(), edges..edges);
            edges += count;
        }

        let mut strong = vec![Edge::default(); edges];
        for (link, &from) in ends.iter().enumerate() {
            let range = &mut vertices[from as usize].strong;
            strong[range.end] = Edge { to: ends[link ^ 1], link: link as u32 };
            range.end += 1;
        }
        Self { links, vertices, weak, strong, is_mixed }
    }

    fn edges(&self, vertex: u32) -> &[Edge] {
        &self.strong[self.vertices[vertex as usize].strong.clone()]
    }

    fn link(&self, link: u32) -> Link {
        let forwards = &self.links[link as usize / 2];
        if link.is_multiple_of(2) { *forwards } else { forwards.reversed() }
    }

    /// Reports the shortest chains whose ends rule something out, and whether they close to a
    /// ring. `report` answers with the greatest length that is still of interest.
    ///
    /// It goes breadth first from each claim, as the second of a chain, so that all the first links
    /// which lead there share one search.
    pub fn search(
        &self,
        position: &Position,
        query: &Query,
        stop: Stop<'_>,
        report: &mut dyn FnMut(&[Link], bool) -> usize,
    ) -> Result<(), Stopped> {
        let (shortest, mut longest) = (*query.length.start(), *query.length.end());
        // By vertex, the last round in which it was taken as false, and as true.
        let mut visits = vec![[0; 2]; self.vertices.len()];
        let (mut trails, mut chain) = (Vec::new(), Vec::new());
        let (mut round, mut tries) = (0, 0);
        for second in 0..self.vertices.len() as u32 {
            stop::check(stop)?;
            let firsts = self.edges(second);
            trails.clear();
            trails.push(Trail { edge: Edge { to: second, link: NONE }, before: NONE });
            let (mut level, mut length) = (0..1, 2);
            while length <= longest && !level.is_empty() && tries < MOST_TRIES {
                // A chain that is too short must not stand in the way of a longer one.
                round += u32::from(length <= shortest);
                visits[second as usize][1] = round;
                for before in level.clone() {
                    let last = &self.vertices[trails[before].edge.to as usize];
                    tries += last.weak.len();
                    for &denied in &self.weak[last.weak.clone()] {
                        if core::mem::replace(&mut visits[denied as usize][0], round) == round {
                            continue;
                        }
                        for &edge in self.edges(denied) {
                            let visit = &mut visits[edge.to as usize][1];
                            let is_new = core::mem::replace(visit, round) != round;
                            let trail = Trail { edge, before: before as u32 };
                            if is_new {
                                trails.push(trail);
                            }
                            if length < shortest || !(is_new || query.every_end) {
                                continue;
                            }
                            tries += firsts.len();
                            let end = &self.vertices[edge.to as usize];
                            // A chain is found from both ends, and reported from one.
                            for first in firsts.iter().filter(|first| first.to <= edge.to) {
                                let start = &self.vertices[first.to as usize];
                                if start.digit != end.digit && !self.is_mixed {
                                    continue;
                                }
                                let closes = || start.excludes(end);
                                if (query.rings && closes() || start.has_victim_with(end, position))
                                    && length <= longest
                                {
                                    self.retrace(*first, trail, &trails, &mut chain);
                                    longest = longest.min(report(&chain, closes()));
                                    tries += 64 * length;
                                }
                            }
                        }
                    }
                }
                (level, length) = (level.end..trails.len(), length + 1);
            }
        }
        Ok(())
    }

    fn retrace(&self, first: Edge, mut trail: Trail, trails: &[Trail], chain: &mut Vec<Link>) {
        chain.clear();
        while trail.before != NONE {
            chain.push(self.link(trail.edge.link));
            trail = trails[trail.before as usize];
        }
        chain.push(self.link(first.link ^ 1));
        chain.reverse();
    }
}

impl Vertex {
    /// Whether the two are weakly linked: at most one is true.
    fn excludes(&self, other: &Self) -> bool {
        match other.cell {
            _ if self.digit != other.digit => self.cell.is_some() && self.cell == other.cell,
            Some(cell) => self.sees.contains(cell),
            None => other.cells.is_within(&self.sees),
        }
    }

    /// Whether both exclude some candidate.
    fn has_victim_with(&self, other: &Self, position: &Position) -> bool {
        match self.cell {
            Some(cell) if self.cell == other.cell => {
                position.candidates(cell) != self.digit | other.digit
            }
            _ if self.digit == other.digit => self.sees.meets(&other.sees),
            _ => {
                self.cell.is_some_and(|cell| other.sees.contains(cell))
                    || other.cell.is_some_and(|cell| self.sees.contains(cell))
            }
        }
    }
}
