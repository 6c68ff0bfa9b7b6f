//! Whether a deduction still holds with other candidates.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::premises::{
    Candidates, Tally, apply, digits_in, is_intact, known_cells, spread, still_in,
};
use super::setting::{Setting, ThermometerParts};
use crate::engine::logic::{
    Deduction, Finding, Layout, Pattern, Position, Trial, adding_up, dead_end,
};
use crate::engine::{CellId, Cells, Mask, mask};

/// Makes single deductions again, without a search of the whole grid.
#[derive(Clone)]
pub struct Rechecker {
    /// The layout with only the constraints that the last deduction was about.
    focused: Layout,
}

impl Rechecker {
    pub fn new(setting: &Setting) -> Self {
        Self { focused: setting.layout.clone() }
    }

    /// Makes a thermometer's pair bring in all the others.
    pub fn widen(&mut self, setting: &Setting, finding: &mut Finding, position: &Position) {
        if matches!(finding.deduction.pattern, Pattern::Pair { .. })
            && let Some(whole) = self.again(setting, finding, position)
        {
            finding.deduction = whole;
        }
    }

    /// All that the same reasoning finds in `position`, if that includes the finding's conclusion.
    /// `None` too for a pattern of fixed shape, which needs all that it may rest on.
    pub fn again(
        &mut self,
        setting: &Setting,
        finding: &Finding,
        position: &Position,
    ) -> Option<Deduction> {
        let old = &finding.deduction;
        if let Pattern::Trial(trial) = &old.pattern {
            let trial = self.replay(setting, *old.strikes.first()?, &trial.findings, position)?;
            let strikes = old.strikes.clone();
            return Some(Deduction {
                pattern: Pattern::Trial(Box::new(trial)),
                placement: None,
                strikes,
            });
        }
        let mut found = self.redo(setting, finding, position)?.into_iter();
        found.find(|new| covers(new, old, &position.grid))
    }

    /// Supposes a digit in `start`, and takes those of the `findings` that hold, up to a dead end.
    pub fn replay<'a>(
        &mut self,
        setting: &Setting,
        (cell, digit): (CellId, Mask),
        findings: impl IntoIterator<Item = &'a Finding>,
        start: &Position,
    ) -> Option<Trial> {
        let (layout, mut position) = (&setting.layout, start.clone());
        let (mut rest, mut findings) = (findings.into_iter(), Vec::new());
        position.write(layout, cell, digit);
        loop {
            if let Some(dead_end) = dead_end(layout, start, &position.grid) {
                return Some(Trial { findings, dead_end });
            }
            let next = rest.find_map(|finding| self.what_holds(setting, finding, &position))?;
            apply(layout, &next.deduction, &mut position);
            findings.push(next);
        }
    }

    /// The part of the finding's conclusion that is new and follows in `position`, in which other
    /// digits may be written than where it was found.
    pub fn what_holds(
        &mut self,
        setting: &Setting,
        finding: &Finding,
        position: &Position,
    ) -> Option<Finding> {
        let (Finding { method, deduction: old }, Position { grid, written }) = (finding, position);
        let is_new = |&(cell, digits): &(CellId, Mask)| {
            written[usize::from(cell)] == 0 && grid[usize::from(cell)] & digits != 0
        };
        if !old.placement.iter().chain(&old.strikes).any(is_new) {
            return None;
        }
        let (cell, digit) = old.placement.unwrap_or_default();
        let search = || {
            let mut found = method.deductions(&setting.layout, position);
            found.retain(|new| new.pattern == old.pattern);
            found
        };
        let found = match &old.pattern {
            Pattern::NakedSingle => {
                return (grid[usize::from(cell)] == digit).then(|| finding.clone());
            }
            Pattern::HiddenSingle { house } => {
                let spots = Setting::spots(setting.members(*house), digit, grid);
                return (spots.len() == 1).then(|| finding.clone());
            }
            Pattern::HiddenSum { .. } => vec![hidden_sum(setting, old, position)?],
            _ => self.redo(setting, finding, position).unwrap_or_else(search),
        };
        found.into_iter().find_map(|mut new| {
            new.strikes
                .iter_mut()
                .for_each(|(cell, digits)| *digits &= digits_in(&old.strikes, *cell));
            new.strikes.retain(is_new);
            let holds = new.placement == old.placement
                && (new.placement.is_some() || !new.strikes.is_empty())
                && known_cells(setting, &new).iter().all(|&cell| written[usize::from(cell)] != 0);
            holds.then_some(Finding { method: *method, deduction: new })
        })
    }

    /// What the same reasoning finds in `position`. `None` for a pattern of fixed shape.
    ///
    /// The pairs of a thermometer count as one reasoning, as they do for a player.
    fn redo(
        &mut self,
        setting: &Setting,
        Finding { method, deduction }: &Finding,
        position: &Position,
    ) -> Option<Vec<Deduction>> {
        let (layout, grid) = (&setting.layout, &position.grid);
        let striking = |strikes: Candidates| {
            let strikes = still_in(grid, strikes);
            vec![Deduction { pattern: deduction.pattern.clone(), placement: None, strikes }]
        };
        Some(match deduction.pattern {
            Pattern::Pointing { house, digit } => {
                let victims = layout.seeing(Setting::spots(setting.members(house), digit, grid));
                striking(victims.iter().map(|cell| (cell, digit)).collect())
            }
            // One cell gets its digit from the sum alone.
            Pattern::HiddenSum { .. } if deduction.placement.is_some() => vec![deduction.clone()],
            Pattern::HiddenSum { ref inside, ref outside, total, .. } => {
                striking(beyond_sum(setting, [inside, outside], total, grid))
            }
            Pattern::Pair { constraint, .. } if setting.thermometer(constraint).is_some() => {
                let ThermometerParts { cells, constraints } = setting.thermometer(constraint)?;
                self.focused.focus(layout, constraints);
                let mut end = position.clone();
                while !end.grid.contains(&0) && method.apply(&self.focused, &mut end) {}
                striking(cells.iter().map(|&cell| (cell, !end.grid[usize::from(cell)])).collect())
            }
            Pattern::Pair { constraint, .. }
            | Pattern::LastCell { constraint }
            | Pattern::Bounds { constraint }
            | Pattern::Cases { constraint }
            | Pattern::Placement { constraint }
            | Pattern::Combinations { constraint, .. }
            | Pattern::Required { constraint, .. } => {
                self.focused.focus(layout, constraint..constraint + 1);
                method.deductions(&self.focused, position)
            }
            _ => return None,
        })
    }
}

