use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::beyond;
use crate::logic::hint::Hint;
use crate::logic::step::Step;
use crate::stored::hint::{Kind, Record};
use crate::stored::{List, Text, Version};
use crate::vocabulary::CellSet;

/// A record with `version`, `kind`, `text`, `cells` and `steps`.
impl Serialize for Hint {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (kind, cells) = match *self {
            Self::OtherPuzzle(cells) => (Kind::OtherPuzzle, cells),
            Self::WrongDigits(cells) => (Kind::WrongDigits, cells),
            Self::WrongMarks(cells) => (Kind::WrongMarks, cells),
            Self::Solved => (Kind::Solved, CellSet::EMPTY),
            Self::Steps(_) => (Kind::Steps, CellSet::EMPTY),
        };
        Record { version: Version, kind, text: Text(self), cells, steps: self.steps() }
            .serialize(serializer)
    }
}

/// Without the `alloc` feature, it refuses a hint of several steps.
impl<'de> Deserialize<'de> for Hint {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let Record::<CellSet, List<Step, 1>> { kind, cells, steps, .. } =
            Record::deserialize(deserializer)?;
        match (kind, cells.len(), steps.len()) {
            (Kind::OtherPuzzle, 1.., 0) => Ok(Self::OtherPuzzle(cells)),
            (Kind::WrongDigits, 1.., 0) => Ok(Self::WrongDigits(cells)),
            (Kind::WrongMarks, 1.., 0) => Ok(Self::WrongMarks(cells)),
            (Kind::Solved, 0, 0) => Ok(Self::Solved),
            (Kind::Steps, 0, _) => beyond::hint(steps).ok_or_else(|| kind.misfit()),
            _ => Err(kind.misfit()),
        }
    }
}
