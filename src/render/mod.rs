//! Pictures: the canvas, what boards of all kinds share, and classic boards as SVG.

// In layer order: a module uses only those above it.
#[cfg_attr(not(feature = "variant"), allow(dead_code, reason = "only variants use some of it"))]
pub mod canvas;
pub mod pen;

pub mod grid;
pub mod keypad;

pub mod highlight;
pub mod scene;

pub mod markup;
mod svg;
#[cfg(feature = "alloc")]
mod svg_cue;

pub use svg::Svg;
