//! Pictures of boards.

#![allow(dead_code, reason = "each canvas and each kind of board uses a part")]

pub mod canvas;
pub mod grid;
pub mod pen;
mod svg;

pub use svg::Svg;
