//! Classic hints in stages.

use super::hint::Hint;
use super::phrases::write_title;
use super::step::Step;
use crate::language::stage::{Sketch, Stage, Staged, cue};
use crate::language::terms::{self, Cells};
use crate::language::{Language, Part, text};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, HouseKind, Technique};

cue!(CellSet);

impl Staged for Step {
    fn classic(&self) -> Option<Technique> {
        Some(self.technique())
    }

    fn title(&self) -> impl Part {
        text(|out| write_title(out, self))
    }
}

impl From<&CellSet> for Cells {
    fn from(cells: &CellSet) -> Self {
        Self::from(*cells)
    }
}

fn house(house: terms::House) -> Option<House> {
    match house {
        terms::House::Row(index) => House::new(HouseKind::Row, index.into()),
        terms::House::Column(index) => House::new(HouseKind::Column, index.into()),
        terms::House::Box(index) => House::new(HouseKind::Box, index.into()),
        _ => None,
    }
}
