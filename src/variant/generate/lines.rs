//! Thermometers, arrows and dots that fit a solved grid.

use alloc::vec;
use alloc::vec::Vec;

use super::grid::{neighbours, number_below, shuffled};
use crate::engine::{Mask, mask};
use crate::generate::stream::Stream;
use crate::variant::cell::Cell;
use crate::variant::kind::Kind;
use crate::variant::rule::{Rule, Variant};

/// The eight directions, going round.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];
const LONGEST: usize = 6;

/// The lines that are generated.
#[derive(Clone, Copy, PartialEq)]
enum Sort {
    Arrow,
    Thermometer,
}

/// Lines never share a cell or an edge, with each other or themselves, so they cannot cross.
pub struct Drawing {
    kind: Kind,
    digits: Vec<i32>,
    /// By cell, whether it is on a line or shares an edge with one.
    is_crowded: Vec<bool>,
    is_on_line: Vec<bool>,
}

impl Drawing {
    /// The rules of the kind's lines and dots. `None` if too few fit.
    pub fn rules(stream: &mut Stream, kind: Kind, solution: &[Mask]) -> Option<Vec<Rule>> {
        let digits = solution.iter().map(|&digit| mask::least(digit)).collect();
        let unmarked = vec![false; solution.len()];
        let mut drawing = Self { kind, digits, is_crowded: unmarked.clone(), is_on_line: unmarked };
        let sorts: Vec<Sort> =
            [(Variant::Arrow, Sort::Arrow), (Variant::Thermo, Sort::Thermometer)]
                .into_iter()
                .filter_map(|(variant, sort)| kind.has(variant).then_some(sort))
                .collect();
        let mut rules = Vec::new();
        if !sorts.is_empty() {
            // The sorts take turns. Long lines get the first pick of the room.
            let starts = shuffled(stream, Cell::all(kind.size()));
            for fewest in (3..=LONGEST).rev() {
                for &start in &starts {
                    let sort = sorts[rules.len() % sorts.len()];
                    let wanted =
                        fewest.min(LONGEST - usize::from(sort == Sort::Arrow)).min(kind.size() - 1);
                    let is_due = rules.len() < (LONGEST + 1 - fewest) * solution.len().div_ceil(32);
                    rules.extend(
                        is_due.then(|| drawing.line(stream, sort, start, wanted)).flatten(),
                    );
                }
            }
            (rules.len() >= sorts.len().max(solution.len() / 16)).then_some(())?;
        }
        if kind.has(Variant::Kropki) {
            rules.extend(drawing.dots(stream));
        }
        Some(rules)
    }

    fn index(&self, cell: Cell) -> usize {
        cell.id(self.kind.size()).into()
    }

    /// Draws a line of `len` cells from `start`, if one fits.
    fn line(&mut self, stream: &mut Stream, sort: Sort, start: Cell, len: usize) -> Option<Rule> {
        (!self.is_crowded[self.index(start)]).then_some(())?;
        let mut cells = vec![start];
        let first = number_below(stream, 8);
        (first..first + 8)
            .find(|direction| self.extend(stream, sort, &mut cells, direction % 8, len))?;
        for index in cells.iter().map(|&cell| cell.id(self.kind.size()).into()) {
            self.is_on_line[index] = true;
            neighbours(index, self.kind.size())
                .chain([index])
                .for_each(|near| self.is_crowded[near] = true);
        }
        Some(match sort {
            Sort::Arrow => Rule::Arrow { circle: vec![start], cells: cells.split_off(1) },
            Sort::Thermometer => Rule::Thermometer { cells },
        })
    }

    /// Takes a step in `direction`, and goes on to `len` cells, turning by at most a right angle.
    fn extend(
        &self,
        stream: &mut Stream,
        sort: Sort,
        cells: &mut Vec<Cell>,
        direction: usize,
        len: usize,
    ) -> bool {
        let (size, last) = (self.kind.size(), cells[cells.len() - 1]);
        let Some(next) = last.moved(DIRECTIONS[direction], size) else { return false };
        let digit = |&cell: &Cell| self.digits[self.index(cell)];
        let is_done = cells.len() + 1 == len;
        let fits = match sort {
            Sort::Arrow => {
                let left =
                    digit(&cells[0]) - cells[1..].iter().map(digit).sum::<i32>() - digit(&next);
                if is_done { left == 0 } else { left > 0 }
            }
            Sort::Thermometer => digit(&next) > digit(&last),
        };
        let touches = |cell: &Cell| {
            cell.row().abs_diff(next.row()) + cell.column().abs_diff(next.column()) <= 1
        };
        let along = |holds: &dyn Fn(Cell) -> bool| holds(last) && holds(next);
        let hides_diagonal = self.kind.has(Variant::Diagonal)
            && (along(&|it| it.row() == it.column())
                || along(&|it| it.row() + it.column() == size - 1));
        if !fits
            || self.is_crowded[self.index(next)]
            || cells[..cells.len() - 1].iter().any(touches)
            || hides_diagonal
        {
            return false;
        }
        cells.push(next);
        // Straight on is best, then a gentle turn. Only a line along the grid turns a corner.
        let turns = [[0, 1, 7, 2, 6], [0, 7, 1, 6, 2]][number_below(stream, 2)];
        let mut turns = turns.into_iter().take(if direction.is_multiple_of(2) { 5 } else { 3 });
        let is_found = is_done
            || turns.any(|turn| self.extend(stream, sort, cells, (direction + turn) % 8, len));
        cells.truncate(cells.len() - usize::from(!is_found));
        is_found
    }

    /// Every dot, if dots are all that the kind has. Else some of them, away from any line, since
    /// all would leave nothing for the other variants to do.
    fn dots(&self, stream: &mut Stream) -> Vec<Rule> {
        let (size, is_alone) = (self.kind.size(), self.kind.variants().count() == 1);
        let steps = Cell::all(size)
            .flat_map(|cell| [(0, 1), (1, 0)].map(|step| Some([cell, cell.moved(step, size)?])));
        let dots = steps.flatten().filter_map(|cells| {
            let [a, b] = cells.map(|cell| self.digits[self.index(cell)]);
            let is_clear = cells.iter().all(|&cell| !self.is_on_line[self.index(cell)]);
            let white = (a.abs_diff(b) == 1).then_some(Rule::Difference { by: 1, cells });
            let black = (a == 2 * b || b == 2 * a).then_some(Rule::Ratio { by: 2, cells });
            // 1 and 2 fit both.
            let dot = if number_below(stream, 2) == 0 { white.or(black) } else { black.or(white) };
            let share = if is_alone {
                6
            } else if self.kind.has(Variant::Killer) {
                1
            } else {
                3
            };
            dot.filter(|_| is_clear && number_below(stream, 6) < share)
        });
        let all = Rule::AllMarked { differences: vec![1], ratios: vec![2], sums: Vec::new() };
        dots.chain(is_alone.then_some(all)).collect()
    }
}
