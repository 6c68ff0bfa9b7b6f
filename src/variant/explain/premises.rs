//! What a deduction rests on, and what it does to a position.

use alloc::vec;
use alloc::vec::Vec;

use super::setting::Setting;
use crate::engine::logic::{ConstraintId, DeadEnd, Deduction, Layout, Pattern, Position};
use crate::engine::named::{Argument, Block};
use crate::engine::{CellId, Cells, Mask};

/// Cells, each with some digits.
pub type Candidates = Vec<(CellId, Mask)>;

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
        Pattern::Trial(ref trial) => {
            let mut premises = scope_of_dead_end(setting, trial.dead_end);
            for finding in &trial.findings {
                premises.extend(scope(setting, &finding.deduction));
                premises.extend(of(&known_cells(setting, &finding.deduction), Mask::MAX));
                // Whether a strike leaves one digit depends on the cell's others.
                premises
                    .extend(finding.deduction.strikes.iter().map(|&(cell, _)| (cell, Mask::MAX)));
            }
            let cells: Cells = premises.iter().map(|&(cell, _)| cell).collect();
            cells.iter().map(|cell| (cell, digits_in(&premises, cell))).collect()
        }
    }
}

/// The candidates whose absence makes the dead end.
pub fn scope_of_dead_end(setting: &Setting, dead_end: DeadEnd) -> Candidates {
    match dead_end {
        DeadEnd::NoCandidate(cell) => vec![(cell, Mask::MAX)],
        DeadEnd::NoPlace(house, digit) => {
            setting.members(house).iter().map(|&cell| (cell, digit)).collect()
        }
        DeadEnd::Broken(constraint) => {
            setting.constraint(constraint).cells().map(|cell| (cell, Mask::MAX)).collect()
        }
    }
}

/// The cells whose digits the deduction takes as written.
pub fn known_cells(setting: &Setting, deduction: &Deduction) -> Vec<CellId> {
    if let Pattern::LastCell { constraint } = deduction.pattern {
        let last = deduction.placement.iter().chain(&deduction.strikes).next();
        let cells = setting.constraint(constraint).cells();
        return cells.filter(|&cell| last.is_none_or(|&(last, _)| cell != last)).collect();
    }
    let Some(tally) = Tally::of(setting, &deduction.pattern) else { return Vec::new() };
    (tally.inside | tally.outside).iter().collect()
}

/// What a player adds up for a hidden sum: cages, the known digits in the houses that those leave, and
/// less the known digits with which they stick out.
pub struct Tally {
    pub cages: Vec<ConstraintId>,
    pub inside: Cells,
    pub outside: Cells,
}

impl Tally {
    pub fn of(setting: &Setting, pattern: &Pattern) -> Option<Self> {
        let Pattern::HiddenSum { houses, cages, inside, outside, .. } = pattern else {
            return None;
        };
        let area: Cells =
            houses.iter().flat_map(|&house| setting.members(house)).copied().collect();
        let mut cages = Vec::from_iter(setting.layout.cages_within(area).chain(cages.clone()));
        cages.sort_by_key(|&cage| setting.constraint(cage).cells().min());
        cages.dedup();
        let caged: Cells =
            cages.iter().flat_map(|&cage| setting.constraint(cage).cells()).collect();
        let open = Cells::of(inside) | Cells::of(outside);
        Some(Self { cages, inside: area - caged - open, outside: caged - area - open })
    }
}

/// Whether the pattern tells what its cells can still hold, rather than where a digit goes.
pub const fn narrows_cells(pattern: &Pattern) -> bool {
    matches!(
        pattern,
        Pattern::Among { .. }
            | Pattern::Pair { .. }
            | Pattern::Bounds { .. }
            | Pattern::Cases { .. }
            | Pattern::Placement { .. }
            | Pattern::HiddenSum { .. }
    )
}

/// The digit that a player writes for the deduction: its own, or the last that it leaves a cell.
pub fn placement(deduction: &Deduction, grid: &[Mask]) -> Option<(CellId, Mask)> {
    let Some(&(cell, _)) = deduction.strikes.first() else { return deduction.placement };
    let kept = grid[usize::from(cell)] & !digits_in(&deduction.strikes, cell);
    let is_alone = deduction.strikes.iter().all(|&(other, _)| other == cell);
    (narrows_cells(&deduction.pattern) && is_alone && kept.is_power_of_two())
        .then_some((cell, kept))
}

/// Carries the deduction out as a player would.
pub fn apply(layout: &Layout, deduction: &Deduction, position: &mut Position) {
    match placement(deduction, &position.grid) {
        Some((cell, digit)) => position.write(layout, cell, digit),
        None => deduction.strikes.iter().for_each(|&(cell, digits)| position.strike(cell, digits)),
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

/// Those of the `candidates` that `grid` has.
pub fn still_in(grid: &[Mask], candidates: Candidates) -> Candidates {
    let left =
        candidates.into_iter().map(|(cell, digits)| (cell, digits & grid[usize::from(cell)]));
    left.filter(|&(_, digits)| digits != 0).collect()
}
