//! Why a board is complained of.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::io;

use sudokit::variant::{Board, Puzzle, SolveError, Solver, TransformError, Undecided};

/// What is said of an option that would part a puzzle from words that matter.
pub const NO_ROOM: &str = "has no room for the puzzle's text, which may state a rule; write it \
    with --format jsonl or link, or restate it as a record with its \"rules\"";
/// What is said of such a puzzle when it has no single solution.
pub const UNREAD_TEXT: &str = "its text may state a rule, which was not understood";

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error(transparent)]
    Unsolved(#[from] Unsolved),
    #[error(transparent)]
    Transform(#[from] TransformError),
    /// Why the format cannot hold the board.
    #[error(transparent)]
    Unwritable(#[from] io::Error),
}

impl From<Undecided> for Fault {
    fn from(error: Undecided) -> Self {
        Unsolved { error: error.into(), is_brief: false, may_lack_a_rule: false }.into()
    }
}

/// Why a board is no puzzle.
#[derive(Debug, thiserror::Error)]
pub struct Unsolved {
    pub error: SolveError,
    /// Whether to name only the cells that conflict, as the output for classic boards does.
    pub is_brief: bool,
    pub may_lack_a_rule: bool,
}

/// The board as a puzzle, unless it is none or `is_late` comes first.
pub fn prove(board: &Board, is_late: impl FnMut() -> bool) -> Result<Puzzle, Unsolved> {
    Solver::new(board).stop_when(is_late).puzzle().map_err(|error| Unsolved::new(board, error))
}

impl Unsolved {
    pub fn new(board: &Board, error: SolveError) -> Self {
        let is_open = matches!(error, SolveError::MultipleSolutions(_) | SolveError::Undecided(_));
        let may_lack_a_rule = is_open && board.may_lack_a_rule();
        Self { error, is_brief: board.to_classic().is_some(), may_lack_a_rule }
    }

    /// The names of the cells that break a rule, in reading order.
    pub fn conflicts(&self) -> Vec<String> {
        let SolveError::Conflicts(conflicts) = &self.error else { return Vec::new() };
        names(BTreeSet::from_iter(conflicts.iter().flat_map(|conflict| &conflict.cells)))
    }

    /// The houses and rules that the givens break.
    pub fn broken(&self) -> Vec<String> {
        match &self.error {
            SolveError::Conflicts(conflicts) if !self.is_brief => {
                names(conflicts.iter().map(|conflict| conflict.broken))
            }
            _ => Vec::new(),
        }
    }

    /// The names of the cells in which two solutions differ.
    pub fn differences(&self) -> Vec<String> {
        names(self.error.differences())
    }
}

pub fn names(items: impl IntoIterator<Item: Display>) -> Vec<String> {
    items.into_iter().map(|item| item.to_string()).collect()
}

/// The first cells of a list that may cover a large grid.
pub fn some_of(cells: &[String]) -> String {
    const SHOWN: usize = 12;
    match cells.split_at_checked(SHOWN) {
        Some((first, rest @ [_, _, ..])) => format!("{} and {} more", first.join(" "), rest.len()),
        _ => cells.join(" "),
    }
}

impl Display for Unsolved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.error {
            SolveError::Conflicts(_) if self.is_brief => {
                write!(f, "the givens conflict at {}", self.conflicts().join(", "))
            }
            error @ SolveError::MultipleSolutions(_) if !self.is_brief => {
                write!(f, "{error}; two differ at {}", some_of(&self.differences()))
            }
            SolveError::Undecided(_) => f.write_str("undecided: the time limit was reached"),
            error => error.fmt(f),
        }?;
        // The error for several solutions says so itself.
        if self.may_lack_a_rule && matches!(self.error, SolveError::Undecided(_)) {
            write!(f, "; {UNREAD_TEXT}")?;
        }
        Ok(())
    }
}
