//! What a player sees in a rule: the shape of its cells, and the variant that it makes a puzzle.
//!
//! A rule does not say whether it is a diagonal, a window or a cage, because these mean the same.
//! Whatever draws, names or writes a rule asks here, so that they all agree.

#![deny(clippy::wildcard_enum_match_arm)]

use super::data::Rule;
use super::relation::KnownRelation;
use super::variant::Variant;
use crate::variant::cell::Cell;
use crate::variant::footprint::Footprint;
use crate::variant::geometry::DIAGONAL;
use crate::variant::spot::View;

/// A *house* has a cell for each digit, so a square of four cells is a window only on a 4x4 grid.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shape {
    /// No cells of its own: the rule holds everywhere.
    Grid,
    /// Single cells all over the grid, which have nothing to do with each other.
    Scattered,
    /// Cells whose order matters.
    Line,
    /// A house on one diagonal.
    Diagonal,
    /// A house that fills a square.
    Window,
    /// Any other house without a sum.
    ExtraHouse,
    /// Different digits on a diagonal from edge to edge, too few for a house.
    ShortDiagonal,
    /// A sum on a diagonal from edge to edge.
    LittleKiller,
    /// Different digits with a sum.
    Cage,
    /// Any other cells that belong together, in no order.
    Group,
}

impl Shape {
    /// Whether it is a house without a sum.
    pub const fn is_house(self) -> bool {
        matches!(self, Self::Diagonal | Self::Window | Self::ExtraHouse)
    }

    /// The shape of cells whose digits differ.
    pub fn of_distinct(cells: &[Cell], size: usize) -> Self {
        let is_house = cells.len() == size;
        let is_diagonal = cells.len() > 1 && fill_diagonal(cells, size);
        match (is_house, is_diagonal) {
            (true, true) => Self::Diagonal,
            (true, false) if fill_square(cells) => Self::Window,
            (true, false) => Self::ExtraHouse,
            (false, true) => Self::ShortDiagonal,
            (false, false) => Self::Group,
        }
    }
}

impl Rule {
    /// The shape on a grid of this size. The rule need not have been checked.
    pub(in crate::variant) fn shape(&self, size: usize) -> Shape {
        match self {
            Self::Distinct { cells } => Shape::of_distinct(cells, size),
            Self::Cage { .. } => Shape::Cage,
            Self::Sum { cells, .. } if fill_diagonal(cells, size) => Shape::LittleKiller,
            Self::AntiKnight | Self::AntiKing | Self::NonConsecutive | Self::AllMarked { .. } => {
                Shape::Grid
            }
            Self::Odd { .. } | Self::Even { .. } => Shape::Scattered,
            Self::Thermometer { .. }
            | Self::Arrow { .. }
            | Self::Whisper { .. }
            | Self::Renban { .. }
            | Self::Palindrome { .. }
            | Self::Between { .. }
            | Self::RegionSum { .. }
            | Self::Sandwich { .. }
            | Self::Skyscraper { .. }
            | Self::XSum { .. }
            | Self::Relation { .. } => Shape::Line,
            Self::Sum { .. }
            | Self::Difference { .. }
            | Self::Ratio { .. }
            | Self::PairSum { .. }
            | Self::Quadruple { .. }
            | Self::Candidates { .. } => Shape::Group,
        }
    }

    /// The variant that the rule belongs to, if a [`Kind`](crate::variant::Kind) has a word for it.
    /// The generator asks this of the rules that it makes, so seeds rest on those answers.
    pub(crate) fn variant(&self, size: usize) -> Option<Variant> {
        match self {
            Self::Distinct { .. } if self.shape(size) == Shape::Diagonal => Some(Variant::Diagonal),
            Self::Distinct { .. } if self.shape(size) == Shape::Window => Some(Variant::Windoku),
            Self::AntiKnight => Some(Variant::AntiKnight),
            Self::Cage { .. } => Some(Variant::Killer),
            Self::Thermometer { .. } => Some(Variant::Thermo),
            Self::Arrow { .. } => Some(Variant::Arrow),
            Self::Difference { by: 1, .. } | Self::Ratio { by: 2, .. } => Some(Variant::Kropki),
            Self::PairSum { sum: 5 | 10, .. } => Some(Variant::Xv),
            Self::AllMarked { differences, ratios, sums } => {
                match (differences.is_empty() && ratios.is_empty(), &sums[..]) {
                    (false, []) => Some(Variant::Kropki),
                    (true, [5 | 10] | [5, 10] | [10, 5]) => Some(Variant::Xv),
                    _ => None,
                }
            }
            Self::Sandwich { .. } => Some(Variant::Sandwich),
            Self::Sum { cells, .. } if fill_diagonal(cells, size) => Some(Variant::LittleKiller),
            Self::Odd { .. } | Self::Even { .. } => Some(Variant::EvenOdd),
            Self::Whisper { .. } => Some(Variant::Whisper),
            Self::Renban { .. } => Some(Variant::Renban),
            Self::Relation { pairs, allowed, cells } => {
                let known = KnownRelation::of(*pairs, allowed, cells);
                matches!(known, Some(KnownRelation::Rising | KnownRelation::Falling))
                    .then_some(Variant::GreaterThan)
            }
            Self::NonConsecutive => Some(Variant::NonConsecutive),
            Self::AntiKing => Some(Variant::AntiKing),
            Self::Distinct { .. }
            | Self::Sum { .. }
            | Self::Difference { .. }
            | Self::Ratio { .. }
            | Self::PairSum { .. }
            | Self::Palindrome { .. }
            | Self::Between { .. }
            | Self::RegionSum { .. }
            | Self::Quadruple { .. }
            | Self::Skyscraper { .. }
            | Self::XSum { .. }
            | Self::Candidates { .. } => None,
        }
    }
}

/// Whether a sum is as good as a cage, because the houses keep all its cells apart.
pub fn can_be_cage(cells: &[Cell], sum: u32, footprint: &Footprint) -> bool {
    let sees_earlier = |nth: usize| {
        let cell = cells[nth];
        cells[..nth].iter().all(|&earlier| footprint.share_house(earlier, cell))
    };
    Rule::Cage { sum, cells: cells.into() }.check(footprint).is_ok()
        && (1..cells.len()).all(sees_earlier)
}

fn fill_diagonal(cells: &[Cell], size: usize) -> bool {
    !View::all_of(cells, &DIAGONAL, size).is_empty()
}

/// Whether different cells leave no gap in a square.
fn fill_square(cells: &[Cell]) -> bool {
    let Some(corner) = cells.iter().min() else { return false };
    let side = cells.len().isqrt();
    let rows = corner.row()..corner.row() + side;
    let columns = corner.column()..corner.column() + side;
    cells.iter().all(|cell| rows.contains(&cell.row()) && columns.contains(&cell.column()))
}
