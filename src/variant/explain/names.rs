//! What players call each technique, house and rule, and what a rule asks of them.

use alloc::vec::Vec;
use core::fmt::Result;

use super::house::House;
use super::technique::Technique;
use crate::language::words::{
    list, variant_demand as demand, variant_rule as rule, variant_step, variant_technique,
};
use crate::language::{Out, Part, and, or, text};
use crate::variant::cell::Cell;
use crate::variant::rule::Rule;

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

pub fn number(value: &(impl Copy + Into<u32>)) -> usize {
    (*value).into() as usize
}

/// "r1c1-r1c3", by the two ends.
fn span(first: Option<&Cell>, last: Option<&Cell>) -> impl Part {
    text(move |out| match (first, last) {
        (Some(first), Some(last)) if first != last => rule::span(out, first, last),
        _ => first.write(out),
    })
}

/// "the 17 cage r1c1-r1c2"
impl Part for Rule {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let cells = self.cells();
        let line = &span(cells.first(), cells.last());
        let area = &span(cells.iter().min(), cells.iter().max());
        match self {
            Self::Distinct { .. } => rule::group(out, area),
            Self::Cage { sum, .. } => rule::cage(out, &number(sum), area),
            Self::Sum { sum, .. } if is_slanted(cells) => {
                rule::little_killer(out, &number(sum), line)
            }
            Self::Sum { sum, .. } => rule::sum(out, &number(sum), area),
            Self::AntiKnight => rule::anti_knight(out),
            Self::AntiKing => rule::anti_king(out),
            Self::NonConsecutive => rule::non_consecutive(out),
            Self::Thermometer { .. } => rule::thermometer(out, line),
            Self::Arrow { circle, .. } => rule::arrow(out, &span(circle.first(), cells.last())),
            Self::Difference { by: 1, .. } => rule::white_dot(out, area),
            Self::Difference { by, .. } => rule::difference(out, &number(by), area),
            Self::Ratio { by: 2, .. } => rule::black_dot(out, area),
            Self::Ratio { by, .. } => rule::ratio(out, &number(by), area),
            Self::PairSum { sum: 5, .. } => rule::v(out, area),
            Self::PairSum { sum: 10, .. } => rule::x(out, area),
            Self::PairSum { sum, .. } => rule::pair_sum(out, &number(sum), area),
            Self::AllMarked { .. } => rule::all_marked(out),
            Self::Odd { .. } => rule::odd(out),
            Self::Even { .. } => rule::even(out),
            Self::Whisper { .. } => rule::whisper(out, line),
            Self::Renban { .. } => rule::renban(out, line),
            Self::Palindrome { .. } => rule::palindrome(out, line),
            Self::Between { .. } => rule::between(out, line),
            Self::RegionSum { .. } => rule::region_sum(out, line),
            Self::Quadruple { .. } => rule::quadruple(out, area),
            Self::Sandwich { sum, .. } => rule::sandwich(out, &number(sum), line),
            Self::Skyscraper { count, .. } => rule::skyscraper(out, &number(count), line),
            Self::XSum { sum, .. } => rule::x_sum(out, &number(sum), line),
            Self::Candidates { .. } => rule::candidates(out, area),
            Self::Relation { .. } => rule::relation(out, line),
        }
    }
}

fn is_slanted(cells: &[Cell]) -> bool {
    let is_step = |it: &[Cell]| {
        it[0].row().abs_diff(it[1].row()) == 1 && it[0].column().abs_diff(it[1].column()) == 1
    };
    cells.len() > 1 && cells.windows(2).all(is_step)
}

/// What the rule says about these of its `cells`, as a clause: "digits rise along the thermometer".
pub fn write_demand(out: &mut Out<'_>, rule: &Rule, cells: &[Cell]) -> Result {
    let these = &and(cells);
    match rule {
        Rule::Cage { sum, .. } | Rule::Sum { sum, .. } => demand::sum(out, rule, &number(sum)),
        Rule::NonConsecutive => demand::non_consecutive(out, these),
        Rule::Thermometer { .. } => demand::thermometer(out, rule),
        Rule::Arrow { .. } => demand::arrow(out, rule),
        Rule::Difference { by: 1, .. } => demand::white_dot(out, rule),
        Rule::Difference { by, .. } => demand::difference(out, rule, &number(by)),
        Rule::Ratio { by: 2, .. } => demand::black_dot(out, rule),
        Rule::Ratio { by, .. } => demand::ratio(out, rule, &number(by)),
        Rule::PairSum { sum, .. } => demand::pair_sum(out, rule, &number(sum)),
        Rule::AllMarked { differences, ratios, sums } => {
            let relation = |say: fn(&mut Out<'_>, &dyn Part) -> Result, value: usize| {
                text(move |out| say(out, &value))
            };
            let differences =
                differences.iter().map(|by| relation(demand::unmarked_difference, number(by)));
            let ratios = ratios.iter().map(|by| relation(demand::unmarked_ratio, number(by)));
            let sums = sums.iter().map(|sum| relation(demand::unmarked_sum, number(sum)));
            demand::unmarked(out, these, &or(differences.chain(ratios).chain(sums)))
        }
        Rule::Odd { .. } => demand::odd(out, these),
        Rule::Even { .. } => demand::even(out, these),
        Rule::Candidates { digits, .. } => demand::candidates(out, these, &or(digits)),
        Rule::Whisper { by, .. } => demand::whisper(out, rule, these, &number(by)),
        Rule::Renban { .. } => demand::renban(out, rule),
        Rule::Palindrome { .. } => demand::palindrome(out, rule, these),
        Rule::Between { .. } => demand::between(out, rule),
        Rule::RegionSum { .. } => demand::region_sum(out, rule),
        Rule::Quadruple { digits, .. } => demand::quadruple(out, rule, &and(digits)),
        Rule::Sandwich { sum, cells } => demand::sandwich(out, rule, &cells.len(), &number(sum)),
        Rule::Skyscraper { count, .. } => demand::skyscraper(out, rule, &number(count)),
        Rule::XSum { .. } => demand::x_sum(out, rule),
        Rule::Relation { .. } => demand::relation(out, rule, these),
        Rule::Distinct { .. } | Rule::AntiKnight | Rule::AntiKing => {
            demand::distinct(out, these, rule)
        }
    }
}

/// "row 1", "boxes 1 and 4", "rows 1 to 3", for houses of one kind.
pub struct Area<'a>(pub &'a [House]);

impl Part for Area<'_> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let numbers: Vec<_> = self.0.iter().filter_map(|it| Some(it.numbered()?.1)).collect();
        let say = match (self.0, numbers.len() == self.0.len()) {
            ([House::Row(_), _, ..], true) => variant_step::rows,
            ([House::Column(_), _, ..], true) => variant_step::columns,
            ([House::Box(_), _, ..], true) => variant_step::boxes,
            ([House::Region(_), _, ..], true) => variant_step::regions,
            _ => return and(self.0).write(out),
        };
        match &numbers[..] {
            [first, _, .., last] if numbers.windows(2).all(|it| it[0] + 1 == it[1]) => {
                say(out, &text(|out| list::run(out, first, last)))
            }
            _ => say(out, &and(&numbers)),
        }
    }

    fn count(&self) -> usize {
        self.0.len()
    }
}
