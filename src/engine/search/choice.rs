//! Which guess to make.
//!
//! A candidate is promising if it has had a part in recent dead ends (its *heat*), and if guessing
//! it has tended to settle much (its *impact*).

use alloc::vec;
use alloc::vec::Vec;

use super::learn::Learner;
use super::network::{Kind, Network};
use super::nogoods::Claim;
use crate::engine::CellId;
use crate::engine::mask::{self, Mask};
use crate::vocabulary::bits;

#[derive(Clone, Copy)]
struct Record {
    heat: f32,
    impact: f32,
}

pub struct Chooser {
    size: usize,
    /// By cell and digit.
    records: Vec<Record>,
    /// The heat of the next dead end. It grows, so that old ones fade.
    flame: f32,
    paired: Vec<Mask>,
}

impl Chooser {
    pub fn new(size: usize) -> Self {
        let records = vec![Record { heat: 0.1, impact: 50.0 / 100.0 }; size.pow(3)];
        Self { size, records, flame: 1.0, paired: vec![0; size * size] }
    }

    /// `None` if the grid is full.
    pub fn choose(&mut self, grid: &[Mask], network: &Network) -> Option<Claim> {
        self.paired.fill(0);
        for check in network.checks.iter().take_while(|check| matches!(check.kind, Kind::House(_)))
        {
            let (mut once, mut twice, mut thrice) = (0, 0, 0);
            for digits in check.cells.iter().map(|&cell| grid[usize::from(cell)]) {
                (once, twice, thrice) =
                    (once | digits, twice | once & digits, thrice | twice & digits);
            }
            check.cells.iter().for_each(|&cell| self.paired[usize::from(cell)] |= twice & !thrice);
        }
        let mut best = (-1.0, 0, 0);
        let records = self.records.chunks_exact(self.size);
        for (cell, (&digits, records)) in grid.iter().zip(records).enumerate() {
            if mask::is_settled(digits) {
                continue;
            }
            let (mut sum, mut count, mut top, mut top_paired) = (0.0, 0.0, 0, 0);
            for digit in bits(digits) {
                let Record { heat, impact } = records[digit];
                let score = heat * impact;
                (sum, count) = (sum + score, count + 1.0);
                let key = score.to_bits() & !31 | (31 - digit as u32);
                top = top.max(key);
                top_paired =
                    top_paired.max(if self.paired[cell] >> digit & 1 != 0 { key } else { 0 });
            }
            let mean = sum / count;
            for (score, key) in [(mean, top), (f32::from_bits(top_paired), top_paired)] {
                if score > best.0 {
                    best = (score, cell, key);
                }
            }
        }
        (best.0 >= 0.0).then(|| Claim { cell: best.1 as CellId, digits: 1 << (31 - best.2 % 32) })
    }

    /// Notes what share of the open choices a guess has settled: 1 if it met a dead end.
    pub fn rate(&mut self, guess: Claim, share: f32) {
        let digit = guess.digits.trailing_zeros() as usize;
        let impact = &mut self.records[usize::from(guess.cell) * self.size + digit].impact;
        *impact += (share - *impact) / 8.0;
    }

    pub fn heat(&mut self, learner: &Learner) {
        let flame = self.flame * 10.0 / learner.involved.len() as f32;
        for cell in learner.involved.iter().map(|&cell| usize::from(cell)) {
            for digit in bits(learner.decisive[cell]) {
                self.records[cell * self.size + digit].heat += flame;
            }
        }
        self.flame *= 1.0 + 1.0 / 20.0;
        if self.flame > 1e12 {
            self.records.iter_mut().for_each(|it| it.heat = (it.heat / self.flame).max(1e-12));
            self.flame = 1.0;
        }
    }
}
