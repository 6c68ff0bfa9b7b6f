//! Strong links: two claims of which at least one is true.

use alloc::vec::Vec;

use super::argument::Block;
use super::geometry::HouseId;
use super::position::Position;
use crate::engine::{CellId, Cells, Mask, mask};

/// The most almost locked sets in one search, which keeps the smallest.
const MOST_SETS: usize = 1000;

/// The digit is in one of the cells.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Claim {
    pub digit: Mask,
    pub cells: Cells,
}

impl Claim {
    pub fn single(cell: CellId, digit: Mask) -> Self {
        Self { digit, cells: Cells::of(&[cell]) }
    }

    /// The digit's spots among some cells.
    pub fn within(position: &Position, cells: Cells, digit: Mask) -> Self {
        Self { digit, cells: cells & position.spots(digit) }
    }

    fn cell(&self) -> Option<CellId> {
        let mut cells = self.cells.iter();
        cells.next().filter(|_| cells.next().is_none())
    }

    /// Adds what is false if either this claim or `other` is true.
    pub fn rule_out_with(&self, other: &Self, position: &Position, ruled_out: &mut Vec<Block>) {
        if self.cells == other.cells && self.cell().is_some() {
            // If the two are one candidate, the single that this leaves clears its peers.
            ruled_out.push((self.cells, position.digits() & !(self.digit | other.digit)));
        } else if self.digit == other.digit {
            ruled_out.push((position.seen_by_all(self.cells | other.cells), self.digit));
        } else {
            for (a, b) in [(self, other), (other, self)] {
                if a.cell().is_some_and(|cell| b.cells.is_within(&position.seen(cell))) {
                    ruled_out.push((a.cells, b.digit));
                }
            }
        }
    }
}

/// Why a link holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reason {
    /// Its ends are all the spots of their digit in the house.
    House(HouseId),
    /// These cells of a house have one digit more than there are cells, so they lack only one. A
    /// cell with two candidates is the smallest such set.
    Set(Block),
}

#[derive(Clone, Copy)]
pub(super) struct Link {
    pub ends: [Claim; 2],
    pub reason: Reason,
}

impl Link {
    /// The link in a cell with two candidates, starting from `digit`.
    pub fn in_cell(position: &Position, cell: CellId, digit: Mask) -> Self {
        let digits = position.candidates(cell);
        let ends = [Claim::single(cell, digit), Claim::single(cell, digits ^ digit)];
        Self { ends, reason: Reason::Set((ends[0].cells, digits)) }
    }

    pub fn in_house(house: HouseId, digit: Mask, from: Cells, to: Cells) -> Self {
        let ends = [Claim { digit, cells: from }, Claim { digit, cells: to }];
        Self { ends, reason: Reason::House(house) }
    }

    pub fn reversed(&self) -> Self {
        Self { ends: [self.ends[1], self.ends[0]], reason: self.reason }
    }
}

/// The links in those of `cells` that have two candidates.
pub(super) fn in_cells(position: &Position, cells: Cells, links: &mut Vec<Link>) {
    for cell in (cells & position.bivalue).iter() {
        links.push(Link::in_cell(position, cell, mask::lowest(position.candidates(cell))));
    }
}

/// The links in houses where one of `digits` has two spots.
pub(super) fn in_pairs(position: &Position, digits: Mask, links: &mut Vec<Link>) {
    for digit in mask::singles(digits) {
        let all = position.spots(digit);
        for (house, &cells) in position.geometry.houses.iter().enumerate() {
            let mut spots = (cells & all).iter();
            if let (Some(a), Some(b), None) = (spots.next(), spots.next(), spots.next()) {
                links.push(Link::in_house(house, digit, Cells::of(&[a]), Cells::of(&[b])));
            }
        }
    }
}

/// The links in houses where a digit's spots are two groups, or a group and a cell.
pub(super) fn in_groups(position: &Position, links: &mut Vec<Link>) {
    let houses = &position.geometry.houses;
    let (mut crossings, mut groups) = (Vec::new(), Vec::new());
    for (house, &cells) in houses.iter().enumerate() {
        let open = cells & position.open;
        crossings.clear();
        crossings.extend(houses.iter().map(|&other| other & open).filter(|c| c.iter().count() > 1));
        for digit in mask::singles(position.digits()) {
            let spots = cells & position.spots(digit);
            if spots.iter().count() < 3 {
                continue;
            }
            groups.clear();
            for &crossing in &crossings {
                let group = crossing & spots;
                if group == spots || group.iter().count() < 2 || groups.contains(&group) {
                    continue;
                }
                let rest = spots - group;
                if rest.iter().count() == 1 {
                    links.push(Link::in_house(house, digit, group, rest));
                }
                for other in groups.iter().filter(|other| rest.is_within(other)) {
                    links.push(Link::in_house(house, digit, group, *other));
                }
                groups.push(group);
            }
        }
    }
}

/// The links in almost locked sets of several cells.
pub(super) fn in_sets(position: &Position, links: &mut Vec<Link>) {
    let houses = &position.geometry.houses;
    let largest = position.largest_subset();
    let mut by_size = alloc::vec![Vec::new(); largest as usize + 1];
    for (house, &cells) in houses.iter().enumerate() {
        let is_almost_locked = |cells, digits: Mask| cells > 1 && digits.count_ones() == cells + 1;
        for set in position.subsets(cells, largest + 1, &is_almost_locked) {
            if !houses[..house].iter().any(|earlier| set.0.is_within(earlier)) {
                by_size[set.1.count_ones() as usize - 1].push(set);
            }
        }
    }
    let mut claims: Vec<Claim> = Vec::new();
    for &set in by_size.iter().flatten().take(MOST_SETS) {
        claims.clear();
        for digit in mask::singles(set.1) {
            let claim = Claim::within(position, set.0, digit);
            // A claim that excludes nothing outside the set leads nowhere.
            if !position.seen_by_all(claim.cells).meets(&position.spots(digit)) {
                continue;
            }
            for other in &claims {
                // Two digits in just one cell leave a locked set, which is a simpler step.
                if other.cells != claim.cells || claim.cells.len() > 1 {
                    links.push(Link { ends: [*other, claim], reason: Reason::Set(set) });
                }
            }
            claims.push(claim);
        }
    }
}
