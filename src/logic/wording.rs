//! Steps in English. Only what the public methods of a step give is used, so that they are sure to
//! be enough for any other language.

use core::fmt::{self, Display, Formatter};

#[cfg(feature = "alloc")]
use super::step::Uniqueness;
use super::step::{Link, Statement, Step};
use super::technique::Technique::{self, *};
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet};

/// Text that a closure writes.
struct Text<F>(F);

impl<F: Fn(&mut Formatter<'_>) -> fmt::Result> Display for Text<F> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.0(f)
    }
}

fn list(items: impl IntoIterator<Item: Display> + Clone, last_joint: &str) -> impl Display {
    Text(move |f: &mut Formatter<'_>| {
        let count = items.clone().into_iter().count();
        items.clone().into_iter().enumerate().try_for_each(|(nth, item)| match nth {
            0 => write!(f, "{item}"),
            _ if nth + 1 == count => write!(f, " {last_joint} {item}"),
            _ => write!(f, ", {item}"),
        })
    })
}

/// "a, b and c"
pub(super) fn and(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    list(items, "and")
}

/// "a, b or c"
fn or(items: impl IntoIterator<Item: Display> + Clone) -> impl Display {
    list(items, "or")
}

pub(super) fn plural<'a>(count: usize, one: &'a str, several: &'a str) -> &'a str {
    if count == 1 { one } else { several }
}

/// Explains the step on one line, without a final full stop.
impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (technique, cells, digits) = (self.technique(), self.cells(), self.digits());
        let houses = and(self.houses());
        match technique {
            HiddenSingleInBox | HiddenSingleInLine => {
                return write!(f, "In {houses}, {digits} fits only in {cells}");
            }
            NakedSingle => return write!(f, "The only candidate left in {cells} is {digits}"),
            Reveal => {
                let excuse = "No technique at hand applies, so this step reveals a digit";
                return write!(f, "{excuse}: {cells} is {digits}");
            }
            _ => write_title(f, technique)?,
        }
        match technique {
            Pointing | Claiming | XWing | Swordfish | Jellyfish => {
                let half = self.houses().count() / 2;
                let (base, crossing) =
                    (and(self.houses().take(half)), and(self.houses().skip(half)));
                write!(f, "in {base}, {digits} fits only in {crossing}")
            }
            NakedPair | NakedTriple | NakedQuad => {
                write!(f, "in {houses}, {} have only the candidates {}", and(cells), and(digits))
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                write!(f, "in {houses}, the digits {} fit only in {}", and(digits), and(cells))
            }
            Skyscraper | TwoStringKite | TurbotFish => write_turbot(f, self),
            XyWing | XyzWing => write_wing(f, self),
            #[cfg(feature = "alloc")]
            UniqueRectangle | UniqueLoop | BivalueUniversalGrave => write_uniqueness(f, self),
            #[cfg(feature = "alloc")]
            AlignedPairExclusion | AlignedTripletExclusion => write_exclusion(f, self),
            _ => write_chains(f, self),
        }?;
        f.write_str(", so ")?;
        write_conclusion(f, self)
    }
}

fn write_title(f: &mut Formatter<'_>, technique: Technique) -> fmt::Result {
    let (initial, rest) = technique.name().split_at(1);
    initial.chars().try_for_each(|initial| write!(f, "{}{rest}: ", initial.to_ascii_uppercase()))
}

/// "r1c2 is 5", or "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4"
fn write_conclusion(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    if let Some((cell, digit)) = step.placement() {
        return write!(f, "{cell} is {digit}");
    }
    let lost = |cell| digits_in(step.eliminations(), cell);
    let mut left: CellSet = step.eliminations().map(|(cell, _)| cell).collect();
    let mut joint = "";
    while let Some(digits) = left.first().map(lost) {
        let cells: CellSet = left.iter().filter(|&cell| lost(cell) == digits).collect();
        write!(f, "{joint}{} cannot be {}", and(cells), or(digits))?;
        left -= cells;
        joint = ", and ";
    }
    Ok(())
}

fn digits_in(candidates: impl Iterator<Item = (Cell, Digit)>, cell: Cell) -> DigitSet {
    candidates.filter(|candidate| candidate.0 == cell).map(|(_, digit)| digit).collect()
}

fn write_turbot(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let (Some(a), Some(b)) = (step.links().next(), step.links().last()) else { return Ok(()) };
    let (far_a, near_a, near_b, far_b) = (a.from.cell, a.to.cell, b.from.cell, b.to.cell);
    let (digit, house_a, house_b) = (step.digits(), and(a.house), and(b.house));
    write!(f, "{digit} fits only in {far_a} and {near_a} in {house_a}, ")?;
    write!(f, "and only in {near_b} and {far_b} in {house_b}; ")?;
    write!(f, "as {near_a} and {near_b} cannot both be {digit}, {far_a} or {far_b} is {digit}")
}

