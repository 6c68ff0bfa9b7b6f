//! The five levels, and whether a set of frozen techniques solves a puzzle.

use core::fmt;
use core::str::FromStr;

use super::grid::Grid;
use super::marks::PencilMarks;
use super::patterns::{self, singles};
use super::technique::Technique;
use crate::board::Board;
use crate::vocabulary::{Digit, HouseKind};

/// How hard a puzzle is, by the techniques that solve it. The first level that fits decides.
///
/// A level does not depend on the puzzle's orientation or on the order in which techniques are
/// tried, and its definition never changes.
///
/// ```
/// use sudokit::Level;
///
/// assert_eq!("Hard".parse(), Ok(Level::Hard));
/// assert!(Level::Hard < Level::Expert);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Level {
    /// At least 36 givens, and solved in at most 8 waves, where a wave fills every hidden single
    /// in a box at once.
    Easy,
    /// Solved by hidden and naked singles.
    Medium,
    /// Also takes pointing, claiming, or naked or hidden pairs or triples.
    Hard,
    /// Also takes quads, X-Wing, Swordfish, Jellyfish, XY-Wing, XYZ-Wing or turbot fish.
    Expert,
    /// Not solved by any of these.
    Extreme,
}

impl Level {
    /// The five levels, from easiest to hardest.
    pub const ALL: [Self; 5] = [Self::Easy, Self::Medium, Self::Hard, Self::Expert, Self::Extreme];

    const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
            Self::Expert => "expert",
            Self::Extreme => "extreme",
        }
    }
}

/// Writes the name in lower case.
impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A text is not the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown level; expected easy, medium, hard, expert or extreme")]
#[non_exhaustive]
pub struct ParseLevelError;

/// Reads the name, in any case.
impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        Self::ALL.into_iter().find(is_named).ok_or(ParseLevelError)
    }
}

const EASY_GIVENS: usize = 36;
const EASY_WAVES: usize = 8;

/// The level of `givens`, which have one solution.
pub(crate) fn level(givens: &Board) -> Level {
    level_up_to(givens, Level::Expert).unwrap_or(Level::Extreme)
}

/// Whether `level(givens) == level`, without trying the techniques of higher levels.
#[allow(dead_code)]
pub(crate) fn has_level(givens: &Board, level: Level) -> bool {
    level_up_to(givens, level).unwrap_or(Level::Extreme) == level
}

fn level_up_to(givens: &Board, ceiling: Level) -> Option<Level> {
    if is_easy(givens) {
        return Some(Level::Easy);
    } else if ceiling == Level::Easy {
        return None;
    }
    hardest_used(givens, |technique| technique.level() <= Some(ceiling))?.level()
}

/// Whether a board without conflicts is Easy. If so, it has one solution.
pub(crate) fn is_easy(givens: &Board) -> bool {
    if givens.clue_count() < EASY_GIVENS {
        return false;
    }
    let mut marks = PencilMarks::new(givens);
    for _ in 0..EASY_WAVES {
        let before = marks.empty;
        let wave = marks.spots.0.map(|spots| singles::hidden(spots, HouseKind::Box));
        Digit::ALL.into_iter().for_each(|digit| marks.fill(wave[digit.index()], digit));
        if marks.is_full() || marks.empty == before {
            break;
        }
    }
    marks.is_full()
}

/// Whether the `allowed` frozen techniques finish `givens`, which have one solution.
///
/// Each round carries out every instance of the simplest allowed technique that has one, so the
/// answer depends on neither orientation nor scan order. For a set that leaves out a small pattern
/// but keeps a larger one, the rounds are part of the definition, and so of the seed promise: a
/// naked triple can shrink to a pair, and is then lost to a set without pairs.
#[allow(dead_code)]
pub(crate) fn solves(givens: &Board, allowed: impl Fn(Technique) -> bool) -> bool {
    hardest_used(givens, allowed).is_some()
}

/// The hardest technique of those rounds, counting all singles as naked, or `None` if they stall.
fn hardest_used(givens: &Board, allowed: impl Fn(Technique) -> bool) -> Option<Technique> {
    let mut marks = PencilMarks::new(givens);
    let mut hardest = Technique::NakedSingle;
    loop {
        singles::fill_all(&mut marks, &allowed);
        if marks.is_full() {
            return Some(hardest);
        }
        let mut techniques = patterns::eliminating().filter(|&next| allowed(next)).peekable();
        techniques.peek()?;
        let grid = Grid::new(&marks);
        let used = techniques.find(|&next| patterns::eliminate_all(next, &grid, &mut marks))?;
        hardest = hardest.max(used);
    }
}
