//! Puzzles to order.

mod error;
mod feasibility;
#[cfg_attr(not(feature = "alloc"), path = "rating_without_alloc.rs")]
mod rating;
mod search;

use core::ops::{Bound, Range, RangeBounds};

pub use error::{OrderError, Requirement};

use crate::board::Board;
use crate::vocabulary::Technique;

/// What a puzzle must be like, for [`Generator::search`](crate::Generator::search). The level and
/// the symmetry come from the generator.
///
/// ```
/// use sudokit::{Generator, Order, Technique};
///
/// let order = Order::new().clues(24..=28).needs(Technique::XyWing);
/// let puzzle = Generator::new(7).search(&order)?;
/// assert!((24..=28).contains(&puzzle.givens().clue_count()));
///
/// let error = Generator::new(7).search(&Order::new().clues(..=16)).unwrap_err();
/// assert_eq!(error.to_string(), "the clue range cannot be met: it needs a count from 17 to 81");
/// # Ok::<(), sudokit::OrderError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct Order {
    clues: Option<Span>,
    /// In tenths.
    rating: Option<Span>,
    needs: Option<Technique>,
    hardest: Option<Technique>,
    solution: Option<Board>,
    is_minimal: bool,
    attempts: u64,
}

impl Order {
    /// An order that any puzzle meets, bounded by 10,000 attempts.
    pub const fn new() -> Self {
        Self {
            clues: None,
            rating: None,
            needs: None,
            hardest: None,
            solution: None,
            is_minimal: false,
            attempts: 10_000,
        }
    }

    /// Asks for a number of givens in `range`. Results spread over the range.
    ///
    /// Without a symmetry, any count from 22 up is found quickly. Each clue fewer is much rarer.
    pub fn clues(self, range: impl RangeBounds<usize>) -> Self {
        Self { clues: Some(Span::ANY_CLUES.within(range, |&clues| clues)), ..self }
    }

    /// Asks for a puzzle that the techniques of `technique`'s level solve, but not without it.
    /// It must be one that [has a level](Technique::level). A second call replaces the first.
    pub const fn needs(self, technique: Technique) -> Self {
        Self { needs: Some(technique), ..self }
    }

    /// Asks for a puzzle that `technique` and the simpler ones solve; it need not be used. It must
    /// be one that [has a level](Technique::level).
    pub const fn hardest(self, technique: Technique) -> Self {
        Self { hardest: Some(technique), ..self }
    }

    /// Asks for a puzzle with this solution, such as a grid from
    /// [`UniformSolution`](crate::UniformSolution). The search fails if it is not solved.
    pub const fn solution(self, solution: Board) -> Self {
        Self { solution: Some(solution), ..self }
    }

    /// Asks for a puzzle that can spare no given, or under a symmetry no given with its images. It
    /// would have several solutions, or if Easy was asked for, no longer be Easy.
    pub const fn minimal(self) -> Self {
        Self { is_minimal: true, ..self }
    }

    /// Sets how many attempts a search may make. A higher bound never changes a puzzle that a
    /// lower one found.
    pub const fn attempts(self, attempts: u64) -> Self {
        Self { attempts, ..self }
    }
}

impl Default for Order {
    fn default() -> Self {
        Self::new()
    }
}

/// The numbers from `start` up to but not including `end`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct Span {
    start: usize,
    end: usize,
}

impl Span {
    const ANY_CLUES: Self = Self { start: 17, end: 82 };

    /// The part inside `range`. Ranges that mean the same give the same span, and the same puzzle.
    fn within<T>(self, range: impl RangeBounds<T>, number: impl Fn(&T) -> usize) -> Self {
        let start = match range.start_bound().map(&number) {
            Bound::Included(first) => first,
            Bound::Excluded(before) => before.saturating_add(1),
            Bound::Unbounded => 0,
        };
        let end = match range.end_bound().map(&number) {
            Bound::Included(last) => last.saturating_add(1),
            Bound::Excluded(end) => end,
            Bound::Unbounded => usize::MAX,
        };
        Self { start: start.max(self.start), end: end.min(self.end) }
    }

    const fn range(self) -> Range<usize> {
        self.start..self.end
    }
}
