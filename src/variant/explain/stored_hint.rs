//! How hints are stored with serde.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::hint::Hint;
use super::step::Step;
use crate::stored::hint::{Kind, Record};
use crate::stored::{Text, Version};
use crate::variant::cell::Cell;
use crate::variant::keyed::Keyed;

/// A record with `version`, `kind`, `text`, `cells` and `steps`.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, cells): (_, &[Cell]) = match self {
            Self::OtherPuzzle(cells) => (Kind::OtherPuzzle, cells),
            Self::WrongDigits(cells) => (Kind::WrongDigits, cells),
            Self::WrongMarks(cells) => (Kind::WrongMarks, cells),
            Self::Solved => (Kind::Solved, &[]),
            Self::Steps(_) => (Kind::Steps, &[]),
        };
        Record { version: Version, kind, text: Text(self), cells, steps: Keyed(self.steps()) }
            .serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record::<Vec<Cell>, Keyed<Vec<Step>>> { kind, cells, steps: Keyed(steps), .. } =
            Record::deserialize(deserializer)?;
        match (kind, cells.len(), steps.len()) {
            (Kind::OtherPuzzle, _, 0) => Ok(Self::OtherPuzzle(cells)),
            (Kind::WrongDigits, 1.., 0) => Ok(Self::WrongDigits(cells)),
            (Kind::WrongMarks, 1.., 0) => Ok(Self::WrongMarks(cells)),
            (Kind::Solved, 0, 0) => Ok(Self::Solved),
            (Kind::Steps, 0, 1..) => Ok(Self::Steps(steps)),
            _ => Err(kind.misfit()),
        }
    }
}
