//! Rules as plain data.

mod limits;
mod meaning;

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

use super::cell::Cell;
use super::digit::{Digit, DigitSet};

/// A rule besides rows, columns and regions. Digits may repeat within one unless it says otherwise.
///
/// Diagonals, windows and other extra houses are [`Distinct`](Self::Distinct) groups, and a little
/// killer is a [`Sum`](Self::Sum). [`Relation`](Self::Relation) takes any rule on pairs of cells.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(tag = "rule", rename_all = "snake_case", deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant explains its fields")]
pub enum Rule {
    /// No digit repeats in the `cells`.
    Distinct { cells: Vec<Cell> },
    /// No digit repeats in the `cells`, and they add up to `sum`. Cages may overlap.
    Cage { sum: u32, cells: Vec<Cell> },
    /// The `cells` add up to `sum`.
    Sum { sum: u32, cells: Vec<Cell> },
    /// Cells a knight's move apart differ.
    #[serde(deserialize_with = "no_fields")]
    AntiKnight,
    /// Cells a king's move apart differ.
    #[serde(deserialize_with = "no_fields")]
    AntiKing,
    /// Cells that share an edge do not differ by 1.
    #[serde(deserialize_with = "no_fields")]
    NonConsecutive,
    /// The digits rise strictly from the first of the `cells`.
    Thermometer { cells: Vec<Cell> },
    /// The `cells` add up to the `circle`: up to four cells, read as a decimal number.
    Arrow { circle: Vec<Cell>, cells: Vec<Cell> },
    /// The two `cells` differ by exactly `by`. A white Kropki dot has 1.
    Difference { by: u32, cells: [Cell; 2] },
    /// One of the two `cells` is `by` times the other. A black Kropki dot has 2.
    Ratio { by: u32, cells: [Cell; 2] },
    /// The two `cells` add up to `sum`. An X has 10, and a V has 5.
    PairSum { sum: u32, cells: [Cell; 2] },
    /// Cells that share an edge have none of these `differences`, `ratios` and `sums`, unless they
    /// carry a [`Difference`](Self::Difference), [`Ratio`](Self::Ratio) or
    /// [`PairSum`](Self::PairSum) with a listed number. One such mark exempts them from all.
    AllMarked {
        #[serde(default)]
        differences: Vec<u32>,
        #[serde(default)]
        ratios: Vec<u32>,
        #[serde(default)]
        sums: Vec<u32>,
    },
    /// The `cells` are odd.
    Odd { cells: Vec<Cell> },
    /// The `cells` are even.
    Even { cells: Vec<Cell> },
    /// Neighbours in the list of `cells` differ by `by` or more.
    Whisper { by: u32, cells: Vec<Cell> },
    /// The `cells` are a run of consecutive digits without repeats, in any order.
    Renban { cells: Vec<Cell> },
    /// The `cells` read the same backwards.
    Palindrome { cells: Vec<Cell> },
    /// The inner `cells` lie strictly between the first and the last.
    Between { cells: Vec<Cell> },
    /// Cut wherever the region changes, the list of `cells` falls into pieces of one sum.
    RegionSum { cells: Vec<Cell> },
    /// Each of the `digits` occurs in the `cells` at least as often as it is listed.
    Quadruple { digits: Vec<Digit>, cells: [Cell; 4] },
    /// In the `cells`, a row or column, the digits lying between 1 and the greatest add up to `sum`.
    Sandwich { sum: u32, cells: Vec<Cell> },
    /// Of the `cells`, `count` exceed all before them, the first included.
    Skyscraper { count: u32, cells: Vec<Cell> },
    /// In the `cells`, a row or column that starts with X, the first X digits add up to `sum`.
    XSum { sum: u32, cells: Vec<Cell> },
    /// Each of the `cells` holds one of the `digits`.
    Candidates { digits: DigitSet, cells: Vec<Cell> },
    /// In each of the `pairs` of `cells`, if the earlier holds `a`, the later holds one of
    /// `allowed[a - 1]`. There is a set for each digit of the board.
    Relation { pairs: Pairs, allowed: Vec<DigitSet>, cells: Vec<Cell> },
}

/// Serde would ignore fields here, and so widen a rule that lists `cells` to the whole grid.
fn no_fields<'de, D: Deserializer<'de>>(deserializer: D) -> Result<(), D::Error> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct NoFields {}

    NoFields::deserialize(deserializer).map(drop)
}

/// Which cells a [`Rule::Relation`] relates.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Pairs {
    /// Neighbours in the list.
    Consecutive,
    /// Every two cells.
    All,
}

impl Rule {
    /// The name under which the rule is stored, such as `cage` or `anti_knight`.
    pub const fn name(&self) -> &'static str {
        self.parts().0
    }

    /// The rule's `cells`, without an arrow's circle. A rule on the whole grid has none.
    pub const fn cells(&self) -> &[Cell] {
        self.parts().1
    }

    const fn parts(&self) -> (&'static str, &[Cell]) {
        match self {
            Self::Distinct { cells } => ("distinct", cells.as_slice()),
            Self::Cage { cells, .. } => ("cage", cells.as_slice()),
            Self::Sum { cells, .. } => ("sum", cells.as_slice()),
            Self::AntiKnight => ("anti_knight", &[]),
            Self::AntiKing => ("anti_king", &[]),
            Self::NonConsecutive => ("non_consecutive", &[]),
            Self::Thermometer { cells } => ("thermometer", cells.as_slice()),
            Self::Arrow { cells, .. } => ("arrow", cells.as_slice()),
            Self::Difference { cells, .. } => ("difference", cells),
            Self::Ratio { cells, .. } => ("ratio", cells),
            Self::PairSum { cells, .. } => ("pair_sum", cells),
            Self::AllMarked { .. } => ("all_marked", &[]),
            Self::Odd { cells } => ("odd", cells.as_slice()),
            Self::Even { cells } => ("even", cells.as_slice()),
            Self::Whisper { cells, .. } => ("whisper", cells.as_slice()),
            Self::Renban { cells } => ("renban", cells.as_slice()),
            Self::Palindrome { cells } => ("palindrome", cells.as_slice()),
            Self::Between { cells } => ("between", cells.as_slice()),
            Self::RegionSum { cells } => ("region_sum", cells.as_slice()),
            Self::Quadruple { cells, .. } => ("quadruple", cells),
            Self::Sandwich { cells, .. } => ("sandwich", cells.as_slice()),
            Self::Skyscraper { cells, .. } => ("skyscraper", cells.as_slice()),
            Self::XSum { cells, .. } => ("x_sum", cells.as_slice()),
            Self::Candidates { cells, .. } => ("candidates", cells.as_slice()),
            Self::Relation { cells, .. } => ("relation", cells.as_slice()),
        }
    }
}
