//! Linear sums: bounds while many cells are open, and exact for the last few.

use alloc::vec;
use alloc::vec::Vec;

use crate::engine::CellId;
use crate::engine::cells::Cells;
use crate::engine::mask::{self, Mask};
use crate::engine::sight::Sight;

/// With so few open cells, every way to fill them is tried.
const EXACT: usize = 3;

/// A cell and its weight.
pub(in crate::engine) type Term = (CellId, i32);

pub(in crate::engine) struct Sum {
    pub groups: Vec<Group>,
    pub total: i32,
    /// By cell, and the greatest without its sign.
    weights: Vec<i32>,
    heaviest: i32,
    /// By cell, which of the first 64 it sees.
    sees: Vec<u64>,
}

/// The cells `start..end`, which see each other, times a weight. A heavier cell is in several
/// groups: `2a + b` is bounded as `(a + b) + a`, which knows that `a` and `b` differ.
#[derive(Clone, Copy)]
pub(in crate::engine) struct Group {
    pub start: usize,
    pub end: usize,
    pub weight: i32,
    /// Where the widest group with this start ends.
    pub clique_end: usize,
}

#[derive(Clone, Copy, Default)]
struct Open {
    nth: usize,
    weight: i32,
    digits: Mask,
}

impl Sum {
    /// Sorts the terms into cliques, the largest that is easily found first.
    pub fn cliques(terms: &[Term], sight: &Sight) -> Vec<Vec<Term>> {
        let (mut left, mut cliques) = (terms.to_vec(), Vec::new());
        while !left.is_empty() {
            let clique_from = |&(seed, weight): &Term| {
                let (mut members, mut count) = (Cells::of(&[seed]), 1);
                let mut seen_by_all = sight[seed];
                for &(cell, _) in left.iter().filter(|term| (term.1 > 0) == (weight > 0)) {
                    if seen_by_all.contains(cell) {
                        members.insert(cell);
                        seen_by_all = seen_by_all & sight[cell];
                        count += 1;
                    }
                }
                (count, members)
            };
            let largest = left.iter().take(8).map(clique_from).max_by_key(|&(count, _)| count);
            let (_, members) = largest.unwrap_or_default();
            cliques.push(left.extract_if(.., |term| members.contains(term.0)).collect());
        }
        cliques
    }

    /// The cells of a clique see each other, and their weights have one sign.
    pub fn new(cliques: Vec<Vec<Term>>, total: i32, sight: &Sight) -> (Vec<CellId>, Self) {
        let (mut cells, mut weights, mut groups) = (Vec::new(), Vec::<i32>::new(), Vec::new());
        for mut clique in cliques {
            clique.sort_unstable_by_key(|&(cell, weight)| (-weight.abs(), cell));
            let (start, clique_end) = (cells.len(), cells.len() + clique.len());
            for (nth, &(cell, weight)) in clique.iter().enumerate() {
                cells.push(cell);
                weights.push(weight);
                let weight = weight - clique.get(nth + 1).map_or(0, |next| next.1);
                let group = Group { start, end: cells.len(), weight, clique_end };
                groups.extend((weight != 0).then_some(group));
            }
        }
        let seen = |&cell: &CellId| {
            (0..64).zip(&cells).map(|(nth, &other)| u64::from(sight.sees(cell, other)) << nth).sum()
        };
        let sees = cells.iter().map(seen).collect();
        let heaviest = weights.iter().fold(0, |most, weight| weight.abs().max(most));
        (cells, Self { groups, total, weights, heaviest, sees })
    }

    /// `len` different digits add up to `total`.
    pub fn distinct(len: usize, total: i32) -> Self {
        let groups = vec![Group { start: 0, end: len, weight: 1, clique_end: len }];
        Self { groups, total, weights: vec![1; len], heaviest: 1, sees: vec![u64::MAX; len] }
    }

    /// How far from the total any digits up to `greatest` can add up to.
    #[cfg(not(vectors = "none"))]
    pub fn reach(&self, greatest: usize) -> i32 {
        self.total.abs() + self.heaviest * (self.weights.len() * greatest) as i32
    }

    pub fn is_one_group(&self) -> bool {
        matches!(self.groups[..], [Group { weight: 1, .. }])
    }

