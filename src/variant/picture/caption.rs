//! Rules in words, below a picture that does not show them.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use crate::language::{Language, text};
use crate::render::canvas::{Extent, Point};
use crate::render::pen::{BLACK, Pen};
use crate::variant::rule::RuleWords;

const TYPE_SIZE: i32 = 16;
const LINE_HEIGHT: i32 = 22;
/// The font is the viewer's, so this allows for a wide one.
const LETTER_WIDTH: i32 = 9;

pub(super) struct Caption {
    lines: Vec<String>,
    picture: Extent,
}

impl Caption {
    pub fn new(rules: &[RuleWords<'_>], picture: Extent) -> Self {
        let (mut lines, longest) = (Vec::<String>::new(), (picture.width / LETTER_WIDTH) as usize);
        for rule in rules.iter().filter(|rule| !rule.is_idle()) {
            let sentence = Language::ENGLISH.show(text(|out| {
                out.capital = true;
                rule.write_undrawn(out)
            }));
            for word in format!("{sentence}.").split(' ') {
                match lines.last_mut().filter(|line| line.len() + word.len() < longest) {
                    Some(line) => line.extend([" ", word]),
                    None => lines.push(word.into()),
                }
            }
        }
        Self { lines, picture }
    }

    /// That of the picture together with the caption.
    pub fn extent(&self) -> Extent {
        let height = self.picture.height + self.lines.len() as i32 * LINE_HEIGHT;
        Extent { height, ..self.picture }
    }

    pub fn draw(&self, pen: &mut Pen<'_>) {
        let Extent { left, top, width, height } = self.picture;
        for (line, nth) in self.lines.iter().zip(0..) {
            let at = Point(left + width / 2, top + height + nth * LINE_HEIGHT + LINE_HEIGHT / 2);
            pen.write("caption", line, at, pen.font(BLACK, TYPE_SIZE, false));
        }
    }
}
