//! The patterns that have a search of their own.

use alloc::vec::Vec;

use super::chain::Chain;
use super::findings::Findings;
use super::geometry::Grid;
use super::link::Link;
use super::pattern::Pattern;
use super::position::{Position, choose};
use crate::engine::{CellId, Cells, MAX_SIZE, Mask, mask};
use crate::vocabulary::Technique::{self, *};
use crate::vocabulary::bits;

/// The houses in which a digit has two spots, each with these spots in both orders.
fn pairs(position: &Position, digit: Mask) -> Vec<(usize, CellId, CellId)> {
    let mut pairs = Vec::new();
    let all = position.spots(digit);
    for (house, &cells) in position.geometry.houses.iter().enumerate() {
        let mut spots = (cells & all).iter();
        if let (Some(a), Some(b), None) = (spots.next(), spots.next(), spots.next()) {
            pairs.extend([(house, a, b), (house, b, a)]);
        }
    }
    pairs
}

fn open_chain(links: &[Link]) -> Pattern<'_> {
    Pattern::Chain(Chain { links, is_ring: false })
}

pub(super) fn empty_rectangles(position: &Position, found: &mut Findings) {
    let size = position.geometry.size;
    for digit in mask::singles(position.digits()) {
        let all = position.spots(digit);
        for (line, near, far) in pairs(position, digit) {
            let Some(grid) = position.geometry.grids.get(line / (2 * size)) else { break };
            let (along, across) = if line < grid.first_lines[1] { (0, 1) } else { (1, 0) };
            let through = |cell, way: usize| position.house(grid.lines(cell)[way]);
            let (entry, exit) = (through(near, across), through(far, across));
            for region in position.geometry.regions.clone() {
                let cells = position.house(region);
                let (arm, rest) = (cells & all & entry, (cells & all) - entry);
                if arm.is_empty()
                    || cells.meets(&(position.house(line) | exit))
                    || !cells.is_within(&grid.cells)
                {
                    continue;
                }
                let Some(other) = rest.iter().next().map(|cell| through(cell, along)) else {
                    continue;
                };
                if rest.is_within(&other) && !arm.is_within(&other) {
                    let pair = Link::in_house(line, digit, Cells::of(&[near]), Cells::of(&[far]));
                    let links = [Link::in_house(region, digit, rest, arm), pair];
                    found.offer(EmptyRectangle, &open_chain(&links));
                }
            }
        }
    }
}

pub(super) fn w_wings(position: &Position, found: &mut Findings) {
    for x in mask::singles(position.digits()) {
        let wings = position.bivalue & position.spots(x);
        let mut bridges = None;
        for a in wings.iter() {
            let z = position.candidates(a) ^ x;
            let twins = (wings & position.spots(z)) - position.seen(a);
            for b in twins.iter().take_while(|&b| b < a) {
                let (from_a, from_b) = (position.seen(a), position.seen(b));
                if !(from_a & from_b).meets(&position.spots(z)) || found.is_full() {
                    continue;
                }
                for &(house, p, q) in bridges.get_or_insert_with(|| pairs(position, x)).iter() {
                    // The wings do not see each other, so neither is a spot of the bridge.
                    if from_a.contains(p) && from_b.contains(q) {
                        let bridge = Link::in_house(house, x, Cells::of(&[q]), Cells::of(&[p]));
                        let (start, end) =
                            (Link::in_cell(position, b, z), Link::in_cell(position, a, x));
                        found.offer(WWing, &open_chain(&[start, bridge, end]));
                    }
                }
            }
        }
    }
}

pub(super) fn hidden_rectangles(position: &Position, found: &mut Findings) {
    if position.geometry.is_plain {
        position.geometry.grids.iter().for_each(|grid| hidden_rectangles_in(grid, position, found));
    }
}

fn hidden_rectangles_in(grid: &Grid, position: &Position, found: &mut Findings) {
    let geometry = position.geometry;
    let crossing = |[row, _]: [usize; 2], [_, column]: [usize; 2]| {
        (position.house(row) & position.house(column)).iter().next().unwrap_or_default()
    };
    for floor in (position.bivalue & grid.cells).iter() {
        let (digits, near) = (position.candidates(floor), grid.lines(floor));
        let beside = position.house(near[0]) | position.house(near[1]);
        for locked in mask::singles(digits) {
            for roof in (position.spots(digits ^ locked) & (grid.cells - beside)).iter() {
                let far = grid.lines(roof);
                let (b, c) = (crossing(near, far), crossing(far, near));
                if position.candidates(b) & position.candidates(c) & locked == 0 {
                    continue;
                }
                let corners = Cells::of(&[floor, b, c, roof]);
                let lines = position.house(far[0]) | position.house(far[1]);
                // The two digits can be swapped only if every house would keep what it has.
                let is_balanced = |house: &Cells| {
                    let count = |cell| u8::from(house.contains(cell));
                    count(floor) + count(roof) == count(b) + count(c)
                };
                if (lines & position.spots(locked)).is_within(&corners)
                    && geometry.houses.iter().all(is_balanced)
                {
                    found.offer(
                        HiddenRectangle,
                        &Pattern::Rectangle { corners, floor, roof, locked, lines: far },
                    );
                }
            }
        }
    }
}

