use alloc::boxed::Box;
use alloc::vec::Vec;
use core::fmt;

use serde::{Deserialize, Serialize};

use super::house::House;
use super::technique::Technique;
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::error::BoardError;
use crate::variant::marks::PencilMarks;
use crate::variant::rule::{Rule, RuleWords};

/// One deduction: it places a digit or eliminates candidates.
///
/// `Display` explains it in English. The methods give all that goes into that text, to highlight
/// it or to say it in another language; each [`Technique`] tells what they hold for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) parts: Parts,
    /// The classic step that the parts were copied from. It gives the words and the stored form.
    pub(super) classic: Option<Box<crate::logic::Step>>,
}

/// All of a step but its technique, as it is stored.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct Parts {
    pub placement: Option<Candidate>,
    pub eliminations: Vec<Candidate>,
    pub cells: Vec<Cell>,
    pub digits: DigitSet,
    pub houses: Vec<House>,
    pub links: Vec<Link>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub extras: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub nodes: Vec<Node>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub subsets: Vec<Subset>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub rules: Vec<NumberedRule>,
    /// The side of the grid, only where one of the `rules` would be misnamed without it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub size: Option<usize>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub other_cells: Vec<Cell>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub house_total: Option<u32>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub sum: Option<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub sets: Vec<DigitSet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub locked: Vec<DigitSet>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub floors: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ceilings: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub remaining: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cage_sums: Vec<u32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub known_outside: Vec<Candidate>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub landmarks: Vec<(House, Cell)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<Step>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dead_end: Option<DeadEnd>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(super) struct Candidate {
    pub cell: Cell,
    pub digit: Digit,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(super) struct NumberedRule {
    pub index: usize,
    #[serde(flatten)]
    pub rule: Rule,
}

fn pairs(candidates: &[Candidate]) -> impl Iterator<Item = (Cell, Digit)> + Clone {
    candidates.iter().map(|candidate| (candidate.cell, candidate.digit))
}

impl Step {
    pub(super) const fn new(technique: Technique, parts: Parts) -> Self {
        Self { technique, parts, classic: None }
    }

    /// The technique.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The digit that this step places, if it places one. Such a step has no eliminations.
    pub fn placement(&self) -> Option<(Cell, Digit)> {
        self.parts.placement.map(|placed| (placed.cell, placed.digit))
    }

    /// The candidates that this step strikes out, in reading order.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.eliminations)
    }

    /// The cells that form the pattern.
    pub fn cells(&self) -> &[Cell] {
        &self.parts.cells
    }

    /// The digits that form the pattern.
    pub const fn digits(&self) -> DigitSet {
        self.parts.digits
    }

    /// The houses that the pattern lies in.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.parts.houses.iter().copied()
    }

    /// The links of a wing, a turbot fish or a chain, each after those that it builds on. A chain
    /// with a node of several cells has none, only `nodes`.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        self.parts.links.iter().copied()
    }

    /// The further candidates that a pattern turns on, such as the fins of a fish. For a single, they
    /// are those that were struck before this hint, and that no written digit rules out.
    pub fn extras(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.extras)
    }

    /// The nodes of a named chain in order, or the spots of a colouring. A ring ends with its first
    /// node again.
    pub fn nodes(&self) -> &[Node] {
        &self.parts.nodes
    }

    /// The almost locked sets of a chain in order, or the parts of a Sue de Coq.
    pub fn subsets(&self) -> &[Subset] {
        &self.parts.subsets
    }

    /// The rules that the step rests on, each with its place in
    /// [`Board::rules`](crate::variant::Board::rules): first those that it is about, then those
    /// that add its houses or make its cells see each other.
    pub fn rules(&self) -> impl Iterator<Item = (usize, &Rule)> + Clone {
        self.parts.rules.iter().map(|cited| (cited.index, &cited.rule))
    }

    /// The same rules, to be put into words.
    pub(super) fn rule_words(&self) -> impl Iterator<Item = RuleWords<'_>> {
        self.rules().map(|(_, rule)| match self.parts.size {
            Some(size) => RuleWords { rule, size },
            None => RuleWords::on_least_grid(rule),
        })
    }

    /// The cells that leftovers or a sum set against the [`cells`](Self::cells).
    pub fn other_cells(&self) -> &[Cell] {
        &self.parts.other_cells
    }

    /// What the [`houses`](Self::houses) add up to, in a step that adds them up.
    pub const fn house_total(&self) -> Option<u32> {
        self.parts.house_total
    }

    /// What the [`cells`](Self::cells) less the [`other_cells`](Self::other_cells) come to, in a
    /// step that adds up houses.
    pub const fn sum(&self) -> Option<i32> {
        self.parts.sum
    }

    /// The sets of digits that a cage or a renban line can still hold, its known digits included.
    /// There are none if they are too many to read: over six.
    pub fn sets(&self) -> &[DigitSet] {
        &self.parts.sets
    }

    /// Houses, each with digits that it has only in the step's cage or renban line.
    pub fn locked(&self) -> impl Iterator<Item = (House, DigitSet)> + Clone {
        self.houses().zip(self.parts.locked.iter().copied())
    }

    /// Cells whose least candidate matters, each with that digit. That any digit is at least 1, and
    /// at most the size, goes without saying.
    pub fn floors(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.floors)
    }

    /// Cells whose greatest candidate matters, each with that digit.
    pub fn ceilings(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.ceilings)
    }

    /// All the candidates that are left in those cells that a rule leaves with fewer than it takes.
    pub fn remaining(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.remaining)
    }

    /// The sums of the cages that a step sets against its [`house_total`](Self::house_total).
    pub fn cage_sums(&self) -> &[u32] {
        &self.parts.cage_sums
    }

    /// The written digits that a step adds up: in its cage, or in its houses beside the cages.
    pub fn known(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.known)
    }

    /// The written digits with which those cages stick out of the houses.
    pub fn known_outside(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        pairs(&self.parts.known_outside)
    }

    /// Each irregular region that the step names, with the cell by which it does so.
    pub fn landmarks(&self) -> &[(House, Cell)] {
        &self.parts.landmarks
    }

    /// The steps that this one is made of, in order: the parts of a [run](Technique::RunOfPairs), or
    /// what follows in a contradiction from supposing the candidate that it eliminates. Those of a
    /// contradiction hold only under that supposition. A classic one has `links` instead.
    pub fn steps(&self) -> &[Self] {
        &self.parts.steps
    }

    /// Where the [`steps`](Self::steps) of a contradiction end.
    pub const fn dead_end(&self) -> Option<&DeadEnd> {
        self.parts.dead_end.as_ref()
    }
}

