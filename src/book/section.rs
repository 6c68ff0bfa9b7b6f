//! Puzzles that belong together.

use alloc::string::String;
use alloc::vec::Vec;

use super::family::Family;
use crate::variant::Puzzle;
use crate::vocabulary::Level;

/// Puzzles that start on a new page, with a heading, their rules and a bookmark.
#[derive(Clone, Debug)]
#[must_use]
pub struct Section {
    pub(super) puzzles: Vec<(Puzzle, Level)>,
    pub(super) heading: Option<String>,
    pub(super) rules: Option<String>,
    pub(super) per_page: Option<usize>,
}

impl Section {
    /// Classic or variant puzzles, in this order. Each is graded for its caption.
    pub fn new(puzzles: impl IntoIterator<Item: Into<Puzzle>>) -> Self {
        Self::with_levels(puzzles.into_iter().map(Into::into).map(|puzzle: Puzzle| {
            let level = puzzle.level();
            (puzzle, level)
        }))
    }

    /// Puzzles whose levels are known already.
    pub fn with_levels<P: Into<Puzzle>>(puzzles: impl IntoIterator<Item = (P, Level)>) -> Self {
        let puzzles = puzzles.into_iter().map(|(puzzle, level)| (puzzle.into(), level)).collect();
        Self { puzzles, heading: None, rules: None, per_page: None }
    }

    /// Replaces the heading, which names the kind and the level that the puzzles share. An empty
    /// one leaves out the bookmark too.
    pub fn heading(self, heading: impl Into<String>) -> Self {
        Self { heading: Some(heading.into()), ..self }
    }

    /// Replaces the rules under the heading, which follow from the puzzles. A rule that the
    /// pictures do not make plain is still said: after these words, or under its puzzle.
    pub fn rules(self, rules: impl Into<String>) -> Self {
        Self { rules: Some(rules.into()), ..self }
    }

    /// As [`Book::per_page`](super::Book::per_page), for this section alone.
    pub fn per_page(self, puzzles: usize) -> Self {
        Self { per_page: Some(puzzles), ..self }
    }

    /// Orders the puzzles from the least [effort](Puzzle::effort) to the most. Equal ones keep their
    /// order. Effort may change between releases, and the order with it.
    pub fn sort_by_effort(mut self) -> Self {
        self.puzzles.sort_by_cached_key(|(puzzle, _)| puzzle.effort());
        self
    }

    /// Cuts the section wherever the kind of puzzle changes. The parts keep its settings.
    pub fn split_by_kind(self) -> Vec<Self> {
        self.split(|(puzzle, _)| Family::of(&puzzle.givens()))
    }

    /// Cuts the section wherever the kind or the level changes. The parts keep its settings.
    pub fn split_by_level(self) -> Vec<Self> {
        self.split(|(puzzle, level)| (Family::of(&puzzle.givens()), *level))
    }

    fn split<K: PartialEq>(mut self, key: impl Fn(&(Puzzle, Level)) -> K) -> Vec<Self> {
        let puzzles = core::mem::take(&mut self.puzzles);
        let parts = puzzles.chunk_by(|a, b| key(a) == key(b));
        parts.map(|part| Self { puzzles: part.to_vec(), ..self.clone() }).collect()
    }
}
