//! Segments: what stands between line ends and brackets. One may be a row, or a whole board.

use core::array;
use core::ops::Range;

use super::error::{Place, ReadError, ReadErrorKind};
use super::frame::{self, Bars, Framed};
use super::line::ExtraField;
use super::list::List;
use super::row::{Evidence, Row, Slot, Slots, Style};
use super::word::{Blanks, EMPTY_FIELD, HALF_A_BOARD, LONGER_THAN_A_NUMBER, NEARLY_A_BOARD, Run};
use crate::board::Board;

/// From this many cells on, a segment was meant as a row.
const NEARLY_A_ROW: usize = 7;

#[derive(Clone, Copy)]
enum Token {
    Run(Run),
    EmptyField,
    Text,
}

/// What a segment turns out to be.
pub(super) enum Shape {
    /// A board, or two such as a puzzle and its solution.
    Boards(Board, Option<Board>),
    NearlyABoard(ReadError),
    Row(Row),
    Other,
}

/// Counts of what a segment has held.
#[derive(Clone, Copy, Default)]
struct Tally {
    /// Characters that could be cells.
    symbols: usize,
    longest_number: usize,
    /// The first word that looks like the start of a board.
    cut_off: Option<ReadError>,
    /// Words that are not all cells, and their other characters.
    words: usize,
    strays: usize,
    /// The likeliest reason why this is not a row.
    flaw: Option<ReadError>,
    start: Option<Place>,
    has_separators: bool,
    has_rule: bool,
    is_field_filled: bool,
    is_field_quoted: bool,
}

/// The segment being read.
#[derive(Clone)]
pub(super) struct Segment {
    /// Room for two boards and a few more fields. Columns wrap, as only their distances count.
    tokens: List<(u16, Token), 176>,
    bars: Bars,
    tally: Tally,
}

impl Segment {
    pub fn new() -> Self {
        Self { tokens: List::new((0, Token::Text)), bars: List::new(0), tally: Tally::default() }
    }

    pub fn clear(&mut self) {
        self.tokens.clear();
        self.bars.clear();
        self.tally = Tally::default();
    }

    pub fn is_empty(&self) -> bool {
        self.tally.start.is_none()
    }

    pub fn start(&self) -> Place {
        self.tally.start.unwrap_or(Place::START)
    }

    fn push(&mut self, token: Token, place: Place) {
        self.tally.start.get_or_insert(place);
        let is_more_text = self.tally.is_field_filled
            && matches!((token, self.tokens.last()), (Token::Text, Some((_, Token::Text))));
        if !is_more_text {
            self.tokens.push((place.column as u16, token));
        }
        self.tally.is_field_filled = true;
    }

    pub fn add_run(&mut self, run: Run, place: Place) {
        self.push(Token::Run(run), place);
        self.tally.symbols = self.tally.symbols.saturating_add(run.len.into());
        if run.len > 1 && run.blanks & !0b10 == 0 && self.tally.flaw.is_none() {
            self.tally.flaw = Some(place.error(ReadErrorKind::SeveralDigits));
        }
    }

    pub fn add_number(&mut self, len: usize, is_cut_off: bool, place: Place) {
        self.push(Token::Text, place);
        if is_cut_off {
            self.tally.cut_off.get_or_insert(place.error(ReadErrorKind::BoardLength(len)));
        }
        self.tally.symbols = self.tally.symbols.saturating_add(len);
        self.tally.longest_number = self.tally.longest_number.max(len);
    }

    pub fn add_text(&mut self, cells: usize, strays: usize, stray: ReadError, place: Place) {
        self.push(Token::Text, place);
        let tally = &mut self.tally;
        if cells >= strays {
            tally.symbols = tally.symbols.saturating_add(cells);
        }
        // Text before the first cell is a label.
        if tally.symbols > 0 {
            tally.flaw.get_or_insert(stray);
        }
        tally.words = tally.words.saturating_add(1);
        tally.strays = tally.strays.saturating_add(strays);
    }

