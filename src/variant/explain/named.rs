//! Steps for the named techniques, with the rules that make their cells see each other.

use alloc::vec::Vec;

use super::draft::Draft;
use super::premises::spread;
use super::step::{Node, Subset};
use crate::engine::logic::HouseId;
use crate::engine::named::{self, Argument, Block};
use crate::engine::{CellId, Cells, Mask, mask};
use crate::variant::digit::{Digit, DigitSet};
use crate::vocabulary::Technique::{self, *};

const FISH: [[Technique; 2]; 3] = [
    [FinnedXWing, SashimiXWing],
    [FinnedSwordfish, SashimiSwordfish],
    [FinnedJellyfish, SashimiJellyfish],
];

fn list(cells: Cells) -> Vec<CellId> {
    cells.iter().collect()
}

impl Draft<'_> {
    pub fn named(&mut self, argument: &Argument) -> Technique {
        let Argument { technique, subsets, extras, .. } = argument;
        let setting = self.setting;
        let cells = |cells: Cells| cells.iter().map(|cell| setting.cell(cell)).collect();
        self.shape(&list(argument.cells), argument.digits, &argument.houses);
        for node in argument.path() {
            let digit = Digit::from_index(node.digit.trailing_zeros() as usize);
            let house = node.house.map(|house| setting.house(house));
            self.parts.nodes.push(Node {
                digit,
                cells: cells(node.cells),
                holds: node.holds,
                house,
            });
            node.house.into_iter().for_each(|it| self.cite(setting.layout.houses[it].constraint));
        }
        for &(members, digits) in subsets {
            let digits = DigitSet::from_bits(digits);
            self.parts.subsets.push(Subset { cells: cells(members), digits });
            self.cite_between(members, members);
        }
        self.parts.extras = self.candidates(&spread(extras));
        if let Some(names) = FISH.into_iter().find(|names| names.contains(technique)) {
            return self.fish(argument, names);
        } else if *technique == SimpleColouring {
            self.colouring(argument);
        } else {
            self.chain(argument);
        }
        *technique
    }

    /// The reader may still have spots that were gone where the fish was found, and that do it no
    /// harm. They belong to its body, and can change its name.
    fn fish(&mut self, argument: &Argument, [finned, sashimi]: [Technique; 2]) -> Technique {
        let Argument { digits, houses, extras, .. } = argument;
        let fins = extras.iter().fold(Cells::NONE, |fins, it| fins | it.0);
        let body =
            |&line: &HouseId| Cells::of(&self.spots(self.setting.members(line), *digits)) - fins;
        let lines: Vec<_> = houses[..houses.len() / 2].iter().map(body).map(list).collect();
        self.shape(&lines.concat(), *digits, houses);
        self.cite_sight(&list(fins), &self.victims());
        if lines.iter().any(|line| line.len() < 2) { sashimi } else { finned }
    }

    fn chain(&mut self, argument: &Argument) {
        let Argument { technique, nodes, subsets, .. } = argument;
        let (Some(first), Some(last)) = (nodes.first(), nodes.last()) else { return };
        let has_links = subsets.is_empty() && nodes.iter().all(|node| node.cells.len() == 1);
        for (from, to) in argument.path().zip(argument.path().skip(1)) {
            if !to.holds {
                self.cite_between(from.cells, to.cells);
            }
            if has_links && let ([a], [b]) = (&list(from.cells)[..], &list(to.cells)[..]) {
                let shared = self.setting.houses_with(&[*a, *b]).next().filter(|_| a != b);
                self.link([(*a, from.digit), (*b, to.digit)], from.holds, to.house.or(shared), 0);
            }
        }
        for (victim, digit) in self.each_strike() {
            let ends = [first, last].into_iter();
            if *technique == RemotePair || ends.clone().all(|end| self.ends(victim, digit, end)) {
                ends.for_each(|end| self.cite_sight(&[victim], &list(end.cells)));
                continue;
            }
            if let Some(spots) = self.in_end_sets(argument, digit)
                && self.sees_all(victim, spots)
            {
                self.cite_sight(&[victim], &list(spots));
                continue;
            }
            // In a ring, one side of each weak link is true, and each set holds its other digits.
            self.cite_between(first.cells, last.cells);
            let weak = nodes.iter().zip(nodes[1..].iter().chain([first])).filter(|it| it.0.holds);
            let linked = weak.clone().filter(|(a, b)| a.digit | b.digit == digit);
            let spots = |cells: Cells| Cells::of(&self.spots(&list(cells), digit));
            let holds_it = |set: &&Block| {
                let is_inside = |it: &[named::Node]| {
                    it[0].digit != it[1].digit && ((it[0].cells | it[1].cells) - set.0).is_empty()
                };
                let linking = nodes.chunks_exact(2).filter(|it| is_inside(it)).flatten();
                linking.fold(set.1, |digits, node| digits & !node.digit) & digit != 0
            };
            let holders = (linked.map(|(a, b)| a.cells | b.cells))
                .chain(subsets.iter().filter(holds_it).map(|it| spots(it.0)));
            if !weak.clone().any(|(a, b)| a.cells | b.cells == Cells::of(&[victim])) {
                self.cite_plainest(holders.map(|cells| (victim, cells)).collect());
            }
        }
    }

    /// The spots of `digit` in the sets at both ends, if one of them must hold it. One of these sets
    /// holds all its digits but the one that links it.
    fn in_end_sets(&self, argument: &Argument, digit: Mask) -> Option<Cells> {
        let [a, b, .., y, z] = &argument.nodes[..] else { return None };
        let [first, .., last] = &argument.subsets[..] else { return None };
        let is_end = |set: &Block, outer: &named::Node, inner: &named::Node| {
            let is_inside = ((outer.cells | inner.cells) - set.0).is_empty();
            is_inside && outer.digit != inner.digit && set.1 & !inner.digit & digit != 0
        };
        (is_end(first, a, b) && is_end(last, z, y))
            .then(|| Cells::of(&self.spots(&list(first.0 | last.0), digit)))
    }

    fn colouring(&mut self, argument: &Argument) {
        let [on, off] = [true, false].map(|holds| {
            let colour = argument.nodes.iter().filter(|node| node.holds == holds);
            colour.fold(Cells::NONE, |cells, node| cells | node.cells)
        });
        let pairs = |a: Cells, b: Cells| a.iter().flat_map(move |a| b.iter().map(move |b| [a, b]));
        for victim in self.victims() {
            self.cite_plainest(if off.contains(victim) {
                pairs(off, off).map(|[a, b]| (a, Cells::of(&[b]))).collect()
            } else {
                pairs(on, off).map(|pair| (victim, Cells::of(&pair))).collect()
            });
        }
        for node in &argument.nodes {
            // The houses that give a spot its colour.
            for house in self.setting.layout.houses_of(&list(node.cells)) {
                let spots = self.spots(self.setting.members(house), node.digit);
                if spots.len() == 2 {
                    self.cite(self.setting.layout.houses[house].constraint);
                }
            }
        }
    }

    fn each_strike(&self) -> Vec<(CellId, Mask)> {
        let strikes = self.deduction.strikes.iter();
        strikes.flat_map(|it| mask::singles(it.1).map(|digit| (it.0, digit))).collect()
    }

    /// Whether `node` would be false if `cell` held `digit`.
    fn ends(&self, cell: CellId, digit: Mask, node: &named::Node) -> bool {
        if node.digit == digit {
            self.sees_all(cell, node.cells)
        } else {
            node.cells == Cells::of(&[cell])
        }
    }

    fn sees_all(&self, cell: CellId, cells: Cells) -> bool {
        (cells - self.setting.layout.sight[cell]).is_empty()
    }

    fn cite_between(&mut self, cells: Cells, others: Cells) {
        self.cite_sight(&list(cells), &list(others));
    }

    /// Of the `options` in which the cell sees all the others, cites the one that takes fewest rules.
    fn cite_plainest(&mut self, options: Vec<(CellId, Cells)>) {
        let rules = |&(cell, others): &(CellId, Cells)| {
            others.iter().filter_map(|other| self.setting.rule_between(cell, other)).count()
        };
        let sound = options.into_iter().filter(|&(cell, others)| self.sees_all(cell, others));
        if let Some((cell, others)) = sound.min_by_key(rules) {
            self.cite_sight(&[cell], &list(others));
        }
    }
}
