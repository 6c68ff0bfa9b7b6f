//! Lines: what one says as a whole, apart from its cells.

use super::block::{EMPTY_LINE, RULE, WALL};
use super::error::{Place, ReadError, ReadErrorKind};
use super::list::List;
use super::row::Row;
use super::side::Side;

/// What the current line has shown so far.
#[derive(Clone, Default)]
pub(super) struct Line {
    /// Its first characters in lower case, without spaces.
    pub head: List<[u8; 16]>,
    /// Whether it gave a row, a board or an error.
    pub is_read: bool,
    pub has_text: bool,
    /// Whether a comment has begun after its cells.
    pub in_comment: bool,
    /// Whether it has a quote or a bracket, as the lines of an object do.
    pub has_syntax: bool,
    braces: usize,
    clues: usize,
    separators: usize,
    ends_in_digit: bool,
    /// The first character that is neither a cell nor layout.
    stray: Option<ReadError>,
    /// Whether it has strays of several kinds, or a number such as `2.3` or `12:30`.
    is_prose: bool,
}

impl Line {
    #[inline]
    pub fn push(&mut self, character: char, previous: char, place: Place) {
        if !matches!(character, ' ' | '\t') {
            self.head.push(character.to_ascii_lowercase().try_into().unwrap_or(b'?'));
        }
        if !matches!(character, ' ' | '"') {
            self.ends_in_digit = character.is_ascii_digit();
        }
        match character {
            '{' => (self.has_syntax, self.braces) = (true, self.braces.saturating_add(1)),
            '1'..='9' => self.clues = self.clues.saturating_add(1),
            ',' | ';' | '\t' => self.separators = self.separators.saturating_add(1),
            '"' | '\'' | '[' | ']' | '(' | ')' | '}' => self.has_syntax = true,
            '.' | '-' | ':' if previous.is_ascii_digit() => self.is_prose = true,
            '0' | '.' | ' ' | '|' => {}
            _ => {
                let stray = place.error(ReadErrorKind::Character(character));
                self.is_prose |= self.stray.get_or_insert(stray).kind() != stray.kind();
            }
        }
    }

    /// If this is the header of a numbered column for each cell and one more, the index of the
    /// first cell.
    pub fn first_cell_field(&self, side: impl Side) -> Option<usize> {
        // The numbers of the columns take more digits than any board with an id.
        let is_header = self.separators == side.cells()
            && self.clues > side.cells() * 3 / 2 - 1
            && !self.is_read;
        is_header.then_some(self.ends_in_digit.into())
    }

    /// The name in a heading such as `[State]`.
    pub fn section(&self) -> Option<&[u8]> {
        let name = self.head.strip_prefix(b"[")?;
        let (name, rest) = name.split_at(name.iter().position(|s| !s.is_ascii_lowercase())?);
        (rest.starts_with(b"]") && !name.is_empty() || name == b"puzzle").then_some(name)
    }

    /// A line of digits among one kind of filler is a row that we cannot read. It ends at `end`.
    pub fn unread_row<S: Side>(&self, side: S, end: Place) -> Option<Row<S>> {
        let start = Place { column: 1, ..end };
        let flaw = self.stray.or(Some(start.error(ReadErrorKind::AmbiguousGrid)));
        // Where the filler is the space, the end of the line may have been trimmed.
        let is_wide = if self.stray.is_some() {
            self.head.len() >= side.len().clamp(9, 16)
        } else {
            end.column > 4
        };
        // A macro in TeX takes the row as one argument for each cell.
        let is_row = (is_wide && !self.is_prose || self.braces == side.len()) && self.clues > 0;
        (is_row && !self.is_read).then_some(Row {
            side,
            clues: self.clues,
            flaw,
            start,
            ..Row::default()
        })
    }

    /// How far this line parts the rows above it from those below.
    pub fn gap(&self) -> u8 {
        match *self.head {
            _ if self.is_read => 0,
            [] | [b'#', ..] | [b'/', b'/', ..] => EMPTY_LINE,
            _ if self.has_text => WALL,
            _ => RULE,
        }
    }
}
