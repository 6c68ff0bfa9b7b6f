//! A board with its rules, drawn on any canvas.

#![allow(dead_code, reason = "each canvas uses a part")]

use super::board::Board;
use super::cell::Cell;
use crate::render::canvas::{Canvas, Extent, Look};
use crate::render::grid::{self, Place};
use crate::render::pen::{BLACK, Pen};

pub(crate) struct Picture<'a> {
    givens: &'a Board,
}

impl<'a> Picture<'a> {
    pub fn new(givens: &'a Board) -> Self {
        Self { givens }
    }

    /// Whether the picture says all that the rule at this place of [`Board::rules`] does, to a
    /// player who knows that kind of clue.
    pub fn shows(&self, _rule: usize) -> bool {
        false
    }

    pub fn extent(&self, look: Look) -> Extent {
        grid::extent(self.givens.size() as i32, look)
    }

    /// The size of the smallest type, unless a [`Look::least_type`] raises it.
    pub fn smallest_type(&self) -> i32 {
        36
    }

    /// Draws the board, and the digits of `entries` where it has no given.
    pub fn draw(&self, canvas: &mut dyn Canvas, look: Look, entries: Option<&Board>) {
        let pen = &mut Pen { canvas, look };
        let region = |Place(row, column)| {
            Cell::at(row as usize, column as usize).and_then(|it| self.givens.region(it))
        };
        grid::lines(pen, self.givens.size() as i32, &|place| region(place).unwrap_or(0));
        for cell in self.givens.cells() {
            let given = self.givens.get(cell);
            if let Some(digit) = given.or(entries.and_then(|it| it.get(cell))) {
                let at = Place(cell.row() as i32, cell.column() as i32).centre();
                let class = if given.is_some() { "given" } else { "entry" };
                pen.write(class, &digit, at, pen.font(BLACK, 36, given.is_some()));
            }
        }
    }
}
