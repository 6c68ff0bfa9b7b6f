//! Linear sums: bounds while many cells are open, and exact for the last few.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::CellId;
use crate::engine::cells::Cells;
use crate::engine::mask::{self, Mask};
use crate::engine::sight::Sight;

/// With so few open cells, every way to fill them is tried.
const EXACT: usize = 3;

pub(in crate::engine) struct Sum {
    groups: Vec<Group>,
    total: i32,
    /// By cell, which of the first 64 it sees.
    sees: Vec<u64>,
}

/// The cells `start..end`, which see each other and have one weight.
#[derive(Clone, Copy)]
struct Group {
    start: usize,
    end: usize,
    weight: i32,
}

#[derive(Clone, Copy, Default)]
struct Open {
    nth: usize,
    weight: i32,
    digits: Mask,
}

impl Sum {
    /// Sorts the terms into groups, the largest that is easily found first.
    pub fn new(terms: &[(CellId, i32)], total: i32, sight: &Sight) -> (Vec<CellId>, Self) {
        let (mut cells, mut groups) = (Vec::with_capacity(terms.len()), Vec::new());
        let mut left = terms.to_vec();
        while !left.is_empty() {
            let group_from = |&(seed, weight): &(CellId, i32)| {
                let (mut members, mut count) = (Cells::of(&[seed]), 1);
                let mut seen_by_all = sight[seed];
                for &(cell, _) in left.iter().filter(|term| term.1 == weight) {
                    if seen_by_all.contains(cell) {
                        members.insert(cell);
                        seen_by_all = seen_by_all & sight[cell];
                        count += 1;
                    }
                }
                (count, members, weight)
            };
            let (count, members, weight) =
                left.iter().take(8).map(group_from).max_by_key(|it| it.0).unwrap_or_default();
            groups.push(Group { start: cells.len(), end: cells.len() + count, weight });
            cells.extend(members.iter());
            left.retain(|term| !members.contains(term.0));
        }
        let seen = |&cell: &CellId| {
            (0..64).zip(&cells).map(|(nth, &it)| u64::from(sight.sees(cell, it)) << nth).sum()
        };
        let sees = cells.iter().map(seen).collect();
        (cells, Self { groups, total, sees })
    }

    /// `len` different digits add up to `total`.
    pub fn distinct(len: usize, total: i32) -> Self {
        let groups = vec![Group { start: 0, end: len, weight: 1 }];
        Self { groups, total, sees: vec![u64::MAX; len] }
    }

    pub fn is_one_group(&self) -> bool {
        matches!(self.groups[..], [Group { weight: 1, .. }])
    }

    pub fn narrow(&self, cells: &mut [Mask]) -> Option<()> {
        let (mut open, mut count) = ([Open::default(); EXACT + 1], 0);
        let mut rest = self.total;
        for &Group { start, end, weight } in &self.groups {
            for (nth, &digits) in (start..).zip(&cells[start..end]) {
                open[count.min(EXACT)] = Open { nth, weight, digits };
                let is_settled = mask::is_settled(digits);
                count += usize::from(!is_settled);
                rest -= if is_settled { weight * mask::least(digits) } else { 0 };
            }
        }
        if count > EXACT {
            return self.bound(cells);
        }
        let mut kept = [0; EXACT];
        self.complete(&open[..count], rest, &mut kept).then_some(())?;
        open[..count].iter().zip(kept).for_each(|(open, kept)| cells[open.nth] = kept);
        Some(())
    }

