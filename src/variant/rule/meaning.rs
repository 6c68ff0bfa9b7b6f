//! What each rule means, in the engine's constraints.

#![deny(clippy::wildcard_enum_match_arm)]

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::data::{Pairs, Rule};
use super::mark::Mark;
use crate::engine::{Constraint, Mask, Model, mask};
use crate::variant::cell::Cell;
use crate::variant::footprint::Footprint;
use crate::variant::geometry::{Direction, FORWARDS};

/// Moves down and right. Their opposites give the same pairs.
const KING: &[Direction] = &[(0, 1), (1, 0), (1, 1), (1, -1)];
const KNIGHT: &[Direction] = &[(1, 2), (2, 1), (1, -2), (2, -1)];

const ODD: Mask = 0x5555_5555;

impl Rule {
    /// Adds the rule, which has been checked, to the model of a board with this footprint and rules.
    pub(in crate::variant) fn compile(
        &self,
        model: &mut Model,
        footprint: &Footprint,
        rules: &[Self],
    ) {
        let ids = |cells: &[Cell]| cells.iter().map(|&cell| footprint.id(cell)).collect::<Vec<_>>();
        let cells = ids(self.cells());
        let pair_ids = |pair: [Cell; 2]| pair.map(|cell| footprint.id(cell));
        let apart = |moves| footprint.pairs_apart(moves).map(pair_ids);
        let steps = || cells.windows(2).map(|pair| [pair[0], pair[1]]);
        let times = |weight| cells.iter().map(move |&cell| (cell, weight));
        let mut among =
            |digits| cells.iter().for_each(|&cell| model.add(Constraint::Among(cell, digits)));
        match *self {
            Self::Distinct { .. } => model.add(Constraint::Distinct(cells)),
            Self::Cage { sum, .. } => model.cage(cells, sum as i32),
            Self::Sum { sum, .. } => model.equate(times(1), sum as i32),
            Self::AntiKnight => model.relate(apart(KNIGHT), |a, b| a != b),
            Self::AntiKing => model.relate(apart(KING), |a, b| a != b),
            Self::NonConsecutive => model.relate(apart(FORWARDS), |a, b| a.abs_diff(b) != 1),
            Self::Thermometer { .. } => {
                model.relate(steps(), |a, b| a < b);
                model.add(Constraint::Distinct(cells));
            }
            Self::Arrow { ref circle, .. } => {
                let number = ids(circle).into_iter().rev().zip([-1, -10, -100, -1000]);
                model.equate(times(1).chain(number), 0);
            }
            Self::Difference { by, .. } => {
                model.relate(steps(), |a, b| Mark::Difference(by).fits(a, b))
            }
            Self::Ratio { by, .. } => model.relate(steps(), |a, b| Mark::Ratio(by).fits(a, b)),
            Self::PairSum { sum, .. } => model.relate(steps(), |a, b| Mark::Sum(sum).fits(a, b)),
            Self::AllMarked { ref differences, ref ratios, ref sums } => {
                let listed: Vec<_> = Mark::listed(differences, ratios, sums).collect();
                let marks = rules.iter().filter_map(Mark::of);
                let marked: BTreeSet<_> =
                    marks.filter(|(mark, _)| listed.contains(mark)).map(|(_, edge)| edge).collect();
                let unmarked = footprint
                    .pairs_apart(FORWARDS)
                    .filter(|edge| !marked.contains(edge))
                    .map(pair_ids);
                model.relate(unmarked, |a, b| !listed.iter().any(|mark| mark.fits(a, b)));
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
                let pieces = line.chunk_by(|&a, &b| footprint.region(a) == footprint.region(b));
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
                    digits.iter().map(|digit| mask::of(digit.get().into())).collect();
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
