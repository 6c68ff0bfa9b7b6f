//! The layers of a picture, from the bottom up.

use core::fmt::Display;

use super::outline::through;
use super::plan::{Plan, Showing};
use crate::render::canvas::{CELL, Canvas, Cap, Extent, Font, Look, Paint, Point, Segment};
use crate::render::grid::{self, Place};
use crate::render::highlight::Highlight;
use crate::render::pen::{BLACK, Ink, Pen, square};
use crate::render::scene::Scene;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::explain::{Cue, House, Step, Technique};
use crate::variant::marks::PencilMarks;

const OTHER_CELLS: Ink = Ink(0xffd9c2, 0xbc);

pub(crate) struct Picture<'a> {
    givens: &'a Board,
    plan: Plan,
}

/// What is shown besides the puzzle.
#[derive(Clone, Copy, Default)]
pub(super) struct Overlay<'a> {
    pub entries: Option<&'a Board>,
    pub marks: Option<&'a PencilMarks>,
    pub step: Option<&'a Step>,
    pub cue: Option<&'a Cue>,
}

impl<'a> Picture<'a> {
    pub fn new(givens: &'a Board) -> Self {
        Self { givens, plan: Plan::new(givens) }
    }

    /// How the picture shows the rule at this place of [`Board::rules`].
    pub(in crate::variant) fn showing(&self, rule: usize) -> Showing {
        self.plan.showings[rule]
    }

    pub fn extent(&self, look: Look) -> Extent {
        let mut extent = grid::extent(self.givens.extent(), look);
        for Place(row, column) in self.plan.outside.keys() {
            let (left, top) = (extent.left.min(column * CELL), extent.top.min(row * CELL));
            let right = (extent.left + extent.width).max((column + 1) * CELL);
            let bottom = (extent.top + extent.height).max((row + 1) * CELL);
            extent = Extent { left, top, width: right - left, height: bottom - top };
        }
        extent
    }

    /// The size of the smallest type, unless a [`Look::least_type`] raises it.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only books need it"))]
    pub fn smallest_type(&self) -> i32 {
        struct Gauge(i32);

        impl Canvas for Gauge {
            fn path(&mut self, _: &str, _: &mut dyn Iterator<Item = Segment>, _: Paint) {}

            fn text(&mut self, _: &str, _: &dyn Display, _: Point, font: Font) {
                self.0 = self.0.min(font.size);
            }
        }

        let mut gauge = Gauge(Scene::digit_size(self.givens.size() as u8));
        self.draw(&mut gauge, Look::PRINT, None);
        gauge.0
    }

    /// Draws the board, and the digits of `entries` where it has no given.
    #[cfg_attr(not(feature = "pdf"), allow(dead_code, reason = "only books need it"))]
    pub fn draw(&self, canvas: &mut dyn Canvas, look: Look, entries: Option<&Board>) {
        self.draw_with(&mut Pen { canvas, look }, Overlay { entries, ..Overlay::default() });
    }

    pub(super) fn draw_with(&self, pen: &mut Pen<'_>, overlay: Overlay<'_>) {
        let Overlay { entries, marks, step, cue } = overlay;
        let (plan, size, look) = (&self.plan, self.givens.size(), pen.look);
        let footprint = self.givens.footprint();
        let classic = |step: &Step| match step.technique() {
            Technique::Classic(technique) => Some(technique),
            _ => None,
        };
        let scene = Scene {
            size: size as u8,
            extent: self.givens.extent(),
            region: &|at| footprint.index(at).map(|_| footprint.region(at).unwrap_or(0)),
            given: &|at| self.givens.get(at).map(Digit::get),
            entry: &|at| entries?.get(at).map(Digit::get),
            marks: &|at| marks.map(|marks| marks.candidates(at)),
            room: &|at| plan.room(at.into(), look),
            is_in_extra_house: &|house, at| self.extra_house(house, step).contains(&at),
            highlight: (step.map(|step| Highlight::step(step, classic(step))))
                .or(cue.map(|cue| Highlight::cue(cue))),
        };
        plan.draw_shading(pen);
        scene.tints(pen);
        for &other in step.map_or(&[][..], Step::other_cells) {
            let area = square(Place::from(other).centre(), CELL / 2);
            pen.shape("step-other-cell", &area, Some(OTHER_CELLS), None);
        }
        plan.draw_house_edges(pen);
        plan.draw_thermometers(pen);
        plan.draw_parities(pen);
        plan.draw_lines(pen);
        scene.lines(pen);
        for &first in footprint.grids().iter().filter(|_| footprint.overlaps()) {
            grid::frame(pen, first.into(), size as i32);
        }
        plan.draw_cages(pen);
        self.draw_allowed(pen, &scene, marks.is_some() || step.is_some() || cue.is_some());
        scene.digits(pen);
        plan.draw_clues(pen);
    }

    /// The cells of a house that comes from a rule. Two can have one name, but a step tells which.
    fn extra_house<'b>(&'b self, house: House, step: Option<&'b Step>) -> &'b [Cell] {
        let own = step.into_iter().flat_map(Step::rules).map(|(_, rule)| rule);
        let mut rules = own.chain(self.givens.rules());
        let rule = rules.find(|rule| House::of_rule(rule, self.givens.size()) == Some(house));
        rule.map_or(&[], |rule| rule.cells())
    }

    /// The digits that a cell may hold. Where marks may stand in their places, these are underlined.
    fn draw_allowed(&self, pen: &mut Pen<'_>, scene: &Scene<'_>, has_marks: bool) {
        let empty = self.plan.allowed.iter().filter(|&(&cell, _)| scene.digit(cell).is_none());
        for (&cell, digits) in empty {
            let keypad = scene.keypad(cell);
            for digit in digits.iter() {
                let at = keypad.key(digit.get().into());
                if has_marks {
                    let (reach, y) = (keypad.type_size / 3, at.1 + keypad.type_size / 2);
                    let mut path = through([Point(at.0 - reach, y), Point(at.0 + reach, y)]);
                    pen.line("allowed-line", &mut path, pen.stroke(BLACK, 1, Cap::Butt));
                } else {
                    pen.write("allowed", &digit, at, pen.font(BLACK, keypad.type_size, false));
                }
            }
        }
    }
}
