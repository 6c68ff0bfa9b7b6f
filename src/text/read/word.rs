//! Words: what stands between spaces and punctuation.

use core::array;

use super::error::{Place, ReadError, ReadErrorKind};
use crate::board::Board;
use crate::text::strict::plain_line;

/// A set of ways to write an empty cell. Bit `n` stands for `BLANKS[n]`.
pub(super) type Blanks = u8;

/// The space stands for an empty field, and is never part of a word.
const BLANKS: &[u8; 8] = b".0x?-_* ";
pub(super) const EMPTY_FIELD: Blanks = 1 << 7;
/// The blanks that people also draw lines and leave margins with.
pub(super) const DRAWN: Blanks = !0b11;

/// Whole words that stand for an empty cell.
const BLANK_WORDS: [&[u8]; 7] = [b"null", b"none", b"nil", b"nan", b"na", b"undefined", b"-1"];

/// From this length on, a word that is mostly cells was meant as a board.
pub(super) const NEARLY_A_BOARD: usize = 70;
/// From this number on, cells with nothing else among them were meant as a board.
pub(super) const HALF_A_BOARD: usize = 41;
/// No id or time stamp is as long as this, so it is the start of a board that was cut off.
pub(super) const LONGER_THAN_A_NUMBER: usize = 21;

fn blank(symbol: u8) -> Blanks {
    BLANKS.iter().position(|&blank| blank == symbol).map_or(0, |bit| 1 << bit)
}

fn value(symbol: u8) -> u8 {
    if symbol.is_ascii_digit() { symbol - b'0' } else { 0 }
}

/// Whether these are 15 digits of a board and then zeros, as a spreadsheet keeps a long number.
/// A single row or a pair of clues is more likely meant as it stands.
#[inline(always)]
pub(super) fn is_rounded(symbols: &[u8; 81]) -> bool {
    #[cold]
    fn is_short_number(head: &[u8]) -> bool {
        let mut clues = (0..head.len()).filter(|&index| head[index] != b'0');
        let (Some(first), Some(_), Some(last)) = (clues.next(), clues.next(), clues.next_back())
        else {
            return false;
        };
        (9..15).contains(&(last - first)) && head.iter().all(u8::is_ascii_digit)
    }
    symbols[65..] == [b'0'; 16] && symbols[32..65] == [b'0'; 33] && is_short_number(&symbols[..32])
}

/// Whether a word of cells looks like the start of a board, and not like a number, a version, an
/// address or the dots that lead to a page number.
fn is_cut_off(word: &[u8]) -> bool {
    let has_gaps = |blank: u8| {
        word.iter().filter(|&&symbol| symbol == blank).count() >= word.len() / 3
            && word.windows(2).any(|pair| pair == [blank; 2])
            && word.windows(2).any(|pair| value(pair[0]) > 0 && pair[1] == blank)
    };
    word.len() >= 15 && has_gaps(b'.') || word.len() >= LONGER_THAN_A_NUMBER && has_gaps(b'0')
}

/// One to nine cells written without a space.
#[derive(Clone, Copy)]
pub(super) struct Run {
    /// 0 for empty.
    cells: [u8; 9],
    pub len: u8,
    pub blanks: Blanks,
}

impl Run {
    fn new(symbols: &[u8]) -> Self {
        Self {
            cells: array::from_fn(|nth| symbols.get(nth).copied().map_or(0, value)),
            len: symbols.len() as u8,
            blanks: symbols.iter().fold(0, |blanks, &symbol| blanks | blank(symbol)),
        }
    }

    /// Whether these cells could as well draw a line.
    pub fn is_drawn(self) -> bool {
        !self.has_digit() && self.blanks & !DRAWN == 0
    }

    pub fn has_digit(self) -> bool {
        self.cells != [0; 9]
    }

    pub fn cell(self, nth: usize) -> u8 {
        self.cells[nth]
    }
}

/// What a word turns out to be.
pub(super) enum Meaning {
    /// A whole board, or nearly one.
    Board(Result<Board, ReadError>),
    Run(Run),
    /// This many cells: too many for a row, too few for a board.
    Number {
        len: usize,
        is_cut_off: bool,
    },
    /// Part of a drawn line.
    Rule,
    Text {
        /// How many of its characters could be cells, and how many could not.
        cells: usize,
        strays: usize,
        stray: ReadError,
    },
}

/// The word being read.
#[derive(Clone)]
pub(super) struct Word {
    /// The first and the last characters in lower case, with `!` for any outside ASCII.
    head: [u8; 81],
    tail: [u8; 4],
    len: usize,
    pub start: Place,
    /// The first character that is not a cell, how many there are, and whether they all equal it.
    stray: Option<(Place, char)>,
    strays: usize,
    strays_alike: bool,
}

impl Word {
    pub const EMPTY: Self = Self {
        head: [0; 81],
        tail: [0; 4],
        len: 0,
        start: Place::START,
        stray: None,
        strays: 0,
        strays_alike: true,
    };

