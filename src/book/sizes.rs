//! Sizes of type and of gaps, in points.

use super::grid::LeastType;

/// Between grids, and below a heading.
pub const GAP: f32 = 16.0;
pub const TITLE: f32 = 40.0;
pub const HEADING: f32 = 20.0;

/// The sizes that are greater in large print.
#[derive(Clone, Copy, Debug)]
pub struct Sizes {
    pub grid: LeastType,
    pub caption: f32,
    pub prose: f32,
    /// Of notes, references, running heads, page numbers and the captions of answers.
    pub small: f32,
}

impl Sizes {
    pub const USUAL: Self = Self {
        grid: LeastType { digits: 7.0, clues: 7.0 },
        caption: 11.0,
        prose: 10.0,
        small: 9.0,
    };
    pub const LARGE: Self = Self {
        grid: LeastType { digits: 16.0, clues: 10.0 },
        caption: 18.0,
        prose: 16.0,
        small: 16.0,
    };
}
