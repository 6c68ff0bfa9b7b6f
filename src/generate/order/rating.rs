//! The rating that an order asks for.

use core::cmp::Ordering;
use core::ops::RangeBounds;

use super::{Order, Span};
use crate::logic::{Rating, beyond};
use crate::puzzle::Puzzle;
use crate::vocabulary::Level;

/// In tenths.
const ANY_RATING: Span = Span { start: 10, end: 255 };

impl Order {
    /// Asks for a [rating](crate::Puzzle::rating) in `range`. A puzzle that takes more than
    /// dynamic forcing chains meets no range. Needs the `alloc` feature.
    pub fn rating(self, range: impl RangeBounds<Rating>) -> Self {
        let tenths = |rating: &Rating| usize::from(rating.tenths());
        Self { rating: Some(ANY_RATING.within(range, tenths)), ..self }
    }

    /// Whether a puzzle of this level can have the rating ordered.
    pub(super) fn rating_allows(&self, level: Level) -> bool {
        let mut ratings = beyond::possible_ratings(level).map(usize::from);
        self.rating.is_none_or(|span| ratings.any(|tenths| span.range().contains(&tenths)))
    }

    /// Whether the puzzle rates below, within or above the range ordered.
    pub(super) fn compare_rating(&self, puzzle: &Puzzle) -> Ordering {
        let Some(span) = self.rating else { return Ordering::Equal };
        let ceiling = Rating::from_tenths((span.end - 1) as u8);
        match beyond::rating_up_to(&puzzle.givens(), &puzzle.solution(), ceiling) {
            None => Ordering::Greater,
            Some(rating) if usize::from(rating.tenths()) < span.start => Ordering::Less,
            Some(_) => Ordering::Equal,
        }
    }
}
