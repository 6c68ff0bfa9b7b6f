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

/// So many rows and columns, and a margin.
pub fn extent((rows, columns): (usize, usize), look: Look) -> Extent {
    let margin = border_width(look).max(6);
    let [height, width] = [rows, columns].map(|cells| cells as i32 * CELL + 2 * margin);
    Extent { left: -margin, top: -margin, width, height }
}

/// `region` is `None` where there is no cell.
pub fn lines(pen: &mut Pen<'_>, extent: (usize, usize), region: &dyn Fn(Place) -> Option<usize>) {
    let span = extent.0.max(extent.1) as i32 + 1;
    let thin = pen.stroke(THIN_LINE, 1, Cap::Butt);
    pen.line("grid", &mut edges(span, &|a, b| region(a).or(region(b)).is_some()), thin);
    let thick = pen.stroke(BLACK, border_width(pen.look), Cap::Square);
    pen.line("border", &mut edges(span, &|a, b| region(a) != region(b)), thick);
}

/// The heavy frame that tells one of several overlapping grids.
#[cfg(feature = "variant")]
pub fn frame(pen: &mut Pen<'_>, Place(row, column): Place, size: i32) {
    let reach = size * CELL / 2;
    let path = super::pen::square(Point(column * CELL + reach, row * CELL + reach), reach);
    let heavy = pen.stroke(BLACK, 2 * border_width(pen.look), Cap::Square);
    pen.shape("frame", &path, None, Some(heavy));
}

/// The edges between places that are `apart`, on so many lines each way. Those in a row make one stroke.
fn edges(span: i32, apart: &dyn Fn(Place, Place) -> bool) -> impl Iterator<Item = Segment> {
    (0..2 * span * span).filter_map(move |nth| {
        let (is_level, line, along) = (nth < span * span, nth / span % span, nth % span);
        let place = |line, along| if is_level { Place(line, along) } else { Place(along, line) };
        let is_drawn = |along| apart(place(line - 1, along), place(line, along));
        let Place(row, column) = place(line, along);
        match (is_drawn(along - 1), is_drawn(along)) {
            (false, true) => Some(Segment::Move(Point(column * CELL, row * CELL))),
            (true, false) => Some(Segment::Line(Point(column * CELL, row * CELL))),
            _ => None,
        }
    })
}
