//! Chains with several branches: Nishio, and multiple and dynamic forcing chains.

use alloc::vec::Vec;

use super::assumption::{Consequences, Follower};
use super::graph::{Graph, Mode, Node};
use super::{proof, surcharge};
use crate::board::Board;
use crate::logic::beyond::explainer::{Rated, price};
use crate::logic::grid::Grid;
use crate::logic::step::Link;
use crate::vocabulary::Technique;

/// The smallest contradiction that dynamic search finds within one digit.
pub(in crate::logic) fn nishio(grid: &Grid, solution: &Board) -> Option<Rated> {
    let graph = Graph::new(grid);
    let mut search = Search { follower: Follower::new(&graph, Mode::X, true), best: None };
    let mut consequences = Consequences::new(&graph);
    for assumption in graph.falsehoods(solution) {
        search.follower.follow(assumption, &mut consequences);
        search.try_contradiction(Kind::Nishio, &consequences);
    }
    search.finish(price::NISHIO)
}

/// The smallest static proof by the cases of a cell or a house.
pub(in crate::logic) fn multiple_chains(grid: &Grid, solution: &Board) -> Option<Rated> {
    search_all(grid, solution, false)
}

/// The smallest dynamic proof of any kind.
pub(in crate::logic) fn dynamic_chains(grid: &Grid, solution: &Board) -> Option<Rated> {
    search_all(grid, solution, true)
}

fn search_all(grid: &Grid, solution: &Board, is_dynamic: bool) -> Option<Rated> {
    let graph = Graph::new(grid);
    let mut search =
        Search { follower: Follower::new(&graph, Mode::Mixed, is_dynamic), best: None };
    let mut if_true = Vec::with_capacity(graph.candidates.len());
    for assumption in graph.nodes().filter(|node| node.holds()) {
        let mut consequences = Consequences::new(&graph);
        search.follower.follow(assumption, &mut consequences);
        // Static contradictions are forcing chains, and there is none left.
        search.try_contradiction(Kind::Contradiction, &consequences);
        if_true.push(consequences);
    }
    let mut if_false = Consequences::new(&graph);
    let mut cases = Vec::new();
    for (falsehood, candidate) in graph.falsehoods(solution).zip(&graph.candidates) {
        let own = falsehood.candidate();
        let is_bivalue = grid.bivalue.contains(candidate.cell);
        if is_dynamic && !(is_bivalue && falsehood.holds()) {
            search.follower.follow(Node(falsehood.0 & !1), &mut if_false);
            search.try_contradiction(Kind::Contradiction, &if_false);
            if !is_bivalue {
                search.try_cases(Kind::Double, 0, &[&if_true[own], &if_false]);
            }
        }
        // A unit is examined at its first candidate. Without dynamic search Sudoku Explainer passes
        // over bivalue cells, and so over the houses in which they come first.
        for (role, &unit) in candidate.units.iter().enumerate() {
            let members = graph.members(unit);
            if members[0].candidate() == own && (is_dynamic || !is_bivalue) {
                cases.clear();
                cases.extend(members.iter().map(|member| &if_true[member.candidate()]));
                search.try_cases(if role == 0 { Kind::Cell } else { Kind::House }, role, &cases);
            }
        }
    }
    search.finish(if is_dynamic { price::DYNAMIC_CHAINS } else { price::MULTIPLE_CHAINS })
}

/// In order of preference among proofs of equal size.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Kind {
    Double,
    Cell,
    House,
    Contradiction,
    Nishio,
}

/// A proof, of which only the best gets its links worked out.
struct Proof {
    /// The size, the kind, and the candidate of the first assumption.
    rank: (usize, Kind, usize),
    assumptions: Vec<Node>,
    /// For a proof by cases, the role of their unit.
    role: usize,
    conclusion: Node,
}

struct Search<'a> {
    follower: Follower<'a>,
    best: Option<Proof>,
}

impl Search<'_> {
    fn would_win(&self, rank: (usize, Kind, usize)) -> bool {
        self.best.as_ref().is_none_or(|best| rank < best.rank)
    }

    fn try_contradiction(&mut self, kind: Kind, of: &Consequences) {
        let (Some(clash), assumption) = (of.clash, of.assumption) else { return };
        let rank = |size| (size, kind, assumption.candidate());
        if self.would_win(rank(of.depth(clash) + of.depth(!clash))) {
            let rank = rank(self.follower.size(of, clash) + self.follower.size(of, !clash));
            if self.would_win(rank) {
                let assumptions = [assumption].into();
                self.best = Some(Proof { rank, assumptions, role: 0, conclusion: !assumption });
            }
        }
    }

    /// Tries what all `cases` have in common: the "true" statements, then the "false" ones.
    fn try_cases(&mut self, kind: Kind, role: usize, cases: &[&Consequences]) {
        let rank = |size| (size, kind, cases[0].assumption.candidate());
        for conclusion in cases[0].derived() {
            if !cases[1..].iter().all(|case| case.has(conclusion)) {
                continue;
            }
            // Sizes replace their lower bounds one by one, while the proof can still win.
            let mut size: usize = cases.iter().map(|case| case.depth(conclusion)).sum();
            let wins = self.would_win(rank(size))
                && cases.iter().all(|case| {
                    size += self.follower.size(case, conclusion) - case.depth(conclusion);
                    self.would_win(rank(size))
                });
            if wins {
                let assumptions = cases.iter().map(|case| case.assumption).collect();
                self.best = Some(Proof { rank: rank(size), assumptions, role, conclusion });
            }
        }
    }

    fn finish(mut self, base: u8) -> Option<Rated> {
        let Proof { rank: (size, kind, _), assumptions, role, conclusion } = self.best?;
        let graph = self.follower.graph;
        let mut consequences = Consequences::new(graph);
        let mut links = Vec::new();
        for (case, &assumption) in (0..).zip(&assumptions) {
            self.follower.follow(assumption, &mut consequences);
            let found = match consequences.clash {
                Some(clash) if assumptions.len() == 1 => {
                    self.follower.links(&consequences, &[clash, !clash])
                }
                _ => self.follower.links(&consequences, &[conclusion]),
            };
            links.extend(found.into_iter().map(|link| Link { case, ..link }));
        }
        let technique = match kind {
            Kind::Double => Technique::DoubleForcingChains,
            Kind::Cell => Technique::CellForcingChains,
            Kind::House => Technique::HouseForcingChains,
            Kind::Contradiction => Technique::Contradiction,
            Kind::Nishio => Technique::Nishio,
        };
        let house = graph.link_in(role, assumptions[0], assumptions[0]).house;
        let step = proof(technique, links, graph.statement(conclusion)).within(house);
        Some(Rated { step, tenths: base + surcharge(size) })
    }
}