fn write_wing(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let arms = step.links().step_by(2).zip(step.links().skip(1).step_by(2));
    let Some((first, _)) = arms.clone().next() else { return Ok(()) };
    let own: DigitSet = match step.technique() {
        XyWing => arms.clone().map(|(start, _)| start.from.digit).collect(),
        _ => step.digits(),
    };
    write!(f, "{} is {}", first.from.cell, or(own))?;
    arms.into_iter()
        .try_for_each(|(start, end)| write!(f, "; if it is {}, {}", start.from.digit, end.to))
}

/// Each case as "if ..., then ..., then ...", with the reason for a statement in brackets unless it
/// is just that it sees the one before.
fn write_chains(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let (Some(first), Some(last)) = (step.links().next(), step.links().last()) else {
        return Ok(());
    };
    let starts = (0..=last.case).filter_map(|case| step.links().find(|link| link.case == case));
    let Statement { cell, digit, .. } = first.from;
    match step.technique() {
        CellForcingChains => write!(f, "{cell} is {}; ", or(starts.map(|link| link.from.digit)))?,
        HouseForcingChains => {
            let spots = and(starts.map(|link| link.from.cell));
            write!(f, "in {}, {digit} fits only in {spots}; ", and(step.houses()))?;
        }
        _ => {}
    }
    let mut before: Option<Link> = None;
    for link in step.links() {
        let said = match before.replace(link) {
            Some(before) if before.case == link.case => before.to,
            other => {
                write!(f, "{}if {}", if other.is_some() { "; " } else { "" }, link.from)?;
                link.from
            }
        };
        if said != link.to {
            write!(f, ", then {}", link.to)?;
            match (link.to.holds, link.house) {
                (true, Some(house)) => write!(f, " (the last spot in {house})")?,
                (true, None) => f.write_str(" (its last candidate)")?,
                (false, _) if link.from != said => write!(f, " (as {})", link.from)?,
                (false, _) => {}
            }
        }
    }
    match step.technique() {
        Cycle => f.write_str(
            "; the statements of this ring all hold or all fail, and either way a digit is ruled \
             out wherever it is seen both affirmed and denied",
        ),
        ForcingChain | Nishio | Contradiction => {
            write!(f, ", which contradicts \"{}\"", last.to.opposite())
        }
        _ => f.write_str("; the cases agree"),
    }
}

#[cfg(feature = "alloc")]
fn write_uniqueness(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let extras = or(step.extras().map(|(cell, digit)| Statement { cell, digit, holds: true }));
    if step.technique() == BivalueUniversalGrave {
        f.write_str(
            "a puzzle with one solution cannot come down to two candidates in every empty cell \
             and two spots for every digit in a house",
        )?;
    } else {
        let (cells, digits) = (and(step.cells()), or(step.digits()));
        write!(f, "if {cells} were all {digits}, these could be swapped for a second solution")?;
    }
    write!(f, ", which means that {extras}")?;
    let house = and(step.houses());
    let holders = and(step.extras().map(|(cell, _)| cell).collect::<CellSet>());
    match step.uniqueness() {
        Some(Uniqueness::NakedSet { cells, digits }) => {
            write!(
                f,
                "; in {house}, that cell together with {} uses up {}",
                and(cells),
                and(digits)
            )
        }
        Some(Uniqueness::HiddenSet { cells, digits }) => {
            let (digits, cells) = (and(digits), and(cells));
            write!(
                f,
                "; in {house}, the digits {digits} then fit only in one of {holders}, and in {cells}"
            )
        }
        Some(Uniqueness::LockedDigit(digit)) => {
            write!(f, "; in {house}, {digit} fits only in {holders}")
        }
        _ => Ok(()),
    }
}

#[cfg(feature = "alloc")]
fn write_exclusion(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let excluders: CellSet = step.extras().map(|(cell, _)| cell).collect();
    let excluders = or(excluders.iter().map(|cell| {
        Text(move |f: &mut Formatter<'_>| write!(f, "{cell} ({})", digits_in(step.extras(), cell)))
    }));
    let victims =
        or(step.eliminations().map(|(cell, digit)| Statement { cell, digit, holds: true }));
    write!(f, "every way to fill {} in which {victims} ", and(step.cells()))?;
    write!(f, "repeats a digit in a house or takes all candidates of {excluders}")
}
