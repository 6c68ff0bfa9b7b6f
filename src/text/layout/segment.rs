//! Segments: what stands between line ends and brackets. One may be a row, or a whole board.

use core::ops::Range;

use super::error::{Place, ReadError, ReadErrorKind};
use super::frame::{self, Bars, Mark};
use super::grid::Grid;
use super::row::Row;
use super::side::{Side, Slots, Tokens};
use super::symbol::{self, Blanks, DRAWN, EMPTY, EMPTY_FIELD, TEXT, blanks, clues, is_written};
use super::word::{LONGER_THAN_A_NUMBER, is_cut_off};

/// What a segment turns out to be.
pub(super) enum Shape<S: Side> {
    /// A board or nearly one, and perhaps a second, such as its solution.
    Boards([Option<Result<Grid<S>, ReadError>>; 2]),
    Row(Row<S>),
    Other,
}

/// A cell, an empty field or a word of text.
#[derive(Clone, Copy, Default)]
struct Token {
    symbol: u8,
    /// How many cells its word has.
    run: u8,
    /// How many separators come before it. This and the column wrap, as only distances count.
    field: u8,
    column: u16,
}

/// Counts of what a segment has held.
#[derive(Clone, Copy, Default)]
struct Tally {
    start: Option<Place>,
    /// Characters that could be cells, those that are clues, and the others.
    symbols: usize,
    clues: usize,
    strays: usize,
    /// All words, and those with strays.
    words: usize,
    texts: usize,
    separators: usize,
    blanks: Blanks,
    longest_number: usize,
    symbols_at_quote: usize,
    /// The first word that looks like the start of a board.
    cut_off: Option<ReadError>,
    /// The likeliest reason why this is not a row.
    flaw: Option<ReadError>,
    has_rule: bool,
    is_field_filled: bool,
    is_field_quoted: bool,
    /// Within a string, whether it stands on its own and is empty so far.
    open_quote: Option<bool>,
}

fn add(count: &mut usize, more: usize) {
    // A cap this low keeps every sum of counts in range.
    *count = count.saturating_add(more).min(usize::MAX / 16);
}

/// The segment being read.
#[derive(Clone, Default)]
pub(super) struct Segment<S: Side> {
    side: S,
    /// Whether it began at an opening bracket.
    pub is_bracketed: bool,
    /// Whether a word that is a board comes right before or after it.
    pub is_beside_board: bool,
    tokens: Tokens<S, Token>,
    bars: Bars<S>,
    tally: Tally,
}

impl<S: Side> Segment<S> {
    pub fn new(side: S) -> Self {
        Self { side, ..Self::default() }
    }

    pub fn start(&self) -> Place {
        self.tally.start.unwrap_or_default()
    }

    #[inline(never)]
    fn push(&mut self, symbols: &[u8], place: Place) {
        self.tally.start.get_or_insert(place);
        let (run, field) = (symbols.len() as u8, self.tally.separators as u8);
        // In `""5""` and `"""5`, the first two quotes hold no empty string.
        let distance = 1 + u16::from(self.tally.open_quote.is_some());
        if self.tally.is_field_quoted
            && let [before @ .., Token { symbol: EMPTY, field: last, column, .. }] = &*self.tokens
            && (*last, column.wrapping_add(distance)) == (field, place.column as u16)
        {
            self.tokens.truncate(before.len());
        }
        self.tally.open_quote = self.tally.open_quote.and(Some(false));
        let is_text = |token: &Token| token.symbol == TEXT && token.field == field;
        if symbols != [TEXT] || !self.tokens.last().is_some_and(is_text) {
            for (offset, &symbol) in symbols.iter().enumerate() {
                let column = place.column.wrapping_add(offset) as u16;
                self.tokens.push(Token { symbol, run, field, column });
            }
        }
        self.tally.is_field_filled = true;
    }

