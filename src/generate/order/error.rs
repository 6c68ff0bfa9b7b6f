use core::fmt;

/// Why a [search](crate::Generator::search) gave no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum OrderError {
    /// No puzzle meets this requirement.
    #[error("{0} cannot be met: {limit}", limit = .0.limit())]
    Impossible(Requirement),
    /// No puzzle meets both of these requirements.
    #[error("no puzzle meets both {0} and {1}")]
    Contradictory(Requirement, Requirement),
    /// The attempts ran out. More of them may still find a puzzle.
    #[error("none of {attempts} attempts met the order; the closest failed on {unmet}")]
    Exhausted {
        /// The number of attempts made.
        attempts: u64,
        /// What the attempt that got furthest did not meet.
        unmet: Requirement,
    },
}

/// One part of what a search asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Requirement {
    /// [`Generator::level`](crate::Generator::level).
    Level,
    /// [`Generator::symmetry`](crate::Generator::symmetry).
    Symmetry,
    /// [`Order::clues`](crate::Order::clues).
    Clues,
    /// `Order::rating`.
    Rating,
    /// [`Order::needs`](crate::Order::needs).
    Needs,
    /// [`Order::hardest`](crate::Order::hardest).
    Hardest,
    /// [`Order::solution`](crate::Order::solution).
    Solution,
    /// [`Order::attempts`](crate::Order::attempts).
    Attempts,
    /// [`Order::minimal`](crate::Order::minimal).
    Minimal,
    /// The kind or the layout of a `variant::Generator`, with the need for each of its variants.
    Kind,
}

impl Requirement {
    const fn limit(self) -> &'static str {
        match self {
            Self::Clues => "it needs a count from 17 to 81",
            Self::Rating => "it needs a rating that can occur",
            Self::Needs | Self::Hardest => "only the techniques of the levels can be ordered",
            Self::Solution => "the grid is not full and valid",
            Self::Attempts => "a search takes at least one",
            Self::Level | Self::Symmetry | Self::Minimal | Self::Kind => "no puzzle has it",
        }
    }
}

impl fmt::Display for Requirement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level => "the level",
            Self::Symmetry => "the symmetry",
            Self::Clues => "the clue range",
            Self::Rating => "the rating range",
            Self::Needs => "the needed technique",
            Self::Hardest => "the hardest technique allowed",
            Self::Solution => "the given solution",
            Self::Attempts => "the bound on attempts",
            Self::Minimal => "the wish for minimal clues",
            Self::Kind => "the kind",
        })
    }
}
