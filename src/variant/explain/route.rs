//! The shortest way to the next digit.
//!
//! The simplest technique strikes all that it can, round after round, until digits can be placed.
//! From each of those the way is traced back: a deduction keeps an earlier strike only if it fails
//! without it. No digit is written meanwhile, so every round sees the same empty cells.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::premises::{Candidates, Finding, Lens, is_intact, scope};
use super::setting::Setting;
use crate::engine::logic::{Deduction, Method, Pattern, Position};
use crate::engine::{CellId, Mask, mask};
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
        .filter(|it| it.placement.is_some())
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
    PLACING.iter().find_map(|&it| placements(setting, it, position).into_iter().min_by_key(gaps))
}

/// The findings that lead to a digit, each with only the strikes that it needs. The last places it.
pub fn way_to_a_digit(
    setting: &Setting,
    lens: &mut Lens,
    start: &Position,
) -> Option<Vec<Finding>> {
    let mut position = start.clone();
    let causes = vec![usize::MAX; start.grid.len() * setting.board.size()];
    let mut trail = Trail { setting, lens, start, taken: Vec::new(), causes };
    loop {
        let mut methods = Method::FROZEN.iter().chain([&(Method::Named(None), Level::Extreme)]);
        let (method, level, mut round) = methods.find_map(|&(method, level)| {
            let round = method.deductions(&setting.layout, &position);
            (!round.is_empty()).then_some((method, level, round))
        })?;
        // Two rows are easier to add up than the other seven, which tell the same.
        round.sort_by_key(|it| match &it.pattern {
            Pattern::HiddenSum { houses, .. } => houses.len(),
            _ => 0,
        });
        let round = round.into_iter().map(|deduction| Finding { method, deduction });
        let (mut goals, round): (Vec<_>, Vec<_>) =
            round.partition(|it| it.deduction.placement.is_some());
        if goals.is_empty() {
            trail.take(round, level, &mut position);
            for method in PLACING {
                goals.extend(placements(setting, method, &position));
                // The later methods would take its digit as known, which the reader does not.
                if goals.last().is_some_and(|it| it.method == Method::NakedSingle) {
                    break;
                }
            }
        }
        let ways = goals.into_iter().take(MOST_GOALS).map(|goal| trail.way_to(goal));
        if let Some((_, way)) = ways.min_by_key(|(hardest, way)| (*hardest, way.len())) {
            return Some(way);
        }
    }
}

struct Taken {
    finding: Finding,
    level: Level,
    /// How many were taken in earlier rounds.
    earlier: usize,
}

struct Trail<'a> {
    setting: &'a Setting,
    lens: &'a mut Lens,
    start: &'a Position,
    taken: Vec<Taken>,
    /// By cell and digit, the first of the taken findings that struck it.
    causes: Vec<usize>,
}

impl Trail<'_> {
    fn slot(&self, cell: CellId, digit: Mask) -> usize {
        usize::from(cell) * self.setting.board.size() + digit.trailing_zeros() as usize
    }

    fn take(&mut self, round: Vec<Finding>, level: Level, position: &mut Position) {
        let (earlier, before) = (self.taken.len(), position.clone());
        for mut finding in round {
            // A pattern that has just lost a part is found anew in the next round.
            if let Pattern::Named(argument) = &finding.deduction.pattern
                && self.taken.len() > earlier
                && !is_intact(argument, &position.grid)
            {
                continue;
            }
            self.lens.widen(self.setting, &mut finding, &before);
            for &(cell, digits) in &finding.deduction.strikes {
                for digit in mask::singles(digits & position.grid[usize::from(cell)]) {
                    let slot = self.slot(cell, digit);
                    self.causes[slot] = self.taken.len();
                }
                position.strike(cell, digits);
            }
            self.taken.push(Taken { finding, level, earlier });
        }
    }

    /// The hardest level on the way to `goal`, and that way.
    fn way_to(&mut self, mut goal: Finding) -> (Level, Vec<Finding>) {
        let mut needed = vec![Candidates::new(); self.taken.len()];
        self.require(&mut goal, self.taken.len(), &mut needed);
        let (mut hardest, mut way) = (Level::Easy, vec![goal]);
        while let Some(strikes) = needed.pop() {
            if !strikes.is_empty() {
                let Taken { finding: Finding { method, ref deduction }, level, earlier } =
                    self.taken[needed.len()];
                let pattern = deduction.pattern.clone();
                let deduction = Deduction { pattern, placement: None, strikes };
                let mut finding = Finding { method, deduction };
                self.require(&mut finding, earlier, &mut needed);
                way.push(finding);
                hardest = hardest.max(level);
            }
        }
        way.reverse();
        (hardest, way)
    }

    /// Adds to `needed`, by cause, those strikes of the `earlier` findings that `finding` rests on.
    fn require(&mut self, finding: &mut Finding, earlier: usize, needed: &mut [Candidates]) {
        let (mut position, mut doubtful) = (self.start.clone(), Vec::new());
        for (cell, digits) in scope(self.setting, &finding.deduction) {
            for digit in mask::singles(digits & position.grid[usize::from(cell)]) {
                let cause = self.causes[self.slot(cell, digit)];
                if cause < earlier {
                    position.strike(cell, digit);
                    if !needed[cause].contains(&(cell, digit)) {
                        doubtful.push((cause, cell, digit));
                    }
                }
            }
        }
        // Whole findings are spared first: those not on the way yet, and of these the latest.
        doubtful.sort_by_key(|&(cause, ..)| (!needed[cause].is_empty(), Reverse(cause)));
        let mut spare = |strikes: &[(usize, CellId, Mask)]| {
            strikes.iter().for_each(|it| position.grid[usize::from(it.1)] |= it.2);
            let again = self.lens.again(self.setting, finding, &position);
            if again.is_none() {
                strikes.iter().for_each(|it| position.strike(it.1, it.2));
            }
            again.map(|it| finding.deduction.pattern = it.pattern).is_some()
        };
        let kept: Vec<_> = doubtful.chunk_by(|a, b| a.0 == b.0).filter(|it| !spare(it)).collect();
        for strikes in kept {
            for &strike in strikes.iter().filter(|&&it| strikes.len() == 1 || !spare(&[it])) {
                needed[strike.0].push((strike.1, strike.2));
            }
        }
    }
}