    /// Whether the `open` cells can add up to `rest`. Adds the digits that do so to `kept`.
    fn complete(&self, open: &[Open], rest: i32, kept: &mut [Mask]) -> bool {
        let sees = |a: Open, b: Open| b.nth < 64 && self.sees[a.nth] >> b.nth & 1 != 0;
        match *open {
            [] => rest == 0,
            [a, b] if a.weight.abs() == 1 && b.weight.abs() == 1 => {
                let (firsts, seconds) = unit_pair(a, b, rest, sees(a, b));
                kept[0] |= firsts;
                kept[1] |= seconds;
                firsts != 0
            }
            [first, ref others @ ..] => {
                let mut is_possible = false;
                let mut fewer = [Open::default(); EXACT];
                for digit in mask::singles(first.digits) {
                    for (fewer, &other) in fewer.iter_mut().zip(others) {
                        let taken = if sees(first, other) { digit } else { 0 };
                        *fewer = Open { digits: other.digits & !taken, ..other };
                    }
                    let rest = rest - first.weight * mask::least(digit);
                    let fits = self.complete(&fewer[..others.len()], rest, &mut kept[1..]);
                    kept[0] |= if fits { digit } else { 0 };
                    is_possible |= fits;
                }
                is_possible
            }
        }
    }

    /// Drops the digits that the other cells' least or greatest sum cannot make up for.
    fn bound(&self, cells: &mut [Mask]) -> Option<()> {
        let (mut excess, mut slack) = (-self.total, self.total);
        for &Group { start, end, weight } in &self.groups {
            let (least, greatest) =
                (park_low(&cells[start..end]).1, park_high(&cells[start..end]).1);
            let (low, high) = if weight > 0 { (least, greatest) } else { (greatest, least) };
            slack -= weight * low;
            excess += weight * high;
        }
        if slack < 0 || excess < 0 {
            return None;
        }
        let widest = mask::greatest(cells.iter().fold(0, |all, cell| all | cell)) - 1;
        for &Group { start, end, weight } in &self.groups {
            let (rise, fall) = match weight {
                1 => (slack, excess),
                -1 => (excess, slack),
                2.. => (slack / weight, excess / weight),
                _ => (excess / -weight, slack / -weight),
            };
            let group = &mut cells[start..end];
            if rise.min(fall) >= widest {
                continue;
            }
            let (low, high) = (park_low(group).0, park_high(group).0);
            for cell in group {
                // The others take at least the parked digits but for the last of this cell's run.
                let from_low = mask::least(*cell);
                let top = from_low + (low >> from_low).trailing_ones() as i32;
                let from_high = mask::greatest(*cell);
                let bottom = from_high - (high >> (33 - from_high)).trailing_ones() as i32;
                *cell &= mask::up_to(top + rise) & !mask::up_to(bottom - fall - 1);
            }
        }
        Some(())
    }
}

/// Each cell takes the least free digit from its least candidate on. No different digits for the
/// cells have a smaller sum. Returns the digits taken, and that sum.
fn park_low(cells: &[Mask]) -> (u64, i32) {
    park(cells.iter().map(|&cell| u64::from(mask::lowest(cell))))
}

/// The same from above. The digits taken are mirrored: `d` is bit `32 - d`.
fn park_high(cells: &[Mask]) -> (u64, i32) {
    let (taken, sum) = park(cells.iter().map(|cell| 1 << cell.leading_zeros()));
    (taken, 33 * cells.len() as i32 - sum)
}

fn park(wishes: impl Iterator<Item = u64>) -> (u64, i32) {
    wishes.fold((0, 0), |(taken, sum), wish| {
        let place = taken.wrapping_add(wish) & !taken;
        (taken | place, sum + place.trailing_zeros() as i32 + 1)
    })
}

/// The digits of two cells with the weights 1 or -1 that add up to `total`.
fn unit_pair(a: Open, b: Open, total: i32, differ: bool) -> (Mask, Mask) {
    let total = total * a.weight;
    if a.weight == b.weight {
        let partners = |digits: Mask| shift(digits.reverse_bits(), total - 33);
        let half = if differ && total % 2 == 0 { shift(1, total / 2 - 1) } else { 0 };
        let firsts = a.digits & partners(b.digits) & !half;
        (firsts, partners(firsts))
    } else {
        let firsts = if differ && total == 0 { 0 } else { a.digits & shift(b.digits, total) };
        (firsts, shift(firsts, -total))
    }
}

/// Adds `by` to each digit, and drops those that leave the mask.
fn shift(digits: Mask, by: i32) -> Mask {
    (u64::from(digits) << 31 >> (31 - by.clamp(-32, 31))) as Mask
}
