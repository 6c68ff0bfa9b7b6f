//! Words: what stands between spaces and punctuation.

use super::error::{Place, ReadError, ReadErrorKind};
use super::grid::Grid;
use super::side::{Side, Tokens};
use super::symbol::{self, DRAWN, blanks, clues, is_clue, is_pattern, is_written};
use crate::board::Board;
use crate::text::strict::{from_plain, is_plain};

/// Whole words that stand for an empty cell.
const BLANK_WORDS: [&[u8]; 7] = [b"null", b"none", b"nil", b"nan", b"na", b"undefined", b"-1"];

/// No id or time stamp is as long as this, so it is the start of a board that was cut off.
pub(super) const LONGER_THAN_A_NUMBER: usize = 21;

/// What a word turns out to be.
pub(super) enum Meaning<'a> {
    /// One whole board, or the givens of a jigsaw and then its regions.
    Boards(&'a [u8]),
    /// Nearly a board.
    Broken(ReadError),
    /// Too few cells for a board.
    Cells(&'a [u8]),
    /// Part of a drawn line.
    Rule,
    /// How many of its characters could be cells, how many could not, and the first of those.
    Text { cells: usize, strays: usize, stray: ReadError },
}

/// The word being read.
#[derive(Clone, Default)]
pub(super) struct Word<S: Side> {
    /// The first characters in lower case, with `!` for any outside ASCII.
    pub head: Tokens<S, u8>,
    pub start: Place,
    len: usize,
    /// The first character that is not a cell, and how many there are.
    stray: Option<ReadError>,
    strays: usize,
    capitals: usize,
    /// How many cells have come in a row, now and at most.
    streak: usize,
    longest_streak: usize,
}

impl<S: Side> Word<S> {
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
            self.capitals = self.capitals.saturating_add(character.is_ascii_uppercase().into());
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
        (self.len, self.stray, self.strays, self.capitals) = (0, None, 0, 0);
        (self.streak, self.longest_streak) = (0, 0);
    }

    #[inline]
    pub fn meaning(&mut self, side: S) -> Meaning<'_> {
        if let [b'0'..=b'9' | b'.'] = *self.head {
            Meaning::Cells(&self.head)
        } else if side.len() == 9 && (*self.head).try_into().is_ok_and(is_plain_board) {
            Meaning::Boards(&self.head)
        } else {
            self.join_figures(side);
            self.spell(side);
            self.study(side)
        }
    }

    /// Makes one cell of each two figures, in a lone number, a whole row or a whole board.
    fn join_figures(&mut self, side: S) {
        if !side.has_numbers() || self.stray.is_some() {
            return;
        }
        let len = match *self.head {
            [b'1'..=b'9', b'0'..=b'9', b'.', ref zeros @ ..]
                if zeros.iter().all(|&zero| zero == b'0') =>
            {
                2
            }
            [b'*', b'*', first @ b'1'..=b'9', second, b'*', b'*'] => {
                self.head[..2].copy_from_slice(&[first, second]);
                2
            }
            _ => self.len,
        };
        let cell = |pair: &[u8]| match *pair {
            [tens @ b'0'..=b'9', ones @ b'0'..=b'9'] => {
                let value = 10 * (tens - b'0') + ones - b'0';
                (len == 2 || usize::from(value) <= side.len()).then(|| symbol::number(value))
            }
            [first, second] => (first == second).then_some(first),
            _ => None,
        };
        let is_whole = [1, side.len(), side.cells()].iter().any(|cells| 2 * cells == len);
        if is_whole && self.head[..len].chunks(2).all(|pair| cell(pair).is_some()) {
            for nth in 0..len / 2 {
                self.head[nth] = cell(&self.head[2 * nth..][..2]).unwrap_or_default();
            }
            self.head.truncate(len / 2);
            self.len = len / 2;
        }
    }

    /// Makes cells of the letters, where they can be no word of a sentence.
    fn spell(&mut self, side: S) {
        let is_regions = |word: &[u8]| Grid::new(side, word).is_region_map();
        let is_cells = match self.len {
            _ if self.strays == 0 || self.len > self.head.len() => false,
            len if len == side.cells() && is_regions(&self.head) => true,
            len if len == 2 * side.cells() => is_regions(&self.head[len / 2..]),
            len => {
                let letters =
                    self.head.iter().filter(|symbol| matches!(symbol, b'a'..=b'w' | b'y' | b'z'));
                side.has_letters()
                    && (side.is_part(len) || len >= side.nearly_a_row())
                    && (self.capitals == 0 || self.capitals == letters.count())
                    && !BLANK_WORDS.contains(&&*self.head)
            }
        };
        if is_cells && self.head.iter().all(|&character| is_written(&symbol::spelled(character))) {
            self.head.iter_mut().for_each(|character| *character = symbol::spelled(*character));
            (self.stray, self.strays) = (None, 0);
        }
    }

    fn study(&self, side: S) -> Meaning<'_> {
        let word = unwrapped(&self.head, side);
        let error = |kind| Meaning::Broken(self.start.error(kind));
        if let Some(cell) = lone_cell(word, side) {
            return Meaning::Cells(cell);
        }
        if is_scientific(word) || side.len() == 9 && word.first_chunk().is_some_and(is_rounded) {
            return error(ReadErrorKind::ScientificNotation);
        }
        if let Some(stray) = self.stray {
            // Many strays of one kind are a blank or a mark that we do not know.
            let mut strays = word.iter().filter(|symbol| !is_written(symbol));
            let is_marked = strays.next().is_some_and(|first| strays.all(|other| other == first));
            let is_mostly_cells =
                self.strays <= self.len / 8 || is_marked && clues(word) >= side.fewest_clues();
            let is_broken = self.len >= side.nearly_a_board() && is_mostly_cells
                || self.longest_streak >= side.nearly_a_board() && clues(word) > 0;
            return match is_broken {
                true => Meaning::Broken(stray),
                false => {
                    Meaning::Text { cells: self.len - self.strays, strays: self.strays, stray }
                }
            };
        }
        if is_rule(word, side) {
            return Meaning::Rule;
        }
        if word.len() < side.half_a_board() {
            return Meaning::Cells(word);
        }
        // Beside another blank, `+` marks a digit that a player has placed.
        if let Some(offset) = word.iter().position(|&symbol| symbol == b'+')
            && blanks(word).count_ones() > 1
        {
            let mut place = self.start;
            place.advance(offset);
            return Meaning::Broken(place.error(ReadErrorKind::Character('+')));
        }
        let len = self.len - (self.head.len() - word.len());
        let is_jigsaw = || Grid::new(side, &word[side.cells()..]).is_region_map();
        if len == side.cells() || len == 2 * side.cells() && is_jigsaw() {
            Meaning::Boards(word)
        } else {
            error(ReadErrorKind::BoardLength(len))
        }
    }
}

