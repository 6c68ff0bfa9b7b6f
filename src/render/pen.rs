//! A canvas together with a look, which everything that is drawn passes through.

use core::fmt::Display;

use super::canvas::{Anchor, Canvas, Cap, Colour, Font, Look, Paint, Point, Segment, Stroke};

/// A colour, and the grey that stands in for it.
#[derive(Clone, Copy, PartialEq)]
pub struct Ink(pub u32, pub u8);

pub const BLACK: Ink = Ink(0x1b1f24, 0);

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

    /// Centres digits on a point by their baseline, as renderers disagree on `dominant-baseline`.
    pub fn write(&mut self, class: &str, text: &dyn Display, Point(x, y): Point, font: Font) {
        self.canvas.text(class, text, Point(x, y + (font.size * 36 + 50) / 100), font);
    }
}
