//! Innies and outies: what is left of an area's known sum once the sums in and around it are taken
//! out.

use alloc::vec;
use alloc::vec::Vec;

use super::area::{Area, joined_regions, runs_of_lines};
use super::equation::{self, Equation};
use crate::engine::filter::Term;
use crate::engine::{Cells, Model};

/// A sum of at most so many cells is worth checking, whatever its total.
const SHORT: usize = 6;

/// Where a sum lies with respect to an area.
#[derive(Clone, Copy)]
enum Place {
    WhollyInside,
    AtLeastPartlyInside,
}

impl Place {
    fn fits(self, cells: Cells, area: Area) -> bool {
        match self {
            Self::WhollyInside => (cells - area.cells).is_empty(),
            Self::AtLeastPartlyInside => !(cells & area.cells).is_empty(),
        }
    }
}

pub(super) fn hidden_sums(model: &Model, sums: &[Equation]) -> Vec<Equation> {
    let cells_by_sum: Vec<Cells> = sums.iter().map(Equation::cells).collect();
    let mut found = Vec::new();
    for area in areas(model) {
        let mut rest = Rest::of(area, model);
        for place in [Place::WhollyInside, Place::AtLeastPartlyInside] {
            let len_before = rest.len;
            for (sum, &cells) in sums.iter().zip(&cells_by_sum) {
                if place.fits(cells, area) {
                    rest.shorten_by(sum);
                }
            }
            if rest.len == 0 && rest.total != 0 {
                return vec![Equation::impossible()];
            }
            let is_new = (1..len_before).contains(&rest.len);
            let is_whole_grid = area.house_count == model.size;
            if is_new && (rest.is_short() || is_whole_grid || rest.is_tight(model.size)) {
                found.push(rest.equation());
            }
        }
    }
    // A long sum is as good as an area.
    for (sum, cells) in sums.iter().zip(&cells_by_sum).filter(|(sum, _)| sum.terms.len() > SHORT) {
        let mut rest = Rest::of_sum(sum, model);
        for (other, other_cells) in sums.iter().zip(&cells_by_sum) {
            if other_cells != cells && other_cells.meets(cells) {
                rest.shorten_by(other);
            }
        }
        if (1..sum.terms.len()).contains(&rest.len) {
            found.push(rest.equation());
        }
    }
    found
}

/// Runs of lines, the other houses, and regions that hang together.
fn areas(model: &Model) -> Vec<Area> {
    let size = model.size;
    let houses: Vec<Cells> = model.first_houses().map(Cells::of).collect();
    let (lines, others) = houses.split_at(model.lines().end);
    let mut areas = runs_of_lines(lines, size, size);
    areas.extend(others.iter().map(|&cells| Area { cells, house_count: 1 }));
    if model.is_one_grid() && !model.regions().is_empty() {
        areas.extend(joined_regions(&others[..size], size));
    }
    areas
}

/// What is left of an area's sum.
struct Rest {
    /// By cell.
    weights: Vec<i32>,
    total: i32,
    /// The number of cells with a weight.
    len: usize,
    /// The number of cells in the longest sum that was taken out.
    longest_taken: usize,
}

impl Rest {
    fn of(area: Area, model: &Model) -> Self {
        let mut weights = vec![0; model.cell_count()];
        area.cells.iter().for_each(|cell| weights[usize::from(cell)] = 1);
        Self {
            weights,
            total: area.house_count as i32 * model.house_sum(),
            len: area.house_count * model.size,
            longest_taken: 0,
        }
    }

    fn of_sum(sum: &Equation, model: &Model) -> Self {
        let mut weights = vec![0; model.cell_count()];
        sum.terms.iter().for_each(|&(cell, weight)| weights[usize::from(cell)] = weight);
        Self { weights, total: sum.total, len: sum.terms.len(), longest_taken: 0 }
    }

    fn equation(&self) -> Equation {
        Equation { terms: equation::terms(&self.weights).collect(), total: self.total }
    }

    /// Subtracts or adds `sum`, if that leaves fewer cells.
    fn shorten_by(&mut self, sum: &Equation) {
        for sign in [1, -1] {
            let growth = |&(cell, weight): &Term| {
                let old = self.weights[usize::from(cell)];
                isize::from(old != sign * weight) - isize::from(old != 0)
            };
            let growth: isize = sum.terms.iter().map(growth).sum();
            if growth < 0 {
                for &(cell, weight) in &sum.terms {
                    self.weights[usize::from(cell)] -= sign * weight;
                }
                self.total -= sign * sum.total;
                self.len -= growth.unsigned_abs();
                self.longest_taken = self.longest_taken.max(sum.terms.len());
            }
        }
    }

    fn is_short(&self) -> bool {
        self.len <= SHORT.max(self.longest_taken)
    }

    fn is_tight(&self, size: usize) -> bool {
        let (mut least, mut greatest) = (0, 0);
        for (_, weight) in equation::terms(&self.weights) {
            let at_top_digit = weight * size as i32;
            least += weight.min(at_top_digit);
            greatest += weight.max(at_top_digit);
        }
        equation::is_tight((self.total - least).min(greatest - self.total), size)
    }
}
