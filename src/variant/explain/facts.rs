//! A variant step, as words and pictures see it.

use alloc::vec::Vec;
use core::fmt::Result;

use super::step::{Node, Statement, Step};
use super::technique::Technique::{self, HiddenSingleInExtraHouse, HiddenSingleInLatinSquare};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::language::facts::{Block, Claim, Facts, Role};
use crate::language::words::{list, variant_step};
use crate::language::{Out, Part, joined, or, text};

impl Step {
    fn is_single(&self) -> bool {
        match self.technique() {
            Technique::Classic(technique) => technique.is_single(),
            own => matches!(own, HiddenSingleInLatinSquare | HiddenSingleInExtraHouse),
        }
    }
}

impl From<&Node> for Claim {
    fn from(&Node { digit, ref cells, holds, house }: &Node) -> Self {
        Self { cells: cells.iter().collect(), digit, holds, house }
    }
}

impl Facts for Step {
    fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement()
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, Digit)) {
        let candidates = match role {
            Role::Eliminated => &self.parts.eliminations,
            Role::Extra if !self.is_single() => &self.parts.extras,
            Role::Earlier if self.is_single() => &self.parts.extras,
            Role::Extra | Role::Earlier | Role::Supposed => return,
            Role::Remaining => &self.parts.remaining,
        };
        candidates.iter().for_each(|candidate| visit(candidate.cell, candidate.digit));
    }

    fn cells(&self) -> CellSet {
        self.cells().iter().collect()
    }

    fn digits(&self) -> DigitSet {
        self.digits()
    }

    fn house(&self, nth: usize) -> Option<House> {
        self.houses().nth(nth)
    }

    fn link(&self, nth: usize) -> Option<[Claim; 2]> {
        let claim = |Statement { cell, digit, holds }, house| Claim {
            cells: cell.into(),
            digit,
            holds,
            house,
        };
        self.links().nth(nth).map(|link| [claim(link.from, None), claim(link.to, link.house)])
    }

    fn node(&self, nth: usize) -> Option<Claim> {
        self.nodes().get(nth).map(Claim::from)
    }

    fn subset(&self, nth: usize) -> Option<Block> {
        let subset = self.subsets().get(nth)?;
        Some(Block { cells: subset.cells.iter().collect(), digits: subset.digits })
    }

    fn write_as_list(&self, out: &mut Out<'_>) -> Option<Result> {
        write_as_list(out, self)
    }

    /// "1, 2 or 5 to 9": a run of four or more goes by its ends.
    fn write_any(&self, out: &mut Out<'_>, digits: DigitSet) -> Result {
        let digits: Vec<usize> = digits.iter().map(Digit::number).collect();
        let runs = digits.chunk_by(|digit, next| digit + 1 == *next);
        let parts = runs.flat_map(|run| run.chunks(if run.len() < 4 { 1 } else { run.len() }));
        let parts = parts.map(|part| {
            text(move |out| match part {
                [first, .., last] => list::run(out, first, last),
                _ => part.first().write(out),
            })
        });
        or(parts).write(out)
    }
}

/// A conclusion that would be long in words, as a list: "keep only 1/2 in r1c1; strike 3/4 in r1c2".
fn write_as_list(out: &mut Out<'_>, step: &dyn Facts) -> Option<Result> {
    const MOST_WORDS: usize = 14;
    const WORDS_OF_A_CLAUSE: usize = 4;
    let kept = step.groups(Role::Remaining, CellSet::EMPTY);
    let lost = step.groups(Role::Eliminated, step.span(Role::Remaining).cells);
    let words = |Block { cells, digits }| cells.len() + digits.len() + WORDS_OF_A_CLAUSE;
    let clauses = kept.clone().chain(lost.clone());
    if clauses.clone().count() < 2 || clauses.map(words).sum::<usize>() <= MOST_WORDS {
        return None;
    }
    let entry = |Block { cells, digits }| {
        text(move |out| variant_step::entry(out, &joined(|out| out.put("/"), digits), &cells))
    };
    let [kept, lost] = [Vec::from_iter(kept), Vec::from_iter(lost)]
        .map(|blocks| joined(list::cases, blocks.into_iter().map(entry)));
    let lists = text(|out| {
        if kept.count() > 0 {
            variant_step::keep(out, &kept)?;
        }
        if kept.count() > 0 && lost.count() > 0 {
            list::cases(out)?;
        }
        if lost.count() > 0 { variant_step::strike(out, &lost) } else { Ok(()) }
    });
    Some(lists.write(out))
}
