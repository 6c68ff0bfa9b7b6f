//! A grid of candidates in each lane, and what each kind of constraint rules out in all at once.

use crate::engine::filter::Sum;
use crate::engine::search::network::Onlookers;
use crate::engine::{CellId, Mask, mask};
use crate::simd::wide::Wide;

/// Room for what a constraint notes about one of its cells.
pub type Notes = [Wide; 4];

/// The grids as one constraint works on them.
pub struct Grids<'a> {
    cells: &'a mut [Wide],
    zero: Wide,
    /// The digits that some cell has lost.
    pub lost: Wide,
    /// 0 where the constraint cannot be met.
    pub hope: Wide,
}

impl<'a> Grids<'a> {
    #[inline(always)]
    pub fn new(cells: &'a mut [Wide], zero: Wide) -> Self {
        let zero = zero.splat(0);
        Self { cells, zero, lost: zero, hope: !zero }
    }

    #[inline(always)]
    pub fn get(&self, cell: CellId) -> Wide {
        self.cells[usize::from(cell)]
    }

    #[inline(always)]
    pub fn keep(&mut self, cell: CellId, allowed: Wide) {
        let digits = &mut self.cells[usize::from(cell)];
        self.lost = self.lost | *digits & !allowed;
        *digits = *digits & allowed;
        self.hope = self.hope.min(*digits);
    }

    /// Naked and hidden singles.
    #[inline(always)]
    pub fn house(&mut self, cells: &[CellId], notes: &mut [Notes]) {
        let [mut once, mut twice, mut placed, mut repeated] = [self.zero; 4];
        for (&cell, [settled, ..]) in cells.iter().zip(&mut *notes) {
            let digits = self.get(cell);
            *settled = digits.if_settled();
            (once, twice) = (once | digits, twice | once & digits);
            (placed, repeated) = (placed | *settled, repeated | placed & *settled);
        }
        for (&cell, [settled, ..]) in cells.iter().zip(notes) {
            let digits = &mut self.cells[usize::from(cell)];
            *digits = (*digits & !placed | *settled).rather(!twice);
        }
        let missing = once ^ once.splat(mask::all(cells.len()) as u16);
        self.hope = (missing | repeated).where_zero();
    }

    /// Both sides hold the same digits.
    #[inline(always)]
    pub fn leftovers(&mut self, (first, second): (&[CellId], &[CellId])) {
        let mut unions = (self.zero, self.zero);
        for (&a, &b) in first.iter().zip(second) {
            unions = (unions.0 | self.get(a), unions.1 | self.get(b));
        }
        for (&a, &b) in first.iter().zip(second) {
            self.keep(a, unions.1);
            self.keep(b, unions.0);
        }
    }

    /// The cells hold one of the `sets`. Each keeps what fits one, after the singles that it causes.
    #[inline(always)]
    pub fn sets(
        &mut self,
        cells: &[CellId],
        sets: &[Mask],
        onlookers: &[Onlookers],
        notes: &mut [Notes],
    ) {
        let notes = &mut notes[..cells.len()];
        let [mut possible, mut placed, mut optional] = [self.zero; 3];
        for (&cell, [digits, kept, ..]) in cells.iter().zip(&mut *notes) {
            (*digits, *kept) = (self.get(cell), self.zero);
            (possible, placed) = (possible | *digits, placed | digits.if_settled());
        }
        for &set in sets {
            let set = placed.splat(set as u16);
            let mut faults = placed & !set | set & !possible;
            if !faults.where_zero().any() {
                continue;
            }
            let [mut once, mut twice, mut naked] = [self.zero; 3];
            for [digits, _, settled, _] in &mut *notes {
                let digits = *digits & set;
                *settled = digits.if_settled();
                (once, twice) = (once | digits, twice | once & digits);
                faults = faults | naked & *settled | digits.where_zero();
                naked = naked | *settled;
            }
            let fits = faults.where_zero();
            optional = optional | !set & fits;
            for [digits, kept, settled, _] in &mut *notes {
                *kept = *kept | ((*digits & !naked | *settled) & set & fits).rather(!twice);
            }
        }
        for (&cell, [_, kept, ..]) in cells.iter().zip(&*notes) {
            self.keep(cell, *kept);
        }
        for Onlookers { unseen, cells } in onlookers {
            let mut allowed = optional | placed;
            for &nth in unseen {
                allowed = allowed | notes[usize::from(nth)][1];
            }
            for &cell in cells {
                self.keep(cell, allowed);
            }
        }
    }

    /// Bounds by parking, as [`Sum`] does it. From above, the digits are mirrored.
    #[inline(always)]
    pub fn sum(&mut self, cells: &[CellId], sum: &Sum, notes: &mut [Notes]) {
        let zero = self.zero;
        let (mut slack, mut excess) = (zero.splat(sum.total as u16), zero.splat(-sum.total as u16));
        let (mut low, mut high, mut parked) = (zero, zero, 0);
        for group in &sum.groups {
            if group.start == parked {
                (low, high) = (zero, zero);
            }
            for (&cell, [least, greatest, ..]) in
                cells[parked..group.end].iter().zip(&mut notes[parked..])
            {
                let digits = self.get(cell);
                (*least, *greatest) = (digits.lowest(), digits.mirrored().lowest());
                (low, high) = (low | (low + *least), high | (high + *greatest));
            }
            parked = group.end;
            (notes[group.start][2], notes[group.start][3]) = (low, high);
            let least = low.digit_sum();
            let greatest = zero.splat(17 * (group.end - group.start) as u16) - high.digit_sum();
            let sums = if group.weight > 0 { (least, greatest) } else { (greatest, least) };
            let weight = zero.splat(group.weight as u16);
            (slack, excess) = (slack - sums.0 * weight, excess + sums.1 * weight);
        }
        self.hope = (slack | excess).shifted_down(15).where_zero();
        for clique in sum.groups.iter().filter(|group| group.end == group.clique_end) {
            let [_, _, low, high] = notes[clique.start];
            let room = if clique.weight > 0 { (slack, excess) } else { (excess, slack) };
            // A heavier cell has less room than this, but it is enough to be quick.
            let halvings = clique.weight.unsigned_abs().ilog2() as u8;
            let rise = room.0.shifted_down(halvings).power_of_two();
            let fall = room.1.shifted_down(halvings).power_of_two();
            for (&cell, &[least, greatest, ..]) in
                cells[clique.start..clique.end].iter().zip(&notes[clique.start..])
            {
                let up_to = ((low + least) & !low) * rise - zero.splat(1);
                let down_to = ((high + greatest) & !high) * fall - zero.splat(1);
                self.keep(cell, up_to & down_to.mirrored());
            }
        }
    }
}
