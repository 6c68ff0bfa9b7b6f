//! The shortest way to the next digit.
//!
//! The simplest technique strikes all that it can, round after round, until digits can be placed.
//! From each of those the way is traced back. If the best is long, the search is made again with all
//! the techniques of the puzzle's level in each round, which finds short cuts. No digit is written
//! meanwhile, so every round sees the same empty cells.
//!
//! A hint chooses among the first 16 digits, by the lowest level and then the shortest way, and
//! looks for a short cut if that has over four steps. Contradictions come last: by the lowest
//! level, and first those that give a digit at once and fail soonest.

use alloc::vec::Vec;

use super::recheck::Rechecker;
use super::setting::Setting;
use super::trail::{Graded, Trail};
use super::trial::{Memory, Trials};
use crate::engine::Mask;
use crate::engine::logic::{Finding, Method, Pattern, Position};
use crate::stop::{Stop, Stopped};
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

/// A way of up to so many steps needs no short cut.
const SHORT: usize = 4;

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

/// The search for a way from one position.
pub struct Route<'a> {
    pub setting: &'a Setting,
    pub rechecker: &'a mut Rechecker,
    pub start: &'a Position,
    pub solution: &'a [Mask],
}

/// Which techniques a round has.
#[derive(Clone, Copy)]
enum Breadth {
    /// The simplest that has anything to offer.
    Simplest,
    UpTo(Level),
}

impl Route<'_> {
    /// The findings that lead to a digit, each with only the strikes that it needs. The last places it.
    pub fn way_to_a_digit(
        &mut self,
        puzzle_level: impl FnOnce(Stop<'_>) -> Result<Level, Stopped>,
        stop: Stop<'_>,
    ) -> Result<Option<Vec<Finding>>, Stopped> {
        let Some(mut best) = self.search(Breadth::Simplest, stop)? else { return Ok(None) };
        if best.length() > SHORT && best.level < Level::Extreme {
            let highest = puzzle_level(stop)?.min(Level::Expert);
            let levels = best.level.max(Level::Medium) as usize..=highest as usize;
            for &level in Level::ALL.get(levels).unwrap_or_default() {
                // A harder technique must save more than one step.
                let most = best.length() - usize::from(level > best.level);
                let other = self.search(Breadth::UpTo(level), stop)?;
                best = other.filter(|other| other.length() < most).unwrap_or(best);
                if best.length() <= SHORT {
                    break;
                }
            }
        }
        Ok(Some(best.findings))
    }

    fn search(&mut self, breadth: Breadth, stop: Stop<'_>) -> Result<Option<Graded>, Stopped> {
        let (setting, mut position) = (self.setting, self.start.clone());
        let mut trail = Trail::new(setting, self.rechecker, self.start);
        let memory = &mut Memory::new();
        loop {
            let Graded { level, findings } = match breadth {
                Breadth::Simplest => {
                    let trials =
                        Trials { setting, rechecker: trail.rechecker, start: &position, memory };
                    simplest_round(trials, self.solution, stop)?
                }
                Breadth::UpTo(level) => {
                    let levels = Level::ALL[..=level as usize].iter();
                    let methods = levels.flat_map(|&level| Method::of_level(level));
                    Graded { level, findings: setting.findings(methods, &position, stop)? }
                }
            };
            if findings.is_empty() {
                return Ok(None);
            }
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
            if let Some(way) = ways.into_iter().min_by_key(|way| (way.level, way.length())) {
                return Ok(Some(way));
            }
        }
    }
}

/// All that the simplest method with anything to offer finds, or else some contradictions.
fn simplest_round(
    mut trials: Trials<'_>,
    solution: &[Mask],
    stop: Stop<'_>,
) -> Result<Graded, Stopped> {
    for level in Level::ALL {
        let methods = match level {
            Level::Extreme => &[Method::Named(None)],
            _ => Method::of_level(level),
        };
        for method in methods {
            let findings = trials.setting.findings([method], trials.start, stop)?;
            if !findings.is_empty() {
                return Ok(Graded { level, findings });
            }
        }
    }
    Ok(Graded { level: Level::Extreme, findings: trials.shortest(solution, stop)? })
}
