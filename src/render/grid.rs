//! The lines of a grid of any size, and where its cells lie.

use super::canvas::{CELL, Cap, Extent, Look, Point, Segment};
use super::pen::{BLACK, Ink, Pen};
use crate::any_size::Cell;

const THIN_LINE: Ink = Ink(0xb4bac1, 0);

/// A row and a column, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Place(pub i32, pub i32);

impl Place {
    pub const fn centre(self) -> Point {
        Point(self.1 * CELL + CELL / 2, self.0 * CELL + CELL / 2)
    }
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self(cell.row() as i32, cell.column() as i32)
    }
}

fn border_width(look: Look) -> i32 {
    if look.has_colour { 3 } else { 4 }.max(2 * look.least_line + 1)
}

/// The grid and a margin.
pub fn extent(size: i32, look: Look) -> Extent {
    let margin = border_width(look).max(6);
    let side = size * CELL + 2 * margin;
    Extent { left: -margin, top: -margin, width: side, height: side }
}

pub fn lines(pen: &mut Pen<'_>, size: i32, region: &dyn Fn(Place) -> usize) {
    let thin = pen.stroke(THIN_LINE, 1, Cap::Butt);
    pen.line("grid", &mut edges(size, &|_, _| true), thin);
    let thick = pen.stroke(BLACK, border_width(pen.look), Cap::Square);
    pen.line("border", &mut edges(size, &|a, b| region(a) != region(b)), thick);
}

/// The frame, and the edges between cells that are `apart`. Edges in a row make one stroke.
fn edges(size: i32, apart: &dyn Fn(Place, Place) -> bool) -> impl Iterator<Item = Segment> {
    let span = size + 1;
    (0..2 * span * span).filter_map(move |nth| {
        let (is_level, line, along) = (nth < span * span, nth / span % span, nth % span);
        let place = |line, along| if is_level { Place(line, along) } else { Place(along, line) };
        let is_drawn = |along| {
            (0..size).contains(&along)
                && (line % size == 0 || apart(place(line - 1, along), place(line, along)))
        };
        let Place(row, column) = place(line, along);
        match (is_drawn(along - 1), is_drawn(along)) {
            (false, true) => Some(Segment::Move(Point(column * CELL, row * CELL))),
            (true, false) => Some(Segment::Line(Point(column * CELL, row * CELL))),
            _ => None,
        }
    })
}
