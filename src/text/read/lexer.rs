//! Cuts the text into words, and into segments: lines and the insides of innermost brackets.

use core::mem;

use super::block::{LINE_BREAK, RULE, Rows, WALL};
use super::error::{Place, ReadError};
use super::line::Line;
use super::list::List;
use super::records::{Finding, Records, Section};
use super::row::Row;
use super::segment::{Segment, Shape};
use super::symbol::{is_clue, is_region_map};
use super::word::{Meaning, Word};
use crate::board::Board;
use crate::text::strict::is_plain;

/// The keys of an object that make its puzzle a variant, unless their value is empty.
const VARIANT_KEYS: [&[u8]; 5] = [b"rules", b"ruleset", b"regions", b"cages", b"constraints"];

/// How much of `"rules": value` has been seen.
#[derive(Clone, Copy, Default, PartialEq)]
enum VariantKey {
    #[default]
    None,
    Name,
    Colon,
}

#[derive(Clone, Default)]
pub(super) struct Lexer {
    /// Where the next character stands.
    pub place: Place,
    /// Whether a line begins here that nothing before it bears on, as of the last `take`.
    pub is_idle: bool,
    /// The last two characters.
    previous: char,
    earlier: char,
    /// The number of the current record: a line, or all the lines of one `{ }`.
    record: usize,
    is_finished: bool,
    open_braces: usize,
    key: VariantKey,
    /// Whether a `\n` has come since the last quote.
    in_escaped_lines: bool,
    /// How many more rows belong to an .sdk section such as `[State]`.
    rows_to_skip: u8,
    /// What the header of a table of 82 columns said.
    first_of_82: Option<usize>,
    /// The last lines of nine letters, which may draw the regions of a jigsaw.
    letters: List<u8, 81>,
    word: Word,
    line: Line,
    segment: Segment,
    rows: Rows,
    records: Records,
}

impl Lexer {
    fn is_due(&self) -> bool {
        let open = || (!self.is_finished).then(|| self.rows.first_record().unwrap_or(self.record));
        !self.records.is_empty() && self.records.is_due(open())
    }

    /// The next finding that is final. Take them all before reading on.
    pub fn take(&mut self) -> Option<Finding> {
        let finding = self.is_due().then(|| self.records.pop());
        self.is_idle = self.place.column == 1
            && self.previous != '\r'
            && !self.segment.is_bracketed
            && self.open_braces == 0
            && self.records.section == Section::None
            && self.rows_to_skip == 0
            && self.rows.is_empty()
            && self.records.is_empty();
        finding
    }

