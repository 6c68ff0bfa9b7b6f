//! The techniques beyond the levels that both kinds of puzzle have, as a player would say them.

use alloc::vec::Vec;
use core::fmt::Result;

use super::sentences::{Facts, Role};
use super::terms::{Cells, Claim, Digits};
use super::words::{chain, claim, list, pattern, unique};
use super::{Out, Part, and, joined, or, text};
use crate::vocabulary::Technique::{self, *};

type Subset = (Cells, Digits);

pub fn write_step(out: &mut Out<'_>, step: &dyn Facts, technique: Technique) -> Result {
    let nodes: Vec<Claim> = (0..).map_while(|nth| step.node(nth)).collect();
    let is_ring = nodes.len() % 2 == 1;
    let subsets: Vec<Subset> = (0..).map_while(|nth| step.subset(nth)).collect();
    let (digits, count) = (&step.digits(), step.house_count());
    let (victims, lost) = &step.span(Role::Eliminated);
    let title = &text(|out| write_title(out, step, technique));
    match (technique, &nodes[..], &subsets[..]) {
        (RemotePair, [_, ..], _) => step.write_titled(out, title, &|out| {
            let mut cells: Vec<_> = nodes.iter().map(|node| node.cells).collect();
            cells.dedup();
            pattern::remote_pair(out, &and(&cells), digits)
        }),
        (EmptyRectangle, [rest, inside, near, far], _) => step.write_titled(out, title, &|out| {
            let (line, block, rest) = (&far.house, &inside.house, &or(rest.cells.iter()));
            pattern::empty_rectangle(out, line, digits, &near.cells, &far.cells, block, rest)
        }),
        (WWing, [a, link, _, _, _, b], _) => step.write_titled(out, title, &|out| {
            let (cells, own) = (union(a, b), Digits(1 << a.digit | 1 << link.digit));
            pattern::w_wing(out, &cells, &own, &link.digit, &step.house(0), &a.digit)
        }),
        (HiddenRectangle, ..) => step.write_titled(out, title, &|out| {
            let (houses, link) = (&step.houses(0..count), &Digits(digits.0 & !lost.0));
            let (cells, either) = (&step.cells(), &or(digits.iter()));
            unique::hidden_rectangle(out, houses, link, cells, victims, lost, either)
        }),
        (FinnedXWing | FinnedSwordfish | FinnedJellyfish, ..)
        | (SashimiXWing | SashimiSwordfish | SashimiJellyfish, ..) => {
            step.write_titled(out, title, &|out| {
                let (base, crossing) = (step.houses(0..count / 2), step.houses(count / 2..count));
                pattern::finned_fish(out, &step.span(Role::Extra).0, digits, &base, &crossing)
            })
        }
        (SueDeCoq, _, [crossing, in_line, in_box]) => step.write_titled(out, title, &|out| {
            let tied = |own: &Subset, other: &Subset| Digits(own.1.0 | crossing.1.0 & !other.1.0);
            let [a, b, c] = &[crossing, in_line, in_box].map(set);
            let (line, block) = (&step.house(0), &step.house(1));
            let tied = [tied(in_line, in_box), tied(in_box, in_line)];
            pattern::sue_de_coq(out, a, b, c, line, block, &tied[0], &tied[1])
        }),
        (SimpleColouring, [_, ..], _) => step.write_titled(out, title, &|out| {
            let [cells, others] = [true, false].map(|holds| {
                let colour = nodes.iter().filter(|node| node.holds == holds);
                colour.flat_map(|node| node.cells.iter()).collect::<Cells>()
            });
            let clashes = victims.iter().any(|cell| others.contains(cell));
            let reason = text(|out| pattern::colouring(out, digits, &cells, &others));
            if clashes { pattern::colour_clash(out, &reason) } else { reason.write(out) }
        }),
        (AlsXz, [start, link, _, _, ..], [a, b]) => step.write_titled(out, title, &|out| {
            let [a, b] = &[a, b].map(|it| text(|out| pattern::almost_locked(out, &it.0, &it.1)));
            if is_ring {
                pattern::als_ring(out, a, b, &or(Digits(1 << start.digit | 1 << link.digit).iter()))
            } else {
                pattern::als_xz(out, a, b, &link.digit, lost)
            }
        }),
        (_, [_, _, ..], _) => step.write_titled(out, title, &|out| {
            write_chain(out, &strong_links(&nodes, &subsets), *lost, is_ring)
        }),
        _ => step.write_bare(out, title),
    }
}

