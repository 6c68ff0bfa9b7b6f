//! What a book holds, and in which order.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::chapter::{Chapter, Editor};
use super::error::BookError;
use super::font::{BOLD, Font, REGULAR};
use super::frame::Frame;
use super::layout::Layout;
use super::page::Page;
use super::paper::Paper;
use super::pdf::{self, Extras};
use super::reference::PageNumbers;
use super::section::Section;
use super::sizes::Sizes;
use super::text::Typesetter;
use crate::language::Language;

/// A title, sections of puzzles, and their answers.
///
/// Its parts come in this order: the [title page](Self::title_page), [front texts](Self::front), the
/// [contents](Self::contents), [how to play](Self::how_to_play), the sections and the answers.
#[derive(Clone, Debug)]
#[must_use]
pub struct Book {
    title: String,
    /// `None` without a title page.
    subtitle: Option<String>,
    front: Vec<String>,
    has_contents: bool,
    has_lessons: bool,
    sections: Vec<Section>,
    paper: Paper,
    per_page: usize,
    sizes: Sizes,
    has_answers: bool,
    first_number: u64,
    first_page: usize,
    has_bookmarks: bool,
    has_metadata: bool,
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
            front: Vec::new(),
            has_contents: false,
            has_lessons: false,
            sections: Vec::new(),
            paper: Paper::A4,
            per_page: 4,
            sizes: Sizes::USUAL,
            has_answers: true,
            first_number: 1,
            first_page: 1,
            has_bookmarks: true,
            has_metadata: true,
            font: None,
            bold_font: None,
            language: Language::ENGLISH,
        }
    }

    /// Starts with a page that has the title, and under it the `subtitle`, which may be empty.
    pub fn title_page(self, subtitle: impl Into<String>) -> Self {
        Self { subtitle: Some(subtitle.into()), ..self }
    }

    /// Adds a text of your own, such as a copyright notice, on a new page after the title page and
    /// any earlier text.
    ///
    /// Line breaks and empty lines are kept, and long lines wrap. A line that starts with `# ` is a
    /// heading. The pages show no running head and no number, so an empty text is a blank page.
    pub fn front(mut self, text: impl Into<String>) -> Self {
        self.front.push(text.into());
        self
    }

    /// Says whether the book has a table of contents.
    pub fn contents(self, has_contents: bool) -> Self {
        Self { has_contents, ..self }
    }

    /// Says whether each kind of puzzle has a page with its rules and a small solved example.
    pub fn how_to_play(self, has_lessons: bool) -> Self {
        Self { has_lessons, ..self }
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

    /// Sets the number of the first page, from 1 to 100,000, for a book that other pages will
    /// precede. They count towards its thickness, and an even page is a left-hand one.
    pub fn first_page(self, number: usize) -> Self {
        Self { first_page: number, ..self }
    }

    /// Says whether the PDF has a bookmark for each heading, as it does at first.
    pub fn bookmarks(self, has_bookmarks: bool) -> Self {
        Self { has_bookmarks, ..self }
    }

    /// Says whether the PDF names its title and its maker in metadata, as it does at first.
    pub fn metadata(self, has_metadata: bool) -> Self {
        Self { has_metadata, ..self }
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
    /// Fails if the book is empty or too long, if a number is out of range, if its fonts lack a
    /// character, or if a text or a grid does not fit its page.
    pub fn to_pdf(&self) -> Result<Vec<u8>, BookError> {
        self.check()?;
        let chapters = self.chapters();
        let [regular, bold] = Font::defaults();
        let (own, own_bold) = (self.font.as_ref(), self.bold_font.as_ref());
        let fonts = [([own, None, Some(&regular)], REGULAR), ([own_bold, own, Some(&bold)], BOLD)];
        let [regular, bold] = fonts.map(|(fonts, weight)| {
            let faces = fonts.into_iter().flatten().map(|font| font.face(weight));
            faces.collect::<Result<_, _>>().map_err(|it| BookError::Embedding(it.to_string()))
        });
        let typesetter = &mut Typesetter::new([regular?, bold?]);

        let pages = match self.pages(&chapters, self.paper, typesetter) {
            // A grid that fits a thin book is not refused for a thick one's wider gutter.
            Err(BookError::DoesNotFit { .. }) => {
                self.pages(&chapters, self.paper.settled(), typesetter)
            }
            pages => pages,
        }?;
        let title = self.has_metadata.then_some(&*self.title);
        let extras = Extras { title, has_bookmarks: self.has_bookmarks };
        pdf::write(&pages, self.paper, extras, typesetter)
    }

    fn check(&self) -> Result<(), BookError> {
        let count: usize = self.sections.iter().map(|section| section.puzzles.len()).sum();
        let has_none_per_page = |section: &Section| section.per_page.unwrap_or(self.per_page) == 0;
        if count == 0 {
            Err(BookError::NoPuzzles)
        } else if count > Self::MOST_PUZZLES {
            Err(BookError::TooManyPuzzles)
        } else if self.first_number.checked_add(count as u64 - 1).is_none() {
            Err(BookError::NumberTooLarge)
        } else if self.sections.iter().any(has_none_per_page) {
            Err(BookError::NonePerPage)
        } else if !(1..=super::GREATEST_FIRST_PAGE).contains(&self.first_page) {
            Err(BookError::FirstPage)
        } else {
            Ok(())
        }
    }

    /// Whether the book has neither a title page nor a heading.
    fn is_plain(&self) -> bool {
        let has_headings = self.sections.iter().any(|it| it.heading.as_deref() != Some(""));
        !(self.subtitle.is_some() || self.has_contents || self.has_lessons || has_headings)
    }

    fn chapters(&self) -> Vec<Chapter> {
        let Self { ref language, ref sections, sizes, per_page, has_answers, .. } = *self;
        let editor = Editor { language, sizes, per_page, has_answers };
        let mut chapters = Vec::new();
        if self.has_lessons {
            chapters.extend(editor.lessons(sections, self.first_number));
        }
        let mut before = 0;
        for section in sections {
            chapters.push(editor.section(section, self.first_number + before));
            before += section.puzzles.len() as u64;
        }
        if has_answers {
            let answers = editor.answers(sections, self.first_number);
            chapters.push(Chapter { is_quiet: self.is_plain(), ..answers });
        }
        chapters
    }

    /// The gutter and the references depend on the pages, so the book is laid out until its page
    /// numbers stay. That is soon: only a wider gutter or a longer number moves anything, and the
    /// last page number, from which both follow, never falls.
    fn pages<'c>(
        &self,
        chapters: &'c [Chapter],
        paper: Paper,
        typesetter: &mut Typesetter<'_>,
    ) -> Result<Vec<Page<'c>>, BookError> {
        let Self { ref title, ref language, sizes, .. } = *self;
        let mut known = PageNumbers::default();
        loop {
            let paper = paper.for_pages(known.last);
            let frame = Frame { language, paper, sizes, title, is_title_large: self.is_plain() };
            let mut layout = Layout::new(typesetter, frame, self.first_page, &known);
            if let Some(subtitle) = &self.subtitle {
                layout.title_page(subtitle)?;
            }
            for (index, text) in self.front.iter().enumerate() {
                layout.front(index, text)?;
            }
            if self.has_contents {
                layout.contents(chapters)?;
            }
            for (index, chapter) in chapters.iter().enumerate() {
                layout.chapter(index, chapter)?;
            }
            let (pages, found) = layout.finish();
            if found == known {
                return Ok(pages);
            }
            known = found;
        }
    }
}
