//! Variant hints in stages.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, slice};

use serde::Serialize;

use super::hint::Hint;
use super::step::Step;
use super::technique::Technique::{self, *};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::language::facts::{Facts, Role};
use crate::language::stage::{Sketch, Stage, Staged, Subject};
use crate::language::{Language, Out, Part, named};
use crate::variant::rule::Shape;

/// One [`Stage`] of a step or a hint: what to say, and what to highlight.
///
/// `Display` writes the text. With serde it is a map of its fields, in which a candidate is a map
/// of `cell` and `digit`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[non_exhaustive]
pub struct Cue {
    /// The stage.
    pub stage: Stage,
    /// One sentence, or at the last stage one line for each step.
    pub text: String,
    /// The technique of the first step, if there is one.
    pub technique: Option<Technique>,
    /// The cells to look at.
    pub cells: Vec<Cell>,
    /// The houses to look at.
    pub houses: Vec<House>,
    /// The digits to look at.
    pub digits: DigitSet,
    /// At the last stage, the digits that the pattern has in each of its cells, to be highlighted
    /// where they are candidates. None is also eliminated or placed.
    #[serde(serialize_with = "crate::stored::candidate::list")]
    pub candidates: Vec<(Cell, Digit)>,
    /// At the last stage, the candidates to strike out.
    #[serde(serialize_with = "crate::stored::candidate::list")]
    pub eliminations: Vec<(Cell, Digit)>,
    /// At the last stage, the digit to place.
    #[serde(serialize_with = "crate::stored::candidate::option")]
    pub placement: Option<(Cell, Digit)>,
}

impl fmt::Display for Cue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

impl Step {
    /// As much of this step as a stage gives away.
    pub fn cue(&self, stage: Stage, language: &Language) -> Cue {
        let sketch = Sketch::of_steps(slice::from_ref(self), self, stage, language);
        Cue::new(stage, Some(self.technique()), sketch)
    }
}

impl Hint {
    /// As much of this hint as a stage gives away.
    ///
    /// The nudge names the techniques of all steps, and the focus is that of the first. A solved
    /// board, or that of another puzzle, is told in full at every stage.
    pub fn cue(&self, stage: Stage, language: &Language) -> Cue {
        let sketch = match self {
            Self::Steps(steps) => Sketch::of_steps(steps, self, stage, language),
            Self::WrongDigits(cells) | Self::WrongMarks(cells) => {
                Sketch::of_mistakes(self, cells.iter().collect(), stage, language)
            }
            Self::OtherPuzzle(cells) => Sketch::in_full(self, cells.iter().collect(), language),
            Self::Solved => Sketch::in_full(self, CellSet::EMPTY, language),
        };
        Cue::new(stage, self.steps().first().map(Step::technique), sketch)
    }
}

impl Cue {
    fn new(stage: Stage, technique: Option<Technique>, sketch: Sketch) -> Self {
        let Sketch { text, cells, houses, digits, candidates, eliminations, placement } = sketch;
        let cells = cells.iter().collect();
        Self { stage, text, technique, cells, houses, digits, candidates, eliminations, placement }
    }
}

/// A cue is drawn as a step without links.
impl Facts for Cue {
    fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, Digit)) {
        let candidates = match role {
            Role::Eliminated => &self.eliminations,
            Role::Remaining => &self.candidates,
            Role::Extra => return,
        };
        candidates.iter().for_each(|&(cell, digit)| visit(cell, digit));
    }

    fn cells(&self) -> CellSet {
        self.cells.iter().collect()
    }

    fn digits(&self) -> DigitSet {
        self.digits
    }

    fn house(&self, nth: usize) -> Option<House> {
        self.houses.get(nth).copied()
    }
}

impl Staged for Step {
    fn classic_technique(&self) -> Option<crate::Technique> {
        match self.technique() {
            Classic(technique) => Some(technique),
            _ => None,
        }
    }

    fn write_title(&self, out: &mut Out<'_>) -> fmt::Result {
        match (&self.classic, self.technique()) {
            (Some(classic), _) => classic.write_title(out),
            (None, Classic(technique)) => named::write_title(out, self, technique),
            (None, own) => own.write(out),
        }
    }

    fn subject(&self) -> Option<Subject<'_>> {
        let rule = self.rule_words().next()?;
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
        let cells: CellSet = rule.rule.all_cells().collect();
        let is_one_place = rule.shape() != Shape::Scattered && cells.len() > 1;
        (is_one_place && !is_about_houses).then(|| Subject { name: Box::new(rule), cells })
    }

    fn other_cells(&self) -> CellSet {
        self.other_cells().iter().collect()
    }
}
