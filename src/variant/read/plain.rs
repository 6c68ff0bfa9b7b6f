//! Plain text of any size.
//!
//! The layouts find the grids of one side at a time. Each side takes the lines of the boards that it
//! finds, and leaves the rest to the next: first the side that is asked for, or 9; then that of the
//! last board, which is the likeliest; then all others, from the largest, of whose rows a small grid
//! could be made. What is left is a near miss or words.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};
use core::ops::Range;

use super::any_side::{self, AnySide, Finding, Grid, are_regions, cause};
use super::item::{Item, Piece, Source, Words};
use super::near_miss::{self, Intent, may_hold_cells};
use super::overlapping;
use crate::any_size::MAX_SIZE;
use crate::text::layout::{self, Form, Lexer, ReadError as ClassicError, Side};
use crate::variant::format::{ReadError, ReadErrorKind};
use crate::variant::geometry::MIN_SIZE;
use crate::variant::kind::Kind;
use crate::variant::prose;
use crate::variant::rule::Variant;

/// What reading remembers from one stretch of plain text to the next.
#[derive(Clone, Default)]
pub struct Plain {
    pub kind: Option<Kind>,
    /// The side of the last board.
    pub neighbour: Option<AnySide>,
    /// What a header of numbered columns has said, to the side that it is for.
    first_cell_field: Option<(AnySide, usize)>,
    /// How often the layouts have run.
    runs: u32,
}

/// Whole lines of plain text, and what has been found in them.
struct Stretch<'a> {
    text: &'a str,
    lines: Vec<&'a str>,
    first_line: usize,
    is_taken: Vec<bool>,
    items: Vec<Item>,
    /// The near misses of the first side.
    misses: Vec<Item>,
}

impl Plain {
    /// All that `text` holds, in its order. Each of its lines ends in a line feed.
    pub fn read(&mut self, text: &str, first_line: usize) -> Vec<Piece> {
        let overlapping = overlapping::items(text, first_line, self.kind);
        let text = &*without(text, first_line, &overlapping);
        let lines: Vec<_> = text.split_inclusive('\n').collect();
        let is_taken = vec![false; lines.len()];
        let mut stretch =
            Stretch { text, lines, first_line, is_taken, items: Vec::new(), misses: Vec::new() };
        overlapping.iter().for_each(|item| stretch.take(item));
        stretch.items = overlapping;
        let first = AnySide { len: self.kind.map_or(9, Kind::size), has_letters: false };
        stretch.misses = self.take_boards(first, &mut stretch, 0..usize::MAX);

        let mut gaps = stretch.gaps();
        for side in self.other_sides(first) {
            let before = stretch.items.len();
            for gap in gaps.iter().filter(|gap| gap.may_hold(side)) {
                self.take_boards(side, &mut stretch, gap.places.clone());
            }
            if stretch.items.len() > before {
                gaps = stretch.gaps();
            }
        }
        for gap in gaps {
            self.take_near_misses(first, &mut stretch, gap.places);
        }
        stretch.into_pieces()
    }

    fn other_sides(&self, first: AnySide) -> Vec<AnySide> {
        let mut sides = Vec::from([AnySide { has_letters: true, ..first }, AnySide::NINE]);
        if let Some(neighbour) = self.neighbour {
            let larger = Some(neighbour.cells()).filter(|&len| len <= MAX_SIZE);
            sides.extend(larger.into_iter().flat_map(AnySide::both).chain([neighbour]));
        }
        sides.extend((MIN_SIZE..=MAX_SIZE).rev().flat_map(AnySide::both));
        let mut others = Vec::new();
        for side in sides {
            if side != first && !others.contains(&side) {
                others.push(side);
            }
        }
        others
    }

