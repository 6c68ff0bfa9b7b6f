//! Skyscrapers, two-string kites and other turbot fish.

use super::{Flow, GO_ON, Visitor};
use crate::logic::candidates::{Candidates, count};
use crate::logic::grid::{Grid, house_bits, houses_of};
use crate::logic::step::{Link, Statement, Step};
use crate::vocabulary::{Cell, CellSet, Digit, House, HouseKind, Technique, bits};

/// The only two spots of a digit in a house. `near` is the one that sees the other strand.
#[derive(Clone, Copy)]
struct Strand {
    house: House,
    near: Cell,
    far: Cell,
}

pub(super) fn search(technique: Technique, grid: &Grid, visit: Visitor) -> Flow {
    const EVEN: u64 = u64::MAX / 3;
    // Each strand of a digit stands here twice in a row, once each way round.
    let mut strands = [Strand { house: House::ALL[0], near: Cell::ALL[0], far: Cell::ALL[0] }; 54];
    for digit in Digit::ALL {
        let mut known = 0;
        // By house, a bit for each known strand that has its near end there.
        let mut near_in = [0u64; 27];
        for Strand { house, near, far } in strands_of(grid, digit, technique) {
            let both_ways = [Strand { house, near, far }, Strand { house, near: far, far: near }];
            // A strand with either end in this house shares a cell with the new one.
            let touching = near_in[house.id()];
            let apart = !(touching | ((touching & EVEN) << 1) | ((touching >> 1) & EVEN));
            for b in both_ways {
                let joined =
                    houses_of(b.near).iter().fold(0, |all, house| all | near_in[house.id()]);
                for a in bits(joined & apart).map(|nth| strands[nth]) {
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

/// The strands of `digit` that a fish of this shape can be made of, each one way round.
fn strands_of(grid: &Grid, digit: Digit, shape: Technique) -> impl Iterator<Item = Strand> {
    const LINES: u32 = !0 << 9;
    let has_two = |house: &House| u32::from(count(grid.positions(*house, digit)) == 2);
    let houses = House::ALL.iter().rev().fold(0, |houses, house| (houses << 1) | has_two(house));
    let usable = if shape == Technique::TurbotFish { houses } else { houses & LINES };
    bits(usable).filter_map(move |id| {
        let house = House::ALL[id];
        let positions = grid.positions(house, digit);
        let near = house.members()[positions.trailing_zeros() as usize];
        let far = house.members()[positions.ilog2() as usize];
        // Two spots that are alone in a box and in a line count only as a strand of the line.
        let is_last_house = (house_bits(near) & house_bits(far) & houses) >> id == 1;
        is_last_house.then_some(Strand { house, near, far })
    })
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
