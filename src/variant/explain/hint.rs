//! What to tell a player who asks for help.

use alloc::vec::Vec;
use core::fmt::{Display, Formatter, Result};

use super::step::Step;
use crate::language::words::hint;
use crate::language::{Language, Out, Part, and, lines};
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
        if (board.footprint(), board.rules()) != (givens.footprint(), givens.rules()) {
            return Some(Self::OtherPuzzle(Vec::new()));
        }
        let unsolved = board.cells().filter(|&cell| board.get(cell) != solution.get(cell));
        let found = |is_faulty: &dyn Fn(&Cell) -> bool| {
            let cells: Vec<_> = unsolved.clone().filter(is_faulty).collect();
            (!cells.is_empty()).then_some(cells)
        };
        let is_struck = |&cell: &Cell| {
            solution.get(cell).is_some_and(|digit| !marks.candidates(cell).contains(digit))
        };
        found(&|&cell| givens.get(cell).is_some())
            .map(Self::OtherPuzzle)
            .or_else(|| found(&|&cell| board.get(cell).is_some()).map(Self::WrongDigits))
            .or_else(|| found(&is_struck).map(Self::WrongMarks))
            .or_else(|| unsolved.clone().next().is_none().then_some(Self::Solved))
    }
}

impl Hint {
    /// What `Display` writes, in another language.
    pub fn text(&self, language: &Language) -> impl Display {
        language.show(self)
    }
}

/// Writes one sentence, or one line for each step.
impl Display for Hint {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.text(&Language::ENGLISH).fmt(f)
    }
}

impl Part for Hint {
    fn write(&self, out: &mut Out<'_>) -> Result {
        out.capital = true;
        match self {
            Self::OtherPuzzle(cells) if cells.is_empty() => hint::other_rules(out),
            Self::OtherPuzzle(cells) => hint::lacks_givens(out, &and(cells)),
            Self::WrongDigits(cells) => hint::wrong_digits(out, &and(cells)),
            Self::WrongMarks(cells) => hint::wrong_marks(out, &and(cells)),
            Self::Solved => hint::solved(out),
            Self::Steps(steps) => lines(steps).write(out),
        }
    }
}
