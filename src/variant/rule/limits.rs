//! Which cells and numbers a rule can have. The engine relies on these checks.

#![deny(clippy::wildcard_enum_match_arm)]

use core::ops::RangeInclusive;

use super::data::{Pairs, Rule};
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::error::RuleError;
use crate::variant::footprint::Footprint;
use crate::variant::geometry::first_repeat;
use crate::variant::regions::Regions;
use crate::variant::spot::View;

impl Rule {
    pub(in crate::variant) fn check(&self, footprint: &Footprint) -> Result<(), RuleError> {
        let Footprint { size, ref regions, .. } = *footprint;
        let (cells, len) = (self.cells(), self.cells().len());
        let digit = |digit: Digit| within("a digit", digit.get().into(), 1..=size);
        let difference = |&by: &u32| within("the difference", by, 0..=size - 1);
        let ratio = |&by: &u32| within("the ratio", by, 1..=size);
        let pair_sum = |&sum: &u32| within("the sum", sum, 2..=2 * size);
        let house_sum = size * (size + 1) / 2;
        // Lines may cross themselves; groups name a cell once.
        let line = |fewest| listed(cells, fewest..=footprint.cell_count(), footprint);
        let group =
            |cells, most| listed(cells, 1..=most, footprint).and_then(|()| without_repeats(cells));
        match self {
            Self::AntiKnight | Self::AntiKing | Self::NonConsecutive => Ok(()),
            Self::Distinct { .. } | Self::Thermometer { .. } | Self::Renban { .. } => {
                group(cells, size)
            }
            Self::Cage { sum, .. } => {
                group(cells, size)?;
                let least = len * (len + 1) / 2;
                within("the sum", *sum, least..=len * (size + 1) - least)
            }
            Self::Sum { sum, .. } => line(1).and(within("the sum", *sum, len..=len * size)),
            Self::Arrow { circle, .. } => line(1).and(group(circle, 4)),
            Self::Difference { by, .. } => group(cells, 2).and(difference(by)),
            Self::Ratio { by, .. } => group(cells, 2).and(ratio(by)),
            Self::PairSum { sum, .. } => group(cells, 2).and(pair_sum(sum)),
            Self::AllMarked { differences, ratios, sums } => {
                let listed = differences.len() + ratios.len() + sums.len();
                count("the number of marks", listed, 0..=4 * size)?;
                differences.iter().try_for_each(difference)?;
                ratios.iter().try_for_each(ratio)?;
                sums.iter().try_for_each(pair_sum)
            }
            Self::Odd { .. } | Self::Even { .. } | Self::Palindrome { .. } => line(1),
            Self::Whisper { by, .. } => line(1).and(difference(by)),
            Self::Between { .. } => line(2),
            Self::RegionSum { .. } if *regions == Regions::None => Err(RuleError::NoRegions),
            Self::RegionSum { .. } => line(1),
            Self::Quadruple { digits, .. } => {
                group(cells, 4)?;
                count("the number of digits", digits.len(), 0..=4)?;
                digits.iter().copied().try_for_each(digit)
            }
            Self::Sandwich { sum, .. } => {
                whole_line(cells, footprint).and(within("the sum", *sum, 0..=house_sum - size - 1))
            }
            Self::Skyscraper { count, .. } => {
                group(cells, size).and(within("the count", *count, 1..=len))
            }
            Self::XSum { sum, .. } => {
                whole_line(cells, footprint).and(within("the sum", *sum, 1..=house_sum))
            }
            Self::Candidates { digits, .. } => line(1).and(digits.iter().try_for_each(digit)),
            Self::Relation { allowed, .. } => {
                line(1)?;
                count("the number of allowed sets", allowed.len(), size..=size)?;
                allowed.iter().flatten().try_for_each(digit)
            }
        }
    }

    /// About how many cells and pairs of cells the rule ties together.
    pub(in crate::variant) fn weight(&self, cell_count: usize) -> usize {
        let cells = self.cells().len();
        if cells == 0 {
            4 * cell_count
        } else if matches!(self, Self::Relation { pairs: Pairs::All, .. }) {
            cells * cells / 2
        } else {
            cells
        }
    }
}

fn within(what: &'static str, found: u32, range: RangeInclusive<usize>) -> Result<(), RuleError> {
    count(what, found as usize, range)
}

fn count(what: &'static str, found: usize, range: RangeInclusive<usize>) -> Result<(), RuleError> {
    let (least, most) = (*range.start() as u64, *range.end() as u64);
    let error = RuleError::OutOfRange { what, found: found as u64, least, most };
    if range.contains(&found) { Ok(()) } else { Err(error) }
}

fn listed(
    cells: &[Cell],
    lengths: RangeInclusive<usize>,
    footprint: &Footprint,
) -> Result<(), RuleError> {
    count("the number of cells", cells.len(), lengths)?;
    let outside = cells.iter().find(|&&cell| footprint.index(cell).is_none());
    outside.map_or(Ok(()), |&cell| Err(RuleError::Outside(cell)))
}

fn without_repeats(cells: &[Cell]) -> Result<(), RuleError> {
    first_repeat(cells).map_or(Ok(()), |cell| Err(RuleError::Repeated(cell)))
}

fn whole_line(cells: &[Cell], footprint: &Footprint) -> Result<(), RuleError> {
    if footprint.overlaps() {
        return Err(RuleError::Overlapping);
    }
    let size = footprint.size;
    listed(cells, size..=size, footprint)?;
    View::along(cells, size).map(drop).ok_or(RuleError::NotALine)
}
