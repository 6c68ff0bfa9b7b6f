//! Each rule in words: its name and its demand in hints, and its sentence in a legend and in a
//! puzzle that is all text.

#![deny(clippy::wildcard_enum_match_arm)]

use core::fmt::Result;

use super::data::{Pairs, Rule};
use super::mark::Mark;
use super::relation::KnownRelation;
use super::shape::Shape;
use crate::language::words::{
    in_words as full, list, variant_demand as demand, variant_legend as legend,
    variant_rule as name,
};
use crate::language::{Out, Part, and, joined, or, text};
use crate::variant::cell::Cell;
use crate::variant::digit::DigitSet;
use crate::variant::geometry::{MIN_SIZE, is_path};

/// A rule as it is spoken of on a grid of some size. As a [`Part`] it is the rule's name, such as
/// "the 17 cage r1c1-r1c2".
///
/// A stored step brings rules that no board has checked, so names and demands take any fields.
#[derive(Clone, Copy)]
pub struct RuleWords<'a> {
    pub rule: &'a Rule,
    pub size: usize,
}

impl Part for RuleWords<'_> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        let span = &self.span();
        match *self.rule {
            Rule::Distinct { .. } => name::group(out, span),
            Rule::Cage { sum, .. } => name::cage(out, &number(sum), span),
            Rule::Sum { sum, .. } if self.is_little_killer() => {
                name::little_killer(out, &number(sum), span)
            }
            Rule::Sum { sum, .. } => name::sum(out, &number(sum), span),
            Rule::AntiKnight => name::anti_knight(out),
            Rule::AntiKing => name::anti_king(out),
            Rule::NonConsecutive => name::non_consecutive(out),
            Rule::Thermometer { .. } => name::thermometer(out, span),
            Rule::Arrow { .. } => name::arrow(out, span),
            Rule::Difference { by: 1, .. } => name::white_dot(out, span),
            Rule::Difference { by, .. } => name::difference(out, &number(by), span),
            Rule::Ratio { by: 2, .. } => name::black_dot(out, span),
            Rule::Ratio { by, .. } => name::ratio(out, &number(by), span),
            Rule::PairSum { sum: 5, .. } => name::v(out, span),
            Rule::PairSum { sum: 10, .. } => name::x(out, span),
            Rule::PairSum { sum, .. } => name::pair_sum(out, &number(sum), span),
            Rule::AllMarked { .. } => name::all_marked(out),
            Rule::Odd { .. } => name::odd(out),
            Rule::Even { .. } => name::even(out),
            Rule::Whisper { .. } => name::whisper(out, span),
            Rule::Renban { .. } => name::renban(out, span),
            Rule::Palindrome { .. } => name::palindrome(out, span),
            Rule::Between { .. } => name::between(out, span),
            Rule::RegionSum { .. } => name::region_sum(out, span),
            Rule::Quadruple { .. } => name::quadruple(out, span),
            Rule::Sandwich { sum, .. } => name::sandwich(out, &number(sum), span),
            Rule::Skyscraper { count, .. } => name::skyscraper(out, &number(count), span),
            Rule::XSum { sum, .. } => name::x_sum(out, &number(sum), span),
            Rule::Candidates { .. } => name::candidates(out, span),
            Rule::Relation { .. } => name::relation(out, span),
        }
    }
}

impl<'a> RuleWords<'a> {
    /// The rule on the least grid that holds it, for where the size is not known. A diagonal, a
    /// window or a little killer is one there too, but other rules may only seem so.
    pub fn on_least_grid(rule: &'a Rule) -> Self {
        let reaches = rule.cells().iter().map(|cell| cell.row().max(cell.column()) + 1);
        Self { rule, size: reaches.fold(rule.cells().len().max(MIN_SIZE), usize::max) }
    }

    pub fn shape(self) -> Shape {
        self.rule.shape(self.size)
    }

    /// Whether hints call the rule after its shape, which depends on the size.
    pub fn is_named_by_shape(self) -> bool {
        matches!(self.shape(), Shape::Diagonal | Shape::Window) || self.is_little_killer()
    }

    /// That name goes with the two ends of the diagonal, so the cells must run from one to the other.
    fn is_little_killer(self) -> bool {
        let cells = self.rule.cells();
        self.shape() == Shape::LittleKiller && cells.len() > 1 && is_path(cells)
    }

