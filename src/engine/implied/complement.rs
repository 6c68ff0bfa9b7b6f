//! A long sum that covers most of some houses is told more briefly by what it leaves of them.

use alloc::vec::Vec;

use super::equation::{self, Equation};
use super::tiling::Tiling;
use crate::engine::{MAX_SIZE, Model};

/// The shortest complement of a sum that is longer than a house, if it has any.
pub(super) fn complement(model: &Model, tilings: &[Tiling], sum: &Equation) -> Option<Equation> {
    if sum.terms.len() <= model.size {
        return None;
    }
    let complements = tilings.iter().filter_map(|tiling| without_houses(model, tiling, sum));
    complements.filter(|rest| !rest.terms.is_empty()).min_by_key(|rest| rest.terms.len())
}

/// The sum less the houses that lie mostly inside it, if there are any.
fn without_houses(model: &Model, tiling: &Tiling, sum: &Equation) -> Option<Equation> {
    let mut cells_by_house = [0; MAX_SIZE];
    for &(cell, weight) in &sum.terms {
        cells_by_house[tiling.house_of(cell)] += usize::from(weight > 0);
    }
    let is_inside = cells_by_house.map(|count| 2 * count > model.size);
    let house_count: i32 = is_inside.into_iter().map(i32::from).sum();
    if house_count == 0 {
        return None;
    }
    let mut weights: Vec<i32> = tiling.houses().map(|house| -i32::from(is_inside[house])).collect();
    for &(cell, weight) in &sum.terms {
        weights[usize::from(cell)] += weight;
    }
    let total = sum.total - house_count * model.house_sum();
    Some(Equation { terms: equation::terms(&weights).collect(), total })
}
