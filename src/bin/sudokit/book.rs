//! The PDF book. Lengths are in points, from the lower left corner of the page.

use std::str::FromStr;

use clap::ValueEnum;
use encoding_rs::WINDOWS_1252;
use pdf_writer::types::LineCapStyle;
use pdf_writer::{Content, Name, Pdf, Rect, Ref, Str, TextStr};
use sudokit::{Board, Level, Puzzle};

/// A book is put together in memory.
pub const MOST_PUZZLES: usize = 10_000;
const LONGEST_TITLE: usize = 80;

const MARGIN: f32 = 48.0;
/// The room for the heading and the page number, for the caption of a grid, and between grids.
const HEAD: f32 = 44.0;
const FOOT: f32 = 14.0;
const CAPTION: f32 = 18.0;
const GUTTER: f32 = 22.0;

/// Two of the fonts that every PDF reader has, under the names that the pages know them by.
const REGULAR: Name = Name(b"Helvetica");
const BOLD: Name = Name(b"Helvetica-Bold");
/// The width and height of a digit in both, for a font size of 1.
const DIGIT: (f32, f32) = (0.556, 0.703);

#[derive(Clone, Copy, ValueEnum)]
pub enum Paper {
    A4,
    Letter,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
}

/// A text that the fonts can show.
#[derive(Clone)]
pub struct Title(String);

impl FromStr for Title {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let is_missing = |c: &char| c.is_control() || WINDOWS_1252.encode(&c.to_string()).2;
        if let Some(missing) = text.chars().find(is_missing) {
            return Err(format!(
                "the book's font has no {missing:?} (U+{:04X}); it has only the Latin letters of \
                 Western Europe, with an accented letter as one character",
                u32::from(missing)
            ));
        }
        if text.chars().count() > LONGEST_TITLE {
            return Err(format!("a title has at most {LONGEST_TITLE} characters"));
        }
        Ok(Self(text.to_owned()))
    }
}

impl Title {
    /// No less than the width in bold at a font size of 1, and never zero.
    fn width(&self) -> f32 {
        let widest = |character| match character {
            ' ' | 'f' | 'i' | 'j' | 'l' | 't' | 'I' | '.' | ',' | ':' | '-' => 0.34,
            'm' | 'w' | 'M' | 'W' => 0.95,
            'a'..='z' | '0'..='9' => 0.62,
            'A'..='Z' => 0.78,
            _ => 1.0,
        };
        self.0.chars().map(widest).sum::<f32>().max(1.0)
    }
}

pub struct Book<'a> {
    pub title: &'a Title,
    pub paper: Paper,
    pub per_page: PerPage,
}

/// The pages that show either the puzzles or their answers.
struct Part {
    columns: usize,
    rows: usize,
    has_answers: bool,
}