    /// A line by its ends, and other cells by the first and the last in reading order.
    fn span(self) -> impl Part {
        let cells = self.rule.all_cells();
        let (first, last) = if self.shape() == Shape::Line || self.is_little_killer() {
            (cells.clone().next(), cells.last())
        } else {
            (cells.clone().min(), cells.max())
        };
        text(move |out| match (first, last) {
            (Some(first), Some(last)) if first != last => name::span(out, &first, &last),
            _ => first.write(out),
        })
    }

    /// What the rule asks of these `cells`, as a clause: "digits rise along the thermometer".
    pub fn write_demand(&self, out: &mut Out<'_>, cells: &[Cell]) -> Result {
        let these = &and(cells);
        match *self.rule {
            Rule::Distinct { .. } | Rule::AntiKnight | Rule::AntiKing => {
                demand::distinct(out, these, self)
            }
            Rule::Cage { sum, .. } | Rule::Sum { sum, .. } => demand::sum(out, self, &number(sum)),
            Rule::NonConsecutive => demand::non_consecutive(out, these),
            Rule::Thermometer { .. } => demand::thermometer(out, self),
            Rule::Arrow { .. } => demand::arrow(out, self),
            Rule::Difference { by: 1, .. } => demand::white_dot(out, self),
            Rule::Difference { by, .. } => demand::difference(out, self, &number(by)),
            Rule::Ratio { by: 2, .. } => demand::black_dot(out, self),
            Rule::Ratio { by, .. } => demand::ratio(out, self, &number(by)),
            Rule::PairSum { sum, .. } => demand::pair_sum(out, self, &number(sum)),
            Rule::AllMarked { ref differences, ref ratios, ref sums } if !self.is_idle() => {
                let relations = Mark::listed(differences, ratios, sums).map(unmarked_in_demand);
                demand::unmarked(out, these, &or(relations))
            }
            Rule::Odd { .. } => demand::odd(out, these),
            Rule::Even { .. } => demand::even(out, these),
            Rule::Whisper { by, .. } => demand::whisper(out, self, these, &number(by)),
            Rule::Renban { .. } => demand::renban(out, self),
            Rule::Palindrome { .. } => demand::palindrome(out, self, these),
            Rule::Between { .. } => demand::between(out, self),
            Rule::RegionSum { .. } => demand::region_sum(out, self),
            Rule::Quadruple { ref digits, .. } if !digits.is_empty() => {
                demand::quadruple(out, self, &and(digits))
            }
            Rule::Sandwich { sum, ref cells } => {
                demand::sandwich(out, self, &cells.len(), &number(sum))
            }
            Rule::Skyscraper { count, .. } => demand::skyscraper(out, self, &number(count)),
            Rule::XSum { .. } => demand::x_sum(out, self),
            Rule::Candidates { digits, .. } if !digits.is_empty() => {
                demand::candidates(out, these, &or(digits))
            }
            // This clause lists nothing, so it also serves the rules that have nothing to list.
            Rule::Relation { .. }
            | Rule::AllMarked { .. }
            | Rule::Quadruple { .. }
            | Rule::Candidates { .. } => demand::relation(out, self, these),
        }
    }

    /// Whether the rule asks nothing, for want of anything in its lists. It then has no sentence.
    pub fn is_idle(self) -> bool {
        matches!(self.rule, Rule::AllMarked { differences, ratios, sums }
                if differences.is_empty() && ratios.is_empty() && sums.is_empty())
            || matches!(self.rule, Rule::Quadruple { digits, .. } if digits.is_empty())
            || matches!(self.rule, Rule::Relation { allowed, cells, .. }
                if cells.len() == 1 && allows_nothing(allowed))
    }

