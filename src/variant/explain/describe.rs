//! From the engine's deductions to steps.

use alloc::vec::Vec;

use super::draft::Draft;
use super::house::House;
use super::premises::{apply, side_of};
use super::setting::{Setting, ThermometerParts};
use super::step::{Candidate, DeadEnd, Parts, Step};
use super::technique::Technique::{self, *};
use crate::engine::logic::{
    self, ConstraintId, Finding, HouseId, Method, Pattern, Position, Trial,
};
use crate::engine::{CellId, Constraint, Mask, mask};
use crate::variant::digit::{Digit, DigitSet};
use crate::vocabulary::Technique::*;

/// The most combinations that a step lists.
const MOST_SETS: usize = 6;

/// The step for a finding that holds in `position`, in a hint that starts from the grid `at_first`.
pub fn describe(
    setting: &Setting,
    finding: &Finding,
    position: &Position,
    at_first: &[Mask],
) -> Step {
    let deduction = &finding.deduction;
    let mut draft = Draft { setting, position, at_first, deduction, parts: Parts::default() };
    let technique = draft.pattern(finding.method);
    draft.conclude(technique)
}

/// The step that gives away a digit.
pub fn reveal(setting: &Setting, cell: CellId, digit: Mask) -> Step {
    let (cell, digit) = (setting.cell(cell), Digit::from_mask(digit));
    let (placement, cells) = (Some(Candidate { cell, digit }), [cell].into());
    let parts = Parts { placement, cells, digits: digit.into(), ..Parts::default() };
    Step::new(Classic(Reveal), parts)
}