impl PencilMarks {
    /// Carries out the placement or the eliminations of `step`.
    ///
    /// # Errors
    ///
    /// Fails, and changes nothing, if one of their cells or digits is beyond the size.
    pub fn apply(&mut self, step: &Step) -> Result<(), BoardError> {
        step.eliminations().try_for_each(|(cell, digit)| self.locate(cell, digit).map(drop))?;
        step.eliminations().try_for_each(|(cell, digit)| self.strike(cell, digit))?;
        step.placement().map_or(Ok(()), |(cell, digit)| self.set(cell, digit))
    }
}

/// Why a grid cannot be completed. With serde it is a map of its fields and a `kind` in kebab-case.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
#[non_exhaustive]
pub enum DeadEnd {
    /// An empty cell has no candidate left.
    NoCandidate {
        /// The cell.
        cell: Cell,
    },
    /// A house has no place left for a digit.
    NoPlace {
        /// The house.
        house: House,
        /// The digit.
        digit: Digit,
    },
    /// The only digits left in some cells break the first of the step's [`rules`](Step::rules).
    BrokenRule {
        /// The cells.
        cells: Vec<Cell>,
        /// The digit of each.
        digits: Vec<Digit>,
    },
}

/// The claim that a digit is in one of some cells, or in none.
///
/// In a chain, a node that holds follows from the one before. If they have the same digit, they are
/// all its spots in the `house`. If not, they lie in the next of the step's
/// [`subsets`](Step::subsets), or, if it has none, in one cell with two candidates.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// One cell, a group, or the digit's spots in an almost locked set, in reading order.
    pub cells: Vec<Cell>,
    /// Whether one of the cells is claimed to hold the digit.
    pub holds: bool,
    /// The house in which the digit has no further spot, if that is why the node holds.
    pub house: Option<House>,
}

/// Some cells of one house, and all their candidates.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subset {
    /// The cells, in reading order.
    pub cells: Vec<Cell>,
    /// The candidates that they have between them.
    pub digits: DigitSet,
}

/// The claim that a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Statement {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell is claimed to hold the digit.
    pub holds: bool,
}

/// Writes "r1c2 is 5" or "r1c2 is not 5".
impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}{}", self.cell, if self.holds { "" } else { "not " }, self.digit)
    }
}

/// An arrow in a chain: `to` follows from `from`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Statement,
    /// The consequence.
    pub to: Statement,
    /// The house in which it follows, or `None` if it follows inside one cell or by another rule.
    pub house: Option<House>,
    /// The case that this link belongs to, from 0, in a step that goes through several cases. The
    /// first link of a case starts at its assumption.
    pub case: u8,
}
