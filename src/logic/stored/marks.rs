use core::fmt;

use serde::de::{Error, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::board::Board;
use crate::logic::marks::PencilMarks;
use crate::stored::Version;
use crate::vocabulary::{Cell, DigitSet};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "pencil marks with a board and candidates")]
struct Record {
    #[serde(default)]
    version: Version,
    board: Board,
    candidates: EachCell,
}

/// A record with `version`, `board`, and a list of `candidates` for each cell in reading order.
impl Serialize for PencilMarks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let candidates = EachCell(Cell::ALL.map(|cell| self.candidates(cell)));
        Record { version: Version, board: self.board(), candidates }.serialize(serializer)
    }
}

/// Refuses a candidate that the board rules out.
impl<'de> Deserialize<'de> for PencilMarks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let record = Record::deserialize(deserializer)?;
        let mut marks = Self::new(&record.board);
        for (cell, kept) in Cell::ALL.into_iter().zip(record.candidates.0) {
            if let Some(digit) = (kept - marks.candidates(cell)).first() {
                return Err(Error::custom(format_args!("the board rules out {digit} in {cell}")));
            }
            (!kept).iter().for_each(|digit| marks.strike(cell, digit));
        }
        Ok(marks)
    }
}

/// Serde has no arrays of this length.
struct EachCell([DigitSet; 81]);

impl Serialize for EachCell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0)
    }
}

impl<'de> Deserialize<'de> for EachCell {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_seq(Self([DigitSet::EMPTY; 81]))
    }
}

impl<'de> Visitor<'de> for EachCell {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("candidates for 81 cells")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> Result<Self, A::Error> {
        let mut count = 0;
        while let Some(digits) = list.next_element()? {
            if let Some(slot) = self.0.get_mut(count) {
                *slot = digits;
            }
            count += 1;
        }
        if count == 81 { Ok(self) } else { Err(Error::invalid_length(count, &self)) }
    }
}
