//! A stage of a hint in the picture of a classic board.

use super::svg::{AnyCue, Svg};
use crate::logic::{Cue, PencilMarks};

impl AnyCue for Cue {
    fn marks(&self) -> Option<&PencilMarks> {
        self.marks.as_ref()
    }
}

impl<'a> Svg<'a> {
    /// Highlights what a stage of a hint gives away, unless there is a [step](Self::step). A cue
    /// that has marks brings them. Needs the `alloc` feature.
    pub const fn cue(mut self, cue: &'a Cue) -> Self {
        self.cue = Some(cue);
        self
    }
}
