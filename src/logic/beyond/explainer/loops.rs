//! Unique rectangles and loops.

use alloc::vec::Vec;

use super::uniqueness::Deadly;
use super::{Rated, price};
use crate::board::Board;
use crate::logic::candidates::{Candidates, count};
use crate::logic::grid::{Grid, house_bits, houses_of};
use crate::logic::patterns::singles;
use crate::logic::step::Step;
use crate::vocabulary::{Cell, CellSet, DigitSet, HouseKind, Technique};

/// The loop with the lowest rating, then the lowest type, then the first found.
pub(in crate::logic) fn unique_loop(grid: &Grid, _: &Board) -> Option<Rated> {
    let mut best: Option<(Rank, Rated)> = None;
    for_each(grid, &mut |rank, rated| {
        if best.as_ref().is_none_or(|best| rank < best.0) {
            best = Some((rank, rated));
        }
    });
    best.map(|(_, rated)| rated)
}

/// Every use of every loop, once.
pub(super) fn all(grid: &Grid) -> Vec<Step> {
    let mut steps = Vec::new();
    for_each(grid, &mut |_, Rated { step, .. }| {
        if !steps.contains(&step) {
            steps.push(step);
        }
    });
    steps
}

fn for_each(grid: &Grid, visit: &mut dyn FnMut(Rank, Rated)) {
    for start in grid.bivalue {
        let digits = grid.digits(start);
        let hosts = digits.iter().fold(CellSet::ALL, |hosts, digit| hosts & grid.spots[digit]);
        let viable = viable(hosts);
        if viable.contains(start) {
            let path = Path {
                cells: CellSet::EMPTY,
                houses: [0; 2],
                extra_cells: 0,
                tally: DigitSet::EMPTY,
            };
            Search { grid, start, digits, hosts, viable, visit }.walk(start, None, path);
        }
    }
}

/// The `hosts` that could be on a loop, which has a second cell in each house that it touches.
fn viable(hosts: CellSet) -> CellSet {
    let alone = |kind| singles::hidden(hosts, kind);
    let rest = hosts - alone(HouseKind::Box) - alone(HouseKind::Row) - alone(HouseKind::Column);
    if rest == hosts { hosts } else { viable(rest) }
}

/// The rating as Sudoku Explainer sums it, whose last bit can settle a tie, and the type.
type Rank = (f64, u8);

struct Search<'a> {
    grid: &'a Grid,
    start: Cell,
    digits: DigitSet,
    /// The cells that have both digits.
    hosts: CellSet,
    viable: CellSet,
    visit: &'a mut dyn FnMut(Rank, Rated),
}

#[derive(Clone, Copy)]
struct Path {
    cells: CellSet,
    /// The houses of the cells at odd and at even positions, those like the next cell first.
    houses: [u32; 2],
    extra_cells: usize,
    /// The extra digits so far. As in Sudoku Explainer, it keeps those of abandoned alternatives,
    /// which hides a few loops.
    tally: DigitSet,
}

impl Search<'_> {
    /// Adds `cell`, reached through a house of kind `via`, and tries every way on from there.
    fn walk(&mut self, cell: Cell, via: Option<HouseKind>, mut path: Path) {
        let houses = house_bits(cell);
        let [alike, unlike] = path.houses;
        if alike & houses != 0 || !self.viable.contains(cell) {
            return;
        }
        path.houses = [unlike, alike | houses];
        path.cells.insert(cell);
        path.extra_cells += usize::from(self.grid.digits(cell) != self.digits);
        let mut exits = houses_of(cell).into_iter().filter(|house| Some(house.kind()) != via);
        if unlike == alike | houses {
            // Each house has its two cells, so no cell can be added.
            if exits.any(|house| house.cells().contains(self.start)) {
                self.judge(path.cells);
            }
            return;
        }
        for house in exits {
            for next in (house.cells() & self.hosts) - path.cells {
                let extra = self.grid.digits(next) - self.digits;
                path.tally |= extra;
                if extra.is_empty() || count(path.tally.bits()) == 1 || path.extra_cells < 2 {
                    self.walk(next, Some(house.kind()), path);
                }
            }
        }
    }

    fn judge(&mut self, cells: CellSet) {
        let (technique, base) = match cells.len() {
            4 => (Technique::UniqueRectangle, price::RECTANGLE),
            6 => (Technique::UniqueLoop, price::RECTANGLE + 1),
            8 => (Technique::UniqueLoop, price::RECTANGLE + 2),
            _ => (Technique::UniqueLoop, price::LONG_LOOP),
        };
        let (grid, digits) = (self.grid, self.digits);
        let extras = Candidates::of(cells, !digits) & grid.spots;
        let deadly = Deadly::new(grid, technique, cells, digits, extras);
        let mut offer = |kind: u8, surcharge: usize, step: Option<Step>| {
            let rank = (f64::from(base) / 10.0 + surcharge as f64 * 0.1, kind);
            if let Some(step) = step {
                (self.visit)(rank, Rated { step, tenths: base + surcharge as u8 });
            }
        };
        let extra_cells = deadly.extra_cells.len();
        offer(if extra_cells == 1 { 1 } else { 2 }, 0, deadly.one_cell_or_digit());
        if extra_cells != 2 {
            return;
        }
        let in_both =
            deadly.extra_cells.iter().fold(DigitSet::ALL, |both, cell| both & grid.digits(cell));
        let extra_digits = deadly.extra_digits.len();
        for size in (extra_digits..=4).filter(|_| extra_digits >= 2) {
            for house in deadly.shared_houses() {
                let empty = (house.cells() & grid.empty()).len();
                if empty >= 2 * size {
                    offer(3, size - 1, deadly.naked_set(house, size, in_both - digits));
                }
                if empty > 2 * size {
                    offer(3, size - 2, deadly.hidden_set(house, size));
                }
            }
        }
        offer(4, 0, digits.iter().find_map(|digit| deadly.locked_digit(digit)));
    }
}
