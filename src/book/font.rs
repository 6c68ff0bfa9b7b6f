//! Fonts: as a file has them, and as one weight that is ready to shape and to embed.

use alloc::sync::Arc;
use alloc::vec::Vec;
use core::fmt;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::{Direction, UnicodeBuffer, ttf_parser};

use super::error::FontError;

const WEIGHT_AXIS: &[u8; 4] = b"wght";
pub(super) const REGULAR: f32 = 400.0;
pub(super) const BOLD: f32 = 700.0;

/// A TrueType or OpenType font. A clone shares its bytes.
#[derive(Clone)]
pub struct Font {
    bytes: Arc<dyn AsRef<[u8]> + Send + Sync>,
    index: u32,
}

impl Font {
    /// The font in the bytes of a `.ttf` or `.otf` file, or the first of a collection.
    ///
    /// # Errors
    ///
    /// Fails if the bytes are no font with outlines.
    pub fn new(bytes: impl Into<Vec<u8>>) -> Result<Self, FontError> {
        Self::from_collection(bytes, 0)
    }

    /// One font of a `.ttc` file, counted from 0.
    ///
    /// # Errors
    ///
    /// Fails if the bytes have no font with outlines at that index.
    pub fn from_collection(bytes: impl Into<Vec<u8>>, index: u32) -> Result<Self, FontError> {
        let bytes = bytes.into();
        let count = ttf_parser::fonts_in_collection(&bytes).unwrap_or(1);
        if index >= count {
            return Err(FontError::NoSuchIndex { index, count });
        }
        let font = Self { bytes: Arc::new(bytes), index };
        font.face(REGULAR)?;
        Ok(font)
    }

    /// DejaVu Sans, regular and bold.
    pub(super) fn defaults() -> [Self; 2] {
        [dejavu::sans::regular(), dejavu::sans::bold()]
            .map(|bytes| Self { bytes: Arc::new(bytes), index: 0 })
    }

    /// Only a variable font heeds the `weight`.
    pub(super) fn face(&self, weight: f32) -> Result<Face<'_>, FontError> {
        let shaper = rustybuzz::Face::from_slice((*self.bytes).as_ref(), self.index);
        let mut shaper = shaper.ok_or(FontError::Unreadable)?;
        let tables = shaper.tables();
        if tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
            return Err(FontError::NoOutlines);
        }
        let (tag, mut axes) = (ttf_parser::Tag::from_bytes(WEIGHT_AXIS), Vec::new());
        if shaper.variation_axes().into_iter().any(|axis| axis.tag == tag) {
            shaper.set_variation(tag, weight);
            axes.push((krilla::text::Tag::new(WEIGHT_AXIS), weight));
        }
        let embedded =
            krilla::text::Font::new_variable(self.bytes.clone().into(), self.index, &axes);
        Ok(Face { shaper, embedded: embedded.ok_or(FontError::Unreadable)? })
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").field("index", &self.index).finish_non_exhaustive()
    }
}

/// One weight of a font. Its measures are for a type size of 1.
pub(super) struct Face<'a> {
    shaper: rustybuzz::Face<'a>,
    pub embedded: krilla::text::Font,
}

impl Face<'_> {
    /// The glyphs of a text in one script, from left to right. `None` if the font lacks one.
    pub fn shape(&self, text: &str, is_right_to_left: bool) -> Option<Vec<KrillaGlyph>> {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(match is_right_to_left {
            true => Direction::RightToLeft,
            false => Direction::LeftToRight,
        });
        let shaped = rustybuzz::shape(&self.shaper, &[], buffer);
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let scaled = |units: i32| units as f32 / self.embedded.units_per_em();
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, at)| {
            let start = info.cluster as usize;
            let end = starts().filter(|&next| next > start).min().unwrap_or(text.len());
            let [advance, x, y] = [at.x_advance, at.x_offset, at.y_offset].map(scaled);
            let id = GlyphId::new(info.glyph_id);
            (info.glyph_id != 0).then(|| KrillaGlyph::new(id, advance, x, y, 0.0, start..end, None))
        });
        glyphs.collect()
    }

    /// How far the digits rise above the baseline, if the font has them.
    pub fn digit_height(&self) -> Option<f32> {
        let bounds = self.shaper.glyph_bounding_box(self.shaper.glyph_index('7')?)?;
        Some(f32::from(bounds.y_max) / self.embedded.units_per_em())
    }
}