    /// Takes the boards of this side on the lines at `places`, and returns its near misses.
    fn take_boards(
        &mut self,
        side: AnySide,
        stretch: &mut Stretch,
        places: Range<usize>,
    ) -> Vec<Item> {
        let places = places.start..places.end.min(stretch.lines.len());
        let mut lexer = Lexer::new(side, Vec::new());
        lexer.first_cell_field =
            self.first_cell_field.filter(|header| header.0 == side).map(|header| header.1);
        any_side::run(
            &mut lexer,
            stretch.text_at(places.clone()),
            stretch.first_line + places.start,
        );
        self.first_cell_field =
            lexer.first_cell_field.map(|first| (side, first)).or(self.first_cell_field);
        self.runs = self.runs.wrapping_add(1);
        let mut findings = core::mem::take(lexer.sink());
        untangle_grids_abreast(&mut findings, side);

        let (mut boards, mut misses) = (Vec::new(), Vec::new());
        for finding in &findings {
            let item = self.item(finding, side);
            let line = stretch.lines[item.first_line - stretch.first_line];
            let is_board =
                finding.result.as_ref().is_ok_and(|grid| self.is_board(grid, finding, &item))
                    && !awaits_letters(side, finding, line);
            if is_board {
                boards.push(item)
            } else if item.entry.board.is_err() && !is_list_of_numbers(side, finding) {
                misses.push(item)
            }
        }
        // The rows of a damaged 16x16 must not pass for small boards.
        let is_scraps = side.cells() <= MAX_SIZE
            && self.kind.is_none()
            && boards.iter().all(|board| board.first_line == board.last_line)
            && stretch.lines[places].iter().filter(|line| line.len() > side.cells()).count()
                > 2 * boards.len() + 6;
        if !is_scraps && !boards.is_empty() {
            self.neighbour = Some(side);
            boards.iter().for_each(|board| stretch.take(board));
            // Whatever else this side has found on those lines has no other side to wait for.
            stretch.items.extend(
                misses
                    .extract_if(.., |miss| stretch.is_taken[miss.first_line - stretch.first_line]),
            );
            stretch.items.append(&mut boards);
        }
        misses
    }

    /// Whether a grid settles what its lines are.
    fn is_board(&self, grid: &Grid, finding: &Finding, item: &Item) -> bool {
        let side = grid.side;
        let is_regions = are_regions(grid.symbols(), side.len);
        match &item.entry.board {
            // Small grids have letters only as regions.
            _ if side.has_letters && side.len <= 9 => {
                is_regions || self.is_jigsaw() && item.board().is_none()
            }
            Err(error) => is_regions || matches!(error.kind(), ReadErrorKind::Ambiguous(_)),
            // A line with a zero before each digit is a row of a grid with two figures to a cell.
            Ok(board)
                if finding.form == Form::Segment
                    && side.len == MIN_SIZE
                    && board.digits().iter().step_by(2).all(|&digit| digit == 0)
                    && grid.symbols()[0] == b'0' =>
            {
                false
            }
            // Sixteen lines of small digits and nothing else are sixteen small boards.
            Ok(board) => {
                let small = side.len.isqrt();
                self.kind.is_some_and(|kind| kind.size() == side.len)
                    || small < MIN_SIZE
                    || small * small != side.len
                    || finding.form != Form::Rows
                    || finding.lines[1] - finding.lines[0] >= side.len
                    || board.digits().iter().any(|&digit| usize::from(digit) > small)
            }
        }
    }

    fn is_jigsaw(&self) -> bool {
        self.kind.is_some_and(|kind| kind.has(Variant::Jigsaw))
    }

    fn item(&self, finding: &Finding, side: AnySide) -> Item {
        let start = finding.start;
        let error = |line, column, kind| ReadError { line, column: Some(column), kind };
        let (board, labels) = match &finding.result {
            Ok(grid) => {
                let may_be_regions = self.is_jigsaw() || are_regions(grid.symbols(), side.len);
                let board =
                    any_side::board(grid).map_err(|kind| error(start.line, start.column, kind));
                (board, may_be_regions.then(|| grid.symbols().into()))
            }
            Err(miss) => {
                (Err(error(miss.line(), miss.column(), cause(miss.kind(), side.len))), None)
            }
        };
        let source = if finding.form == Form::Word { Source::Word } else { Source::Grid };
        let [first_line, last_line] = finding.lines;
        let record = Some((self.runs, finding.record));
        Item {
            first_line,
            last_line,
            record,
            labels,
            ..Item::plain(board, start.line, start.column, source)
        }
    }

