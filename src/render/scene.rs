//! The grid, digits, marks and step of a board of any kind, in layers between which rules can go.

use super::canvas::Segment::{Circle, Close, Curve, Line, Move};
use super::canvas::{CELL, Cap, Point, Stroke};
use super::grid::{self, Place};
use super::highlight::{Highlight, Roles};
use super::keypad::{Keypad, Room};
use super::pen::{BLACK, Ink, Pen, WHITE, square};
use crate::any_size::{Cell, Digit, DigitSet, House};
use crate::language::facts::{Claim, Role};

const ENTRY: Ink = Ink(0x1559c7, 0);
const PENCIL: Ink = Ink(0x57606a, 0x30);
const HOUSE: Ink = Ink(0xeaf2fc, 0xf0);
const CELLS: Ink = Ink(0xfff1bf, 0xd8);
const PLACED: Ink = Ink(0x14803c, 0);
const STRUCK: Ink = Ink(0xcf222e, 0);
const BEHIND_STRUCK: Ink = Ink(0xffc4c7, 0xc0);
const LINK: Ink = Ink(0x7a3fd1, 0);
const BEHIND_PATTERN: Ink = Ink(0xb9efc5, 0xff);
const BEHIND_EXTRA: Ink = Ink(0xb6dcff, 0xff);

pub struct Scene<'a> {
    pub size: u8,
    /// Rows and columns.
    pub extent: (usize, usize),
    /// `None` where there is no cell.
    pub region: &'a dyn Fn(Cell) -> Option<usize>,
    pub given: &'a dyn Fn(Cell) -> Option<u8>,
    pub entry: &'a dyn Fn(Cell) -> Option<u8>,
    /// `None` in a picture without marks.
    pub marks: &'a dyn Fn(Cell) -> Option<DigitSet>,
    pub room: &'a dyn Fn(Cell) -> Room,
    pub is_in_extra_house: &'a dyn Fn(House, Cell) -> bool,
    pub highlight: Option<Highlight<'a>>,
}

