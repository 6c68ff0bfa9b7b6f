//! A stage of a hint in the picture of a classic board.

use super::svg::{AnyCue, Svg};
use crate::logic::Cue;

impl AnyCue for Cue {}

impl<'a> Svg<'a> {
    /// Highlights what a stage of a hint gives away, unless there is a [step](Self::step). Needs
    /// the `alloc` feature.
    pub const fn cue(mut self, cue: &'a Cue) -> Self {
        self.cue = Some(cue);
        self
    }
}
