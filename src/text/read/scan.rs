//! Characters: what each one does to the word, the segment and the line being read.

use super::Finding;
use super::error::{Place, ReadError};
use super::grid::{RULE, Rows, WALL};
use super::line::{ExtraField, Line};
use super::list::List;
use super::row::Row;
use super::segment::{Segment, Shape};
use super::sketch::Sketch;
use super::word::{Meaning, Word};
use crate::board::Board;
use crate::text::strict::is_plain;

/// Where we are in an .sdk file.
#[derive(Clone, Copy, PartialEq)]
enum Section {
    None,
    Puzzle,
    Other,
}

/// Turns characters into boards and errors, in the order of the text.
#[derive(Clone)]
pub(super) struct Scanner {
    /// Where the next character stands.
    pub place: Place,
    /// The number of the current record: a line, or all the lines of one `{ }`.
    pub record: usize,
    open_braces: usize,
    previous: char,
    section: Section,
    /// The last board of a `[Puzzle]` section, which the other sections may repeat.
    puzzle: Option<Board>,
    /// What the header of the table said.
    extra_field: Option<ExtraField>,
    sketch: Sketch,
    line: Line,
    word: Word,
    segment: Segment,
    /// Whether the segment began at an opening bracket, or after a board.
    is_bracketed: bool,
    is_beside_board: bool,
    rows: Rows,
    /// What came after `rows`. One character ends at most a sketch, two boards of cells and a word.
    ready: List<Option<Finding>, 4>,
}

impl Scanner {
    pub fn new() -> Self {
        Self {
            place: Place::START,
            record: 0,
            open_braces: 0,
            previous: '\n',
            section: Section::None,
            puzzle: None,
            extra_field: None,
            sketch: Sketch::default(),
            line: Line::EMPTY,
            word: Word::EMPTY,
            segment: Segment::new(),
            is_bracketed: false,
            is_beside_board: false,
            rows: Rows::EMPTY,
            ready: List::new(None),
        }
    }

    /// What has been found so far. Take it all before reading on.
    pub fn next(&mut self) -> Option<Finding> {
        let grid = self.rows.next();
        if let Some(Finding { result: Ok(board), .. }) = grid {
            self.puzzle = Some(board);
        }
        grid.or_else(|| {
            let finding = *self.ready.first()?;
            self.ready.remove(0..1);
            finding
        })
    }

    /// The earliest record that may still give a board.
    pub fn open_record(&self) -> usize {
        self.rows.first().map_or(self.record, |row| row.record)
    }

    /// Whether a line begins here that nothing before it bears on.
    #[inline]
    pub fn is_idle(&self) -> bool {
        self.previous == '\n'
            && !self.is_bracketed
            && self.open_braces == 0
            && self.section == Section::None
            && self.sketch.is_empty()
            && self.rows.first().is_none()
            && self.ready.is_empty()
    }

