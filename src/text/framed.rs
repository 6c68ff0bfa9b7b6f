//! A board in a frame of box-drawing characters.

use core::fmt;

use super::strict::fill;
use crate::board::Board;

const FRAME: &str = "\
┌───────┬───────┬───────┐
│ . . . │ . . . │ . . . │
│ . . . │ . . . │ . . . │
│ . . . │ . . . │ . . . │
├───────┼───────┼───────┤
│ . . . │ . . . │ . . . │
│ . . . │ . . . │ . . . │
│ . . . │ . . . │ . . . │
├───────┼───────┼───────┤
│ . . . │ . . . │ . . . │
│ . . . │ . . . │ . . . │
│ . . . │ . . . │ . . . │
└───────┴───────┴───────┘";

impl Board {
    /// The board in a Unicode frame, without a final line end. [`Board::read`] reads it back.
    ///
    /// ```
    /// use sudokit::Board;
    ///
    /// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
    /// let text = line.parse::<Board>()?.framed().to_string();
    /// assert_eq!(text.lines().next(), Some("┌───────┬───────┬───────┐"));
    /// assert_eq!(text.lines().nth(1), Some("│ 5 3 . │ . 7 . │ . . . │"));
    /// # Ok::<(), sudokit::ParseBoardError>(())
    /// ```
    pub fn framed(&self) -> impl fmt::Display + use<> {
        Framed(*self)
    }
}

struct Framed(Board);

impl fmt::Display for Framed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fill(f, FRAME, &self.0)
    }
}