impl Scene<'_> {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let (rows, columns) = self.extent;
        let places = (0..rows * columns).map(move |place| Cell::from_index(place, columns));
        places.filter(|&cell| (self.region)(cell).is_some())
    }

    /// The type size of a large digit. Numbers above 9 need more room.
    pub const fn digit_size(size: u8) -> i32 {
        if size > 9 { 32 } else { 36 }
    }

    pub fn keypad(&self, cell: Cell) -> Keypad {
        Keypad::new(cell.into(), self.size.into(), (self.room)(cell))
    }

    /// The large digit in a cell, with its class, its ink, and whether it is bold.
    pub fn digit(&self, cell: Cell) -> Option<(usize, &'static str, Ink, bool)> {
        // A digit that is placed among strikes stays in its place among the marks.
        let is_alone = |shown: &Highlight<'_>| {
            (self.marks)(cell).is_none() || shown.facts.digits_in(Role::Eliminated, cell).is_empty()
        };
        let placement = self.highlight.filter(is_alone).and_then(|shown| shown.facts.placement());
        let supposed = self.highlight.map(|shown| shown.facts.digits_in(Role::Supposed, cell));
        if let Some(digit) = supposed.and_then(|digits| digits.iter().next()) {
            return Some((digit.number(), "supposed", LINK, false));
        }
        match (
            (self.given)(cell),
            placement.filter(|&(placed, _)| placed == cell),
            (self.entry)(cell),
        ) {
            (Some(digit), ..) => Some((digit.into(), "given", BLACK, true)),
            (_, Some((_, digit)), _) => Some((digit.number(), "placed", PLACED, true)),
            (.., entry) => entry.map(|digit| (digit.into(), "entry", ENTRY, false)),
        }
    }

    /// The houses and cells of the step.
    pub fn tints(&self, pen: &mut Pen<'_>) {
        let Some(Highlight { facts, .. }) = self.highlight else { return };
        let size = self.size.into();
        for cell in self.cells() {
            let contains = |house| match house {
                House::Row(row) => cell.row() == row,
                House::Column(column) => cell.column() == column,
                House::Box(nth) | House::Region(nth) => (self.region)(cell) == Some(nth),
                House::GridRow(row, grid) => cell.row() == row && cell.is_in_grid(grid, size),
                House::GridColumn(column, grid) => {
                    cell.column() == column && cell.is_in_grid(grid, size)
                }
                House::BoxAt(first) => (self.region)(cell) == (self.region)(first),
                _ => (self.is_in_extra_house)(house, cell),
            };
            let area = square(Place::from(cell).centre(), CELL / 2);
            if facts.cells().contains(cell) {
                pen.shape("step-cell", &area, Some(CELLS), None);
            } else if facts.houses().any(contains) {
                pen.shape("step-house", &area, Some(HOUSE), None);
            }
        }
        for (nth, subset) in facts.subsets().enumerate() {
            let (colour, dashes) =
                [(0xe07b00, None), (0x0a8f9c, Some([9, 5])), (0xc2309b, Some([3, 4]))][nth % 3];
            let frame = Stroke { dashes, ..pen.stroke(Ink(colour, 0), 3, Cap::Butt) };
            for cell in subset.cells.iter() {
                let area = square(Place::from(cell).centre(), CELL / 2 - 3);
                pen.shape("subset", &area, None, Some(frame));
            }
        }
    }

    pub fn lines(&self, pen: &mut Pen<'_>) {
        let region =
            |Place(row, column)| Cell::at(row as usize, column as usize).and_then(self.region);
        grid::lines(pen, self.extent, &region);
    }

    /// The step's groups and arrows, and all digits and marks.
    pub fn digits(&self, pen: &mut Pen<'_>) {
        if let Some(highlight) = self.highlight {
            highlight.facts.nodes().for_each(|node| self.group(pen, &node));
            highlight.inferences(&mut |from, to| self.arrow(pen, from, to));
        }
        for cell in self.cells() {
            let centre = Place::from(cell).centre();
            if let Some((digit, class, ink, is_bold)) = self.digit(cell) {
                if ink == PLACED && !pen.look.has_colour {
                    let edge = pen.stroke(ink, 2, Cap::Butt);
                    pen.shape("badge placing", &[Circle(centre, 23)], Some(WHITE), Some(edge));
                }
                if ink == LINK {
                    // A ring or a frame would pass for a clue.
                    let ends = [-14, 14].map(|aside| Point(centre.0 + aside, centre.1 + 18));
                    let dots = Stroke { dashes: Some([4, 4]), ..pen.stroke(ink, 2, Cap::Butt) };
                    pen.shape("supposing", &[Move(ends[0]), Line(ends[1])], None, Some(dots));
                }
                let size = Self::digit_size(self.size);
                pen.write(class, &digit, centre, pen.font(ink, size, is_bold));
            } else {
                let (marks, keypad) = ((self.marks)(cell), self.keypad(cell));
                let roles =
                    self.highlight.map(|shown| shown.roles(cell, marks)).unwrap_or_default();
                for digit in (1..=self.size).filter_map(Digit::new) {
                    mark(pen, keypad, digit, &roles, marks.unwrap_or_default());
                }
            }
        }
    }

    /// A band that joins the candidates of a node.
    fn group(&self, pen: &mut Pen<'_>, node: &Claim) {
        let key = |cell| self.keypad(cell).key(node.digit.number());
        let mut cells = node.cells.iter();
        let (Some(first), 2..) = (cells.next(), node.cells.iter().count()) else { return };
        let band = pen.stroke(Ink(0xd5c2f5, 0xb4), 2 * self.keypad(first).radius() + 4, Cap::Round);
        let mut path = [Move(key(first))].into_iter().chain(cells.map(|cell| Line(key(cell))));
        pen.line("group", &mut path, band);
    }

    /// A slightly bent arrow, so that it does not run through the marks in its row or column.
    fn arrow(&self, pen: &mut Pen<'_>, premise: &Claim, consequence: &Claim) {
        let mut nearest = None;
        for from in premise.cells.iter() {
            for to in consequence.cells.iter() {
                let distance = Place::from(from).centre().distance(Place::from(to).centre());
                if nearest.is_none_or(|(least, _, _)| distance < least) {
                    nearest = Some((distance, from, to));
                }
            }
        }
        // Inside one cell there is no room for an arrow, and the two badges say enough.
        let Some((1.., from, to)) = nearest else { return };
        let (from, keypad) = (self.keypad(from).key(premise.digit.number()), self.keypad(to));
        let (to, radius) = (keypad.key(consequence.digit.number()), keypad.radius());
        let distance = from.distance(to);
        let via = from.towards(to, distance / 2, -10 - distance / 12);
        let near = |back, aside| to.towards(via, radius + back, aside);
        let dashes = (!consequence.holds).then_some([6, 4]);
        let shaft = Stroke { dashes, ..pen.stroke(LINK, 2, Cap::Butt) };
        pen.shape("link", &[Move(from), Curve(via, near(8, 0))], None, Some(shaft));
        let head = [Move(near(0, 0)), Line(near(10, 5)), Line(near(10, -5)), Close];
        pen.shape("link-head", &head, Some(LINK), None);
    }
}

