//! Whether an answer solves a puzzle.

use alloc::vec::Vec;
use core::fmt;

use super::answer::grids;
use super::board::Board;
use super::cell::Cell;
use super::conflict::{Conflict, cells_of};

/// What [`Board::verify`] finds: the first of these that applies. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// The answer has no grid of the puzzle's size.
    NoBoard,
    /// These cells are empty, or hold a number above the size.
    Incomplete(Vec<Cell>),
    /// These cells differ from their givens.
    GivenChanged(Vec<Cell>),
    /// These houses and rules are broken.
    RuleBroken(Vec<Conflict>),
    /// The answer solves the puzzle.
    Correct,
}

impl Board {
    /// Judges `answer` against this board's givens and rules. Nothing is solved, so any valid
    /// completion of a board with several solutions is correct.
    ///
    /// The answer is a line, a list, nested lists, a grid or a Markdown table, with any text around
    /// it. Of several grids the last counts, except that a copy of the puzzle counts only if there
    /// is no other. A classic board becomes one of these with `into`.
    ///
    /// ```
    /// use sudokit::variant::{Board, Verdict};
    ///
    /// let puzzle = Board::read("1.....2......3.4")?;
    /// assert_eq!(puzzle.verify("Here it is:\n1243\n3421\n4132\n2314\nEnjoy!"), Verdict::Correct);
    /// assert_eq!(puzzle.verify("I cannot solve this."), Verdict::NoBoard);
    /// assert_eq!(puzzle.verify("1243 3421 4132 23.4").to_string(), "incomplete at r4c3");
    /// # Ok::<(), sudokit::variant::ReadError>(())
    /// ```
    #[must_use]
    pub fn verify(&self, answer: &str) -> Verdict {
        let mut grids = grids(answer, self.size());
        let last = grids.iter().rposition(|grid| grid != self.digits()).unwrap_or(0);
        let Some(grid) = grids.get_mut(last) else { return Verdict::NoBoard };
        for number in grid.iter_mut().filter(|number| usize::from(**number) > self.size()) {
            *number = 0;
        }
        self.with_digits(grid).map_or(Verdict::NoBoard, |answer| self.verify_board(&answer))
    }

    /// Like [`verify`](Self::verify), for an answer that is a board already. Only its digits count,
    /// and one of another size is [`NoBoard`](Verdict::NoBoard).
    #[must_use]
    pub fn verify_board(&self, answer: &Self) -> Verdict {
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

    /// `no-board`, `incomplete`, `given-changed`, `rule-broken` or `correct`.
    #[must_use]
    pub fn name(&self) -> &'static str {
        match self {
            Self::NoBoard => "no-board",
            Self::Incomplete(_) => "incomplete",
            Self::GivenChanged(_) => "given-changed",
            Self::RuleBroken(_) => "rule-broken",
            Self::Correct => "correct",
        }
    }

    /// The cells at fault, in reading order.
    #[must_use]
    pub fn cells(&self) -> Vec<Cell> {
        match self {
            Self::NoBoard | Self::Correct => Vec::new(),
            Self::Incomplete(cells) | Self::GivenChanged(cells) => cells.clone(),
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
