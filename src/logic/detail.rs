//! What a step beyond Expert tells besides its pattern.

use alloc::boxed::Box;

use super::step::{Detail, Node, Step, Subset, Uniqueness};
use crate::vocabulary::{Cell, Digit};

/// With the `alloc` feature.
impl Step {
    /// The further candidates that a uniqueness pattern, a finned fish or an aligned exclusion turns on.
    /// For a single, they are those that were struck before its hint, and that it rests on.
    pub fn extras(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.extra_candidates().iter()
    }

    /// The nodes of a named chain in order, or the spots of a colouring. A ring ends with its first
    /// node again.
    pub fn nodes(&self) -> &[Node] {
        self.detail.as_deref().map_or(&[], Detail::nodes)
    }

    /// The almost locked sets of a chain in order, or the parts of a Sue de Coq.
    pub fn subsets(&self) -> &[Subset] {
        self.detail.as_deref().map_or(&[], Detail::subsets)
    }

    /// How a unique rectangle, a unique loop or a bivalue universal grave is put to use.
    pub fn uniqueness(&self) -> Option<Uniqueness> {
        match self.detail.as_deref() {
            Some(&Detail::Uniqueness(_, uniqueness)) => Some(uniqueness),
            _ => None,
        }
    }

    pub(super) fn with(mut self, detail: Detail) -> Self {
        self.detail = Some(Box::new(detail));
        self
    }
}
