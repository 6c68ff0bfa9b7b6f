//! Puzzles to order.

use alloc::vec::Vec;
use core::ops::{Bound, Range, RangeBounds};

use super::needs;
use crate::generate::{OrderError, Requirement};
use crate::logic::Rating;
use crate::variant::board::Board;
use crate::variant::explain::Technique;
use crate::vocabulary::{self, Level};

/// What a puzzle must be like, for [`Generator::search`](super::Generator::search). The kind, the
/// level and the symmetry come from the generator.
///
/// From Medium up, an ordered puzzle has several solutions without any one of its variants, but for
/// a Medium sandwich. So a Medium with many givens suits a beginner, and still uses its rule:
///
/// ```
/// use sudokit::variant::{Generator, Order};
///
/// let puzzle = Generator::new(7, "9x9 thermo".parse()?).search(&Order::new().clues(34..=38))?;
/// let mut board = puzzle.givens();
/// while board.remove_rule(0).is_some() {}
/// assert!(board.clue_count() >= 34 && board.count_solutions(2) == 2);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// For the plain kind `9x9` it gives what the classic [`Order`](crate::Order) does.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[must_use]
pub struct Order {
    pub(super) clues: Option<Range<usize>>,
    pub(super) is_minimal: bool,
    pub(super) has_symmetric_lines: bool,
    pub(super) needs: Option<Technique>,
    rating: Option<(Bound<Rating>, Bound<Rating>)>,
    hardest: Option<vocabulary::Technique>,
    solution: Option<Board>,
    pub(super) attempts: Option<u64>,
}

impl Order {
    /// An order that asks for nothing more.
    pub fn new() -> Self {
        Self::default()
    }

    /// Asks for a number of givens in `range`. Results spread over the range.
    pub fn clues(self, range: impl RangeBounds<usize>) -> Self {
        let start = match range.start_bound() {
            Bound::Included(&first) => first,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound() {
            Bound::Included(last) => last.saturating_add(1),
            Bound::Excluded(&end) => end,
            Bound::Unbounded => usize::MAX,
        };
        Self { clues: Some(start..end), ..self }
    }

    /// Asks that no given, line, mark or outside clue can go with the level's techniques still
    /// solving the puzzle; at Extreme, with it still having one solution. What follows a symmetry
    /// goes only together with its images. Cages stay, as do the rules of a layout. Kropki and XV give
    /// only the marks that are needed, and so lack the rule that all are given.
    pub fn minimal(self) -> Self {
        Self { is_minimal: true, ..self }
    }

    /// Asks that thermometers and arrows follow the generator's symmetry, as other lines always do.
    pub fn symmetric_lines(self) -> Self {
        Self { has_symmetric_lines: true, ..self }
    }

    /// Asks for a puzzle that the techniques of `technique`'s level solve, but not without it. A
    /// generator without a level takes that one. A second call replaces the first.
    ///
    /// These techniques can be needed. The rest of a level works in rounds, each of which carries
    /// out every instance of them all.
    ///
    /// | Kind | Techniques |
    /// |---|---|
    /// | any | naked and hidden pairs, triples and quads; `x-wing`, `swordfish`, `jellyfish`, `xy-wing`, `xyz-wing`; `pointing`, which takes in claiming and common peers; `turbot-fish`, which takes in skyscrapers and kites |
    /// | jigsaw | `leftovers` |
    /// | killer | `cage-combinations`, `house-sum`, `overlap`, `area-sum`, `permutations`, `wide-sum` |
    /// | thermo, kropki, xv, whisper, greater-than, non-consecutive | `related-cells`, which takes in runs of pairs and thermometers |
    /// | arrow, little-killer | `bounds`, `permutations` |
    /// | sandwich | `outside-clue`, `permutations` |
    /// | renban | `overlap`, which takes in required digits; `permutations` |
    /// | even-odd | `allowed-digits` |
    pub fn needs(self, technique: impl Into<Technique>) -> Self {
        Self { needs: Some(technique.into()), ..self }
    }

    /// Asks for a [rating](crate::Order::rating) in `range`. Only a plain 9x9 can meet that.
    pub fn rating(self, range: impl RangeBounds<Rating>) -> Self {
        Self { rating: Some((range.start_bound().cloned(), range.end_bound().cloned())), ..self }
    }

    /// Sets the [hardest](crate::Order::hardest) technique. Only a plain 9x9 can meet that.
    pub fn hardest(self, technique: vocabulary::Technique) -> Self {
        Self { hardest: Some(technique), ..self }
    }

    /// Asks for this [solution](crate::Order::solution). Only a plain 9x9 can meet that.
    pub fn solution(self, solution: Board) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Sets how many attempts a search may make; the default depends on the kind. A higher bound
    /// never changes a puzzle that a lower one found.
    pub fn attempts(self, attempts: u64) -> Self {
        Self { attempts: Some(attempts), ..self }
    }

    /// The numbers of givens that will do on a grid of so many cells.
    pub(super) fn givens(&self, cells: usize) -> Range<usize> {
        let Range { start, end } = self.clues.clone().unwrap_or(0..usize::MAX);
        start.min(cells + 1)..end.min(cells + 1)
    }

    /// The level of the needed technique.
    pub(super) fn level(&self) -> Option<Level> {
        self.needs?.level()
    }

    /// A requirement that only a plain 9x9 can meet.
    pub(super) fn only_for_classic(&self) -> Option<Requirement> {
        (self.rating.map(|_| Requirement::Rating))
            .or(self.hardest.map(|_| Requirement::Hardest))
            .or(self.solution.as_ref().map(|_| Requirement::Solution))
    }

    /// The same order for a plain 9x9.
    pub(super) fn to_classic(&self) -> Result<crate::Order, OrderError> {
        let conflict = |requirement| OrderError::Contradictory(Requirement::Kind, requirement);
        let mut order =
            self.clues.clone().into_iter().fold(crate::Order::new(), crate::Order::clues);
        order = self.rating.into_iter().fold(order, crate::Order::rating);
        order = self.hardest.into_iter().fold(order, crate::Order::hardest);
        order = self.attempts.into_iter().fold(order, crate::Order::attempts);
        if let Some(needed) = self.needs {
            let Technique::Classic(needed) = needed else {
                return Err(conflict(Requirement::Needs));
            };
            order = order.needs(needed);
        }
        if let Some(solution) = &self.solution {
            order = order.solution(solution.to_classic().ok_or(conflict(Requirement::Solution))?);
        }
        Ok(if self.is_minimal { order.minimal() } else { order })
    }

    /// Bytes that tell orders apart. Ranges that mean the same on so many cells give the same.
    pub(super) fn describe(&self, cells: usize) -> Vec<u8> {
        let givens = if self.clues.is_some() { self.givens(cells) } else { 0..0 };
        let needs = self.needs.and_then(needs::number).map_or(0, |number| number + 1);
        let (is_minimal, is_symmetric) = (self.is_minimal.into(), self.has_symmetric_lines.into());
        let numbers = [givens.start, givens.end, needs, is_minimal, is_symmetric];
        numbers.into_iter().flat_map(|number| (number as u16).to_le_bytes()).collect()
    }
}
