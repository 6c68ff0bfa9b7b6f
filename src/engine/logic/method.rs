//! The techniques in order, and the level of each.

use alloc::vec::Vec;
use core::mem;

use super::deduction::{Deduction, Findings, Method};
use super::hidden_sums::{self, Reach};
use super::layout::Layout;
use super::position::Position;
use super::{beyond, cages, clues, sets, singles, wings};
use crate::engine::{CellId, Mask};
use crate::stop::{self, Stop, Stopped};
use crate::vocabulary::Level;

const HOUSE_SUM: Reach = Reach { has_areas: false, most_open: 1, may_mix: false };
const AREA_SUM: Reach = Reach { has_areas: true, most_open: 2, may_mix: false };
const WIDE_SUM: Reach = Reach { has_areas: true, most_open: 4, may_mix: true };

/// What methods keep from one round to the next, while a position only loses candidates.
#[derive(Default)]
pub(super) struct Memory {
    /// The grid in which each was last applied. It is empty at first.
    grids: [Vec<Mask>; 3],
    /// Room for a round's strikes.
    strikes: Vec<(CellId, Mask)>,
}

impl Method {
    /// The methods that `level` adds to those of the level below, simplest first. Levels and seeds
    /// rest on these lists, though not on their order.
    pub const fn of_level(level: Level) -> &'static [Self] {
        match level {
            Level::Easy => &[Self::HiddenSingleInRegion, Self::LastInCage],
            Level::Medium => &[
                Self::HiddenSingle,
                Self::NakedSingle,
                Self::Among,
                Self::LastCell,
                Self::Pairs,
                Self::Combinations,
                Self::Bounds,
                Self::HouseSum,
            ],
            Level::Hard => &[
                Self::Pointing,
                Self::NakedSet(2),
                Self::HiddenSet(2),
                Self::Leftovers,
                Self::Overlap,
                Self::AreaSum,
                Self::NakedSet(3),
                Self::HiddenSet(3),
                Self::Cases,
            ],
            Level::Expert => &[
                Self::Placement,
                Self::Fish(2),
                Self::Fish(3),
                Self::Turbot,
                Self::Wing(2),
                Self::Wing(3),
                Self::WideSum,
                Self::NakedSet(4),
                Self::Fish(4),
                Self::HiddenSet(4),
            ],
            Level::Extreme => &[],
        }
    }

    /// Every instance in the position.
    pub fn deductions(self, layout: &Layout, position: &Position) -> Vec<Deduction> {
        stop::never(|stop| self.deductions_until(layout, position, stop))
    }

    /// The same, unless it is stopped first.
    pub fn deductions_until(
        self,
        layout: &Layout,
        position: &Position,
        stop: Stop<'_>,
    ) -> Result<Vec<Deduction>, Stopped> {
        stop::check(stop)?;
        let mut findings = Findings::new(&position.grid, true);
        self.search(layout, &position.written, &mut findings, stop)?;
        Ok(findings.into_deductions())
    }

    /// All that the instances rule out.
    pub(super) fn strikes(self, layout: &Layout, position: &Position) -> Vec<(CellId, Mask)> {
        let mut findings = Findings::new(&position.grid, false);
        stop::never(|stop| self.search(layout, &position.written, &mut findings, stop));
        findings.strikes
    }

    /// Strikes all that the instances rule out, and returns whether there are any.
    pub fn apply(self, layout: &Layout, position: &mut Position) -> bool {
        self.apply_with(layout, position, &mut Memory::default())
    }

    /// The same, in one of several rounds on a position.
    pub(super) fn apply_with(
        self,
        layout: &Layout,
        position: &mut Position,
        memory: &mut Memory,
    ) -> bool {
        let Memory { grids, strikes } = memory;
        let mut findings = Findings::new(&position.grid, false);
        findings.strikes = mem::take(strikes);
        let earlier = self.place_in_memory().map(|place| &mut grids[place]);
        findings.earlier = earlier.as_deref().map(Vec::as_slice).filter(|grid| !grid.is_empty());
        stop::never(|stop| self.search(layout, &position.written, &mut findings, stop));
        *strikes = findings.strikes;
        let has_found = !strikes.is_empty();
        // What combinations strike in a cage leaves its live sets as they are, so it is no news.
        let (before, after) =
            if self == Self::Combinations { (None, earlier) } else { (earlier, None) };
        before.into_iter().for_each(|grid| grid.clone_from(&position.grid));
        strikes.drain(..).for_each(|(cell, digits)| position.strike(cell, digits));
        after.into_iter().for_each(|grid| grid.clone_from(&position.grid));
        has_found
    }

    /// Only these methods run often enough to gain by passing over what has not changed.
    const fn place_in_memory(self) -> Option<usize> {
        match self {
            Self::Combinations => Some(0),
            Self::Pointing => Some(1),
            Self::HiddenSet(2) => Some(2),
            _ => None,
        }
    }

    /// Only the named techniques can take so long that they must ask `stop` themselves.
    fn search(
        self,
        layout: &Layout,
        written: &[Mask],
        found: &mut Findings,
        stop: Stop<'_>,
    ) -> Result<(), Stopped> {
        let first_houses =
            if layout.regions().is_empty() { 0..2 * layout.size() } else { layout.regions() };
        match self {
            Self::HouseSum => hidden_sums::find(layout, HOUSE_SUM, found),
            Self::AreaSum => hidden_sums::find(layout, AREA_SUM, found),
            Self::WideSum => hidden_sums::find(layout, WIDE_SUM, found),
            Self::HiddenSingleInRegion => singles::hidden(layout, first_houses, written, found),
            Self::HiddenSingle => {
                let others = (0..layout.houses.len()).filter(|house| !first_houses.contains(house));
                singles::hidden(layout, others, written, found);
            }
            Self::LastInCage => singles::last_in_cage(layout, written, found),
            Self::NakedSingle => singles::naked(written, found),
            Self::Among => clues::among(layout, found),
            Self::LastCell => clues::last_cell(layout, found),
            Self::Pairs => clues::pairs(layout, found),
            Self::Bounds => clues::bounds(layout, found),
            Self::Cases => clues::cases(layout, found),
            Self::Placement => clues::placement(layout, found),
            Self::Combinations => cages::combinations(layout, found),
            Self::Overlap => cages::overlap(layout, found),
            Self::Pointing => sets::pointing(layout, found),
            Self::NakedSet(size) => sets::naked(layout, size, found),
            Self::HiddenSet(size) => sets::hidden(layout, size, found),
            Self::Fish(size) => sets::fish(layout, size, found),
            Self::Leftovers => sets::leftovers(layout, found),
            Self::Turbot => wings::turbot(layout, found),
            Self::Wing(size) => wings::wings(layout, size, found),
            Self::Named(technique) => beyond::find(layout, technique, written, found, stop)?,
        }
        Ok(())
    }
}