/// Finds the finned or sashimi fish of `count` lines from their victims: if one were true, it would
/// leave the base lines too few crossing lines.
pub(super) fn fish(position: &Position, technique: Technique, count: u32, found: &mut Findings) {
    let size = position.geometry.size;
    let wants_sashimi = matches!(technique, SashimiXWing | SashimiSwordfish | SashimiJellyfish);
    let (mut lines, mut masks, mut houses) = (Vec::new(), Vec::new(), Vec::new());
    for digit in mask::singles(position.digits()) {
        let grids = position.geometry.grids.iter();
        for (grid, along, across) in grids.flat_map(|grid| [(grid, 0, 1), (grid, 1, 0)]) {
            let spots = position.spots(digit) & grid.cells;
            let place = |cell| (grid.place(cell)[along], 1 << grid.place(cell)[across]);
            let mut all: [Mask; MAX_SIZE] = [0; MAX_SIZE];
            for (line, crossing) in spots.iter().map(place) {
                all[line] |= crossing;
            }
            for victim in spots.iter() {
                let (own, target) = place(victim);
                let (mut unseen, mut finned) = (all, 0_u32);
                for (line, crossing) in (spots & position.seen(victim)).iter().map(place) {
                    unseen[line] ^= crossing;
                    finned |= u32::from(line != own && crossing != target) << line;
                }
                if !bits(finned).any(|line| unseen[line].count_ones() < count) || found.is_full() {
                    continue;
                }
                lines.clear();
                lines.extend((0..size).filter(|&line| {
                    line != own && all[line] != 0 && unseen[line].count_ones() < count
                }));
                masks.clear();
                masks.extend(lines.iter().map(|&line| unseen[line]));
                choose(&masks, count, count - 1, &mut |chosen, union| {
                    let crossings = union | target;
                    if chosen.count_ones() != count || crossings.count_ones() != count {
                        return;
                    }
                    let (mut reach, mut is_sashimi) = (0, false);
                    houses.clear();
                    for line in bits(chosen).map(|at| lines[at]) {
                        reach |= all[line];
                        is_sashimi |= mask::is_settled(all[line] & crossings);
                        houses.push(grid.first_lines[along] + line);
                    }
                    if reach == crossings || reach & target == 0 || is_sashimi != wants_sashimi {
                        return;
                    }
                    houses.extend(bits(crossings).map(|line| grid.first_lines[across] + line));
                    let mut sides = [Cells::NONE; 2];
                    for (at, &house) in houses.iter().enumerate() {
                        let side = &mut sides[at / count as usize];
                        *side = *side | position.house(house);
                    }
                    let fish =
                        Pattern::Fish { digit, houses: &houses, base: sides[0], cover: sides[1] };
                    // Each of its victims leads to the same fish.
                    if position.among(&fish.ruled_out(technique, position)).first()
                        == Some(&(victim, digit))
                    {
                        found.offer(technique, &fish);
                    }
                });
            }
        }
    }
}

/// Finds those with at most `most` cells.
pub(super) fn sue_de_coqs(position: &Position, most: usize, found: &mut Findings) {
    let widest = position.largest_subset() + 2;
    for line in 0..position.geometry.regions.start {
        for region in position.geometry.regions.clone() {
            let crossing = position.house(line) & position.house(region) & position.open;
            if crossing.iter().count() < 2 {
                continue;
            }
            let is_core =
                |cells, digits: Mask| (2..=3).contains(&cells) && digits.count_ones() >= cells + 2;
            for core in position.subsets(crossing, widest + 2, &is_core) {
                let spare = core.1.count_ones() - core.0.len() as u32;
                // How many of the core's digits some other cells must take.
                let taken = |cells: u32, digits: Mask| {
                    cells.saturating_sub((digits & !core.1).count_ones())
                };
                let is_side = |cells, digits: Mask| {
                    (1..spare).contains(&taken(cells, digits)) && core.1 & !digits != 0
                };
                let sides =
                    |house| position.subsets(position.house(house) - core.0, widest, &is_side);
                let in_line = sides(line);
                if in_line.is_empty() || found.is_full() {
                    continue;
                }
                for b in sides(region) {
                    for &a in in_line.iter().filter(|a| a.1 & b.1 & core.1 == 0) {
                        let sizes = (a.0.len(), b.0.len());
                        if taken(sizes.0 as u32, a.1) + taken(sizes.1 as u32, b.1) == spare
                            && sizes.0 + sizes.1 + core.0.len() <= most
                            && !a.0.meets(&b.0)
                        {
                            let parts = [core, a, b];
                            found.offer(
                                SueDeCoq,
                                &Pattern::SueDeCoq { houses: [line, region], parts },
                            );
                        }
                    }
                }
            }
        }
    }
}

/// Finds those with at most `most` cells.
pub(super) fn colourings(position: &Position, most: usize, found: &mut Findings) {
    for digit in mask::singles(position.digits()) {
        let pairs = pairs(position, digit);
        let mut coloured = Cells::NONE;
        for &(_, root, _) in &pairs {
            if coloured.contains(root) {
                continue;
            }
            coloured.insert(root);
            let (mut colours, mut houses) = ([Cells::of(&[root]), Cells::NONE], Vec::new());
            while let Some(&(house, from, to)) =
                pairs.iter().find(|pair| coloured.contains(pair.1) && !coloured.contains(pair.2))
            {
                colours[usize::from(colours[0].contains(from))].insert(to);
                coloured.insert(to);
                houses.push(house);
            }
            if !(3..=most).contains(&(houses.len() + 1)) {
                continue;
            }
            let sees_itself = |cells: Cells| cells.iter().any(|at| position.seen(at).meets(&cells));
            if sees_itself(colours[1]) {
                colours.swap(0, 1);
            }
            let houses = &houses;
            found.offer(
                SimpleColouring,
                &Pattern::Colouring { digit, colours, houses, is_wrap: false },
            );
            if sees_itself(colours[0]) {
                found.offer(
                    SimpleColouring,
                    &Pattern::Colouring { digit, colours, houses, is_wrap: true },
                );
            }
        }
    }
}
