//! Skyscrapers, two-string kites and other turbot fish.

use super::{Flow, GO_ON, Visitor};
use crate::logic::candidates::{Candidates, count};
use crate::logic::grid::Grid;
use crate::logic::step::{Link, Statement, Step};
use crate::logic::technique::Technique;
use crate::vocabulary::{Cell, CellSet, Digit, House, HouseKind};

/// The only two spots of a digit in a house. `near` is the one that sees the other string.
#[derive(Clone, Copy)]
struct Strand {
    house: House,
    near: Cell,
    far: Cell,
}

impl Strand {
    fn both_ways(self) -> [Self; 2] {
        [self, Self { near: self.far, far: self.near, ..self }]
    }
}

pub(super) fn search(technique: Technique, grid: &Grid, visit: Visitor) -> Flow {
    // Only a plain turbot fish can have a box for one of its houses.
    let houses = &House::ALL[if technique == Technique::TurbotFish { 0 } else { 9 }..];
    for digit in Digit::ALL {
        let spots = grid.spots[digit];
        let mut strands =
            [Strand { house: House::ALL[0], near: Cell::ALL[0], far: Cell::ALL[0] }; 27];
        let mut known = 0;
        for &house in houses {
            let positions = grid.positions(house, digit);
            if count(positions) != 2 {
                continue;
            }
            let cell = |nth: u32| house.members()[nth as usize];
            let new = Strand {
                house,
                near: cell(positions.trailing_zeros()),
                far: cell(positions.ilog2()),
            };
            for b in new.both_ways() {
                let (joined, targets) = (b.near.peers(), b.far.peers() & spots);
                for a in strands[..known].iter().flat_map(|old| old.both_ways()) {
                    if !joined.contains(a.near)
                        || a.near == b.far
                        || a.far == b.near
                        || a.far == b.far
                    {
                        continue;
                    }
                    let victims = targets & a.far.peers();
                    if !victims.is_empty() && shape(a, b) == technique {
                        visit(
                            step(technique, digit, a, b)
                                .eliminating(Candidates::of(victims, digit)),
                        )?;
                    }
                }
            }
            strands[known] = new;
            known += 1;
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