/// The technique's name, as "grouped AIC" if it is that.
pub fn write_title(out: &mut Out<'_>, step: &dyn Facts, technique: Technique) -> Result {
    let mut nodes = (0..).map_while(|nth| step.node(nth));
    if matches!(technique, Aic | AicRing) && nodes.any(|node| node.cells.count() > 1) {
        chain::grouped(out, &technique)
    } else {
        technique.write(out)
    }
}

fn union(a: &Claim, b: &Claim) -> Cells {
    a.cells.iter().chain(b.cells.iter()).collect()
}

/// "r1c1 and r1c2 (1, 2, 3)"
pub fn set((cells, digits): &Subset) -> impl Part + use<> {
    let (cells, digits) = (*cells, *digits);
    text(move |out| claim::set(out, &cells, &joined(list::comma, digits.iter())))
}

/// A claim in a chain, with the house that makes it true: "row 1 has its 5 in r1c2".
pub fn write_consequence(out: &mut Out<'_>, it: &Claim) -> Result {
    match it.house {
        Some(house) if it.holds => claim::last_place(out, &house, &it.digit, &or(it.cells.iter())),
        _ => it.write(out),
    }
}

/// Two nodes of which one is true, and the almost locked set that makes it so.
struct Strong<'a>(&'a Claim, &'a Claim, Option<&'a Subset>);

/// What is true if the first node is false.
impl Part for Strong<'_> {
    fn write(&self, out: &mut Out<'_>) -> Result {
        match self.2 {
            Some((cells, digits)) if cells.count() > 1 => {
                claim::hold(out, cells, &Digits(digits.0 & !(1 << self.0.digit)))
            }
            _ => write_consequence(out, &Claim { holds: true, ..*self.1 }),
        }
    }
}

fn strong_links<'a>(nodes: &'a [Claim], subsets: &'a [Subset]) -> Vec<Strong<'a>> {
    let mut subsets = subsets.iter().peekable();
    let links = nodes.chunks_exact(2).map(|pair| {
        let has_both = |(cells, _): &&Subset| {
            pair[0].digit != pair[1].digit
                && union(&pair[0], &pair[1]).iter().all(|cell| cells.contains(cell))
        };
        Strong(&pair[0], &pair[1], subsets.next_if(has_both))
    });
    links.collect()
}

/// Names only what is true, since what that rules out is plain to see.
fn write_chain(out: &mut Out<'_>, links: &[Strong<'_>], lost: Digits, is_ring: bool) -> Result {
    let (first, last) = (links[0].0, links[links.len() - 1].1);
    let claims = links.iter().enumerate().map(|(nth, link)| {
        let is_same_cell =
            link.0.cells == link.1.cells && link.2.is_none_or(|it| it.0.count() == 1);
        text(move |out| match nth {
            0 if is_same_cell => chain::same_cell(out, &link.1.digit),
            _ => link.write(out),
        })
    });
    let case = text(|out| chain::case(out, first, &joined(list::then, claims.clone())));
    if is_ring {
        let back = links.iter().rev().map(|link| Strong(link.1, link.0, link.2));
        return chain::ring(out, &case, &joined(list::then, back));
    }
    let ends = text(|out| {
        let first = Claim { holds: true, ..*first };
        if first.digit == last.digit && first.cells != last.cells && lost.0 != 1 << last.digit {
            chain::outer_sets(out, &lost)
        } else if first.digit == last.digit {
            Claim { cells: union(&first, last), ..first }.write(out)
        } else if first.cells == last.cells && first.cells.count() == 1 {
            claim::is(out, &first.cells, &or(Digits(1 << first.digit | 1 << last.digit).iter()))
        } else {
            or([&first, last]).write(out)
        }
    });
    chain::open(out, &case, &ends)
}
