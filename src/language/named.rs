//! The techniques beyond the levels that both kinds of puzzle have, as a player would say them.

use alloc::vec::Vec;
use core::fmt::Result;

use super::facts::{Block, Claim, Facts, Role};
use super::list::{and, joined, or};
use super::out::{Out, Part, text};
use super::sentences::{self, base_and_crossing, write_bare, write_titled};
use super::words::{chain, claim, list, pattern, unique};
use crate::any_size::{CellSet, DigitSet};
use crate::vocabulary::Technique::{self, *};

/// The whole step, by any technique that both kinds of puzzle have.
pub fn write_step(out: &mut Out<'_>, step: &dyn Facts, technique: Technique) -> Result {
    if technique.level().is_some() || technique == Reveal {
        return sentences::write_step(out, step, technique);
    }
    let nodes: Vec<Claim> = step.nodes().collect();
    let subsets: Vec<Block> = step.subsets().collect();
    let is_ring = nodes.len() % 2 == 1;
    let digits = &step.digits();
    let lost = &step.span(Role::Eliminated);
    let title = &text(|out| write_title(out, step, technique));
    let mut because =
        |reason: &dyn Fn(&mut Out<'_>) -> Result| write_titled(out, step, title, reason);
    match (technique, &nodes[..], &subsets[..]) {
        (RemotePair, [_, ..], _) => because(&|out| {
            let mut cells: Vec<_> = nodes.iter().map(|node| node.cells).collect();
            cells.dedup();
            pattern::remote_pair(out, &and(&cells), digits)
        }),
        (EmptyRectangle, [rest, inside, near, far], _) => because(&|out| {
            let (line, region, rest) = (&far.house, &inside.house, &or(rest.cells.iter()));
            pattern::empty_rectangle(out, line, digits, &near.cells, &far.cells, region, rest)
        }),
        (WWing, [first, link, _, _, _, last], _) => because(&|out| {
            let (cells, own) = (&(first.cells | last.cells), &both_digits(first, link));
            let (link, digit) = (&link.digit.number(), &first.digit.number());
            pattern::w_wing(out, cells, own, link, &step.house(0), digit)
        }),
        (HiddenRectangle, ..) => because(&|out| {
            let (lines, link) = (&and(step.houses()), &(*digits - lost.digits));
            let (cells, either) = (&step.cells(), &or(*digits));
            unique::hidden_rectangle(out, lines, link, cells, &lost.cells, &lost.digits, either)
        }),
        (FinnedXWing | FinnedSwordfish | FinnedJellyfish, ..)
        | (SashimiXWing | SashimiSwordfish | SashimiJellyfish, ..) => because(&|out| {
            let [base, crossing] = base_and_crossing(step);
            pattern::finned_fish(out, &step.span(Role::Extra).cells, digits, &base, &crossing)
        }),
        (SueDeCoq, _, [crossing, in_line, in_box]) => because(&|out| {
            let line_digits = &(in_line.digits | (crossing.digits - in_box.digits));
            let box_digits = &(in_box.digits | (crossing.digits - in_line.digits));
            let (line, region) = (&step.house(0), &step.house(1));
            pattern::sue_de_coq(
                out,
                crossing,
                in_line,
                in_box,
                line,
                region,
                line_digits,
                box_digits,
            )
        }),
        (SimpleColouring, [_, ..], _) => because(&|out| {
            let [cells, others] = [true, false].map(|holds| {
                let colour = nodes.iter().filter(|node| node.holds == holds);
                colour.flat_map(|node| node.cells.iter()).collect::<CellSet>()
            });
            let clashes = lost.cells.iter().any(|cell| others.contains(cell));
            let reason = text(|out| pattern::colouring(out, digits, &cells, &others));
            if clashes { pattern::colour_clash(out, &reason) } else { reason.write(out) }
        }),
        (AlsXz, [start, link, _, _, ..], [first, second]) => because(&|out| {
            let [first, second] = &[first, second]
                .map(|set| text(|out| pattern::almost_locked(out, &set.cells, &set.digits)));
            if is_ring {
                pattern::als_ring(out, first, second, &or(both_digits(start, link)))
            } else {
                pattern::als_xz(out, first, second, &link.digit.number(), &lost.digits)
            }
        }),
        (_, [_, _, ..], _) if is_ring => {
            because(&|out| write_ring(out, &strong_links(&nodes, &subsets)))
        }
        (_, [_, _, ..], _) => {
            because(&|out| write_open_chain(out, &strong_links(&nodes, &subsets), lost.digits))
        }
        _ => write_bare(out, step, title),
    }
}

/// The technique's name, as "grouped AIC" if it is that.
pub fn write_title(out: &mut Out<'_>, step: &dyn Facts, technique: Technique) -> Result {
    if matches!(technique, Aic | AicRing) && step.nodes().any(|node| node.cells.len() > 1) {
        chain::grouped(out, &technique)
    } else {
        technique.write(out)
    }
}

fn both_digits(first: &Claim, second: &Claim) -> DigitSet {
    DigitSet::from(first.digit) | second.digit.into()
}

/// "r1c1 and r1c2 (1, 2, 3)"
impl Part for Block {
    fn write(&self, out: &mut Out<'_>) -> Result {
        claim::set(out, &self.cells, &joined(list::comma, self.digits))
    }
}

/// A claim in a chain, with the house that makes it true: "row 1 has its 5 in r1c2".
pub fn write_consequence(out: &mut Out<'_>, consequence: &Claim) -> Result {
    match consequence {
        Claim { cells, digit, holds: true, house: Some(house) } => {
            claim::last_place(out, house, &digit.number(), &or(cells.iter()))
        }
        _ => consequence.write(out),
    }
}

/// Two nodes of which one is true.
#[derive(Clone, Copy)]
struct StrongLink<'a> {
    from: &'a Claim,
    to: &'a Claim,
    /// The almost locked set that makes it so, if it has several cells.
    set: Option<&'a Block>,
}

