//! Variant hints in stages.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, slice};

use serde::{Serialize, Serializer};

use super::hint::Hint;
use super::step::{Node, Step};
use super::technique::Technique::{self, *};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::language::facts::{Block, Claim, Facts, Role};
use crate::language::stage::{Sketch, Stage, Staged, Subject};
use crate::language::{Language, Out, Part, named};
use crate::variant::marks::PencilMarks;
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
    /// At the last stage, sets of cells to frame, each in a colour of its own: almost locked sets, or
    /// the cages and lines that the step works with.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub frames: Vec<Vec<Cell>>,
    /// At the last stage, what a chain or a colouring takes as true or false. In a cue for several
    /// steps it is that of the first chain.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub nodes: Vec<Node>,
    /// The arrows between those, each from a premise to its consequence.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub links: Vec<[Node; 2]>,
    /// From [`Hint::cues`], the board and the candidates as they stand before the step. With serde it
    /// is a list of each cell's candidates, in reading order.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "by_cell")]
    pub marks: Option<PencilMarks>,
    /// Within a contradiction, the digit that is supposed, and then those that have followed from it.
    #[serde(
        skip_serializing_if = "Vec::is_empty",
        serialize_with = "crate::stored::candidate::list"
    )]
    pub supposed: Vec<(Cell, Digit)>,
}

fn by_cell<S: Serializer>(marks: &Option<PencilMarks>, to: S) -> Result<S::Ok, S::Error> {
    let lists =
        marks.iter().flat_map(|marks| marks.board().cells().map(|cell| marks.candidates(cell)));
    to.collect_seq(lists)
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
    pub(super) fn new(stage: Stage, technique: Option<Technique>, sketch: Sketch) -> Self {
        let node = |&Claim { cells, digit, holds, house }| Node {
            digit,
            cells: cells.iter().collect(),
            holds,
            house,
        };
        Self {
            stage,
            text: sketch.text,
            technique,
            cells: sketch.cells.iter().collect(),
            houses: sketch.houses,
            digits: sketch.digits,
            candidates: sketch.candidates,
            eliminations: sketch.eliminations,
            placement: sketch.placement,
            frames: sketch.frames.iter().map(|cells| cells.iter().collect()).collect(),
            nodes: sketch.nodes.iter().map(node).collect(),
            links: sketch.links.iter().map(|link| link.each_ref().map(node)).collect(),
            marks: None,
            supposed: Vec::new(),
        }
    }
}

impl Facts for Cue {
    fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, Digit)) {
        let candidates = match role {
            Role::Eliminated => &self.eliminations,
            Role::Remaining => &self.candidates,
            Role::Supposed => &self.supposed,
            Role::Extra | Role::Earlier => return,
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

    fn subset(&self, nth: usize) -> Option<Block> {
        Some(Block { cells: self.frames.get(nth)?.iter().collect(), ..Block::default() })
    }

    fn link(&self, nth: usize) -> Option<[Claim; 2]> {
        self.links.get(nth).map(|link| link.each_ref().map(Claim::from))
    }

    fn node(&self, nth: usize) -> Option<Claim> {
        self.nodes.get(nth).map(Claim::from)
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
                | RunOfPairs
        );
        let cells: CellSet = rule.rule.all_cells().collect();
        let is_one_place = rule.shape() != Shape::Scattered && cells.len() > 1;
        (is_one_place && !is_about_houses).then(|| Subject { name: Box::new(rule), cells })
    }

    fn clues(&self) -> Vec<CellSet> {
        let is_clue = |shape| matches!(shape, Shape::Cage | Shape::Line | Shape::LittleKiller);
        let clues = self.rule_words().filter(|words| is_clue(words.shape()));
        let clues = clues.map(|words| words.rule.all_cells().collect::<CellSet>());
        // A clue that is just the step's cells has their tint.
        clues.filter(|&cells| cells != Facts::cells(self)).collect()
    }

    fn landmarks(&self) -> &[(House, Cell)] {
        self.landmarks()
    }

    fn other_cells(&self) -> CellSet {
        self.other_cells().iter().collect()
    }
}
