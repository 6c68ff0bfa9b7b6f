//! Lines: what one says as a whole, apart from its cells.

use super::error::{Place, ReadError, ReadErrorKind};
use super::grid::{EMPTY_LINE, RULE, WALL};
use super::list::List;

/// In a table of 82 columns, the one that is no cell.
#[derive(Clone, Copy)]
pub(super) enum ExtraField {
    First,
    Last,
}

/// What the current line has shown so far.
#[derive(Clone)]
pub(super) struct Line {
    /// Its first characters in lower case, without spaces.
    pub head: List<u8, 16>,
    pub has_text: bool,
    pub has_row: bool,
    pub has_bars: bool,
    /// Whether it has a word as long as a board, whose characters may not have been counted.
    pub has_long_word: bool,
    /// Whether it gave a board, an error or a row with no flaw.
    pub is_read: bool,
    /// Whether it has a quote or a bracket, as the lines of an object do.
    pub has_syntax: bool,
    /// How often each digit from 1 to 9 occurs.
    pub digits: [u8; 9],
    /// The first character that is neither a cell nor layout.
    pub stray: Option<ReadError>,
    /// Whether it has strays of several kinds, or a number such as `2.3` or `12:30`.
    pub is_prose: bool,
    separators: u8,
    ends_in_digit: bool,
}

impl Line {
    pub const EMPTY: Self = Self {
        head: List::new(0),
        has_text: false,
        has_row: false,
        has_bars: false,
        has_long_word: false,
        is_read: false,
        has_syntax: false,
        digits: [0; 9],
        stray: None,
        is_prose: false,
        separators: 0,
        ends_in_digit: false,
    };

    pub fn push(&mut self, character: char, previous: char, place: Place) {
        if !matches!(character, ' ' | '\t') {
            self.head.push(character.to_ascii_lowercase().try_into().unwrap_or(b'?'));
        }
        if !matches!(character, ' ' | '"') {
            self.ends_in_digit = character.is_ascii_digit();
        }
        match character {
            '1'..='9' => {
                let count = &mut self.digits[character as usize - '1' as usize];
                *count = count.saturating_add(1);
            }
            ',' | ';' | '\t' => self.separators = self.separators.saturating_add(1),
            '"' | '\'' | '[' | ']' | '(' | ')' | '{' | '}' => self.has_syntax = true,
            '.' | '-' | ':' if previous.is_ascii_digit() => self.is_prose = true,
            '|' => self.has_bars = true,
            '0' | '.' | ' ' => {}
            _ => {
                let stray = place.error(ReadErrorKind::Character(character));
                self.is_prose |= self.stray.get_or_insert(stray).kind() != stray.kind();
            }
        }
    }

    pub fn digit_count(&self) -> usize {
        self.digits.into_iter().map(usize::from).sum()
    }

    /// If this is the header of 81 numbered columns and one more, where that one stands.
    pub fn extra_field(&self) -> Option<ExtraField> {
        let extra = if self.ends_in_digit { ExtraField::First } else { ExtraField::Last };
        // The numbers of the columns take more digits than any board with an id.
        (self.separators == 81 && !self.has_long_word && self.digit_count() > 120).then_some(extra)
    }

    /// The name in a heading such as `[State]`.
    pub fn section(&self) -> Option<&[u8]> {
        let name = self.head.strip_prefix(b"[")?;
        let (name, rest) = name.split_at(name.iter().position(|s| !s.is_ascii_lowercase())?);
        (rest.starts_with(b"]") && !name.is_empty() || name == b"puzzle").then_some(name)
    }

    /// How far this line parts the rows above it from those below.
    pub fn gap(&self) -> u8 {
        match *self.head {
            _ if self.has_row => 0,
            [] | [b'#', ..] | [b'/', b'/', ..] => EMPTY_LINE,
            _ if self.has_text => WALL,
            _ => RULE,
        }
    }
}
