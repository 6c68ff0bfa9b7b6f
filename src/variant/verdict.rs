//! Whether an answer solves a puzzle.

use alloc::vec::Vec;
use core::fmt;

use super::board::Board;
use super::cell::Cell;
use super::conflict::{Conflict, cells_of};

/// What [`Board::verify`] finds: the first of these that applies. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The answer has no grid of the puzzle's size.
    NoBoard,
    /// The answer has such a grid as a draft, but its last attempt cannot be read.
    Unreadable,
    /// These cells are empty, or hold a number above the size.
    Incomplete(Vec<Cell>),
    /// These cells differ from their givens.
    GivenChanged(Vec<Cell>),
    /// These houses and rules are broken.
    RuleBroken(Vec<Conflict>),
    /// The answer follows the rules that were understood, but the board's [words](Board::about) may
    /// state another, and these cells differ from the published solution.
    NotPublished(Vec<Cell>),
    /// The same, but there is no published solution to go by.
    Unjudged,
    /// The answer solves the puzzle.
    Correct,
}

impl Board {
    /// Like [`verify`](Self::verify), for an answer that is a board already. Only its digits count,
    /// and one of another size is [`NoBoard`](Verdict::NoBoard).
    #[must_use]
    pub fn verify_board(&self, answer: &Self) -> Verdict {
        let verdict = self.check_answer(answer);
        if !verdict.is_correct() || !self.about().may_state_a_rule() {
            return verdict;
        }
        let published = self.about().solution.as_deref();
        let published = published.and_then(|digits| self.with_digits(digits).ok());
        match published.filter(|solution| self.check_answer(solution).is_correct()) {
            Some(solution) if solution.digits() == answer.digits() => Verdict::Correct,
            Some(solution) => {
                let differs = |&cell: &Cell| solution.get(cell) != answer.get(cell);
                Verdict::NotPublished(self.cells().filter(differs).collect())
            }
            None if self.may_lack_a_rule() => Verdict::Unjudged,
            None => Verdict::Correct,
        }
    }

    /// The verdict by the givens and the rules alone.
    pub(crate) fn check_answer(&self, answer: &Self) -> Verdict {
        let Ok(answer) = self.with_digits(answer.digits()) else { return Verdict::NoBoard };
        let empty = Vec::from_iter(self.cells().filter(|&cell| answer.get(cell).is_none()));
        if !empty.is_empty() {
            return Verdict::Incomplete(empty);
        }
        let is_changed =
            |&cell: &Cell| self.get(cell).is_some_and(|given| answer.get(cell) != Some(given));
        let changed = Vec::from_iter(self.cells().filter(is_changed));
        if !changed.is_empty() {
            return Verdict::GivenChanged(changed);
        }
        let conflicts = answer.conflicts();
        if conflicts.is_empty() { Verdict::Correct } else { Verdict::RuleBroken(conflicts) }
    }
}

impl Verdict {
    /// Whether it is [`Correct`](Self::Correct).
    #[must_use]
    pub fn is_correct(&self) -> bool {
        *self == Self::Correct
    }

    /// Whether the answer is correct, or `None` if it is [`Unjudged`](Self::Unjudged).
    #[must_use]
    pub fn judgement(&self) -> Option<bool> {
        (*self != Self::Unjudged).then(|| self.is_correct())
    }

    /// `no-board`, also for an answer that is unreadable, `incomplete`, `given-changed`,
    /// `rule-broken`, `not-published`, `unjudged` or `correct`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoBoard | Self::Unreadable => "no-board",
            Self::Incomplete(_) => "incomplete",
            Self::GivenChanged(_) => "given-changed",
            Self::RuleBroken(_) => "rule-broken",
            Self::NotPublished(_) => "not-published",
            Self::Unjudged => "unjudged",
            Self::Correct => "correct",
        }
    }

    /// The cells at fault, in reading order.
    #[must_use]
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::NoBoard | Self::Unreadable | Self::Unjudged | Self::Correct => Vec::new(),
            Self::Incomplete(cells) | Self::GivenChanged(cells) | Self::NotPublished(cells) => {
                cells.clone()
            }
            Self::RuleBroken(conflicts) => cells_of(conflicts),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoBoard => f.write_str("no board"),
            Self::Incomplete(cells) => first_of(f, "incomplete at ", cells, ", ", 9),
            Self::GivenChanged(cells) => first_of(f, "a given is changed at ", cells, ", ", 9),
            Self::RuleBroken(conflicts) => first_of(f, "", conflicts, "; ", 3),
            Self::Unreadable => f.write_str("the final answer cannot be read as a grid"),
            Self::NotPublished(cells) => {
                first_of(f, "the published solution differs at ", cells, ", ", 9)
            }
            Self::Unjudged => f.write_str("unjudged: a rule that is only in words could decide"),
            Self::Correct => f.write_str("correct"),
        }
    }
}

fn first_of(
    f: &mut fmt::Formatter<'_>,
    lead: &str,
    items: &[impl fmt::Display],
    between: &str,
    most: usize,
) -> fmt::Result {
    for (nth, item) in items.iter().take(most).enumerate() {
        write!(f, "{}{item}", if nth == 0 { lead } else { between })?;
    }
    match items.len().saturating_sub(most) {
        0 => Ok(()),
        more => write!(f, "{between}and {more} more"),
    }
}
