//! Contradictions: a supposed digit, and the fewest steps from it to a dead end.
//!
//! A quick run of the techniques tells which false candidates fail soonest. Those few are followed
//! step by step, and then every step goes that the dead end can do without.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec;
use alloc::vec::Vec;

use super::premises::{apply, known_cells, placement, scope, scope_of_dead_end};
use super::recheck::Rechecker;
use super::setting::Setting;
use crate::engine::logic::{
    Deduction, Finding, Method, Outcome, Pattern, Position, Trial, dead_end, suppose,
};
use crate::engine::{CellId, Mask, mask};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::{Level, Technique};

/// How many of the candidates that fail soonest are followed.
const FOLLOWED: usize = 4;
/// The work that the way to one digit may take: a quick run costs one for each cell at Medium, and
/// twice as much at each level above.
const PATIENCE: usize = 3_000_000;
/// A trial with more steps than this is dropped.
const MOST_STEPS: usize = 150;

type Candidate = (CellId, Mask);

/// The quick runs at one level.
struct Tried {
    level: Level,
    fails: BTreeMap<Candidate, bool>,
    /// Each after so many rounds.
    failures: BTreeSet<(usize, Candidate)>,
}

impl Tried {
    /// Those that fail, the soonest first.
    fn soonest(&self) -> impl Iterator<Item = Candidate> {
        self.failures.iter().map(|&(_, candidate)| candidate)
    }
}

/// What lasts from round to round on the way to one digit, while candidates only go.
pub struct Memory {
    /// What is left of [`PATIENCE`].
    patience: usize,
    /// Where each quick run stalled. To go on from there is quicker than to start again.
    stalls: BTreeMap<(Candidate, Level), Position>,
}

impl Memory {
    pub const fn new() -> Self {
        Self { patience: PATIENCE, stalls: BTreeMap::new() }
    }
}

pub struct Trials<'a> {
    pub setting: &'a Setting,
    pub rechecker: &'a mut Rechecker,
    pub start: &'a Position,
    pub memory: &'a mut Memory,
}