    pub fn add_cells(&mut self, cells: &[u8], place: Place) {
        self.push(if cells.len() <= self.side.len() { cells } else { &[TEXT] }, place);
        let tally = &mut self.tally;
        add(&mut tally.words, 1);
        add(&mut tally.symbols, cells.len());
        add(&mut tally.clues, clues(cells));
        tally.blanks |= blanks(cells);
        tally.longest_number = tally.longest_number.max(cells.len());
        if is_cut_off(cells, self.side) {
            tally.cut_off.get_or_insert(place.error(ReadErrorKind::BoardLength(cells.len())));
        } else if (2..=self.side.len()).contains(&cells.len())
            && cells.iter().all(u8::is_ascii_digit)
        {
            tally.flaw.get_or_insert(place.error(ReadErrorKind::SeveralDigits));
        }
    }

    pub fn add_text(&mut self, cells: usize, strays: usize, stray: ReadError, place: Place) {
        self.push(&[TEXT], place);
        let tally = &mut self.tally;
        add(&mut tally.words, 1);
        add(&mut tally.texts, 1);
        add(&mut tally.strays, strays);
        add(&mut tally.symbols, if cells >= strays { cells } else { 0 });
        // Text before the first cell is a label.
        if tally.symbols > 0 {
            tally.flaw.get_or_insert(stray);
        }
    }

    pub fn add_rule(&mut self) {
        // After a quote, it is an operator that joins strings.
        self.tally.has_rule |= !self.tally.is_field_quoted;
    }

    pub fn add_bar(&mut self, place: Place) {
        self.tally.start.get_or_insert(place);
        self.bars.push((place.column as u16).into());
    }

    pub fn add_separator(&mut self, place: Place) {
        if !self.tally.is_field_filled {
            self.push(&[EMPTY], place);
        }
        add(&mut self.tally.separators, 1);
        (self.tally.is_field_filled, self.tally.is_field_quoted) = (false, false);
        self.tally.open_quote = None;
    }

    /// Returns whether the cells of a board have come since the last quote.
    pub fn add_quote(&mut self, place: Place, previous: char) -> bool {
        // An empty string is a blank even with no separator after it.
        let starts_word = previous <= ' ' || matches!(previous, '[' | '(' | '{');
        match self.tally.open_quote.take() {
            None => self.tally.open_quote = Some(starts_word),
            Some(true) => self.push(&[EMPTY], place),
            Some(false) => {}
        }
        let tally = &mut self.tally;
        (tally.is_field_quoted, tally.has_rule) = (true, false);
        tally.symbols - core::mem::replace(&mut tally.symbols_at_quote, tally.symbols)
            == self.side.cells()
    }

    /// The number of cells that show.
    pub fn written(&self) -> usize {
        self.tokens.iter().filter(|token| is_written(&token.symbol)).count()
    }

    /// Whether, after an opening bracket, this goes on past the end of `line`.
    pub fn goes_on(&self, line: usize) -> bool {
        let is_row = || self.start().line == line && self.written() == self.side.len();
        let is_bare = self.tally.texts == 0 && self.bars.is_empty();
        self.is_bracketed && is_bare && !self.tokens.is_full() && !is_row()
    }

    /// Ends the segment at `end`, and starts the next.
    pub fn finish(&mut self, end: Place, first_cell_field: Option<usize>) -> Shape<S> {
        let Tally { separators, is_field_filled, is_field_quoted, symbols, .. } = self.tally;
        // An array may have a comma after its last item.
        let has_holes = || self.tokens.iter().any(|token| token.symbol == EMPTY);
        let is_complete = self.is_bracketed
            && !is_field_quoted
            && (self.is_row_or_board(separators) || !has_holes());
        if separators > 0 && !is_field_filled && !is_complete {
            self.push(&[EMPTY], end);
        }
        self.drop_spare_pluses();
        self.drop_decimal_points();
        let is_slight = if self.is_beside_board {
            self.tokens.len() < self.side.half_a_board() && self.tally.cut_off.is_none()
        } else {
            symbols < 4 && self.tokens.len() < self.side.nearly_a_row() && self.bars.len() < 2
        };
        let shape = if is_slight { Shape::Other } else { self.shape(end, first_cell_field) };
        self.clear();
        shape
    }

    pub fn clear(&mut self) {
        self.tokens.truncate(0);
        self.bars.truncate(0);
        (self.tally, self.is_bracketed, self.is_beside_board) = (Tally::default(), false, false);
    }

