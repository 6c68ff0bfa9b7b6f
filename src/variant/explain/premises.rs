//! What a deduction rests on, and whether it still holds with other candidates.

use alloc::vec;
use alloc::vec::Vec;

use super::setting::{Setting, ThermometerParts};
use crate::engine::logic::{Deduction, Layout, Method, Pattern, Position, adding_up};
use crate::engine::named::{Argument, Block};
use crate::engine::{CellId, Mask};

/// Cells, each with some digits.
pub type Candidates = Vec<(CellId, Mask)>;

/// A deduction, and the search that made it.
#[derive(Clone)]
pub struct Finding {
    pub method: Method,
    pub deduction: Deduction,
}

/// The digits that `candidates` list for `cell`.
pub fn digits_in(candidates: &[(CellId, Mask)], cell: CellId) -> Mask {
    let of_cell = candidates.iter().filter(|&&(listed, _)| listed == cell);
    of_cell.fold(0, |all, (_, digits)| all | digits)
}

/// The candidates whose absence the deduction may rest on.
pub fn scope(setting: &Setting, deduction: &Deduction) -> Candidates {
    let of =
        |cells: &[CellId], digits| cells.iter().map(|&cell| (cell, digits)).collect::<Vec<_>>();
    let in_house = |house, digits| of(setting.members(house), digits);
    let in_rule = |constraint| setting.constraint(constraint).cells().map(|cell| (cell, Mask::MAX));
    let (placed, digit) = deduction.placement.unwrap_or_default();
    match deduction.pattern {
        Pattern::HiddenSingle { house } => in_house(house, digit),
        Pattern::NakedSingle => vec![(placed, Mask::MAX)],
        Pattern::Pointing { house, digit } => in_house(house, digit),
        Pattern::NakedSet { ref cells, digits } => of(cells, !digits),
        Pattern::HiddenSet { house, ref cells, digits } => {
            in_house(house, digits).into_iter().filter(|(cell, _)| !cells.contains(cell)).collect()
        }
        Pattern::Fish { digit, ref base, ref cover } => {
            let is_bare = |cell| cover.iter().all(|&line| !setting.members(line).contains(&cell));
            base.iter()
                .flat_map(|&line| in_house(line, digit))
                .filter(|&(cell, _)| is_bare(cell))
                .collect()
        }
        Pattern::Turbot { digit, houses, .. } => {
            houses.map(|house| in_house(house, digit)).concat()
        }
        Pattern::Wing { pivot, wings: [a, b], .. } => of(&[pivot, a, b], Mask::MAX),
        Pattern::Leftovers { ref sides, .. } => {
            let side = side_of(sides, deduction);
            let struck = deduction.strikes.iter().fold(0, |all, (_, digits)| all | digits);
            [of(&sides[side], digit), of(&sides[1 - side], struck)].concat()
        }
        Pattern::Among { .. } => Vec::new(),
        Pattern::Pair { constraint, partner } => {
            of(setting.thermometer(constraint).map_or(&[partner], |line| line.cells), Mask::MAX)
        }
        Pattern::LastCell { constraint }
        | Pattern::Bounds { constraint }
        | Pattern::Cases { constraint }
        | Pattern::Placement { constraint } => in_rule(constraint).collect(),
        Pattern::Combinations { constraint, ref locked, .. }
        | Pattern::Required { constraint, ref locked, .. } => {
            let locked = locked.iter().flat_map(|&(house, digits)| in_house(house, digits));
            in_rule(constraint).chain(locked).collect()
        }
        Pattern::HiddenSum { ref inside, ref outside, .. } => {
            [of(inside, Mask::MAX), of(outside, Mask::MAX)].concat()
        }
        Pattern::Named(ref argument) => spread(&argument.premises),
    }
}

pub fn spread(blocks: &[Block]) -> Candidates {
    blocks
        .iter()
        .flat_map(|&(cells, digits)| cells.iter().map(move |cell| (cell, digits)))
        .collect()
}

/// Whether all the candidates that an argument shows are still in `grid`.
pub fn is_intact(argument: &Argument, grid: &[Mask]) -> bool {
    let get = |cell: CellId| grid[usize::from(cell)];
    let all_have = |(cells, digits): Block| cells.iter().all(|cell| get(cell) & digits == digits);
    let have =
        |&(cells, digits): &Block| cells.iter().fold(0, |all, cell| all | get(cell)) == digits;
    argument.nodes.iter().all(|node| all_have((node.cells, node.digit)))
        && argument.extras.iter().copied().all(all_have)
        && argument.subsets.iter().all(have)
        && argument.cells.iter().all(|cell| get(cell) & argument.digits != 0)
}

/// Which side of leftovers the conclusion is about.
pub fn side_of(sides: &[Vec<CellId>; 2], deduction: &Deduction) -> usize {
    let mut conclusions = deduction.placement.iter().chain(&deduction.strikes);
    usize::from(conclusions.any(|(cell, _)| sides[1].contains(cell)))
}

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
    /// `None` too for a pattern of fixed shape, which needs its whole [`scope`].
    ///
    /// The pairs of a thermometer count as one reasoning, as they do for a player.
    pub fn again(
        &mut self,
        setting: &Setting,
        Finding { method, deduction }: &Finding,
        position: &Position,
    ) -> Option<Deduction> {
        let (layout, grid) = (&setting.layout, &position.grid);
        let striking = |strikes: Candidates| {
            let strikes = still_in(grid, strikes);
            vec![Deduction { pattern: deduction.pattern.clone(), placement: None, strikes }]
        };
        let found = match deduction.pattern {
            Pattern::Pointing { house, digit } => {
                let victims = layout.seeing(Setting::spots(setting.members(house), digit, grid));
                striking(victims.iter().map(|cell| (cell, digit)).collect())
            }
            // One cell gets its digit from the sum alone.
            Pattern::HiddenSum { .. } if deduction.placement.is_some() => vec![deduction.clone()],
            Pattern::HiddenSum { ref inside, ref outside, total, .. } => {
                let open = [&inside[..], outside].concat();
                let weights = [vec![1; inside.len()], vec![-1; outside.len()]].concat();
                let kept = adding_up(&open, &weights, total, grid, &layout.sight);
                striking(open.into_iter().zip(kept.map(|digits| !digits)).collect())
            }
            Pattern::Pair { constraint, .. } if setting.thermometer(constraint).is_some() => {
                let ThermometerParts { cells, constraints } = setting.thermometer(constraint)?;
                self.focused.focus(layout, constraints);
                let mut end = position.clone();
                while method.apply(&self.focused, &mut end) {}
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
        };
        found.into_iter().find(|new| covers(new, deduction, grid))
    }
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
    rechecker.again(setting, finding, position).or_else(|| {
        let mut found = finding.method.deductions(&setting.layout, position).into_iter();
        found.find(|new| new.pattern == old.pattern && covers(new, old, grid))
    })
}

/// Those of the `candidates` that `grid` has.
fn still_in(grid: &[Mask], candidates: Candidates) -> Candidates {
    let left =
        candidates.into_iter().map(|(cell, digits)| (cell, digits & grid[usize::from(cell)]));
    left.filter(|&(_, digits)| digits != 0).collect()
}

/// Whether `new` concludes all that `old` does about the candidates in `grid`.
fn covers(new: &Deduction, old: &Deduction, grid: &[Mask]) -> bool {
    let is_struck = |&(cell, digits): &(CellId, Mask)| {
        digits & grid[usize::from(cell)] & !digits_in(&new.strikes, cell) == 0
    };
    new.placement == old.placement && old.strikes.iter().all(is_struck)
}
