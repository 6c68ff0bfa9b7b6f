use core::fmt;

use super::candidates::Candidates;
use super::heap::{Box, Vec};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, Technique};

/// One deduction: it places a digit or eliminates candidates.
///
/// `Display` explains it in English. The methods give all that goes into that text, to highlight
/// it or to say it in another language; each [`Technique`] tells what they hold for it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Step {
    pub(super) technique: Technique,
    pub(super) placement: Option<(Cell, Digit)>,
    pub(super) eliminations: Candidates,
    pub(super) cells: CellSet,
    pub(super) digits: DigitSet,
    houses: [Option<House>; 8],
    /// The links of a wing or a turbot fish, which must do without an allocator.
    pub(super) short_chain: [Option<Link>; 4],
    pub(super) detail: Option<Box<Detail>>,
}

/// What only the techniques beyond Expert, and singles that rest on earlier strikes, have to tell.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    Uniqueness(Candidates, Uniqueness),
    Extras(Candidates),
    Chain(Vec<Link>),
    Named { nodes: Vec<Node>, subsets: Vec<Subset>, links: Vec<Link>, extras: Candidates },
}

impl Detail {
    pub fn extras(&self) -> &Candidates {
        match self {
            Self::Uniqueness(extras, _) | Self::Extras(extras) | Self::Named { extras, .. } => {
                extras
            }
            Self::Chain(_) => &Candidates::NONE,
        }
    }

    pub fn links(&self) -> &[Link] {
        match self {
            Self::Chain(links) | Self::Named { links, .. } => links,
            Self::Uniqueness(..) | Self::Extras(_) => &[],
        }
    }

    pub fn nodes(&self) -> &[Node] {
        if let Self::Named { nodes, .. } = self { nodes } else { &[] }
    }

    pub fn subsets(&self) -> &[Subset] {
        if let Self::Named { subsets, .. } = self { subsets } else { &[] }
    }
}

impl Step {
    /// The technique.
    pub const fn technique(&self) -> Technique {
        self.technique
    }

    /// The digit that this step places, if it places one. Such a step has no eliminations.
    pub const fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement
    }

    /// The candidates that this step strikes out, in reading order.
    pub fn eliminations(&self) -> impl Iterator<Item = (Cell, Digit)> + Clone {
        self.eliminations.iter()
    }

    /// The cells that form the pattern.
    pub const fn cells(&self) -> CellSet {
        self.cells
    }

    /// The digits that form the pattern.
    pub const fn digits(&self) -> DigitSet {
        self.digits
    }

    /// The houses that the pattern lies in.
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        self.houses.iter().flatten().copied()
    }

    /// The links of a wing, a turbot fish or a chain, each after those that it builds on. A chain
    /// with a node of several cells has none, only `nodes`.
    pub fn links(&self) -> impl Iterator<Item = Link> + Clone {
        let long_chain = self.detail.as_deref().map_or(&[][..], Detail::links);
        self.short_chain.iter().flatten().chain(long_chain).copied()
    }

    pub(super) fn extra_candidates(&self) -> &Candidates {
        self.detail.as_deref().map_or(&Candidates::NONE, Detail::extras)
    }

    /// A pattern from which nothing is concluded yet.
    pub(super) fn new(
        technique: Technique,
        cells: impl Into<CellSet>,
        digits: impl Into<DigitSet>,
    ) -> Self {
        Self {
            technique,
            placement: None,
            eliminations: Candidates::NONE,
            cells: cells.into(),
            digits: digits.into(),
            houses: [None; 8],
            short_chain: [None; 4],
            detail: None,
        }
    }

    pub(super) fn within(mut self, houses: impl IntoIterator<Item = House>) -> Self {
        self.houses.iter_mut().zip(houses).for_each(|(slot, house)| *slot = Some(house));
        self
    }

    pub(super) fn placing(mut self, cell: Cell, digit: Digit) -> Self {
        self.placement = Some((cell, digit));
        self
    }

    pub(super) fn eliminating(mut self, eliminations: Candidates) -> Self {
        self.eliminations = eliminations;
        self
    }
}

/// What follows from knowing that one of the [extras](Step::extras) of a step is true.
///
/// Where a variant speaks of a house, it is the one in [`Step::houses`]. Needs the `alloc` feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Uniqueness {
    /// Type 1. The extras are in one cell, which loses its other candidates.
    OneCell,
    /// Type 2. The extras are one digit, which goes from every cell that sees them all.
    OneDigit,
    /// Type 3. The true extra and `cells` use up `digits`, which go from the rest of the house.
    NakedSet {
        /// Other cells of the house, one fewer than there are digits.
        cells: CellSet,
        /// The digits of those cells and of the extras.
        digits: DigitSet,
    },
    /// Type 3. Only one cell of the pattern is left to take one of `digits`, so `cells` take the
    /// others and lose their other candidates.
    HiddenSet {
        /// The other spots of the digits in the house, one fewer than there are digits.
        cells: CellSet,
        /// The two digits of the pattern, and perhaps more.
        digits: DigitSet,
    },
    /// Type 4. The two cells with extras are the only spots of this digit in the house, so each
    /// holds the digit or an extra.
    LockedDigit(Digit),
}

/// The claim that a digit is in one of some cells, or in none. Needs the `alloc` feature.
///
/// In a chain, a node that holds follows from the one before. If they have the same digit, they are
/// all its spots in the `house`. If not, they lie in the next of the step's
/// [`subsets`](Step::subsets), or, if it has none, in one cell with two candidates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Node {
    /// The digit.
    pub digit: Digit,
    /// One cell, a group, or the digit's spots in an almost locked set.
    pub cells: CellSet,
    /// Whether one of the cells is claimed to hold the digit.
    pub holds: bool,
    /// The house in which the digit has no further spot, if that is why the node holds.
    pub house: Option<House>,
}

/// Some cells of one house, and all their candidates. Needs the `alloc` feature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Subset {
    /// The cells.
    pub cells: CellSet,
    /// The candidates that they have between them.
    pub digits: DigitSet,
}

/// The claim that a cell holds a digit, or that it does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Statement {
    /// The cell.
    pub cell: Cell,
    /// The digit.
    pub digit: Digit,
    /// Whether the cell is claimed to hold the digit.
    pub holds: bool,
}

impl Statement {
    pub(super) fn opposite(self) -> Self {
        Self { holds: !self.holds, ..self }
    }
}

/// Writes "r1c2 is 5" or "r1c2 is not 5".
impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is {}{}", self.cell, if self.holds { "" } else { "not " }, self.digit)
    }
}

/// An arrow in a chain: `to` follows from `from`.
///
/// Where a statement follows from several others together, each has a link to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Link {
    /// The premise.
    pub from: Statement,
    /// The consequence.
    pub to: Statement,
    /// The house in which it follows, or `None` if it follows inside one cell.
    pub house: Option<House>,
    /// The case that this link belongs to, from 0, in a step that goes through several cases. The
    /// first link of a case starts at its assumption.
    pub case: u8,
}

impl Link {
    /// The link from a statement to one of the opposite kind, in the first house that has both.
    pub(super) fn new(from: Statement, cell: Cell, digit: Digit) -> Self {
        let shared = |house: &House| cell != from.cell && house.cells().contains(cell);
        let house = from.cell.houses().into_iter().find(shared);
        Self { from, to: Statement { cell, digit, holds: !from.holds }, house, case: 0 }
    }
}
