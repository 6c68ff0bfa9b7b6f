//! Cells without repeats whose digits are one of a list of sets: cages and runs.

use alloc::vec::Vec;
use core::array;

use crate::engine::MAX_SIZE;
use crate::engine::mask::{self, Mask};

/// Beyond this, trying every set costs more than it finds.
const MOST_SETS: usize = 128;

pub(in crate::engine) struct Sets(pub Vec<Mask>);

impl Sets {
    pub fn runs(size: usize, len: usize) -> Self {
        Self(mask::runs(size, len).collect())
    }

    /// The sets of `len` of the `digits`, which are a run, with this sum. `None` if they are many.
    pub fn adding_up(digits: Mask, len: usize, total: i32) -> Option<Self> {
        let mut sets = Self(Vec::new());
        sets.extend(0, mask::least(digits), mask::greatest(digits), len as i32, total)?;
        Some(sets)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn extend(&mut self, set: Mask, low: i32, high: i32, len: i32, total: i32) -> Option<()> {
        let spread = len * (len - 1) / 2;
        if len > high - low + 1 || total < len * low + spread || total > len * high - spread {
            return Some(());
        } else if len == 0 {
            self.0.push(set);
            return (self.0.len() <= MOST_SETS).then_some(());
        }
        self.extend(set | mask::of(low as usize), low + 1, high, len - 1, total - low)?;
        self.extend(set, low + 1, high, len, total)
    }

    /// Keeps what fits some set, after the singles that the set would cause.
    pub fn narrow(&self, cells: &mut [Mask]) -> Option<Mask> {
        let (mut placed, mut possible) = (0, 0);
        let (mut open, mut count) = ([0; MAX_SIZE + 1], 0);
        for &cell in cells.iter() {
            let settled = mask::if_settled(cell);
            open[count] = cell;
            count += usize::from(settled == 0);
            placed |= settled;
            possible |= cell;
        }
        let may_fit = |set: Mask| (placed & !set) | (set & !possible) == 0;
        if count == 0 {
            return self.0.contains(&placed).then_some(0);
        }
        let (mut kept, mut required) = ([0; MAX_SIZE + 1], Mask::MAX);
        for sets in self.0.chunks(4 * LANES) {
            // What the open cells would hold. No set is empty, so the padding never fits.
            let (mut rests, mut len) = ([0; 5 * LANES], 0);
            for &set in sets {
                rests[len] = set ^ placed;
                len += usize::from(may_fit(set));
            }
            rests[len] = 0;
            for rests in &rests.as_chunks().0[..len.div_ceil(LANES)] {
                required &= fit(*rests, &open[..count], &mut kept);
            }
        }
        let mut next = 0;
        for cell in cells {
            let is_open = !mask::is_settled(*cell);
            *cell = if is_open { kept[next] } else { *cell };
            next += usize::from(is_open);
        }
        (required != Mask::MAX).then_some(required)
    }
}

/// So many sets are tried side by side, in loops that compile to vector instructions.
const LANES: usize = 4;
type Lanes = [Mask; LANES];

/// Adds to `kept` what the `cells` can hold under those `sets` that fit. Returns their common digits.
fn fit(sets: Lanes, cells: &[Mask], kept: &mut [Mask]) -> Mask {
    let [mut once, mut twice, mut naked, mut faults] = [[0; LANES]; 4];
    for cell in cells {
        for lane in 0..LANES {
            let digits = cell & sets[lane];
            twice[lane] |= once[lane] & digits;
            once[lane] |= digits;
            faults[lane] |= naked[lane] & mask::if_settled(digits);
            naked[lane] |= mask::if_settled(digits);
        }
    }
    let left = |cell: Mask, lane: usize| {
        let digits = cell & sets[lane] & !naked[lane] | mask::if_settled(cell & sets[lane]);
        let hidden = digits & !twice[lane];
        if hidden == 0 { digits } else { mask::if_settled(hidden) }
    };
    for &cell in cells {
        (0..LANES).for_each(|lane| faults[lane] |= Mask::from(left(cell, lane) == 0));
    }
    let fitting: Lanes =
        array::from_fn(
            |lane| if faults[lane] | once[lane] ^ sets[lane] == 0 { Mask::MAX } else { 0 },
        );
    for (kept, &cell) in kept.iter_mut().zip(cells) {
        *kept |= (0..LANES).fold(0, |all, lane| all | left(cell, lane) & fitting[lane]);
    }
    (0..LANES).fold(Mask::MAX, |common, lane| common & (sets[lane] | !fitting[lane]))
}
