//! A page as a list of what stands where, in points from its upper left corner.

use alloc::string::String;
use alloc::vec::Vec;

use super::grid::Grid;
use super::paper::Area;
use super::text::{LEADING, Line, Paragraph};

#[derive(Default)]
pub struct Page<'a> {
    pub bookmark: Option<String>,
    pub items: Vec<Item<'a>>,
}

pub enum Item<'a> {
    /// With the left end of its baseline, and its size.
    Text(Line, (f32, f32), f32),
    /// Along the top of the area.
    Divider(Area),
    /// Dots along the top of the area, which lead the eye to a page number.
    Leader(Area),
    /// With the place of its origin, and its scale.
    Grid(&'a Grid, (f32, f32), f32),
}

#[derive(Clone, Copy)]
pub enum Align {
    /// Where the text's script starts a line.
    Start,
    Left,
    Centre,
    Right,
}

impl Page<'_> {
    /// Sets a paragraph at the top of `area`.
    pub fn write(&mut self, paragraph: &Paragraph, area: Area, align: Align) {
        let size = paragraph.size;
        let share = match align {
            Align::Start if paragraph.is_right_to_left => 1.0,
            Align::Start | Align::Left => 0.0,
            Align::Centre => 0.5,
            Align::Right => 1.0,
        };
        for (nth, line) in paragraph.lines.iter().enumerate() {
            let x = area.left + share * (area.width - line.width() * size);
            let y = area.top + (1.0 + nth as f32 * LEADING) * size;
            self.items.push(Item::Text(line.clone(), (x, y), size));
        }
    }
}
