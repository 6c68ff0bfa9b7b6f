//! The shortest way to the next digit.
//!
//! The simplest technique strikes all that it can, round after round, until digits can be placed.
//! From each of those the way is traced back: a deduction keeps an earlier strike only if it fails
//! without it. No digit is written meanwhile, so every round sees the same empty cells.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::premises::{Candidates, Finding, Rechecker, is_intact, scope};
use super::setting::Setting;
use crate::engine::logic::{Deduction, Method, Pattern, Position};
use crate::engine::{CellId, Mask, mask};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

/// The methods up to Medium that place digits, simplest first.
const PLACING: [Method; 6] = [
    Method::HiddenSingleInRegion,
    Method::LastInCage,
    Method::HiddenSingle,
    Method::NakedSingle,
    Method::LastCell,
    Method::HouseSum,
];

/// How many of the digits that a round offers have their ways compared.
const MOST_GOALS: usize = 16;

fn placements(setting: &Setting, method: Method, position: &Position) -> Vec<Finding> {
    let found = method.deductions(&setting.layout, position).into_iter();
    found
        .filter(|deduction| deduction.placement.is_some())
        .map(|deduction| Finding { method, deduction })
        .collect()
}

/// A digit of the simplest kind, in the fullest house, where it is easiest to see.
pub fn easiest_digit(setting: &Setting, position: &Position) -> Option<Finding> {
    let gaps = |finding: &Finding| match finding.deduction.pattern {
        Pattern::HiddenSingle { house } => {
            let cells = setting.members(house).iter();
            cells.filter(|&&cell| position.written[usize::from(cell)] == 0).count()
        }
        _ => 0,
    };
    PLACING
        .iter()
        .find_map(|&method| placements(setting, method, position).into_iter().min_by_key(gaps))
}

/// The findings that lead to a digit, each with only the strikes that it needs. The last places it.
pub fn way_to_a_digit(
    setting: &Setting,
    rechecker: &mut Rechecker,
    start: &Position,
    stop: Stop<'_>,
) -> Result<Option<Vec<Finding>>, Stopped> {
    let mut position = start.clone();
    let causes = vec![usize::MAX; start.grid.len() * setting.board.size()];
    let mut trail = Trail { setting, rechecker, start, taken: Vec::new(), causes };
    while let Some(Graded { level, findings }) = simplest_round(setting, &position, stop)? {
        let (mut goals, strikes): (Vec<_>, Vec<_>) =
            findings.into_iter().partition(|finding| finding.deduction.placement.is_some());
        if goals.is_empty() {
            trail.take(strikes, level, &mut position, stop)?;
            for method in PLACING {
                goals.extend(placements(setting, method, &position));
                // The later methods would take its digit as known, which the reader does not.
                if goals.last().is_some_and(|goal| goal.method == Method::NakedSingle) {
                    break;
                }
            }
        }
        let ways = goals.into_iter().take(MOST_GOALS).map(|goal| trail.way_to(goal, stop));
        let ways = ways.collect::<Result<Vec<_>, _>>()?;
        if let Some(way) = ways.into_iter().min_by_key(|way| (way.level, way.findings.len())) {
            return Ok(Some(way.findings));
        }
    }
    Ok(None)
}

/// Some findings, and the level of the hardest.
struct Graded {
    level: Level,
    findings: Vec<Finding>,
}

/// All that the simplest method with anything to offer finds.
fn simplest_round(
    setting: &Setting,
    position: &Position,
    stop: Stop<'_>,
) -> Result<Option<Graded>, Stopped> {
    for level in Level::ALL {
        let methods = match level {
            Level::Extreme => &[Method::Named(None)],
            _ => Method::of_level(level),
        };
        for &method in methods {
            let mut deductions = method.deductions_until(&setting.layout, position, stop)?;
            // Two rows are easier to add up than the other seven, which tell the same.
            deductions.sort_by_key(|deduction| match &deduction.pattern {
                Pattern::HiddenSum { houses, .. } => houses.len(),
                _ => 0,
            });
            if !deductions.is_empty() {
                let findings =
                    deductions.into_iter().map(|deduction| Finding { method, deduction });
                return Ok(Some(Graded { level, findings: findings.collect() }));
            }
        }
    }
    Ok(None)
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

struct Trail<'a> {
    setting: &'a Setting,
    rechecker: &'a mut Rechecker,
    start: &'a Position,
    taken: Vec<Taken>,
    /// By cell and digit, the first of the taken findings that struck it.
    causes: Vec<usize>,
}

impl Trail<'_> {
    fn slot(&self, cell: CellId, digit: Mask) -> usize {
        usize::from(cell) * self.setting.board.size() + digit.trailing_zeros() as usize
    }

    fn take(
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
    fn way_to(&mut self, mut goal: Finding, stop: Stop<'_>) -> Result<Graded, Stopped> {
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
