//! The techniques in order, and the level of each.

use alloc::vec::Vec;

use super::deduction::{Deduction, Findings};
use super::hidden_sums::{self, Reach};
use super::layout::Layout;
use super::position::Position;
use super::{beyond, cages, clues, sets, singles, wings};
use crate::vocabulary::Level::{self, *};
use crate::vocabulary::Technique;

/// A search for one kind of deduction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Method {
    /// In rows and columns, if the grid has no regions.
    HiddenSingleInRegion,
    LastInCage,
    HiddenSingle,
    NakedSingle,
    Among,
    LastCell,
    Pairs,
    Combinations,
    Bounds,
    /// In one house, with one open cell.
    HouseSum,
    Pointing,
    NakedSet(u32),
    HiddenSet(u32),
    Overlap,
    /// In an area, with two open cells on one side.
    AreaSum,
    Leftovers,
    Cases,
    Fish(u32),
    Turbot,
    /// With so many candidates in the pivot.
    Wing(u32),
    Placement,
    /// In an area, with four open cells on either side.
    WideSum,
    /// A technique beyond the levels, or the simplest of them that applies.
    Named(Option<Technique>),
}

impl Method {
    /// Simplest first. Levels and seeds rest on this list, though not on its order within a level.
    pub const FROZEN: [(Self, Level); 29] = [
        (Self::HiddenSingleInRegion, Easy),
        (Self::LastInCage, Easy),
        (Self::HiddenSingle, Medium),
        (Self::NakedSingle, Medium),
        (Self::Among, Medium),
        (Self::LastCell, Medium),
        (Self::Pairs, Medium),
        (Self::Combinations, Medium),
        (Self::Bounds, Medium),
        (Self::HouseSum, Medium),
        (Self::Pointing, Hard),
        (Self::NakedSet(2), Hard),
        (Self::HiddenSet(2), Hard),
        (Self::Leftovers, Hard),
        (Self::Overlap, Hard),
        (Self::AreaSum, Hard),
        (Self::NakedSet(3), Hard),
        (Self::HiddenSet(3), Hard),
        (Self::Cases, Hard),
        (Self::Placement, Expert),
        (Self::Fish(2), Expert),
        (Self::Fish(3), Expert),
        (Self::Turbot, Expert),
        (Self::Wing(2), Expert),
        (Self::Wing(3), Expert),
        (Self::WideSum, Expert),
        (Self::NakedSet(4), Expert),
        (Self::Fish(4), Expert),
        (Self::HiddenSet(4), Expert),
    ];

    /// Every instance in the position.
    pub fn deductions(self, layout: &Layout, position: &Position) -> Vec<Deduction> {
        self.search(layout, position, true).into_deductions()
    }

    /// Strikes all that the instances rule out, and returns whether there are any.
    pub fn apply(self, layout: &Layout, position: &mut Position) -> bool {
        let strikes = self.search(layout, position, false).strikes;
        strikes.iter().for_each(|&(cell, digits)| position.strike(cell, digits));
        !strikes.is_empty()
    }

    pub(super) fn search<'a>(
        self,
        layout: &Layout,
        position: &'a Position,
        keeps_deductions: bool,
    ) -> Findings<'a> {
        let mut findings = Findings::new(&position.grid, keeps_deductions);
        let (found, written) = (&mut findings, &position.written[..]);
        let first_houses =
            Some(layout.regions()).filter(|it| !it.is_empty()).unwrap_or(0..2 * layout.size());
        let mut sums = |has_areas, most_open, may_mix| {
            hidden_sums::find(layout, Reach { has_areas, most_open, may_mix }, found)
        };
        match self {
            Self::HouseSum => sums(false, 1, false),
            Self::AreaSum => sums(true, 2, false),
            Self::WideSum => sums(true, 4, true),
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
            Self::Named(technique) => beyond::find(layout, technique, written, found),
        }
        findings
    }
}
