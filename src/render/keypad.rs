//! Where pencil marks stand in a cell: as on a telephone's keys, with more keys on larger grids.

use super::canvas::{CELL, Point};
use super::grid::Place;

/// How far marks keep from the edges of their cell.
#[derive(Clone, Copy)]
pub struct Room {
    pub sides: i32,
    pub top: i32,
    pub bottom: i32,
}

impl Room {
    pub const WHOLE: Self = Self { sides: 2, top: 2, bottom: 2 };
}

#[derive(Clone, Copy)]
pub struct Keypad {
    first: Point,
    pitch: Point,
    columns: i32,
    pub type_size: i32,
}

impl Keypad {
    pub fn new(place: Place, size: i32, room: Room) -> Self {
        let columns = (size - 1).isqrt() + 1;
        let rows = (size - 1) / columns + 1;
        let across = ((CELL - 2 * room.sides) / columns).min(22);
        let down = ((CELL - room.top - room.bottom) / rows).min(22);
        let Point(x, y) = place.centre();
        let y = y + (room.top - room.bottom) / 2;
        Self {
            first: Point(x - across * (columns - 1) / 2, y - down * (rows - 1) / 2),
            pitch: Point(across, down),
            columns,
            // Numbers of two figures must not run together.
            type_size: (across * if size > 9 { 6 } else { 7 } / 9).min(down).min(16),
        }
    }

    pub const fn key(self, digit: usize) -> Point {
        let (row, column) = ((digit as i32 - 1) / self.columns, (digit as i32 - 1) % self.columns);
        Point(self.first.0 + column * self.pitch.0, self.first.1 + row * self.pitch.1)
    }

    /// The radius of a disc behind a mark.
    pub const fn radius(self) -> i32 {
        self.type_size / 2 + 2
    }
}
