//! Steps for the named techniques.
//!
//! The engine's argument has the pattern and what it rules out, but takes it for granted that cells
//! see each other. A player may not notice that they do so by a rule. So most of the work here is
//! to find which cells must see each other for each elimination to hold, and to cite those rules.

use alloc::vec::Vec;

use super::draft::Draft;
use super::premises::spread;
use super::step::{Node, Subset};
use crate::engine::logic::ConstraintId;
use crate::engine::named::{self, Argument, Block};
use crate::engine::{CellId, Cells, Mask, mask};
use crate::variant::cell::Cell;
use crate::variant::digit::{Digit, DigitSet};
use crate::vocabulary::Technique::{self, *};

/// A candidate that the step eliminates.
#[derive(Clone, Copy)]
struct Strike {
    cell: CellId,
    digit: Mask,
}

/// One reason for an elimination, which holds if the `cell` sees all the `others`.
struct Sight {
    cell: CellId,
    others: Cells,
}

impl Draft<'_> {
    /// Fills in the parts of the step, and gives its technique.
    pub fn named(&mut self, argument: &Argument) -> Technique {
        self.copy_pattern(argument);
        match argument.technique {
            FinnedXWing | SashimiXWing => self.fish(argument, FinnedXWing, SashimiXWing),
            FinnedSwordfish | SashimiSwordfish => {
                self.fish(argument, FinnedSwordfish, SashimiSwordfish)
            }
            FinnedJellyfish | SashimiJellyfish => {
                self.fish(argument, FinnedJellyfish, SashimiJellyfish)
            }
            SimpleColouring => {
                self.colouring(argument);
                SimpleColouring
            }
            technique => {
                self.chain(argument);
                technique
            }
        }
    }

    fn copy_pattern(&mut self, argument: &Argument) {
        self.shape(&list(argument.cells), argument.digits, &argument.houses);
        for node in argument.path() {
            self.parts.nodes.push(Node {
                digit: Digit::from_mask(node.digit),
                cells: self.public_cells(node.cells),
                holds: node.holds,
                house: node.house.map(|house| self.setting.house(house)),
            });
            if let Some(house) = node.house {
                self.cite(self.setting.layout.houses[house].constraint);
            }
        }
        for &(cells, digits) in &argument.subsets {
            let digits = DigitSet::from_bits(digits);
            self.parts.subsets.push(Subset { cells: self.public_cells(cells), digits });
            self.cite_between(cells, cells);
        }
        self.parts.extras = self.candidates(&spread(&argument.extras));
    }

    /// The player may still have spots that were gone where the fish was found, and that do it no
    /// harm. They belong to its body, and can change which of its two names it has.
    fn fish(&mut self, argument: &Argument, finned: Technique, sashimi: Technique) -> Technique {
        let Argument { digits: digit, houses, extras, .. } = argument;
        let fins = extras.iter().fold(Cells::NONE, |fins, &(cells, _)| fins | cells);
        let (mut body, mut technique) = (Cells::NONE, finned);
        for &line in &houses[..houses.len() / 2] {
            let spots = Cells::of(&self.spots(self.setting.members(line), *digit)) - fins;
            if spots.len() < 2 {
                technique = sashimi;
            }
            body = body | spots;
        }
        self.shape(&list(body), *digit, houses);
        self.cite_sight(&list(fins), &self.victims());
        technique
    }

    fn colouring(&mut self, argument: &Argument) {
        let [true_colour, false_colour] = [true, false].map(|holds| {
            let colour = argument.nodes.iter().filter(|node| node.holds == holds);
            colour.fold(Cells::NONE, |cells, node| cells | node.cells)
        });
        for victim in self.victims() {
            // Either two spots of the false colour see each other, or the victim sees both colours.
            let reasons = if false_colour.contains(victim) {
                let clash =
                    |[cell, other]: [CellId; 2]| Sight { cell, others: Cells::of(&[other]) };
                pairs(false_colour, false_colour).map(clash).collect()
            } else {
                let trap = |pair: [CellId; 2]| Sight { cell: victim, others: Cells::of(&pair) };
                pairs(true_colour, false_colour).map(trap).collect()
            };
            self.cite_plainest(reasons);
        }
        for node in &argument.nodes {
            // The houses that give a spot its colour.
            for house in self.setting.layout.houses_of(&list(node.cells)) {
                if self.spots(self.setting.members(house), node.digit).len() == 2 {
                    self.cite(self.setting.layout.houses[house].constraint);
                }
            }
        }
    }

    fn chain(&mut self, argument: &Argument) {
        let (Some(first), Some(last)) = (argument.nodes.first(), argument.nodes.last()) else {
            return;
        };
        self.follow_chain(argument);
        for strike in self.strikes() {
            if argument.technique == RemotePair
                || (self.would_deny(strike, first) && self.would_deny(strike, last))
            {
                self.cite_sight(&[strike.cell], &list(first.cells));
                self.cite_sight(&[strike.cell], &list(last.cells));
            } else if let Some(spots) = self.spots_in_end_sets(argument, strike.digit)
                && self.sees_all(strike.cell, spots)
            {
                self.cite_sight(&[strike.cell], &list(spots));
            } else {
                self.cite_between(first.cells, last.cells);
                self.cite_in_ring(argument, strike);
            }
        }
    }

    /// Cites the weak links, and lists all links if each node is one candidate.
    fn follow_chain(&mut self, argument: &Argument) {
        let has_links =
            argument.subsets.is_empty() && argument.nodes.iter().all(|node| node.cells.len() == 1);
        for (from, to) in argument.path().zip(argument.path().skip(1)) {
            let tie = self.tie_between(from, to).filter(|_| !to.holds);
            match tie {
                Some(constraint) => self.cite(constraint),
                None if !to.holds => self.cite_between(from.cells, to.cells),
                None => {}
            }
            if has_links && let [start, end] = [list(from.cells), list(to.cells)].concat()[..] {
                let shared = self.setting.houses_with(&[start, end]).next();
                let shared = shared.filter(|_| start != end && tie.is_none());
                self.link(
                    [(start, from.digit), (end, to.digit)],
                    from.holds,
                    to.house.or(shared),
                    0,
                );
            }
        }
    }

    /// The rule on two cells by which one node denies the other, unless sight does that.
    fn tie_between(&self, from: &named::Node, to: &named::Node) -> Option<ConstraintId> {
        let [start, end] = [list(from.cells), list(to.cells)].concat()[..] else { return None };
        let is_by_sight = from.digit == to.digit && self.sees_all(start, to.cells);
        self.setting
            .layout
            .tie_between((start, from.digit), (end, to.digit))
            .filter(|_| !is_by_sight)
    }

    /// In a ring, one side of each weak link is true, and each set holds all the digits that do not
    /// link it. So there may be several reasons for a strike.
    fn cite_in_ring(&mut self, argument: &Argument, strike: Strike) {
        let nodes = &argument.nodes;
        let mut holders = Vec::new();
        for (from, to) in nodes.iter().zip(nodes.iter().cycle().skip(1)) {
            let cells = from.cells | to.cells;
            if from.holds && cells == Cells::of(&[strike.cell]) {
                // The link lies inside the cell, so nothing needs to be seen.
                return;
            }
            if from.holds && from.digit | to.digit == strike.digit {
                holders.push(cells);
            }
        }
        for &set @ (cells, _) in &argument.subsets {
            if locked_digits(set, nodes) & strike.digit != 0 {
                holders.push(self.spots_in(cells, strike.digit));
            }
        }
        let reasons = holders.into_iter().map(|others| Sight { cell: strike.cell, others });
        self.cite_plainest(reasons.collect());
    }

    /// The spots of `digit` in the sets at both ends, if one of them must hold it. One of these sets
    /// holds all its digits but the one that links it.
    fn spots_in_end_sets(&self, argument: &Argument, digit: Mask) -> Option<Cells> {
        let [first, second, .., last_but_one, last] = &argument.nodes[..] else { return None };
        let [first_set @ (first_cells, _), .., last_set @ (last_cells, _)] = argument.subsets[..]
        else {
            return None;
        };
        let keeps_digit = |(cells, digits): Block, outer: &named::Node, inner: &named::Node| {
            is_link_inside(cells, outer, inner) && digits & !inner.digit & digit != 0
        };
        (keeps_digit(first_set, first, second) && keeps_digit(last_set, last, last_but_one))
            .then(|| self.spots_in(first_cells | last_cells, digit))
    }

    /// Whether `node` would be false if the struck candidate were true.
    fn would_deny(&self, strike: Strike, node: &named::Node) -> bool {
        if node.digit == strike.digit {
            self.sees_all(strike.cell, node.cells)
        } else {
            node.cells == Cells::of(&[strike.cell])
        }
    }

    /// Of the `reasons` that hold, cites the one that takes fewest rules.
    fn cite_plainest(&mut self, reasons: Vec<Sight>) {
        let rule_count = |Sight { cell, others }: &Sight| {
            others.iter().filter_map(|other| self.setting.rule_between(*cell, other)).count()
        };
        let sound = reasons.into_iter().filter(|sight| self.sees_all(sight.cell, sight.others));
        if let Some(Sight { cell, others }) = sound.min_by_key(rule_count) {
            self.cite_sight(&[cell], &list(others));
        }
    }

    fn cite_between(&mut self, cells: Cells, others: Cells) {
        self.cite_sight(&list(cells), &list(others));
    }

    fn strikes(&self) -> Vec<Strike> {
        let mut strikes = Vec::new();
        for &(cell, digits) in &self.deduction.strikes {
            strikes.extend(mask::singles(digits).map(|digit| Strike { cell, digit }));
        }
        strikes
    }

    fn sees_all(&self, cell: CellId, others: Cells) -> bool {
        others.is_within(&self.setting.layout.sight[cell])
    }

    fn spots_in(&self, cells: Cells, digit: Mask) -> Cells {
        Cells::of(&self.spots(&list(cells), digit))
    }

    fn public_cells(&self, cells: Cells) -> Vec<Cell> {
        cells.iter().map(|cell| self.setting.cell(cell)).collect()
    }
}

/// The digits of an almost locked set, less those by which the chain enters and leaves it.
fn locked_digits((cells, mut digits): Block, nodes: &[named::Node]) -> Mask {
    for [from, to] in nodes.as_chunks().0 {
        if is_link_inside(cells, from, to) {
            digits &= !(from.digit | to.digit);
        }
    }
    digits
}

/// Whether two nodes are different digits of the set with these `cells`.
fn is_link_inside(cells: Cells, from: &named::Node, to: &named::Node) -> bool {
    from.digit != to.digit && (from.cells | to.cells).is_within(&cells)
}

/// Each of the `firsts` with each of the `seconds`.
fn pairs(firsts: Cells, seconds: Cells) -> impl Iterator<Item = [CellId; 2]> {
    firsts.iter().flat_map(move |first| seconds.iter().map(move |second| [first, second]))
}

fn list(cells: Cells) -> Vec<CellId> {
    cells.iter().collect()
}
