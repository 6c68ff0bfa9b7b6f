//! The steps that only classic puzzles have: uniqueness, exclusions and forcing chains.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::Result;

use super::facts::claim as claim_of;
use super::step::{Link, Statement, Step, Uniqueness};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::language::eureka::{self, Numbers};
use crate::language::facts::{Block, Facts, Role};
use crate::language::named::{self, write_consequence};
use crate::language::sentences::write_titled;
use crate::language::words::{chain, claim, list, pattern, unique};
use crate::language::{Out, Part, joined, or, text};
use crate::vocabulary;
use crate::vocabulary::Technique::{self, *};

impl Step {
    /// The step in Eureka notation, if it is one chain without branches. Needs the `alloc` feature.
    ///
    /// Read from the left, `=` is "if not this, then that", and `-` is "if this, then not that":
    /// `(3=6)r2c6 - r2c4 = r4c4 - (6=3)r4c5 => r1c5,r456c6<>3`.
    pub fn eureka(&self) -> Option<String> {
        eureka::notation(self, self.technique(), Numbers::RunTogether)
    }
}

/// The whole step, by any classic technique.
pub fn write_step(out: &mut Out<'_>, step: &Step, technique: Technique) -> Result {
    let reason = match technique {
        UniqueRectangle | UniqueLoop | BivalueUniversalGrave => write_uniqueness,
        AlignedPairExclusion | AlignedTripletExclusion => write_exclusion,
        Cycle | ForcingChain | Nishio | Contradiction | CellForcingChains | HouseForcingChains
        | DoubleForcingChains
            if step.links().next().is_some() =>
        {
            write_chains
        }
        _ => return named::write_step(out, step, technique),
    };
    write_titled(out, step, &text(|out| write_title(out, step)), &|out| reason(out, step))
}

/// "unique rectangle, type 4", "BUG+1"
pub fn write_title(out: &mut Out<'_>, step: &Step) -> Result {
    let technique = step.technique();
    let Some(uniqueness) = step.uniqueness() else {
        return named::write_title(out, step, technique);
    };
    let holders: vocabulary::CellSet = step.extras().map(|(cell, _)| cell).collect();
    let mut lines = holders.first().into_iter().flat_map(|cell| cell.houses()).skip(1);
    let is_side = lines.any(|line| (holders - line.cells()).is_empty());
    let number: usize = match uniqueness {
        Uniqueness::OneCell => 1,
        Uniqueness::OneDigit if technique == UniqueRectangle && !is_side => 5,
        Uniqueness::OneDigit => 2,
        Uniqueness::NakedSet { .. } | Uniqueness::HiddenSet { .. } => 3,
        Uniqueness::LockedDigit(_) => 4,
    };
    let bug = text(|out| unique::bug(out, &step.extras().count()));
    match technique {
        BivalueUniversalGrave if number == 1 => bug.write(out),
        BivalueUniversalGrave => unique::typed(out, &bug, &number),
        _ => unique::typed(out, &technique, &number),
    }
}

/// That one of the candidates is true: "r1c1 or r1c2 is 3, or r2c2 is 3 or 4".
fn any_of(step: &dyn Facts, role: Role) -> impl Part {
    let groups = step.groups(role, CellSet::EMPTY).map(|Block { cells, digits }| {
        text(move |out| claim::is(out, &or(cells.iter()), &or(digits)))
    });
    joined(list::or_else, groups)
}

fn write_uniqueness(out: &mut Out<'_>, step: &Step) -> Result {
    let facts: &dyn Facts = step;
    let extras = &any_of(step, Role::Extra);
    let reason = &text(|out| match step.technique() {
        BivalueUniversalGrave => unique::grave(out, extras),
        _ => unique::rectangle(out, &facts.cells(), &or(facts.digits()), extras),
    });
    let (house, corners) = (&facts.house(0), &facts.span(Role::Extra).cells);
    match step.uniqueness() {
        Some(Uniqueness::NakedSet { cells, digits }) => {
            unique::naked_set(out, reason, house, &CellSet::from(cells), &DigitSet::from(digits))
        }
        Some(Uniqueness::HiddenSet { cells, digits }) => {
            let (digits, cells) = (&DigitSet::from(digits), &CellSet::from(cells));
            unique::hidden_set(out, reason, house, digits, corners, cells)
        }
        Some(Uniqueness::LockedDigit(digit)) => {
            unique::locked_digit(out, reason, house, &Digit::from(digit).number(), corners)
        }
        _ => reason.write(out),
    }
}

