//! Without an allocator no rating can be ordered, so every puzzle fits.

use core::cmp::Ordering;

use super::Order;
use crate::puzzle::Puzzle;
use crate::vocabulary::Level;

impl Order {
    pub(super) fn rating_allows(&self, _: Level) -> bool {
        true
    }

    pub(super) fn compare_rating(&self, _: &Puzzle) -> Ordering {
        Ordering::Equal
    }
}
