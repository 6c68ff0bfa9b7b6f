//! How large a picture must be for its lines and its type to print well.

use crate::render::canvas::{CELL, Extent, Look};
use crate::render::scene::Scene;
use crate::variant::picture::Picture;
use crate::variant::{Board, Puzzle};

/// In points, as print-on-demand shops ask.
pub const LEAST_LINE: f32 = 0.75;

/// The least sizes of type in a grid, in points.
#[derive(Clone, Copy, Debug)]
pub struct LeastType {
    pub digits: f32,
    pub clues: f32,
}

/// A puzzle or its answer. A scale is the number of points to a unit of the canvas.
pub struct Grid {
    pub givens: Board,
    pub entries: Option<Board>,
    pub least_scale: f32,
    /// At the least scale. Its margin only shrinks at a greater one.
    pub extent: Extent,
    least_clue: f32,
}

impl Grid {
    pub fn puzzle(puzzle: &Puzzle, least: LeastType) -> Self {
        Self::new(puzzle.givens(), None, least)
    }

    /// With all its clues, to learn from.
    pub fn solved(puzzle: &Puzzle, least: LeastType) -> Self {
        Self::new(puzzle.givens(), Some(puzzle.solution()), least)
    }

    /// An answer is only compared with, so it has regions but no clues, and can be small.
    pub fn answer(puzzle: &Puzzle, least: LeastType) -> Self {
        let mut bare = puzzle.givens();
        for index in (0..bare.rules().len()).rev() {
            bare.remove_rule(index);
        }
        Self::new(bare, Some(puzzle.solution()), least)
    }

    fn new(givens: Board, entries: Option<Board>, least: LeastType) -> Self {
        let picture = Picture::new(&givens);
        let digits = Scene::digit_size(givens.size() as u8);
        // Small type can grow a little within its cell before the whole grid has to.
        let smallest = picture.smallest_type();
        let clues = smallest.max((smallest * 5 / 4).min(CELL / 3));
        let least_scale = (least.digits / digits as f32).max(least.clues / clues as f32);
        let extent = picture.extent(look(least_scale, least.clues));
        Self { givens, entries, least_scale, extent, least_clue: least.clues }
    }

    pub fn cell_count(&self) -> usize {
        self.givens.cells().len()
    }

    /// The greatest scale at which the grid fits a room. It may be below the least.
    pub fn scale_in(&self, width: f32, height: f32) -> f32 {
        (width / self.extent.width as f32).min(height / self.extent.height as f32)
    }

    pub fn look(&self, scale: f32) -> Look {
        look(scale, self.least_clue)
    }
}

fn look(scale: f32, least_type: f32) -> Look {
    let units = |points: f32| (points / scale).ceil() as i32;
    Look { least_line: units(LEAST_LINE), least_type: units(least_type), ..Look::PRINT }
}
