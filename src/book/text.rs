//! From text to glyphs: the choice of a font, shaping, and the breaking of lines.

use alloc::rc::Rc;
use alloc::string::String;
use alloc::vec::Vec;
use std::collections::HashMap;

use krilla::text::KrillaGlyph;
use unicode_bidi::{Direction, Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::error::{BookError, excerpt};
use super::font::Face;

const LONGEST_TEXT: usize = 10_000;
/// From one baseline to the next, for a type size of 1.
pub const LEADING: f32 = 1.3;

#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    Regular,
    Bold,
}

/// Glyphs of one font, and the text that they stand for.
#[derive(Clone)]
pub struct Run {
    pub font: krilla::text::Font,
    pub text: String,
    pub glyphs: Vec<KrillaGlyph>,
    /// For a type size of 1.
    pub width: f32,
}

impl Run {
    /// Takes over the glyphs of the next run if it has the same font, and says so.
    fn absorb(&mut self, next: &mut Self) -> bool {
        let (is_same, offset) = (self.font == next.font, self.text.len());
        if is_same {
            for mut glyph in next.glyphs.drain(..) {
                glyph.text_range = glyph.text_range.start + offset..glyph.text_range.end + offset;
                self.glyphs.push(glyph);
            }
            self.text += &next.text;
            self.width += next.width;
        }
        is_same
    }
}

/// Runs from left to right.
#[derive(Clone)]
pub struct Line(pub Rc<[Run]>);

impl Line {
    /// For a type size of 1.
    pub fn width(&self) -> f32 {
        self.0.iter().map(|run| run.width).sum()
    }
}

/// A text that is broken into lines.
#[derive(Clone)]
pub struct Paragraph {
    pub lines: Vec<Line>,
    pub size: f32,
    pub is_right_to_left: bool,
}

impl Paragraph {
    pub fn width(&self) -> f32 {
        self.lines.iter().map(Line::width).fold(0.0, f32::max) * self.size
    }

    pub fn height(&self) -> f32 {
        self.lines.len() as f32 * LEADING * self.size
    }
}

/// For each weight and direction, what has been shaped.
type Shaped<T> = [[HashMap<String, T>; 2]; 2];

pub struct Typesetter<'a> {
    /// For each weight, the faces in the order in which they are tried.
    faces: [Vec<Face<'a>>; 2],
    lines: Shaped<Line>,
    words: Shaped<Vec<Run>>,
    /// For a type size of 1.
    pub digit_height: f32,
}

