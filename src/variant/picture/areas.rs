//! Draws the rules that cover cells: extra houses, odd and even cells, and cages.

use alloc::string::ToString;
use alloc::vec::Vec;

use super::outline::{Corner, Pieces, closed, loops, through};
use super::plan::{Cage, DEPTH, Plan, ShadedHouse};
use crate::render::canvas::{Cap, Look, Point, Segment, Stroke};
use crate::render::grid::Place;
use crate::render::keypad::Room;
use crate::render::pen::{BLACK, Ink, Pen, WHITE, square};

/// The fill of an extra house, and the dashes of its edge.
struct Shade {
    fill: Ink,
    dashes: Option<[i32; 2]>,
}

/// By style. Print shops ask for greys of at least 10%, which is 0xe5.
const SHADES: [Shade; DEPTH + 1] = [
    Shade { fill: Ink(0xe8ebee, 0xe0), dashes: None },
    Shade { fill: Ink(0xd5efd5, 0xc4), dashes: None },
    Shade { fill: Ink(0xf9dede, 0xe5), dashes: Some([8, 4]) },
    Shade { fill: Ink(0xe3dcf7, 0xd4), dashes: Some([2, 3]) },
];
/// Keeps houses that touch apart.
const HOUSE_INSET: i32 = 7;
const SHADE_EDGE: Ink = Ink(0xb4bac1, 0x90);
const PARITY: Ink = Ink(0xb9bec5, 0xb0);

struct CageStyle {
    ink: Ink,
    dashes: [i32; 2],
}

/// By layer.
const CAGES: [CageStyle; DEPTH] = [
    CageStyle { ink: BLACK, dashes: [5, 3] },
    CageStyle { ink: Ink(0xb3261e, 0), dashes: [2, 3] },
    CageStyle { ink: Ink(0x00707a, 0), dashes: [12, 3] },
];
const SUM_SIZE: i32 = 15;

fn inset(layer: usize) -> i32 {
    5 + 4 * layer as i32
}

/// The height that a sum takes from its corner.
fn sum_height(look: Look) -> i32 {
    SUM_SIZE.max(look.least_type) * 3 / 4
}

impl ShadedHouse {
    fn outline(&self) -> Vec<Segment> {
        let loops = loops(&self.cells, HOUSE_INSET, Pieces::Apart);
        loops.iter().flat_map(|vertices| closed(vertices)).collect()
    }
}

impl Plan {
    pub fn draw_shading(&self, pen: &mut Pen<'_>) {
        for house in &self.shaded {
            pen.shape("house", &house.outline(), Some(SHADES[house.style].fill), None);
        }
    }

    /// What must show through the tints of a step.
    pub fn draw_house_edges(&self, pen: &mut Pen<'_>) {
        for house in &self.shaded {
            let dashes = SHADES[house.style].dashes;
            let edge = Stroke { dashes, ..pen.stroke(SHADE_EDGE, 1, Cap::Butt) };
            pen.shape("house-edge", &house.outline(), None, Some(edge));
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
            for cage in self.cages.iter().filter(|cage| cage.layer == layer) {
                self.draw_cage(pen, cage);
            }
        }
    }

    /// The outline leaves a gap for the sum, which is painted over only if another outline crosses it.
    fn draw_cage(&self, pen: &mut Pen<'_>, cage: &Cage) {
        let CageStyle { ink, dashes } = CAGES[cage.layer];
        let stroke = Stroke { dashes: Some(dashes), ..pen.stroke(ink, 1, Cap::Butt) };
        for mut vertices in loops(&cage.cells, inset(cage.layer), cage.pieces) {
            let vertex_at =
                |corner| vertices.iter().position(|vertex| vertex.corner == Some(corner));
            let start = cage.sum.and_then(|sum| vertex_at(sum.corner));
            let (Some(sum), Some(start)) = (cage.sum, start) else {
                pen.line("cage", &mut closed(&vertices), stroke);
                continue;
            };
            vertices.rotate_left(start);
            let (corner, Corner { place, way: out }) = (vertices[0].at, sum.corner);
            let (text, font) = (sum.value.to_string(), pen.font(ink, SUM_SIZE, false));
            let (width, height) = (text.len() as i32 * font.size * 3 / 5, sum_height(pen.look));
            let clear_towards = |next: Point| {
                corner.towards(next, 1 + if next.1 == corner.1 { width } else { height }, 0)
            };
            let [first, last] =
                [vertices[1].at, vertices[vertices.len() - 1].at].map(clear_towards);
            let between = vertices[1..].iter().map(|vertex| vertex.at);
            pen.line(
                "cage",
                &mut through([first].into_iter().chain(between).chain([last])),
                stroke,
            );
            if self.caged[cage.layer + 1..].iter().any(|inner| inner.contains(&place)) {
                let far = Point(corner.0 - out.0 * width, corner.1 - out.1 * height);
                let area: Vec<_> =
                    through([corner, Point(far.0, corner.1), far, Point(corner.0, far.1)])
                        .collect();
                pen.shape("paper", &area, Some(WHITE), None);
            }
            let at = Point(corner.0 - out.0 * (width / 2 - 1), corner.1 - out.1 * (height / 2 - 1));
            pen.write("cage-sum", &text, at, font);
        }
    }

    /// What the cages and their sums leave of a cell.
    pub fn room(&self, place: Place, look: Look) -> Room {
        let Some(innermost) = self.caged.iter().rposition(|taken| taken.contains(&place)) else {
            return Room::WHOLE;
        };
        let sides = inset(innermost) + 1;
        let beyond_sums = |y| {
            let corners = [-1, 1].map(|x| Corner { place, way: Point(x, y) });
            let layer = corners.iter().filter_map(|corner| self.sums.get(corner)).max();
            layer.map_or(sides, |&layer| inset(layer) + sum_height(look))
        };
        Room { sides, top: beyond_sums(-1), bottom: beyond_sums(1) }
    }
}
