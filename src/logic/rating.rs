use core::fmt;
use core::str::FromStr;

/// A difficulty on the scale of Sudoku Explainer 1.2.1, in exact tenths.
///
/// A puzzle that takes more than dynamic forcing chains gets only a
/// [lower bound](Self::is_lower_bound), written like "9.2+". It sorts just after the exact rating
/// with the same number.
///
/// ```
/// use sudokit::Rating;
///
/// let rating: Rating = "7.1".parse()?;
/// assert_eq!(rating, Rating::from_tenths(71));
/// assert!(rating < "9.0+".parse()?);
/// # Ok::<(), sudokit::ParseRatingError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rating {
    tenths: u8,
    is_lower_bound: bool,
}

impl Rating {
    /// The exact rating of this many tenths: 71 is 7.1.
    pub const fn from_tenths(tenths: u8) -> Self {
        Self { tenths, is_lower_bound: false }
    }

    pub(super) const fn at_least(tenths: u8) -> Self {
        Self { tenths, is_lower_bound: true }
    }

    /// The number in tenths.
    pub const fn tenths(self) -> u8 {
        self.tenths
    }

    /// Whether Sudoku Explainer's rating may be higher than this number.
    pub const fn is_lower_bound(self) -> bool {
        self.is_lower_bound
    }
}

/// Writes "7.1", or "9.2+" for a lower bound.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let digit = |unit| b'0' + self.tenths / unit % 10;
        let text = [digit(100), digit(10), b'.', digit(1), b'+'];
        let used = usize::from(self.tenths < 100)..4 + usize::from(self.is_lower_bound);
        // Like an integer, it heeds a width and ignores a precision.
        f.pad_integral(true, "", str::from_utf8(&text[used]).map_err(|_| fmt::Error)?)
    }
}

/// A text is not a [`Rating`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a rating from 0 to 25.5 with at most one decimal, such as 7.1")]
#[non_exhaustive]
pub struct ParseRatingError;

/// Reads what `Display` writes, and whole numbers: "7.1", "9.2+", "7".
impl FromStr for Rating {
    type Err = ParseRatingError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let number = text.strip_suffix('+').unwrap_or(text);
        let (whole, decimal) = number.split_once('.').unwrap_or((number, "0"));
        let append = |tenths: u8, symbol: char| {
            tenths.checked_mul(10)?.checked_add(symbol.to_digit(10)? as u8)
        };
        let tenths = whole.chars().chain(decimal.chars()).try_fold(0, append);
        match tenths {
            Some(tenths) if !whole.is_empty() && decimal.len() == 1 => {
                Ok(Self { tenths, is_lower_bound: number != text })
            }
            _ => Err(ParseRatingError),
        }
    }
}

/// The three numbers that Sudoku Explainer gives a puzzle. `ed <= ep <= er`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ratings {
    /// The rating proper: that of the hardest step.
    pub er: Rating,
    /// The pearl rating: that of the hardest step up to and including the first placement.
    pub ep: Rating,
    /// The diamond rating: that of the first step.
    pub ed: Rating,
}

/// Writes ER/EP/ED, such as "7.1/1.2/1.2".
impl fmt::Display for Ratings {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}/{}", self.er, self.ep, self.ed)
    }
}