    /// Gives each grid that the lines at `places` were meant as the error of its own side.
    fn take_near_misses(&mut self, first: AnySide, stretch: &mut Stretch, places: Range<usize>) {
        let neighbour = self.kind.map(Kind::size).or(self.neighbour.map(|side| side.len));
        for intent in near_miss::intents(&stretch.lines[places.clone()], neighbour) {
            let Intent { size, is_regions, .. } = intent;
            let places = places.start + intent.first..places.start + intent.last + 1;
            // The first side has judged these lines, unless it took a neighbour for a part of them.
            if size == first.len && size == 9 && !is_regions && !stretch.has_void_miss(&places) {
                continue;
            }
            let (text, line) = (stretch.text_at(places.clone()), stretch.first_line + places.start);
            let error = if size > MAX_SIZE {
                let problem = format!(
                    "this is a {size}x{size} grid, and the largest that can be read is {MAX_SIZE}x{MAX_SIZE}"
                );
                ReadErrorKind::malformed("grid", problem).at(line)
            } else {
                let has_letters = (size > 9 || is_regions)
                    && text.contains(|symbol: char| symbol.is_ascii_alphabetic());
                let side = AnySide { len: size, has_letters };
                let findings = any_side::findings(side, text, line);
                let error =
                    findings.iter().find_map(|finding| self.item(finding, side).entry.board.err());
                let is_damaged = text.contains(char::REPLACEMENT_CHARACTER);
                let cause = if is_damaged {
                    ReadErrorKind::NotText
                } else {
                    any_side::unknown_layout(size)
                };
                error.unwrap_or(cause.at(line))
            };
            let mut item = Item::plain(Err(error), line, 1, Source::Grid);
            (item.last_line, item.labels) =
                (line + places.len() - 1, is_regions.then(Box::default));
            stretch.take(&item);
            stretch.items.push(item);
        }
    }
}

/// The `text` with the lines of the `items` left empty.
fn without<'a>(text: &'a str, first_line: usize, items: &[Item]) -> Cow<'a, str> {
    if items.is_empty() {
        return text.into();
    }
    let mut lines = Vec::from_iter(text.split_inclusive('\n'));
    for item in items {
        lines[item.first_line - first_line..=item.last_line - first_line].fill("\n");
    }
    lines.concat().into()
}

/// Whether a board in numbers shares its `line` with one in letters, of which it may be the solution.
fn awaits_letters(side: AnySide, finding: &Finding, line: &str) -> bool {
    let is_in_letters = |word: &str| {
        2 * word.len() >= side.cells() && word.contains(|symbol: char| symbol.is_ascii_alphabetic())
    };
    side.len > 9
        && !side.has_letters
        && finding.form == Form::Segment
        && line.len() <= 8 * side.cells()
        && line.split([' ', ',', ';', '\t']).any(is_in_letters)
}

/// Whether a side with letters has met numbers on a line, such as the solution of a board beside them.
fn is_list_of_numbers(side: AnySide, finding: &Finding) -> bool {
    let has_numbers = |miss: ClassicError| miss.kind() == layout::ReadErrorKind::SeveralDigits;
    side.has_letters
        && finding.lines[0] == finding.lines[1]
        && finding.result.is_err_and(has_numbers)
}

/// As many grids side by side as a grid has rows make each line look like one board.
fn untangle_grids_abreast(findings: &mut [Finding], side: AnySide) {
    let is_line = |finding: &Finding| {
        finding.form == Form::Segment
            && finding.lines[0] == finding.lines[1]
            && finding.result.is_ok()
    };
    let follows =
        |a: &Finding, b: &Finding| is_line(a) && is_line(b) && a.lines[1] + 1 == b.lines[0];
    for lines in findings.chunk_by_mut(follows).flat_map(|run| run.chunks_exact_mut(side.len)) {
        let grids: Vec<Grid> = lines.iter().filter_map(|line| line.result.ok()).collect();
        if grids.iter().all(Grid::is_valid) {
            continue;
        }
        let standing = |nth: usize| {
            let rows = grids.iter().flat_map(|line| &line.symbols()[nth * side.len..][..side.len]);
            Grid::new(side, &Vec::from_iter(rows.copied()))
        };
        if (0..side.len).all(|nth| standing(nth).is_valid()) {
            let (start, span) = (lines[0].start, [lines[0].lines[0], lines[side.len - 1].lines[1]]);
            for (nth, finding) in lines.iter_mut().enumerate() {
                *finding = Finding { result: Ok(standing(nth)), start, lines: span, ..*finding };
            }
        }
    }
}

