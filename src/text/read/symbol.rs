//! The bytes that stand for cells. A cell keeps the symbol that it was written with.

use core::ops::Range;

use super::error::ReadErrorKind;
use crate::board::Board;
use crate::vocabulary::table;

/// Nothing between two separators or bars: a blank or a margin.
pub(super) const EMPTY: u8 = b' ';
/// Anything that is no cell.
pub(super) const TEXT: u8 = b't';

/// A set of ways to write an empty cell.
pub(super) type Blanks = u16;
pub(super) const EMPTY_FIELD: Blanks = 1 << 8;
/// The blanks that people also draw lines and leave margins with.
pub(super) const DRAWN: Blanks = !0b11;

static BLANKS: [Blanks; 256] = table!(256, |symbol| match symbol as u8 {
    b'.' => 1,
    b'0' => 1 << 1,
    b'x' => 1 << 2,
    b'?' => 1 << 3,
    b'-' => 1 << 4,
    b'_' => 1 << 5,
    b'*' => 1 << 6,
    b'+' => 1 << 7,
    EMPTY => EMPTY_FIELD,
    _ => 0,
});

#[inline(never)]
pub(super) fn blanks(symbols: &[u8]) -> Blanks {
    symbols.iter().fold(0, |set, &symbol| set | BLANKS[usize::from(symbol)])
}

pub(super) fn is_clue(symbol: &u8) -> bool {
    matches!(symbol, b'1'..=b'9')
}

#[inline(never)]
pub(super) fn clues(symbols: &[u8]) -> usize {
    symbols.iter().filter(|symbol| is_clue(symbol)).count()
}

/// Whether this is a digit or a blank that shows.
pub(super) fn is_written(symbol: &u8) -> bool {
    matches!(symbol, b'0'..=b'9' | b'.' | b'x' | b'?' | b'-' | b'_' | b'*' | b'+')
}

/// The most symbols in a row with no text among them.
pub(super) fn longest_stretch(symbols: &[u8]) -> Range<usize> {
    let mut next = 0;
    let stretches = symbols.split(|&symbol| symbol == TEXT).map(|stretch| {
        next += stretch.len() + 1;
        next - stretch.len() - 1..next - 1
    });
    // A margin of empty fields beyond a note may be longer than the row.
    let size =
        |range: &Range<usize>| (range.len().min(9), clues(&symbols[range.clone()]), range.len());
    stretches.max_by_key(size).unwrap_or(0..0)
}

/// Two kinds of blank with no digit are a picture of where the clues go.
pub(super) fn is_pattern(symbols: &[u8]) -> bool {
    clues(symbols) == 0 && blanks(symbols).count_ones() > 1
}

#[inline(never)]
pub(super) fn board(symbols: &[u8; 81]) -> Result<Board, ReadErrorKind> {
    if is_pattern(symbols) {
        return Err(ReadErrorKind::AmbiguousGrid);
    }
    Ok(Board::from_bytes(symbols.map(|symbol| if is_clue(&symbol) { symbol - b'0' } else { 0 })))
}

/// Whether these are the regions of a jigsaw: nine cells of each symbol, none on its own.
#[inline(never)]
pub(super) fn is_region_map(cells: &[u8; 81]) -> bool {
    let is_joined = |cell: usize| {
        let is_like = |other: usize| cells.get(other) == Some(&cells[cell]);
        let column = cell % 9;
        column > 0 && is_like(cell - 1)
            || column < 8 && is_like(cell + 1)
            || is_like(cell.wrapping_sub(9))
            || is_like(cell + 9)
    };
    let has_nine = |symbol: &u8| cells.iter().filter(|&other| other == symbol).count() == 9;
    (0..81).all(is_joined) && cells.iter().all(has_nine)
}
