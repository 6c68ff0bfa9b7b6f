//! Skyscrapers, two-string kites and other turbot fish.

use super::{Flow, GO_ON, Visitor};
use crate::logic::candidates::{Candidates, count};
use crate::logic::grid::{Grid, house_bits, houses_of};
use crate::logic::step::{Link, Statement, Step};
use crate::logic::technique::Technique;
use crate::vocabulary::{Cell, CellSet, Digit, House, HouseKind};

/// The only two spots of a digit in a house. `near` is the one that sees the other strand.
#[derive(Clone, Copy)]
struct Strand {
    house: House,
    near: Cell,
    far: Cell,
}

pub(super) fn search(technique: Technique, grid: &Grid, visit: Visitor) -> Flow {
    const LINES: u32 = !0 << 9;
    const EVEN: u64 = u64::MAX / 3;
    let mut strands = [Strand { house: House::ALL[0], near: Cell::ALL[0], far: Cell::ALL[0] }; 54];
    for digit in Digit::ALL {
        let has_two = |house: &House| u32::from(count(grid.positions(*house, digit)) == 2);
        let mut houses =
            House::ALL.iter().rev().fold(0, |houses, house| houses << 1 | has_two(house));
        // Only a plain turbot fish can have a box for one of its houses.
        if technique != Technique::TurbotFish {
            houses &= LINES;
        }
        // The strands so far, each both ways round, and by house those with their near end in it.
        let mut known = 0;
        let mut near_in = [0u64; 27];
        while houses != 0 {
            let house = House::ALL[houses.trailing_zeros() as usize];
            houses &= houses - 1;
            let positions = grid.positions(house, digit);
            let near = house.members()[positions.trailing_zeros() as usize];
            let far = house.members()[positions.ilog2() as usize];
            // Two spots that are alone in a box and in a line count as a strand of the line.
            if house_bits(near) & house_bits(far) & houses != 0 {
                continue;
            }
            let both_ways = [Strand { house, near, far }, Strand { house, near: far, far: near }];
            // Strands that end in this house share a cell with the new one.
            let touching = near_in[house.id()];
            let apart = !(touching | (touching & EVEN) << 1 | touching >> 1 & EVEN);
            for b in both_ways {
                let mut joined = apart
                    & houses_of(b.near).iter().fold(0, |all, house| all | near_in[house.id()]);
                while joined != 0 {
                    let a = strands[joined.trailing_zeros() as usize];
                    joined &= joined - 1;
                    let victims = grid.spots[digit] & a.far.peers() & b.far.peers();
                    if !victims.is_empty() && shape(a, b) == technique {
                        let step = step(technique, digit, a, b);
                        visit(step.eliminating(Candidates::of(victims, digit)))?;
                    }
                }
            }
            for strand in both_ways {
                houses_of(strand.near).iter().for_each(|house| near_in[house.id()] |= 1 << known);
                strands[known] = strand;
                known += 1;
            }
        }
    }
    GO_ON
}

fn shape(a: Strand, b: Strand) -> Technique {
    let in_line = |p: Cell, q: Cell| p.row() == q.row() || p.column() == q.column();
    match (a.house.kind(), b.house.kind()) {
        (HouseKind::Box, _) | (_, HouseKind::Box) => Technique::TurbotFish,
        (one, other) if one != other && a.near.box_index() == b.near.box_index() => {
            Technique::TwoStringKite
        }
        (one, other) if one == other && in_line(a.near, b.near) => {
            if in_line(a.far, b.far) {
                Technique::XWing
            } else {
                Technique::Skyscraper
            }
        }
        _ => Technique::TurbotFish,
    }
}

fn step(technique: Technique, digit: Digit, a: Strand, b: Strand) -> Step {
    let cells = CellSet::from_iter([a.far, a.near, b.near, b.far]);
    let link = |cell, holds, to| Link::new(Statement { cell, digit, holds }, to, digit);
    let mut step = Step::new(technique, cells, digit).within([a.house, b.house]);
    step.short_chain = [
        Some(Link { house: Some(a.house), ..link(a.far, false, a.near) }),
        Some(link(a.near, true, b.near)),
        Some(Link { house: Some(b.house), ..link(b.near, false, b.far) }),
        None,
    ];
    step
}
