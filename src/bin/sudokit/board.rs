//! The one kind of board that commands see: a classic one, or any other.

use std::fmt::{self, Display};
use std::time::Instant;

use sudokit::Board;
use sudokit::variant::{self, Solver, Undecided};

use crate::fault::Fault;

/// When a search gives up, if ever.
pub type Deadline = Option<Instant>;

/// The classic solver cannot be stopped, but counts this far in milliseconds.
const QUICK_COUNT: u64 = 10_000;

#[derive(PartialEq)]
pub enum AnyBoard {
    Classic(Board),
    /// Never a plain 9x9.
    Variant(variant::Board),
}

impl AnyBoard {
    /// The board for a `job` that only classic boards allow.
    pub fn classic(&self, job: &'static str) -> Result<Board, Fault> {
        match self {
            Self::Classic(board) => Ok(*board),
            Self::Variant(_) => Err(Fault::NotClassic(job)),
        }
    }

    pub fn to_variant(&self) -> variant::Board {
        match self {
            Self::Classic(board) => (*board).into(),
            Self::Variant(board) => board.clone(),
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Classic(_) => 9,
            Self::Variant(board) => board.size(),
        }
    }

    #[inline]
    pub fn solve(&self, deadline: Deadline) -> Result<Self, Fault> {
        match self {
            Self::Classic(board) => Ok(Self::Classic(board.solve()?)),
            Self::Variant(board) => Ok(Self::Variant(solver(board, deadline).solve()?)),
        }
    }

    pub fn count_solutions(&self, limit: u64, deadline: Deadline) -> Result<u64, Undecided> {
        if let Self::Classic(board) = self {
            let reach = if deadline.is_some() { limit.min(QUICK_COUNT) } else { limit };
            let count = board.count_solutions(reach);
            if count < reach || reach == limit {
                return Ok(count);
            }
        }
        solver(&self.to_variant(), deadline).count_solutions(limit)
    }

    pub fn framed(&self) -> String {
        match self {
            Self::Classic(board) => board.framed().to_string(),
            Self::Variant(board) => board.framed().to_string(),
        }
    }
}

pub fn solver(board: &variant::Board, deadline: Deadline) -> Solver<impl FnMut() -> bool + use<>> {
    Solver::new(board).stop_when(move || deadline.is_some_and(|end| Instant::now() >= end))
}

impl From<Board> for AnyBoard {
    fn from(board: Board) -> Self {
        Self::Classic(board)
    }
}

impl From<variant::Board> for AnyBoard {
    fn from(board: variant::Board) -> Self {
        board.to_classic().map_or(Self::Variant(board), Self::Classic)
    }
}

impl Display for AnyBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(board) => board.fmt(f),
            Self::Variant(board) => board.fmt(f),
        }
    }
}