impl Trials<'_> {
    /// Some short contradictions, by the lowest level that has any. Those come first that leave a cell
    /// one candidate, or a digit one place in a house: alone, or else together.
    pub fn shortest(&mut self, solution: &[Mask], stop: Stop<'_>) -> Result<Vec<Finding>, Stopped> {
        let mut choices = self.choices(solution);
        choices.sort_by_key(Vec::len);
        let singles = choices.iter().take_while(|choice| choice.len() == 1);
        let singles = BTreeSet::from_iter(singles.flatten().copied());
        for level in [Level::Medium, Level::Hard, Level::Expert] {
            let mut tried = Tried { level, fails: BTreeMap::new(), failures: BTreeSet::new() };
            for &candidate in &singles {
                let last_followed = tried.failures.iter().nth(FOLLOWED - 1);
                let most = last_followed.map_or(usize::MAX, |&(rounds, _)| rounds);
                self.fails(candidate, most, &mut tried, stop)?;
            }
            let mut chosen = Vec::from_iter(tried.soonest().take(FOLLOWED));
            if chosen.is_empty() {
                // If none leads to a digit, their loss may let another do so.
                let choice = self.first_to_fail(&choices, &mut tried, stop)?;
                chosen = choice.unwrap_or_else(|| tried.soonest().collect());
            }
            let mut found = Vec::new();
            for candidate in chosen {
                found.extend(self.contradiction(candidate, level, stop)?);
            }
            if !found.is_empty() {
                return Ok(found);
            }
        }
        Ok(Vec::new())
    }

    /// For each empty cell, and each digit that a house lacks, the false candidates among its options.
    fn choices(&self, solution: &[Mask]) -> Vec<Vec<Candidate>> {
        let wrong =
            |cell: CellId| self.start.grid[usize::from(cell)] & !solution[usize::from(cell)];
        let in_cell = |cell| Vec::from_iter(mask::singles(wrong(cell)).map(|digit| (cell, digit)));
        let mut choices = Vec::from_iter((0..solution.len() as CellId).map(in_cell));
        for house in &self.setting.layout.houses {
            for digit in mask::singles(mask::all(self.setting.board.size())) {
                let spots = house.cells.iter().filter(|&&cell| wrong(cell) & digit != 0);
                choices.push(spots.map(|&cell| (cell, digit)).collect());
            }
        }
        choices.retain(|choice| !choice.is_empty());
        choices
    }

    /// The first of the `choices` whose candidates all fail.
    fn first_to_fail(
        &mut self,
        choices: &[Vec<Candidate>],
        tried: &mut Tried,
        stop: Stop<'_>,
    ) -> Result<Option<Vec<Candidate>>, Stopped> {
        for choice in choices {
            let mut all_fail = true;
            for &candidate in choice {
                all_fail &= self.fails(candidate, usize::MAX, tried, stop)?;
            }
            if all_fail {
                return Ok(Some(choice.clone()));
            }
        }
        Ok(None)
    }

    /// Whether a quick run fails within `most` rounds. None does once the patience is used up.
    fn fails(
        &mut self,
        candidate: Candidate,
        most: usize,
        tried: &mut Tried,
        stop: Stop<'_>,
    ) -> Result<bool, Stopped> {
        let cost = self.start.grid.len() << (tried.level as usize - 1);
        if !tried.fails.contains_key(&candidate) && self.memory.patience >= cost {
            self.memory.patience -= cost;
            match self.quick_run(candidate, tried.level, most, stop)? {
                Outcome::Fails(rounds) => {
                    tried.fails.insert(candidate, true);
                    tried.failures.insert((rounds, candidate));
                }
                Outcome::Stalls(end) => {
                    let written = (0..).zip(end.written.iter().copied());
                    let new = written
                        .filter(|&(cell, digit)| digit != self.start.written[usize::from(cell)]);
                    tried.fails.extend(new.map(|harmless| (harmless, false)));
                    self.memory.stalls.insert((candidate, tried.level), end);
                }
                Outcome::TakesTooLong => {}
            }
        }
        Ok(tried.fails.get(&candidate) == Some(&true))
    }

    fn quick_run(
        &self,
        candidate: Candidate,
        level: Level,
        most: usize,
        stop: Stop<'_>,
    ) -> Result<Outcome, Stopped> {
        let layout = &self.setting.layout;
        let mut earlier = self.memory.stalls.range((candidate, Level::Easy)..=(candidate, level));
        if let Some((_, stall)) = earlier.next_back() {
            let mut resumed = stall.clone();
            resumed.grid.iter_mut().zip(&self.start.grid).for_each(|(old, now)| *old &= now);
            let outcome = suppose(layout, &resumed, candidate, level, most, stop)?;
            // Only a run from the start tells how soon it fails.
            if !matches!(outcome, Outcome::Fails(_)) {
                return Ok(outcome);
            }
        }
        suppose(layout, self.start, candidate, level, most, stop)
    }

    /// The contradiction of one candidate, if the techniques up to `level` lead to it.
    fn contradiction(
        &mut self,
        supposed: Candidate,
        level: Level,
        stop: Stop<'_>,
    ) -> Result<Option<Finding>, Stopped> {
        let Some(trial) = self.follow(supposed, level, stop)? else { return Ok(None) };
        let mut trial = self.without_side_roads(supposed, trial);
        if trial.findings.len() > MOST_STEPS {
            return Ok(None);
        }
        for nth in (0..trial.findings.len()).rev() {
            stop::check(stop)?;
            let Some((before, [_, after @ ..])) = trial.findings.split_at_checked(nth) else {
                continue;
            };
            let others = before.iter().chain(after);
            if let Some(shorter) = self.rechecker.replay(self.setting, supposed, others, self.start)
            {
                trial = self.without_side_roads(supposed, shorter);
            }
        }
        let pattern = Pattern::Trial(Box::new(trial));
        let deduction = Deduction { pattern, placement: None, strikes: vec![supposed] };
        Ok(Some(Finding { method: Method::Named(Some(Technique::Contradiction)), deduction }))
    }

    /// All that follows from a digit, breadth first, up to a dead end.
    fn follow(
        &mut self,
        (cell, digit): Candidate,
        level: Level,
        stop: Stop<'_>,
    ) -> Result<Option<Trial>, Stopped> {
        let (setting, layout) = (self.setting, &self.setting.layout);
        let (mut position, mut findings) = (self.start.clone(), Vec::new());
        position.write(layout, cell, digit);
        let mut wave = Vec::new();
        let mut levels = Level::ALL[1..=level as usize].iter();
        loop {
            stop::check(stop)?;
            if let Some(dead_end) = dead_end(layout, self.start, &position.grid) {
                return Ok(Some(Trial { findings, dead_end }));
            }
            let Some(mut next) = wave.pop() else {
                // A harder level is for when the easier ones have nothing new.
                let Some(&level) = levels.next() else { return Ok(None) };
                let easy = if level == Level::Medium { Method::of_level(Level::Easy) } else { &[] };
                wave = setting.findings(
                    easy.iter().chain(Method::of_level(level)),
                    &position,
                    stop,
                )?;
                wave.reverse();
                continue;
            };
            self.rechecker.widen(setting, &mut next, &position);
            if let Some(next) = self.rechecker.what_holds(setting, &next, &position) {
                apply(layout, &next.deduction, &mut position);
                findings.push(next);
                levels = Level::ALL[1..=level as usize].iter();
            }
        }
    }

    /// The trial with only the findings, and the strikes of each, that a later one may rest on.
    fn without_side_roads(&mut self, supposed: Candidate, trial: Trial) -> Trial {
        let (setting, mut position) = (self.setting, self.start.clone());
        position.write(&setting.layout, supposed.0, supposed.1);
        let mut grids = vec![position.grid.clone()];
        for finding in &trial.findings {
            apply(&setting.layout, &finding.deduction, &mut position);
            grids.push(position.grid.clone());
        }
        let (mut wanted, mut kept) = (vec![0; position.grid.len()], Vec::new());
        let mut premises = scope_of_dead_end(setting, trial.dead_end);
        let mut written_premises = Vec::new();
        for (finding, grids) in trial.findings.iter().zip(grids.windows(2)).rev() {
            premises.drain(..).for_each(|(cell, digits)| wanted[usize::from(cell)] |= digits);
            let (before, after) = (&grids[0], &grids[1]);
            let placed = placement(&finding.deduction, before).map(|(cell, _)| cell);
            let is_used =
                (0..wanted.len()).any(|cell| before[cell] & !after[cell] & wanted[cell] != 0);
            if !is_used && !placed.is_some_and(|cell| written_premises.contains(&cell)) {
                continue;
            }
            let mut finding = finding.clone();
            let strikes = &mut finding.deduction.strikes;
            match placed {
                Some(cell) if !strikes.is_empty() => premises.push((cell, Mask::MAX)),
                _ => strikes.retain_mut(|(cell, digits)| {
                    *digits &= wanted[usize::from(*cell)];
                    *digits != 0
                }),
            }
            premises.extend(scope(setting, &finding.deduction));
            written_premises.extend(known_cells(setting, &finding.deduction));
            kept.push(finding);
        }
        self.rechecker.replay(setting, supposed, kept.iter().rev(), self.start).unwrap_or(trial)
    }
}