    /// Reads `text` until a line ends or there is something to take, and returns the rest.
    pub fn read<'a>(&mut self, text: &'a str) -> &'a str {
        let mut characters = text.chars();
        loop {
            let rest = characters.as_str();
            if self.word.is_empty() && self.start_long_word(rest) {
                characters = rest[81..].chars();
            }
            let Some(character) = characters.next() else { return "" };
            self.step(character);
            if self.place.column == 1 || !self.ready.is_empty() || self.rows.is_due() {
                return characters.as_str();
            }
        }
    }

    /// A shortcut for the usual board, with the same effect as 81 calls of `step`.
    fn start_long_word(&mut self, text: &str) -> bool {
        let Some(symbols @ [b'.' | b'0'..=b'9', .., b'.' | b'0'..=b'9']) =
            text.as_bytes().first_chunk::<81>()
        else {
            return false;
        };
        if self.previous == '\\' || !is_plain(symbols) {
            return false;
        }
        self.word.start_with(symbols, self.place);
        self.line.head.push(b'0');
        self.previous = '0';
        self.place.column = self.place.column.saturating_add(81);
        true
    }

    fn step(&mut self, character: char) {
        let character = plain(character);
        let previous = core::mem::replace(&mut self.previous, character);
        match character {
            '\n' if previous == '\r' => return,
            '\n' | '\r' => return self.end_line(),
            '\u{feff}' => return,
            _ => self.line.push(character, previous, self.place),
        }
        match character {
            // An escape in a string.
            'n' | 'r' | 't' if previous == '\\' => {}
            // A word processor's version of three dots.
            '…' => (0..3).for_each(|_| self.word.push('.', self.place)),
            // A closing tag.
            '/' if previous == '<' => self.end_segment(false),
            ' ' | '"' | '\'' | '`' | ':' | '/' | '\\' | '<' | '>' => self.end_word(),
            '\t' if self.is_bracketed => self.end_word(),
            ',' | ';' | '\t' | '&' => {
                self.end_word();
                self.segment.add_separator(self.place, !self.is_bracketed);
            }
            '|' | '!' => {
                self.end_word();
                self.segment.add_bar(self.place);
            }
            '=' | '~' => {
                self.end_word();
                self.segment.add_rule();
            }
            '#' if self.word.is_empty() || self.word.is_whole_board() => {
                self.end_word();
                self.word.push(character, self.place);
                self.end_word();
            }
            '[' | '(' | '{' => {
                self.end_segment(false);
                self.is_bracketed = true;
                self.open_braces = self.open_braces.saturating_add(usize::from(character == '{'));
            }
            ']' | ')' | '}' => {
                self.end_segment(false);
                self.rows.widen(RULE);
                self.open_braces = self.open_braces.saturating_sub(usize::from(character == '}'));
            }
            _ => self.word.push(character, self.place),
        }
        if matches!(character, '"' | '\'') {
            self.segment.add_quote();
        }
        self.place.column = self.place.column.saturating_add(1);
    }

    fn end_word(&mut self) {
        if self.word.is_empty() {
            return;
        }
        let start = self.word.start;
        self.line.has_long_word |= self.word.is_long();
        match self.word.take() {
            Meaning::Board(Ok(board)) if self.is_state(&board) => {}
            Meaning::Board(result) => {
                self.is_beside_board = true;
                self.end_segment(false);
                self.is_beside_board = true;
                self.found(result, start);
            }
            Meaning::Run(run) => {
                self.line.has_text |= run.has_digit();
                self.segment.add_run(run, start);
            }
            Meaning::Number { len, is_cut_off } => {
                self.line.has_text = true;
                self.segment.add_number(len, is_cut_off, start);
            }
            Meaning::Rule => self.segment.add_rule(),
            Meaning::Text { cells, strays, stray } => {
                self.line.has_text = true;
                self.segment.add_text(cells, strays, stray, start);
            }
        }
    }

    /// Whether `board` is the puzzle of an .sdk file again, perhaps with more digits.
    fn is_state(&self, board: &Board) -> bool {
        let extends = |puzzle: Board| {
            puzzle.bytes().iter().zip(board.bytes()).all(|(&clue, &cell)| clue == 0 || clue == cell)
        };
        self.section == Section::Other && self.puzzle.is_some_and(extends)
    }

    fn end_segment(&mut self, at_line_end: bool) {
        self.end_word();
        self.segment.end_field(self.place, at_line_end && !self.is_bracketed);
        if !self.segment.is_empty() && self.section != Section::Other {
            self.take_segment();
        }
        self.segment.clear();
        (self.is_bracketed, self.is_beside_board) = (false, false);
    }

    fn take_segment(&mut self) {
        let start = self.segment.start();
        match self.segment.shape(self.is_beside_board, self.extra_field) {
            Shape::Boards(first, second) => {
                [Some(first), second].into_iter().flatten().for_each(|b| self.found(Ok(b), start));
            }
            Shape::NearlyABoard(error) => self.found(Err(error), start),
            Shape::Row(row) => {
                if row.flaw.is_none() {
                    self.mark_read();
                }
                self.rows.push(Row { record: self.record, ..row });
                self.line.has_row = true;
            }
            Shape::Other => {}
        }
    }

    fn found(&mut self, result: Result<Board, ReadError>, start: Place) {
        self.mark_read();
        if self.section == Section::Puzzle {
            self.puzzle = result.ok();
        }
        self.rows.widen(WALL);
        self.ready.push(Some(Finding { result, start, record: self.record }));
    }

    fn mark_read(&mut self) {
        self.line.is_read = true;
        let error = self.sketch.end();
        self.report_sketch(error);
    }

    fn report_sketch(&mut self, error: Option<ReadError>) {
        if let Some(error) = error {
            // In a record of its own, as no board that follows is its solution.
            let record = self.record.wrapping_sub(1);
            self.rows.widen(WALL);
            self.ready.push(Some(Finding { result: Err(error), start: error.place(), record }));
        }
    }

    fn sketch_line(&mut self) {
        if self.section != Section::Other {
            let error = self.sketch.add(&self.line, self.place);
            self.report_sketch(error);
        }
    }

    fn end_line(&mut self) {
        self.end_word();
        if !(self.is_bracketed && self.segment.is_unfinished(self.place.line)) {
            self.end_segment(true);
            self.rows.widen(self.line.gap());
            self.sketch_line();
        }
        self.extra_field = self.line.extra_field().or(self.extra_field);
        // Bare cells are no part of an object, so a brace that is open was in a title.
        if self.line.is_read && !self.line.has_syntax {
            self.open_braces = 0;
        }
        self.section = match (self.line.section(), self.section) {
            (Some(b"puzzle"), _) => Section::Puzzle,
            (Some(b"state" | b"pencilmarks" | b"colours"), _) => Section::Other,
            (Some(_), Section::Puzzle) => Section::Other,
            (_, section) => section,
        };
        self.line = Line::EMPTY;
        self.next_line();
    }

    #[inline]
    pub fn next_line(&mut self) {
        self.place = Place { line: self.place.line.saturating_add(1), column: 1 };
        self.record = self.record.wrapping_add(usize::from(self.open_braces == 0));
    }

    /// Ends the text.
    pub fn finish(&mut self) {
        self.end_segment(true);
        self.sketch_line();
        self.mark_read();
        self.line = Line::EMPTY;
        self.rows.widen(WALL);
        self.record = self.record.wrapping_add(1);
    }
}

/// The ASCII character that does the same job as `character`, if there is one.
fn plain(character: char) -> char {
    match character {
        ' '..='~' | '\n' | '\r' | '\t' => character,
        '\u{ff01}'..='\u{ff5e}' => char::from((u32::from(character) - 0xfee0) as u8),
        '·' | '•' | '∙' | '⋅' | '□' | '・' => '.',
        '–' | '—' | '−' => '-',
        '‘' | '’' | '“' | '”' => '"',
        '│' | '┃' | '║' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '¦' | '‖' => '|',
        // The rest of Unicode's box drawing.
        '\u{2500}'..='\u{257f}' => '=',
        _ if character.is_whitespace() || character.is_control() => ' ',
        _ => character,
    }
}
