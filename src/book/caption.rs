//! The words around a grid.

use super::chapter::Figure;
use super::error::BookError;
use super::page::{Align, Item, Page};
use super::paper::Area;
use super::reference::PageNumbers;
use super::sizes::{GAP, Sizes};
use super::text::Weight::{Bold, Regular};
use super::text::{Paragraph, Typesetter};
use crate::language::Language;
use crate::render::canvas::CELL;

/// Breaks the words of figures into lines.
pub struct Captioner<'a, 'f> {
    pub typesetter: &'a mut Typesetter<'f>,
    pub language: &'a Language,
    pub page_numbers: &'a PageNumbers,
    pub sizes: Sizes,
    /// Of titles and labels.
    pub size: f32,
}

/// The words of a figure, broken for some width.
pub struct Captions {
    title: Paragraph,
    label: Paragraph,
    /// Where the label starts, from the start of the title.
    offset: (f32, f32),
    note: Paragraph,
    reference: Paragraph,
    /// The height of the reference with the greatest page number.
    reference_height: f32,
    /// Whether the reference ends the line of the title. If not, it stands below the note.
    pub is_one_line: bool,
}

impl Captioner<'_, '_> {
    pub fn captions(&mut self, figure: &Figure, width: f32) -> Result<Captions, BookError> {
        let Self { ref mut typesetter, language, page_numbers, sizes, size } = *self;
        let title = typesetter.paragraph(&figure.title, Bold, size, width)?;
        let beside = title.width() + 0.7 * size;
        let offset = if beside < width / 2.0 { (beside, 0.0) } else { (0.0, title.height()) };
        let label = typesetter.paragraph(&figure.label, Regular, size, width - offset.0)?;

        let words = figure.link.map(|link| {
            [page_numbers.of(link.to), page_numbers.last].map(|it| link.to.reference(language, it))
        });
        let [reference, widest] = words.unwrap_or_default();
        let mut small = |text: &str| typesetter.paragraph(text, Regular, sizes.small, width);
        let (note, reference, widest) = (small(&figure.note)?, small(&reference)?, small(&widest)?);

        let is_one_line = offset.1 == 0.0
            && label.lines.len().max(widest.lines.len()) <= 1
            && beside + label.width() + GAP / 2.0 + widest.width() <= width;
        let reference_height = widest.height();
        Ok(Captions { title, label, offset, note, reference, reference_height, is_one_line })
    }
}

impl Captions {
    pub fn above(&self) -> f32 {
        self.title.height().max(self.offset.1 + self.label.height()) + 1.0
    }

    pub fn below(&self) -> f32 {
        self.note.height() + if self.is_one_line { 0.0 } else { self.reference_height }
    }

    /// Sets a grid at the top of `room`, in the middle, and its words flush with it as far as they
    /// fit. The title stands above the room.
    pub fn place<'c>(&self, page: &mut Page<'c>, figure: &'c Figure, room: Area, scale: f32) {
        let Self { title, label, offset, note, reference, .. } = self;
        let extent = figure.grid.extent;
        let [left, top, width, height] =
            [extent.left, extent.top, extent.width, extent.height].map(|it| it as f32 * scale);
        let origin = (room.left + (room.width - width) / 2.0 - left, room.top - top);
        let flush = |width: f32, top| Area {
            left: origin.0.min(room.left + room.width - width).max(room.left),
            top,
            width,
            ..room
        };
        // From the origin to the end of the last whole cell, which leaves out the margin.
        let grid_width = ((extent.left + extent.width) / CELL * CELL) as f32 * scale;

        let words_width = title.width().max(offset.0 + label.width());
        let (caption, reference_area) = if self.is_one_line {
            let width = grid_width.max(words_width + GAP / 2.0 + reference.width());
            let caption = flush(width, room.top - self.above());
            (caption, Area { top: caption.top + title.size - reference.size, ..caption })
        } else {
            let top = room.top + height + note.height();
            let caption = flush(words_width, room.top - self.above());
            (caption, flush(grid_width.max(reference.width()), top))
        };
        page.write(title, caption, Align::Left);
        let beside = Area { left: caption.left + offset.0, top: caption.top + offset.1, ..caption };
        page.write(label, beside, Align::Left);
        page.write(reference, reference_area, Align::Right);
        page.items.push(Item::Grid(&figure.grid, origin, scale));
        page.write(note, flush(note.width(), room.top + height), Align::Start);
    }
}
