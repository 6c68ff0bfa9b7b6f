//! Innies and outies: whole houses have a known sum, and so has what their cages leave over.

use alloc::vec;
use alloc::vec::Vec;

use super::deduction::{Findings, HouseId, Pattern};
use super::layout::{Cage, Layout};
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
    let open_cells =
        |cage: &Cage| cage.cells.iter().map(|&cell| u8::from(is_open(cell, found))).sum();
    let mut search = Search {
        layout,
        reach,
        open: layout.cages.iter().map(open_cells).collect(),
        open_inside: vec![0; layout.cages.len()],
        houses: Vec::new(),
        crossing: Vec::new(),
        loose: Vec::new(),
        total: 0,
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

/// The digit of a settled cell, and else 0.
fn value(cell: CellId, found: &Findings) -> i32 {
    mask::greatest(mask::if_settled(found.get(cell)))
}

fn is_open(cell: CellId, found: &Findings) -> bool {
    !mask::is_settled(found.get(cell))
}

/// A cage that has cells in the area.
struct Crossing {
    cage: usize,
    /// What its open cells add up to.
    rest: i32,
    /// Whether it counts as its sum less its cells outside, rather than as its cells inside.
    by_sum: bool,
}

/// An area, and the ways to count its cages.
struct Search<'a> {
    layout: &'a Layout,
    reach: Reach,
    /// By cage, how many of its cells are open, and how many of those are in the area.
    open: Vec<u8>,
    open_inside: Vec<u8>,
    houses: Vec<HouseId>,
    /// The open cells of the area that are in no cage.
    loose: Vec<CellId>,
    /// The cages with open cells that reach into the area, once it is examined.
    crossing: Vec<Crossing>,
    /// What the area's open cells add up to, once it is examined.
    total: i32,
}

impl Search<'_> {
    fn clear(&mut self) {
        self.open_inside.fill(0);
        self.houses.clear();
        self.loose.clear();
    }

    fn add(&mut self, house: HouseId, found: &Findings) {
        self.houses.push(house);
        let (cage_of, open_inside) = (&self.layout.cage_of[..], &mut self.open_inside[..]);
        for &cell in &self.layout.houses[house].cells {
            match cage_of[usize::from(cell)] {
                Some(cage) => open_inside[usize::from(cage)] += u8::from(is_open(cell, found)),
                None => self.loose.extend(is_open(cell, found).then_some(cell)),
            }
        }
    }

    /// The fewest open cells that any way leaves.
    fn cost(&self) -> usize {
        let fewer = |(&open, &inside): (&u8, &u8)| u16::from(inside.min(open - inside));
        self.loose.len()
            + usize::from(self.open.iter().zip(&self.open_inside).map(fewer).sum::<u16>())
    }

    fn examine(&mut self, found: &mut Findings) {
        let Some(spare) = self.reach.most_open.checked_sub(self.cost()) else { return };
        let layout = self.layout;
        let houses = self.houses.iter().map(|&house| &layout.houses[house]);
        let area = houses.clone().fold(Cells::NONE, |area, house| area | house.members);
        self.total = self.houses.len() as i32 * layout.model.house_sum();
        self.crossing.clear();
        let (mut met, mut choices) = (Cells::NONE, 0);
        for house in houses {
            for &cell in &house.cells {
                self.total -= value(cell, found);
                let Some(cage) = layout.cage_of[usize::from(cell)].map(usize::from) else {
                    continue;
                };
                if (self.open[cage] == 0) | met.contains(cell) {
                    continue;
                }
                let (mut rest, mut is_inside) = (layout.cages[cage].sum, true);
                for &member in &layout.cages[cage].cells {
                    met.insert(member);
                    rest -= value(member, found);
                    is_inside &= area.contains(member);
                }
                // Cages that are wholly inside always count by their sum, and need no choice.
                let place = if is_inside { self.crossing.len() } else { choices };
                self.crossing.insert(place, Crossing { cage, rest, by_sum: true });
                choices += usize::from(!is_inside);
            }
        }
        self.choose(choices, spare, &area, found);
    }

    /// How many open cells of a cage are inside the area, and how many outside.
    fn split(&self, cage: usize) -> (usize, usize) {
        let inside = self.open_inside[cage];
        (inside.into(), (self.open[cage] - inside).into())
    }

    /// Tries both ways to count each of the first `choices` cages, with `spare` cells above the cost.
    fn choose(&mut self, choices: usize, spare: usize, area: &Cells, found: &mut Findings) {
        let Some(nth) = choices.checked_sub(1) else { return self.conclude(area, found) };
        let cage = self.crossing[nth].cage;
        let (inside, outside) = self.split(cage);
        for (by_sum, cost) in [(false, inside), (true, outside)] {
            if let Some(spare) = spare.checked_sub(cost - inside.min(outside)) {
                self.crossing[nth].by_sum = by_sum;
                self.choose(nth, spare, area, found);
            }
        }
    }

    fn conclude(&self, area: &Cells, found: &mut Findings) {
        let layout = self.layout;
        let (mut open, mut weights, mut len) =
            ([0; placement::MOST_OPEN], [1; placement::MOST_OPEN], self.loose.len());
        open[..len].copy_from_slice(&self.loose);
        let mut total = self.total;
        for &Crossing { cage, rest, by_sum } in &self.crossing {
            total -= if by_sum { rest } else { 0 };
            let (inside, outside) = self.split(cage);
            if (if by_sum { outside } else { inside }) == 0 {
                continue;
            }
            let is_left = |&&cell: &&CellId| area.contains(cell) != by_sum && is_open(cell, found);
            for &cell in layout.cages[cage].cells.iter().filter(is_left) {
                (open[len], weights[len]) = (cell, if by_sum { -1 } else { 1 });
                len += 1;
            }
        }
        let (open, weights) = (&open[..len], &weights[..len]);
        if len == 0 || !self.reach.may_mix && weights.contains(&-weights[0]) {
            return;
        }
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
