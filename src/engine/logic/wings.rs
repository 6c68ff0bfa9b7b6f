//! Turbot fish and wings, wherever cells see each other.

use alloc::vec;
use alloc::vec::Vec;

use super::deduction::{Findings, Pattern};
use super::layout::Layout;
use super::sets::{hosts, spots};
use crate::engine::CellId;
use crate::engine::cells::Cells;
use crate::engine::mask;

pub fn turbot(layout: &Layout, found: &mut Findings) {
    let mut links = vec![Vec::new(); layout.size()];
    for (house, cells) in layout.houses.iter().map(|house| &house.cells).enumerate() {
        for (links, spots) in links.iter_mut().zip(spots(cells, found.grid)) {
            if spots.count_ones() == 2 {
                let ends = [mask::least(spots), mask::greatest(spots)];
                links.push((house, ends.map(|place| cells[place as usize - 1])));
            }
        }
    }
    for (index, (links, hosts)) in links.iter().zip(hosts(layout, found.grid)).enumerate() {
        for (nth, &(first, [a, b])) in links.iter().enumerate() {
            for &(second, [c, d]) in
                links[..nth].iter().filter(|(_, ends)| !ends.contains(&a) && !ends.contains(&b))
            {
                for cells in [[a, b, c, d], [b, a, c, d], [a, b, d, c], [b, a, d, c]] {
                    if layout.sight.sees(cells[1], cells[2]) {
                        found.strike_all(hosts & layout.seeing([cells[0], cells[3]]), 1 << index);
                        found.because(|| Pattern::Turbot {
                            digit: 1 << index,
                            houses: [first, second],
                            cells,
                        });
                    }
                }
            }
        }
    }
}

/// XY-Wings if the pivot has two candidates, and XYZ-Wings if it has three.
pub fn wings(layout: &Layout, pivot_size: u32, found: &mut Findings) {
    let grid = found.grid;
    let with = |count| {
        (0..)
            .zip(grid)
            .filter(move |(_, digits)| digits.count_ones() == count)
            .map(|(cell, _)| cell)
    };
    let pairs: Cells = with(2).collect();
    let mut arms: Vec<CellId> = Vec::new();
    for pivot in with(pivot_size) {
        let own = found.get(pivot);
        let is_arm = |cell: &CellId| (found.get(*cell) & own).count_ones() == pivot_size - 1;
        arms.clear();
        arms.extend((pairs & layout.sight[pivot]).iter().filter(is_arm));
        for (nth, &second) in arms.iter().enumerate() {
            for &first in &arms[..nth] {
                let (a, b) = (found.get(first), found.get(second));
                let digit = a & b;
                if digit.is_power_of_two()
                    && a | b == own | digit
                    && (own & digit != 0) == (pivot_size == 3)
                {
                    let holders = [first, second, pivot].into_iter().take(pivot_size as usize);
                    found.strike_all(layout.seeing(holders), digit);
                    found.because(|| Pattern::Wing { pivot, wings: [first, second], digit });
                }
            }
        }
    }
}