/// The same houses and cages added up anew, if the digits that they need are written.
fn hidden_sum(setting: &Setting, old: &Deduction, position: &Position) -> Option<Deduction> {
    let Pattern::HiddenSum { houses, cages, inside, outside, .. } = &old.pattern else {
        return None;
    };
    let (tally, written) =
        (Tally::of(setting, &old.pattern)?, |cell| position.written[usize::from(cell)]);
    if (tally.inside | tally.outside).iter().any(|cell| written(cell) == 0) {
        return None;
    }
    let value = |known: Cells, open: &[CellId]| -> i32 {
        (known | Cells::of(open)).iter().map(|cell| mask::greatest(written(cell))).sum()
    };
    let total = houses.len() as i32 * setting.layout.model.house_sum()
        - tally.cages.iter().map(|&cage| setting.sum_of(cage)).sum::<i32>()
        - value(tally.inside, inside)
        + value(tally.outside, outside);
    let [inside, outside] = [inside, outside]
        .map(|cells| Vec::from_iter(cells.iter().copied().filter(|&cell| written(cell) == 0)));
    let mut strikes = beyond_sum(setting, [&inside, &outside], total, &position.grid);
    let placement = old.placement.filter(|&(cell, digit)| strikes == [(cell, !digit)]);
    strikes.retain(|_| old.placement.is_none());
    let (houses, cages) = (houses.clone(), cages.clone());
    let pattern = Pattern::HiddenSum { houses, cages, inside, outside, total };
    Some(Deduction { pattern, placement, strikes })
}

/// The digits with which the cells inside, less those outside, cannot come to `total`.
fn beyond_sum(
    setting: &Setting,
    [inside, outside]: [&[CellId]; 2],
    total: i32,
    grid: &[Mask],
) -> Candidates {
    let open = [inside, outside].concat();
    let weights = [vec![1; inside.len()], vec![-1; outside.len()]].concat();
    let kept = adding_up(&open, &weights, total, grid, &setting.layout.sight);
    open.into_iter().zip(kept.map(|digits| !digits)).collect()
}

/// The finding with all that it rules out in `position`, unless its pattern is gone from there.
pub fn whole(
    setting: &Setting,
    rechecker: &mut Rechecker,
    finding: &Finding,
    position: &Position,
) -> Option<Deduction> {
    let (old, grid) = (&finding.deduction, &position.grid);
    if let Pattern::Named(argument) = &old.pattern {
        let strikes = still_in(grid, spread(&argument.ruled_out));
        return is_intact(argument, grid).then(|| Deduction { strikes, ..old.clone() });
    }
    if let Pattern::Trial(_) = old.pattern {
        return rechecker.again(setting, finding, position);
    }
    rechecker.again(setting, finding, position).or_else(|| {
        let mut found = finding.method.deductions(&setting.layout, position).into_iter();
        found.find(|new| new.pattern == old.pattern && covers(new, old, grid))
    })
}

/// Whether `new` concludes all that `old` does about the candidates in `grid`.
fn covers(new: &Deduction, old: &Deduction, grid: &[Mask]) -> bool {
    let is_struck = |&(cell, digits): &(CellId, Mask)| {
        digits & grid[usize::from(cell)] & !digits_in(&new.strikes, cell) == 0
    };
    new.placement == old.placement && old.strikes.iter().all(is_struck)
}
