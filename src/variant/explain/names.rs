//! What players call each technique, and several houses together.

use alloc::vec::Vec;
use core::fmt::Result;

use super::house::House;
use super::technique::Technique;
use crate::language::words::{list, variant_step, variant_technique};
use crate::language::{Out, Part, and, text};

impl Part for Technique {
    fn write(&self, out: &mut Out<'_>) -> Result {
        use variant_technique::*;
        match self {
            Self::Classic(technique) => technique.write(out),
            Self::HiddenSingleInLatinSquare => hidden_single_in_latin_square(out),
            Self::LastInCage => last_in_cage(out),
            Self::HiddenSingleInExtraHouse => hidden_single_in_extra_house(out),
            Self::AllowedDigits => allowed_digits(out),
            Self::LastCell => last_cell(out),
            Self::RelatedCells => related_cells(out),
            Self::RunOfPairs => run_of_pairs(out),
            Self::Thermometer => thermometer(out),
            Self::CageCombinations => cage_combinations(out),
            Self::Bounds => bounds(out),
            Self::HouseSum => house_sum(out),
            Self::CommonPeers => common_peers(out),
            Self::Leftovers => leftovers(out),
            Self::Overlap => overlap(out),
            Self::RequiredDigit => required_digit(out),
            Self::AreaSum => area_sum(out),
            Self::OutsideClue => outside_clue(out),
            Self::Permutations => permutations(out),
            Self::WideSum => wide_sum(out),
        }
    }
}

/// "row 1", "boxes 1 and 4", "rows 1 to 3", for houses of one kind.
pub struct Area<'a>(pub &'a [House]);

impl Part for Area<'_> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let (houses, grids): (Vec<_>, Vec<_>) = self.0.iter().map(|house| house.and_grid()).unzip();
        if let [Some(grid), others @ ..] = &grids[..]
            && others.iter().all(|other| *other == Some(*grid))
        {
            return out.in_grid(&Area(&houses), *grid);
        }
        let numbers: Vec<_> =
            self.0.iter().filter_map(|house| house.numbered().map(|(_, number)| number)).collect();
        let say = match (self.0, numbers.len() == self.0.len()) {
            ([House::Row(_), _, ..], true) => variant_step::rows,
            ([House::Column(_), _, ..], true) => variant_step::columns,
            ([House::Box(_), _, ..], true) => variant_step::boxes,
            ([House::Region(_), _, ..], true) if !out.has_landmarks() => variant_step::regions,
            _ => return and(self.0).write(out),
        };
        match &numbers[..] {
            [first, _, .., last] if numbers.windows(2).all(|pair| pair[0] + 1 == pair[1]) => {
                say(out, &text(|out| list::run(out, first, last)))
            }
            _ => say(out, &and(&numbers)),
        }
    }

    fn count(&self) -> usize {
        self.0.len()
    }
}
