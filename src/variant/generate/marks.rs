//! Clues that are read off a solved grid: signs on edges, marked cells, and sums outside the grid.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use super::grid::{images, number_below, shuffled};
use crate::engine::{Mask, mask};
use crate::generate::stream::Stream;
use crate::transform::Symmetry;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::kind::Kind;
use crate::variant::rule::{KnownRelation, Pairs, Rule, Variant};

/// The cells of a clue, in reading order.
type Place = Vec<Cell>;

/// A variant whose clues are read off the grid.
struct Sort {
    variant: Variant,
    places: fn(&Board) -> Vec<Place>,
    /// The clue for these cells and their digits, if there is one.
    rule: fn(Place, &[u32], &mut Reading<'_>) -> Option<Rule>,
    /// Whether every place has a clue, so that the clues can follow a symmetry.
    fits_anywhere: bool,
    /// How many of the clues are drawn if the kind has no other variant. Else it is half as many.
    twelfths: usize,
}

const SORTS: [Sort; 6] = [
    Sort { variant: Variant::Kropki, places: edges, rule: dot, fits_anywhere: false, twelfths: 12 },
    Sort { variant: Variant::Xv, places: edges, rule: x_or_v, fits_anywhere: false, twelfths: 12 },
    Sort {
        variant: Variant::Sandwich,
        places: lines,
        rule: sandwich,
        fits_anywhere: true,
        twelfths: 12,
    },
    Sort {
        variant: Variant::LittleKiller,
        places: diagonals,
        rule: little_killer,
        fits_anywhere: true,
        twelfths: 6,
    },
    Sort {
        variant: Variant::EvenOdd,
        places: cells,
        rule: parity,
        fits_anywhere: true,
        twelfths: 6,
    },
    Sort {
        variant: Variant::GreaterThan,
        places: inner_edges,
        rule: inequality,
        fits_anywhere: true,
        twelfths: 12,
    },
];

struct Reading<'a> {
    stream: &'a mut Stream,
    size: usize,
}

/// The kind's clues on a grid with the regions of `board`, each with its images. None shares its
/// place with another, or stands on the cells of the `lines`.
pub fn marks(
    stream: &mut Stream,
    kind: Kind,
    symmetry: Symmetry,
    board: &Board,
    lines: &[Vec<Rule>],
    solution: &[Mask],
) -> Vec<Vec<Rule>> {
    let size = kind.size();
    let on_lines: BTreeSet<Cell> = lines.iter().flatten().flat_map(Rule::all_cells).collect();
    let is_on_line =
        |place: &Place| place.len() <= 2 && place.iter().all(|cell| on_lines.contains(cell));
    let digit = |cell: &Cell| mask::least(solution[usize::from(cell.id(size))]) as u32;
    let (mut taken, mut marks) = (BTreeSet::new(), Vec::new());
    for sort in SORTS.iter().filter(|sort| kind.has(sort.variant)) {
        let symmetry = if sort.fits_anywhere { symmetry } else { Symmetry::None };
        let mut fitting = Vec::new();
        for places in orbits((sort.places)(board), symmetry, size) {
            if places.iter().any(|place| taken.contains(place) || is_on_line(place)) {
                continue;
            }
            let rules = places.iter().map(|place| {
                let digits: Vec<u32> = place.iter().map(digit).collect();
                (sort.rule)(place.clone(), &digits, &mut Reading { stream, size })
            });
            let rules: Option<Vec<Rule>> = rules.collect();
            fitting.extend(rules.map(|rules| (places, rules)));
        }
        let parts = if kind.variants().count() == 1 { 12 } else { 24 };
        let count = (fitting.len() * sort.twelfths).div_ceil(parts);
        for (places, rules) in shuffled(stream, fitting.into_iter()).into_iter().take(count) {
            taken.extend(places);
            marks.push(rules);
        }
    }
    marks
}

/// The rule that no mark is missing, if dots, or X and V, are all that the kind has.
pub fn all_marked(kind: Kind) -> Option<Rule> {
    let (differences, ratios, sums) = match kind.variants().collect::<Vec<_>>()[..] {
        [Variant::Kropki] => (vec![1], vec![2], Vec::new()),
        [Variant::Xv] if kind.size() == 4 => (Vec::new(), Vec::new(), vec![5]),
        [Variant::Xv] => (Vec::new(), Vec::new(), vec![5, 10]),
        _ => return None,
    };
    Some(Rule::AllMarked { differences, ratios, sums })
}

