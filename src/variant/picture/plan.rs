//! Finds each figure a place where it hides no other. One that finds none is not drawn.

use alloc::collections::btree_map::Entry;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use super::figure::{Arrow, Clue, Figure, Line, Sign};
use super::outline::{Corner, Pieces, loops};
use crate::render::canvas::Point;
use crate::render::grid::Place;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::geometry::{Direction, hangs_together};
use crate::variant::spot::View;

/// How many cages can share a cell, signs an edge, outside clues a line of sight, or scattered
/// houses the grid.
pub const DEPTH: usize = 3;

/// The corners of a cell, the best for a sum first.
const CORNERS: [Point; 4] = [Point(-1, -1), Point(1, -1), Point(-1, 1), Point(1, 1)];

/// How much a picture tells of a rule, to a player who knows that kind of clue.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    /// Nothing, or only a part.
    Undrawn,
    /// All, but other rules look much the same in black and white.
    Lookalike,
    Clear,
}

#[derive(Default)]
pub struct Plan {
    /// By rule.
    pub showings: Vec<Showing>,
    pub shaded: Vec<ShadedHouse>,
    pub diagonals: Vec<[Cell; 2]>,
    pub cages: Vec<Cage>,
    pub odd: BTreeSet<Cell>,
    pub even: BTreeSet<Cell>,
    pub lines: Vec<Line>,
    pub arrows: Vec<Arrow>,
    /// By edge.
    pub signs: BTreeMap<[Cell; 2], Vec<EdgeSign>>,
    pub quadruples: BTreeMap<Cell, Vec<Digit>>,
    pub outside: BTreeMap<Place, OutsideClue>,
    pub allowed: BTreeMap<Cell, DigitSet>,
    /// By layer, the cells that cages take.
    pub caged: [BTreeSet<Place>; DEPTH],
    /// The corners that hold a sum, with the layer of its cage.
    pub sums: BTreeMap<Corner, usize>,
}

pub struct ShadedHouse {
    pub cells: Vec<Cell>,
    /// Only houses in several pieces need one of their own.
    pub style: usize,
}

pub struct Cage {
    pub cells: Vec<Cell>,
    /// Cages that overlap lie in different layers, each further inside than the last.
    pub layer: usize,
    pub sum: Option<CageSum>,
    pub pieces: Pieces,
}

#[derive(Clone, Copy)]
pub struct CageSum {
    pub value: u32,
    pub corner: Corner,
}

pub struct EdgeSign {
    pub sign: Sign,
    /// Of the two cells, the one that the rule lists first.
    pub from: Cell,
}

pub struct OutsideClue {
    pub clue: Clue,
    pub direction: Direction,
}

/// A figure found no place.
struct NoRoom;

impl Plan {
    pub fn new(board: &Board) -> Self {
        let rules = board.rules();
        let numbered_figure = |(index, rule)| Some((index, Figure::of(rule, board)?));
        let mut figures: Vec<_> = rules.iter().enumerate().filter_map(numbered_figure).collect();
        if figures.iter().filter(|(_, figure)| is_scattered_house(figure)).count() > DEPTH {
            figures.retain(|(_, figure)| !is_scattered_house(figure));
        }
        // Those with a choice of places take what the others leave.
        figures.sort_by_key(|(_, figure)| match figure {
            Figure::Cage { cells, .. } => cells.len(),
            Figure::Outside { views, .. } => views.len(),
            other => usize::from(is_scattered_house(other)),
        });
        let mut plan = Self { showings: vec![Showing::Undrawn; rules.len()], ..Self::default() };
        for (index, figure) in figures {
            let showing = if figure.is_lookalike() { Showing::Lookalike } else { Showing::Clear };
            if plan.add(figure).is_ok() {
                plan.showings[index] = showing;
            }
        }
        plan.lines.sort_by_key(|line| line.kind);
        plan
    }