    /// Where boxes may be two wide, `5.` is two cells, unless that gives the row twice too many.
    fn drop_decimal_points(&mut self) {
        let is_decimal = |pair: &[Token]| {
            matches!(pair, [Token { symbol: b'0'..=b'9', run: 2, .. }, Token { symbol: b'.', .. }])
        };
        if self.side.is_box(2)
            && self.is_row_or_board(self.tally.words)
            && self.tokens.chunks(2).all(is_decimal)
        {
            self.tokens.retain(|token| token.symbol != b'.');
            self.tokens.iter_mut().for_each(|token| token.run = 1);
            (self.tally.symbols, self.tally.blanks) = (self.tokens.len(), blanks(b"0"));
        }
    }

    fn is_row_or_board(&self, cells: usize) -> bool {
        cells == self.side.len() || cells == self.side.cells()
    }

    fn box_widths(&self) -> impl Iterator<Item = usize> {
        self.side.parts().filter(|&width| self.side.is_box(width))
    }

    /// Beside another blank, after a string or among enough cells, a lone `+` is no cell.
    fn drop_spare_pluses(&mut self) {
        let is_plus = |token: &Token| token.symbol == b'+' && token.run == 1;
        if self.tally.blanks & blanks(b"+") == 0 {
            return;
        }
        let pluses = self.tokens.iter().filter(|token| is_plus(token)).count();
        let Tally { symbols, symbols_at_quote, .. } = self.tally;
        let is_spare = self.tally.blanks.count_ones() > 1
            || symbols_at_quote > 0
                && symbols_at_quote + 1 == symbols
                && self.tokens.last().is_some_and(is_plus)
            || self.is_row_or_board(self.written() - pluses) && 2 * pluses < self.written();
        if pluses > 0 && is_spare {
            self.tokens.retain(|token| !is_plus(token));
            self.tally.symbols -= pluses;
            self.add_rule();
        }
    }

    #[inline(never)]
    fn shape(&self, end: Place, first_cell_field: Option<usize>) -> Shape<S> {
        let Tally { symbols, texts, longest_number, cut_off, .. } = self.tally;
        let unit = self.unit();
        let all: Tokens<S, u8> = self.tokens.iter().map(|token| token.symbol_among(unit)).collect();
        let stretch = symbol::longest_stretch(&all, self.side.len());
        let written = all.iter().filter(|symbol| is_written(symbol)).count();
        let is_drawn = texts == 0 && self.tally.clues == 0 && blanks(&all) & !DRAWN == 0;
        let is_long = written >= self.side.half_a_board() && written / 3 >= texts
            || stretch.len() >= self.side.nearly_a_board() && clues(&all[stretch.clone()]) > 0;
        let error = |error| Shape::Boards([Some(Err(error)), None]);

        if is_drawn && (is_long || self.tally.has_rule) {
            Shape::Other
        } else if is_long && !(self.is_beside_board && self.side.is_box(unit.into())) {
            match self.boards(&all, stretch, unit, first_cell_field) {
                // Over several lines, two boards may as well stand side by side.
                Shape::Boards([_, Some(_)]) if end.line != self.start().line => {
                    error(self.length_error(2 * self.side.cells()))
                }
                boards => boards,
            }
        } else if let Some(cut_off) =
            cut_off.filter(|_| symbols < self.side.nearly_a_board() || texts > 0)
        {
            error(cut_off)
        } else if self.is_beside_board {
            // Its id, its statistics or the candidates that were struck out.
            Shape::Other
        } else if longest_number >= LONGER_THAN_A_NUMBER.max(self.side.len() * 3 / 2) && texts == 0
        {
            error(self.length_error(symbols))
        } else {
            let row = self.framed_row().or_else(|| self.row(&all, stretch, unit));
            let row = row.map(|row| Row { bars: self.bars.len() as u8, ..row });
            row.filter(|row| !is_drawn || row.flaw.is_none()).map_or(Shape::Other, Shape::Row)
        }
    }

