//! What the techniques of the levels say about a puzzle.

use super::Puzzle;
use crate::logic::{self, Hint, PencilMarks};
use crate::vocabulary::Level;

impl Puzzle {
    /// How hard the puzzle is, by the techniques that solve it.
    #[must_use]
    pub fn level(&self) -> Level {
        logic::level(&self.givens)
    }

    /// A mistake in a player's pencil marks or digits, or else the simplest step from there.
    ///
    /// It needs no allocator, and so knows only the techniques up to [`Level::Expert`]. Where none
    /// of them applies, the step [reveals](crate::Technique::Reveal) a digit.
    ///
    /// ```
    /// use sudokit::{Board, PencilMarks, Puzzle};
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let puzzle = Puzzle::try_from(line.parse::<Board>()?)?;
    /// let mut marks = PencilMarks::new(&puzzle.givens());
    /// while let [step] = puzzle.next_step(&marks).steps() {
    ///     marks.apply(step);
    /// }
    /// assert_eq!(marks.board(), puzzle.solution());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_step(&self, marks: &PencilMarks) -> Hint {
        logic::next_step(&self.givens, &self.solution, marks)
    }
}
