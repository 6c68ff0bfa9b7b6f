//! Variant steps and hints in words.

use alloc::collections::BTreeMap;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{Display, Formatter, Result};

use super::arithmetic::{write_hidden_sum, write_last_in_cage, write_permutations};
use super::house::House;
use super::names::Area;
use super::step::{DeadEnd, Step};
use super::technique::Technique::{self, *};
use crate::language::eureka::{self, Numbers};
use crate::language::facts::{Facts, Role};
use crate::language::lessons::Lesson;
use crate::language::sentences::{write_conclusion, write_titled};
use crate::language::words::{
    self, chain, claim, list, variant_step as say, variant_trial as trial,
};
use crate::language::{Language, Out, Part, and, joined, named, or, text};
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::variant::rule::{Rule, RuleWords, Shape};
use crate::vocabulary::Technique::{Contradiction, HiddenSingleInLine};

impl Step {
    /// What `Display` writes, in another language.
    pub fn text(&self, language: &Language) -> impl Display {
        language.show(self)
    }

    /// The step in Eureka notation, if it is one chain without branches. It is written as for a
    /// [classic step](crate::Step::eureka), except that off the classic grid no numbers are run
    /// together, since they may have two figures: `(7=6,3)r5c1|r5c12`.
    pub fn eureka(&self) -> Option<String> {
        let Classic(technique) = self.technique() else { return None };
        let numbers = if self.classic.is_some() { Numbers::RunTogether } else { Numbers::Apart };
        eureka::notation(self, technique, numbers)
    }
}

impl Technique {
    /// The name in a language.
    pub fn text(self, language: &Language) -> impl Display {
        language.show(self)
    }

    /// What the technique is, in a sentence or two, for a player who meets it for the first time.
    pub fn lesson(self, language: &Language) -> impl Display {
        language.show(Lesson(self.name()))
    }
}

/// Explains the step on one line, without a final full stop.
impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> Result {
        self.text(&Language::ENGLISH).fmt(f)
    }
}

impl Part for Step {
    fn write(&self, out: &mut Out<'_>) -> Result {
        if let Some(classic) = &self.classic {
            return classic.write(out);
        }
        out.capital = true;
        let reason = text(|out| write_reason(out, self));
        let step = text(|out| match self.technique() {
            Classic(Contradiction) if self.dead_end().is_some() => write_contradiction(out, self),
            Classic(technique) => named::write_step(out, self, technique),
            HiddenSingleInLatinSquare | HiddenSingleInExtraHouse => {
                named::write_step(out, self, HiddenSingleInLine)
            }
            RunOfPairs if !self.steps().is_empty() => write_run(out, self),
            // A cage's one combination is its own conclusion.
            CageCombinations if self.sets().len() == 1 => reason.write(out),
            _ => say::untitled(out, &reason, &text(|out| write_conclusion(out, self))),
        });
        let rules = sight(self);
        let using = text(|out| say::using(out, &step, &and(&rules)));
        out.with_landmarks(self.landmarks(), if rules.is_empty() { &step } else { &using })
    }
}

fn write_contradiction(out: &mut Out<'_>, step: &Step) -> Result {
    let (supposed, end) = (&supposition(step), &text(|out| write_dead_end(out, step)));
    let course = text(|out| {
        step.steps().iter().try_for_each(|step| trial::sentence(out, step))?;
        out.capital = true;
        trial::then(out, end)
    });
    let reason = |out: &mut Out<'_>| trial::course(out, supposed, &course);
    write_titled(out, step, &Contradiction, &reason)
}

/// "suppose r1c2 is 5", for a contradiction.
pub fn supposition(step: &Step) -> impl Part {
    let claim = step
        .eliminations()
        .next()
        .map(|(cell, digit)| text(move |out| claim::is(out, &cell, &digit)));
    text(move |out| trial::suppose(out, &claim))
}

pub fn write_dead_end(out: &mut Out<'_>, step: &Step) -> Result {
    match step.dead_end() {
        Some(DeadEnd::NoCandidate { cell }) => chain::no_candidate(out, cell),
        Some(DeadEnd::NoPlace { house, digit }) => chain::no_place(out, house, &digit.number()),
        Some(DeadEnd::BrokenRule { cells, digits }) => {
            trial::broken(out, &and(cells), &and(digits), &step.rule_words().next())
        }
        None => Ok(()),
    }
}

/// "from cell to cell: r1c2 cannot be 5, given r1c1; r1c3 cannot be ..."
fn write_run(out: &mut Out<'_>, run: &Step) -> Result {
    let parts = run.steps().iter().map(|step| {
        let conclusion = text(|out| write_conclusion(out, step));
        text(move |out| say::given(out, &step.cells().first(), &conclusion))
    });
    say::run(out, &joined(list::cases, parts))
}

fn any_of(step: &Step, digits: DigitSet) -> impl Part {
    text(move |out| step.write_any(out, digits))
}