    /// How many cells stand together: whichever part of a side covers most. 0 stands for any
    /// number, in a row that is split unevenly.
    fn unit(&self) -> u8 {
        let cells = || self.tokens.iter().filter(|token| is_written(&token.symbol));
        let covered = |&unit: &u8| cells().filter(|token| token.run == unit).count();
        let unit = self.side.parts().rev().map(|part| part as u8).max_by_key(covered).unwrap_or(1);
        let Tally { symbols, texts, separators, .. } = self.tally;
        // A bullet or an operator must not stand in for a lost cell.
        let is_mark = |token: &Token| token.run == 1 && b"-*+".contains(&token.symbol);
        let is_bare = texts + separators == 0 && !self.tokens.iter().any(is_mark);
        if symbols == self.side.len() && covered(&unit) != symbols && is_bare { 0 } else { unit }
    }

    fn boards(
        &self,
        all: &[u8],
        stretch: Range<usize>,
        unit: u8,
        first: Option<usize>,
    ) -> Shape<S> {
        let count = self.side.cells();
        // Among groups of cells, a lone digit at either end is an id or a grade.
        let is_cell = |&index: &usize| unit == 1 || self.tokens[index].run != 1;
        let slots = match (stretch.clone().find(is_cell), stretch.clone().rfind(is_cell), first) {
            (.., Some(first)) if stretch == (0..count + 1) && self.tally.separators == count => {
                &all[first..first + count]
            }
            (Some(start), Some(last), _) => &all[start..=last],
            _ => &[],
        };
        let written: Tokens<S, u8> = slots.iter().copied().filter(is_written).collect();
        let by_words = blanks(&written) != 0 || [count, 2 * count].contains(&written.len());
        let cells = if by_words { &*written } else { slots };
        let total = all.iter().filter(|symbol| is_written(symbol)).count();
        let is_whole = !self.tokens.is_full()
            && total - written.len() < self.side.half_a_board()
            && (by_words
                || self.tally.separators <= self.side.len()
                || self.crowding(stretch) == 0);
        let board =
            |cells| Grid::new(self.side, cells).checked().map_err(|kind| self.start().error(kind));
        Shape::Boards(match cells.split_at_checked(count) {
            Some((only, [])) if is_whole => [Some(board(only)), None],
            Some((first, second)) if is_whole && second.len() == count => {
                [Some(board(first)), Some(board(second))]
            }
            _ => {
                let found = if self.tokens.is_full() { self.tally.symbols } else { total };
                [Some(Err(self.flaw().unwrap_or(self.length_error(cells.len().max(found))))), None]
            }
        })
    }

    /// How many of these tokens share a field with the one before, and so move the rest along.
    fn crowding(&self, stretch: Range<usize>) -> usize {
        self.tokens[stretch].windows(2).filter(|pair| pair[0].field == pair[1].field).count()
    }

    /// With the right number of cells, it is the layout that is wrong.
    fn length_error(&self, cells: usize) -> ReadError {
        self.start().error(match cells == self.side.cells() {
            true => ReadErrorKind::AmbiguousGrid,
            false => ReadErrorKind::BoardLength(cells),
        })
    }

    /// The word that broke a row or board, unless there is only a wrong number of cells.
    fn flaw(&self) -> Option<ReadError> {
        let fills_boxes = |run: u8| self.box_widths().any(|width| usize::from(run) % width == 0);
        let has_cell_a_word = self.tally.words.max(self.tally.separators + 1) >= self.side.len()
            && self.tokens.iter().any(|token| is_written(&token.symbol) && !fills_boxes(token.run));
        self.tally
            .flaw
            .filter(|flaw| flaw.kind() != ReadErrorKind::SeveralDigits || has_cell_a_word)
    }

    fn framed_row(&self) -> Option<Row<S>> {
        let marks = self
            .tokens
            .iter()
            .map(|token| Mark { column: token.column.into(), symbol: token.symbol });
        let row = frame::row(self.side, &self.bars, marks, self.start())
            .filter(|_| self.tally.separators == 0);
        row.map(|row| Row { clues: self.tally.clues, ..row })
    }

