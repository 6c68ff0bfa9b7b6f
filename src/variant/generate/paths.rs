//! Lines that follow a symmetry. Drawn before the grid is filled, they can be long too.
//!
//! They never share a cell or an edge, with each other or themselves, so they cannot cross.

use alloc::vec;
use alloc::vec::Vec;
use core::ops::RangeInclusive;

use super::grid::{images, neighbours, number_below, pick, shuffled};
use crate::engine::{Mask, mask};
use crate::generate::stream::Stream;
use crate::transform::Symmetry;
use crate::variant::cell::Cell;
use crate::variant::kind::Kind;
use crate::variant::rule::{Rule, Variant};

/// The eight directions, going round.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1)];

/// A variant whose clues are lines.
struct Sort {
    variant: Variant,
    lengths: RangeInclusive<usize>,
    /// Whether it has a bulb or a circle at one end.
    is_directed: bool,
    rule: fn(Vec<Cell>, usize) -> Rule,
    /// Whether these digits follow the rule on a grid of this size.
    fits: fn(&[usize], usize) -> bool,
}

const SORTS: [Sort; 4] = [
    Sort {
        variant: Variant::Thermo,
        lengths: 3..=6,
        is_directed: true,
        rule: |cells, _| Rule::Thermometer { cells },
        fits: |digits, _| digits.is_sorted_by(|a, b| a < b),
    },
    Sort {
        variant: Variant::Arrow,
        lengths: 3..=4,
        is_directed: true,
        rule: |mut circle, _| Rule::Arrow { cells: circle.split_off(1), circle },
        fits: |digits, _| digits[0] == digits[1..].iter().sum::<usize>(),
    },
    Sort {
        variant: Variant::Whisper,
        lengths: 3..=7,
        is_directed: false,
        rule: |cells, size| Rule::Whisper { by: size.div_ceil(2) as u32, cells },
        fits: |digits, size| digits.windows(2).all(|pair| 2 * pair[0].abs_diff(pair[1]) >= size),
    },
    Sort {
        variant: Variant::Renban,
        lengths: 3..=5,
        is_directed: false,
        rule: |cells, _| Rule::Renban { cells },
        fits: |digits, size| {
            let set = digits.iter().fold(0, |set, &digit| set | mask::of(digit));
            mask::runs(size, digits.len()).any(|run| run == set)
        },
    },
];

/// The kind's lines, each with its images. Thermometers and arrows follow the symmetry `directed`.
/// They fit the `solution`, if there is one yet. `None` if one of the sorts found no room.
pub fn lines(
    stream: &mut Stream,
    kind: Kind,
    symmetry: Symmetry,
    directed: Symmetry,
    solution: Option<&[Mask]>,
) -> Option<Vec<Vec<Rule>>> {
    let sorts: Vec<&Sort> = SORTS.iter().filter(|sort| kind.has(sort.variant)).collect();
    let (size, mut orbits) = (kind.size(), Vec::new());
    if sorts.is_empty() {
        return Some(orbits);
    }
    // Other variants need something left to do, and a grid that follows them too.
    let ninths = if kind.variants().count() == sorts.len() { 4 } else { 3 };
    let mut sheet = Sheet { kind, solution, is_crowded: vec![false; size * size], covered: 0 };
    let starts = shuffled(stream, Cell::all(size));
    // How often each cell is tried as a start. Few paths happen to fit a solution.
    let passes = if solution.is_some() { 40 } else { 4 };
    for pass in 0..passes {
        for &start in &starts {
            if 9 * sheet.covered >= ninths * size * size && orbits.len() >= sorts.len() {
                break;
            }
            // The sorts take turns. Long lines get the first pick of the room.
            let sort = sorts[orbits.len() % sorts.len()];
            let longest = (*sort.lengths.end()).min(size - 1);
            let shortest = (*sort.lengths.start() + usize::from(4 * pass < passes)).min(longest);
            let len = shortest + number_below(stream, longest - shortest + 1);
            let path = sheet.walk(stream, start, len);
            let symmetry = if sort.is_directed { directed } else { symmetry };
            let mut lengths = (shortest..=path.len()).rev();
            if let Some(lines) = lengths.find_map(|len| sheet.orbit(&path[..len], sort, symmetry)) {
                lines.iter().flatten().for_each(|&cell| sheet.cover(cell));
                orbits.push(lines.into_iter().map(|line| (sort.rule)(line, size)).collect());
            }
        }
    }
    (orbits.len() >= sorts.len()).then_some(orbits)
}