/// Lines between those that are taken.
struct Gap {
    places: Range<usize>,
    /// The length of those that could be part of a grid.
    room: usize,
    has_letters: bool,
}

impl Gap {
    fn may_hold(&self, side: AnySide) -> bool {
        self.room >= side.cells() && (self.has_letters || !side.has_letters)
    }
}

impl<'a> Stretch<'a> {
    fn text_at(&self, places: Range<usize>) -> &'a str {
        let offset = |place| {
            let start = |line: &&str| line.as_ptr().addr() - self.text.as_ptr().addr();
            self.lines.get(place).map_or(self.text.len(), start)
        };
        &self.text[offset(places.start)..offset(places.end)]
    }

    /// The layouts count one line more after the last line feed.
    fn places(&self, item: &Item) -> Range<usize> {
        item.first_line - self.first_line
            ..self.lines.len().min(item.last_line - self.first_line + 1)
    }

    /// Whether a near miss of the first side lies on these lines, and also on some that are taken.
    fn has_void_miss(&self, places: &Range<usize>) -> bool {
        let before = self.misses.partition_point(|miss| self.places(miss).end <= places.start);
        let spans = self.misses[before..].iter().map(|miss| self.places(miss));
        spans
            .take_while(|span| span.start < places.end)
            .any(|span| self.is_taken[span].contains(&true))
    }

    fn take(&mut self, item: &Item) {
        let places = self.places(item);
        self.is_taken[places].fill(true);
    }

    /// Those with room for some cells.
    fn gaps(&self) -> Vec<Gap> {
        let (mut gaps, mut start) = (Vec::new(), 0);
        for run in self.is_taken.chunk_by(|a, b| a == b) {
            let places = start..start + run.len();
            start = places.end;
            if run[0] {
                continue;
            }
            let mut lines = self.lines[places.clone()].iter().filter(|line| may_hold_cells(line));
            let room = lines.clone().map(|line| line.len()).sum();
            if room >= near_miss::SHORTEST_BOARD {
                let has_letters =
                    lines.any(|line| line.bytes().any(|byte| byte.is_ascii_alphabetic()));
                gaps.push(Gap { places, room, has_letters });
            }
        }
        gaps
    }

    fn into_pieces(mut self) -> Vec<Piece> {
        let mut misses = core::mem::take(&mut self.misses);
        misses.retain(|miss| !self.is_taken[self.places(miss)].contains(&true));
        misses.iter().for_each(|miss| self.take(miss));
        let mut items = core::mem::take(&mut self.items);
        items.append(&mut misses);
        items.sort_by_key(|item| (item.first_line, item.entry.line, item.entry.column));
        for item in &mut items {
            item.last_line = self.first_line + self.places(item).end - 1;
        }

        let (mut items, mut pieces) = (items.into_iter().peekable(), Vec::new());
        let mut paragraph: Option<Words> = None;
        for ((line, &is_taken), number) in
            self.lines.iter().zip(&self.is_taken).zip(self.first_line..)
        {
            let words =
                || Words { text: String::from(*line), first_line: number, last_line: number };
            if is_taken || line.trim().is_empty() {
                pieces.extend(paragraph.take().map(Piece::Words));
            } else if let Some(paragraph) = &mut paragraph {
                paragraph.text += line;
                paragraph.last_line = number;
            } else {
                paragraph = Some(words());
            }
            while let Some(item) = items.next_if(|item| item.first_line == number) {
                pieces.push(Piece::Item(item));
            }
            if is_taken && prose::names_a_rule(line) {
                pieces.push(Piece::Words(words()));
            }
        }
        pieces.extend(paragraph.map(Piece::Words));
        pieces
    }
}
