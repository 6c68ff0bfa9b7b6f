//! The named techniques, checked from a step's data and the rules that it cites.

use std::collections::BTreeSet;

use sudokit::Technique::{self, *};
use sudokit::variant::{Cell, Digit, DigitSet, House, Node, Rule, Step, Subset};

use super::{Referee, allows};

type AlmostLocked = (Vec<Cell>, DigitSet);

/// A step, and the marks that it is taken on.
pub struct Claim<'a>(pub &'a Referee, pub &'a Step);

impl Claim<'_> {
    pub fn holds(&self, technique: Technique) -> bool {
        let Self(referee, step) = *self;
        let shown = step.nodes().iter().flat_map(|it| it.cells.iter().map(|&at| (at, it.digit)));
        let is_shown = shown.chain(step.extras()).all(|it| referee.marks[&it.0].contains(it.1));
        let is_subset = |it: &Subset| referee.candidates(&it.cells) == it.digits;
        is_shown
            && step.subsets().iter().all(|it| is_subset(it) && self.differ(&it.cells))
            && match technique {
                HiddenRectangle => self.rectangle(),
                FinnedXWing | FinnedSwordfish | FinnedJellyfish => self.fish(false),
                SashimiXWing | SashimiSwordfish | SashimiJellyfish => self.fish(true),
                SueDeCoq => self.sue_de_coq(),
                SimpleColouring => self.colouring(),
                _ => self.chain(technique) && self.has_its_links(),
            }
    }

    fn sees(&self, a: Cell, b: Cell) -> bool {
        self.0.sees(a, b, self.1.rules().map(|it| it.1))
    }

    fn sees_all(&self, cell: Cell, others: &[Cell]) -> bool {
        others.iter().all(|&other| self.sees(cell, other))
    }

    fn differ(&self, cells: &[Cell]) -> bool {
        (0..cells.len()).all(|nth| self.sees_all(cells[nth], &cells[..nth]))
    }

    fn spots(&self, cells: &[Cell], digit: Digit) -> Vec<Cell> {
        self.0.spots(cells, digit.into())
    }

    fn houses(&self) -> Vec<Vec<Cell>> {
        self.1.houses().map(|house| self.0.members(house, self.1)).collect()
    }

    /// Rows, columns, regions, and the houses of the rules that the step cites.
    fn known_houses(&self) -> Vec<Vec<Cell>> {
        let size = self.0.board.size();
        let own = (0..size).flat_map(|it| [House::Row(it), House::Column(it), House::Box(it)]);
        let added = self.1.rules().map(|it| it.1.cells().to_vec()).filter(|it| self.differ(it));
        let all = own.map(|house| self.0.members(house, self.1)).chain(added);
        all.filter(|cells| cells.len() == size).collect()
    }

    /// Whether the candidate and the node cannot both be true.
    fn excludes(&self, (cell, digit): (Cell, Digit), node: &Node) -> bool {
        if node.digit == digit { self.sees_all(cell, &node.cells) } else { node.cells == [cell] }
    }

    fn is_weak(&self, a: &Node, b: &Node) -> bool {
        let is_tied = |(_, rule): (_, &Rule)| {
            let (&[first], &[second]) = (&a.cells[..], &b.cells[..]) else { return false };
            let has_both = rule.cells().contains(&first) && rule.cells().contains(&second);
            let apart =
                first.row().abs_diff(second.row()) + first.column().abs_diff(second.column());
            (has_both || rule.cells().is_empty() && apart == 1)
                && !allows(rule, (first, a.digit.get().into()), (second, b.digit.get().into()))
        };
        a.cells.iter().all(|&cell| self.excludes((cell, a.digit), b)) || self.1.rules().any(is_tied)
    }

    /// Why one of each pair of nodes is true: by a house, or by an almost locked set, which is given.
    fn strong_links(&self) -> Option<Vec<Option<AlmostLocked>>> {
        let mut subsets = self.1.subsets().iter().peekable();
        let link = |pair: &[Node]| {
            let [a @ Node { holds: false, .. }, b @ Node { holds: true, .. }] = pair else {
                return None;
            };
            let both = [&a.cells[..], &b.cells].concat();
            if a.digit == b.digit {
                let spots = self.spots(&self.0.members(b.house?, self.1), a.digit);
                return spots.iter().all(|it| both.contains(it)).then_some(None);
            }
            // A cell with two candidates is listed as a set of its own, or not at all.
            let is_pair = a.cells == b.cells && self.0.candidates(&both).len() == 2;
            let subset = subsets.next_if(|it| !is_pair || it.cells == a.cells);
            let cells = subset.map_or(a.cells.clone(), |it| it.cells.clone());
            let digits = self.0.candidates(&cells);
            let is_whole = [a, b].iter().all(|it| self.spots(&cells, it.digit) == it.cells);
            (is_whole && digits.len() == cells.len() + 1 && self.differ(&cells))
                .then_some(Some((cells, digits)))
        };
        let links = self.1.nodes().chunks_exact(2).map(link).collect();
        if subsets.next().is_none() { links } else { None }
    }

    fn chain(&self, technique: Technique) -> bool {
        let (nodes, Some(links)) = (self.1.nodes(), self.strong_links()) else { return false };
        let (nodes, closing) = nodes.split_at(nodes.len() / 2 * 2);
        let [first, second, .., before_last, last] = nodes else { return false };
        let joints = || nodes[1..].chunks_exact(2);
        let is_ring = closing == [first.clone()] && self.is_weak(last, first);
        let follows = |victim @ (cell, digit): (Cell, Digit)| {
            let sees_spots = |set: &Option<AlmostLocked>, but: &[&Node]| {
                set.as_ref().is_some_and(|(cells, digits)| {
                    digits.contains(digit)
                        && but.iter().all(|node| node.digit != digit)
                        && self.sees_all(cell, &self.spots(cells, digit))
                })
            };
            let by_ends = self.excludes(victim, first) && self.excludes(victim, last);
            let by_end_sets = sees_spots(&links[0], &[second])
                && sees_spots(&links[links.len() - 1], &[before_last]);
            let by_joint = joints().any(|pair| pair.iter().all(|it| self.excludes(victim, it)));
            let by_set =
                links.iter().zip(nodes.chunks(2)).any(|it| sees_spots(it.0, &[&it.1[0], &it.1[1]]));
            let by_turns = technique == RemotePair
                && links.iter().all(|it| it.as_ref().is_some_and(|it| it.1 == self.1.digits()))
                && links.len() % 2 == 0
                && self.1.digits().contains(digit)
                && self.sees_all(cell, &[first.cells[0], last.cells[0]]);
            by_ends || by_end_sets || by_turns || is_ring && (by_joint || by_set)
        };
        joints().all(|pair| self.is_weak(&pair[0], &pair[1]))
            && (is_ring || technique != AicRing)
            && self.1.eliminations().all(follows)
    }

    /// Whether the links repeat the nodes, if these are single candidates.
    fn has_its_links(&self) -> bool {
        let nodes = self.1.nodes();
        let is_simple = self.1.subsets().is_empty() && nodes.iter().all(|it| it.cells.len() == 1);
        let ends: Vec<_> = nodes.iter().map(|it| (it.cells[0], it.digit, it.holds)).collect();
        let told =
            self.1.links().map(|it| [it.from, it.to].map(|it| (it.cell, it.digit, it.holds)));
        let is_in_house = self.1.links().all(|link| {
            let members = link.house.map(|house| self.0.members(house, self.1));
            members.is_none_or(|it| it.contains(&link.from.cell) && it.contains(&link.to.cell))
        });
        is_in_house && told.eq(ends.windows(2).filter(|_| is_simple).map(|it| [it[0], it[1]]))
    }

    fn fish(&self, is_sashimi: bool) -> bool {
        let (houses, digit) = (self.houses(), self.1.digits().first().unwrap());
        let (lines, crossing) = houses.split_at(houses.len() / 2);
        let (base, cover) = (lines.concat(), crossing.concat());
        let (body, fins): (Vec<_>, Vec<_>) =
            self.spots(&base, digit).into_iter().partition(|it| cover.contains(it));
        let is_thin = |line: &Vec<Cell>| body.iter().filter(|it| line.contains(it)).count() < 2;
        lines.len() == crossing.len()
            && base.iter().collect::<BTreeSet<_>>().len() == base.len()
            && body == self.1.cells()
            && self.1.extras().eq(fins.iter().map(|&fin| (fin, digit)))
            && lines.iter().any(is_thin) == is_sashimi
            && self.1.eliminations().all(|(cell, lost)| {
                let is_beside = cover.contains(&cell) && !base.contains(&cell);
                lost == digit && is_beside && self.sees_all(cell, &fins)
            })
    }

    fn rectangle(&self) -> bool {
        let (corners, digits) = (self.1.cells(), self.1.digits());
        let [(roof, lost)] = self.1.eliminations().collect::<Vec<_>>()[..] else { return false };
        let &[a, b, c, d] = corners else { return false };
        let floor = corners[3 - corners.iter().position(|&it| it == roof).unwrap()];
        let is_balanced = |house: &Vec<Cell>| {
            let count = |cells: [Cell; 2]| cells.iter().filter(|it| house.contains(it)).count();
            count([a, d]) == count([b, c])
        };
        let lines = self.houses();
        let spots = self.0.spots(&lines.concat(), digits - lost.into());
        self.0.board.rules().is_empty()
            && corners.iter().all(|&cell| self.0.board.get(cell).is_none())
            && self.known_houses().iter().all(is_balanced)
            && (digits.len(), self.0.marks[&floor]) == (2, digits)
            && digits.contains(lost)
            && lines.len() == 2
            && lines.iter().all(|line| line.contains(&roof))
            && spots.iter().all(|spot| corners.contains(spot))
    }

    /// A digit is among the cells at most once, or once in each house. If that only just fills
    /// them, it is there each time.
    fn sue_de_coq(&self) -> bool {
        let cells: BTreeSet<_> = self.1.subsets().iter().flat_map(|it| it.cells.clone()).collect();
        let (cells, houses) = (Vec::from_iter(cells), self.houses());
        let mut places = Vec::new();
        for digit in self.0.candidates(&cells) {
            let spots = self.spots(&cells, digit);
            if houses.iter().any(|house| spots.iter().all(|it| house.contains(it))) {
                places.push((digit, spots));
            } else {
                let (a, b) = spots.into_iter().partition(|it| houses[0].contains(it));
                places.extend([(digit, a), (digit, b)]);
            }
        }
        places.len() == cells.len()
            && places.iter().all(|it| self.differ(&it.1))
            && self.1.eliminations().all(|(cell, digit)| {
                places.iter().any(|it| it.0 == digit && self.sees_all(cell, &it.1))
            })
    }

    fn colouring(&self) -> bool {
        let (nodes, digit) = (self.1.nodes(), self.1.digits().first().unwrap());
        let colour = |holds| -> Vec<_> {
            nodes.iter().filter(|it| it.holds == holds).map(|it| it.cells[0]).collect()
        };
        let (on, off) = (colour(true), colour(false));
        let pairs: Vec<_> = (self.known_houses().iter().map(|house| self.spots(house, digit)))
            .filter(|spots| spots.len() == 2 && spots.iter().any(|it| on.contains(it)))
            .filter(|spots| spots.iter().any(|it| off.contains(it)))
            .collect();
        let mut joined = BTreeSet::from([on[0]]);
        for pair in pairs.iter().cycle().take(pairs.len() * nodes.len()) {
            if pair.iter().any(|it| joined.contains(it)) {
                joined.extend(pair);
            }
        }
        let sees_any = |cell, colour: &[Cell]| colour.iter().any(|&it| self.sees(cell, it));
        let wraps = off.iter().any(|&cell| sees_any(cell, &off));
        joined.len() == nodes.len()
            && self.1.eliminations().all(|(cell, lost)| {
                let is_trapped = sees_any(cell, &on) && sees_any(cell, &off);
                lost == digit && (is_trapped || wraps && off.contains(&cell))
            })
    }
}
