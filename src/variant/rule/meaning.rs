//! What each rule means, in the engine's constraints.

use alloc::vec::Vec;

use super::{Pairs, Rule};
use crate::engine::{CellId, Constraint, Mask, Model, mask};
use crate::variant::cell::Cell;
use crate::variant::regions::Regions;

/// Moves down and right. Their opposites give the same pairs.
const EDGES: &[(isize, isize)] = &[(0, 1), (1, 0)];
const KING: &[(isize, isize)] = &[(0, 1), (1, 0), (1, 1), (1, -1)];
const KNIGHT: &[(isize, isize)] = &[(1, 2), (2, 1), (1, -2), (2, -1)];

const ODD: Mask = 0x5555_5555;

impl Rule {
    /// Adds the rule, which has been checked, to the model of a board with these regions and rules.
    pub(in crate::variant) fn compile(&self, model: &mut Model, regions: &Regions, rules: &[Self]) {
        let size = model.size;
        let ids = |cells: &[Cell]| cells.iter().map(|cell| cell.id(size)).collect::<Vec<_>>();
        let cells = ids(self.cells());
        let steps = || cells.windows(2).map(|pair| [pair[0], pair[1]]);
        let times = |weight| cells.iter().map(move |&cell| (cell, weight));
        let mut among =
            |digits| cells.iter().for_each(|&it| model.add(Constraint::Among(it, digits)));
        match *self {
            Self::Distinct { .. } => model.add(Constraint::Distinct(cells)),
            Self::Cage { sum, .. } => model.cage(cells, sum as i32),
            Self::Sum { sum, .. } => model.equate(times(1), sum as i32),
            Self::AntiKnight => model.relate(apart(KNIGHT, size), |a, b| a != b),
            Self::AntiKing => model.relate(apart(KING, size), |a, b| a != b),
            Self::NonConsecutive => model.relate(apart(EDGES, size), |a, b| a.abs_diff(b) != 1),
            Self::Thermometer { .. } => {
                model.relate(steps(), |a, b| a < b);
                model.add(Constraint::Distinct(cells));
            }
            Self::Arrow { ref circle, .. } => {
                let number = ids(circle).into_iter().rev().zip([-1, -10, -100, -1000]);
                model.equate(times(1).chain(number), 0);
            }
            Self::Difference { by, .. } => model.relate(steps(), |a, b| differ_by(by, a, b)),
            Self::Ratio { by, .. } => model.relate(steps(), |a, b| have_ratio(by, a, b)),
            Self::PairSum { sum, .. } => model.relate(steps(), |a, b| add_up_to(sum, a, b)),
            Self::AllMarked { ref differences, ref ratios, ref sums } => {
                let marks = rules.iter().filter_map(|rule| match rule {
                    Self::Difference { by, cells } if differences.contains(by) => Some(cells),
                    Self::Ratio { by, cells } if ratios.contains(by) => Some(cells),
                    Self::PairSum { sum, cells } if sums.contains(sum) => Some(cells),
                    _ => None,
                });
                let mut marked: Vec<_> =
                    marks.map(|&[a, b]| [a.min(b).id(size), a.max(b).id(size)]).collect();
                marked.sort_unstable();
                let unmarked =
                    apart(EDGES, size).filter(|pair| marked.binary_search(pair).is_err());
                model.relate(unmarked, |a, b| {
                    !differences.iter().any(|&by| differ_by(by, a, b))
                        && !ratios.iter().any(|&by| have_ratio(by, a, b))
                        && !sums.iter().any(|&sum| add_up_to(sum, a, b))
                });
            }
            Self::Odd { .. } => among(ODD),
            Self::Even { .. } => among(!ODD),
            Self::Candidates { digits, .. } => among(digits.bits()),
            Self::Whisper { by, .. } => model.relate(steps(), |a, b| a.abs_diff(b) >= by as usize),
            Self::Renban { .. } => model.add(Constraint::Run(cells)),
            Self::Palindrome { .. } => {
                let mirrored = cells.iter().zip(cells.iter().rev()).take(cells.len() / 2);
                model.relate(mirrored.map(|(&a, &b)| [a, b]), |a, b| a == b);
            }
            Self::Between { .. } => model.add(Constraint::Between(cells)),
            Self::RegionSum { cells: ref line } => {
                let pieces = line.chunk_by(|&a, &b| regions.of(a, size) == regions.of(b, size));
                let pieces: Vec<_> = pieces.map(ids).collect();
                // Each piece against the next would do, but a few more ties show more at once.
                for (nth, piece) in pieces.iter().enumerate() {
                    for later in pieces[nth + 1..].iter().take(4) {
                        let terms = piece.iter().map(|&cell| (cell, 1));
                        model.equate(terms.chain(later.iter().map(|&cell| (cell, -1))), 0);
                    }
                }
            }
            Self::Quadruple { ref digits, .. } => {
                let mut digits: Vec<_> =
                    digits.iter().map(|it| mask::of(it.get().into())).collect();
                digits.sort_unstable();
                model.add(Constraint::Contains(cells, digits));
            }
            Self::Sandwich { sum, .. } => model.add(Constraint::Sandwich(cells, sum as i32)),
            Self::Skyscraper { count, .. } => {
                model.add(Constraint::Skyscraper(cells, count as usize))
            }
            Self::XSum { sum, .. } => model.add(Constraint::XSum(cells, sum as i32)),
            Self::Relation { pairs, ref allowed, .. } => {
                let reach = if pairs == Pairs::All { cells.len() } else { 1 };
                let from = |nth: usize| {
                    let first = cells[nth];
                    cells[nth + 1..].iter().take(reach).map(move |&second| [first, second])
                };
                let allows = |a: usize, b| allowed[a - 1].bits() & mask::of(b) != 0;
                model.relate((0..cells.len()).flat_map(from), allows);
            }
        }
    }
}

/// The pairs of cells that are one of the `moves` apart.
fn apart(moves: &[(isize, isize)], size: usize) -> impl Iterator<Item = [CellId; 2]> {
    Cell::all(size).flat_map(move |from| {
        moves
            .iter()
            .filter_map(move |&step| Some([from.id(size), from.moved(step, size)?.id(size)]))
    })
}

fn differ_by(by: u32, a: usize, b: usize) -> bool {
    a.abs_diff(b) == by as usize
}

fn have_ratio(by: u32, a: usize, b: usize) -> bool {
    a.min(b) * by as usize == a.max(b)
}

fn add_up_to(sum: u32, a: usize, b: usize) -> bool {
    a + b == sum as usize
}
