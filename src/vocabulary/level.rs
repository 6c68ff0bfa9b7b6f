use core::fmt;
use core::str::FromStr;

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
