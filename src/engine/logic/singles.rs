//! Singles one at a time, for hints and for the waves that define Easy.

use super::deduction::{Findings, HouseId, Pattern};
use super::layout::Layout;
use crate::engine::mask::{self, Mask};

pub fn hidden(
    layout: &Layout,
    houses: impl Iterator<Item = HouseId>,
    written: &[Mask],
    found: &mut Findings,
) {
    for house in houses {
        let cells = &layout.houses[house].cells;
        let (_, twice) = mask::tally(cells.iter().map(|&cell| found.get(cell)));
        for &cell in cells {
            let digit = found.get(cell) & !twice & !written[usize::from(cell)];
            if digit != 0 {
                found.place(cell, digit, || Pattern::HiddenSingle { house });
            }
        }
    }
}

pub fn naked(written: &[Mask], found: &mut Findings) {
    for ((cell, &digits), &written) in (0..).zip(found.grid).zip(written) {
        if written == 0 && digits.is_power_of_two() {
            found.place(cell, digits, || Pattern::NakedSingle);
        }
    }
}

/// The last empty cell of a cage.
pub fn last_in_cage(layout: &Layout, written: &[Mask], found: &mut Findings) {
    for cage in &layout.cages {
        let digits = || cage.cells.iter().map(|&cell| (cell, written[usize::from(cell)]));
        let mut empty = digits().filter(|&(_, digit)| digit == 0);
        if let (Some((cell, _)), None) = (empty.next(), empty.next()) {
            let rest = cage.sum - digits().map(|(_, digit)| mask::greatest(digit)).sum::<i32>();
            found.keep(cell, mask::up_to(rest) & !mask::up_to(rest - 1), || Pattern::LastCell {
                constraint: cage.constraint,
            });
        }
    }
}
