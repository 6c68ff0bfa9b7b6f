//! Steps in English. Only what the public methods of a step give is used, so that they are sure to
//! be enough for any other language.

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::cmp::Ordering;
use core::fmt::{self, Display, Formatter};

use super::house::House;
use super::names::{area, demand, name};
use super::step::Step;
use super::technique::Technique::*;
use crate::logic::phrases::{self, Text, and, or, plural};
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::rule::Rule;
use crate::vocabulary::Technique::{self as Plain, *};

/// Explains the step on one line, without a final full stop.
impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (cells, digits) = (and(self.cells()), self.digits());
        match self.technique() {
            Classic(HiddenSingleInBox | HiddenSingleInLine)
            | HiddenSingleInLatinSquare
            | HiddenSingleInExtraHouse => {
                phrases::hidden_single(f, and(self.houses()), digits, cells)?;
            }
            Classic(NakedSingle) => phrases::naked_single(f, cells, digits)?,
            Classic(Reveal) => phrases::reveal(f, cells, digits)?,
            technique => {
                match technique {
                    Classic(plain) => write_classic(f, self, plain)?,
                    _ => f.write_str(&capitalised(reason(self)))?,
                }
                // A cage's one combination is its own conclusion.
                if !(technique == CageCombinations && self.sets().len() == 1) {
                    f.write_str(", so ")?;
                    write_conclusion(f, self)?;
                }
            }
        }
        write_sight(f, self)
    }
}

/// Cells keep their small "r".
fn capitalised(mut text: String) -> String {
    if !text.as_bytes().get(1).is_some_and(u8::is_ascii_digit)
        && let Some(initial) = text.get_mut(..1)
    {
        initial.make_ascii_uppercase();
    }
    text
}

fn write_conclusion(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    if let Some((cell, digit)) = step.placement() {
        return write!(f, "{cell} is {digit}");
    }
    let (kept, mut lost) = (by_cell(step.remaining()), by_cell(step.eliminations()));
    lost.retain(|cell, _| !kept.contains_key(cell));
    let mut joint = "";
    for (cells, digits) in alike(kept) {
        write!(f, "{joint}{} can only be {}", and(&cells), any_of(digits))?;
        joint = ", and ";
    }
    f.write_str(if lost.is_empty() { "" } else { joint })?;
    phrases::cannot_be(f, alike(lost).iter().map(|(cells, digits)| (and(cells), any_of(*digits))))
}

fn by_cell(candidates: impl Iterator<Item = (Cell, Digit)>) -> BTreeMap<Cell, DigitSet> {
    let mut digits = BTreeMap::<Cell, DigitSet>::new();
    candidates.for_each(|(cell, digit)| digits.entry(cell).or_default().insert(digit));
    digits
}

/// Groups the cells that have the same digits.
fn alike(cells: BTreeMap<Cell, DigitSet>) -> Vec<(Vec<Cell>, DigitSet)> {
    let mut groups: Vec<(Vec<Cell>, DigitSet)> = Vec::new();
    for (cell, digits) in cells {
        match groups.iter_mut().find(|group| group.1 == digits) {
            Some(group) => group.0.push(cell),
            None => groups.push(([cell].into(), digits)),
        }
    }
    groups
}

/// "1, 2 or 5 to 9": a run of four or more goes by its ends.
fn any_of(digits: DigitSet) -> String {
    let digits: Vec<u8> = digits.iter().map(u8::from).collect();
    let parts = digits.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => [format!("{first} to {last}")].into(),
        _ => run.iter().map(u8::to_string).collect::<Vec<_>>(),
    });
    or(parts).to_string()
}

/// Names the rules by which cells see each other, as a player may overlook them.
fn write_sight(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let told = match step.technique() {
        Classic(_) | HiddenSingleInLatinSquare | HiddenSingleInExtraHouse | CommonPeers => 0,
        RequiredDigit => 1,
        _ => return Ok(()),
    };
    let rules = step.rules().skip(told).map(|(_, rule)| rule);
    let names = rules.filter_map(|rule| match House::of_rule(rule) {
        Some(house) if step.houses().any(|it| it == house) => None,
        Some(house @ (House::Diagonal(_) | House::Window(_))) => Some(house.to_string()),
        _ => Some(name(rule)),
    });
    let names: Vec<_> = names.collect();
    if names.is_empty() { Ok(()) } else { write!(f, " (using {})", and(&names)) }
}

fn write_classic(f: &mut Formatter<'_>, step: &Step, technique: Plain) -> fmt::Result {
    phrases::title(f, technique.name())?;
    let (cells, digits, houses) = (and(step.cells()), step.digits(), step.houses());
    let (count, links) = (houses.clone().count(), step.links().collect::<Vec<_>>());
    match (technique, &links[..]) {
        (NakedPair | NakedTriple | NakedQuad, _) if count == 0 => {
            write!(f, "{cells} see each other and have only the candidates {}", and(digits))
        }
        (NakedPair | NakedTriple | NakedQuad, _) => {
            phrases::naked_set(f, and(houses), cells, and(digits))
        }
        (HiddenPair | HiddenTriple | HiddenQuad, _) => {
            phrases::hidden_set(f, and(houses), and(digits), cells)
        }
        (_, [a, _, b]) => {
            let cells = [a.from.cell, a.to.cell, b.from.cell, b.to.cell];
            phrases::turbot(f, digits, cells, [a.house, b.house].map(and))
        }
        (_, [a, a_end, b, b_end]) => {
            let arms = [(a.from.digit, a_end.to), (b.from.digit, b_end.to)];
            let own =
                if technique == XyWing { arms.iter().map(|it| it.0).collect() } else { digits };
            phrases::wing(f, a.from.cell, or(own), arms.into_iter())
        }
        _ => {
            let base = and(houses.clone().take(count / 2));
            phrases::confined(f, base, digits, and(houses.skip(count / 2)))
        }
    }
}

