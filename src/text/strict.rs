//! `Display` for a board, and the `FromStr` that reads exactly that back.

use core::array;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::board::Board;
use crate::vocabulary::table;

/// The layout of `{:#}`, with a `.` for each cell.
const GRID: &str = "\
. . . | . . . | . . .
. . . | . . . | . . .
. . . | . . . | . . .
------+-------+------
. . . | . . . | . . .
. . . | . . . | . . .
. . . | . . . | . . .
------+-------+------
. . . | . . . | . . .
. . . | . . . | . . .
. . . | . . . | . . .";

/// Why a text is not a [`Board`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseBoardError {
    /// A character does not belong where it stands.
    #[error("unexpected {found:?} at line {line}, column {column}")]
    Character {
        /// The line, from 1.
        line: usize,
        /// The position in the line, in characters from 1.
        column: usize,
        /// The character.
        found: char,
    },
    /// The text has too few or too many cells.
    #[error("found {found} cells; a board has 81")]
    Length {
        /// The number of cells in the text.
        found: usize,
    },
}

/// Writes the 81-character line, with `.` for an empty cell. `{:#}` writes a grid:
///
/// ```text
/// 5 3 . | . 7 . | . . .
/// 6 . . | 1 9 5 | . . .
/// . 9 8 | . . . | . 6 .
/// ------+-------+------
/// ```
///
/// and so on, without a final line end. Both forms parse back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            fill(f, GRID, self)
        } else {
            f.pad(str::from_utf8(&self.symbols()).map_err(|_| fmt::Error)?)
        }
    }
}

/// Writes `layout` with the cells of `board` in place of its dots.
pub(super) fn fill(f: &mut fmt::Formatter<'_>, layout: &str, board: &Board) -> fmt::Result {
    let mut symbols = board.symbols().into_iter().map(char::from);
    layout
        .chars()
        .filter_map(|slot| if slot == '.' { symbols.next() } else { Some(slot) })
        .try_for_each(|symbol| f.write_char(symbol))
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Board").field(&DebugAsDisplay(self)).finish()
    }
}

struct DebugAsDisplay<'a>(&'a Board);

impl fmt::Debug for DebugAsDisplay<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.0, f)
    }
}

/// Reads what [`Display`](fmt::Display) writes, line or grid, also with `0` for an empty cell
/// and with white space around each line. Conflicts are kept.
///
/// Anything else is an error. For files and pasted text, use [`Board::read`], [`Board::read_all`]
/// or a [`Reader`](crate::Reader).
///
/// ```
/// use sudokit::Board;
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let board: Board = line.parse()?;
/// assert_eq!(board.to_string(), line);
/// assert_eq!(format!("{board:#}").parse(), Ok(board));
/// # Ok::<(), sudokit::ParseBoardError>(())
/// ```
impl FromStr for Board {
    type Err = ParseBoardError;

    #[cfg_attr(not(debug_assertions), inline)]
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match plain_line(text.as_bytes()) {
            Some(board) => Ok(board),
            // Returning the result as it is would send the fast path's board through memory too.
            None => Ok(Self::from_bytes(parse_with_positions(text)?)),
        }
    }
}

/// What each symbol stands for. The last cell fits no vector, and a look-up is its shortest way.
static BYTES: [u8; 256] = table!(256, |symbol| match Board::byte_of(symbol as u8 as char) {
    Some(byte) => byte,
    None => u8::MAX,
});

/// Exactly 81 digits and dots.
#[inline]
pub(super) fn plain_line(text: &[u8]) -> Option<Board> {
    <&[u8; 81]>::try_from(text).ok().filter(|symbols| is_plain(symbols)).map(from_plain)
}

/// Whether all are digits and dots. Written lane by lane, so that it compiles to vector code.
#[inline]
pub(super) fn is_plain(symbols: &[u8; 81]) -> bool {
    // In ASCII only `/` parts `.` from the digits, and flipping the lowest bit swaps those two.
    let distance = |cell: usize| (symbols[cell] ^ 1).wrapping_sub(b'/');
    let greatest = |lane: usize| (0..5).map(|vector| distance(16 * vector + lane)).fold(0, u8::max);
    // Moving a failure into the top bit lets one instruction collect all lanes.
    let is_near = |lane: usize| greatest(lane).saturating_add(127 - 10) <= 127;
    (0..16).fold(true, |all, lane| all & is_near(lane)) && BYTES[usize::from(symbols[80])] <= 9
}

/// The symbols must be [plain](is_plain).
#[inline]
pub(super) fn from_plain(symbols: &[u8; 81]) -> Board {
    Board::from_bytes(array::from_fn(|cell| match cell {
        80 => BYTES[usize::from(symbols[cell])],
        _ => symbols[cell].saturating_sub(b'0'),
    }))
}

#[cold]
fn parse_with_positions(text: &str) -> Result<[u8; 81], ParseBoardError> {
    let is_grid = text.trim().contains('\n');
    let mut layout = GRID.lines();
    let mut bytes = [0; 81];
    let mut count = 0;
    for (line, content) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
        let indent = content.chars().take_while(|symbol| symbol.is_whitespace()).count();
        let mut slots = layout.next().unwrap_or_default().chars();
        for (column, found) in (indent + 1..).zip(content.trim().chars()) {
            let slot = if is_grid { slots.next() } else { Some('.') };
            match (slot, Board::byte_of(found)) {
                (Some('.'), Some(byte)) => {
                    if let Some(cell) = bytes.get_mut(count) {
                        *cell = byte;
                    }
                    count += 1;
                }
                _ if slot == Some(found) => {}
                _ => return Err(ParseBoardError::Character { line, column, found }),
            }
        }
    }
    match count {
        81 => Ok(bytes),
        found => Err(ParseBoardError::Length { found }),
    }
}