    pub fn add_rule(&mut self) {
        self.tally.has_rule = true;
    }

    pub fn add_bar(&mut self, place: Place) {
        self.tally.start.get_or_insert(place);
        self.bars.push((place.column as u16).into());
    }

    pub fn add_separator(&mut self, place: Place, is_table: bool) {
        self.tally.has_separators = true;
        self.end_field(place, is_table);
    }

    /// Nothing at all is a field in a table, but in an array it takes a pair of quotes.
    pub fn end_field(&mut self, place: Place, is_table: bool) {
        let Tally { has_separators, is_field_filled, is_field_quoted, .. } = self.tally;
        if has_separators && !is_field_filled && (is_table || is_field_quoted) {
            self.push(Token::EmptyField, place);
        }
        (self.tally.is_field_filled, self.tally.is_field_quoted) = (false, false);
    }

    pub fn add_quote(&mut self) {
        self.tally.is_field_quoted = true;
    }

    /// Whether, after an opening bracket, this goes on past the end of `line`.
    pub fn is_unfinished(&self, line: usize) -> bool {
        let is_row = self.start().line == line && self.cells(self.unit()) == 9;
        self.tally.words == 0 && self.bars.is_empty() && !self.tokens.is_full() && !is_row
    }

    /// Beside a board, lesser numbers are its id and statistics.
    pub fn shape(&self, is_beside_board: bool, extra: Option<ExtraField>) -> Shape {
        let Tally { symbols, longest_number, words, .. } = self.tally;
        if symbols.saturating_add(self.tokens.len()) < NEARLY_A_ROW && self.bars.len() < 2 {
            return Shape::Other;
        }
        let unit = self.unit();
        let cells = self.cells(unit);
        let stretch = self.longest_stretch(unit);

        let is_drawn = words == 0 && longest_number == 0 && self.runs().all(Run::is_drawn);
        let is_long = cells >= HALF_A_BOARD && cells / 3 >= words
            || (NEARLY_A_BOARD..=90).contains(&self.len(stretch.clone(), unit))
                && self.runs().any(Run::has_digit);
        if is_drawn && (is_long || self.tally.has_rule) {
            Shape::Other
        } else if is_long {
            let all = self.boards(stretch.clone(), unit, cells);
            let without = |extra| match extra {
                ExtraField::First => self.boards(1..82, unit, cells),
                ExtraField::Last => self.boards(0..81, unit, cells),
            };
            match extra.filter(|_| stretch == (0..82) && self.tally.has_separators).map(without) {
                Some(Shape::Boards(board, None)) if board.is_valid() => Shape::Boards(board, None),
                _ => all,
            }
        } else if let Some(error) =
            self.tally.cut_off.filter(|_| symbols < NEARLY_A_BOARD || words > 0)
        {
            Shape::NearlyABoard(error)
        } else if is_beside_board {
            Shape::Other
        } else if longest_number >= LONGER_THAN_A_NUMBER && words == 0 {
            Shape::NearlyABoard(self.length_error(symbols))
        } else {
            let row = self.framed_row().or_else(|| self.row(stretch, unit));
            let is_rule = |row: &Row| is_drawn && row.flaw.is_some();
            row.filter(|row| !is_rule(row)).map_or(Shape::Other, Shape::Row)
        }
    }

    /// How many cells stand together: whichever of 1, 3 and 9 covers most. 0 stands for any
    /// number, in a row that is split unevenly.
    fn unit(&self) -> u8 {
        let covered = |&len: &u8| self.runs().filter(|run| run.len == len).count() * len as usize;
        let unit =
            [1, 3, 9].into_iter().filter(|len| covered(len) > 0).max_by_key(covered).unwrap_or(1);
        let is_uneven = self.tally.symbols == 9 && self.cells(unit) != 9;
        if is_uneven && self.tally.words == 0 && !self.tally.has_separators { 0 } else { unit }
    }

