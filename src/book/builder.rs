//! What a book holds, and how that becomes chapters.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::BookError;
use super::font::{BOLD, Font, REGULAR};
use super::grid::Grid;
use super::layout::{Chapter, Figure, Layout, Sizes};
use super::paper::Paper;
use super::pdf;
use super::section::Section;
use super::text::Typesetter;
use super::wording::{Family, label};
use crate::language::Language;
use crate::language::words::book;
use crate::variant::legend::{self, plain, say, shared};

const ANSWERS_PER_PAGE: usize = 12;

/// A title, sections of puzzles, and their answers.
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    title: String,
    /// `None` without a title page.
    subtitle: Option<String>,
    sections: Vec<Section>,
    paper: Paper,
    per_page: usize,
    sizes: Sizes,
    has_answers: bool,
    first_number: u64,
    font: Option<Font>,
    bold_font: Option<Font>,
    language: Language,
}

impl Book {
    /// The most puzzles in one book.
    pub const MOST_PUZZLES: usize = super::MOST_PUZZLES;

    /// A book in English on A4, with answers and without a title page. The title heads each page.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            subtitle: None,
            sections: Vec::new(),
            paper: Paper::A4,
            per_page: 4,
            sizes: Sizes::USUAL,
            has_answers: true,
            first_number: 1,
            font: None,
            bold_font: None,
            language: Language::ENGLISH,
        }
    }

    /// Starts with a page that has the title, and under it the `subtitle`, which may be empty.
    pub fn title_page(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: Some(subtitle.into()), ..self }
    }

    /// Adds a section after the others. One without puzzles is left out.
    pub fn section(self, section: Section) -> Self {
        self.sections([section])
    }

    /// Adds several sections.
    pub fn sections(mut self, sections: impl IntoIterator<Item = Section>) -> Self {
        self.sections.extend(sections.into_iter().filter(|it| !it.puzzles.is_empty()));
        self
    }

    /// Sets the trim size and the gutter.
    pub fn paper(self, paper: Paper) -> Self {
        Self { paper, ..self }
    }

    /// Sets the most puzzles on a page, which is 4 at first. A page holds 1, 2, 4, 6, 9 or 12, and
    /// fewer than asked for where they would not be legible.
    pub fn per_page(self, puzzles: usize) -> Self {
        Self { per_page: puzzles, ..self }
    }

    /// Sets words and digits in at least 16 pt, answers included, and small clues in at least 10.
    pub fn large_print(self, is_large: bool) -> Self {
        Self { sizes: if is_large { Sizes::LARGE } else { Sizes::USUAL }, ..self }
    }

    /// Says whether the answers follow the last section.
    pub fn answers(self, has_answers: bool) -> Self {
        Self { has_answers, ..self }
    }

    /// Sets the number of the first puzzle.
    pub fn first_number(self, number: u64) -> Self {
        Self { first_number: number, ..self }
    }

    /// Sets the book in this font. What it lacks comes from the default font, DejaVu Sans.
    pub fn font(self, font: Font) -> Self {
        Self { font: Some(font), ..self }
    }

    /// Sets headings and givens in this font. Without it they are in [`font`](Self::font), which
    /// is bold only if it is a variable one.
    pub fn bold_font(self, font: Font) -> Self {
        Self { bold_font: Some(font), ..self }
    }

    /// Takes all words but the caller's own from this language.
    pub fn language(self, language: Language) -> Self {
        Self { language, ..self }
    }

    /// The bytes of the PDF, which are the same for the same book.
    ///
    /// # Errors
    ///
    /// Fails if the book is empty or too long, if its fonts lack a character, or if a text or a
    /// grid does not fit its page.
    pub fn to_pdf(&self) -> Result<Vec<u8>, BookError> {
        let chapters = self.chapters()?;
        let [regular, bold] = Font::defaults();
        let (own, own_bold) = (self.font.as_ref(), self.bold_font.as_ref());
        let fonts = [([own, None, Some(&regular)], REGULAR), ([own_bold, own, Some(&bold)], BOLD)];
        let [regular, bold] = fonts.map(|(fonts, weight)| {
            let faces = fonts.into_iter().flatten().map(|font| font.face(weight));
            faces.collect::<Result<_, _>>().map_err(|it| BookError::Embedding(it.to_string()))
        });
        let typesetter = &mut Typesetter::new([regular?, bold?]);

        let Self { ref title, ref language, paper, sizes, .. } = *self;
        let is_title_large = self.is_plain();
        let mut layout = Layout { typesetter, language, paper, sizes, title, is_title_large };
        let mut pages = Vec::new();
        if let Some(subtitle) = &self.subtitle {
            pages.push(layout.title_page(subtitle)?);
        }
        chapters.iter().try_for_each(|chapter| layout.chapter(chapter, &mut pages))?;
        pdf::write(&pages, paper, title, typesetter)
    }

    /// Whether the book has neither a title page nor a heading.
    fn is_plain(&self) -> bool {
        self.subtitle.is_none() && self.sections.iter().all(|it| it.heading.as_deref() == Some(""))
    }

    fn chapters(&self) -> Result<Vec<Chapter>, BookError> {
        let count: usize = self.sections.iter().map(|section| section.puzzles.len()).sum();
        let last = match count {
            0 => return Err(BookError::NoPuzzles),
            1..=Self::MOST_PUZZLES => self.first_number.checked_add(count as u64 - 1),
            _ => return Err(BookError::TooManyPuzzles),
        };
        let mut numbers = self.first_number..=last.ok_or(BookError::NumberTooLarge)?;
        let (language, sizes) = (&self.language, self.sizes);
        let (mut chapters, mut answers) = (Vec::new(), Vec::new());
        for Section { puzzles, heading, rules, per_page } in &self.sections {
            let boards = Vec::from_iter(puzzles.iter().map(|(puzzle, _)| puzzle.givens()));
            let family = shared(boards.iter().map(Family::of));
            let mut figures = Vec::new();
            for (((puzzle, level), board), number) in puzzles.iter().zip(&boards).zip(&mut numbers)
            {
                let figure = |grid, family: Option<&Family>, note| Figure {
                    grid,
                    number,
                    numeral: say(language, |out| book::number(out, &plain(number))),
                    label: label(language, family, Some(*level)),
                    note,
                };
                let own = family.is_none().then(|| Family::of(board));
                let note = legend::paragraph(language, &legend::particular(language, board));
                figures.push(figure(Grid::puzzle(puzzle, sizes.grid), own.as_ref(), note));
                if self.has_answers {
                    answers.push(figure(Grid::answer(puzzle, sizes.grid), None, String::new()));
                }
            }
            let level = shared(puzzles.iter().map(|&(_, level)| level));
            chapters.push(Chapter {
                heading: heading.clone().unwrap_or_else(|| label(language, family.as_ref(), level)),
                is_quiet: false,
                rules: rules.clone().unwrap_or_else(|| {
                    legend::paragraph(language, &legend::general(language, &boards))
                }),
                per_page: per_page.unwrap_or(self.per_page),
                caption_size: sizes.caption,
                figures,
            });
        }
        if chapters.iter().any(|chapter| chapter.per_page == 0) {
            return Err(BookError::NonePerPage);
        }
        chapters.extend(self.has_answers.then(|| Chapter {
            heading: say(language, book::answers),
            is_quiet: self.is_plain(),
            rules: String::new(),
            per_page: ANSWERS_PER_PAGE,
            caption_size: sizes.small,
            figures: answers,
        }));
        Ok(chapters)
    }
}
