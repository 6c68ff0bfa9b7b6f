//! What stands around the contents of a page: the running head and the page number.

use super::error::BookError;
use super::page::{Align, Item, Page};
use super::paper::{Area, Paper};
use super::sizes::{GAP, HEADING, Sizes};
use super::text::Weight::{Bold, Regular};
use super::text::{LEADING, Typesetter};
use crate::language::Language;
use crate::language::words::book;
use crate::variant::legend::say;

#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub language: &'a Language,
    pub paper: Paper,
    pub sizes: Sizes,
    pub title: &'a str,
    /// Whether the title heads each page in large type, as nothing else does.
    pub is_title_large: bool,
}

impl Frame<'_> {
    /// A page with its running head and its number, and the room between them.
    pub fn page(
        &self,
        typesetter: &mut Typesetter<'_>,
        number: usize,
        heading: &str,
    ) -> Result<(Page<'static>, Area), BookError> {
        let (mut page, mut area) = (Page::default(), self.paper.frame(number));
        let (small, least) = (self.sizes.small, self.sizes.grid.digits);

        let numeral = say(self.language, |out| book::page(out, &number));
        let room = (area.width, area.height / 8.0);
        let numeral = typesetter.fitted(&numeral, Regular, (small, least), room)?;
        area.height -= numeral.height();
        page.write(&numeral, Area { top: area.top + area.height, ..area }, Align::Centre);
        area.height -= GAP / 2.0;

        let (weight, size, beside) = if self.is_title_large {
            (Bold, HEADING, small.max(14.0))
        } else {
            (Regular, small, small)
        };
        let room = (area.width * 0.55, area.height / 4.0);
        let heading = typesetter.fitted(heading, Regular, (beside, least), room)?;
        let width = area.width - if heading.lines.is_empty() { 0.0 } else { heading.width() + GAP };
        let line = typesetter.paragraph(self.title, weight, size, f32::INFINITY)?;
        let size = (size * width / line.width()).floor().clamp((size / 2.0).max(small), size);
        let title = typesetter.fitted(self.title, weight, (size, least), (width, room.1))?;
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
}