impl Draft<'_> {
    /// Fills in the premises, and names the technique.
    fn pattern(&mut self, method: Method) -> Technique {
        let (setting, victims) = (self.setting, self.victims());
        let (placed, placed_digit) = self.deduction.placement.unwrap_or_default();
        let sized = |size: usize, names: [_; 3]| Classic(names[size - 2]);
        match self.deduction.pattern {
            Pattern::HiddenSingle { house } => {
                self.shape(&[placed], placed_digit, &[house]);
                self.cite_blockers();
                match (method, house < setting.layout.regions().start) {
                    (Method::HiddenSingleInRegion, false) => Classic(HiddenSingleInBox),
                    (Method::HiddenSingleInRegion, true) => HiddenSingleInLatinSquare,
                    (_, true) => Classic(HiddenSingleInLine),
                    (_, false) => HiddenSingleInExtraHouse,
                }
            }
            Pattern::NakedSingle => {
                self.shape(&[placed], placed_digit, &[]);
                self.cite_blockers();
                Classic(NakedSingle)
            }
            Pattern::Pointing { house, digit } => self.pointing(house, digit),
            Pattern::NakedSet { ref cells, digits } => {
                self.naked_set(cells, digits);
                sized(cells.len(), [NakedPair, NakedTriple, NakedQuad])
            }
            Pattern::HiddenSet { house, ref cells, digits } => {
                self.shape(cells, digits, &[house]);
                sized(cells.len(), [HiddenPair, HiddenTriple, HiddenQuad])
            }
            Pattern::Fish { digit, ref base, ref cover } => {
                let spots = base.iter().flat_map(|&line| self.spots(setting.members(line), digit));
                self.shape(&spots.collect::<Vec<_>>(), digit, &[&base[..], cover].concat());
                sized(base.len(), [XWing, Swordfish, Jellyfish])
            }
            Pattern::Turbot { digit, houses, cells } => self.turbot(digit, houses, cells),
            Pattern::Wing { pivot, wings, digit } => self.wing(method, pivot, wings, digit),
            Pattern::Leftovers { ref lines, ref regions, ref sides } => {
                let side = side_of(sides, self.deduction);
                let digits = self
                    .deduction
                    .strikes
                    .iter()
                    .fold(placed_digit, |all, (_, digits)| all | digits);
                let houses: Vec<_> = lines.clone().chain(regions.iter().copied()).collect();
                self.shape(&sides[side], digits, &houses);
                self.set_against(&sides[1 - side]);
                Leftovers
            }
            Pattern::Among { constraint } => self.clue(constraint, AllowedDigits),
            Pattern::Pair { constraint, partner } => self.pair(constraint, partner),
            Pattern::LastCell { constraint } => {
                self.note_known();
                self.clue(
                    constraint,
                    if method == Method::LastInCage { LastInCage } else { LastCell },
                )
            }
            Pattern::Bounds { constraint } => {
                self.bounds(constraint);
                self.clue(constraint, Bounds)
            }
            Pattern::Cases { constraint } => self.clue(constraint, OutsideClue),
            Pattern::Placement { constraint } => {
                self.failing_way(constraint);
                self.clue(constraint, Permutations)
            }
            Pattern::Combinations { constraint, ref sets, ref locked } => {
                let digits = sets.iter().fold(0, |digits, set| digits | set);
                self.sets(constraint, &self.empty_cells(constraint), digits, sets, locked);
                let is_cage = matches!(setting.constraint(constraint), Constraint::Sum(..));
                if is_cage && locked.is_empty() { CageCombinations } else { Overlap }
            }
            Pattern::Required { constraint, digit, ref sets, ref locked } => {
                let cells: Vec<_> = setting.constraint(constraint).cells().collect();
                let spots = self.spots(&cells, digit);
                self.sets(constraint, &spots, digit, sets, locked);
                self.cite_sight(&spots, &victims);
                RequiredDigit
            }
            Pattern::HiddenSum { ref houses, ref inside, ref outside, total, .. } => {
                self.tally();
                self.shape(inside, placed_digit, houses);
                self.set_against(outside);
                let house_total = houses.len() as i32 * setting.layout.model.house_sum();
                (self.parts.house_total, self.parts.sum) = (Some(house_total as u32), Some(total));
                match method {
                    Method::HouseSum => HouseSum,
                    Method::AreaSum => AreaSum,
                    _ => WideSum,
                }
            }
            Pattern::Named(ref argument) => Classic(self.named(argument)),
            Pattern::Trial(ref trial) => {
                self.trial(trial);
                Classic(Contradiction)
            }
        }
    }

    fn trial(&mut self, trial: &Trial) {
        let (setting, mut position) = (self.setting, self.position.clone());
        let Some(&(cell, digit)) = self.deduction.strikes.first() else { return };
        position.write(&setting.layout, cell, digit);
        let mut steps = Vec::new();
        for finding in &trial.findings {
            steps.push(describe(setting, finding, &position, self.at_first));
            apply(&setting.layout, &finding.deduction, &mut position);
        }
        self.parts.steps = steps;
        self.parts.dead_end = Some(match trial.dead_end {
            logic::DeadEnd::NoCandidate(cell) => DeadEnd::NoCandidate { cell: setting.cell(cell) },
            logic::DeadEnd::NoPlace(house, digit) => {
                self.cite(setting.layout.houses[house].constraint);
                DeadEnd::NoPlace {
                    house: setting.house(house),
                    digit: self.candidate(0, digit).digit,
                }
            }
            logic::DeadEnd::Broken(constraint) => {
                self.cite(constraint);
                let held = setting.constraint(constraint).cells().map(|cell| {
                    let Candidate { cell, digit } =
                        self.candidate(cell, position.grid[usize::from(cell)]);
                    (cell, digit)
                });
                let (cells, digits) = held.unzip();
                DeadEnd::BrokenRule { cells, digits }
            }
        });
        self.shape(&[cell], digit, &[]);
    }

    fn naked_set(&mut self, cells: &[CellId], digits: Mask) {
        let (victims, mut houses) = (self.victims(), Vec::new());
        let mut left = victims.clone();
        for house in self.setting.houses_with(cells) {
            let before = left.len();
            left.retain(|cell| !self.setting.members(house).contains(cell));
            houses.extend((left.len() < before).then_some(house));
        }
        if left.is_empty() {
            return self.shape(cells, digits, &houses);
        }
        self.shape(cells, digits, &[]);
        self.cite_sight(cells, &[cells, &victims].concat());
    }

    fn pointing(&mut self, house: HouseId, digit: Mask) -> Technique {
        let (spots, victims) = (self.spots(self.setting.members(house), digit), self.victims());
        let (all, regions) = ([&spots[..], &victims].concat(), self.setting.layout.regions());
        let crossing = self.setting.houses_with(&all).find_map(|other| {
            let is_pointing = regions.contains(&house) && other < regions.start;
            let is_claiming = house < regions.start && regions.contains(&other);
            is_pointing.then_some((other, Pointing)).or(is_claiming.then_some((other, Claiming)))
        });
        if let Some((other, technique)) = crossing {
            self.shape(&spots, digit, &[house, other]);
            return Classic(technique);
        }
        self.shape(&spots, digit, &[house]);
        self.cite_sight(&spots, &victims);
        CommonPeers
    }

    fn turbot(&mut self, digit: Mask, houses: [HouseId; 2], cells: [CellId; 4]) -> Technique {
        let joints: Vec<_> = self.setting.houses_with(&cells[1..3]).collect();
        self.shape(&cells, digit, &houses);
        for (nth, house) in
            [Some(houses[0]), joints.first().copied(), Some(houses[1])].into_iter().enumerate()
        {
            self.link([(cells[nth], digit), (cells[nth + 1], digit)], nth == 1, house, 0);
        }
        self.cite_sight(&cells[1..2], &cells[2..3]);
        self.cite_sight(&[cells[0], cells[3]], &self.victims());
        let name = |house| self.setting.house(house).and_grid().0;
        let is_joined_by =
            |sort: fn(House) -> bool| joints.iter().map(|&house| name(house)).any(sort);
        let is_row = |house| matches!(house, House::Row(_));
        let is_column = |house| matches!(house, House::Column(_));
        let is_region = |house| matches!(house, House::Box(_) | House::BoxAt(_) | House::Region(_));
        Classic(match houses.map(name) {
            [House::Row(_), House::Row(_)] if is_joined_by(is_column) => Skyscraper,
            [House::Column(_), House::Column(_)] if is_joined_by(is_row) => Skyscraper,
            [House::Row(_), House::Column(_)] | [House::Column(_), House::Row(_)]
                if is_joined_by(is_region) =>
            {
                TwoStringKite
            }
            _ => TurbotFish,
        })
    }

    fn wing(
        &mut self,
        method: Method,
        pivot: CellId,
        wings: [CellId; 2],
        digit: Mask,
    ) -> Technique {
        let cells = [wings[0], wings[1], pivot];
        self.shape(&cells, self.get(wings[0]) | self.get(wings[1]), &[]);
        for (case, wing) in (0..).zip(wings) {
            let shared = self.get(wing) & !digit;
            let house = self.setting.houses_with(&[pivot, wing]).next();
            self.link([(pivot, shared), (wing, shared)], true, house, case);
            self.link([(wing, shared), (wing, digit)], false, None, case);
        }
        let is_xy = method == Method::Wing(2);
        self.cite_sight(&[pivot], &wings);
        self.cite_sight(if is_xy { &wings } else { &cells }, &self.victims());
        Classic(if is_xy { XyWing } else { XyzWing })
    }

    /// A technique on the empty cells of one rule.
    fn clue(&mut self, constraint: ConstraintId, technique: Technique) -> Technique {
        self.cite(constraint);
        self.shape(
            &self.empty_cells(constraint),
            self.deduction.placement.map_or(0, |(_, digit)| digit),
            &[],
        );
        technique
    }

    fn sets(
        &mut self,
        constraint: ConstraintId,
        cells: &[CellId],
        digits: Mask,
        sets: &[Mask],
        locked: &[(HouseId, Mask)],
    ) {
        // One house is enough for each digit.
        let mut told = 0;
        let untold = locked.iter().map(|&(house, digits)| {
            let new = digits & !told;
            told |= digits;
            (house, new)
        });
        let locked: Vec<_> = untold.filter(|&(_, digits)| digits != 0).collect();
        self.cite(constraint);
        self.shape(cells, digits, &locked.iter().map(|&(house, _)| house).collect::<Vec<_>>());
        self.parts.locked = locked.iter().map(|&(_, digits)| DigitSet::from_bits(digits)).collect();
        if sets.len() <= MOST_SETS {
            self.parts.sets = sets.iter().map(|&set| DigitSet::from_bits(set)).collect();
        }
    }

    fn pair(&mut self, constraint: ConstraintId, partner: CellId) -> Technique {
        self.cite(constraint);
        if let Some(ThermometerParts { cells, .. }) = self.setting.thermometer(constraint) {
            self.shape(cells, 0, &[]);
            self.thermometer(cells);
            return Thermometer;
        }
        let other = self.setting.constraint(constraint).cells().filter(|&cell| cell != partner);
        self.parts.cells =
            [partner].into_iter().chain(other).map(|cell| self.setting.cell(cell)).collect();
        if self.get(partner) != mask::all(self.setting.board.size()) {
            self.parts.digits = DigitSet::from_bits(self.get(partner));
        }
        RelatedCells
    }
}
