//! Finds each figure a place where it hides no other. One that finds none is not drawn.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use super::figure::{Clue, Figure, LineKind, Sign};
use super::outline::{Corner, loops};
use crate::render::canvas::Point;
use crate::render::grid::Place;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::spot::{Spot, Step, hangs_together};

/// How many cages can share a cell, signs an edge, outside clues a line of sight, or scattered
/// houses the grid.
pub const DEPTH: usize = 3;

/// The corners of a cell, the best for a sum first.
const CORNERS: [Point; 4] = [Point(-1, -1), Point(1, -1), Point(-1, 1), Point(1, 1)];

#[derive(Default)]
pub struct Plan {
    /// By rule, whether it is drawn.
    pub is_drawn: Vec<bool>,
    /// Each with its style. Only houses in several pieces need one of their own.
    pub shaded: Vec<(Vec<Cell>, usize)>,
    pub diagonals: Vec<[Cell; 2]>,
    pub cages: Vec<Cage>,
    pub odd: BTreeSet<Cell>,
    pub even: BTreeSet<Cell>,
    pub lines: Vec<(LineKind, Vec<Cell>)>,
    pub arrows: Vec<([Cell; 2], Vec<Cell>)>,
    /// By edge, its signs, each with its cells in order.
    pub signs: BTreeMap<[Cell; 2], Vec<(Sign, [Cell; 2])>>,
    pub quadruples: BTreeMap<Cell, Vec<Digit>>,
    pub outside: BTreeMap<Place, (Clue, u32, Step)>,
    pub allowed: BTreeMap<Cell, DigitSet>,
    /// The cells and the layers that cages take.
    pub caged: BTreeSet<(Place, usize)>,
    /// The corners that hold a sum, with the layer of its cage.
    pub sums: BTreeMap<Corner, usize>,
}

pub struct Cage {
    pub cells: Vec<Cell>,
    /// Cages that overlap lie in different layers, each further inside than the last.
    pub layer: usize,
    pub sum: Option<(u32, Corner)>,
    pub has_necks: bool,
}

impl Plan {
    pub fn new(board: &Board) -> Self {
        let mut plan =
            Self { is_drawn: alloc::vec![false; board.rules().len()], ..Self::default() };
        let figure = |(index, rule)| Some((index, Figure::of(rule, board)?));
        let mut figures: Vec<_> = board.rules().iter().enumerate().filter_map(figure).collect();
        let is_scattered = |(_, figure): &(_, _)| matches!(figure, Figure::Shaded(cells) if !hangs_together(cells, board.size()));
        if figures.iter().filter(|it| is_scattered(it)).count() > DEPTH {
            figures.retain(|it| !is_scattered(it));
        }
        // Those with a choice of places take what the others leave.
        figures.sort_by_key(|(_, figure)| match figure {
            Figure::Cage(cells, _) => cells.len(),
            Figure::Outside(.., views) => views.len(),
            Figure::Shaded(cells) => usize::from(!hangs_together(cells, board.size())),
            _ => 0,
        });
        for (index, figure) in figures {
            plan.is_drawn[index] = plan.add(figure, board.size()).is_some();
        }
        plan.lines.sort_by_key(|&(kind, _)| kind);
        plan
    }

    fn add(&mut self, figure: Figure, size: usize) -> Option<()> {
        match figure {
            Figure::Shaded(cells) => {
                let next = self.shaded.last().map_or(0, |&(_, style)| style + 1);
                let style = if hangs_together(&cells, size) { 0 } else { next };
                self.shaded.push((cells, style));
            }
            Figure::Diagonal(ends) => self.diagonals.push(ends),
            Figure::Cage(cells, sum) => self.add_cage(cells, sum, size)?,
            Figure::Odd(cells) => self.odd.extend(cells),
            Figure::Even(cells) => self.even.extend(cells),
            Figure::Line(kind, cells) => self.lines.push((kind, cells)),
            Figure::Arrow(bulb, path) => self.arrows.push((bulb, path)),
            Figure::Signs(sign, cells) => {
                for pair in cells.windows(2) {
                    let edge = [pair[0].min(pair[1]), pair[0].max(pair[1])];
                    let signs = self.signs.entry(edge).or_default();
                    (signs.len() < DEPTH).then(|| signs.push((sign, [pair[0], pair[1]])))?;
                }
            }
            Figure::Quadruple(digits, cell) => {
                (*self.quadruples.entry(cell).or_insert(digits.clone()) == digits).then_some(())?;
            }
            Figure::Outside(clue, value, views) => {
                let back = |far: isize| {
                    views.iter().map(move |&(Spot(row, column), step)| {
                        let (row, column) = (row - 1 - far * step.0, column - 1 - far * step.1);
                        (Place(row as i32, column as i32), step)
                    })
                };
                let mut places = (0..DEPTH as isize).flat_map(back);
                let (place, step) = places.find(|(place, _)| !self.outside.contains_key(place))?;
                self.outside.insert(place, (clue, value, step));
            }
            Figure::Allowed(digits, cells) => {
                for cell in cells {
                    let left = self.allowed.get(&cell).map_or(digits, |&earlier| earlier & digits);
                    // A cell without small digits would seem to allow all.
                    (!left.is_empty()).then(|| self.allowed.insert(cell, left))?;
                }
            }
        }
        Some(())
    }

    fn add_cage(&mut self, cells: Vec<Cell>, sum: Option<u32>, size: usize) -> Option<()> {
        let has_necks = !hangs_together(&cells, size);
        let taken = |layer| cells.iter().map(move |&cell| (Place::from(cell), layer));
        let layer = (0..DEPTH).find(|&layer| taken(layer).all(|it| !self.caged.contains(&it)))?;
        let sum = match sum {
            Some(sum) => Some((sum, self.free_corner(&cells, has_necks)?)),
            None => None,
        };
        self.sums.extend(sum.map(|(_, corner)| (corner, layer)));
        self.caged.extend(taken(layer));
        self.cages.push(Cage { cells, layer, sum, has_necks });
        Some(())
    }

    fn free_corner(&self, cells: &[Cell], has_necks: bool) -> Option<Corner> {
        let is_free = |corner @ &(Place(row, column), Point(x, y)): &Corner| {
            let beyond = Cell::at((row + y.max(0)) as usize, (column + x.max(0)) as usize);
            !self.sums.contains_key(corner)
                && !beyond.is_some_and(|it| self.quadruples.contains_key(&it))
        };
        let corners =
            loops(cells, 0, has_necks).into_iter().flatten().filter_map(|vertex| vertex.corner);
        corners
            .filter(is_free)
            .min_by_key(|&(place, way)| (CORNERS.iter().position(|&it| it == way), place))
    }
}
