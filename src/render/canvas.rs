//! What a picture is drawn on. All measures are whole numbers, so it is the same everywhere.
//!
//! A cell is [`CELL`] units wide. The grid's top left corner is the origin, and y grows downwards.
//! What is drawn later covers what was drawn before, and nothing is translucent.

use core::fmt::Display;

pub const CELL: i32 = 60;

pub trait Canvas {
    /// Fills the path, and then strokes it. The `class` names its role, for a style sheet.
    fn path(&mut self, class: &str, path: &mut dyn Iterator<Item = Segment>, paint: Paint);

    /// Writes a few ASCII characters, with their baseline through `at`.
    fn text(&mut self, class: &str, text: &dyn Display, at: Point, font: Font);
}

/// x and y.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Point(pub i32, pub i32);

#[derive(Clone, Copy, Debug)]
pub enum Segment {
    Move(Point),
    Line(Point),
    /// A quadratic curve: its control point, and its end.
    Curve(Point, Point),
    Close,
    /// A closed figure of its own: its centre and its radius.
    Circle(Point, i32),
}

/// `0xRRGGBB`. A picture in black and white has only greys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub u32);

#[derive(Clone, Copy, Debug)]
pub struct Paint {
    pub fill: Option<Colour>,
    pub stroke: Option<Stroke>,
}

#[derive(Clone, Copy, Debug)]
pub struct Stroke {
    pub colour: Colour,
    pub width: i32,
    /// The lengths of a dash and of a gap.
    pub dashes: Option<[i32; 2]>,
    pub cap: Cap,
}

/// How a stroke ends. Its corners are round if its ends are, and mitred otherwise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cap {
    Butt,
    Round,
    Square,
}

/// Layouts allow for digits that are up to 0.6 of the size wide, and about 0.72 of it tall.
#[derive(Clone, Copy, Debug)]
pub struct Font {
    pub size: i32,
    pub bold: bool,
    pub anchor: Anchor,
    pub colour: Colour,
}

/// Which part of a text stands at its position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Start,
    Middle,
}

/// The rectangle that holds a picture. It starts left of and above the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extent {
    pub left: i32,
    pub top: i32,
    pub width: i32,
    pub height: i32,
}

/// What the medium asks of a picture.
#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub has_colour: bool,
    /// No stroke is thinner. Borders of regions stay at least twice as wide.
    pub least_line: i32,
    /// No type is smaller. Beyond a third of a cell, clues start to crowd the digits.
    pub least_type: i32,
}

impl Look {
    pub const SCREEN: Self = Self { has_colour: true, least_line: 1, least_type: 1 };
    pub const PRINT: Self = Self { has_colour: false, ..Self::SCREEN };
}
