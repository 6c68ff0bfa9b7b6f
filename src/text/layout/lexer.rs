//! Cuts the text into words, and into segments: lines and the insides of innermost brackets.

use core::mem;

use super::block::{LINE_BREAK, RULE, Rows, WALL};
use super::error::{Place, ReadError};
use super::finding::{Finding, Findings, Form, Section, Sink};
use super::grid::Grid;
use super::line::Line;
use super::row::Row;
use super::segment::{Segment, Shape};
use super::side::Side;
use super::symbol::{is_clue, plain};
use super::word::{Meaning, Word};
use crate::text::strict::is_plain;

/// The keys of an object that make its puzzle a variant, unless their value is empty.
const VARIANT_KEYS: [&[u8]; 5] = [b"rules", b"ruleset", b"regions", b"cages", b"constraints"];

/// How much of `, "rules": value` has been seen.
#[derive(Clone, Copy, PartialEq)]
enum VariantKey {
    None,
    Start,
    Name,
    Colon,
}

/// Reads a text, and gives what it finds to a [`Sink`].
#[derive(Clone)]
pub(crate) struct Lexer<S: Side, K> {
    /// Where the next character stands.
    pub place: Place,
    /// What the header of a table with one column more than cells said.
    pub first_cell_field: Option<usize>,
    side: S,
    /// The last two characters.
    previous: char,
    earlier: char,
    /// The number of the current record, and whether it has rules.
    record: usize,
    has_rule_key: bool,
    is_finished: bool,
    open_braces: usize,
    key: VariantKey,
    /// Whether a `\n` has come since the last quote.
    in_escaped_lines: bool,
    /// How many more rows belong to an .sdk section such as `[State]`.
    rows_to_skip: usize,
    word: Word<S>,
    line: Line,
    segment: Segment<S>,
    rows: Rows<S>,
    findings: Findings<S, K>,
}

impl<S: Side, K: Sink<S>> Lexer<S, K> {
    #[inline(always)]
    pub fn new(side: S, sink: K) -> Self {
        Self {
            place: Place::default(),
            first_cell_field: None,
            side,
            previous: '\0',
            earlier: '\0',
            record: 0,
            has_rule_key: false,
            is_finished: false,
            open_braces: 0,
            key: VariantKey::None,
            in_escaped_lines: false,
            rows_to_skip: 0,
            word: Word::default(),
            line: Line::default(),
            segment: Segment::new(side),
            rows: Rows::new(side),
            findings: Findings::new(sink),
        }
    }

    pub const fn sink(&mut self) -> &mut K {
        &mut self.findings.sink
    }

    /// Whether the sink has something that should be taken before reading on.
    pub fn is_due(&self) -> bool {
        let open = || (!self.is_finished).then(|| self.rows.first_record().unwrap_or(self.record));
        self.findings.sink.is_due(open)
    }

    /// Whether a line begins here that nothing before it bears on.
    pub fn is_idle(&self) -> bool {
        self.place.column == 1
            && self.previous != '\r'
            && !self.segment.is_bracketed
            && self.open_braces == 0
            && self.findings.section == Section::None
            && self.rows_to_skip == 0
            && self.rows.is_empty()
    }