/// The rules by which cells see each other, as a player may overlook them.
fn sight(step: &Step) -> Vec<impl Part> {
    let told = match step.technique() {
        Classic(Contradiction) => return Vec::new(),
        Classic(_) | HiddenSingleInLatinSquare | HiddenSingleInExtraHouse | CommonPeers => 0,
        RunOfPairs => 0,
        RequiredDigit => 1,
        _ => return Vec::new(),
    };
    let rules =
        step.rule_words().skip(told).map(|rule| (rule, House::of_rule(rule.rule, rule.size)));
    let untold = rules.filter(|&(_, house)| step.houses().all(|own| Some(own) != house));
    // Between two cells of a run, a dot is plain to see.
    let untold = untold.filter(|(words, _)| {
        let is_dot = matches!(words.rule, Rule::Difference { .. } | Rule::Ratio { .. });
        !(is_dot && step.technique() == RunOfPairs)
    });
    let names = untold.map(|(rule, house)| {
        text(move |out| match house {
            Some(house @ (House::Diagonal(_) | House::Window(_))) => house.write(out),
            _ => rule.write(out),
        })
    });
    names.collect()
}

/// Why a step of a variant's own technique holds.
fn write_reason(out: &mut Out<'_>, step: &Step) -> Result {
    let (technique, cells, digits) = (step.technique(), step.cells(), step.digits());
    match (technique, step.rule_words().next()) {
        (CommonPeers, _) => words::step::confined(out, &and(step.houses()), &digits, &and(cells)),
        (Leftovers, _) => write_leftovers(out, step),
        (HouseSum | AreaSum | WideSum, _) => write_hidden_sum(out, step),
        (_, Some(rule)) => write_rule_reason(out, step, &rule),
        // Only a step that was loaded can lack its rule.
        (_, None) => technique.write(out),
    }
}

/// Why a step about a `rule` holds. Its demand can tell that for any rule.
fn write_rule_reason(out: &mut Out<'_>, step: &Step, rule: &RuleWords<'_>) -> Result {
    let (cells, digits) = (step.cells(), step.digits());
    let demand = &text(|out| rule.write_demand(out, cells));
    let name_tells_sum = matches!(rule.rule, Rule::Cage { .. } | Rule::Sum { .. });
    match step.technique() {
        LastInCage | LastCell if name_tells_sum => write_last_in_cage(out, step, rule),
        LastCell => say::last_cell(out, demand),
        RelatedCells if !digits.is_empty() => {
            let claim = text(|out| claim::is(out, &cells.first(), &any_of(step, digits)));
            say::related(out, demand, &claim)
        }
        Thermometer | Bounds => write_bounds(out, step, demand),
        CageCombinations | Overlap | RequiredDigit => write_combinations(out, step, rule),
        Permutations => write_permutations(out, step, rule),
        _ => demand.write(out),
    }
}

/// "..., where r1c1 is 2 and r1c3 is at most 7"
fn write_bounds(out: &mut Out<'_>, step: &Step, demand: &dyn Part) -> Result {
    #[derive(Default)]
    struct Limits {
        low: Option<Digit>,
        high: Option<Digit>,
    }

    let mut limits = BTreeMap::<Cell, Limits>::new();
    step.floors().for_each(|(cell, digit)| limits.entry(cell).or_default().low = Some(digit));
    step.ceilings().for_each(|(cell, digit)| limits.entry(cell).or_default().high = Some(digit));
    let claims = limits.iter().map(|(cell, Limits { low, high })| {
        text(move |out| match (low, high) {
            (Some(low), Some(high)) if low == high => claim::is(out, cell, low),
            (Some(low), Some(high)) => say::within(out, cell, low, high),
            (Some(low), None) => say::at_least(out, cell, low),
            (None, high) => say::at_most(out, cell, high),
        })
    });
    if limits.is_empty() { demand.write(out) } else { say::bounded(out, demand, &and(claims)) }
}

fn write_combinations(out: &mut Out<'_>, step: &Step, rule: &RuleWords<'_>) -> Result {
    let (cells, digits) = (&and(step.cells()), &step.digits());
    if let Rule::Quadruple { .. } = rule.rule {
        return say::quadruple(out, digits, rule, cells);
    }
    let shares =
        and(step.locked().map(|(house, digits)| text(move |out| say::share(out, &digits, &house))));
    let holding = text(|out| say::holding(out, rule, &shares));
    let subject: &dyn Part = if shares.count() == 0 { rule } else { &holding };
    let joint: fn(&mut Out<'_>) -> Result =
        if rule.shape() == Shape::Cage { |out| out.put("+") } else { |out| out.put("-") };
    let is_required = step.technique() == RequiredDigit;
    let reason = text(|out| match step.sets() {
        [] if is_required => say::always_has(out, subject, digits),
        [] => {
            let lost = <dyn Facts>::span(step, Role::Eliminated).digits;
            say::never_has(out, subject, &any_of(step, lost))
        }
        [set] => say::combination(out, subject, set),
        sets => say::combinations(out, subject, &or(sets.iter().map(|set| joined(joint, set)))),
    });
    if is_required { say::required(out, &reason, digits, cells) } else { reason.write(out) }
}

fn write_leftovers(out: &mut Out<'_>, step: &Step) -> Result {
    let houses: Vec<_> = step.houses().collect();
    let (lines, regions) = houses.split_at(houses.len() / 2);
    let (cells, others) = (&and(step.cells()), &and(step.other_cells()));
    let reason = &text(|out| say::leftovers(out, &Area(lines), &Area(regions), cells, others));
    match step.placement() {
        Some(_) => say::leftover_place(out, reason, &step.digits()),
        None => say::leftover_lack(out, reason, &any_of(step, step.digits())),
    }
}
