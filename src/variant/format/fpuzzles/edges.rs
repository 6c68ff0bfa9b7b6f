//! What `nonconsecutive` and `negative` ban between neighbours.
//!
//! In f-puzzles any dot lifts both dot bans from its edge, whereas [`Rule::AllMarked`] heeds only
//! marks with the numbers that it bans. The two mostly come to the same, so both directions compare
//! the digits that each edge is left with.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use super::meaning::{apart_by, table};
use crate::variant::cell::Cell;
use crate::variant::digit::DigitSet;
use crate::variant::rule::{Pairs, Rule};

type Edge = [Cell; 2];

#[derive(Clone, Copy, Default)]
pub(super) struct Bans {
    pub(super) consecutive: bool,
    pub(super) ratio: bool,
    pub(super) xv: bool,
}

impl Bans {
    /// Every combination, with none before one that it includes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|it| Self { consecutive: it & 1 != 0, ratio: it & 2 != 0, xv: it & 4 != 0 })
    }

    /// The rules that say the same on a board with these `others`.
    pub(super) fn rules(self, size: usize, others: &[Rule]) -> Vec<Rule> {
        let mut rules = self.dot_rules(size, others);
        if self.xv {
            let sums = [5, 10].into_iter().filter(|&sum| sum as usize <= 2 * size).collect();
            rules.push(Rule::AllMarked { differences: vec![], ratios: vec![], sums });
        }
        rules
    }

    fn dot_rules(self, size: usize, others: &[Rule]) -> Vec<Rule> {
        if !self.consecutive && !self.ratio {
            return Vec::new();
        }
        let is_dot = |rule: &&Rule| matches!(rule, Rule::Difference { .. } | Rule::Ratio { .. });
        let dotted: BTreeSet<_> = others.iter().filter(is_dot).filter_map(marked_edge).collect();
        if dotted.is_empty() && !self.ratio {
            return vec![Rule::NonConsecutive];
        }
        let ban = Rule::AllMarked {
            differences: if self.consecutive { vec![1] } else { vec![] },
            ratios: if self.ratio { banned_ratios(others) } else { vec![] },
            sums: vec![],
        };
        let allowed = allowed(&ban, size);
        let undotted = edges(size).filter(|edge| !dotted.contains(edge));
        let relation = |edge: Edge| Rule::Relation {
            pairs: Pairs::Consecutive,
            allowed: allowed.clone(),
            cells: edge.into(),
        };
        let (short, exact) = (vec![ban], undotted.map(relation).collect::<Vec<_>>());
        if agree(&short, &exact, size, others) { short } else { exact }
    }
}

/// Relations for the dotted edges on which [`Rule::NonConsecutive`] bans more than the switch does.
pub(super) fn despite_dots(size: usize, rules: &[Rule]) -> Vec<Rule> {
    let is_banned = rules.contains(&Rule::NonConsecutive);
    let is_lax =
        |it: &&Rule| matches!(it, Rule::Difference { by: 1, .. } | Rule::Ratio { by: 2, .. });
    let relation = |edge: Edge| Rule::Relation {
        pairs: Pairs::Consecutive,
        allowed: apart_by(2, size),
        cells: edge.into(),
    };
    rules
        .iter()
        .filter(|_| is_banned)
        .filter(is_lax)
        .filter_map(marked_edge)
        .map(relation)
        .collect()
}

pub(super) fn banned_ratios(rules: &[Rule]) -> Vec<u32> {
    let ratio = |rule: &Rule| if let Rule::Ratio { by, .. } = *rule { Some(by) } else { None };
    let ratios: BTreeSet<_> = rules.iter().filter_map(ratio).collect();
    if ratios.is_empty() { vec![2] } else { ratios.into_iter().collect() }
}

/// Whether two lists of bans leave every edge the same digits, beside the marks among `others`.
pub(super) fn agree(one: &[Rule], other: &[Rule], size: usize, others: &[Rule]) -> bool {
    let marks: Vec<_> = others.iter().filter_map(|it| Some((marked_edge(it)?, it))).collect();
    let tables = |bans: &[Rule]| {
        let mut tables: BTreeMap<_, _> = BTreeMap::new();
        let free = table(size, |_, _| true);
        tables.extend(edges(size).map(|edge| (edge, free.clone())));
        for rule in bans.iter().chain(marks.iter().map(|&(_, mark)| mark)) {
            let allowed = allowed(rule, size);
            for edge in bound_edges(rule, size, &marks) {
                let sets = tables.get_mut(&edge).into_iter().flatten();
                sets.zip(&allowed).for_each(|(set, &allowed)| *set &= allowed);
            }
        }
        tables
    };
    one == other || tables(one) == tables(other)
}

fn edges(size: usize) -> impl Iterator<Item = Edge> {
    Cell::all(size).flat_map(move |from| {
        [(0, 1), (1, 0)].into_iter().filter_map(move |step| Some([from, from.moved(step, size)?]))
    })
}

fn marked_edge(rule: &Rule) -> Option<Edge> {
    match *rule {
        Rule::Difference { cells: [a, b], .. }
        | Rule::Ratio { cells: [a, b], .. }
        | Rule::PairSum { cells: [a, b], .. } => Some([a.min(b), a.max(b)]),
        _ => None,
    }
}

/// The edges on which a mark or a ban holds.
fn bound_edges(rule: &Rule, size: usize, marks: &[(Edge, &Rule)]) -> Vec<Edge> {
    match rule {
        Rule::NonConsecutive => edges(size).collect(),
        Rule::AllMarked { differences, ratios, sums } => {
            let is_listed = |mark: &Rule| match mark {
                Rule::Difference { by, .. } => differences.contains(by),
                Rule::Ratio { by, .. } => ratios.contains(by),
                Rule::PairSum { sum, .. } => sums.contains(sum),
                _ => false,
            };
            let exempt: BTreeSet<_> =
                marks.iter().filter(|(_, mark)| is_listed(mark)).map(|&(edge, _)| edge).collect();
            edges(size).filter(|edge| !exempt.contains(edge)).collect()
        }
        Rule::Relation { cells, .. } => cells.windows(2).map(|it| [it[0], it[1]]).collect(),
        mark => marked_edge(mark).into_iter().collect(),
    }
}

/// The digits that a mark or a ban allows on such an edge.
fn allowed(rule: &Rule, size: usize) -> Vec<DigitSet> {
    table(size, |a, b| {
        let (low, high) = (a.min(b) as u32, a.max(b) as u32);
        match rule {
            Rule::Difference { by, .. } => low + by == high,
            Rule::Ratio { by, .. } => low * by == high,
            Rule::PairSum { sum, .. } => low + high == *sum,
            Rule::NonConsecutive => low + 1 != high,
            Rule::AllMarked { differences, ratios, sums } => {
                !differences.contains(&(high - low))
                    && !ratios.iter().any(|by| low * by == high)
                    && !sums.contains(&(low + high))
            }
            Rule::Relation { allowed, .. } => allowed[a - 1].bits() >> (b - 1) & 1 == 1,
            _ => true,
        }
    })
}
