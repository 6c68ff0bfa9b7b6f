//! Rules as plain data.

#![deny(clippy::wildcard_enum_match_arm)]

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize};

use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};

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
        self.parts().name
    }

    /// The rule's `cells`, without an arrow's circle. A rule on the whole grid has none.
    pub const fn cells(&self) -> &[Cell] {
        self.parts().cells
    }

    /// Every cell that the rule names, an arrow's circle first.
    pub(in crate::variant) fn all_cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let Parts { circle, cells, .. } = self.parts();
        circle.iter().chain(cells).copied()
    }

    const fn parts(&self) -> Parts<'_> {
        match self {
            Self::Distinct { cells } => Parts::new("distinct", cells.as_slice()),
            Self::Cage { cells, .. } => Parts::new("cage", cells.as_slice()),
            Self::Sum { cells, .. } => Parts::new("sum", cells.as_slice()),
            Self::AntiKnight => Parts::new("anti_knight", &[]),
            Self::AntiKing => Parts::new("anti_king", &[]),
            Self::NonConsecutive => Parts::new("non_consecutive", &[]),
            Self::Thermometer { cells } => Parts::new("thermometer", cells.as_slice()),
            Self::Arrow { circle, cells } => {
                Parts { circle: circle.as_slice(), ..Parts::new("arrow", cells.as_slice()) }
            }
            Self::Difference { cells, .. } => Parts::new("difference", cells),
            Self::Ratio { cells, .. } => Parts::new("ratio", cells),
            Self::PairSum { cells, .. } => Parts::new("pair_sum", cells),
            Self::AllMarked { .. } => Parts::new("all_marked", &[]),
            Self::Odd { cells } => Parts::new("odd", cells.as_slice()),
            Self::Even { cells } => Parts::new("even", cells.as_slice()),
            Self::Whisper { cells, .. } => Parts::new("whisper", cells.as_slice()),
            Self::Renban { cells } => Parts::new("renban", cells.as_slice()),
            Self::Palindrome { cells } => Parts::new("palindrome", cells.as_slice()),
            Self::Between { cells } => Parts::new("between", cells.as_slice()),
            Self::RegionSum { cells } => Parts::new("region_sum", cells.as_slice()),
            Self::Quadruple { cells, .. } => Parts::new("quadruple", cells),
            Self::Sandwich { cells, .. } => Parts::new("sandwich", cells.as_slice()),
            Self::Skyscraper { cells, .. } => Parts::new("skyscraper", cells.as_slice()),
            Self::XSum { cells, .. } => Parts::new("x_sum", cells.as_slice()),
            Self::Candidates { cells, .. } => Parts::new("candidates", cells.as_slice()),
            Self::Relation { cells, .. } => Parts::new("relation", cells.as_slice()),
        }
    }
}

/// What every rule has.
struct Parts<'a> {
    name: &'static str,
    circle: &'a [Cell],
    cells: &'a [Cell],
}

impl<'a> Parts<'a> {
    const fn new(name: &'static str, cells: &'a [Cell]) -> Self {
        Self { name, circle: &[], cells }
    }
}
