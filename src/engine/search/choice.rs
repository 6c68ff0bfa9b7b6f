//! Which guess to make.
//!
//! A candidate is promising if it has had a part in recent dead ends (its *heat*), and if guessing
//! it has tended to settle much (its *impact*). It is scored by their product if it is one of
//! only two spots in a house, and otherwise by the mean of its cell, since all may have to be tried.

use alloc::vec;
use alloc::vec::Vec;

use super::houses::Houses;
use super::nogoods::Claim;
use super::state::State;
use crate::engine::CellId;
use crate::engine::mask::{self, Mask};
use crate::vocabulary::bits;

/// About how many dead ends a candidate's heat lasts, and how many guesses its impact.
const HEAT_MEMORY: f32 = 40.0;
const IMPACT_MEMORY: f32 = 3.0;

#[derive(Clone, Copy)]
struct Record {
    heat: f32,
    impact: f32,
}

impl Record {
    fn score(&self) -> f32 {
        self.heat * self.impact
    }
}

pub struct Chooser {
    size: usize,
    /// By cell and digit.
    records: Vec<Record>,
    /// By cell, the best score of any digit.
    ceilings: Vec<f32>,
    /// The heat of the next dead end. It grows, so that old ones fade.
    flame: f32,
}

impl Chooser {
    pub fn new(size: usize, cell_count: usize) -> Self {
        let record = Record { heat: 0.1, impact: 0.3 };
        let (records, ceilings) =
            (vec![record; size * cell_count], vec![record.score(); cell_count]);
        Self { size, records, ceilings, flame: 1.0 }
    }

    /// `None` if the grid is full.
    pub fn choose(&self, state: &State, houses: &Houses) -> Option<Claim> {
        let grid = &state.grid;
        grid.iter().find(|&&digits| !mask::is_settled(digits))?;
        let mut best = (-1.0, 0, 0);
        for (cell, (&digits, &ceiling)) in grid.iter().zip(&self.ceilings).enumerate() {
            if mask::is_settled(digits) | (ceiling <= best.0) {
                continue;
            }
            let records = &self.records[cell * self.size..][..self.size];
            // Positive floats sort as their bits do, so the digit can ride in the lowest five.
            let key = |digit: usize| records[digit].score().to_bits() & !31 | (31 - digit as u32);
            let (mut sum, mut count, mut top) = (0.0, 0.0, 0);
            for digit in bits(digits) {
                (sum, count, top) =
                    (sum + records[digit].score(), count + 1.0, top.max(key(digit)));
            }
            // A cell with few candidates is worth a little more.
            let mean = sum / (count + 0.15 * count * count);
            if mean > best.0 {
                best = (mean, cell, top);
            }
            let as_pair = |key: u32| f32::from_bits(key) * 0.825;
            if as_pair(top) > best.0 {
                for digit in bits(digits) {
                    if as_pair(key(digit)) > best.0 && houses.is_paired(cell, digit, &state.spots) {
                        best = (as_pair(key(digit)), cell, key(digit));
                    }
                }
            }
        }
        Some(Claim { cell: best.1 as CellId, digits: 1 << (31 - best.2 % 32) })
    }

    /// In about the number of dead ends that the cell would be blamed for.
    pub fn heat_by_cell(&self) -> impl Iterator<Item = f32> {
        let heat = |records: &[Record]| records.iter().map(|record| record.heat).sum::<f32>();
        self.records.chunks(self.size).map(move |records| heat(records) / (2.0 * self.flame))
    }

    /// Notes what share of the grid's freedom a guess has taken: 1 if it met a dead end.
    pub fn rate(&mut self, guess: Claim, share: f32) {
        let cell = usize::from(guess.cell);
        let records = &mut self.records[cell * self.size..][..self.size];
        let impact = &mut records[guess.digits.trailing_zeros() as usize].impact;
        *impact += (share - *impact) / IMPACT_MEMORY;
        self.ceilings[cell] = records.iter().map(Record::score).fold(0.0, f32::max);
    }

    /// Shares out the heat of a dead end among the `decisive` digits of each cell.
    pub fn heat(&mut self, decisive: impl Iterator<Item = Mask> + Clone) {
        let share = 10.0 * self.flame
            / decisive.clone().filter(|&digits| digits != 0).count().max(1) as f32;
        for (cell, digits) in decisive.enumerate() {
            for digit in bits(digits) {
                let record = &mut self.records[cell * self.size + digit];
                record.heat += share;
                self.ceilings[cell] = self.ceilings[cell].max(record.score());
            }
        }
        self.flame *= 1.0 + 1.0 / HEAT_MEMORY;
        if self.flame > 1e12 {
            let cool = |heat: &mut f32| *heat = (*heat / self.flame).max(1e-12);
            self.records
                .iter_mut()
                .map(|record| &mut record.heat)
                .chain(&mut self.ceilings)
                .for_each(cool);
            self.flame = 1.0;
        }
    }
}
