//! How pencil marks are stored with serde.

use alloc::vec::Vec;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::board::Board;
use super::digit::DigitSet;
use super::keyed::Keyed;
use super::marks::PencilMarks;
use crate::stored::Version;

#[derive(Serialize, Deserialize)]
#[serde(expecting = "pencil marks with a board and candidates")]
struct Record {
    #[serde(default)]
    version: Version,
    board: Keyed<Board>,
    candidates: Vec<DigitSet>,
}

/// A record with `version`, `board`, and a list of `candidates` for each cell in reading order.
impl Serialize for PencilMarks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let candidates = self.board().cells().map(|cell| self.candidates(cell)).collect();
        Record { version: Version, board: Keyed(self.board()), candidates }.serialize(serializer)
    }
}

/// Refuses a candidate that the board rules out.
impl<'de> Deserialize<'de> for PencilMarks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record { board: Keyed(board), candidates, .. } = Record::deserialize(deserializer)?;
        let (found, cells) = (candidates.len(), board.digits().len());
        if found != cells {
            return Err(Error::custom(format_args!(
                "expected candidates for {cells} cells, not {found}"
            )));
        }
        let mut marks = Self::new(&board);
        for (index, (cell, kept)) in board.cells().zip(candidates).enumerate() {
            if let Some(digit) = (kept - marks.candidates(cell)).first() {
                return Err(Error::custom(format_args!("the board rules out {digit} in {cell}")));
            }
            marks.grid[index] = kept.bits();
        }
        Ok(marks)
    }
}
