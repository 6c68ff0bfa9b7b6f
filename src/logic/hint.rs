//! What to tell a player who asks for help.

use core::ops::Deref;
use core::slice;

use super::candidates::count;
use super::grid::Grid;
use super::heap::Vec;
use super::marks::PencilMarks;
use super::patterns::{self, singles};
use super::step::Step;
use crate::board::Board;
use crate::vocabulary::{Cell, CellSet, Digit, Technique};

/// The answer to a player who asks for help. The first variant that fits is given, so nothing is
/// ever deduced from a mistake. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[must_use]
#[allow(clippy::large_enum_variant, reason = "boxing a step would take an allocator")]
pub enum Hint {
    /// The board is not this puzzle: these cells lack their givens.
    OtherPuzzle(CellSet),
    /// These cells hold a digit other than the solution's, whether or not it breaks a rule.
    WrongDigits(CellSet),
    /// In these cells, the solution's digit has been struck from the pencil marks.
    WrongMarks(CellSet),
    /// The board is solved.
    Solved,
    /// What to do next.
    Steps(Steps),
}

/// The steps of a [`Hint`], in order: at least one. It dereferences to a slice.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Steps(Store);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[allow(clippy::large_enum_variant, reason = "boxing a step would take an allocator")]
enum Store {
    One(Step),
    Several(Vec<Step>),
}

impl Deref for Steps {
    type Target = [Step];

    fn deref(&self) -> &[Step] {
        match &self.0 {
            Store::One(step) => slice::from_ref(step),
            Store::Several(steps) => steps,
        }
    }
}

impl<'a> IntoIterator for &'a Steps {
    type Item = &'a Step;
    type IntoIter = slice::Iter<'a, Step>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl Hint {
    /// The steps to take, in order. There are none after a mistake or on a solved board.
    pub fn steps(&self) -> &[Step] {
        match self {
            Self::Steps(steps) => steps,
            _ => &[],
        }
    }

    /// The digit that the [steps](Self::steps) place, if they place one.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.steps().last()?.placement()
    }

    pub(super) fn one(step: Step) -> Self {
        Self::Steps(Steps(Store::One(step)))
    }

    /// Stores a single step as [`Hint::one`] does, so that equal hints compare equal.
    pub(super) fn way(steps: Vec<Step>) -> Self {
        match &*steps {
            [step] => Self::one(step.clone()),
            _ => Self::Steps(Steps(Store::Several(steps))),
        }
    }

    /// The hint for a position from which no step should be taken.
    pub(super) fn verdict(givens: &Board, solution: &Board, marks: &PencilMarks) -> Option<Self> {
        let board = marks.board();
        let unsolved = |cell: &Cell| board.get(*cell) != solution.get(*cell);
        let unsolved: CellSet = Cell::ALL.into_iter().filter(unsolved).collect();
        let is_struck = |&cell: &Cell| {
            solution.get(cell).is_some_and(|digit| !marks.spots[digit].contains(cell))
        };
        let found = |cells: CellSet| (!cells.is_empty()).then_some(cells);
        found(unsolved & givens.filled())
            .map(Self::OtherPuzzle)
            .or_else(|| found(unsolved - marks.empty).map(Self::WrongDigits))
            .or_else(|| found(unsolved.iter().filter(is_struck).collect()).map(Self::WrongMarks))
            .or_else(|| unsolved.is_empty().then_some(Self::Solved))
    }
}

/// The simplest step by a frozen technique, or else a revealed digit.
pub(crate) fn next_step(givens: &Board, solution: &Board, marks: &PencilMarks) -> Hint {
    Hint::verdict(givens, solution, marks).unwrap_or_else(|| {
        frozen_step(marks).or_else(|| reveal(marks, solution)).map_or(Hint::Solved, Hint::one)
    })
}

/// The first step by the simplest frozen technique. Simplest first is what keeps a solution within
/// the puzzle's level.
pub(super) fn frozen_step(marks: &PencilMarks) -> Option<Step> {
    easiest_single(marks).or_else(|| {
        let grid = Grid::new(marks);
        patterns::eliminating().find_map(|technique| patterns::first(technique, &grid))
    })
}

/// A single of the simplest kind, in the fullest house, where it is easiest to see.
pub(super) fn easiest_single(marks: &PencilMarks) -> Option<Step> {
    let mut singles = singles::steps(marks).peekable();
    let simplest = singles.peek()?.technique;
    let gaps = |step: &Step| step.houses().next().map(|house| (house.cells() & marks.empty).len());
    singles.take_while(|step| step.technique == simplest).min_by_key(gaps)
}

/// Gives away the cell with the fewest candidates, unless the board is full.
pub(super) fn reveal(marks: &PencilMarks, solution: &Board) -> Option<Step> {
    let cell = marks.empty.iter().min_by_key(|&cell| count(marks.candidates(cell).bits()))?;
    let digit = solution.get(cell)?;
    Some(Step::new(Technique::Reveal, cell, digit).placing(cell, digit))
}
