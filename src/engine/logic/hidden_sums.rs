//! Innies and outies: whole houses have a known sum, and so has what their cages leave over.

use alloc::vec;
use alloc::vec::Vec;

use super::deduction::{Findings, HouseId, Pattern};
use super::layout::Layout;
use super::placement;
use crate::engine::CellId;
use crate::engine::cells::Cells;
use crate::engine::mask;

/// Which hidden sums count.
#[derive(Clone, Copy)]
pub struct Reach {
    /// Besides houses: runs of adjacent lines, and two regions that share an edge.
    pub has_areas: bool,
    pub most_open: usize,
    /// Open cells may be both inside and outside.
    pub may_mix: bool,
}

pub fn find(layout: &Layout, reach: Reach, found: &mut Findings) {
    if layout.cages.is_empty() {
        return;
    }
    let is_open = |cell: &&CellId| !mask::is_settled(found.get(**cell));
    let open = layout.cages.iter().map(|cage| cage.cells.iter().filter(is_open).count()).collect();
    let mut search = Search {
        layout,
        reach,
        open,
        open_inside: vec![0; layout.cages.len()],
        houses: Vec::new(),
        crossing: Vec::new(),
        loose: Vec::new(),
        cost: 0,
    };
    for house in 0..layout.houses.len() {
        search.clear();
        search.add(house, found);
        search.examine(found);
    }
    if reach.has_areas {
        for lines in layout.runs_of_lines() {
            if lines.len() == 1 {
                search.clear();
            }
            search.add(lines.end - 1, found);
            if lines.len() > 1 {
                search.examine(found);
            }
        }
        for regions in layout.neighbours() {
            search.clear();
            regions.iter().for_each(|&region| search.add(region, found));
            search.examine(found);
        }
    }
}

/// A cage that has cells in the area.
struct Crossing {
    cage: usize,
    /// Whether it counts as its sum less its cells outside, rather than as its cells inside.
    by_sum: bool,
}

/// An area, and the ways to count its cages.
struct Search<'a> {
    layout: &'a Layout,
    reach: Reach,
    /// By cage, how many of its cells are open, and how many of those are in the area.
    open: Vec<usize>,
    open_inside: Vec<usize>,
    houses: Vec<HouseId>,
    /// The fewest open cells that any way leaves.
    cost: usize,
    /// The open cells of the area that are in no cage.
    loose: Vec<CellId>,
    /// The cages that reach out of the area.
    crossing: Vec<Crossing>,
}

impl Search<'_> {
    fn clear(&mut self) {
        self.open_inside.fill(0);
        self.houses.clear();
        self.loose.clear();
        self.cost = 0;
    }

    fn add(&mut self, house: HouseId, found: &Findings) {
        self.houses.push(house);
        for &cell in self.layout.houses[house]
            .cells
            .iter()
            .filter(|&&cell| !mask::is_settled(found.get(cell)))
        {
            let Some(cage) = self.layout.cage_of[usize::from(cell)].map(usize::from) else {
                self.loose.push(cell);
                self.cost += 1;
                continue;
            };
            let fewer = |inside: usize| inside.min(self.open[cage] - inside);
            self.cost =
                self.cost + fewer(self.open_inside[cage] + 1) - fewer(self.open_inside[cage]);
            self.open_inside[cage] += 1;
        }
    }

    fn cells(&self) -> impl Iterator<Item = CellId> {
        self.houses.iter().flat_map(|&house| &self.layout.houses[house].cells).copied()
    }

    fn examine(&mut self, found: &mut Findings) {
        if self.cost > self.reach.most_open {
            return;
        }
        let area: Cells = self.cells().collect();
        let mut crossing = core::mem::take(&mut self.crossing);
        crossing.clear();
        for cage in
            self.cells().filter_map(|cell| self.layout.cage_of[usize::from(cell)]).map(usize::from)
        {
            if self.open[cage] > 0 && crossing.iter().all(|known| known.cage != cage) {
                crossing.push(Crossing { cage, by_sum: true });
            }
        }
        // Cages that are wholly inside always count by their sum, and need no choice.
        let is_inside =
            |cage: usize| self.layout.cages[cage].cells.iter().all(|&cell| area.contains(cell));
        crossing.sort_by_key(|crossing| is_inside(crossing.cage));
        let choices = crossing.iter().take_while(|crossing| !is_inside(crossing.cage)).count();
        self.crossing = crossing;
        self.choose(choices, self.reach.most_open - self.cost, &area, found);
    }

    /// Tries both ways to count each of the first `choices` cages, with `spare` cells above the cost.
    fn choose(&mut self, choices: usize, spare: usize, area: &Cells, found: &mut Findings) {
        let Some(nth) = choices.checked_sub(1) else { return self.conclude(area, found) };
        let cage = self.crossing[nth].cage;
        let (inside, outside) = (self.open_inside[cage], self.open[cage] - self.open_inside[cage]);
        for (by_sum, cost) in [(false, inside), (true, outside)] {
            if let Some(spare) = spare.checked_sub(cost - inside.min(outside)) {
                self.crossing[nth].by_sum = by_sum;
                self.choose(nth, spare, area, found);
            }
        }
    }

    fn conclude(&self, area: &Cells, found: &mut Findings) {
        let layout = self.layout;
        let value = |cell| mask::greatest(mask::if_settled(found.get(cell)));
        let (mut open, mut weights, mut len) =
            ([0; placement::MOST_OPEN], [1; placement::MOST_OPEN], self.loose.len());
        open[..len].copy_from_slice(&self.loose);
        let mut total = self.houses.len() as i32 * layout.model.house_sum();
        for &Crossing { cage, by_sum } in &self.crossing {
            let cage = &layout.cages[cage];
            total -= if by_sum {
                cage.sum - cage.cells.iter().map(|&cell| value(cell)).sum::<i32>()
            } else {
                0
            };
            for &cell in
                cage.cells.iter().filter(|&&cell| area.contains(cell) != by_sum && value(cell) == 0)
            {
                (open[len], weights[len]) = (cell, if by_sum { -1 } else { 1 });
                len += 1;
            }
        }
        let (open, weights) = (&open[..len], &weights[..len]);
        if len == 0 || !self.reach.may_mix && weights.contains(&-weights[0]) {
            return;
        }
        total -= self.cells().map(value).sum::<i32>();
        let kept = placement::adding_up(open, weights, total, found.grid, &layout.sight);
        let pattern = || {
            let side = |weight| {
                open.iter()
                    .zip(weights)
                    .filter(|&(_, &own)| own == weight)
                    .map(|(&cell, _)| cell)
                    .collect()
            };
            let cages = self
                .crossing
                .iter()
                .filter(|crossing| crossing.by_sum)
                .map(|crossing| layout.cages[crossing.cage].constraint);
            Pattern::HiddenSum {
                houses: self.houses.clone(),
                cages: cages.collect(),
                inside: side(1),
                outside: side(-1),
                total,
            }
        };
        if let [cell] = *open {
            return found.keep(cell, kept[0], pattern);
        }
        open.iter().zip(kept).for_each(|(&cell, kept)| found.strike(cell, !kept));
        found.because(pattern);
    }
}
