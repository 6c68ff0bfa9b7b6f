//! Classic hints in stages.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, slice};

use super::hint::Hint;
use super::marks::PencilMarks;
use super::phrases;
use super::step::{Node, Step};
use crate::any_size;
use crate::language::facts::{Block, Claim, Facts, Role};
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
    /// At the last stage, sets of cells to frame, each in a colour of its own: almost locked sets.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub frames: Vec<CellSet>,
    /// At the last stage, what a chain or a colouring takes as true or false. In a cue for several
    /// steps it is that of the first chain.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub nodes: Vec<Node>,
    /// The arrows between those, each from a premise to its consequence.
    #[cfg_attr(feature = "serde", serde(skip_serializing_if = "Vec::is_empty"))]
    pub links: Vec<[Node; 2]>,
    /// From [`Hint::cues`], the board and the candidates as they stand before the step. With serde it
    /// is a list of each cell's candidates, in reading order.
    #[cfg_attr(
        feature = "serde",
        serde(skip_serializing_if = "Option::is_none", serialize_with = "by_cell")
    )]
    pub marks: Option<PencilMarks>,
}

#[cfg(feature = "serde")]
fn by_cell<S: serde::Serializer>(marks: &Option<PencilMarks>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(marks.iter().flat_map(|marks| Cell::ALL.map(|cell| marks.candidates(cell))))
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

    /// The last stage one step at a time, each cue with the candidates as they then stand. `marks` are
    /// those that the hint was asked for. A hint without steps has one cue.
    pub fn cues(&self, marks: &PencilMarks, language: &Language) -> Vec<Cue> {
        if self.steps().is_empty() {
            return [Cue { marks: Some(*marks), ..self.cue(Stage::Answer, language) }].into();
        }
        let mut marks = *marks;
        let cue = |step: &Step| {
            let mut sketch = Sketch::of_steps(slice::from_ref(step), step, Stage::Answer, language);
            let before = marks;
            sketch.fit_to(|cell| {
                cell.to_classic().map(|cell| before.candidates(cell).into()).unwrap_or_default()
            });
            marks.apply(step);
            Cue { marks: Some(before), ..Cue::new(Stage::Answer, Some(step.technique()), sketch) }
        };
        self.steps().iter().map(cue).collect()
    }
}

impl Cue {
    fn new(stage: Stage, technique: Option<Technique>, sketch: Sketch) -> Self {
        let classic = |&(cell, digit): &(any_size::Cell, any_size::Digit)| {
            cell.to_classic().zip(digit.to_classic())
        };
        let cells = |cells: &any_size::CellSet| -> CellSet {
            cells.iter().filter_map(|cell| cell.to_classic()).collect()
        };
        let node = |claim: &Claim| {
            let cells = cells(&claim.cells);
            let house = claim.house.and_then(|house| house.to_classic());
            Some(Node { digit: claim.digit.to_classic()?, cells, holds: claim.holds, house })
        };
        Self {
            stage,
            text: sketch.text,
            frames: sketch.frames.iter().map(cells).collect(),
            technique,
            cells: cells(&sketch.cells),
            houses: sketch.houses.iter().filter_map(|house| house.to_classic()).collect(),
            digits: sketch.digits.iter().filter_map(|digit| digit.to_classic()).collect(),
            candidates: sketch.candidates.iter().filter_map(classic).collect(),
            eliminations: sketch.eliminations.iter().filter_map(classic).collect(),
            placement: sketch.placement.as_ref().and_then(classic),
            nodes: sketch.nodes.iter().filter_map(node).collect(),
            links: sketch
                .links
                .iter()
                .filter_map(|[from, to]| Some([node(from)?, node(to)?]))
                .collect(),
            marks: None,
        }
    }
}

impl Facts for Cue {
    fn placement(&self) -> Option<(any_size::Cell, any_size::Digit)> {
        self.placement.map(|(cell, digit)| (cell.into(), digit.into()))
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(any_size::Cell, any_size::Digit)) {
        let candidates = match role {
            Role::Eliminated => &self.eliminations,
            Role::Remaining => &self.candidates,
            Role::Extra | Role::Earlier | Role::Supposed => return,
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

    fn subset(&self, nth: usize) -> Option<Block> {
        Some(Block { cells: (*self.frames.get(nth)?).into(), ..Block::default() })
    }

    fn link(&self, nth: usize) -> Option<[Claim; 2]> {
        self.links.get(nth).map(|link| link.map(Claim::from))
    }

    fn node(&self, nth: usize) -> Option<Claim> {
        self.nodes.get(nth).copied().map(Claim::from)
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