/// A candidate that the step speaks of is shown even without pencil marks. Its badge differs from
/// the others in shape as well as in colour.
fn mark(pen: &mut Pen<'_>, keypad: Keypad, digit: Digit, roles: &Roles, marks: DigitSet) {
    let has = |digits: DigitSet| digits.contains(digit);
    let (at @ Point(x, y), radius) = (keypad.key(digit.number()), keypad.radius());
    let mut badge = |class, path: &[_], fill, edge| {
        pen.shape(class, path, Some(fill), Some(pen.stroke(edge, 1, Cap::Butt)));
    };
    let (class, ink) = if has(roles.eliminated) {
        badge("badge struck", &[Circle(at, radius - 1)], BEHIND_STRUCK, BEHIND_STRUCK);
        let reach = radius - 1;
        let slash = [Move(Point(x - reach, y - reach)), Line(Point(x + reach, y + reach))];
        pen.shape("strike", &slash, None, Some(pen.stroke(STRUCK, 1, Cap::Round)));
        ("eliminated", STRUCK)
    } else if has(roles.placed) {
        badge("badge placing", &[Circle(at, radius)], PLACED, PLACED);
        ("placed", WHITE)
    } else if has(roles.affirmed | roles.denied) {
        if has(roles.denied) {
            let ring = Circle(at, if has(roles.affirmed) { radius + 2 } else { radius });
            badge("badge false", &[ring], WHITE, LINK);
        }
        if has(roles.affirmed) {
            badge("badge true", &[Circle(at, radius - 1)], LINK, LINK);
        }
        ("linked", if has(roles.affirmed) { WHITE } else { LINK })
    } else if has(roles.extra) {
        let corner =
            |right: i32, down: i32| Point(x + right * (radius + 2), y + down * (radius + 2));
        let [a, b, c] = [corner(1, 0), corner(0, 1), corner(-1, 0)].map(Line);
        badge("badge extra", &[Move(corner(0, -1)), a, b, c, Close], BEHIND_EXTRA, ENTRY);
        ("mark", BLACK)
    } else if has(roles.pattern) {
        badge("badge pattern", &square(at, radius - 1), BEHIND_PATTERN, PLACED);
        ("mark", BLACK)
    } else if has(marks) {
        ("mark", PENCIL)
    } else {
        return;
    };
    pen.write(class, &digit, at, pen.font(ink, keypad.type_size, ink != PENCIL));
}
