//! What `nonconsecutive` and `negative` ban between neighbours.
//!
//! In f-puzzles any dot lifts both dot bans from its edge, whereas [`Rule::AllMarked`] heeds only
//! marks with the numbers that it bans. The two mostly come to the same, so both directions compare
//! the digits that each edge is left with.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use crate::engine::{CellId, Constraint, Mask, Model, mask};
use crate::variant::cell::Cell;
use crate::variant::digit::DigitSet;
use crate::variant::footprint::Footprint;
use crate::variant::geometry::edges;
use crate::variant::rule::relation::table;
use crate::variant::rule::{KnownRelation, Mark, Pairs, Rule};

#[derive(Clone, Copy, Default)]
pub(super) struct Bans {
    pub(super) consecutive: bool,
    pub(super) ratio: bool,
    pub(super) xv: bool,
}

impl Bans {
    /// Every combination, with none before one that it includes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..8).map(|bits| Self {
            consecutive: bits & 1 != 0,
            ratio: bits & 2 != 0,
            xv: bits & 4 != 0,
        })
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
        let marks = others.iter().filter_map(Mark::of);
        let dots = marks.filter(|(mark, _)| matches!(mark, Mark::Difference(_) | Mark::Ratio(_)));
        let dotted: BTreeSet<_> = dots.map(|(_, edge)| edge).collect();
        if dotted.is_empty() && !self.ratio {
            return vec![Rule::NonConsecutive];
        }
        let differences = if self.consecutive { vec![1] } else { vec![] };
        let ratios = if self.ratio { banned_ratios(others) } else { vec![] };
        let allowed =
            table(size, |a, b| !Mark::listed(&differences, &ratios, &[]).any(|dot| dot.fits(a, b)));
        let undotted = edges(size).filter(|edge| !dotted.contains(edge));
        let exact: Vec<_> = undotted.map(|edge| relation(edge, allowed.clone())).collect();
        let short = vec![Rule::AllMarked { differences, ratios, sums: vec![] }];
        if agree(&short, &exact, size, others) { short } else { exact }
    }
}

/// Relations for the dotted edges on which [`Rule::NonConsecutive`] bans more than the switch does.
pub(super) fn despite_dots(size: usize, rules: &[Rule]) -> Vec<Rule> {
    if !rules.contains(&Rule::NonConsecutive) {
        return Vec::new();
    }
    let marks = rules.iter().filter_map(Mark::of);
    let dots = marks.filter(|(mark, _)| [Mark::WHITE_DOT, Mark::BLACK_DOT].contains(mark));
    dots.map(|(_, edge)| relation(edge, KnownRelation::Whisper(2).table(size))).collect()
}

pub(super) fn banned_ratios(rules: &[Rule]) -> Vec<u32> {
    let ratio = |rule: &Rule| if let Rule::Ratio { by, .. } = *rule { Some(by) } else { None };
    let ratios: BTreeSet<_> = rules.iter().filter_map(ratio).collect();
    if ratios.is_empty() { vec![2] } else { ratios.into_iter().collect() }
}

/// Whether two lists of bans leave every edge the same digits, beside the marks among `others`.
pub(super) fn agree(one: &[Rule], other: &[Rule], size: usize, others: &[Rule]) -> bool {
    one == other || digits_by_edge(one, size, others) == digits_by_edge(other, size, others)
}

/// For each edge and each digit on one side, the digits that `bans` and marks leave on the other.
fn digits_by_edge(bans: &[Rule], size: usize, others: &[Rule]) -> BTreeMap<[CellId; 2], Vec<Mask>> {
    let mut model = Model::without_houses(size, size * size);
    for rule in bans.iter().chain(others.iter().filter(|rule| Mark::of(rule).is_some())) {
        rule.compile(&mut model, &Footprint::latin(size), others);
    }
    let free = |edge: [Cell; 2]| (edge.map(|cell| cell.id(size)), vec![mask::all(size); size]);
    let mut digits: BTreeMap<_, _> = edges(size).map(free).collect();
    for constraint in &model.constraints {
        // Bans and marks read the same from both sides.
        if let Constraint::Pair([a, b], table) = *constraint
            && let Some(rows) = digits.get_mut(&[a.min(b), a.max(b)])
        {
            for (digit, left) in (1..).zip(rows) {
                *left &= model.table(table).partners(mask::of(digit));
            }
        }
    }
    digits
}

fn relation(edge: [Cell; 2], allowed: Vec<DigitSet>) -> Rule {
    Rule::Relation { pairs: Pairs::Consecutive, allowed, cells: edge.into() }
}
