//! Shares the contents of a book out among pages.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;

use super::caption::Captioner;
use super::chapter::Chapter;
use super::error::BookError;
use super::fit::{self, Fitted, Room, share};
use super::frame::Frame;
use super::page::{Align, Item, Page};
use super::paper::Area;
use super::reference::{PageNumbers, Target};
use super::sizes::{GAP, HEADING, TITLE};
use super::text::Weight::{Bold, Regular};
use super::text::{LEADING, Paragraph, Typesetter};
use crate::language::words::book;
use crate::variant::legend::say;

/// Lets what was measured to fill a page exactly do so, despite rounding.
const SLACK: f32 = 0.01;

/// Fills pages from the top, one after another.
pub struct Layout<'a, 'c, 'f> {
    typesetter: &'a mut Typesetter<'f>,
    frame: Frame<'a>,
    first_page: usize,
    /// From the layout before this one.
    known: &'a PageNumbers,
    found: PageNumbers,
    pages: Vec<Page<'c>>,
    /// What is left of the last page.
    area: Area,
    /// The heading at the top of further pages. `None` leaves them bare, without a number too.
    running: Option<String>,
}

impl<'a, 'c, 'f> Layout<'a, 'c, 'f> {
    pub fn new(
        typesetter: &'a mut Typesetter<'f>,
        frame: Frame<'a>,
        first_page: usize,
        known: &'a PageNumbers,
    ) -> Self {
        let (found, area) = (PageNumbers::default(), frame.paper.frame(first_page));
        Self { typesetter, frame, first_page, known, found, pages: Vec::new(), area, running: None }
    }

    pub fn finish(self) -> (Vec<Page<'c>>, PageNumbers) {
        let last = self.known.last.max(self.next_number() - 1);
        (self.pages, PageNumbers { last, ..self.found })
    }

    pub fn title_page(&mut self, subtitle: &str) -> Result<(), BookError> {
        self.start(None)?;
        let mut area = self.area;
        let (room, least) = ((area.width, area.height / 3.0), self.frame.sizes.small);
        let title = self.typesetter.fitted(self.frame.title, Bold, (TITLE, least), room)?;
        let size = (title.size / 2.0).max(least);
        let subtitle = self.typesetter.fitted(subtitle, Regular, (size, least), room)?;
        let page = self.page();
        area.descend(area.height * 0.4 - title.height());
        page.write(&title, area, Align::Centre);
        area.descend(title.height() + GAP);
        let third = area.width / 3.0;
        page.items.push(Item::Divider(Area { left: area.left + third, width: third, ..area }));
        area.descend(GAP);
        page.write(&subtitle, area, Align::Centre);
        Ok(())
    }

