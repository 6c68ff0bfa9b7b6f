//! One technique at a time, for a trainer.

use alloc::vec::Vec;
use core::iter::FusedIterator;

use super::hint::Hint;
use super::step::Step;
use super::technique::Technique;
use super::walk::Walk;
use crate::logic::beyond::Extent;
use crate::stop::{self, Stop, Stopped};
use crate::variant::marks::PencilMarks;
use crate::variant::puzzle::Puzzle;
use crate::variant::stoppable::{Stoppable, Undecided};

impl Puzzle {
    /// The instances of `technique` in a position, each with all its eliminations, whether or not a
    /// simpler step is on offer. There are none if the marks hold a mistake or are another puzzle's,
    /// or if the puzzle lacks the technique: only a plain 9x9 has forcing chains.
    ///
    /// Of chains it gives a shortest one for each distinct set of eliminations, and of a variant's
    /// contradictions a few short ones.
    ///
    /// ```
    /// use sudokit::variant::{Generator, PencilMarks, Technique};
    ///
    /// let puzzle = Generator::new(42, "9x9 killer".parse()?).generate()?;
    /// let marks = PencilMarks::new(&puzzle.givens());
    /// for step in puzzle.find(&marks, Technique::CageCombinations) {
    ///     println!("{step}");
    /// }
    /// assert_eq!(puzzle.find(&marks, sudokit::Technique::Nishio).count(), 0);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn find<T: Into<Technique>>(
        &self,
        marks: &PencilMarks,
        technique: T,
    ) -> impl FusedIterator<Item = Step> + Clone + use<T> {
        let technique = technique.into();
        stop::never(|stop| find(self, marks, technique, stop)).into_iter()
    }

    /// The first position on the way of [`steps`](Self::steps) in which `technique` comes next:
    /// [`next_steps`](Self::next_steps) start with it. `None` if there is none.
    #[must_use]
    pub fn position_for(&self, technique: impl Into<Technique>) -> Option<PencilMarks> {
        let (technique, mut marks) = (technique.into(), PencilMarks::new(&self.givens()));
        if let (Some(classic), Technique::Classic(technique)) = (self.to_classic(), technique) {
            return classic.position_for(technique).map(PencilMarks::from);
        }
        for step in self.steps() {
            let is_wanted = |step: &Step| step.technique() == technique;
            if is_wanted(&step) && self.next_steps(&marks).steps().first().is_some_and(is_wanted) {
                return Some(marks);
            }
            marks.apply(&step).ok()?;
        }
        None
    }
}

impl<F: FnMut() -> bool> Stoppable<'_, Puzzle, F> {
    /// Like [`Puzzle::find`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn find(
        &mut self,
        marks: &PencilMarks,
        technique: impl Into<Technique>,
    ) -> Result<Vec<Step>, Undecided> {
        self.run(|puzzle, stop| find(puzzle, marks, technique.into(), stop))
    }
}

fn find(
    puzzle: &Puzzle,
    marks: &PencilMarks,
    technique: Technique,
    stop: Stop<'_>,
) -> Result<Vec<Step>, Stopped> {
    match (puzzle.to_classic().zip(marks.to_classic()), technique) {
        (Some((classic, marks)), Technique::Classic(technique)) => {
            Ok(classic.find(&marks, technique).map(Step::from).collect())
        }
        _ if Hint::verdict(puzzle, marks).is_some() => Ok(Vec::new()),
        _ => Walk::new(puzzle, marks, Extent::Whole).instances(technique, stop),
    }
}
