//! XY-Wing and XYZ-Wing.

use super::{Flow, GO_ON, Visitor};
use crate::logic::candidates::Candidates;
use crate::logic::grid::Grid;
use crate::logic::step::{Link, Statement, Step};
use crate::vocabulary::{Cell, CellSet, Digit, Technique};

pub(super) fn search(technique: Technique, grid: &Grid, visit: Visitor) -> Flow {
    let bivalue = grid.bivalue;
    let pivot_has_z = technique == Technique::XyzWing;
    for pivot in if pivot_has_z { grid.trivalue } else { bivalue } {
        let own = grid.digits(pivot);
        // The cells with one and with two of the pivot's digits.
        let (mut once, mut twice) = (CellSet::EMPTY, CellSet::EMPTY);
        for digit in own {
            twice |= once & grid.spots[digit];
            once |= grid.spots[digit];
        }
        let sharing = if pivot_has_z { twice } else { once - twice };
        let mut pincers = (bivalue & pivot.peers() & sharing).iter();
        while let Some(a) = pincers.next() {
            for b in pincers.clone() {
                let (xz, yz) = (grid.digits(a), grid.digits(b));
                let Some(z) = (xz & yz).first() else { continue };
                if xz == yz || xz | yz != own | z.into() {
                    continue;
                }
                let mut victims = grid.spots[z] & a.peers() & b.peers();
                if pivot_has_z {
                    victims &= pivot.peers();
                }
                if !victims.is_empty() {
                    let mut step = Step::new(technique, CellSet::from_iter([pivot, a, b]), xz | yz);
                    let ([p, q], [r, s]) = (arm(grid, pivot, a, z, 0), arm(grid, pivot, b, z, 1));
                    step.short_chain = [p, q, r, s];
                    visit(step.eliminating(Candidates::of(victims, z)))?;
                }
            }
        }
    }
    GO_ON
}

/// The links by which the pincer's other digit, in the pivot, puts `z` in the pincer.
fn arm(grid: &Grid, pivot: Cell, pincer: Cell, z: Digit, case: u8) -> [Option<Link>; 2] {
    let Some(digit) = (grid.digits(pincer) - z.into()).first() else { return [None; 2] };
    let there = Link::new(Statement { cell: pivot, digit, holds: true }, pincer, digit);
    [there, Link::new(there.to, pincer, z)].map(|link| Some(Link { case, ..link }))
}