impl Book<'_> {
    pub fn pdf(&self, puzzles: &[(Puzzle, Level)]) -> Vec<u8> {
        let (columns, rows) = match self.per_page {
            PerPage::One => (1, 1),
            PerPage::Two => (1, 2),
            PerPage::Four => (2, 2),
            PerPage::Six => (2, 3),
        };
        let parts = [
            Part { columns, rows, has_answers: false },
            Part { columns: 3, rows: 4, has_answers: true },
        ];
        let numbered: Vec<_> = (1..).zip(puzzles.iter().copied()).collect();
        let sheets = parts.iter().flat_map(|part| {
            numbered.chunks(part.columns * part.rows).map(move |puzzles| (part, puzzles))
        });

        let mut pdf = Pdf::new();
        let mut next = Ref::new(1);
        let [catalog, info, tree, regular, bold] = [(); 5].map(|()| next.bump());
        pdf.catalog(catalog).pages(tree);
        pdf.document_info(info).title(TextStr(&self.title.0)).creator(TextStr("sudokit"));
        for (id, font) in [(regular, REGULAR), (bold, BOLD)] {
            pdf.type1_font(id).base_font(font).encoding_predefined(Name(b"WinAnsiEncoding"));
        }
        let (width, height) = self.size();
        let mut pages = Vec::new();
        for (number, (part, puzzles)) in (1..).zip(sheets) {
            let (id, contents) = (next.bump(), next.bump());
            pdf.stream(contents, &self.page(number, part, puzzles).finish());
            let mut page = pdf.page(id);
            page.parent(tree).media_box(Rect::new(0.0, 0.0, width, height)).contents(contents);
            page.resources().fonts().pair(REGULAR, regular).pair(BOLD, bold);
            pages.push(id);
        }
        pdf.pages(tree).count(pages.len() as i32).kids(pages);
        pdf.finish()
    }

    fn size(&self) -> (f32, f32) {
        match self.paper {
            Paper::A4 => (595.28, 841.89),
            Paper::Letter => (612.0, 792.0),
        }
    }

    fn page(&self, number: usize, part: &Part, puzzles: &[(usize, (Puzzle, Level))]) -> Content {
        let (width, height) = self.size();
        let (inner, top) = (width - 2.0 * MARGIN, height - MARGIN);
        let mut page = Content::new();
        page.set_line_cap(LineCapStyle::ProjectingSquareCap);

        const ANSWERS: f32 = 62.0;
        let size = 20f32.min((inner - ANSWERS) / self.title.width());
        text(&mut page, BOLD, size, (MARGIN, top - 16.0), &self.title.0);
        if part.has_answers {
            text(&mut page, REGULAR, 14.0, (width - MARGIN - 53.7, top - 16.0), "Answers");
        }
        page.set_line_width(0.6)
            .move_to(MARGIN, top - 26.0)
            .line_to(MARGIN + inner, top - 26.0)
            .stroke();
        let number = number.to_string();
        let left = (width - number.len() as f32 * DIGIT.0 * 9.0) / 2.0;
        text(&mut page, REGULAR, 9.0, (left, MARGIN - 14.0), &number);

        // Each grid stands in the middle of an equal share of the page, gutters included.
        let across = (inner + GUTTER) / part.columns as f32;
        let down = (height - 2.0 * MARGIN - HEAD - FOOT + GUTTER) / part.rows as f32;
        let side = (across - GUTTER).min(down - GUTTER - CAPTION);
        for (nth, &(number, (puzzle, level))) in puzzles.iter().enumerate() {
            let (column, row) = ((nth % part.columns) as f32, (nth / part.columns) as f32);
            let x = MARGIN + column * across + (across - GUTTER - side) / 2.0;
            let y = top - HEAD - row * down - (down - GUTTER + CAPTION - side) / 2.0;
            let size = if part.has_answers { 9.0 } else { 12.0 };
            let (number, mut level) = (number.to_string(), level.to_string());
            level[..1].make_ascii_uppercase();
            let after_number = x + size * (number.len() as f32 * DIGIT.0 + 0.7);
            text(&mut page, BOLD, size, (x, y + 6.0), &number);
            text(&mut page, REGULAR, size, (after_number, y + 6.0), &level);
            grid(&mut page, (x, y), side, &puzzle, part.has_answers);
        }
        page
    }
}

fn text(page: &mut Content, font: Name, size: f32, (x, y): (f32, f32), text: &str) {
    let bytes = WINDOWS_1252.encode(text).0;
    page.begin_text().set_font(font, size).next_line(x, y).show(Str(&bytes)).end_text();
}

/// Draws a puzzle below and to the right of a point.
fn grid(page: &mut Content, (x, y): (f32, f32), side: f32, puzzle: &Puzzle, with_answer: bool) {
    // From here on a cell is 1 wide, and the grid runs from (0, 0) to (9, -9).
    let cell = side / 9.0;
    page.save_state().transform([cell, 0.0, 0.0, cell, x, y]);
    for (distance, grey, points) in [(1, 0.45, 0.5), (3, 0.0, 0.6 + side / 250.0)] {
        page.set_stroke_gray(grey).set_line_width(points / cell);
        for at in (0..=9u8).step_by(distance).map(f32::from) {
            page.move_to(at, 0.0).line_to(at, -9.0).move_to(0.0, -at).line_to(9.0, -at);
        }
        page.stroke();
    }
    let givens = puzzle.givens();
    digits(page, if with_answer { BOLD } else { REGULAR }, &givens);
    if with_answer {
        let mut entries = puzzle.solution();
        givens.filled().iter().for_each(|cell| entries.clear(cell));
        digits(page.set_fill_gray(0.3), REGULAR, &entries);
    }
    page.restore_state();
}

fn digits(page: &mut Content, font: Name, board: &Board) {
    const SIZE: f32 = 0.62;
    page.begin_text().set_font(font, SIZE);
    page.next_line((1.0 - DIGIT.0 * SIZE) / 2.0, -(1.0 + DIGIT.1 * SIZE) / 2.0);
    let mut last = (0.0, 0.0);
    for (cell, digit) in board.iter().filter_map(|(cell, digit)| Some((cell, digit?))) {
        let here = (cell.column() as f32, -(cell.row() as f32));
        page.next_line(here.0 - last.0, here.1 - last.1).show(Str(&[b'0' + digit.get()]));
        last = here;
    }
    page.end_text();
}
