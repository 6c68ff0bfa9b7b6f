//! All the sums that follow from a model's own, as filters.

use alloc::vec::Vec;

use super::complement::complement;
use super::equation::Equation;
use super::hidden::hidden_sums;
use super::merged::merged_sums;
use super::tiling::Tiling;
use crate::engine::filter::{Filter, Sum, Term};
use crate::engine::{CellId, Constraint, Model, Sight};

/// Each filter with its cells, shortest first.
pub(in crate::engine) fn sums(model: &Model, sight: &Sight) -> Vec<(Vec<CellId>, Filter)> {
    let own = own_sums(model);
    if own.is_empty() {
        return Vec::new();
    }
    let tilings = Tiling::all(model);
    let merged = merged_sums(model.size, &tilings, &own);
    let mut found = hidden_sums(model, &own);
    found.extend(own.iter().chain(&merged).filter_map(|sum| complement(model, &tilings, sum)));
    found.extend(merged);
    found.sort_unstable_by(|a, b| a.terms.len().cmp(&b.terms.len()).then_with(|| a.cmp(b)));
    found.dedup();
    let filter = |sum: &Equation| {
        Filter::sum(best_cliques(&sum.terms, &tilings, sight), sum.total, model.size, sight)
    };
    found.iter().map(filter).collect()
}

/// At most one for each cell, which bounds the work on a board with very many.
fn own_sums(model: &Model) -> Vec<Equation> {
    let sums = model.constraints.iter().filter_map(|constraint| match constraint {
        Constraint::Sum(terms, total) => Some(Equation { terms: terms.clone(), total: *total }),
        _ => None,
    });
    sums.take(model.cell_count()).collect()
}

/// Of some ways to sort the terms into cliques, the one that knows most pairs of cells to differ.
fn best_cliques(terms: &[Term], tilings: &[Tiling], sight: &Sight) -> Vec<Vec<Term>> {
    let pair_count =
        |cliques: &Vec<Vec<Term>>| cliques.iter().map(|clique| clique.len().pow(2)).sum::<usize>();
    let ways = tilings.iter().map(|tiling| cliques_by_house(terms, tiling));
    ways.chain([Sum::cliques(terms, sight)]).max_by_key(pair_count).unwrap_or_default()
}

fn cliques_by_house(terms: &[Term], tiling: &Tiling) -> Vec<Vec<Term>> {
    let house_and_sign = |&(cell, weight): &Term| (tiling.house_of(cell), weight > 0);
    let mut terms = terms.to_vec();
    terms.sort_unstable_by_key(house_and_sign);
    terms.chunk_by(|a, b| house_and_sign(a) == house_and_sign(b)).map(<[_]>::to_vec).collect()
}
