//! Naked and hidden pairs, triples and quads, and the search for locked sets that fish share.

use super::{BOXES_COLUMNS_ROWS, Flow, GO_ON, Visitor};
use crate::logic::candidates::{Candidates, Mask, count};
use crate::logic::grid::{Exhausted, Grid, cells_at};
use crate::logic::step::Step;
use crate::vocabulary::{CellSet, DigitSet, Technique, bits};

/// Some of nine masks, which have as many bits between them as there are masks.
#[derive(Clone, Copy, Default)]
pub(in crate::logic) struct Locked {
    pub members: Mask,
    pub union: Mask,
}

impl Locked {
    /// Whether a mask outside the set has one of its bits, and so must lose it.
    #[inline]
    pub fn eliminates(self, masks: &[Mask; 9]) -> bool {
        bits(!self.members & 0x1ff).any(|other| masks[other] & self.union != 0)
    }
}

/// Visits the locked sets of `size` masks that have two or more bits each, ordered by their last
/// member, then by the one before it.
#[inline]
pub(in crate::logic) fn locked_sets(
    masks: &[Mask; 9],
    size: usize,
    visit: &mut impl FnMut(Locked) -> Flow,
) -> Flow {
    let fits = |nth: usize| Mask::from((2..=size).contains(&count(masks[nth]))) << nth;
    let pool = (0..9).fold(0, |pool, nth| pool | fits(nth));
    if count(pool) < size {
        GO_ON
    } else {
        extend(masks, size, pool, size, Locked::default(), visit)
    }
}

/// Adds `missing` members of `pool` to `set` in every way that makes `size` bits in all.
pub(in crate::logic) fn extend(
    masks: &[Mask; 9],
    size: usize,
    pool: Mask,
    missing: usize,
    set: Locked,
    visit: &mut impl FnMut(Locked) -> Flow,
) -> Flow {
    if missing == 0 {
        return if count(set.union) == size { visit(set) } else { GO_ON };
    }
    for last in bits(pool).skip(missing - 1) {
        let set = Locked { members: set.members | 1 << last, union: set.union | masks[last] };
        if count(set.union) <= size {
            extend(masks, size, pool & ((1 << last) - 1), missing - 1, set, visit)?;
        }
    }
    GO_ON
}

/// Visits the [`locked_sets`] that eliminate something.
///
/// The masks outside a set form a set of the dual kind, with the same eliminations: hidden for
/// naked, columns for rows. A dual of fewer than `least_dual` members is a simpler technique.
#[inline]
pub(super) fn useful_sets(
    grid: &Grid,
    masks: &[Mask; 9],
    size: usize,
    least_dual: usize,
    mut visit: impl FnMut(Locked) -> Flow,
) -> Flow {
    let least_dual = match grid.exhausted {
        Exhausted::Nothing => 1,
        Exhausted::Singles => 2,
        Exhausted::SimplerTechniques => least_dual,
    };
    if count(masks.iter().fold(0, |all, mask| all | mask)) < size + least_dual {
        return GO_ON;
    }
    locked_sets(masks, size, &mut |set| if set.eliminates(masks) { visit(set) } else { GO_ON })
}

pub(super) fn naked(technique: Technique, size: usize, grid: &Grid, visit: Visitor) -> Flow {
    BOXES_COLUMNS_ROWS.iter().try_for_each(|&house| {
        useful_sets(grid, &grid.digits_by_position(house), size, size, |set| {
            let cells: CellSet = cells_at(house, set.members).collect();
            let digits = DigitSet::from_bits(set.union);
            let victims = Candidates::of(house.cells() - cells, digits) & grid.spots;
            visit(Step::new(technique, cells, digits).within([house]).eliminating(victims))
        })
    })
}

pub(super) fn hidden(technique: Technique, size: usize, grid: &Grid, visit: Visitor) -> Flow {
    BOXES_COLUMNS_ROWS.iter().try_for_each(|&house| {
        useful_sets(grid, grid.positions_by_digit(house), size, size + 1, |set| {
            let cells: CellSet = cells_at(house, set.union).collect();
            let digits = DigitSet::from_bits(set.members);
            let victims = Candidates::of(cells, !digits) & grid.spots;
            visit(Step::new(technique, cells, digits).within([house]).eliminating(victims))
        })
    })
}
