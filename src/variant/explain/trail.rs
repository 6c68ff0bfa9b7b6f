//! Rounds of strikes, and which of them a digit needs: a deduction keeps an earlier strike only if it
//! fails without it.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::premises::{Candidates, is_intact, scope};
use super::recheck::Rechecker;
use super::setting::Setting;
use crate::engine::logic::{Deduction, Finding, Pattern, Position};
use crate::engine::{CellId, Mask, mask};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

/// Some findings, and the level of the hardest.
pub struct Graded {
    pub level: Level,
    pub findings: Vec<Finding>,
}

impl Graded {
    /// How many steps there are to follow, with those inside contradictions.
    pub fn length(&self) -> usize {
        let inner = |finding: &Finding| match &finding.deduction.pattern {
            Pattern::Trial(trial) => trial.findings.len(),
            _ => 0,
        };
        self.findings.len() + self.findings.iter().map(inner).sum::<usize>()
    }
}

/// A candidate, and the taken finding that struck it.
#[derive(Clone, Copy)]
struct Strike {
    cause: usize,
    cell: CellId,
    digit: Mask,
}

struct Taken {
    finding: Finding,
    level: Level,
    /// How many were taken in earlier rounds.
    earlier: usize,
}

pub struct Trail<'a> {
    setting: &'a Setting,
    pub rechecker: &'a mut Rechecker,
    start: &'a Position,
    taken: Vec<Taken>,
    /// By cell and digit, the first of the taken findings that struck it.
    causes: Vec<usize>,
}

impl<'a> Trail<'a> {
    pub fn new(setting: &'a Setting, rechecker: &'a mut Rechecker, start: &'a Position) -> Self {
        let causes = vec![usize::MAX; start.grid.len() * setting.board.size()];
        Self { setting, rechecker, start, taken: Vec::new(), causes }
    }

    fn slot(&self, cell: CellId, digit: Mask) -> usize {
        usize::from(cell) * self.setting.board.size() + digit.trailing_zeros() as usize
    }

    /// Carries out the strikes of a round, all of which was found in `position`.
    pub fn take(
        &mut self,
        round: Vec<Finding>,
        level: Level,
        position: &mut Position,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (earlier, before) = (self.taken.len(), position.clone());
        for mut finding in round {
            stop::check(stop)?;
            // A pattern that has just lost a part is found anew in the next round.
            if let Pattern::Named(argument) = &finding.deduction.pattern
                && self.taken.len() > earlier
                && !is_intact(argument, &position.grid)
            {
                continue;
            }
            self.rechecker.widen(self.setting, &mut finding, &before);
            for &(cell, digits) in &finding.deduction.strikes {
                for digit in mask::singles(digits & position.grid[usize::from(cell)]) {
                    let slot = self.slot(cell, digit);
                    self.causes[slot] = self.taken.len();
                }
                position.strike(cell, digits);
            }
            self.taken.push(Taken { finding, level, earlier });
        }
        Ok(())
    }

    /// The findings that lead to `goal`, and that one.
    pub fn way_to(&mut self, mut goal: Finding, stop: Stop<'_>) -> Result<Graded, Stopped> {
        let mut needed = vec![Candidates::new(); self.taken.len()];
        self.require(&mut goal, self.taken.len(), &mut needed, stop)?;
        let (mut hardest, mut way) = (Level::Easy, vec![goal]);
        while let Some(strikes) = needed.pop() {
            if !strikes.is_empty() {
                let Taken { finding: Finding { method, ref deduction }, level, earlier } =
                    self.taken[needed.len()];
                let pattern = deduction.pattern.clone();
                let deduction = Deduction { pattern, placement: None, strikes };
                let mut finding = Finding { method, deduction };
                self.require(&mut finding, earlier, &mut needed, stop)?;
                way.push(finding);
                hardest = hardest.max(level);
            }
        }
        way.reverse();
        Ok(Graded { level: hardest, findings: way })
    }

    /// Adds to `needed`, by cause, those strikes of the `earlier` findings that `finding` rests on.
    fn require(
        &mut self,
        finding: &mut Finding,
        earlier: usize,
        needed: &mut [Candidates],
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let (mut position, mut doubtful) = (self.start.clone(), Vec::new());
        for (cell, digits) in scope(self.setting, &finding.deduction) {
            for digit in mask::singles(digits & position.grid[usize::from(cell)]) {
                let cause = self.causes[self.slot(cell, digit)];
                if cause < earlier {
                    position.strike(cell, digit);
                    if !needed[cause].contains(&(cell, digit)) {
                        doubtful.push(Strike { cause, cell, digit });
                    }
                }
            }
        }
        // Whole findings are spared first: those not on the way yet, and of these the latest.
        doubtful.sort_by_key(|&Strike { cause, .. }| (!needed[cause].is_empty(), Reverse(cause)));
        let mut can_spare = |strikes: &[Strike]| {
            stop::check(stop)?;
            for strike in strikes {
                position.grid[usize::from(strike.cell)] |= strike.digit;
            }
            let Some(again) = self.rechecker.again(self.setting, finding, &position) else {
                strikes.iter().for_each(|strike| position.strike(strike.cell, strike.digit));
                return Ok(false);
            };
            finding.deduction.pattern = again.pattern;
            Ok(true)
        };
        let mut kept = Vec::new();
        for strikes in doubtful.chunk_by(|a, b| a.cause == b.cause) {
            if !can_spare(strikes)? {
                kept.push(strikes);
            }
        }
        for strikes in kept {
            for &strike in strikes {
                if strikes.len() == 1 || !can_spare(&[strike])? {
                    needed[strike.cause].push((strike.cell, strike.digit));
                }
            }
        }
        Ok(())
    }
}
