//! Shares the contents of a book out among pages.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::BookError;
use super::grid::{Grid, LeastType};
use super::page::{Align, Item, Page};
use super::paper::{Area, Paper};
use super::text::Weight::{Bold, Regular};
use super::text::{LEADING, Paragraph, Typesetter};
use crate::language::Language;
use crate::language::words::book;
use crate::variant::legend::say;

/// Columns and rows on an upright page, from the fullest page down.
const ARRANGEMENTS: [(usize, usize); 6] = [(3, 4), (3, 3), (2, 3), (2, 2), (1, 2), (1, 1)];
/// Between grids, and below a heading.
const GAP: f32 = 16.0;
const TITLE: f32 = 40.0;
const HEADING: f32 = 20.0;

/// Sizes of type, in points.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub grid: LeastType,
    pub caption: f32,
    prose: f32,
    /// Of notes, running heads, page numbers and the captions of answers.
    pub small: f32,
}

impl Sizes {
    pub const USUAL: Self = Self {
        grid: LeastType { digits: 7.0, clues: 7.0 },
        caption: 11.0,
        prose: 10.0,
        small: 9.0,
    };
    pub const LARGE: Self = Self {
        grid: LeastType { digits: 16.0, clues: 10.0 },
        caption: 18.0,
        prose: 16.0,
        small: 16.0,
    };
}

/// A section, or the answers.
pub struct Chapter {
    pub heading: String,
    /// Whether the heading stands only in the running head.
    pub is_quiet: bool,
    pub rules: String,
    pub per_page: usize,
    pub caption_size: f32,
    pub figures: Vec<Figure>,
}

/// A grid, with a number and a label above it and a note below.
pub struct Figure {
    pub grid: Grid,
    pub number: u64,
    pub numeral: String,
    pub label: String,
    pub note: String,
}

/// The words of a figure, broken for some width.
struct Captions {
    numeral: Paragraph,
    label: Paragraph,
    /// Where the label starts, from the start of the numeral.
    offset: (f32, f32),
    note: Paragraph,
}

impl Captions {
    fn above(&self) -> f32 {
        self.numeral.height().max(self.offset.1 + self.label.height()) + 1.0
    }
}

pub struct Layout<'a, 'f> {
    pub typesetter: &'a mut Typesetter<'f>,
    pub language: &'a Language,
    pub paper: Paper,
    pub sizes: Sizes,
    pub title: &'a str,
    /// Whether the title heads each page in large type, as nothing else does.
    pub is_title_large: bool,
}

