//! Draws the rules that stand on edges, on corners and outside the grid.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::figure::{Clue, ClueKind, Sign};
use super::outline::through;
use super::plan::{EdgeSign, OutsideClue, Plan};
use crate::render::canvas::Segment::Circle;
use crate::render::canvas::{CELL, Cap, Point};
use crate::render::grid::Place;
use crate::render::pen::{BLACK, Pen, WHITE, square};
use crate::variant::digit::Digit;
use crate::variant::rule::Mark;

const SMALL: i32 = 15;

impl Plan {
    pub fn draw_clues(&self, pen: &mut Pen<'_>) {
        // A bare V would pass for a sign that points down.
        let frames_letters = self.signs.values().flatten().any(|edge| edge.sign == Sign::Greater);
        for (edge, signs) in &self.signs {
            let [a, b] = edge.map(|cell| Place::from(cell).centre());
            for (nth, &EdgeSign { sign: kind, from }) in (0..).zip(signs) {
                let at = a.towards(b, CELL / 2, 18 * nth - 9 * (signs.len() as i32 - 1));
                let way = if from == edge[0] { 1 } else { -1 };
                let ahead = Point(at.0 + way * (b.0 - a.0), at.1 + way * (b.1 - a.1));
                sign(pen, kind, at, ahead, frames_letters);
            }
        }
        for (&cell, digits) in &self.quadruples {
            let Point(x, y) = Place::from(cell).centre();
            quadruple(pen, digits, Point(x - CELL / 2, y - CELL / 2));
        }
        for (&place, &OutsideClue { clue, direction: (down, right) }) in &self.outside {
            let next = Place(place.0 + down as i32, place.1 + right as i32);
            outside(pen, clue, place.centre(), next.centre());
        }
    }
}

/// A sign on an edge, whose second cell lies in the direction of `ahead`.
fn sign(pen: &mut Pen<'_>, sign: Sign, at: Point, ahead: Point, frames_letters: bool) {
    let (edge, font) = (Some(pen.stroke(BLACK, 2, Cap::Butt)), pen.font(BLACK, SMALL, true));
    let reach = |number: u32| font.size * if number > 9 { 4 } else { 3 } / 5 + 1;
    match sign {
        Sign::Mark(Mark::WHITE_DOT) => pen.shape("white-dot", &[Circle(at, 7)], Some(WHITE), edge),
        Sign::Mark(Mark::BLACK_DOT) => pen.shape("black-dot", &[Circle(at, 7)], Some(BLACK), edge),
        Sign::Mark(Mark::Difference(by)) => {
            pen.shape("white-dot", &[Circle(at, reach(by))], Some(WHITE), edge);
            pen.write("difference", &by, at, font);
        }
        Sign::Mark(Mark::Ratio(by)) => {
            pen.shape("black-dot", &[Circle(at, reach(by))], Some(BLACK), edge);
            pen.write("ratio", &by, at, pen.font(WHITE, SMALL, true));
        }
        Sign::Mark(mark @ (Mark::V | Mark::X)) => {
            let font = pen.font(BLACK, 19, true);
            let reach = font.size / 2 + 1;
            if frames_letters {
                pen.shape(
                    "frame",
                    &square(at, reach),
                    Some(WHITE),
                    Some(pen.stroke(BLACK, 1, Cap::Butt)),
                );
            } else {
                pen.shape("paper", &[Circle(at, reach)], Some(WHITE), None);
            }
            pen.write("pair-sum", &if mark == Mark::V { 'V' } else { 'X' }, at, font);
        }
        Sign::Mark(Mark::Sum(sum)) => {
            pen.shape(
                "frame",
                &square(at, reach(sum) - 1),
                Some(WHITE),
                Some(pen.stroke(BLACK, 1, Cap::Butt)),
            );
            pen.write("pair-sum", &sum, at, font);
        }
        Sign::Greater => {
            pen.shape("paper", &[Circle(at, 10)], Some(WHITE), None);
            let points =
                [(-4, 7), (5, 0), (-4, -7)].map(|(far, aside)| at.towards(ahead, far, aside));
            pen.line("greater", &mut through(points), pen.stroke(BLACK, 3, Cap::Round));
        }
    }
}

/// The digits stand two to a row.
fn quadruple(pen: &mut Pen<'_>, digits: &[Digit], at: Point) {
    let font = pen.font(BLACK, SMALL, false);
    let is_wide = digits.iter().any(|digit| digit.get() > 9);
    let ring = Circle(at, font.size * if is_wide { 16 } else { 11 } / 10 + 1);
    pen.shape("frame", &[ring], Some(WHITE), Some(pen.stroke(BLACK, 1, Cap::Butt)));
    let rows = digits.chunks(2);
    let top = at.1 - font.size * 9 / 20 * (rows.len() as i32 - 1);
    for (nth, row) in (0..).zip(rows) {
        let row: Vec<String> = row.iter().map(Digit::to_string).collect();
        pen.write("quadruple", &row.join(" "), Point(at.0, top + nth * font.size * 9 / 10), font);
    }
}

/// A clue that looks from `at` towards `next`. Frames tell the kinds apart, as they do in links.
fn outside(pen: &mut Pen<'_>, Clue { kind, value }: Clue, at: Point, next: Point) {
    let edge = Some(pen.stroke(BLACK, 1, Cap::Butt));
    let class = match kind {
        ClueKind::Sandwich => "outside sandwich",
        ClueKind::XSum => {
            pen.shape("frame", &[Circle(at, 23)], Some(WHITE), edge);
            "outside x-sum"
        }
        ClueKind::Skyscraper => {
            pen.shape("frame", &square(at, 20), Some(WHITE), edge);
            "outside skyscraper"
        }
        ClueKind::LittleKiller => {
            let along = |far, aside| at.towards(next, far, aside);
            let head = through([along(29, 6), along(36, 0), along(29, -6)]);
            let mut path = through([along(21, 0), along(36, 0)]).chain(head);
            pen.line("pointer", &mut path, pen.stroke(BLACK, 2, Cap::Round));
            "outside little-killer"
        }
    };
    pen.write(class, &value, at, pen.font(BLACK, if value > 99 { 21 } else { 26 }, false));
}
