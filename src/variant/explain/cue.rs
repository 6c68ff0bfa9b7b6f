//! Variant hints in stages.

use alloc::vec::Vec;

use super::hint::Hint;
use super::house::House;
use super::step::Step;
use super::technique::Technique::{self, *};
use crate::language::stage::{Sketch, Stage, Staged, cue};
use crate::language::terms::{self, Cells};
use crate::language::{Language, Part, named, text};
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::rule::Rule;

cue!(Vec<Cell>);

impl Staged for Step {
    fn classic(&self) -> Option<crate::Technique> {
        match self.technique() {
            Classic(technique) => Some(technique),
            _ => None,
        }
    }

    fn title(&self) -> impl Part {
        text(|out| match (&self.classic, self.technique()) {
            (Some(classic), _) => classic.title().write(out),
            (None, Classic(technique)) => named::write_title(out, self, technique),
            (None, own) => own.write(out),
        })
    }

    fn subject(&self) -> Option<(&dyn Part, Cells)> {
        let (_, rule) = self.rules().next()?;
        let is_about_houses = matches!(
            self.technique(),
            Classic(_)
                | HiddenSingleInLatinSquare
                | HiddenSingleInExtraHouse
                | CommonPeers
                | Leftovers
                | HouseSum
                | AreaSum
                | WideSum
        );
        let cells: Cells = match rule {
            Rule::Arrow { circle, .. } => circle.iter().chain(rule.cells()).copied().collect(),
            // These lie all over the grid.
            Rule::Odd { .. } | Rule::Even { .. } => return None,
            _ => rule.cells().iter().copied().collect(),
        };
        (!is_about_houses && cells.count() > 1).then_some((rule, cells))
    }

    fn other_cells(&self) -> Cells {
        self.other_cells().iter().copied().collect()
    }
}

impl From<&Vec<Cell>> for Cells {
    fn from(cells: &Vec<Cell>) -> Self {
        cells.iter().copied().collect()
    }
}

fn house(house: terms::House) -> Option<House> {
    let cell = |it: terms::Cell| Cell::at(it.0.into(), it.1.into());
    Some(match house {
        terms::House::Row(index) => House::Row(index.into()),
        terms::House::Column(index) => House::Column(index.into()),
        terms::House::Box(index) => House::Box(index.into()),
        terms::House::Region(index) => House::Region(index.into()),
        terms::House::Diagonal(first) => House::Diagonal(cell(first)?),
        terms::House::Window(first) => House::Window(cell(first)?),
        terms::House::Cage(first) => House::Cage(cell(first)?),
        terms::House::Extra(first) => House::Extra(cell(first)?),
    })
}
