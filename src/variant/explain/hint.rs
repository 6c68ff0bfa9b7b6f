//! What to tell a player who asks for help, and whole solutions.

use alloc::vec::Vec;
use core::iter::{self, FusedIterator};

use super::step::Step;
use super::walk::Walk;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::marks::PencilMarks;
use crate::variant::puzzle::Puzzle;

/// The answer to a player who asks for help. The first variant that fits is given, so nothing is
/// ever deduced from a mistake. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
pub enum Hint {
    /// The board is not this puzzle: these cells lack their givens. None is listed if it has
    /// another size, other regions or another list of rules.
    OtherPuzzle(Vec<Cell>),
    /// These cells hold a digit other than the solution's, whether or not it breaks a rule.
    WrongDigits(Vec<Cell>),
    /// In these cells, the solution's digit has been struck from the pencil marks.
    WrongMarks(Vec<Cell>),
    /// The board is solved.
    Solved,
    /// What to do next, in order. The last step places a digit.
    Steps(Vec<Step>),
}

impl Hint {
    /// The steps to take, in order. There are none after a mistake or on a solved board.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) => steps,
            _ => &[],
        }
    }

    /// The digit that the [steps](Self::steps) place, if there are any.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.steps().last()?.placement()
    }

    /// The hint for a position from which no step should be taken.
    pub(super) fn verdict(puzzle: &Puzzle, marks: &PencilMarks) -> Option<Self> {
        let (givens, solution, board) = (puzzle.givens(), puzzle.solution(), marks.board());
        if (board.size(), board.regions(), board.rules())
            != (givens.size(), givens.regions(), givens.rules())
        {
            return Some(Self::OtherPuzzle(Vec::new()));
        }
        let unsolved = board.cells().filter(|&cell| board.get(cell) != solution.get(cell));
        let found = |is_faulty: &dyn Fn(&Cell) -> bool| {
            Some(unsolved.clone().filter(is_faulty).collect::<Vec<_>>()).filter(|it| !it.is_empty())
        };
        let is_struck = |&cell: &Cell| {
            solution.get(cell).is_some_and(|it| !marks.candidates(cell).contains(it))
        };
        found(&|&cell| givens.get(cell).is_some())
            .map(Self::OtherPuzzle)
            .or_else(|| found(&|&cell| board.get(cell).is_some()).map(Self::WrongDigits))
            .or_else(|| found(&is_struck).map(Self::WrongMarks))
            .or_else(|| unsolved.clone().next().is_none().then_some(Self::Solved))
    }
}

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
        let mut walk = Walk::new(&PencilMarks::new(&self.givens()), self.solution(), true);
        iter::from_fn(move || walk.step()).fuse()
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
        self.way(marks, false)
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
        self.way(marks, true)
    }

    fn way(&self, marks: &PencilMarks, is_thorough: bool) -> Hint {
        Hint::verdict(self, marks).unwrap_or_else(|| {
            let (mut walk, mut steps) =
                (Walk::new(marks, self.solution(), is_thorough), Vec::new());
            while steps.last().and_then(Step::placement).is_none()
                && let Some(step) = walk.step()
            {
                steps.push(step);
            }
            Hint::Steps(steps)
        })
    }
}
