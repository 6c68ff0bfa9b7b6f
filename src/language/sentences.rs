//! The frame of a step, and the steps of the levels' techniques. They need no allocator.

use core::fmt::Result;

use super::facts::{Block, Facts, Role};
use super::list::{and, joined, or};
use super::out::{Out, Part, text};
use super::words::{claim, list, step as say};
use crate::any_size::{CellSet, DigitSet};
use crate::vocabulary::Technique::{self, *};

/// "r1c2 is 5", or "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4"
pub fn write_conclusion(out: &mut Out<'_>, step: &dyn Facts) -> Result {
    if let Some((cell, digit)) = step.placement() {
        return claim::is(out, &cell, &digit);
    }
    if let Some(written) = step.write_as_list(out) {
        return written;
    }
    let (mut done, mut is_first) = (CellSet::EMPTY, true);
    for role in [Role::Remaining, Role::Eliminated] {
        let say = if let Role::Remaining = role { claim::can_only_be } else { claim::cannot_be };
        for Block { cells, digits } in step.groups(role, done) {
            if !core::mem::take(&mut is_first) {
                list::also(out)?;
            }
            say(out, &cells, &text(|out| step.write_any(out, digits)))?;
        }
        done = step.span(role).cells;
    }
    Ok(())
}

/// "Title: reason, so conclusion"
pub fn write_titled(
    out: &mut Out<'_>,
    step: &dyn Facts,
    title: &dyn Part,
    reason: &dyn Fn(&mut Out<'_>) -> Result,
) -> Result {
    say::titled(out, title, &text(reason), &text(|out| write_conclusion(out, step)))
}

/// For a step that lacks the parts of its reason, as one that was loaded may.
pub fn write_bare(out: &mut Out<'_>, step: &dyn Facts, title: &dyn Part) -> Result {
    say::bare(out, title, &text(|out| write_conclusion(out, step)))
}

/// The houses that have a digit only in some others, and those others.
pub fn base_and_crossing(step: &dyn Facts) -> [impl Part; 2] {
    let count = step.houses().count();
    [0..count / 2, count / 2..count].map(|half| and(half.filter_map(|nth| step.house(nth))))
}

/// The whole step, if it reveals a digit or its technique has a level. Any other is bare.
pub fn write_step(out: &mut Out<'_>, step: &dyn Facts, technique: Technique) -> Result {
    let (cells, digits, all_houses) = (&step.cells(), &step.digits(), &and(step.houses()));
    let reason: &dyn Fn(&mut Out<'_>) -> Result = match technique {
        HiddenSingleInBox | HiddenSingleInLine => {
            return write_single(out, step, &|out| {
                say::hidden_single(out, all_houses, digits, cells)
            });
        }
        NakedSingle => {
            return write_single(out, step, &|out| say::naked_single(out, cells, digits));
        }
        Reveal => return say::reveal(out, cells, digits),
        Pointing | Claiming | XWing | Swordfish | Jellyfish => &|out| {
            let [base, crossing] = base_and_crossing(step);
            say::confined(out, &base, digits, &crossing)
        },
        NakedPair | NakedTriple | NakedQuad if step.house(0).is_none() => {
            &|out| say::naked_group(out, cells, digits)
        }
        NakedPair | NakedTriple | NakedQuad => {
            &|out| say::naked_set(out, all_houses, cells, digits)
        }
        HiddenPair | HiddenTriple | HiddenQuad => {
            &|out| say::hidden_set(out, all_houses, digits, cells)
        }
        Skyscraper | TwoStringKite | TurbotFish if step.link(2).is_some() => {
            &|out| write_turbot(out, step)
        }
        XyWing | XyzWing if step.link(3).is_some() => &|out| write_wing(out, step, technique),
        _ => return write_bare(out, step, &technique),
    };
    write_titled(out, step, &technique, reason)
}

/// A single, and the strikes from before its hint that it rests on.
fn write_single(
    out: &mut Out<'_>,
    step: &dyn Facts,
    single: &dyn Fn(&mut Out<'_>) -> Result,
) -> Result {
    let Block { cells, digits } = step.span(Role::Earlier);
    if digits.is_empty() {
        return single(out);
    }
    let earlier = text(|out| claim::cannot_be(out, &cells, &or(digits)));
    say::resting(out, &text(single), &earlier)
}

fn write_turbot(out: &mut Out<'_>, step: &dyn Facts) -> Result {
    let (Some([first, second]), Some([third, fourth])) = (&step.link(0), &step.link(2)) else {
        return Ok(());
    };
    say::turbot(
        out,
        &step.digits(),
        &first.cells,
        &second.cells,
        &second.house,
        &third.cells,
        &fourth.cells,
        &fourth.house,
    )
}

/// Each arm of a wing is two links, and starts from a digit of the pivot.
fn write_wing(out: &mut Out<'_>, step: &dyn Facts, technique: Technique) -> Result {
    let (Some([first, _]), Some([second, _])) = (&step.link(0), &step.link(2)) else {
        return Ok(());
    };
    let pivot_digits = match technique {
        XyWing => DigitSet::from(first.digit) | second.digit.into(),
        _ => step.digits(),
    };
    let cases = [(first.digit, 1), (second.digit, 3)].into_iter().map(|(digit, end)| {
        text(move |out| say::wing_case(out, &digit.number(), &step.link(end).map(|[_, to]| to)))
    });
    say::wing(out, &first.cells, &or(pivot_digits), &joined(list::cases, cases))
}
