//! Steps on sums in words, with their arithmetic.

use alloc::vec::Vec;
use core::fmt::Result;

use super::names::Area;
use super::step::Step;
use crate::language::facts::{Block, Facts, Role};
use crate::language::words::{claim, variant_step as say, variant_sum};
use crate::language::{Out, Part, and, joined, text};
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::rule::RuleWords;

/// "12 + 8 + 18 = 38", or just one number.
struct Addition(Vec<usize>);

impl Addition {
    fn of_digits(digits: impl Iterator<Item = (Cell, Digit)>) -> Self {
        Self(digits.map(|(_, digit)| digit.number()).collect())
    }

    fn sum(&self) -> usize {
        self.0.iter().fold(0, |sum, &term| sum.saturating_add(term))
    }
}

impl Part for Addition {
    fn write(&self, out: &mut Out<'_>) -> Result {
        // A long one is easier to take in without its spaces.
        let plus: fn(&mut Out<'_>) -> Result =
            if self.0.len() > 3 { |out| out.put("+") } else { |out| out.put(" + ") };
        if self.0.len() > 1 {
            joined(plus, &self.0).write(out)?;
            out.put(" = ")?;
        }
        self.sum().write(out)
    }
}

/// "the 17 cage r1c1-r1c3 has 4 + 8 = 12 so far"
pub fn write_last_in_cage(out: &mut Out<'_>, step: &Step, rule: &RuleWords<'_>) -> Result {
    match Addition::of_digits(step.known()) {
        known if known.0.is_empty() => say::last_in_cage(out, rule),
        known => variant_sum::so_far(out, rule, &known),
    }
}

/// Why the first digit that the step strikes fails, and that any others do.
pub fn write_permutations(out: &mut Out<'_>, step: &Step, rule: &RuleWords<'_>) -> Result {
    let (Some((cell, digit)), [others]) = (step.known().next(), step.subsets()) else {
        return say::permutations(out, &and(step.cells()), rule);
    };
    let supposed = &text(|out| claim::is(out, &cell, &digit));
    let others = &Block { cells: others.cells.iter().collect(), digits: others.digits };
    let way = and(step
        .extras()
        .filter(|&(other, _)| other != cell)
        .map(|(cell, digit)| text(move |out| claim::is(out, &cell, &digit))));
    let reason = text(|out| match step.sum() {
        _ if way.count() > 0 => variant_sum::repeating(out, supposed, rule, &way),
        Some(sum @ 0..) => {
            variant_sum::short_of(out, supposed, rule, &(sum as usize), &others.cells)
        }
        _ => variant_sum::no_way(out, supposed, rule, &others.cells),
    });
    let Block { cells, digits } = <dyn Facts>::span(step, Role::Eliminated);
    if cells.len() * digits.len() > 1 {
        variant_sum::likewise(out, &reason)
    } else {
        reason.write(out)
    }
}

pub fn write_hidden_sum(out: &mut Out<'_>, step: &Step) -> Result {
    let houses: Vec<_> = step.houses().collect();
    let (houses, sum) = (&Area(&houses), step.sum().unwrap_or(0));
    let total =
        &text(|out| say::total(out, houses, &step.house_total().map(|total| total as usize)));
    let amount = &(sum.unsigned_abs() as usize);
    let [inside, outside] =
        &[step.cells(), step.other_cells()].map(|cells| joined(|out| out.put(" + "), cells));
    let equation = text(|out| {
        inside.write(out)?;
        out.put(" = ")?;
        outside.write(out)?;
        if sum == 0 {
            return Ok(());
        }
        out.put(if sum < 0 { " - " } else { " + " })?;
        amount.write(out)
    });
    let cages = Addition(step.cage_sums().iter().map(|&sum| sum as usize).collect());
    let known = Addition::of_digits(step.known());
    let counted = cages.sum().saturating_add(known.sum());
    let within = text(|out| match (&cages.0[..], &known.0[..]) {
        (_, []) => variant_sum::cages(out, total, houses, &cages),
        ([], _) => variant_sum::digits(out, total, houses, &known),
        _ => variant_sum::both(out, total, houses, &cages, &known),
    });
    let beyond = Addition::of_digits(step.known_outside());
    let tally = &text(|out| {
        if beyond.0.is_empty() {
            return within.write(out);
        }
        let cells = and(step.known_outside().map(|(cell, _)| cell));
        variant_sum::less(out, &within, &beyond, &cells)
    });
    match (inside.count(), outside.count()) {
        (1, 0) if counted > 0 && step.placement().is_some() => tally.write(out),
        (_, 0) if counted > 0 => variant_sum::left(out, tally, amount, inside),
        (0, _) if counted > 0 => variant_sum::over(out, tally, amount, outside),
        _ if counted > 0 => variant_sum::balanced(out, tally, &equation),
        // A step that was stored without its arithmetic.
        (1, 0) if houses.count() == 1 => total.write(out),
        (_, 0) => say::innies(out, total, houses, amount, inside),
        (0, _) => say::outies(out, total, houses, amount, outside),
        _ => say::balance(out, total, houses, &equation),
    }
}
