//! The JSON of the f-puzzles editor, and the links that carry it to SudokuPad.

// In layer order: a module uses only those above it.
mod lz;

mod meaning;

mod edges;

mod fields;

mod drawings;

mod clues;

mod sheet;

mod legend;

mod gather;

mod write;

mod read;

pub(in crate::variant) use read::{read_json, read_packed};
pub use write::WriteError;

/// The most bytes of JSON that are read or written.
const MOST_BYTES: usize = 1 << 20;
