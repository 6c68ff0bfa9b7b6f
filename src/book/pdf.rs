//! Writes pages as PDF, and is the canvas for their grids.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::{Display, Write};

use krilla::color::luma;
use krilla::destination::XyzDestination;
use krilla::error::KrillaError;
use krilla::geom::{self, PathBuilder, Rect};
use krilla::metadata::Metadata;
use krilla::outline::{Outline, OutlineNode};
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Stroke, StrokeDash};
use krilla::surface::Surface;
use krilla::{Document, SerializeSettings};

use super::error::BookError;
use super::grid::LEAST_LINE;
use super::page::{Item, Page};
use super::paper::{Area, Paper};
use super::text::{Line, Typesetter, Weight};
use crate::render::canvas::{Anchor, Canvas, Cap, Colour, Font, Paint, Point, Segment};
use crate::variant::picture::Picture;

/// What the file holds besides its pages.
pub struct Extras<'a> {
    /// For the metadata. Without it the file has none.
    pub title: Option<&'a str>,
    pub has_bookmarks: bool,
}

pub fn write(
    pages: &[Page<'_>],
    paper: Paper,
    Extras { title, has_bookmarks }: Extras<'_>,
    typesetter: &mut Typesetter<'_>,
) -> Result<Vec<u8>, BookError> {
    let settings = SerializeSettings {
        enable_tagging: false,
        xmp_metadata: title.is_some(),
        ..SerializeSettings::default()
    };
    let (mut document, mut outline) = (Document::new_with(settings), Outline::new());
    if let Some(title) = title {
        document.set_metadata(Metadata::new().title(title.into()).creator("sudokit".into()));
    }
    let settings = PageSettings::from_wh(paper.width, paper.height).unwrap_or_default();
    let settings = settings.with_trim_box(Rect::from_xywh(0.0, 0.0, paper.width, paper.height));
    for (index, Page { bookmark, items }) in pages.iter().enumerate() {
        if let Some(bookmark) = bookmark {
            let top = XyzDestination::new(index, geom::Point::from_xy(0.0, 0.0));
            outline.push_child(OutlineNode::new(bookmark.clone(), top));
        }
        let mut page = document.start_page_with(settings.clone());
        let mut surface = page.surface();
        items.iter().try_for_each(|item| draw(&mut surface, item, typesetter))?;
    }
    if has_bookmarks && pages.iter().any(|page| page.bookmark.is_some()) {
        document.set_outline(outline);
    }
    document.finish().map_err(|error| match error {
        KrillaError::Font(_, reason) => BookError::Embedding(reason),
        other => BookError::Embedding(format!("{other:?}")),
    })
}

fn draw(
    surface: &mut Surface<'_>,
    item: &Item<'_>,
    typesetter: &mut Typesetter<'_>,
) -> Result<(), BookError> {
    match *item {
        Item::Text(ref line, at, size) => show(surface, line, at, size, Colour(0)),
        Item::Divider(area) => rule(surface, area, None),
        Item::Leader(area) => {
            let dots = StrokeDash { array: [LEAST_LINE, 4.0 * LEAST_LINE].into(), offset: 0.0 };
            rule(surface, area, Some(dots));
        }
        Item::Grid(grid, origin, scale) => {
            let (text, missing) = (String::new(), None);
            let mut sheet = Sheet { surface, typesetter, origin, scale, text, missing };
            Picture::new(&grid.givens).draw(&mut sheet, grid.look(scale), grid.entries.as_ref());
            if let Some(character) = sheet.missing {
                return Err(BookError::MissingGlyph { character, text: character.to_string() });
            }
        }
    }
    Ok(())
}

fn rule(surface: &mut Surface<'_>, area: Area, dash: Option<StrokeDash>) {
    let mut path = PathBuilder::new();
    path.move_to(area.left, area.top);
    path.line_to(area.left + area.width, area.top);
    paint(surface, path, None, Some(Stroke { width: LEAST_LINE, dash, ..Stroke::default() }));
}

/// Hundredths of a point are finer than any press, and keep the file small.
fn rounded(points: f32) -> f32 {
    (points * 100.0).round() / 100.0
}

/// Grey has one ink, so black is printed as black alone.
fn grey(Colour(colour): Colour) -> krilla::paint::Paint {
    luma::Color::new(colour as u8).into()
}

fn show(surface: &mut Surface<'_>, line: &Line, (mut x, y): (f32, f32), size: f32, ink: Colour) {
    surface.set_fill(Some(Fill { paint: grey(ink), ..Fill::default() }));
    surface.set_stroke(None);
    for run in line.0.iter() {
        let at = geom::Point::from_xy(rounded(x), rounded(y));
        surface.draw_glyphs(at, &run.glyphs, run.font.clone(), &run.text, size, false);
        x += run.width * size;
    }
}

fn paint(surface: &mut Surface<'_>, path: PathBuilder, fill: Option<Colour>, edge: Option<Stroke>) {
    if let (Some(path), true) = (path.finish(), fill.is_some() || edge.is_some()) {
        surface.set_fill(fill.map(|colour| Fill { paint: grey(colour), ..Fill::default() }));
        surface.set_stroke(edge);
        surface.draw_path(&path);
    }
}

/// The place of one grid on a page.
struct Sheet<'a, 's, 'f> {
    surface: &'a mut Surface<'s>,
    typesetter: &'a mut Typesetter<'f>,
    origin: (f32, f32),
    scale: f32,
    /// Spares each digit an allocation.
    text: String,
    missing: Option<char>,
}