    fn add(&mut self, figure: Figure) -> Result<(), NoRoom> {
        match figure {
            Figure::Shaded(cells) => {
                let next = self.shaded.last().map_or(0, |house| house.style + 1);
                let style = if hangs_together(&cells) { 0 } else { next };
                self.shaded.push(ShadedHouse { cells, style });
            }
            Figure::Diagonal(ends) => self.diagonals.push(ends),
            Figure::Cage { cells, sum } => self.add_cage(cells, sum)?,
            Figure::Odd(cells) => self.odd.extend(cells),
            Figure::Even(cells) => self.even.extend(cells),
            Figure::Line(line) => self.lines.push(line),
            Figure::Arrow(arrow) => self.arrows.push(arrow),
            Figure::Signs { sign, cells } => self.add_signs(sign, &cells)?,
            Figure::Quadruple { digits, cell } => {
                if *self.quadruples.entry(cell).or_insert_with(|| digits.clone()) != digits {
                    return Err(NoRoom);
                }
            }
            Figure::Outside { clue, views } => self.add_outside(clue, &views)?,
            Figure::Allowed { digits, cells } => self.add_allowed(digits, &cells)?,
        }
        Ok(())
    }

    fn add_cage(&mut self, cells: Vec<Cell>, sum: Option<u32>) -> Result<(), NoRoom> {
        let pieces = if hangs_together(&cells) { Pieces::Apart } else { Pieces::Joined };
        let places: BTreeSet<_> = cells.iter().copied().map(Place::from).collect();
        let layer = self.caged.iter().position(|taken| taken.is_disjoint(&places)).ok_or(NoRoom)?;
        let sum = match sum {
            Some(value) => Some(CageSum { value, corner: self.free_corner(&cells, pieces)? }),
            None => None,
        };
        self.sums.extend(sum.map(|sum| (sum.corner, layer)));
        self.caged[layer].extend(places);
        self.cages.push(Cage { cells, layer, sum, pieces });
        Ok(())
    }

    fn free_corner(&self, cells: &[Cell], pieces: Pieces) -> Result<Corner, NoRoom> {
        let is_free = |corner: &Corner| {
            let Corner { place: Place(row, column), way: Point(x, y) } = *corner;
            let beyond = Cell::at((row + y.max(0)) as usize, (column + x.max(0)) as usize);
            !self.sums.contains_key(corner)
                && !beyond.is_some_and(|cell| self.quadruples.contains_key(&cell))
        };
        let rank =
            |corner: &Corner| (CORNERS.iter().position(|&way| way == corner.way), corner.place);
        let vertices = loops(cells, 0, pieces).into_iter().flatten();
        vertices.filter_map(|vertex| vertex.corner).filter(is_free).min_by_key(rank).ok_or(NoRoom)
    }

    fn add_signs(&mut self, sign: Sign, cells: &[Cell]) -> Result<(), NoRoom> {
        for pair in cells.windows(2) {
            let (from, to) = (pair[0], pair[1]);
            let signs = self.signs.entry([from.min(to), from.max(to)]).or_default();
            if signs.len() == DEPTH {
                return Err(NoRoom);
            }
            signs.push(EdgeSign { sign, from });
        }
        Ok(())
    }

    /// Takes the free place that is nearest to the grid.
    fn add_outside(&mut self, clue: Clue, views: &[View]) -> Result<(), NoRoom> {
        for steps in 0..DEPTH as isize {
            for view in views {
                let View { spot, direction } = view.stepped_back(steps);
                let place = Place(spot.row as i32 - 1, spot.column as i32 - 1);
                if let Entry::Vacant(free) = self.outside.entry(place) {
                    free.insert(OutsideClue { clue, direction });
                    return Ok(());
                }
            }
        }
        Err(NoRoom)
    }

    fn add_allowed(&mut self, digits: DigitSet, cells: &[Cell]) -> Result<(), NoRoom> {
        for &cell in cells {
            let left = self.allowed.get(&cell).map_or(digits, |&earlier| earlier & digits);
            // A cell without small digits would seem to allow all.
            if left.is_empty() {
                return Err(NoRoom);
            }
            self.allowed.insert(cell, left);
        }
        Ok(())
    }
}

fn is_scattered_house(figure: &Figure) -> bool {
    matches!(figure, Figure::Shaded(cells) if !hangs_together(cells))
}
