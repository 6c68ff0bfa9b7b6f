//! Trying the ways to fill a few open cells.

use crate::engine::CellId;
use crate::engine::mask::{self, Mask};
use crate::engine::sight::Sight;

pub const MOST_OPEN: usize = 5;

/// For each of the `open` cells, its candidates with which the others can be filled: with different
/// digits where two see each other, and so that `may_hold`. That is given what is left of each cell,
/// may strike digits that cannot stay, and must be exact once all are settled.
pub fn placeable(
    open: &[CellId],
    grid: &[Mask],
    sight: &Sight,
    may_hold: &mut dyn FnMut(&mut [Mask]) -> bool,
) -> [Mask; MOST_OPEN] {
    let mut search = Search { open, sight, may_hold, kept: [0; MOST_OPEN] };
    let start =
        core::array::from_fn(|nth| open.get(nth).map_or(0, |&cell| grid[usize::from(cell)]));
    for nth in 0..open.len() {
        for digit in mask::singles(start[nth] & !search.kept[nth]) {
            search.fill(start, nth, digit, open.len() - 1);
        }
    }
    search.kept
}

struct Search<'a> {
    open: &'a [CellId],
    sight: &'a Sight,
    may_hold: &'a mut dyn FnMut(&mut [Mask]) -> bool,
    kept: [Mask; MOST_OPEN],
}

impl Search<'_> {
    /// Whether there is a way with `digit` in cell `nth` that also fills the `left` cells after it,
    /// going round.
    fn fill(&mut self, mut cells: [Mask; MOST_OPEN], nth: usize, digit: Mask, left: usize) -> bool {
        for (digits, &cell) in cells.iter_mut().zip(self.open) {
            *digits &= if self.sight.sees(self.open[nth], cell) { !digit } else { Mask::MAX };
        }
        cells[nth] = digit;
        let len = self.open.len();
        if cells[..len].contains(&0) || !(self.may_hold)(&mut cells[..len]) {
            return false;
        } else if left == 0 {
            self.kept.iter_mut().zip(cells).for_each(|(kept, digit)| *kept |= digit);
            return true;
        }
        let next = if nth + 1 == len { 0 } else { nth + 1 };
        let (fresh, known) = (cells[next] & !self.kept[next], cells[next] & self.kept[next]);
        mask::singles(fresh)
            .chain(mask::singles(known))
            .any(|digit| self.fill(cells, next, digit, left - 1))
    }
}

/// The least and the greatest that a cell's candidates come to, times its weight.
pub fn span(digits: Mask, weight: i32) -> (i32, i32) {
    let (a, b) = (weight * mask::least(digits), weight * mask::greatest(digits));
    (a.min(b), a.max(b))
}

/// [`placeable`] for cells that, each times its weight, add up to `total`.
pub fn adding_up(
    open: &[CellId],
    weights: &[i32],
    total: i32,
    grid: &[Mask],
    sight: &Sight,
) -> [Mask; MOST_OPEN] {
    placeable(open, grid, sight, &mut |cells| {
        let spans = cells.iter().zip(weights).map(|(&digits, &weight)| span(digits, weight));
        let (low, high) = spans.fold((0, 0), |(low, high), span| (low + span.0, high + span.1));
        let (rise, fall) = (total - low, high - total);
        for (digits, &weight) in cells.iter_mut().zip(weights) {
            // Less room is left for heavier cells, but this much is enough to be quick.
            let (up, down) = if weight > 0 { (rise, fall) } else { (fall, rise) };
            *digits &= mask::up_to(mask::least(*digits) + up)
                & !mask::up_to(mask::greatest(*digits) - down - 1);
        }
        rise >= 0 && fall >= 0 && !cells.contains(&0)
    })
}
