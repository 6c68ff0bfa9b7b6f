//! Words: what stands between spaces and punctuation.

use super::error::{Place, ReadError, ReadErrorKind};
use super::list::List;
use super::symbol::{self, DRAWN, blanks, clues, is_clue, is_pattern, is_region_map, is_written};
use crate::board::Board;
use crate::text::strict::{from_plain, is_plain};

/// Whole words that stand for an empty cell.
const BLANK_WORDS: [&[u8]; 7] = [b"null", b"none", b"nil", b"nan", b"na", b"undefined", b"-1"];

/// From this length on, a word that is mostly cells was meant as a board.
pub(super) const NEARLY_A_BOARD: usize = 70;
/// From this number on, cells with nothing else among them were meant as a board.
pub(super) const HALF_A_BOARD: usize = 41;
/// No id or time stamp is as long as this, so it is the start of a board that was cut off.
pub(super) const LONGER_THAN_A_NUMBER: usize = 21;

/// What a word turns out to be.
pub(super) enum Meaning<'a> {
    /// A whole board, or nearly one.
    Board(Result<Board, ReadError>),
    /// Too few cells for a board.
    Cells(&'a [u8]),
    /// Part of a drawn line.
    Rule,
    /// How many of its characters could be cells, how many could not, and the first of those.
    Text(usize, usize, ReadError),
}

/// The word being read.
#[derive(Clone, Default)]
pub(super) struct Word {
    /// The first characters in lower case, with `!` for any outside ASCII.
    pub head: List<u8, 96>,
    pub start: Place,
    len: usize,
    /// The first character that is not a cell, and how many there are.
    stray: Option<ReadError>,
    strays: usize,
    /// How many cells have come in a row, now and at most.
    streak: usize,
    longest_streak: usize,
}

impl Word {
    #[inline]
    pub fn push(&mut self, character: char, place: Place) {
        if self.len == 0 {
            self.start = place;
        }
        let symbol = if character.is_ascii() { character.to_ascii_lowercase() as u8 } else { b'!' };
        self.head.push(symbol);
        self.len = self.len.saturating_add(1);
        self.streak = if is_written(&symbol) { self.streak.saturating_add(1) } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if self.streak == 0 {
            self.strays = self.strays.saturating_add(1);
            self.stray.get_or_insert(place.error(ReadErrorKind::Character(character)));
        }
    }

    /// Starts the word with 81 digits and dots at once.
    pub fn start_with(&mut self, symbols: &[u8; 81], place: Place) {
        self.head.extend(symbols);
        (self.start, self.len, self.streak, self.longest_streak) = (place, 81, 81, 81);
    }

    pub fn clear(&mut self) {
        self.head.truncate(0);
        (self.len, self.stray, self.strays, self.streak, self.longest_streak) = (0, None, 0, 0, 0);
    }

    #[inline]
    pub fn meaning(&self) -> Meaning<'_> {
        match *self.head {
            [b'0'..=b'9' | b'.'] => Meaning::Cells(&self.head),
            ref word => plain_board(word).map_or_else(|| self.study(), |b| Meaning::Board(Ok(b))),
        }
    }

    fn study(&self) -> Meaning<'_> {
        let word = unwrapped(&self.head);
        let error = |kind| Meaning::Board(Err(self.start.error(kind)));
        if let Some(cell) = lone_cell(word) {
            return Meaning::Cells(cell);
        }
        if is_scientific(word) || word.first_chunk().is_some_and(is_rounded) {
            return error(ReadErrorKind::ScientificNotation);
        }
        if let Some(stray) = self.stray {
            // Many strays of one kind are a blank or a mark that we do not know.
            let mut strays = word.iter().filter(|symbol| !is_written(symbol));
            let is_marked = strays.next().is_some_and(|first| strays.all(|other| other == first));
            let is_mostly_cells = self.strays <= self.len / 8 || is_marked && clues(word) >= 17;
            return if word.try_into().is_ok_and(is_region_map) {
                error(ReadErrorKind::Variant)
            } else if self.len >= NEARLY_A_BOARD && is_mostly_cells
                || self.longest_streak >= NEARLY_A_BOARD && clues(word) > 0
            {
                Meaning::Board(Err(stray))
            } else {
                Meaning::Text(self.len - self.strays, self.strays, stray)
            };
        }
        if is_rule(word) {
            return Meaning::Rule;
        }
        // Beside another blank, `+` marks a digit that a player has placed.
        let plus = word.iter().position(|&symbol| symbol == b'+');
        match (plus.filter(|_| blanks(word).count_ones() > 1), word.try_into()) {
            _ if word.len() < HALF_A_BOARD => Meaning::Cells(word),
            (Some(offset), _) => {
                let mut place = self.start;
                place.advance(offset);
                Meaning::Board(Err(place.error(ReadErrorKind::Character('+'))))
            }
            (_, Ok(cells)) => Meaning::Board(symbol::board(cells).map_err(|k| self.start.error(k))),
            _ => error(ReadErrorKind::BoardLength(self.len - (self.head.len() - word.len()))),
        }
    }
}