    fn runs(&self) -> impl Iterator<Item = Run> {
        self.tokens.iter().filter_map(|&(_, token)| token.run(0))
    }

    /// The number of written cells.
    fn cells(&self, unit: u8) -> usize {
        self.tokens
            .iter()
            .filter_map(|(_, token)| token.run(unit))
            .map(|run| usize::from(run.len))
            .sum()
    }

    /// The number of slots.
    fn len(&self, tokens: Range<usize>, unit: u8) -> usize {
        self.tokens[tokens].iter().map(|(_, token)| token.slots(unit).len()).sum()
    }

    fn slots(&self, tokens: Range<usize>, unit: u8) -> impl Iterator<Item = Slot> + Clone {
        self.tokens[tokens].iter().flat_map(move |&(_, token)| token.slots(unit))
    }

    fn blanks(&self, tokens: Range<usize>) -> Blanks {
        let runs = self.tokens[tokens].iter().filter_map(|&(_, token)| token.run(0));
        runs.fold(0, |blanks, run| blanks | run.blanks)
    }

    /// The tokens that give the most slots with no text among them.
    fn longest_stretch(&self, unit: u8) -> Range<usize> {
        let is_text = |&(_, token): &(u16, Token)| token.slots(unit).next() == Some(Slot::Text);
        let mut next = 0;
        let stretches = self.tokens.split(is_text).map(|stretch| {
            let start = next;
            next += stretch.len() + 1;
            start..start + stretch.len()
        });
        stretches.max_by_key(|tokens| self.len(tokens.clone(), unit)).unwrap_or(0..0)
    }

    fn boards(&self, mut stretch: Range<usize>, unit: u8, all: usize) -> Shape {
        // A lone digit before or after groups of cells is an id or a grade.
        let is_lone = |index: usize| unit > 1 && self.tokens[index].1.run(1).is_some();
        stretch.start = stretch.clone().find(|&index| !is_lone(index)).unwrap_or(stretch.end);
        stretch.end =
            stretch.clone().rfind(|&index| !is_lone(index)).map_or(stretch.end, |last| last + 1);
        let (slots, blanks) = (self.slots(stretch.clone(), unit), self.blanks(stretch));
        let written = slots.clone().filter_map(Slot::cell).count();
        let has_fields = blanks == 0 && !matches!(written, 81 | 162);
        let mut cells = slots.filter_map(|slot| slot.cell().or(has_fields.then_some(0)));
        let count = cells.clone().count();
        if matches!(count, 81 | 162) && !self.tokens.is_full() {
            let mut board = || Board::from_bytes(array::from_fn(|_| cells.next().unwrap_or(0)));
            return Shape::Boards(board(), (count == 162).then(board));
        }
        Shape::NearlyABoard(self.flaw().unwrap_or(self.length_error(count.max(all))))
    }

    /// With the right number of cells, it is the layout that is wrong.
    fn length_error(&self, cells: usize) -> ReadError {
        self.start().error(match cells {
            81 => ReadErrorKind::AmbiguousGrid,
            _ => ReadErrorKind::BoardLength(cells),
        })
    }

    /// The token that broke a row or board, unless there is only a wrong number of cells.
    fn flaw(&self) -> Option<ReadError> {
        let is_one_cell_a_word =
            self.tokens.len() >= 9 && self.runs().any(|run| run.len != 3 && run.len != 9);
        let counts = |flaw: &ReadError| flaw.kind() != ReadErrorKind::SeveralDigits;
        self.tally.flaw.filter(|flaw| counts(flaw) || is_one_cell_a_word)
    }

