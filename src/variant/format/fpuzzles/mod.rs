//! The JSON of the f-puzzles editor, and the links that carry it to SudokuPad.

// In layer order: a module uses only those above it.
mod edges;

mod fields;

mod drawings;

mod clues;

mod sheet;

mod legend;

mod gather;

mod write;

mod read;

pub use fields::FORMAT;
pub(super) use read::read;
pub use write::WriteError;