/// The grid, as far as it has been drawn on.
struct Sheet<'a> {
    kind: Kind,
    solution: Option<&'a [Mask]>,
    /// By cell, whether it is on a line or shares an edge with one.
    is_crowded: Vec<bool>,
    /// The number of cells on lines.
    covered: usize,
}

impl Sheet<'_> {
    fn is_free(&self, cell: Cell) -> bool {
        !self.is_crowded[usize::from(cell.id(self.kind.size()))]
    }

    fn fits(&self, line: &[Cell], sort: &Sort) -> bool {
        let (size, Some(solution)) = (self.kind.size(), self.solution) else { return true };
        let digit = |cell: &Cell| mask::least(solution[usize::from(cell.id(size))]) as usize;
        (sort.fits)(&line.iter().map(digit).collect::<Vec<_>>(), size)
    }

    fn cover(&mut self, cell: Cell) {
        let index = cell.id(self.kind.size()).into();
        let near = neighbours(index, self.kind.size()).chain([index]);
        near.for_each(|near| self.is_crowded[near] = true);
        self.covered += 1;
    }

    /// Up to `len` free cells from `start` on.
    fn walk(&self, stream: &mut Stream, start: Cell, len: usize) -> Vec<Cell> {
        if !self.is_free(start) {
            return Vec::new();
        }
        let (mut path, mut direction) = (vec![start], number_below(stream, 8));
        while path.len() < len {
            // Straight on is likeliest. Only a line along the grid turns a corner.
            let turns: &[usize] =
                if direction.is_multiple_of(2) { &[0, 0, 0, 1, 7, 2, 6] } else { &[0, 0, 1, 7] };
            let ways = turns.iter().map(|turn| (direction + turn) % 8);
            let steps = ways.filter_map(|way| Some((way, self.step(&path, way)?)));
            let Some((way, next)) = pick(stream, steps) else { break };
            direction = way;
            path.push(next);
        }
        path
    }

    /// The next cell of `path` in this direction, if it may go there.
    fn step(&self, path: &[Cell], direction: usize) -> Option<Cell> {
        let (size, (&last, earlier)) = (self.kind.size(), path.split_last()?);
        let next = last.moved(DIRECTIONS[direction], size)?;
        let hides_diagonal = self.kind.has(Variant::Diagonal)
            && ([last, next].iter().all(|cell| cell.row() == cell.column())
                || [last, next].iter().all(|cell| cell.row() + cell.column() == size - 1));
        (self.is_free(next) && !touch(earlier, &[next]) && !hides_diagonal).then_some(next)
    }

    /// The `path` and its images, if they all have room.
    fn orbit(&self, path: &[Cell], sort: &Sort, symmetry: Symmetry) -> Option<Vec<Vec<Cell>>> {
        let mut lines: Vec<Vec<Cell>> = Vec::new();
        for image in images(path, symmetry, self.kind.size()) {
            let is_same = |line: &Vec<Cell>| {
                *line == image || !sort.is_directed && line.iter().rev().eq(&image)
            };
            if lines.iter().any(is_same) {
                continue;
            }
            if !image.iter().all(|&cell| self.is_free(cell))
                || lines.iter().any(|line| touch(line, &image))
                || !self.fits(&image, sort)
            {
                return None;
            }
            lines.push(image);
        }
        Some(lines)
    }
}

/// Whether two lines share a cell or an edge.
fn touch(first: &[Cell], second: &[Cell]) -> bool {
    let are_near =
        |a: &Cell, b: &Cell| a.row().abs_diff(b.row()) + a.column().abs_diff(b.column()) <= 1;
    first.iter().any(|a| second.iter().any(|b| are_near(a, b)))
}