    /// What the rule's picture means, or all of a rule on the whole grid.
    pub fn write_legend(self, out: &mut Out<'_>) -> Result {
        match *self.rule {
            Rule::Distinct { .. } if self.shape() == Shape::Diagonal => legend::diagonal(out),
            Rule::Distinct { .. } if self.shape().is_house() => legend::shaded(out),
            Rule::Distinct { .. } => legend::distinct(out),
            Rule::Cage { .. } => legend::cage(out),
            Rule::Sum { .. } => legend::sum(out),
            Rule::AntiKnight => legend::anti_knight(out),
            Rule::AntiKing => legend::anti_king(out),
            Rule::NonConsecutive => legend::non_consecutive(out),
            Rule::Thermometer { .. } => legend::thermometer(out),
            Rule::Arrow { ref circle, .. } if circle.len() > 1 => legend::long_arrow(out),
            Rule::Arrow { .. } => legend::arrow(out),
            Rule::Difference { by: 1, .. } => legend::white_dot(out),
            Rule::Difference { by, .. } => legend::difference(out, &number(by)),
            Rule::Ratio { by: 2, .. } => legend::black_dot(out),
            Rule::Ratio { by, .. } => legend::ratio(out, &number(by)),
            Rule::PairSum { sum: 5, .. } => legend::pair_sum(out, &text(|out| out.put("V")), &5),
            Rule::PairSum { sum: 10, .. } => legend::pair_sum(out, &text(|out| out.put("X")), &10),
            Rule::PairSum { sum, .. } => legend::pair_sum(out, &number(sum), &number(sum)),
            Rule::AllMarked { ref differences, ref ratios, ref sums } => {
                let relations = Mark::listed(differences, ratios, sums).map(unmarked_in_legend);
                legend::all_marked(out, &or(relations))
            }
            Rule::Odd { .. } => legend::odd(out),
            Rule::Even { .. } => legend::even(out),
            Rule::Whisper { by, .. } => legend::whisper(out, &number(by)),
            Rule::Renban { .. } => legend::renban(out),
            Rule::Palindrome { .. } => legend::palindrome(out),
            Rule::Between { .. } => legend::between(out),
            Rule::RegionSum { .. } => legend::region_sum(out),
            Rule::Quadruple { .. } => legend::quadruple(out),
            Rule::Sandwich { .. } => legend::sandwich(out, &self.size),
            Rule::Skyscraper { .. } => legend::skyscraper(out),
            Rule::XSum { .. } => legend::x_sum(out),
            Rule::Candidates { .. } => legend::candidates(out),
            Rule::Relation { pairs, ref allowed, ref cells } => {
                match KnownRelation::of(pairs, allowed, cells) {
                    Some(KnownRelation::Whisper(gap)) => legend::whisper(out, &number(gap)),
                    Some(KnownRelation::Rising | KnownRelation::Falling) => legend::inequality(out),
                    Some(
                        KnownRelation::Distinct
                        | KnownRelation::Nabner
                        | KnownRelation::SlowThermometer
                        | KnownRelation::Entropic
                        | KnownRelation::Modular,
                    )
                    | None => self.write_undrawn(out),
                }
            }
        }
    }

    /// All of a rule, cells included, for where the picture lacks it.
    pub fn write_undrawn(self, out: &mut Out<'_>) -> Result {
        let cells = &joined(list::comma, self.rule.cells());
        let meaning = &text(|out| self.write_legend(out));
        match *self.rule {
            Rule::Distinct { .. } => legend::cells_differ(out, cells),
            Rule::Cage { sum, .. } => legend::cells_cage(out, cells, &number(sum)),
            Rule::Sum { sum, .. } | Rule::PairSum { sum, .. } => {
                legend::cells_sum(out, cells, &number(sum))
            }
            Rule::AntiKnight | Rule::AntiKing | Rule::NonConsecutive | Rule::AllMarked { .. } => {
                meaning.write(out)
            }
            Rule::Arrow { ref circle, .. } => {
                legend::cells_arrow(out, cells, &joined(list::comma, circle))
            }
            Rule::Quadruple { ref digits, .. } => legend::cells_hold(out, cells, &and(digits)),
            Rule::Sandwich { sum: clue, .. }
            | Rule::XSum { sum: clue, .. }
            | Rule::Skyscraper { count: clue, .. } => {
                legend::undrawn_clue(out, cells, &number(clue), meaning)
            }
            Rule::Candidates { digits, .. } if digits.is_empty() => legend::unfillable(out, cells),
            Rule::Relation { ref allowed, .. } if allows_nothing(allowed) => {
                legend::unfillable(out, cells)
            }
            Rule::Relation { pairs, ref allowed, .. } => match pairs {
                Pairs::Consecutive => legend::relation_next(out, cells, &cases(allowed)),
                Pairs::All => legend::relation_all(out, cells, &cases(allowed)),
            },
            Rule::Thermometer { .. }
            | Rule::Difference { .. }
            | Rule::Ratio { .. }
            | Rule::Odd { .. }
            | Rule::Even { .. }
            | Rule::Whisper { .. }
            | Rule::Renban { .. }
            | Rule::Palindrome { .. }
            | Rule::Between { .. }
            | Rule::RegionSum { .. }
            | Rule::Candidates { .. } => legend::undrawn(out, cells, meaning),
        }
    }

