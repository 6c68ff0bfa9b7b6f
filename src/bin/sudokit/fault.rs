//! Why a board is complained of.

use std::collections::BTreeSet;
use std::fmt::{self, Display};
use std::io;

use sudokit::{SolveError, variant};

#[derive(Debug, thiserror::Error)]
pub enum Fault {
    Classic(#[from] SolveError),
    Variant(#[from] variant::SolveError),
    /// What was asked, which only classic boards allow.
    NotClassic(&'static str),
    /// Why the format cannot hold the board.
    Unwritable(#[from] io::Error),
}

impl Fault {
    /// Whether the board has a second solution.
    pub fn is_ambiguity(&self) -> bool {
        matches!(
            self,
            Self::Classic(SolveError::MultipleSolutions)
                | Self::Variant(variant::SolveError::MultipleSolutions(_))
        )
    }

    /// How many solutions were found, if the time ran out.
    pub fn undecided(&self) -> Option<u64> {
        match self {
            Self::Variant(variant::SolveError::Undecided(so_far)) => Some(so_far.solutions_found),
            _ => None,
        }
    }

    /// The names of the cells that break a rule, in reading order.
    pub fn conflicts(&self) -> Vec<String> {
        match self {
            Self::Classic(SolveError::Conflicts(cells)) => names(cells.iter()),
            Self::Variant(variant::SolveError::Conflicts(conflicts)) => {
                let cells = conflicts.iter().flat_map(|conflict| &conflict.cells);
                names(BTreeSet::from_iter(cells))
            }
            _ => Vec::new(),
        }
    }

    /// The houses and rules of a variant that its givens break.
    pub fn broken(&self) -> Vec<String> {
        match self {
            Self::Variant(variant::SolveError::Conflicts(conflicts)) => {
                names(conflicts.iter().map(|conflict| conflict.broken))
            }
            _ => Vec::new(),
        }
    }

    /// The names of the cells in which two solutions of a variant differ.
    pub fn differences(&self) -> Vec<String> {
        match self {
            Self::Variant(variant::SolveError::MultipleSolutions(two)) => {
                names(two[0].cells().filter(|&cell| two[0].get(cell) != two[1].get(cell)))
            }
            _ => Vec::new(),
        }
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

impl Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(error) => error.fmt(f),
            Self::Variant(error @ variant::SolveError::MultipleSolutions(_)) => {
                write!(f, "{error}; two differ at {}", some_of(&self.differences()))
            }
            Self::Variant(variant::SolveError::Undecided(_)) => {
                f.write_str("undecided: the time limit was reached")
            }
            Self::Variant(error) => error.fmt(f),
            Self::NotClassic(job) => write!(
                f,
                "{job} takes only classic 9x9 boards, and this one has another size, or its own \
                 regions or rules"
            ),
            Self::Unwritable(error) => error.fmt(f),
        }
    }
}
