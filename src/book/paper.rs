//! The size of the pages, and their margins.

use core::str::FromStr;

use super::error::PaperError;

const INCH: f32 = 72.0;
const MILLIMETRE: f32 = INCH / 25.4;

/// A distance on paper. It is read from `0.5in` or `12mm`; a bare number is in inches.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Length(f32);

impl Length {
    /// So many inches.
    pub const fn inches(inches: f32) -> Self {
        Self(inches * INCH)
    }

    /// So many millimetres.
    pub const fn millimetres(millimetres: f32) -> Self {
        Self(millimetres * MILLIMETRE)
    }
}

/// The number of a length in lower case, and the points in its unit if it names one.
fn measure(text: &str) -> Option<(f32, Option<f32>)> {
    let units = [("in", INCH), ("mm", MILLIMETRE)].into_iter();
    let mut named = units.filter_map(|(name, unit)| Some((text.trim().strip_suffix(name)?, unit)));
    let (number, unit) = named.next().unzip();
    Some((number.unwrap_or(text).trim().parse().ok()?, unit))
}

impl FromStr for Length {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Self, PaperError> {
        let (number, unit) = measure(&text.to_lowercase()).ok_or(PaperError::UnknownLength)?;
        Ok(Self(number * unit.unwrap_or(INCH)))
    }
}

/// The trim size of the pages, and the gutter: what the inner margin has more than the others.
///
/// [`A4`](Self::A4) and [`LETTER`](Self::LETTER) are loose sheets, and have no gutter. Any other
/// size is for binding, and starts with one of 0.375 inches. A thick book takes more: each gutter
/// grows by 1/16 inch past 150, 300, 500 and 700 pages, unless it was [set](Self::with_gutter).
///
/// ```
/// use sudokit::book::{Length, Paper};
///
/// assert_eq!("6x9".parse(), Paper::new(Length::inches(6.0), Length::inches(9.0)));
/// let spiral = "170x240mm".parse::<Paper>()?.with_gutter(Length::millimetres(15.0))?;
/// # Ok::<(), sudokit::book::PaperError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paper {
    pub(super) width: f32,
    pub(super) height: f32,
    gutter: f32,
    is_gutter_set: bool,
}

const GUTTER: f32 = 0.375 * INCH;
/// The page counts past which print-on-demand shops ask for a wider inner margin.
const THICKNESSES: [usize; 4] = [150, 300, 500, 700];
/// Enough for even a loose sheet's margin to reach the 0.875 inches that they ask for at the last.
const GUTTER_GROWTH: f32 = INCH / 16.0;

impl Paper {
    /// 210 by 297 millimetres, without a gutter.
    pub const A4: Self = Self::of(595.28, 841.89, 0.0);
    /// 148 by 210 millimetres, with a gutter.
    pub const A5: Self = Self::of(419.53, 595.28, GUTTER);
    /// 8.5 by 11 inches, without a gutter.
    pub const LETTER: Self = Self::of(612.0, 792.0, 0.0);

    const fn of(width: f32, height: f32, gutter: f32) -> Self {
        Self { width, height, gutter, is_gutter_set: false }
    }

    /// Pages of this size, with a gutter.
    ///
    /// # Errors
    ///
    /// Fails unless both sides are from 4 to 24 inches.
    pub fn new(width: Length, height: Length) -> Result<Self, PaperError> {
        let sides = Length::inches(4.0)..=Length::inches(24.0);
        let paper = Self::of(width.0, height.0, GUTTER);
        (sides.contains(&width) && sides.contains(&height)).then_some(paper).ok_or(PaperError::Size)
    }

    /// The same size with another gutter, however thick the book is.
    ///
    /// # Errors
    ///
    /// Fails unless the gutter is from 0 to 1.5 inches.
    pub fn with_gutter(self, Length(gutter): Length) -> Result<Self, PaperError> {
        let is_sound = (0.0..=1.5 * INCH).contains(&gutter);
        is_sound.then_some(Self { gutter, ..self.settled() }).ok_or(PaperError::Gutter)
    }

    /// With a gutter that does not grow.
    pub(super) fn settled(self) -> Self {
        Self { is_gutter_set: true, ..self }
    }

    /// With the gutter for a book of so many pages.
    pub(super) fn for_pages(self, pages: usize) -> Self {
        let steps = THICKNESSES.iter().filter(|&&thickness| pages > thickness).count();
        let growth = if self.is_gutter_set { 0.0 } else { steps as f32 * GUTTER_GROWTH };
        Self { gutter: self.gutter + growth, ..self }
    }

    /// What lies within the margins of a page, counted from 1. Odd pages are bound on the left.
    pub(super) fn frame(self, page: usize) -> Area {
        let margin = (self.width.min(self.height) / 12.0).clamp(0.5 * INCH, 48.0);
        Area {
            left: margin + if page % 2 == 1 { self.gutter } else { 0.0 },
            top: margin,
            width: self.width - 2.0 * margin - self.gutter,
            height: self.height - 2.0 * margin,
        }
    }
}

/// Reads `a4`, `a5`, `letter`, or a width and a height: `6x9`, `8.5x11in`, `170x240mm`.
impl FromStr for Paper {
    type Err = PaperError;

    fn from_str(text: &str) -> Result<Self, PaperError> {
        match text.trim().to_lowercase().as_str() {
            "a4" => Ok(Self::A4),
            "a5" => Ok(Self::A5),
            "letter" => Ok(Self::LETTER),
            size => {
                let sides = size.split_once(['x', '×']);
                let sides = sides.and_then(|(width, height)| measure(width).zip(measure(height)));
                let ((width, own_unit), (height, unit)) = sides.ok_or(PaperError::UnknownPaper)?;
                let unit = unit.or(own_unit).unwrap_or(INCH);
                Self::new(Length(width * own_unit.unwrap_or(unit)), Length(height * unit))
            }
        }
    }
}

/// A part of a page, in points from its upper left corner.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub left: f32,
    pub top: f32,
    pub width: f32,
    pub height: f32,
}

impl Area {
    /// Gives up so much at the top.
    pub fn descend(&mut self, by: f32) {
        self.top += by;
        self.height -= by;
    }
}