    pub const fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub const fn is_whole_board(&self) -> bool {
        self.len == 81
    }

    pub const fn is_long(&self) -> bool {
        self.len >= 81
    }

    pub fn push(&mut self, character: char, place: Place) {
        if self.is_empty() {
            self.start = place;
        }
        let symbol = if character.is_ascii() { character.to_ascii_lowercase() as u8 } else { b'!' };
        if let Some(next) = self.head.get_mut(self.len) {
            *next = symbol;
        }
        self.tail = [self.tail[1], self.tail[2], self.tail[3], symbol];
        self.len = self.len.saturating_add(1);
        if !symbol.is_ascii_digit() && blank(symbol) == 0 {
            self.strays = self.strays.saturating_add(1);
            self.strays_alike &= self.stray.get_or_insert((place, character)).1 == character;
        }
    }

    /// Starts the word with 81 digits and dots at once.
    pub fn start_with(&mut self, symbols: &[u8; 81], place: Place) {
        (self.head, self.len, self.start) = (*symbols, 81, place);
        self.tail.copy_from_slice(&symbols[77..]);
    }

    /// Ends the word.
    pub fn take(&mut self) -> Meaning {
        let meaning = self.meaning();
        (self.len, self.stray, self.strays, self.strays_alike) = (0, None, 0, true);
        self.tail = [0; 4];
        meaning
    }

    fn meaning(&self) -> Meaning {
        let head = &self.head[..self.len.min(81)];
        let error = |kind| Meaning::Board(Err(self.start.error(kind)));
        // Where no blank is a dot, one more dot ends a sentence.
        let has_full_stop = self.len == 82 && self.tail[3] == b'.' && !head.contains(&b'.');
        if let Some(board) = plain_line(head).filter(|_| self.len == 81 || has_full_stop) {
            if is_rounded(&self.head) {
                return error(ReadErrorKind::ScientificNotation);
            }
            return Meaning::Board(Ok(board));
        }
        if let Some(symbol) = lone_cell(head) {
            return Meaning::Run(Run::new(&[symbol]));
        }
        let digits = head.iter().filter(|symbol| matches!(symbol, b'1'..=b'9')).count();
        if digits == 0 && self.is_rule(head) {
            return Meaning::Rule;
        }
        let Some((place, character)) = self.stray else {
            return match self.len {
                ..=9 => Meaning::Run(Run::new(head)),
                81 => Meaning::Board(Ok(Board::from_bytes(self.head.map(value)))),
                HALF_A_BOARD.. => error(ReadErrorKind::BoardLength(self.len)),
                len => Meaning::Number { len, is_cut_off: is_cut_off(head) },
            };
        };
        let stray = place.error(ReadErrorKind::Character(character));
        // Many strays of one kind are a blank or a mark that we do not know.
        let mostly_cells = self.strays <= self.len / 8 || self.strays_alike && digits >= 17;
        if self.is_scientific(head) {
            error(ReadErrorKind::ScientificNotation)
        } else if self.len >= NEARLY_A_BOARD && mostly_cells {
            Meaning::Board(Err(stray))
        } else {
            Meaning::Text { cells: self.len - self.strays, strays: self.strays, stray }
        }
    }

    /// Whether this is a number in scientific notation with about as many digits as a board.
    fn is_scientific(&self, head: &[u8]) -> bool {
        match self.tail {
            [b'e', b'+', b'4'..=b'8', b'0'..=b'9'] => self.strays == 2 && head[0].is_ascii_digit(),
            // Without its sign, the exponent needs a decimal point before it to differ from a hash.
            [_, b'e', b'4'..=b'8', b'0'..=b'9'] => self.strays == 1 && head.get(1) == Some(&b'.'),
            _ => false,
        }
    }

    /// Whether a word without a digit draws a line, rather than blank cells.
    fn is_rule(&self, head: &[u8]) -> bool {
        if head.iter().all(|symbol| b".0".contains(symbol)) {
            (12..NEARLY_A_BOARD).contains(&self.len)
        } else {
            head.iter().all(|symbol| b".-_*+x?".contains(symbol))
                && (self.strays > 0 || !matches!(self.len, 1 | 3 | 9))
        }
    }
}

/// The one cell that a word such as `null`, `5.` or `5.00e+00` stands for.
fn lone_cell(word: &[u8]) -> Option<u8> {
    match word.strip_suffix(b"e+00").unwrap_or(word) {
        [symbol] if symbol.is_ascii_digit() || word == b"." => Some(*symbol),
        [digit @ b'0'..=b'9', b'.', zeros @ ..] if word.len() < HALF_A_BOARD => {
            zeros.iter().all(|&zero| zero == b'0').then_some(*digit)
        }
        _ => BLANK_WORDS.contains(&word).then_some(b'0'),
    }
}
