//! A board with its rules, drawn on any canvas.
//!
//! `figure` says what each rule looks like, `plan` finds the figures their places, and the rest draw.

// In layer order: a module uses only those above it.
mod figure;
mod outline;
mod plan;

mod areas;
mod clues;
mod lines;

mod caption;
mod drawing;

mod svg;

pub(crate) use drawing::Picture;
pub(super) use plan::Showing;
pub use svg::Svg;
