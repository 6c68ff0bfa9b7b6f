//! The line that runs around some cells, a little inside them.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use crate::render::canvas::{CELL, Point, Segment};
use crate::render::grid::Place;
use crate::variant::cell::Cell;

/// A corner of a cell.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Corner {
    pub place: Place,
    /// From the cell's centre: -1 or 1 in x and in y.
    pub way: Point,
}

/// What an outline does where pieces touch only at a corner.
#[derive(Clone, Copy, PartialEq)]
pub enum Pieces {
    Apart,
    /// By a neck.
    Joined,
}

pub struct Vertex {
    pub at: Point,
    /// The corner that the line turns in, unless it turns around a cell outside.
    pub corner: Option<Corner>,
}

/// How much of a corner the neck to a diagonal neighbour takes.
const NECK: i32 = 6;

/// A clockwise loop around each piece, and one the other way around each hole.
pub fn loops(cells: &[Cell], inset: i32, pieces: Pieces) -> Vec<Vec<Vertex>> {
    let cells: BTreeSet<Place> = cells.iter().copied().map(Place::from).collect();
    let moved = |Place(row, column), Point(x, y)| Place(row + y, column + x);
    let left = |Point(x, y)| Point(y, -x);
    // A side is a cell and the heading that has the outside on its left.
    let headings = [Point(1, 0), Point(0, 1), Point(-1, 0), Point(0, -1)];
    let mut sides: BTreeSet<_> =
        cells.iter().flat_map(|&cell| headings.map(|way| (cell, way))).collect();
    sides.retain(|&(cell, way)| !cells.contains(&moved(cell, left(way))));
    let mut loops = Vec::new();
    while let Some(&(mut cell, mut way)) = sides.first() {
        let mut vertices = Vec::new();
        while sides.remove(&(cell, way)) {
            let (ahead, out, near) = (moved(cell, way), left(way), CELL / 2 - inset);
            let Point(x, y) = cell.centre();
            let at = |far| Point(x + way.0 * far + out.0 * near, y + way.1 * far + out.1 * near);
            let beyond = moved(ahead, out);
            if pieces == Pieces::Joined && !cells.contains(&ahead) && cells.contains(&beyond) {
                let (start, Point(x, y)) = (at(near - NECK), at(CELL - near));
                let end = Point(x + out.0 * (2 * inset + NECK), y + out.1 * (2 * inset + NECK));
                vertices.extend([start, end].map(|at| Vertex { at, corner: None }));
                (cell, way) = (beyond, out);
            } else if !cells.contains(&ahead) {
                let corner = Some(Corner { place: cell, way: Point(way.0 + out.0, way.1 + out.1) });
                vertices.push(Vertex { at: at(near), corner });
                way = Point(-out.0, -out.1);
            } else if cells.contains(&beyond) {
                vertices.push(Vertex { at: at(CELL - near), corner: None });
                (cell, way) = (beyond, out);
            } else {
                cell = ahead;
            }
        }
        loops.push(vertices);
    }
    loops
}

pub fn through(points: impl IntoIterator<Item = Point>) -> impl Iterator<Item = Segment> {
    let segment = |(nth, at)| if nth == 0 { Segment::Move(at) } else { Segment::Line(at) };
    points.into_iter().enumerate().map(segment)
}

pub fn closed(vertices: &[Vertex]) -> impl Iterator<Item = Segment> {
    through(vertices.iter().map(|vertex| vertex.at)).chain([Segment::Close])
}
