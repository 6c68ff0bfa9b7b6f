//! Draws the rules that run through cells. Without colour, each kind has a pattern of its own.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::figure::{Arrow, LineKind};
use super::outline::through;
use super::plan::Plan;
use crate::render::canvas::Segment::{self, Circle, Close, Curve, Line, Move};
use crate::render::canvas::{CELL, Cap, Point, Stroke};
use crate::render::grid::Place;
use crate::render::pen::{BLACK, Ink, Pen, WHITE};
use crate::variant::cell::Cell;

const DIAGONAL: Ink = Ink(0x6fb7e8, 0x99);
const THERMOMETER: Ink = Ink(0xcfd2d6, 0xc8);
const RENBAN: Ink = Ink(0xe7b0ee, 0x80);
const PALINDROME: Ink = Ink(0xb4b9bf, 0xb0);
const WHISPER: Ink = Ink(0x86e08a, 0xa4);
const OTHER_WHISPER: Ink = Ink(0xffc175, 0xa4);
const REGION_SUM: Ink = Ink(0x7fd8ff, 0x98);
const THIN: Ink = Ink(0x8c939b, 0x88);

/// The radius of a ring around a digit.
const RING: i32 = 23;

fn centres(cells: &[Cell]) -> Vec<Point> {
    cells.iter().map(|&cell| Place::from(cell).centre()).collect()
}

impl Plan {
    pub fn draw_thermometers(&self, pen: &mut Pen<'_>) {
        for line in self.lines.iter().filter(|line| line.kind == LineKind::Thermometer) {
            draw_line(pen, line.kind, centres(&line.cells));
        }
    }

    pub fn draw_lines(&self, pen: &mut Pen<'_>) {
        for line in self.lines.iter().filter(|line| line.kind != LineKind::Thermometer) {
            draw_line(pen, line.kind, centres(&line.cells));
        }
        for ends in &self.diagonals {
            let [Point(x, y), Point(last_x, last_y)] = ends.map(|cell| Place::from(cell).centre());
            let right = (last_x - x).signum() * CELL / 2;
            let ends = [Point(x - right, y - CELL / 2), Point(last_x + right, last_y + CELL / 2)];
            pen.line("diagonal", &mut through(ends), pen.stroke(DIAGONAL, 2, Cap::Butt));
        }
        let stroke = pen.stroke(THIN, 3, Cap::Round);
        for Arrow { path, .. } in &self.arrows {
            pen.line("arrow", &mut arrow(centres(path)), stroke);
        }
        for ends in BTreeSet::from_iter(self.arrows.iter().map(|arrow| arrow.bulb)) {
            let [first, last] = ends.map(|cell| Place::from(cell).centre());
            let path = if first == last { [Circle(first, RING)].into() } else { pill(first, last) };
            pen.shape("arrow", &path, None, Some(stroke));
        }
    }
}

fn draw_line(pen: &mut Pen<'_>, kind: LineKind, mut points: Vec<Point>) {
    let (has_colour, last) = (pen.look.has_colour, points.len() - 1);
    let mut stroke = |class, points: &[Point], ink, width, cap, dashes: Option<_>| {
        let mut stroke = pen.stroke(ink, width, Cap::Round);
        if !has_colour {
            stroke = Stroke { dashes, cap, ..stroke };
        }
        pen.line(class, &mut through(points.iter().copied()), stroke);
    };
    match kind {
        LineKind::Thermometer => {
            // Stopping short keeps apart the tips that share a cell.
            points[last] = points[last].towards(points[last - 1], 10, 0);
            stroke("thermometer", &points, THERMOMETER, 18, Cap::Round, None);
            pen.shape("bulb", &[Circle(points[0], RING)], Some(THERMOMETER), None);
        }
        LineKind::Renban if has_colour => stroke("renban", &points, RENBAN, 15, Cap::Round, None),
        LineKind::Renban => {
            stroke("renban", &points, RENBAN, 16, Cap::Round, None);
            stroke("renban-core", &points, WHITE, 12, Cap::Round, None);
        }
        LineKind::Palindrome => stroke("palindrome", &points, PALINDROME, 10, Cap::Round, None),
        LineKind::Whisper(gap) => {
            let ink = if gap.is_none() { WHISPER } else { OTHER_WHISPER };
            stroke("whisper", &points, ink, 10, Cap::Butt, Some([14, 6]));
            if let Some(gap) = gap {
                let at = points[0].towards(points[1], points[0].distance(points[1]) / 2, 14);
                pen.write("gap", &gap, at, pen.font(BLACK, 15, true));
            }
        }
        LineKind::RegionSum => {
            stroke("region-sum", &points, REGION_SUM, 8, Cap::Round, Some([1, 11]))
        }
        LineKind::Between => {
            let rings = [points[0], points[last]].map(|centre| Circle(centre, RING));
            let ends = [(0, 1), (last, last - 1)]
                .map(|(end, next)| points[end].towards(points[next], RING, 0));
            [points[0], points[last]] = ends;
            stroke("between", &points, THIN, 3, Cap::Round, None);
            pen.shape("between", &rings, None, Some(pen.stroke(THIN, 3, Cap::Round)));
        }
    }
}

/// From the edge of the bulb to an open head.
fn arrow(mut points: Vec<Point>) -> impl Iterator<Item = Segment> {
    let last = points.len() - 1;
    let (end, before) = (points[last], points[last - 1]);
    points[0] = points[0].towards(points[1], RING + 1, 0);
    // Arrows that end in one cell would otherwise meet.
    let tip = end.towards(before, 6, 0);
    points[last] = tip;
    through(points).chain(through([tip.towards(before, 11, 9), tip, tip.towards(before, 11, -9)]))
}

/// Each round end is four curves of 45 degrees.
fn pill(first: Point, last: Point) -> Vec<Segment> {
    let (slant, tangent) = (RING * 71 / 100, RING * 42 / 100);
    let mut path = Vec::new();
    for (end, other) in [(first, last), (last, first)] {
        let at = |out: i32, aside| end.towards(other, -out, aside);
        path.extend([
            if end == first { Move(at(0, RING)) } else { Line(at(0, RING)) },
            Curve(at(tangent, RING), at(slant, slant)),
            Curve(at(RING, tangent), at(RING, 0)),
            Curve(at(RING, -tangent), at(slant, -slant)),
            Curve(at(tangent, -RING), at(0, -RING)),
        ]);
    }
    path.push(Close);
    path
}