/// The word without a full stop or Markdown's emphasis, where those cannot be its blanks.
fn unwrapped(word: &[u8], side: impl Side) -> &[u8] {
    let word = match word {
        [cells @ .., b'.'] if cells.len() == side.cells() && !cells.contains(&b'.') => cells,
        [marked @ .., b'.'] if marked.len() > side.cells() && marked.ends_with(b"*") => marked,
        _ => word,
    };
    let mark = word.first().filter(|mark| matches!(mark, b'*' | b'_'));
    let depth = word.iter().take(3).take_while(|&symbol| Some(symbol) == mark).count();
    let Some(inner) = word.get(depth..word.len() - depth) else { return word };
    let is_wrapped =
        word.ends_with(&word[..depth]) && !mark.is_some_and(|mark| inner.contains(mark));
    let is_whole = match inner.len() {
        1 => depth == 2 && word.len() != side.len(),
        len => len == side.cells() || len >= side.half_a_board() && blanks(inner) != 0,
    };
    if is_wrapped && is_whole { inner } else { word }
}

/// The one cell that a word such as `null`, `5.` or `5.00e+00` stands for.
fn lone_cell(word: &[u8], side: impl Side) -> Option<&[u8]> {
    match word.strip_suffix(b"e+00").unwrap_or(word) {
        // In a grid with boxes two wide, that is two cells.
        [b'0'..=b'9', b'.'] if side.is_box(2) => None,
        [b'0'..=b'9', b'.', zeros @ ..] if word.len() < side.half_a_board().max(16) => {
            zeros.iter().all(|&zero| zero == b'0').then_some(&word[..1])
        }
        [b'0'..=b'9'] => Some(&word[..1]),
        _ => BLANK_WORDS.contains(&word).then_some(b"0"),
    }
}

/// Whether these symbols draw a line, rather than blank cells.
fn is_rule(word: &[u8], side: impl Side) -> bool {
    clues(word) == 0
        && match blanks(word) {
            _ if is_pattern(word) && word.contains(&b'-') => true,
            _ if is_pattern(word) && word.len() == side.cells() => false,
            blanks if blanks & DRAWN == 0 => {
                (side.len() + 3..side.nearly_a_board()).contains(&word.len())
            }
            _ => !side.is_part(word.len()) && !is_pattern(word),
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
pub(crate) fn is_plain_board(symbols: &[u8; 81]) -> bool {
    // Nearly every board fails the first test of each kind.
    let has_early_clue = symbols[..32].iter().fold(false, |any, &symbol| any | (symbol > b'0'));
    is_plain(symbols) && !is_rounded(symbols) && (has_early_clue || !is_pattern(symbols))
}

pub(crate) fn plain_board(word: &[u8]) -> Option<Board> {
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
pub(super) fn is_cut_off(word: &[u8], side: impl Side) -> bool {
    let has_gaps = |blank: u8| {
        word.iter().filter(|&&symbol| symbol == blank).count() >= word.len() / 3
            && word.windows(2).any(|pair| pair == [blank; 2])
            && word.windows(2).any(|pair| is_clue(&pair[0]) && pair[1] == blank)
    };
    word.len() > side.len() * 3 / 2
        && (word.len() >= 15 && has_gaps(b'.')
            || word.len() >= LONGER_THAN_A_NUMBER && has_gaps(b'0'))
}
