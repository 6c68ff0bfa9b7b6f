//! A canvas together with a look, which everything that is drawn passes through.

use core::fmt::Display;

use super::canvas::{Anchor, Canvas, Cap, Colour, Font, Look, Paint, Point, Segment, Stroke};

/// A colour, and the grey that stands in for it.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink(pub u32, pub u8);

pub const BLACK: Ink = Ink(0x1b1f24, 0);
pub const WHITE: Ink = Ink(0xffffff, 0xff);

pub struct Pen<'a> {
    pub canvas: &'a mut dyn Canvas,
    pub look: Look,
}

impl Pen<'_> {
    pub fn colour(&self, Ink(colour, grey): Ink) -> Colour {
        Colour(if self.look.has_colour { colour } else { u32::from(grey) * 0x01_01_01 })
    }

    pub fn stroke(&self, ink: Ink, width: i32, cap: Cap) -> Stroke {
        let width = width.max(self.look.least_line);
        Stroke { colour: self.colour(ink), width, dashes: None, cap }
    }

    pub fn font(&self, ink: Ink, size: i32, bold: bool) -> Font {
        let size = size.max(self.look.least_type);
        Font { size, bold, anchor: Anchor::Middle, colour: self.colour(ink) }
    }

    pub fn line(&mut self, class: &str, path: &mut dyn Iterator<Item = Segment>, stroke: Stroke) {
        self.canvas.path(class, path, Paint { fill: None, stroke: Some(stroke) });
    }

    pub fn shape(
        &mut self,
        class: &str,
        path: &[Segment],
        fill: Option<Ink>,
        edge: Option<Stroke>,
    ) {
        let paint = Paint { fill: fill.map(|ink| self.colour(ink)), stroke: edge };
        self.canvas.path(class, &mut path.iter().copied(), paint);
    }

    /// Centres digits on a point by their baseline, as renderers disagree on `dominant-baseline`.
    pub fn write(&mut self, class: &str, text: &dyn Display, Point(x, y): Point, font: Font) {
        self.canvas.text(class, text, Point(x, y + (font.size * 36 + 50) / 100), font);
    }
}

/// The square that reaches this far from its centre.
pub const fn square(Point(x, y): Point, reach: i32) -> [Segment; 5] {
    [
        Segment::Move(Point(x - reach, y - reach)),
        Segment::Line(Point(x + reach, y - reach)),
        Segment::Line(Point(x + reach, y + reach)),
        Segment::Line(Point(x - reach, y + reach)),
        Segment::Close,
    ]
}

impl Point {
    /// The point that lies `ahead` on the way to `target`, and `aside` from that line.
    pub fn towards(self, target: Self, ahead: i32, aside: i32) -> Self {
        let (dx, dy) = (target.0 - self.0, target.1 - self.1);
        let distance = self.distance(target).max(1);
        Self(
            self.0 + (dx * ahead - dy * aside) / distance,
            self.1 + (dy * ahead + dx * aside) / distance,
        )
    }

    pub fn distance(self, other: Self) -> i32 {
        ((self.0 - other.0).pow(2) + (self.1 - other.1).pow(2)).isqrt()
    }
}