    /// One of the user's own texts, with its index among them.
    pub fn front(&mut self, index: usize, text: &str) -> Result<(), BookError> {
        self.start(None)?;
        for (line, words) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let located = |cause| BookError::Front { index, line, cause: Box::new(cause) };
            self.front_line(&words.replace('\t', " ")).map_err(located)?;
        }
        Ok(())
    }

    fn front_line(&mut self, line: &str) -> Result<(), BookError> {
        if let Some(heading) = line.strip_prefix("# ") {
            return self.heading(heading);
        }
        let size = self.frame.sizes.prose;
        let paragraph = self.typesetter.paragraph(line, Regular, size, self.area.width)?;
        if paragraph.lines.is_empty() {
            self.area.descend(LEADING * size);
        }
        self.flow(&paragraph)
    }

    pub fn contents(&mut self, chapters: &[Chapter]) -> Result<(), BookError> {
        let (language, size) = (self.frame.language, self.frame.sizes.caption);
        let heading = say(language, book::contents);
        self.open(&heading, false)?;
        for (index, chapter) in chapters.iter().enumerate() {
            let (target, width) = (Target::Chapter(index), self.area.width);
            let [number, widest] = [self.known.of(target), self.known.last].map(|page| {
                self.typesetter.paragraph(&target.reference(language, page), Regular, size, width)
            });
            let (number, column) = (number?, widest?.width().min(width / 2.0) + GAP);
            let entry = self.typesetter.paragraph(&chapter.entry, Regular, size, width - column)?;
            self.area.descend(size / 2.0);
            self.keep_together(entry.height())?;
            let mut area = self.area;
            self.page().write(&entry, area, Align::Left);
            self.area.descend(entry.height());

            area.top = self.area.top - LEADING * size;
            self.page().write(&number, area, Align::Right);
            let start = entry.lines.last().map_or(0.0, |line| line.width() * size) + GAP / 2.0;
            let (left, width) = (area.left + start, width - start - number.width() - GAP / 2.0);
            self.page().items.push(Item::Leader(Area {
                left,
                width,
                top: area.top + size,
                ..area
            }));
        }
        Ok(())
    }

    pub fn chapter(&mut self, index: usize, chapter: &'c Chapter) -> Result<(), BookError> {
        self.found.targets.insert(Target::Chapter(index), self.next_number());
        self.open(&chapter.heading, chapter.is_quiet)?;
        let Frame { language, paper, sizes, .. } = self.frame;
        for text in chapter.paragraphs.iter().filter(|text| !text.trim().is_empty()) {
            let paragraph =
                self.typesetter.paragraph(text, Regular, sizes.prose, self.area.width)?;
            self.flow(&paragraph)?;
            self.area.descend(GAP / 2.0);
        }

        let (_, full) = self.frame.page(self.typesetter, self.next_number(), &chapter.heading)?;
        let room = Room {
            width: full.width,
            height: full.height,
            opening_height: self.area.height,
            is_landscape: paper.width > paper.height,
        };
        let (typesetter, size) = (&mut *self.typesetter, chapter.caption_size);
        let mut captioner =
            Captioner { typesetter, language, page_numbers: self.known, sizes, size };
        let fitted = fit::chapter(chapter, room, &mut captioner)?;
        self.figures(&fitted)
    }

    /// Sets figures in rows. Each row has its share of the page, or more if it needs more.
    fn figures(&mut self, figures: &[Fitted<'c>]) -> Result<(), BookError> {
        let runs = figures.chunk_by(|a, b| a.arrangement == b.arrangement);
        let mut page_height = self.area.height;
        for row in runs.flat_map(|run| run.chunks(run[0].arrangement.columns)) {
            let above = row.iter().map(|fitted| fitted.captions.above()).fold(0.0, f32::max);
            let height = above + row.iter().map(Fitted::height).fold(0.0, f32::max);
            if height > self.area.height + SLACK {
                self.turn()?;
                page_height = self.area.height;
            }
            let (area, arrangement) = (self.area, row[0].arrangement);
            let width = share(area.width, arrangement.columns);
            for (column, Fitted { figure, captions, scale, .. }) in row.iter().enumerate() {
                let left = area.left + column as f32 * (width + GAP);
                let room = Area { left, top: area.top + above, width, height: height - above };
                captions.place(self.page(), figure, room, *scale);
                let number = self.next_number() - 1;
                self.found.targets.extend(figure.link.map(|link| (link.from, number)));
            }
            self.area.descend(height.max(share(page_height, arrangement.rows)) + GAP);
        }
        Ok(())
    }

    /// Starts a page with a heading and its bookmark. A quiet one stands only in the running head.
    fn open(&mut self, heading: &str, is_quiet: bool) -> Result<(), BookError> {
        let (running, large) = if is_quiet { (heading, "") } else { ("", heading) };
        self.start(Some(running))?;
        self.running = Some(heading.into());
        self.page().bookmark = (!heading.trim().is_empty()).then(|| heading.into());
        self.heading(large)
    }

    fn heading(&mut self, text: &str) -> Result<(), BookError> {
        let (page, sizes) = (self.frame.paper.frame(1), self.frame.sizes);
        let room = (page.width, page.height / 3.0);
        let heading = self.typesetter.fitted(text, Bold, (HEADING, sizes.small), room)?;
        if !heading.lines.is_empty() {
            self.keep_together(heading.height() + GAP / 2.0 + LEADING * sizes.prose)?;
            self.flow(&heading)?;
            self.area.descend(GAP / 2.0);
        }
        Ok(())
    }

    /// Sets a paragraph, which may run on to further pages.
    fn flow(&mut self, paragraph: &Paragraph) -> Result<(), BookError> {
        for line in paragraph.lines.chunks(1) {
            let line = Paragraph { lines: line.to_vec(), ..*paragraph };
            self.keep_together(line.height())?;
            let area = self.area;
            self.page().write(&line, area, Align::Start);
            self.area.descend(line.height());
        }
        Ok(())
    }

    /// Turns the page unless this height is left.
    fn keep_together(&mut self, height: f32) -> Result<(), BookError> {
        if height > self.area.height { self.turn() } else { Ok(()) }
    }

    fn start(&mut self, running: Option<&str>) -> Result<(), BookError> {
        self.running = running.map(String::from);
        self.turn()
    }

    fn turn(&mut self) -> Result<(), BookError> {
        let number = self.next_number();
        let (page, area) = match &self.running {
            Some(heading) => self.frame.page(self.typesetter, number, heading)?,
            None => (Page::default(), self.frame.paper.frame(number)),
        };
        self.pages.push(page);
        self.area = area;
        Ok(())
    }

    fn page(&mut self) -> &mut Page<'c> {
        self.pages.last_mut().expect("each part of a book starts a page")
    }

    fn next_number(&self) -> usize {
        self.first_page + self.pages.len()
    }
}