impl<'a> Typesetter<'a> {
    pub fn new(faces: [Vec<Face<'a>>; 2]) -> Self {
        let digit_height = faces[0].iter().find_map(Face::digit_height).unwrap_or_default();
        Self { faces, lines: Shaped::default(), words: Shaped::default(), digit_height }
    }

    /// Breaks a text into lines no wider than `width`, within a word only if it must.
    pub fn paragraph(
        &mut self,
        text: &str,
        weight: Weight,
        size: f32,
        width: f32,
    ) -> Result<Paragraph, BookError> {
        if text.chars().nth(LONGEST_TEXT).is_some() {
            return Err(BookError::TextTooLong { text: excerpt(text) });
        }
        let is_right_to_left = unicode_bidi::get_base_direction(text) == Direction::Rtl;
        let missing = |character| BookError::MissingGlyph { character, text: excerpt(text) };
        if let Some(control) = text.chars().find(|it| it.is_control()) {
            return Err(missing(control));
        }
        let breaks = Vec::from_iter(unicode_linebreak::linebreaks(text).map(|(at, _)| at));
        let (mut lines, mut start) = (Vec::new(), 0);
        let whole = self.line(text.trim(), weight, is_right_to_left).map_err(missing)?;
        if !whole.0.is_empty() && whole.width() * size <= width {
            return Ok(Paragraph { lines: Vec::from([whole]), size, is_right_to_left });
        }
        while !text[start..].trim().is_empty() {
            let mut longest = |ends: &mut dyn Iterator<Item = usize>| {
                let mut best = None;
                for end in ends {
                    let line = self.compose(text[start..end].trim(), weight, is_right_to_left)?;
                    if line.width() * size > width {
                        break;
                    }
                    best = Some((line, end));
                }
                Ok(best)
            };
            let mut words = breaks.iter().copied().filter(|&end| end > start);
            let mut letters = pieces(&text[start..], |_, _| true).scan(start, |end, letter| {
                *end += letter.len();
                Some(*end)
            });
            let best = match longest(&mut words).map_err(missing)? {
                None => longest(&mut letters).map_err(missing)?,
                best => best,
            };
            let (line, end) = best.ok_or_else(|| BookError::TextTooLong { text: excerpt(text) })?;
            lines.push(line);
            start = end;
        }
        Ok(Paragraph { lines, size, is_right_to_left })
    }

    /// The text in the largest type from `sizes.0` down to `sizes.1` in which it fits the room.
    pub fn fitted(
        &mut self,
        text: &str,
        weight: Weight,
        (mut size, least): (f32, f32),
        (width, height): (f32, f32),
    ) -> Result<Paragraph, BookError> {
        // Smaller type reads better than a second line, down to three quarters of the size, and
        // better than a broken word, down to half.
        let on_one_line = (width / self.paragraph(text, weight, 1.0, f32::MAX)?.width()).floor();
        if on_one_line >= size * 0.75 {
            size = size.min(on_one_line);
        }
        let words = text.split(' ').filter_map(|word| self.line(word, weight, false).ok());
        let widest_word = words.map(|word| word.width()).fold(0.0, f32::max);
        size = size.min((width / widest_word).floor().max(size / 2.0)).max(least);
        loop {
            let paragraph = self.paragraph(text, weight, size, width)?;
            if paragraph.height() <= height {
                return Ok(paragraph);
            } else if size <= least {
                return Err(BookError::TextTooLong { text: excerpt(text) });
            }
            size = (size * 0.92).floor().max(least);
        }
    }

    /// The glyphs of one line, or the first character that no font has.
    pub fn line(
        &mut self,
        text: &str,
        weight: Weight,
        is_right_to_left: bool,
    ) -> Result<Line, char> {
        if let Some(line) = self.lines[weight as usize][usize::from(is_right_to_left)].get(text) {
            return Ok(line.clone());
        }
        let line = self.compose(text, weight, is_right_to_left)?;
        let lines = &mut self.lines[weight as usize][usize::from(is_right_to_left)];
        lines.insert(text.into(), line.clone());
        Ok(line)
    }

    /// A line that is not kept, as most that a long text tries are of no further use.
    fn compose(
        &mut self,
        text: &str,
        weight: Weight,
        is_right_to_left: bool,
    ) -> Result<Line, char> {
        let mut runs = Vec::new();
        if !text.is_empty() {
            let base = if is_right_to_left { Level::rtl() } else { Level::ltr() };
            let (levels, spans) =
                ParagraphBidiInfo::new(text, Some(base)).visual_runs(0..text.len());
            for span in spans {
                let (first, is_reversed) = (runs.len(), levels[span.start].is_rtl());
                for word in pieces(&text[span], |last, next| last != next) {
                    runs.extend(self.word(word, weight, is_reversed)?);
                }
                if is_reversed {
                    runs[first..].reverse();
                }
            }
        }
        runs.dedup_by(|next, run| run.absorb(next));
        Ok(Line(runs.into()))
    }

    fn word(&mut self, word: &str, weight: Weight, is_reversed: bool) -> Result<Vec<Run>, char> {
        if let Some(runs) = self.words[weight as usize][usize::from(is_reversed)].get(word) {
            return Ok(runs.clone());
        }
        let mut runs = Vec::new();
        self.shape(word, weight, is_reversed, &mut runs)?;
        self.words[weight as usize][usize::from(is_reversed)].insert(word.into(), runs.clone());
        Ok(runs)
    }

    /// Adds a word of one script in the first face that has all of it, or else letter by letter.
    fn shape(
        &self,
        word: &str,
        weight: Weight,
        is_reversed: bool,
        runs: &mut Vec<Run>,
    ) -> Result<(), char> {
        let shaped = |face: &Face| Some((face.embedded.clone(), face.shape(word, is_reversed)?));
        if let Some((font, glyphs)) = self.faces[weight as usize].iter().find_map(shaped) {
            let width = glyphs.iter().map(|glyph| glyph.x_advance).sum();
            runs.push(Run { font, text: word.into(), glyphs, width });
            return Ok(());
        }
        let mut letters = pieces(word, |_, _| true);
        if letters.clone().nth(1).is_some() {
            return letters.try_for_each(|letter| self.shape(letter, weight, is_reversed, runs));
        }
        let faces = &self.faces[weight as usize];
        let is_missing = |it: &char| {
            faces.iter().all(|face| face.shape(it.encode_utf8(&mut [0; 4]), false).is_none())
        };
        Err(word.chars().find(is_missing).or(word.chars().next()).unwrap_or_default())
    }
}

/// Cuts a text where `is_cut` holds for the scripts on both sides. Accents stay with their letters.
fn pieces(
    mut text: &str,
    is_cut: fn(Script, Script) -> bool,
) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        let mut scripts = text.char_indices().map(|(at, character)| (at, character.script()));
        let (_, first) = scripts.next()?;
        let cut = scripts.find(|&(_, next)| next != Script::Inherited && is_cut(first, next));
        let piece;
        (piece, text) = text.split_at(cut.map_or(text.len(), |(at, _)| at));
        Some(piece)
    })
}