/// Why a step of a variant's own technique holds.
fn reason(step: &Step) -> String {
    let (cells, digits) = (step.cells(), step.digits());
    match (step.technique(), step.rules().next().map(|(_, rule)| rule)) {
        (CommonPeers, _) => {
            let house = and(step.houses());
            Text(|f: &mut Formatter<'_>| phrases::confined(f, &house, digits, and(cells)))
                .to_string()
        }
        (Leftovers, _) => leftovers(step),
        (HouseSum | AreaSum | WideSum, _) => hidden_sum(step),
        (_, None) => step.technique().to_string(),
        (LastInCage | LastCell, Some(rule @ (Rule::Cage { .. } | Rule::Sum { .. }))) => {
            format!("{} has one empty cell", name(rule))
        }
        (LastCell, Some(rule)) => format!("{}, and one cell is left", demand(rule, cells)),
        (RelatedCells, Some(rule)) if !digits.is_empty() => {
            format!("{}, and {} is {}", demand(rule, cells), and(cells.first()), any_of(digits))
        }
        (Thermometer | Bounds, Some(rule)) => format!("{}{}", demand(rule, cells), bounds(step)),
        (CageCombinations | Overlap | RequiredDigit, Some(rule)) => combinations(step, rule),
        (Permutations, Some(rule)) => {
            format!("not every way to fill {} satisfies {}", and(cells), name(rule))
        }
        (_, Some(rule)) => demand(rule, cells),
    }
}

/// ", where r1c1 is 2 and r1c3 is at most 7"
fn bounds(step: &Step) -> String {
    let mut limits = BTreeMap::<Cell, [_; 2]>::new();
    step.floors().for_each(|(cell, digit)| limits.entry(cell).or_default()[0] = Some(digit));
    step.ceilings().for_each(|(cell, digit)| limits.entry(cell).or_default()[1] = Some(digit));
    let clauses = limits.iter().map(|(cell, limits)| match *limits {
        [Some(low), Some(high)] if low == high => format!("{cell} is {low}"),
        [Some(low), Some(high)] => format!("{cell} is from {low} to {high}"),
        [Some(low), None] => format!("{cell} is at least {low}"),
        [None, high] => format!("{cell} is at most {}", and(high)),
    });
    if limits.is_empty() { String::new() } else { format!(", where {}", and(clauses)) }
}

fn combinations(step: &Step, rule: &Rule) -> String {
    let (cells, digits) = (step.cells(), step.digits());
    let locked = step.locked().map(|(house, digits)| format!("the {} of {house}", and(digits)));
    let mut text = name(rule);
    if locked.clone().next().is_some() {
        text += &format!(" must hold {}, and", and(locked));
    }
    let joint = if matches!(rule, Rule::Cage { .. }) { "+" } else { "-" };
    let spelt =
        |set: &DigitSet| set.iter().map(|it| it.to_string()).collect::<Vec<_>>().join(joint);
    let is_required = step.technique() == RequiredDigit;
    text += &match (step.sets(), rule) {
        (_, Rule::Quadruple { .. }) => {
            return format!("the {digits} of {text} fits only in {}", and(cells));
        }
        ([], _) if is_required => format!(" has {digits} in every combination left"),
        ([], _) => {
            let lost = step.eliminations().map(|(_, digit)| digit).collect();
            format!(" has no combination left with {}", any_of(lost))
        }
        ([set], _) => format!(" can only be {}", and(set)),
        (sets, _) => format!(" can only be {}", or(sets.iter().map(spelt))),
    };
    if is_required {
        text += &format!("; its {digits} fits only in {}", and(cells));
    }
    text
}

fn leftovers(step: &Step) -> String {
    let houses: Vec<_> = step.houses().collect();
    let (lines, regions) = houses.split_at(houses.len() / 2);
    let (cells, others, digits) = (step.cells(), step.other_cells(), step.digits());
    let shared = format!(
        "leftovers: where {} and {} do not overlap, {} must hold the same as {}",
        area(lines),
        area(regions),
        and(cells),
        and(others)
    );
    match step.placement() {
        Some(_) => format!("{shared}; the {digits} of the latter has one spot in the former"),
        None => format!("{shared}, which cannot be {}", any_of(digits)),
    }
}

fn hidden_sum(step: &Step) -> String {
    let houses: Vec<_> = step.houses().collect();
    let (adds, its) = (plural(houses.len(), "adds", "add"), plural(houses.len(), "its", "their"));
    let whole = format!("{} {adds} up to {}", area(&houses), and(step.house_total()));
    let (sum, known) = (step.sum().unwrap_or(0), format!("{its} cages and known digits"));
    let (amount, added) = (sum.unsigned_abs(), |cells: &[Cell]| {
        cells.iter().map(Cell::to_string).collect::<Vec<_>>().join(" + ")
    });
    match (step.cells(), step.other_cells()) {
        ([_], []) if houses.len() == 1 => whole,
        (inside, []) => format!("{whole}, and {known} leave {sum} for {}", added(inside)),
        ([], outside) => {
            format!("{whole}, and {known} stick out by {amount} in {}", added(outside))
        }
        (inside, outside) => {
            let rest = match sum.cmp(&0) {
                Ordering::Less => format!(" - {amount}"),
                Ordering::Equal => String::new(),
                Ordering::Greater => format!(" + {amount}"),
            };
            format!("{whole}, and {known} leave {} = {}{rest}", added(inside), added(outside))
        }
    }
}
