//! Steps in English. Only what the public methods of a step give is used, so that they are sure to
//! be enough for any other language.

use core::fmt::{self, Display, Formatter};

#[cfg(feature = "alloc")]
use super::phrases::Text;
use super::phrases::{self, and, or};
#[cfg(feature = "alloc")]
use super::step::Uniqueness;
use super::step::{Link, Statement, Step};
use crate::vocabulary::Technique::*;
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet};

/// Explains the step on one line, without a final full stop.
impl Display for Step {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (technique, cells, digits) = (self.technique(), self.cells(), self.digits());
        let houses = and(self.houses());
        match technique {
            HiddenSingleInBox | HiddenSingleInLine => {
                return phrases::hidden_single(f, houses, digits, cells);
            }
            NakedSingle => return phrases::naked_single(f, cells, digits),
            Reveal => return phrases::reveal(f, cells, digits),
            _ => phrases::title(f, technique.name())?,
        }
        match technique {
            Pointing | Claiming | XWing | Swordfish | Jellyfish => {
                let half = self.houses().count() / 2;
                let (base, crossing) =
                    (and(self.houses().take(half)), and(self.houses().skip(half)));
                phrases::confined(f, base, digits, crossing)
            }
            NakedPair | NakedTriple | NakedQuad => {
                phrases::naked_set(f, houses, and(cells), and(digits))
            }
            HiddenPair | HiddenTriple | HiddenQuad => {
                phrases::hidden_set(f, houses, and(digits), and(cells))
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

/// "r1c2 is 5", or "r1c2 and r1c3 cannot be 4 or 5, and r2c2 cannot be 4"
fn write_conclusion(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    if let Some((cell, digit)) = step.placement() {
        return write!(f, "{cell} is {digit}");
    }
    let lost = |cell| digits_in(step.eliminations(), cell);
    let mut left: CellSet = step.eliminations().map(|(cell, _)| cell).collect();
    let groups = core::iter::from_fn(|| {
        let digits = lost(left.first()?);
        let cells: CellSet = left.iter().filter(|&cell| lost(cell) == digits).collect();
        left -= cells;
        Some((and(cells), or(digits)))
    });
    phrases::cannot_be(f, groups)
}

fn digits_in(candidates: impl Iterator<Item = (Cell, Digit)>, cell: Cell) -> DigitSet {
    candidates.filter(|candidate| candidate.0 == cell).map(|(_, digit)| digit).collect()
}

fn write_turbot(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let (Some(a), Some(b)) = (step.links().next(), step.links().last()) else { return Ok(()) };
    let cells = [a.from.cell, a.to.cell, b.from.cell, b.to.cell];
    phrases::turbot(f, step.digits(), cells, [a.house, b.house].map(and))
}

fn write_wing(f: &mut Formatter<'_>, step: &Step) -> fmt::Result {
    let arms = step.links().step_by(2).zip(step.links().skip(1).step_by(2));
    let Some((first, _)) = arms.clone().next() else { return Ok(()) };
    let own: DigitSet = match step.technique() {
        XyWing => arms.clone().map(|(start, _)| start.from.digit).collect(),
        _ => step.digits(),
    };
    phrases::wing(f, first.from.cell, or(own), arms.map(|(start, end)| (start.from.digit, end.to)))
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
