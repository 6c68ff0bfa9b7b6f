//! Classic hints in stages.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, slice};

use super::hint::Hint;
use super::phrases;
use super::step::Step;
use crate::any_size;
use crate::language::facts::{Facts, Role};
use crate::language::stage::{Sketch, Stage, Staged};
use crate::language::{Language, Out};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, Technique};

/// One [`Stage`] of a step or a hint: what to say, and what to highlight.
///
/// `Display` writes the text. With serde it is a map of its fields, in which a candidate is a map
/// of `cell` and `digit`. Needs the `alloc` feature.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Cue {
    /// The stage.
    pub stage: Stage,
    /// One sentence, or at the last stage one line for each step.
    pub text: String,
    /// The technique of the first step, if there is one.
    pub technique: Option<Technique>,
    /// The cells to look at.
    pub cells: CellSet,
    /// The houses to look at.
    pub houses: Vec<House>,
    /// The digits to look at.
    pub digits: DigitSet,
    /// At the last stage, the digits that the pattern has in each of its cells, to be highlighted
    /// where they are candidates. None is also eliminated or placed.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::stored::candidate::list"))]
    pub candidates: Vec<(Cell, Digit)>,
    /// At the last stage, the candidates to strike out.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::stored::candidate::list"))]
    pub eliminations: Vec<(Cell, Digit)>,
    /// At the last stage, the digit to place.
    #[cfg_attr(feature = "serde", serde(serialize_with = "crate::stored::candidate::option"))]
    pub placement: Option<(Cell, Digit)>,
}

impl fmt::Display for Cue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Step {
    /// As much of this step as a stage gives away. Needs the `alloc` feature.
    pub fn cue(&self, stage: Stage, language: &Language) -> Cue {
        let sketch = Sketch::of_steps(slice::from_ref(self), self, stage, language);
        Cue::new(stage, Some(self.technique()), sketch)
    }
}

impl Hint {
    /// As much of this hint as a stage gives away. Needs the `alloc` feature.
    ///
    /// The nudge names the techniques of all steps, and the focus is that of the first. A solved
    /// board, or that of another puzzle, is told in full at every stage.
    pub fn cue(&self, stage: Stage, language: &Language) -> Cue {
        let sketch = match self {
            Self::Steps(steps) => Sketch::of_steps(steps, self, stage, language),
            Self::WrongDigits(cells) | Self::WrongMarks(cells) => {
                Sketch::of_mistakes(self, (*cells).into(), stage, language)
            }
            Self::OtherPuzzle(cells) => Sketch::in_full(self, (*cells).into(), language),
            Self::Solved => Sketch::in_full(self, any_size::CellSet::EMPTY, language),
        };
        Cue::new(stage, self.steps().first().map(Step::technique), sketch)
    }
}

impl Cue {
    fn new(stage: Stage, technique: Option<Technique>, sketch: Sketch) -> Self {
        let classic = |&(cell, digit): &(any_size::Cell, any_size::Digit)| {
            cell.to_classic().zip(digit.to_classic())
        };
        Self {
            stage,
            text: sketch.text,
            technique,
            cells: sketch.cells.iter().filter_map(|cell| cell.to_classic()).collect(),
            houses: sketch.houses.iter().filter_map(|house| house.to_classic()).collect(),
            digits: sketch.digits.iter().filter_map(|digit| digit.to_classic()).collect(),
            candidates: sketch.candidates.iter().filter_map(classic).collect(),
            eliminations: sketch.eliminations.iter().filter_map(classic).collect(),
            placement: sketch.placement.as_ref().and_then(classic),
        }
    }
}

/// A cue is drawn as a step without links.
impl Facts for Cue {
    fn placement(&self) -> Option<(any_size::Cell, any_size::Digit)> {
        self.placement.map(|(cell, digit)| (cell.into(), digit.into()))
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(any_size::Cell, any_size::Digit)) {
        let candidates = match role {
            Role::Eliminated => &self.eliminations,
            Role::Remaining => &self.candidates,
            Role::Extra => return,
        };
        candidates.iter().for_each(|&(cell, digit)| visit(cell.into(), digit.into()));
    }

    fn cells(&self) -> any_size::CellSet {
        self.cells.into()
    }

    fn digits(&self) -> any_size::DigitSet {
        self.digits.into()
    }

    fn house(&self, nth: usize) -> Option<any_size::House> {
        self.houses.get(nth).map(|&house| house.into())
    }
}

impl Staged for Step {
    fn classic_technique(&self) -> Option<Technique> {
        Some(self.technique())
    }

    fn write_title(&self, out: &mut Out<'_>) -> fmt::Result {
        phrases::write_title(out, self)
    }
}