    /// All of a rule, for where there is no picture at all.
    pub fn write_in_full(self, out: &mut Out<'_>) -> Result {
        let listed = self.rule.cells();
        let (cells, pair) = (&joined(list::comma, listed), &and(listed));
        match *self.rule {
            Rule::Thermometer { .. } => full::thermometer(out, cells),
            Rule::Arrow { ref circle, .. } if circle.len() > 1 => {
                full::long_arrow(out, cells, &joined(list::comma, circle))
            }
            Rule::Difference { by, .. } => full::difference(out, pair, &number(by)),
            Rule::Ratio { by, .. } => full::ratio(out, pair, &number(by)),
            Rule::PairSum { sum, .. } => full::pair_sum(out, pair, &number(sum)),
            Rule::AllMarked { ref differences, ref ratios, ref sums } => {
                let relations = Mark::listed(differences, ratios, sums).map(unmarked_in_legend);
                full::all_marked(out, &or(relations))
            }
            Rule::Odd { .. } => full::odd(out, cells),
            Rule::Even { .. } => full::even(out, cells),
            Rule::Whisper { by, .. } => full::whisper(out, cells, &number(by)),
            Rule::Renban { .. } => full::renban(out, cells),
            Rule::Palindrome { .. } => full::palindrome(out, cells),
            Rule::Between { .. } => full::between(out, cells),
            Rule::RegionSum { .. } => full::region_sum(out, cells),
            Rule::Quadruple { ref digits, .. } => full::quadruple(out, cells, &and(digits)),
            Rule::Sandwich { sum, .. } => full::sandwich(out, cells, &self.size, &number(sum)),
            Rule::Skyscraper { count, .. } => full::skyscraper(out, cells, &number(count)),
            Rule::XSum { sum, .. } => full::x_sum(out, cells, &number(sum)),
            Rule::Sum { sum, .. } => full::sum(out, cells, &number(sum)),
            Rule::Candidates { digits, .. } if !digits.is_empty() => {
                full::candidates(out, cells, &or(digits))
            }
            Rule::Relation { pairs, ref allowed, .. } if !allows_nothing(allowed) => {
                match KnownRelation::of(pairs, allowed, listed) {
                    Some(KnownRelation::Rising) => full::rising(out, cells),
                    Some(KnownRelation::Falling) => full::falling(out, cells),
                    _ => full::relation(out, &text(|out| self.write_undrawn(out))),
                }
            }
            Rule::Distinct { .. }
            | Rule::Cage { .. }
            | Rule::AntiKnight
            | Rule::AntiKing
            | Rule::NonConsecutive
            | Rule::Arrow { .. }
            | Rule::Candidates { .. }
            | Rule::Relation { .. } => self.write_undrawn(out),
        }
    }
}

const fn number(number: u32) -> usize {
    number as usize
}

fn unmarked_in_demand(mark: Mark) -> impl Part {
    text(move |out| match mark {
        Mark::Difference(by) => demand::unmarked_difference(out, &number(by)),
        Mark::Ratio(by) => demand::unmarked_ratio(out, &number(by)),
        Mark::Sum(sum) => demand::unmarked_sum(out, &number(sum)),
    })
}

fn unmarked_in_legend(mark: Mark) -> impl Part {
    text(move |out| match mark {
        Mark::Difference(by) => legend::differ_by(out, &number(by)),
        Mark::Ratio(by) => legend::have_ratio(out, &number(by)),
        Mark::Sum(sum) => legend::add_up_to(out, &number(sum)),
    })
}

fn allows_nothing(allowed: &[DigitSet]) -> bool {
    allowed.iter().all(|digits| digits.is_empty())
}

/// "after 1 comes 2 or 3; after 2 comes 4"
fn cases(allowed: &[DigitSet]) -> impl Part {
    let rows = (1_usize..).zip(allowed).filter(|(_, next)| !next.is_empty());
    let cases =
        rows.map(|(first, &next)| text(move |out| legend::relation_case(out, &first, &or(next))));
    joined(list::cases, cases)
}
