//! Asking a puzzle for a hint or a whole solution, on the path that suits it.

use alloc::boxed::Box;
use core::iter::{self, FusedIterator};

use super::hint::Hint;
use super::step::Step;
use super::walk::Walk;
use crate::logic::beyond::{self, Extent};
use crate::stop::{self, Stop, Stopped};
use crate::variant::board::Board;
use crate::variant::marks::PencilMarks;
use crate::variant::puzzle::Puzzle;
use crate::variant::stoppable::{Stoppable, Undecided};

impl Puzzle {
    /// A whole solution as a person would find it. Of the eliminations on offer it makes only those
    /// that lead towards a digit, and the way to each digit is worked out when it is asked for.
    ///
    /// Up to [`Level::Expert`](crate::Level::Expert), no step reveals a digit or uses a technique
    /// above the puzzle's level. Which steps are taken, and their wording, may improve between
    /// releases.
    ///
    /// ```
    /// use sudokit::variant::Generator;
    ///
    /// let puzzle = Generator::new(42, "6x6 killer".parse()?).generate()?;
    /// let mut board = puzzle.givens();
    /// for step in puzzle.steps() {
    ///     println!("{step}");
    ///     if let Some((cell, digit)) = step.placement() {
    ///         board.set(cell, digit)?;
    ///     }
    /// }
    /// assert_eq!(board, puzzle.solution());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> impl FusedIterator<Item = Step> + Clone + use<> {
        let mut solution = Solution::new(self);
        iter::from_fn(move || stop::never(|stop| solution.next_until(stop))).fuse()
    }

    /// A mistake on a player's board, or else the simplest way to the next digit, with only the
    /// eliminations that this digit needs.
    ///
    /// ```
    /// use sudokit::variant::{Generator, Hint};
    ///
    /// let puzzle = Generator::new(42, "9x9 thermo".parse()?).generate()?;
    /// let mut board = puzzle.givens();
    /// while let Some((cell, digit)) = puzzle.hint(&board).placement() {
    ///     board.set(cell, digit)?;
    /// }
    /// assert_eq!(puzzle.hint(&board), Hint::Solved);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn hint(&self, board: &Board) -> Hint {
        self.hint_from_marks(&PencilMarks::new(board))
    }

    /// Like [`hint`](Self::hint), but it checks the candidates that the player has struck out, and
    /// builds on them.
    pub fn hint_from_marks(&self, marks: &PencilMarks) -> Hint {
        stop::never(|stop| hint(self, marks, Extent::Needed, stop))
    }

    /// Like [`hint_from_marks`](Self::hint_from_marks), but every step has all its eliminations. So a
    /// player who applies the steps is not shown the same pattern twice.
    ///
    /// ```
    /// use sudokit::variant::{Generator, Hint, PencilMarks};
    ///
    /// let puzzle = Generator::new(42, "6x6 killer".parse()?).generate()?;
    /// let mut marks = PencilMarks::new(&puzzle.givens());
    /// while let Hint::Steps(steps) = puzzle.next_steps(&marks) {
    ///     steps.iter().try_for_each(|step| marks.apply(step))?;
    /// }
    /// assert_eq!(marks.board(), puzzle.solution());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn next_steps(&self, marks: &PencilMarks) -> Hint {
        stop::never(|stop| hint(self, marks, Extent::Whole, stop))
    }
}

impl<F: FnMut() -> bool> Stoppable<'_, Puzzle, F> {
    /// Like [`Puzzle::steps`]. If the work is stopped, the last item is an error.
    pub fn steps(mut self) -> impl FusedIterator<Item = Result<Step, Undecided>> {
        let mut solution = Some(Solution::new(self.subject));
        let steps = iter::from_fn(move || {
            let under_way = solution.as_mut()?;
            let next = self.run(|_, stop| under_way.next_until(stop));
            solution.take_if(|_| next.is_err());
            next.transpose()
        });
        steps.fuse()
    }

    /// Like [`Puzzle::hint`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn hint(&mut self, board: &Board) -> Result<Hint, Undecided> {
        self.hint_from_marks(&PencilMarks::new(board))
    }

    /// Like [`Puzzle::hint_from_marks`].
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn hint_from_marks(&mut self, marks: &PencilMarks) -> Result<Hint, Undecided> {
        self.run(|puzzle, stop| hint(puzzle, marks, Extent::Needed, stop))
    }

    /// Like [`Puzzle::next_steps`]. With the puzzle and the noted marks of a [`Game`](crate::Game), it is
    /// that game's hint.
    ///
    /// # Errors
    ///
    /// Fails if the work is stopped.
    pub fn next_steps(&mut self, marks: &PencilMarks) -> Result<Hint, Undecided> {
        self.run(|puzzle, stop| hint(puzzle, marks, Extent::Whole, stop))
    }
}

/// A whole solution under way.
#[derive(Clone)]
enum Solution {
    Classic(Box<beyond::Walk>),
    General(Box<Walk>),
}

impl Solution {
    fn new(puzzle: &Puzzle) -> Self {
        match puzzle.to_classic() {
            Some(classic) => Self::Classic(Box::new(classic.walk())),
            None => {
                let marks = PencilMarks::new(&puzzle.givens);
                Self::General(Box::new(Walk::new(puzzle, &marks, Extent::Whole)))
            }
        }
    }

    fn next_until(&mut self, stop: Stop<'_>) -> Result<Option<Step>, Stopped> {
        match self {
            Self::Classic(walk) => Ok(walk.next_until(stop)?.map(Step::from)),
            Self::General(walk) => walk.next_until(stop),
        }
    }
}

fn hint(
    puzzle: &Puzzle,
    marks: &PencilMarks,
    extent: Extent,
    stop: Stop<'_>,
) -> Result<Hint, Stopped> {
    if let Some((classic, marks)) = puzzle.to_classic().zip(marks.to_classic()) {
        let (givens, solution) = (classic.givens(), classic.solution());
        return beyond::hint(&givens, &solution, &marks, extent, stop).map(Hint::from);
    }
    if let Some(verdict) = Hint::verdict(puzzle, marks) {
        return Ok(verdict);
    }
    Walk::new(puzzle, marks, extent).way(stop).map(Hint::Steps)
}