/// The word without a full stop or Markdown's emphasis, where those cannot be its blanks.
fn unwrapped(word: &[u8]) -> &[u8] {
    let word = match word {
        [cells @ .., b'.'] if cells.len() == 81 && !cells.contains(&b'.') => cells,
        [marked @ .., b'.'] if marked.len() > 81 && marked.ends_with(b"*") => marked,
        _ => word,
    };
    let mark = word.first().filter(|mark| matches!(mark, b'*' | b'_'));
    let depth = word.iter().take(3).take_while(|&symbol| Some(symbol) == mark).count();
    let Some(inner) = word.get(depth..word.len() - depth) else { return word };
    let is_wrapped =
        word.ends_with(&word[..depth]) && !mark.is_some_and(|mark| inner.contains(mark));
    let is_whole = match inner.len() {
        1 => depth == 2,
        len => len == 81 || len >= HALF_A_BOARD && blanks(inner) != 0,
    };
    if is_wrapped && is_whole { inner } else { word }
}

/// The one cell that a word such as `null`, `5.` or `5.00e+00` stands for.
fn lone_cell(word: &[u8]) -> Option<&[u8]> {
    match word.strip_suffix(b"e+00").unwrap_or(word) {
        [b'0'..=b'9', b'.', zeros @ ..] if word.len() < HALF_A_BOARD => {
            zeros.iter().all(|&zero| zero == b'0').then_some(&word[..1])
        }
        [b'0'..=b'9'] => Some(&word[..1]),
        _ => BLANK_WORDS.contains(&word).then_some(b"0"),
    }
}

/// Whether these symbols draw a line, rather than blank cells.
fn is_rule(word: &[u8]) -> bool {
    clues(word) == 0
        && match blanks(word) {
            _ if is_pattern(word) && word.contains(&b'-') => true,
            _ if is_pattern(word) && word.len() == 81 => false,
            blanks if blanks & DRAWN == 0 => (12..NEARLY_A_BOARD).contains(&word.len()),
            _ => !matches!(word.len(), 1 | 3 | 9) && !is_pattern(word),
        }
}

/// Whether this is a number in scientific notation with about as many digits as a board.
fn is_scientific(word: &[u8]) -> bool {
    match word {
        // Without its sign, the exponent needs a decimal point before it to differ from a hash.
        [b'0'..=b'9', digits @ .., b'e', b'+', b'4'..=b'8', b'0'..=b'9']
        | [b'0'..=b'9', b'.', digits @ .., b'e', b'4'..=b'8', b'0'..=b'9'] => {
            digits.iter().all(is_written)
        }
        _ => false,
    }
}

/// Whether these are digits and dots that stand for a board, and not for a number or a pattern.
#[inline(always)]
pub(super) fn is_plain_board(symbols: &[u8; 81]) -> bool {
    // Nearly every board fails the first test of each kind.
    let has_early_clue = symbols[..32].iter().fold(false, |any, &symbol| any | (symbol > b'0'));
    is_plain(symbols) && !is_rounded(symbols) && (has_early_clue || !is_pattern(symbols))
}

pub(super) fn plain_board(word: &[u8]) -> Option<Board> {
    let symbols = word.try_into().ok()?;
    is_plain_board(symbols).then(|| from_plain(symbols))
}

/// Whether these are 15 digits of a board and then zeros, as a spreadsheet keeps a long number.
/// A single row or a pair of clues is more likely meant as it stands.
#[inline(always)]
fn is_rounded(symbols: &[u8; 81]) -> bool {
    #[cold]
    fn is_short_number(head: &[u8]) -> bool {
        let (first, last) = (head.iter().position(is_clue), head.iter().rposition(is_clue));
        first.zip(last).is_some_and(|(first, last)| (9..15).contains(&(last - first)))
            && clues(head) >= 3
            && head.iter().all(u8::is_ascii_digit)
    }
    symbols[65..] == [b'0'; 16] && symbols[32..65] == [b'0'; 33] && is_short_number(&symbols[..32])
}

/// Whether a word of cells looks like the start of a board, and not like a number, a version, an
/// address or the dots that lead to a page number.
pub(super) fn is_cut_off(word: &[u8]) -> bool {
    let has_gaps = |blank: u8| {
        word.iter().filter(|&&symbol| symbol == blank).count() >= word.len() / 3
            && word.windows(2).any(|pair| pair == [blank; 2])
            && word.windows(2).any(|pair| is_clue(&pair[0]) && pair[1] == blank)
    };
    word.len() >= 15 && has_gaps(b'.') || word.len() >= LONGER_THAN_A_NUMBER && has_gaps(b'0')
}
