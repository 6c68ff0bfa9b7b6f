//! What players call each rule, and what it asks of them.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::house::House;
use crate::logic::phrases::{and, or, plural};
use crate::variant::cell::Cell;
use crate::variant::rule::Rule;

/// "r1c1-r1c3", by the two ends.
fn span(first: Option<&Cell>, last: Option<&Cell>) -> String {
    match (first, last) {
        (Some(first), Some(last)) if first != last => format!("{first}-{last}"),
        _ => and(first).to_string(),
    }
}

/// "the 17 cage r1c1-r1c2"
pub fn name(rule: &Rule) -> String {
    let cells = rule.cells();
    let line = span(cells.first(), cells.last());
    let area = span(cells.iter().min(), cells.iter().max());
    match rule {
        Rule::Distinct { .. } => format!("the group {area}"),
        Rule::Cage { sum, .. } => format!("the {sum} cage {area}"),
        Rule::Sum { sum, .. } if is_slanted(cells) => format!("the {sum} little killer {line}"),
        Rule::Sum { sum, .. } => format!("the {sum} sum {area}"),
        Rule::AntiKnight => "the anti-knight rule".into(),
        Rule::AntiKing => "the anti-king rule".into(),
        Rule::NonConsecutive => "the non-consecutive rule".into(),
        Rule::Thermometer { .. } => format!("the thermometer {line}"),
        Rule::Arrow { circle, .. } => format!("the arrow {}", span(circle.first(), cells.last())),
        Rule::Difference { by: 1, .. } => format!("the white dot {area}"),
        Rule::Difference { by, .. } => format!("the white {by} dot {area}"),
        Rule::Ratio { by: 2, .. } => format!("the black dot {area}"),
        Rule::Ratio { by, .. } => format!("the black {by} dot {area}"),
        Rule::PairSum { sum: 5, .. } => format!("the V {area}"),
        Rule::PairSum { sum: 10, .. } => format!("the X {area}"),
        Rule::PairSum { sum, .. } => format!("the {sum} pair {area}"),
        Rule::AllMarked { .. } => "the rule that all marks are given".into(),
        Rule::Odd { .. } => "the odd cells".into(),
        Rule::Even { .. } => "the even cells".into(),
        Rule::Whisper { .. } => format!("the whisper line {line}"),
        Rule::Renban { .. } => format!("the renban line {line}"),
        Rule::Palindrome { .. } => format!("the palindrome {line}"),
        Rule::Between { .. } => format!("the between line {line}"),
        Rule::RegionSum { .. } => format!("the region sum line {line}"),
        Rule::Quadruple { .. } => format!("the quadruple {area}"),
        Rule::Sandwich { sum, .. } => format!("the {sum} sandwich {line}"),
        Rule::Skyscraper { count, .. } => format!("the skyscraper clue {count} on {line}"),
        Rule::XSum { sum, .. } => format!("the X-sum {sum} on {line}"),
        Rule::Candidates { .. } => format!("the pencil marks of {area}"),
        Rule::Relation { .. } => format!("the relation on {line}"),
    }
}

fn is_slanted(cells: &[Cell]) -> bool {
    let is_step = |it: &[Cell]| {
        it[0].row().abs_diff(it[1].row()) == 1 && it[0].column().abs_diff(it[1].column()) == 1
    };
    cells.len() > 1 && cells.windows(2).all(is_step)
}

/// What the rule says about these of its `cells`, as a clause: "digits rise along the thermometer".
pub fn demand(rule: &Rule, cells: &[Cell]) -> String {
    let (name, these) = (name(rule), and(cells));
    let are = plural(cells.len(), "is", "are");
    match rule {
        Rule::Cage { sum, .. } | Rule::Sum { sum, .. } => format!("{name} adds up to {sum}"),
        Rule::NonConsecutive => format!("the neighbours {these} are not consecutive"),
        Rule::Thermometer { .. } => format!("digits rise along {name}"),
        Rule::Arrow { .. } => format!("{name} adds up to its circle"),
        Rule::Difference { by: 1, .. } => format!("{name} joins consecutive digits"),
        Rule::Difference { by, .. } => format!("{name} joins digits that differ by {by}"),
        Rule::Ratio { by: 2, .. } => format!("{name} joins a digit and its double"),
        Rule::Ratio { by, .. } => format!("{name} joins a digit and {by} times that"),
        Rule::PairSum { sum, .. } => format!("{name} joins digits that add up to {sum}"),
        Rule::AllMarked { differences, ratios, sums } => {
            let differences = differences.iter().map(|by| format!("differ by {by}"));
            let ratios = ratios.iter().map(|by| format!("have the ratio 1:{by}"));
            let sums = sums.iter().map(|sum| format!("add up to {sum}"));
            let banned = or(differences.chain(ratios).chain(sums));
            format!("with no mark between them, {these} do not {banned}")
        }
        Rule::Odd { .. } => format!("{these} {are} marked odd"),
        Rule::Even { .. } => format!("{these} {are} marked even"),
        Rule::Candidates { digits, .. } => format!("{these} {are} marked as {}", or(digits)),
        Rule::Whisper { by, .. } => format!("on {name}, {these} differ by at least {by}"),
        Rule::Renban { .. } => format!("{name} holds a run of consecutive digits"),
        Rule::Palindrome { .. } => format!("on {name}, {these} are equal"),
        Rule::Between { .. } => format!("the digits on {name} lie between those at its ends"),
        Rule::RegionSum { .. } => format!("{name} has the same sum in each region"),
        Rule::Quadruple { digits, .. } => format!("{name} holds {}", and(digits)),
        Rule::Sandwich { sum, cells } => {
            format!("in {name}, the digits between 1 and {} add up to {sum}", cells.len())
        }
        Rule::Skyscraper { count, .. } => {
            format!("{name} sees {count} {}", plural(*count as usize, "building", "buildings"))
        }
        Rule::XSum { .. } => format!("{name} adds up as many digits as the first one says"),
        Rule::Relation { .. } => format!("{name} ties {these}"),
        Rule::Distinct { .. } | Rule::AntiKnight | Rule::AntiKing => {
            format!("{these} differ by {name}")
        }
    }
}

/// "row 1", "boxes 1 and 4", "rows 1 to 3", for houses of one kind.
pub fn area(houses: &[House]) -> String {
    let numbered: Vec<_> = houses.iter().filter_map(|house| house.numbered()).collect();
    let [(word, first), .., (_, last)] = numbered[..] else { return and(houses).to_string() };
    let ending = if word == "box" { "es" } else { "s" };
    if numbered.len() > 2 && numbered.windows(2).all(|it| it[0].1 + 1 == it[1].1) {
        return format!("{word}{ending} {first} to {last}");
    }
    format!("{word}{ending} {}", and(numbered.iter().map(|it| it.1)))
}