/// Each of the `places` together with its images.
fn orbits(places: Vec<Place>, symmetry: Symmetry, size: usize) -> BTreeSet<BTreeSet<Place>> {
    let sorted = |mut place: Place| {
        place.sort_unstable();
        place
    };
    let orbit = |place: Place| images(&place, symmetry, size).into_iter().map(sorted).collect();
    places.into_iter().map(orbit).collect()
}

fn cells(board: &Board) -> Vec<Place> {
    board.cells().map(|cell| vec![cell]).collect()
}

fn edges(board: &Board) -> Vec<Place> {
    let from =
        |cell: Cell| [(0, 1), (1, 0)].map(|way| Some(vec![cell, cell.moved(way, board.size())?]));
    board.cells().flat_map(from).flatten().collect()
}

/// Signs are hard to see on the thick border of a region.
fn inner_edges(board: &Board) -> Vec<Place> {
    let mut edges = edges(board);
    edges.retain(|edge| board.region(edge[0]) == board.region(edge[1]));
    edges
}

fn lines(board: &Board) -> Vec<Place> {
    crossings(board, [(0, 1), (1, 0)])
}

/// The sum of a corner cell would be a given.
fn diagonals(board: &Board) -> Vec<Place> {
    let mut diagonals = crossings(board, [(1, 1), (1, -1)]);
    diagonals.retain(|cells| cells.len() > 1);
    diagonals
}

/// The straight runs of cells from edge to edge.
fn crossings(board: &Board, ways: [(isize, isize); 2]) -> Vec<Place> {
    let (size, mut crossings) = (board.size(), Vec::new());
    for (down, right) in ways {
        for first in board.cells().filter(|cell| cell.moved((-down, -right), size).is_none()) {
            let cells = iter::successors(Some(first), |cell| cell.moved((down, right), size));
            crossings.push(cells.collect());
        }
    }
    crossings
}

fn dot(cells: Place, digits: &[u32], reading: &mut Reading<'_>) -> Option<Rule> {
    let (cells, low, high) =
        ([cells[0], cells[1]], digits[0].min(digits[1]), digits[0].max(digits[1]));
    // 1 and 2 fit both.
    if high == 2 * low && (low > 1 || number_below(reading.stream, 2) == 0) {
        return Some(Rule::Ratio { by: 2, cells });
    }
    (high == low + 1).then_some(Rule::Difference { by: 1, cells })
}

fn x_or_v(cells: Place, digits: &[u32], _: &mut Reading<'_>) -> Option<Rule> {
    let sum = digits.iter().sum();
    matches!(sum, 5 | 10).then_some(Rule::PairSum { sum, cells: [cells[0], cells[1]] })
}

fn sandwich(cells: Place, digits: &[u32], reading: &mut Reading<'_>) -> Option<Rule> {
    let filling = digits.split(|&digit| digit == 1 || digit == reading.size as u32).nth(1)?;
    Some(Rule::Sandwich { sum: filling.iter().sum(), cells })
}

/// A sum stands where its cells start. Each side of the grid takes the diagonals that cut off one
/// of its corners, so that no two sums stand in one place.
fn little_killer(mut cells: Place, digits: &[u32], _: &mut Reading<'_>) -> Option<Rule> {
    let leads_right = cells[1].column() > cells[0].column();
    if (if leads_right { cells[0].column() } else { cells[0].row() }) > 0 {
        cells.reverse();
    }
    Some(Rule::Sum { sum: digits.iter().sum(), cells })
}

fn parity(cells: Place, digits: &[u32], _: &mut Reading<'_>) -> Option<Rule> {
    Some(if digits[0].is_multiple_of(2) { Rule::Even { cells } } else { Rule::Odd { cells } })
}

fn inequality(mut cells: Place, digits: &[u32], reading: &mut Reading<'_>) -> Option<Rule> {
    if digits[0] < digits[1] {
        cells.reverse();
    }
    let allowed = KnownRelation::Falling.table(reading.size);
    Some(Rule::Relation { pairs: Pairs::Consecutive, allowed, cells })
}