impl Layout<'_, '_> {
    pub fn title_page(&mut self, subtitle: &str) -> Result<Page<'static>, BookError> {
        let (mut page, mut area) = (Page::default(), self.paper.frame(1));
        let (room, least) = ((area.width, area.height / 3.0), self.sizes.small);
        let title = self.typesetter.fitted(self.title, Bold, (TITLE, least), room)?;
        let size = (title.size / 2.0).max(least);
        let subtitle = self.typesetter.fitted(subtitle, Regular, (size, least), room)?;
        area.descend(area.height * 0.4 - title.height());
        page.write(&title, area, Align::Centre);
        area.descend(title.height() + GAP);
        let third = area.width / 3.0;
        page.items.push(Item::Divider(Area { left: area.left + third, width: third, ..area }));
        area.descend(GAP);
        page.write(&subtitle, area, Align::Centre);
        Ok(page)
    }

    /// Adds the pages of a chapter to those before it.
    pub fn chapter<'c>(
        &mut self,
        chapter: &'c Chapter,
        pages: &mut Vec<Page<'c>>,
    ) -> Result<(), BookError> {
        let Chapter { heading, is_quiet, .. } = chapter;
        let (running, large) = if *is_quiet { (&**heading, "") } else { ("", &**heading) };
        let (mut page, mut area) = self.blank(pages.len() + 1, running)?;
        page.bookmark = (!heading.trim().is_empty()).then(|| heading.clone());
        let mut is_fresh = true;

        let (sizes, room) = ((HEADING, self.sizes.small), (area.width, area.height / 3.0));
        let large = self.typesetter.fitted(large, Bold, sizes, room)?;
        let rules =
            self.typesetter.paragraph(&chapter.rules, Regular, self.sizes.prose, area.width)?;
        let mut turn = |layout: &mut Self, page: &mut Page<'c>| {
            let (next, area) = layout.blank(pages.len() + 2, heading)?;
            pages.push(core::mem::replace(page, next));
            Ok(area)
        };
        for paragraph in [large, rules].iter().filter(|it| !it.lines.is_empty()) {
            for line in paragraph.lines.chunks(1) {
                let line = Paragraph { lines: line.to_vec(), ..*paragraph };
                if line.height() > area.height {
                    area = turn(self, &mut page)?;
                }
                page.write(&line, area, Align::Start);
                area.descend(line.height());
            }
            area.descend(GAP / 2.0);
            is_fresh = false;
        }

        let mut figures = &chapter.figures[..];
        while let [first, ..] = figures {
            let count = self.fill(&mut page, area, chapter, figures)?;
            if count == 0 && is_fresh {
                let least_type = self.sizes.grid.digits as u32;
                return Err(BookError::DoesNotFit { number: first.number, least_type });
            }
            figures = &figures[count..];
            if !figures.is_empty() {
                (area, is_fresh) = (turn(self, &mut page)?, true);
            }
        }
        pages.push(page);
        Ok(())
    }

    /// A page with its running head and its number, and the room between them.
    fn blank(&mut self, number: usize, heading: &str) -> Result<(Page<'static>, Area), BookError> {
        let (mut page, mut area) = (Page::default(), self.paper.frame(number));
        let (small, least) = (self.sizes.small, self.sizes.grid.digits);

        let numeral = say(self.language, |out| book::page(out, &number));
        let room = (area.width, area.height / 8.0);
        let numeral = self.typesetter.fitted(&numeral, Regular, (small, least), room)?;
        area.height -= numeral.height();
        page.write(&numeral, Area { top: area.top + area.height, ..area }, Align::Centre);
        area.height -= GAP / 2.0;

        let (weight, size, beside) = if self.is_title_large {
            (Bold, HEADING, small.max(14.0))
        } else {
            (Regular, small, small)
        };
        let room = (area.width * 0.55, area.height / 4.0);
        let heading = self.typesetter.fitted(heading, Regular, (beside, least), room)?;
        let width = area.width - if heading.lines.is_empty() { 0.0 } else { heading.width() + GAP };
        let line = self.typesetter.paragraph(self.title, weight, size, f32::INFINITY)?;
        let size = (size * width / line.width()).floor().clamp((size / 2.0).max(small), size);
        let title = self.typesetter.fitted(self.title, weight, (size, least), (width, room.1))?;
        let height = title.height().max(heading.height());
        for (paragraph, align) in [(&title, Align::Left), (&heading, Align::Right)] {
            // Their last lines share a baseline.
            let descent = (LEADING - 1.0) * (size.max(beside) - paragraph.size);
            let top = area.top + (height - paragraph.height() - descent).max(0.0);
            page.write(paragraph, Area { top, ..area }, align);
        }
        if height > 0.0 {
            area.descend(height + 3.0);
            page.items.push(Item::Divider(area));
            area.descend(GAP * 0.75);
        }
        Ok((page, area))
    }

    /// Puts as many of the figures in `area` as may stand there and stay legible, and counts them.
    fn fill<'c>(
        &mut self,
        page: &mut Page<'c>,
        area: Area,
        chapter: &Chapter,
        figures: &'c [Figure],
    ) -> Result<usize, BookError> {
        let is_wide = self.paper.width > self.paper.height;
        let arrangements = ARRANGEMENTS.map(|(a, b)| if is_wide { (b, a) } else { (a, b) });
        for (columns, rows) in arrangements.into_iter().filter(|(a, b)| a * b <= chapter.per_page) {
            let figures = &figures[..figures.len().min(columns * rows)];
            let width = (area.width + GAP) / columns as f32 - GAP;
            let height = (area.height + GAP) / rows as f32 - GAP;
            let Some(set) = self.set(figures, chapter.caption_size, width, height)? else {
                continue;
            };
            for (nth, (figure, (captions, scale, above))) in figures.iter().zip(set).enumerate() {
                let left = area.left + (nth % columns) as f32 * (width + GAP);
                let top = area.top + (nth / columns) as f32 * (height + GAP);
                place(
                    page,
                    Area { left, top, width, height },
                    &figure.grid,
                    &captions,
                    scale,
                    above,
                );
            }
            return Ok(figures.len());
        }
        Ok(0)
    }

    /// For each figure in a room of this size: its words, its scale, and the height above its grid.
    #[allow(clippy::type_complexity, reason = "it has one caller")]
    fn set(
        &mut self,
        figures: &[Figure],
        size: f32,
        width: f32,
        height: f32,
    ) -> Result<Option<Vec<(Captions, f32, f32)>>, BookError> {
        if figures.iter().any(|figure| figure.grid.scale_in(width, height).is_none()) {
            return Ok(None);
        }
        // Words are as wide as a square grid would be, unless the room is too low for that.
        for measure in [width.min(height - LEADING * size), width] {
            let captions = figures.iter().map(|figure| self.captions(figure, size, measure));
            let captions = captions.collect::<Result<Vec<_>, _>>()?;
            let above = captions.iter().map(Captions::above).fold(0.0, f32::max);
            let below = captions.iter().map(|it| it.note.height()).fold(0.0, f32::max);
            let set = figures.iter().zip(captions).map(|(figure, captions)| {
                Some((captions, figure.grid.scale_in(width, height - above - below)?, above))
            });
            if let Some(set) = set.collect() {
                return Ok(Some(set));
            }
        }
        Ok(None)
    }

    fn captions(&mut self, figure: &Figure, size: f32, width: f32) -> Result<Captions, BookError> {
        let numeral = self.typesetter.paragraph(&figure.numeral, Bold, size, width)?;
        let beside = numeral.width() + 0.7 * size;
        let offset = if beside < width / 2.0 { (beside, 0.0) } else { (0.0, numeral.height()) };
        let label = self.typesetter.paragraph(&figure.label, Regular, size, width - offset.0)?;
        let note = self.typesetter.paragraph(&figure.note, Regular, self.sizes.small, width)?;
        Ok(Captions { numeral, label, offset, note })
    }
}

/// Sets a grid in the middle of its room, with its words flush with it as far as they fit.
fn place<'c>(
    page: &mut Page<'c>,
    room: Area,
    grid: &'c Grid,
    captions: &Captions,
    scale: f32,
    above: f32,
) {
    let Captions { numeral, label, offset, note } = captions;
    let extent = grid.extent;
    let [left, top, width, height] =
        [extent.left, extent.top, extent.width, extent.height].map(|it| it as f32 * scale);
    let grid_top = room.top + above;
    let origin = (room.left + (room.width - width) / 2.0 - left, grid_top - top);
    let flush = |width: f32, top| Area {
        left: origin.0.min(room.left + room.width - width),
        top,
        width,
        ..room
    };
    let caption = flush(numeral.width().max(offset.0 + label.width()), grid_top - captions.above());
    page.write(numeral, caption, Align::Left);
    let beside = Area { left: caption.left + offset.0, top: caption.top + offset.1, ..caption };
    page.write(label, beside, Align::Left);
    page.items.push(Item::Grid(grid, origin, scale));
    page.write(note, flush(note.width(), grid_top + height), Align::Start);
}