/// What is true if the first node is false.
impl Part for StrongLink<'_> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        match self.set {
            Some(set) => claim::hold(out, &set.cells, &(set.digits - self.from.digit.into())),
            None => write_consequence(out, &Claim { holds: true, ..*self.to }),
        }
    }
}

fn strong_links<'a>(nodes: &'a [Claim], subsets: &'a [Block]) -> Vec<StrongLink<'a>> {
    let mut subsets = subsets.iter().peekable();
    let links = nodes.as_chunks().0.iter().map(|[from, to]| {
        let has_both =
            |set: &&Block| from.digit != to.digit && (from.cells | to.cells).is_within(&set.cells);
        StrongLink { from, to, set: subsets.next_if(has_both).filter(|set| set.cells.len() > 1) }
    });
    links.collect()
}

/// Names only what is true, since what that rules out is plain to see.
fn write_case(out: &mut Out<'_>, links: &[StrongLink<'_>]) -> Result {
    let claims = links.iter().enumerate().map(|(nth, link)| {
        // What a dot or a cage rules out is less plain than what a house or a cell does.
        let before = nth.checked_sub(1).map(|before| links[before].to);
        let is_tied =
            before.is_some_and(|to| to.digit != link.from.digit && to.cells != link.from.cells);
        text(move |out| {
            if is_tied {
                link.from.write(out)?;
                list::then(out)?;
            }
            if nth == 0 && link.from.cells == link.to.cells && link.set.is_none() {
                chain::same_cell(out, &link.to.digit.number())
            } else {
                link.write(out)
            }
        })
    });
    chain::case(out, links[0].from, &joined(list::then, claims))
}

fn write_ring(out: &mut Out<'_>, links: &[StrongLink<'_>]) -> Result {
    let back = links.iter().rev().map(|link| StrongLink { from: link.to, to: link.from, ..*link });
    chain::ring(out, &text(|out| write_case(out, links)), &joined(list::then, back))
}

fn write_open_chain(out: &mut Out<'_>, links: &[StrongLink<'_>], lost: DigitSet) -> Result {
    let first = &Claim { holds: true, ..*links[0].from };
    let last = links[links.len() - 1].to;
    let ends = text(|out| {
        if first.digit == last.digit && first.cells != last.cells && lost != last.digit.into() {
            chain::outer_sets(out, &lost)
        } else if first.digit == last.digit {
            Claim { cells: first.cells | last.cells, ..*first }.write(out)
        } else if first.cells == last.cells && first.cells.len() == 1 {
            claim::is(out, &first.cells, &or(both_digits(first, last)))
        } else {
            or([first, last]).write(out)
        }
    });
    chain::open(out, &text(|out| write_case(out, links)), &ends)
}
