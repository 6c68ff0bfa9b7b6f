//! The bytes that stand for cells. A cell keeps the symbol that it was written with.

use core::ops::Range;

use crate::vocabulary::table;

/// Nothing between two separators or bars: a blank or a margin.
pub(super) const EMPTY: u8 = b' ';
/// Anything that is no cell.
pub(super) const TEXT: u8 = b't';
/// A number of two figures is this much above its value.
const NUMBERS: u8 = 128;
/// The letter A, which the others follow. X is a blank until the whole grid tells otherwise.
const LETTERS: u8 = 228;

/// What a symbol stands for, before it is known which alphabet the grid has.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Written {
    /// From 0 to 99.
    Number(u8),
    /// From 0 for A.
    Letter(u8),
    Mark(u8),
}

pub(crate) fn written(symbol: u8) -> Written {
    match symbol {
        b'0'..=b'9' => Written::Number(symbol - b'0'),
        NUMBERS..LETTERS => Written::Number(symbol - NUMBERS),
        LETTERS.. => Written::Letter(symbol - LETTERS),
        _ => Written::Mark(symbol),
    }
}

/// The ASCII character that does the same job as `character`, or `None` if it is invisible.
pub(crate) fn plain(character: char) -> Option<char> {
    Some(match character {
        ' '..='~' | '\n' | '\r' | '\t' => character,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '□' | '⬜' | '・' => '.',
        '–' | '—' | '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        // The rest of Unicode's box drawing.
        '\u{2500}'..='\u{257f}' => '=',
        _ if character.is_whitespace() || character.is_control() => ' ',
        _ => character,
    })
}

/// The symbol of a number below 100.
pub(super) fn number(value: u8) -> u8 {
    value + if value < 10 { b'0' } else { NUMBERS }
}

/// The symbol of a character in lower case, where letters are cells.
pub(crate) fn spelled(character: u8) -> u8 {
    match character {
        b'x' => character,
        b'a'..=b'z' => character - b'a' + LETTERS,
        // Programs that count from A write the character before it for 0.
        b'@' | b'$' | b'^' => b'.',
        _ => character,
    }
}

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

/// Whether this [`plain`] character stands for an empty cell.
#[cfg(feature = "variant")]
pub(crate) fn is_blank(character: char) -> bool {
    character.is_ascii_graphic() && blanks(&[character.to_ascii_lowercase() as u8]) != 0
}

#[inline(never)]
pub(super) fn blanks(symbols: &[u8]) -> Blanks {
    symbols.iter().fold(0, |set, &symbol| set | BLANKS[usize::from(symbol)])
}

pub(crate) fn is_clue(symbol: &u8) -> bool {
    matches!(symbol, b'1'..=b'9' | NUMBERS..)
}

#[inline(never)]
pub(super) fn clues(symbols: &[u8]) -> usize {
    symbols.iter().filter(|symbol| is_clue(symbol)).count()
}

/// Whether this is a digit or a blank that shows.
pub(crate) fn is_written(symbol: &u8) -> bool {
    matches!(symbol, b'0'..=b'9' | b'.' | b'x' | b'?' | b'-' | b'_' | b'*' | b'+' | NUMBERS..)
}

/// The most symbols in a row with no text among them, for a grid of this side.
pub(super) fn longest_stretch(symbols: &[u8], side: usize) -> Range<usize> {
    let mut next = 0;
    let stretches = symbols.split(|&symbol| symbol == TEXT).map(|stretch| {
        next += stretch.len() + 1;
        next - stretch.len() - 1..next - 1
    });
    // A margin of empty fields beyond a note may be longer than the row.
    let size =
        |range: &Range<usize>| (range.len().min(side), clues(&symbols[range.clone()]), range.len());
    stretches.max_by_key(size).unwrap_or(0..0)
}

/// Two kinds of blank with no digit are a picture of where the clues go.
pub(super) fn is_pattern(symbols: &[u8]) -> bool {
    clues(symbols) == 0 && blanks(symbols).count_ones() > 1
}

/// Whether these could be the labels of `count` rows or columns: from 1, from 0 or from A.
pub(super) fn counts_up(symbols: &[u8], count: usize) -> bool {
    let rank = |&symbol: &u8| match written(symbol) {
        Written::Number(value) => Some(value),
        Written::Letter(place) => Some(10 + place),
        Written::Mark(_) => None,
    };
    let first = match symbols {
        [b'0', ..] if symbols.len() == count + 1 => 0,
        [b'0' | b'1' | LETTERS, ..] if symbols.len() == count => rank(&symbols[0]).unwrap_or(0),
        _ => return false,
    };
    symbols.iter().zip(first..).all(|(symbol, expected)| rank(symbol) == Some(expected))
}
