use core::fmt;
use core::num::NonZeroU8;

use super::table;

/// A digit from 1 to 9.
///
/// ```
/// use sudokit::Digit;
///
/// assert_eq!(Digit::new(7).map(Digit::get), Some(7));
/// assert_eq!(Digit::from_char('7'), Digit::new(7));
/// assert_eq!([Digit::new(0), Digit::from_char('0')], [None, None]);
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(NonZeroU8);

impl Digit {
    /// The nine digits, ascending.
    pub const ALL: [Self; 9] = table!(9, |index| Self::from_index(index));

    /// The digit with this value, or `None` outside `1..=9`.
    #[inline]
    pub const fn new(value: u8) -> Option<Self> {
        match NonZeroU8::new(value) {
            Some(digit) if value <= 9 => Some(Self(digit)),
            _ => None,
        }
    }

    /// The digit that `symbol` shows, or `None` unless it is one of `'1'..='9'`.
    pub const fn from_char(symbol: char) -> Option<Self> {
        match symbol.to_digit(10) {
            Some(value) => Self::new(value as u8),
            None => None,
        }
    }

    /// The value, in `1..=9`.
    #[inline]
    pub const fn get(self) -> u8 {
        self.0.get()
    }

    #[inline]
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < 9);
        Self(NonZeroU8::MIN.saturating_add(index as u8))
    }

    /// The position in [`Digit::ALL`].
    #[inline]
    pub(crate) const fn index(self) -> usize {
        self.get() as usize - 1
    }
}

impl From<Digit> for u8 {
    fn from(digit: Digit) -> Self {
        digit.get()
    }
}

impl From<Digit> for char {
    fn from(digit: Digit) -> Self {
        Self::from(b'0' + digit.get())
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