    /// Reads `text` until a line ends or there is something to take, and returns the rest.
    pub fn read<'a>(&mut self, text: &'a str) -> &'a str {
        let mut characters = text.chars();
        loop {
            // A shortcut for the usual board, with the same effect as 81 steps.
            let rest = characters.as_str();
            if self.word.head.is_empty()
                && self.side.len() == 9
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
            '#' if [0, self.side.cells()].contains(&self.word.head.len()) => {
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
        is_marker
            && (self.segment.written() >= self.side.len() || self.rows.ends_on(self.place.line))
    }

    fn punctuate(&mut self, mark: char, previous: char) {
        self.key = match (self.key, mark) {
            (VariantKey::Name, ':') => VariantKey::Colon,
            (VariantKey::Colon, '{') => VariantKey::Colon,
            (_, ',' | '{') => VariantKey::Start,
            (_, ']' | '}') => VariantKey::None,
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
                if self.open_braces == 0 && mem::take(&mut self.has_rule_key) {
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
        let is_key = self.open_braces > 0
            && self.key == VariantKey::Start
            && VARIANT_KEYS.contains(&&*self.word.head);
        self.key = if is_key { VariantKey::Name } else { VariantKey::None };
        if is_variant {
            self.widen(WALL);
            self.has_rule_key = true;
            self.findings.sink.rule_key(self.record);
        }
        let start = self.word.start;
        match self.word.meaning(self.side) {
            Meaning::Boards(symbols) => {
                let (first, second) = symbols.split_at(self.side.cells());
                let grid = |symbols| Grid::new(self.side, symbols);
                let (first, second) =
                    (grid(first).checked(), (!second.is_empty()).then(|| grid(second)));
                self.found_word(first.map_err(|kind| start.error(kind)), start);
                second.into_iter().for_each(|regions| self.found(Ok(regions), start, Form::Word));
            }
            Meaning::Broken(error) => self.found_word(Err(error), start),
            _ if self.line.in_comment => {}
            Meaning::Cells(cells) => {
                self.line.has_text |= cells.iter().any(is_clue);
                self.segment.add_cells(cells, start);
            }
            Meaning::Text { cells, strays, stray } => {
                self.line.has_text = true;
                self.segment.add_text(cells, strays, stray, start);
            }
            Meaning::Rule => self.segment.add_rule(),
        }
        self.word.clear();
    }

    fn found_word(&mut self, result: Result<Grid<S>, ReadError>, start: Place) {
        self.segment.is_beside_board = true;
        self.end_segment();
        self.segment.is_beside_board = true;
        self.found(result, start, Form::Word);
    }

    fn end_segment(&mut self) {
        let start = self.segment.start();
        match self.segment.finish(self.place, self.first_cell_field) {
            Shape::Other => {}
            _ if self.rows_to_skip > 0 => {
                self.rows_to_skip -= 1;
                (self.line.is_read, self.findings.section) = (true, Section::None);
            }
            Shape::Boards(boards) => {
                for result in boards.into_iter().flatten() {
                    self.found(result, start, Form::Segment);
                }
            }
            Shape::Row(row) => self.add_row(row),
        }
    }

    fn add_row(&mut self, row: Row<S>) {
        self.line.is_read = true;
        self.findings.sink.row(row.start.line, &row.slots);
        let row = Row { record: self.record, last_line: self.place.line, ..row };
        self.rows.push(row, &mut self.findings);
    }

    fn found(&mut self, result: Result<Grid<S>, ReadError>, start: Place, form: Form) {
        (self.line.is_read, self.rows_to_skip) = (true, 0);
        self.widen(WALL);
        let lines = [start.line, self.place.line];
        self.findings.push(Finding { result, start, lines, record: self.record, form });
    }

    fn widen(&mut self, gap: u8) {
        self.rows.widen(gap, &mut self.findings);
    }

    fn end_escaped_line(&mut self) {
        self.end_segment();
        self.widen(LINE_BREAK);
        (self.in_escaped_lines, self.line.in_comment) = (true, false);
    }

    fn end_line(&mut self) {
        self.end_word();
        if let Some(first) = self.line.first_cell_field(self.side) {
            self.first_cell_field = Some(first);
            self.segment.clear();
            self.widen(WALL);
        } else if self.is_finished || !self.segment.goes_on(self.place.line) {
            self.end_segment();
            if let Some(row) =
                self.line.unread_row(self.side, self.place).filter(|_| self.rows_to_skip == 0)
            {
                self.add_row(row);
            }
            self.widen(self.line.gap().saturating_add(LINE_BREAK));
        }
        // Bare cells are no part of an object, so a brace that is open was in a title.
        if self.line.is_read && !self.line.has_syntax && !self.segment.is_bracketed {
            self.open_braces = 0;
        }
        self.findings.sink.line(&self.line.head);
        self.follow_sections();
        (self.line, self.in_escaped_lines) = (Line::default(), false);
        self.next_line();
    }

    /// The sections of an .sdk file after `[Puzzle]` show the same game again.
    fn follow_sections(&mut self) {
        let Some(name) = self.line.section() else {
            if self.line.has_text && !self.line.is_read {
                self.rows_to_skip = 0;
            }
            return;
        };
        self.findings.section = if name == b"puzzle" { Section::Puzzle } else { Section::Other };
        self.rows_to_skip = if matches!(name, b"state" | b"pencilmarks" | b"colours") {
            self.side.len()
        } else {
            0
        };
    }

    #[inline]
    pub fn next_line(&mut self) {
        self.place = Place { line: self.place.line.saturating_add(1), column: 1 };
        if self.open_braces == 0 {
            (self.record, self.has_rule_key) = (self.record.wrapping_add(1), false);
        }
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        if !mem::replace(&mut self.is_finished, true) {
            self.end_line();
            self.widen(WALL);
        }
    }
}