fn write_exclusion(out: &mut Out<'_>, step: &Step) -> Result {
    let step: &dyn Facts = step;
    let cells = step.span(Role::Extra).cells;
    let excluders = cells
        .iter()
        .map(|cell| Block { cells: cell.into(), digits: step.digits_in(Role::Extra, cell) });
    pattern::exclusion(out, &step.cells(), &any_of(step, Role::Eliminated), &or(excluders))
}

fn write_chains(out: &mut Out<'_>, step: &Step) -> Result {
    let links: Vec<Link> = step.links().collect();
    let (first, last) = (links[0], links[links.len() - 1]);
    let cases = links.chunk_by(|link, next| link.case == next.case);
    let agreeing = cases.clone().map(|links| {
        let end = &links[links.len() - 1];
        text(move |out| write_case(out, links, end.to, Some(&consequence(end))))
    });
    let agreeing = &text(|out| chain::agree(out, &joined(list::cases, agreeing.clone())));
    let starts = cases.map(|links| links[0].from);
    match step.technique() {
        Cycle => {
            let denied = links.iter().rev().map(|link| link.from).filter(|premise| !premise.holds);
            let back = joined(list::then, denied.map(|premise| claim_of(premise.opposite(), None)));
            chain::ring(out, &text(|out| write_case(out, &links, first.from, None)), &back)
        }
        CellForcingChains => {
            let digits: DigitSet = starts.map(|start| Digit::from(start.digit)).collect();
            chain::cell_cases(out, &Cell::from(first.from.cell), &or(digits), agreeing)
        }
        HouseForcingChains => {
            let digit = Digit::from(first.from.digit).number();
            let cells: CellSet = starts.map(|start| Cell::from(start.cell)).collect();
            chain::house_cases(out, &Facts::house(step, 0), &digit, &cells, agreeing)
        }
        DoubleForcingChains => agreeing.write(out),
        _ => write_refutation(out, &links, last),
    }
}

/// A case whose `last` link contradicts an earlier statement, ended as it shows on the board.
fn write_refutation(out: &mut Out<'_>, links: &[Link], last: Link) -> Result {
    let digit = |link: &Link| Digit::from(link.to.digit).number();
    if let (false, Some(house)) = (last.to.holds, last.house) {
        let case = text(|out| write_case(out, links, last.to, None));
        return chain::twice(out, &case, &digit(&last), &House::from(house));
    }
    // The last true statement is ruled out already, so its house or cell has nothing left.
    let end = links.iter().rfind(|link| link.to.holds).unwrap_or(&last);
    let dead_end = text(|out| match end.house {
        Some(house) => chain::no_place(out, &House::from(house), &digit(end)),
        None => chain::no_candidate(out, &Cell::from(end.to.cell)),
    });
    write_case(out, links, end.to, Some(&dead_end))
}

fn consequence(link: &Link) -> impl Part {
    text(|out| write_consequence(out, &claim_of(link.to, link.house)))
}

/// The assumption, the true statements that follow but for one that is `left_out`, and the `end`.
fn write_case(
    out: &mut Out<'_>,
    links: &[Link],
    left_out: Statement,
    end: Option<&dyn Part>,
) -> Result {
    let truths = links.chunk_by(|link, next| link.to == next.to).map(|premises| &premises[0]);
    let truths = truths.filter(|link| link.to.holds && link.to != left_out);
    let truths: Vec<_> = truths.map(consequence).collect();
    let claims = truths.iter().map(|truth| truth as &dyn Part).chain(end);
    chain::case(out, &claim_of(links[0].from, None), &joined(list::then, claims))
}