    pub fn narrow(&self, cells: &mut [Mask]) -> Option<()> {
        if cells.iter().filter(|&&digits| !mask::is_settled(digits)).count() > EXACT {
            return self.bound(cells);
        }
        let (mut open, mut count) = ([Open::default(); EXACT + 1], 0);
        let mut rest = self.total;
        for (nth, (&digits, &weight)) in cells.iter().zip(&self.weights).enumerate() {
            open[count] = Open { nth, weight, digits };
            let is_settled = mask::is_settled(digits);
            count += usize::from(!is_settled);
            rest -= if is_settled { weight * mask::least(digits) } else { 0 };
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
        for &Group { start, end, weight, clique_end } in &self.groups {
            let group = &cells[start..end];
            let (least, greatest) = match *group {
                [cell] => (mask::least(cell), mask::greatest(cell)),
                _ => Parking::of(group, &cells[start..clique_end]).sums,
            };
            let (low, high) = if weight > 0 { (least, greatest) } else { (greatest, least) };
            slack -= weight * low;
            excess += weight * high;
        }
        if slack < 0 || excess < 0 {
            return None;
        }
        let room = slack.min(excess);
        if room
            >= self.heaviest * (mask::greatest(cells.iter().fold(0, |all, cell| all | cell)) - 1)
        {
            return Some(());
        }
        let is_tight = |(&cell, weight): (&Mask, &i32)| {
            (mask::greatest(cell) - mask::least(cell)) * weight.abs() > room
        };
        for clique in self.groups.chunk_by(|a, b| a.start == b.start) {
            let Group { start, end, weight, .. } = clique[clique.len() - 1];
            if !cells[start..end].iter().zip(&self.weights[start..]).any(is_tight) {
                continue;
            }
            let (rise, fall) = if weight > 0 { (slack, excess) } else { (excess, slack) };
            let parking = Parking::of(&cells[start..end], &cells[start..end]);
            for (cell, weight) in cells[start..end].iter_mut().zip(&self.weights[start..]) {
                let steps = |room: i32| if weight.abs() < 2 { room } else { room / weight.abs() };
                let (top, bottom) = parking.free(*cell);
                *cell &= mask::up_to(top + steps(rise)) & !mask::up_to(bottom - steps(fall) - 1);
            }
        }
        Some(())
    }
}

/// Each cell of a group takes the least free digit from its least candidate on: no different digits
/// for the cells have a smaller sum. The same goes from above.
struct Parking {
    /// The digits that some cell of the clique has.
    present: Mask,
    /// The digits that are taken, or not present. From above, `d` is bit `32 - d`.
    low: u64,
    high: u64,
    sums: (i32, i32),
}

impl Parking {
    /// All groups of a `clique` skip the same digits, so that none parks beyond the widest.
    #[inline]
    fn of(cells: &[Mask], clique: &[Mask]) -> Self {
        let absent = !clique.iter().fold(0, |all, cell| all | cell);
        let (mut low, mut high) = (u64::from(absent), u64::from(absent.reverse_bits()));
        let mut sums = (cells.len() as i32, 32 * cells.len() as i32);
        let park = |taken: &mut u64, wish: u64| {
            let place = taken.wrapping_add(wish) & !*taken;
            *taken |= place;
            place.trailing_zeros() as i32
        };
        for &cell in cells {
            sums.0 += park(&mut low, mask::lowest(cell).into());
            sums.1 -= park(&mut high, 1 << cell.leading_zeros());
        }
        Self { present: !absent, low, high, sums }
    }

    /// The greatest and the least digit that `cell` can hold at no cost. The others take at least
    /// the parked digits but for the last of this cell's run.
    fn free(&self, cell: Mask) -> (i32, i32) {
        let (least, greatest) = (mask::least(cell), mask::greatest(cell));
        let top = least + (self.low >> least).trailing_ones() as i32;
        let bottom = greatest - (self.high >> (33 - greatest)).trailing_ones() as i32;
        let (to_top, from_bottom) = (mask::up_to(top), !mask::up_to(bottom - 1));
        (mask::greatest(self.present & to_top), mask::least(self.present & from_bottom))
    }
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Model;

    #[test]
    fn bounds_keep_every_filling_of_cells_with_unequal_weights() {
        let sight = Sight::new(&Model::new(9, &Vec::from_iter(0..81), [None; 81].into_iter()));
        let choices = [0b1_0000_0001, 0b0_0000_0110, 0b0_1100_0000, 0b0_0001_0101, mask::all(9)];
        let triples = |[a, b, c]: [Vec<Mask>; 3]| {
            let pairs = a.iter().flat_map(|&a| b.iter().map(move |&b| (a, b)));
            Vec::from_iter(pairs.flat_map(|(a, b)| c.iter().map(move |&c| [a, b, c])))
        };
        for weights in [[1, 1, 1], [2, 1, 1], [2, 2, 1], [3, 2, 1], [-10, -10, -1]] {
            for cells in triples([(); 3].map(|()| choices.to_vec())) {
                let fillings = triples(cells.map(|cell| mask::singles(cell).collect()));
                for filling in fillings.into_iter().filter(|[a, b, c]| a != b && a != c && b != c) {
                    let total = (0..3).map(|nth| weights[nth] * mask::least(filling[nth])).sum();
                    let (_, sum) = Sum::new(vec![(0..).zip(weights).collect()], total, &sight);
                    let mut left = cells;
                    let is_kept = sum.bound(&mut left).is_some()
                        && (0..3).all(|nth| left[nth] & filling[nth] != 0);
                    assert!(is_kept, "{weights:?} {cells:?} {filling:?}");
                }
            }
        }
    }
}
