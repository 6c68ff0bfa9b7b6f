//! Classic steps and hints as those of any puzzle.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::hint::Hint;
use super::step::{Candidate, Link, Node, Parts, Statement, Step, Subset};
use crate::variant::cell::Cell;
use crate::{logic, vocabulary};

/// The same step, with the same words and the same stored form.
impl From<logic::Step> for Step {
    fn from(step: logic::Step) -> Self {
        let parts = Parts {
            placement: step.placement().map(candidate),
            eliminations: step.eliminations().map(candidate).collect(),
            cells: listed(step.cells()),
            digits: step.digits().into(),
            houses: step.houses().map(Into::into).collect(),
            links: step.links().map(link).collect(),
            extras: step.extras().map(candidate).collect(),
            nodes: step.nodes().iter().map(node).collect(),
            subsets: step.subsets().iter().map(subset).collect(),
            ..Parts::default()
        };
        Self { technique: step.technique().into(), parts, classic: Some(Box::new(step)) }
    }
}

/// The same hint, with the same words and the same stored form.
impl From<logic::Hint> for Hint {
    fn from(hint: logic::Hint) -> Self {
        match hint {
            logic::Hint::OtherPuzzle(cells) => Self::OtherPuzzle(listed(cells)),
            logic::Hint::WrongDigits(cells) => Self::WrongDigits(listed(cells)),
            logic::Hint::WrongMarks(cells) => Self::WrongMarks(listed(cells)),
            logic::Hint::Solved => Self::Solved,
            logic::Hint::Steps(steps) => {
                Self::Steps(steps.iter().cloned().map(Step::from).collect())
            }
        }
    }
}

impl Step {
    /// The classic step that this one was made from, if any. It also tells how a
    /// [uniqueness](crate::Step::uniqueness) pattern is put to use.
    ///
    /// ```
    /// use sudokit::{Generator, variant};
    ///
    /// let step = Generator::new(42).generate().steps().next().unwrap();
    /// assert_eq!(variant::Step::from(step.clone()).to_classic(), Some(step));
    /// ```
    pub fn to_classic(&self) -> Option<crate::Step> {
        self.classic.as_deref().cloned()
    }
}

fn listed(cells: vocabulary::CellSet) -> Vec<Cell> {
    cells.iter().map(Cell::from).collect()
}

fn candidate((cell, digit): (vocabulary::Cell, vocabulary::Digit)) -> Candidate {
    Candidate { cell: cell.into(), digit: digit.into() }
}

fn statement(logic::Statement { cell, digit, holds }: logic::Statement) -> Statement {
    Statement { cell: cell.into(), digit: digit.into(), holds }
}

fn link(logic::Link { from, to, house, case }: logic::Link) -> Link {
    Link { from: statement(from), to: statement(to), house: house.map(Into::into), case }
}

fn node(&logic::Node { digit, cells, holds, house }: &logic::Node) -> Node {
    Node { digit: digit.into(), cells: listed(cells), holds, house: house.map(Into::into) }
}

fn subset(&logic::Subset { cells, digits }: &logic::Subset) -> Subset {
    Subset { cells: listed(cells), digits: digits.into() }
}