impl Sheet<'_, '_, '_> {
    fn at(&self, Point(x, y): Point) -> (f32, f32) {
        (rounded(self.origin.0 + self.length(x)), rounded(self.origin.1 + self.length(y)))
    }

    fn length(&self, units: i32) -> f32 {
        units as f32 * self.scale
    }

    /// Four curves, whose control points lie this share of the radius along the tangents.
    fn circle(&self, path: &mut PathBuilder, centre: Point, radius: i32) {
        const BULGE: f32 = 0.5523;
        let ((x, y), radius) = (self.at(centre), self.length(radius));
        path.move_to(rounded(x + radius), y);
        for (dx, dy) in [(radius, 0.0), (0.0, radius), (-radius, 0.0), (0.0, -radius)] {
            let point = |along: f32, aside: f32| {
                (rounded(x + along * dx - aside * dy), rounded(y + along * dy + aside * dx))
            };
            let (first, second, end) = (point(1.0, BULGE), point(BULGE, 1.0), point(0.0, 1.0));
            path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
        path.close();
    }
}

impl Canvas for Sheet<'_, '_, '_> {
    fn path(&mut self, _: &str, segments: &mut dyn Iterator<Item = Segment>, style: Paint) {
        let mut path = PathBuilder::new();
        for segment in segments {
            match segment {
                Segment::Move(to) => path.move_to(self.at(to).0, self.at(to).1),
                Segment::Line(to) => path.line_to(self.at(to).0, self.at(to).1),
                Segment::Curve(via, to) => {
                    let (via, to) = (self.at(via), self.at(to));
                    path.quad_to(via.0, via.1, to.0, to.1);
                }
                Segment::Close => path.close(),
                Segment::Circle(centre, radius) => self.circle(&mut path, centre, radius),
            }
        }
        let edge = style.stroke.map(|stroke| {
            let (line_cap, line_join) = match stroke.cap {
                Cap::Butt => (LineCap::Butt, LineJoin::Miter),
                Cap::Round => (LineCap::Round, LineJoin::Round),
                Cap::Square => (LineCap::Square, LineJoin::Miter),
            };
            let dash = stroke.dashes.map(|dashes| StrokeDash {
                array: dashes.map(|it| rounded(self.length(it))).into(),
                offset: 0.0,
            });
            let (paint, width) = (grey(stroke.colour), rounded(self.length(stroke.width)));
            Stroke { paint, width, line_cap, line_join, dash, ..Stroke::default() }
        });
        paint(self.surface, path, style.fill, edge);
    }

    fn text(&mut self, _: &str, text: &dyn Display, at: Point, font: Font) {
        self.text.clear();
        let _ = write!(self.text, "{text}");
        let weight = if font.bold { Weight::Bold } else { Weight::Regular };
        let line = match self.typesetter.line(&self.text, weight, false) {
            Ok(line) => line,
            Err(character) => return self.missing = Some(character),
        };
        let ((mut x, y), size) = (self.at(at), rounded(self.length(font.size)));
        if font.anchor == Anchor::Middle {
            x -= line.width() * size / 2.0;
        }
        // The canvas centres digits that are 0.72 of their size tall.
        let y = y + (self.typesetter.digit_height - 0.72) * size / 2.0;
        show(self.surface, &line, (x, y), size, font.colour);
    }
}