    fn framed_row(&self) -> Option<Row> {
        if self.bars.len() < 2 || self.tally.has_separators || self.runs().any(|r| r.blanks != 0) {
            return None;
        }
        let marks =
            self.tokens.iter().flat_map(|&(column, token)| (column.into()..).zip(token.slots(0)));
        let Framed { slots, evidence, is_wide, is_crowded } = frame::place(&self.bars, marks)?;
        let len = slots.split(|&slot| slot == Slot::Text).map(<[_]>::len).max()?;
        let short = (len < 9).then_some(ReadErrorKind::RowLength(len));
        let flaw = is_crowded.then_some(ReadErrorKind::SeveralDigits).or(short);
        let has_blanks = slots.contains(&Slot::Empty);
        (len >= NEARLY_A_ROW && has_blanks).then(|| Row {
            slots,
            width: slots.len() as u8,
            blanks: EMPTY_FIELD,
            style: self.style(self.unit()),
            evidence,
            is_wide,
            flaw: flaw.map(|kind| self.start().error(kind)),
            start: self.start(),
            ..Row::EMPTY
        })
    }

    fn row(&self, stretch: Range<usize>, unit: u8) -> Option<Row> {
        let Tally { symbols, words, strays, .. } = self.tally;
        let len = self.len(stretch.clone(), unit);
        let is_nearly_row = len >= NEARLY_A_ROW
            || symbols >= NEARLY_A_ROW && strays <= 1
            || self.tokens.len() >= 9 && words <= 2;
        if !is_nearly_row {
            return None;
        }
        let (mut slots, mut written) = (Slots::new(Slot::Text), 0);
        (0..stretch.start).for_each(|_| slots.push(Slot::Text));
        self.slots(stretch.clone(), unit).for_each(|slot| {
            slots.push(slot);
            written += usize::from(slot != Slot::Empty);
        });
        (stretch.end..self.tokens.len()).for_each(|_| slots.push(Slot::Text));
        let blanks = self.blanks(stretch.clone());
        let has_fields = written < 9 && len > written;
        // Up to two more cells may be the number of the row.
        let fits = (9..=11).contains(&written) || has_fields && len >= 9;
        let length = ReadErrorKind::RowLength(if has_fields { len.max(symbols) } else { symbols });
        let is_alone = stretch.len() == self.tokens.len() && unit != 0 && blanks.count_ones() <= 1;
        Some(Row {
            slots,
            width: (self.tokens.len() - stretch.len() + len) as u8,
            blanks: if has_fields { blanks | EMPTY_FIELD } else { blanks },
            style: self.style(unit),
            evidence: match unit {
                _ if is_alone && fits => Evidence::Good,
                1 => Evidence::Fair,
                3 if symbols == written => Evidence::Fair,
                _ => Evidence::Poor,
            },
            flaw: (!fits).then(|| self.flaw().unwrap_or(self.start().error(length))),
            start: self.start(),
            ..Row::EMPTY
        })
    }

    fn style(&self, unit: u8) -> Style {
        let has_bars = !self.bars.is_empty();
        let starts_with_text = matches!(self.tokens.first(), Some((_, Token::Text)));
        Style { unit: if has_bars { 1 } else { unit }, has_bars, starts_with_text }
    }
}

impl Token {
    /// The cells of this token, in a segment that writes `unit` of them together.
    fn run(self, unit: u8) -> Option<Run> {
        match self {
            Self::Run(run) if run.len == unit || unit == 0 => Some(run),
            // Beside groups of cells, a lone digit may be a label, and a lone dash is a bullet.
            Self::Run(run) if run.len == 1 && !run.is_drawn() => Some(run),
            _ => None,
        }
    }

    fn slots(self, unit: u8) -> impl ExactSizeIterator<Item = Slot> + Clone {
        let run = self.run(unit);
        let other = if matches!(self, Self::EmptyField) { Slot::Empty } else { Slot::Text };
        let slot = move |nth| run.map_or(other, |run| Slot::Cell(run.cell(nth)));
        (0..run.map_or(1, |run| run.len.into())).map(slot)
    }
}
