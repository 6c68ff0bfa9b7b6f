//! Draws the rules that cover cells: extra houses, odd and even cells, and cages.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::outline::{closed, loops, through};
use super::plan::{Cage, DEPTH, Plan};
use crate::render::canvas::{Cap, Look, Point, Segment, Stroke};
use crate::render::grid::Place;
use crate::render::keypad::Room;
use crate::render::pen::{BLACK, Ink, Pen, WHITE, square};

/// By style, the fill of an extra house and the dashes of its edge.
const SHADES: [(Ink, Option<[i32; 2]>); DEPTH + 1] = [
    (Ink(0xe8ebee, 0xe8), None),
    (Ink(0xd5efd5, 0xc4), None),
    (Ink(0xf9dede, 0xf4), Some([8, 4])),
    (Ink(0xe3dcf7, 0xd4), Some([2, 3])),
];
/// Keeps houses that touch apart.
const HOUSE_INSET: i32 = 7;
const SHADE_EDGE: Ink = Ink(0xb4bac1, 0x90);
const PARITY: Ink = Ink(0xb9bec5, 0xb0);

/// By layer, the ink and the dashes of a cage.
const CAGES: [(Ink, [i32; 2]); DEPTH] =
    [(BLACK, [5, 3]), (Ink(0xb3261e, 0), [2, 3]), (Ink(0x00707a, 0), [12, 3])];
const SUM_SIZE: i32 = 15;

fn inset(layer: usize) -> i32 {
    5 + 4 * layer as i32
}

/// The height that a sum takes from its corner.
fn sum_height(look: Look) -> i32 {
    SUM_SIZE.max(look.least_type) * 3 / 4
}

impl Plan {
    pub fn draw_shading(&self, pen: &mut Pen<'_>) {
        for &(ref cells, style) in &self.shaded {
            let path: Vec<_> =
                loops(cells, HOUSE_INSET, false).iter().flat_map(|it| closed(it)).collect();
            pen.shape("house", &path, Some(SHADES[style].0), None);
        }
    }

    /// What must show through the tints of a step.
    pub fn draw_house_edges(&self, pen: &mut Pen<'_>) {
        for &(ref cells, style) in &self.shaded {
            let path: Vec<_> =
                loops(cells, HOUSE_INSET, false).iter().flat_map(|it| closed(it)).collect();
            let edge = Stroke { dashes: SHADES[style].1, ..pen.stroke(SHADE_EDGE, 1, Cap::Butt) };
            pen.shape("house-edge", &path, None, Some(edge));
        }
    }

    /// Small enough to be seen on the bulb of a thermometer.
    pub fn draw_parities(&self, pen: &mut Pen<'_>) {
        for &cell in &self.even {
            pen.shape("even", &square(Place::from(cell).centre(), 19), Some(PARITY), None);
        }
        for &cell in &self.odd {
            pen.shape(
                "odd",
                &[Segment::Circle(Place::from(cell).centre(), 20)],
                Some(PARITY),
                None,
            );
        }
    }

    pub fn draw_cages(&self, pen: &mut Pen<'_>) {
        // From the inside out, so that a sum can cover the outlines that run inside its own.
        for layer in (0..DEPTH).rev() {
            for it in self.cages.iter().filter(|it| it.layer == layer) {
                let is_crossed = |(_, (place, _))| {
                    (layer + 1..DEPTH).any(|inner| self.caged.contains(&(place, inner)))
                };
                cage(pen, it, it.sum.is_some_and(is_crossed));
            }
        }
    }

    /// What the cages and their sums leave of a cell.
    pub fn room(&self, place: Place, look: Look) -> Room {
        let Some(&(_, layer)) = self.caged.range((place, 0)..(place, usize::MAX)).next_back()
        else {
            return Room::WHOLE;
        };
        let sides = inset(layer) + 1;
        let beyond_sums = |y| {
            let layer = [-1, 1].iter().filter_map(|&x| self.sums.get(&(place, Point(x, y)))).max();
            layer.map_or(sides, |&layer| inset(layer) + sum_height(look))
        };
        Room { sides, top: beyond_sums(-1), bottom: beyond_sums(1) }
    }
}

/// The outline leaves a gap for the sum, which is painted over only if another outline crosses it.
fn cage(pen: &mut Pen<'_>, cage: &Cage, is_sum_crossed: bool) {
    let (ink, dashes) = CAGES[cage.layer];
    let stroke = Stroke { dashes: Some(dashes), ..pen.stroke(ink, 1, Cap::Butt) };
    for mut vertices in loops(&cage.cells, inset(cage.layer), cage.has_necks) {
        let start = cage.sum.and_then(|it| vertices.iter().position(|at| at.corner == Some(it.1)));
        let (Some((sum, (_, out))), Some(start)) = (cage.sum, start) else {
            pen.line("cage", &mut closed(&vertices), stroke);
            continue;
        };
        vertices.rotate_left(start);
        let (corner, text, font) =
            (vertices[0].at, sum.to_string(), pen.font(ink, SUM_SIZE, false));
        let (width, height) = (text.len() as i32 * font.size * 3 / 5, sum_height(pen.look));
        let clear_towards = |next: Point| {
            corner.towards(next, 1 + if next.1 == corner.1 { width } else { height }, 0)
        };
        let ends = [vertices[1].at, vertices[vertices.len() - 1].at].map(clear_towards);
        let points = [ends[0]].into_iter().chain(vertices[1..].iter().map(|it| it.at));
        pen.line("cage", &mut through(points.chain([ends[1]])), stroke);
        let at = Point(corner.0 - out.0 * (width / 2 - 1), corner.1 - out.1 * (height / 2 - 1));
        if is_sum_crossed {
            let far = Point(corner.0 - out.0 * width, corner.1 - out.1 * height);
            let area: Vec<_> =
                through([corner, Point(far.0, corner.1), far, Point(corner.0, far.1)]).collect();
            pen.shape("paper", &area, Some(WHITE), None);
        }
        pen.write("cage-sum", &text, at, font);
    }
}
