//! The JSON of the two editors in which puzzles are set.

use serde_json::Value;

use super::error::ReadErrorKind;
use super::packed::{MOST_BYTES, TOO_LARGE};
use super::{fpuzzles, sudokumaker};
use crate::variant::board::Board;

/// Reads that of either. An error in the JSON itself names the `format` that was expected.
pub fn read(json: &str, format: &'static str) -> Result<Board, ReadErrorKind> {
    if json.len() > MOST_BYTES {
        return Err(TOO_LARGE);
    }
    // `serde_json` refuses deep nesting.
    let object: Value =
        serde_json::from_str(json).map_err(|error| ReadErrorKind::malformed(format, error))?;
    if object["grid"].is_null() && !object["formatVersion"].is_null() {
        sudokumaker::read(object)
    } else {
        fpuzzles::read(&object)
    }
}