    /// Reads `text` until a line ends or there is something to take, and returns the rest.
    pub fn read<'a>(&mut self, text: &'a str) -> &'a str {
        let mut characters = text.chars();
        loop {
            // A shortcut for the usual board, with the same effect as 81 steps.
            let rest = characters.as_str();
            if self.word.head.is_empty()
                && let Some(symbols @ [b'.' | b'0'..=b'9', b'.' | b'0'..=b'9', ..]) =
                    rest.as_bytes().first_chunk::<81>()
                && is_plain(symbols)
            {
                self.word.start_with(symbols, self.place);
                (self.earlier, self.previous) = (symbols[79].into(), symbols[80].into());
                self.line.push('0', '0', self.place);
                self.place.advance(81);
                characters = rest[81..].chars();
            }
            let Some(character) = characters.next() else { return "" };
            if let Some(character) = plain(character) {
                self.step(character);
            }
            if self.word.head.is_empty() && (self.place.column == 1 || self.is_due()) {
                return characters.as_str();
            }
        }
    }

    fn step(&mut self, character: char) {
        let previous = mem::replace(&mut self.previous, character);
        let earlier = mem::replace(&mut self.earlier, previous);
        match character {
            '\n' if previous == '\r' => return,
            '\n' | '\r' => return self.end_line(),
            _ => self.line.push(character, previous, self.place),
        }
        match character {
            '.' | '0'..='9' => self.word.push(character, self.place),
            // Escapes in a string.
            'n' if previous == '\\' => self.end_escaped_line(),
            'r' | 't' if previous == '\\' => {}
            // A word processor's version of three dots.
            '…' => (0..3).for_each(|_| self.word.push('.', self.place)),
            // A spreadsheet's `#DIV/0!` is no blank.
            '!' if [earlier, previous] == ['/', '0'] => self.word.push(character, self.place),
            // A closing tag.
            '/' if previous == '<' => self.end_segment(),
            '#' | '%' | '/' if self.starts_comment([earlier, previous, character]) => {
                self.line.in_comment = true;
            }
            ' ' | '"' | '\'' | '`' | ':' | '/' | '\\' | '<' | '>' | ',' | ';' | '\t' | '&'
            | '|' | '!' | '=' | '~' | '[' | '(' | '{' | ']' | ')' | '}' => {
                self.end_word();
                self.punctuate(character, previous);
            }
            '#' if matches!(self.word.head.len(), 0 | 81) => {
                self.end_word();
                self.word.push(character, self.place);
                self.end_word();
            }
            _ => self.word.push(character, self.place),
        }
        self.place.advance(1);
    }

    fn starts_comment(&self, last: [char; 3]) -> bool {
        let is_marker = matches!(
            last,
            [' ' | '\t' | ',' | ';', '/', '/'] | [_, ' ' | '\t' | ',' | ';', '#' | '%']
        );
        is_marker && (self.segment.written() >= 9 || self.rows.ends_on(self.place.line))
    }

    fn punctuate(&mut self, mark: char, previous: char) {
        self.key = match (self.key, mark) {
            (VariantKey::Name, ':') => VariantKey::Colon,
            (_, ',' | ']' | '}') => VariantKey::None,
            (key, _) => key,
        };
        match mark {
            '[' | '(' | '{' => {
                self.end_segment();
                self.segment.is_bracketed = true;
                self.open_braces = self.open_braces.saturating_add((mark == '{').into());
            }
            ']' | ')' | '}' => {
                self.end_segment();
                self.widen(RULE);
                self.open_braces = self.open_braces.saturating_sub((mark == '}').into());
                if self.open_braces == 0 && self.records.variant == Some(self.record) {
                    self.widen(WALL);
                    self.record = self.record.wrapping_add(1);
                }
            }
            _ if self.line.in_comment => {}
            '"' | '\'' => {
                let ends_board = self.segment.add_quote(self.place, previous);
                if mem::take(&mut self.in_escaped_lines) || ends_board {
                    self.end_segment();
                    self.widen(RULE);
                }
            }
            '\t' if self.segment.is_bracketed => {}
            ',' | ';' | '\t' | '&' => self.segment.add_separator(self.place),
            '|' | '!' => self.segment.add_bar(self.place),
            '=' | '~' => self.segment.add_rule(),
            _ => {}
        }
    }

    fn end_word(&mut self) {
        if self.word.head.is_empty() {
            return;
        }
        let is_variant = self.key == VariantKey::Colon && *self.word.head != *b"null";
        let is_key = self.open_braces > 0 && VARIANT_KEYS.contains(&&*self.word.head);
        self.key = if is_key { VariantKey::Name } else { VariantKey::None };
        if is_variant {
            self.widen(WALL);
            self.records.mark_variant(self.record);
        }
        let start = self.word.start;
        match self.word.meaning() {
            Meaning::Board(result) => {
                self.segment.is_beside_board = true;
                self.end_segment();
                self.segment.is_beside_board = true;
                self.found(result, start);
            }
            _ if self.line.in_comment => {}
            Meaning::Cells(cells) => {
                self.line.has_text |= cells.iter().any(is_clue);
                self.segment.add_cells(cells, start);
            }
            Meaning::Text(cells, strays, stray) => {
                self.line.has_text = true;
                self.segment.add_text(cells, strays, stray, start);
            }
            Meaning::Rule => self.segment.add_rule(),
        }
        self.word.clear();
    }

    fn end_segment(&mut self) {
        let start = self.segment.start();
        match self.segment.finish(self.place, self.first_of_82) {
            Shape::Other => {}
            _ if self.rows_to_skip > 0 => {
                self.rows_to_skip -= 1;
                (self.line.is_read, self.records.section) = (true, Section::None);
            }
            Shape::Boards(boards) => {
                boards.into_iter().flatten().for_each(|b| self.found(b, start))
            }
            Shape::Row(row) => self.add_row(row),
        }
    }

    fn add_row(&mut self, row: Row) {
        self.line.is_read = true;
        self.rows.push(Row { record: self.record, ..row }, &mut self.records);
    }

    fn found(&mut self, result: Result<Board, ReadError>, start: Place) {
        (self.line.is_read, self.rows_to_skip) = (true, 0);
        self.widen(WALL);
        self.records.push(Finding::new(result, start, self.record));
    }

    fn widen(&mut self, gap: u8) {
        self.rows.widen(gap, &mut self.records);
    }

    fn end_escaped_line(&mut self) {
        self.end_segment();
        self.widen(LINE_BREAK);
        (self.in_escaped_lines, self.line.in_comment) = (true, false);
    }

    fn end_line(&mut self) {
        self.end_word();
        if let Some(first) = self.line.first_of_82() {
            self.first_of_82 = Some(first);
            self.segment.clear();
            self.widen(WALL);
        } else if self.is_finished || !self.segment.goes_on(self.place.line) {
            self.end_segment();
            if let Some(row) = self.line.unread_row(self.place).filter(|_| self.rows_to_skip == 0) {
                self.add_row(row);
            }
            self.widen(self.line.gap().saturating_add(LINE_BREAK));
        }
        // Bare cells are no part of an object, so a brace that is open was in a title.
        if self.line.is_read && !self.line.has_syntax && !self.segment.is_bracketed {
            self.open_braces = 0;
        }
        self.follow_letters();
        self.follow_sections();
        (self.line, self.in_escaped_lines) = (Line::default(), false);
        self.next_line();
    }

    fn follow_letters(&mut self) {
        if self.line.head.len() != 9 || !self.line.head.iter().all(u8::is_ascii_alphabetic) {
            return self.letters.truncate(0);
        }
        if self.letters.is_full() {
            self.letters.advance(9);
        }
        self.letters.extend(&self.line.head);
        if self.letters.first_chunk().is_some_and(is_region_map) {
            self.records.mark_jigsaw();
        }
    }

    /// The sections of an .sdk file after `[Puzzle]` show the same game again.
    fn follow_sections(&mut self) {
        let Some(name) = self.line.section() else {
            if self.line.has_text && !self.line.is_read {
                self.rows_to_skip = 0;
            }
            return;
        };
        self.records.section = if name == b"puzzle" { Section::Puzzle } else { Section::Other };
        self.rows_to_skip =
            if matches!(name, b"state" | b"pencilmarks" | b"colours") { 9 } else { 0 };
    }

    #[inline]
    pub fn next_line(&mut self) {
        self.place = Place { line: self.place.line.saturating_add(1), column: 1 };
        self.record = self.record.wrapping_add((self.open_braces == 0).into());
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        if !mem::replace(&mut self.is_finished, true) {
            self.end_line();
            self.widen(WALL);
        }
    }
}

/// The ASCII character that does the same job as `character`, or `None` if it is invisible.
fn plain(character: char) -> Option<char> {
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