    fn row(&self, all: &[u8], stretch: Range<usize>, unit: u8) -> Option<Row<S>> {
        let Tally { symbols, strays, words, texts, separators, .. } = self.tally;
        let (side, cells) = (self.side.len(), &all[stretch.clone()]);
        let written: Tokens<S, u8> = cells.iter().copied().filter(is_written).collect();
        let is_framed = self.bars.len() > side
            || self.bars.len() >= 4 && texts <= 2 && self.tally.longest_number <= 1;
        let is_nearly_row = cells.len() >= self.side.nearly_a_row()
            || symbols >= strays.max(if strays == 0 { 4 } else { self.side.nearly_a_row() })
            || words.max(separators + 1) >= side && texts <= 2
            || is_framed;
        let fields = self.tokens[stretch.clone()].first().map_or(0, |token| token.field.into());
        // `Puzzle 1,,,,,,,,` has too few fields of its own for a row.
        let is_title = stretch.start > 0
            && written.len() <= 1
            && cells.len() > written.len()
            && (cells.len() < side || self.tokens[stretch.start - 1].field == fields as u8)
            && texts > 0;
        if !is_nearly_row || is_title && self.bars.is_empty() {
            return None;
        }
        // In an array that writes its blanks, a hole is a lost cell.
        let by_fields = written.len() < side
            && cells.len() > written.len()
            && !(self.is_bracketed && blanks(&written) != 0);
        let padded = core::iter::repeat_n(TEXT, fields).chain(cells.iter().copied());
        let slots: Slots<S> = padded.collect();
        let is_rival = |other: &&[u8]| other.len() >= self.side.nearly_a_row() && clues(other) > 0;
        // Up to two more cells may be the number of the row, but a row more is a second grid.
        let fits = (by_fields && cells.len() >= side || (side..=side + 2).contains(&written.len()))
            && slots.iter().filter(|symbol| is_written(symbol)).count() == written.len()
            && self.written() - written.len() < side
            && self.bars.len() < 2 * side
            && all.split(|&symbol| symbol == TEXT).filter(is_rival).count() <= clues(cells).min(1);
        let len = if by_fields { cells.len().max(symbols) } else { symbols };
        let length = self.start().error(ReadErrorKind::RowLength(len));
        let cells_before = |&bar: &i32| {
            let before = self.tokens.iter().filter(|token| i32::from(token.column) < bar);
            before.filter(|token| is_written(&token.symbol)).count()
        };
        let has_boxes = !self.bars.is_empty()
            && self
                .box_widths()
                .any(|width| self.bars.iter().all(|bar| cells_before(bar) % width == 0));
        let is_alone = stretch.len() == all.len();
        let blanks = if fits { blanks(&written) } else { self.tally.blanks };
        Some(Row {
            side: self.side,
            slots,
            width: if separators > 0 {
                separators + 1 + self.crowding(stretch)
            } else {
                slots.len()
            },
            len: (len + strays).max(self.bars.len()),
            clues: if words == 1 && self.bars.is_empty() || self.tally.longest_number > side {
                0
            } else {
                self.tally.clues
            },
            blanks: blanks | if by_fields { EMPTY_FIELD } else { 0 },
            is_compact: words < self.side.nearly_a_row() && unit != 1
                || words == 1 && !by_fields
                || self.is_bracketed,
            has_boxes,
            has_text: !is_alone,
            is_one_word: words == 1 && separators == 0,
            is_weak: unit == 0
                || usize::from(unit) == side && !is_alone
                || self.side.is_box(unit.into()) && symbols != written.len(),
            flaw: (!fits).then(|| self.flaw().unwrap_or(length)),
            start: self.start(),
            ..Row::default()
        })
    }
}

impl Token {
    /// What this is in a segment that writes `unit` cells together.
    fn symbol_among(self, unit: u8) -> u8 {
        // Beside groups of cells, a lone digit may be a label, and a lone dash is a bullet.
        let is_lone = self.run == 1 && matches!(self.symbol, b'0'..=b'9' | b'.' | EMPTY);
        if self.run == unit || unit == 0 || is_lone { self.symbol } else { TEXT }
    }
}
