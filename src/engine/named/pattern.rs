//! The patterns that the searches find, and how each is told as an [`Argument`].

use alloc::vec;
use alloc::vec::Vec;

use super::argument::{Argument, Block, Node};
use super::chain::Chain;
use super::geometry::HouseId;
use super::link::Reason;
use super::position::Position;
use crate::engine::{CellId, Cells, Mask, mask};
use crate::vocabulary::Technique::{self, *};

pub(super) enum Pattern<'a> {
    Chain(Chain<'a>),
    /// The `houses` are the base lines and then as many that cover all their spots but the fins.
    Fish {
        digit: Mask,
        houses: &'a [HouseId],
        base: Cells,
        cover: Cells,
    },
    /// `floor` has only two digits, and `locked` has no spot beyond the `corners` in the lines of
    /// the opposite corner, the `roof`.
    Rectangle {
        corners: Cells,
        floor: CellId,
        roof: CellId,
        locked: Mask,
        /// The row and the column of the roof.
        lines: [usize; 2],
    },
    /// The `parts` are in both `houses`, in the first and in the second.
    SueDeCoq {
        houses: [HouseId; 2],
        parts: [Block; 3],
    },
    /// The `houses` join the `colours`. If `is_wrap`, the first colour sees itself.
    Colouring {
        digit: Mask,
        colours: [Cells; 2],
        houses: &'a [HouseId],
        is_wrap: bool,
    },
}

impl Pattern<'_> {
    pub fn ruled_out(&self, technique: Technique, position: &Position) -> Vec<Block> {
        match *self {
            Self::Chain(chain) => chain.ruled_out(technique, position),
            Self::Fish { digit, base, cover, .. } => {
                let fins = (base - cover) & position.spots(digit);
                vec![((cover - base) & position.seen_by_all(fins), digit)]
            }
            Self::Rectangle { floor, roof, locked, .. } => {
                vec![(Cells::of(&[roof]), position.candidates(floor) ^ locked)]
            }
            Self::SueDeCoq { houses, parts: [both, line, region] } => vec![
                (position.house(houses[0]) - both.0 - line.0, line.1 | both.1 & !region.1),
                (position.house(houses[1]) - both.0 - region.0, region.1 | both.1 & !line.1),
            ],
            Self::Colouring { digit, colours, is_wrap: true, .. } => vec![(colours[0], digit)],
            Self::Colouring { digit, colours: [a, b], .. } => {
                let seen = |cells: Cells| cells.iter().fold(a, |all, at| all | position.seen(at));
                vec![((seen(a) & seen(b)) - a - b, digit)]
            }
        }
    }

    pub fn argument(&self, technique: Technique, position: &Position) -> Argument {
        let mut it = Argument {
            technique,
            ruled_out: self.ruled_out(technique, position),
            premises: Vec::new(),
            cells: Cells::NONE,
            digits: 0,
            houses: Vec::new(),
            nodes: Vec::new(),
            is_ring: false,
            subsets: Vec::new(),
            extras: Vec::new(),
        };
        let all = position.digits();
        match *self {
            Self::Chain(chain) => tell_chain(chain, position, &mut it),
            Self::Fish { digit, houses, base, cover } => {
                let spots = base & position.spots(digit);
                (it.cells, it.digits, it.houses) = (spots & cover, digit, houses.to_vec());
                it.extras.push((spots - cover, digit));
                it.premises.push((base - cover - spots, digit));
            }
            Self::Rectangle { corners, floor, locked, lines: [row, column], .. } => {
                (it.cells, it.digits) = (corners, position.candidates(floor));
                it.houses = vec![row, column];
                it.premises.push((Cells::of(&[floor]), all ^ it.digits));
                it.premises
                    .push(((position.house(row) | position.house(column)) - corners, locked));
            }
            Self::SueDeCoq { houses, parts } => {
                (it.houses, it.subsets) = (houses.to_vec(), parts.to_vec());
                for (cells, digits) in parts {
                    (it.cells, it.digits) = (it.cells | cells, it.digits | digits);
                    it.premises.push((cells, all ^ digits));
                }
            }
            Self::Colouring { digit, colours, houses, .. } => {
                (it.cells, it.digits) = (colours[0] | colours[1], digit);
                for cell in it.cells.iter() {
                    let holds = colours[1].contains(cell);
                    it.nodes.push(Node { digit, cells: Cells::of(&[cell]), holds, house: None });
                }
                for &house in houses {
                    it.premises.push((position.house(house) - it.cells, digit));
                }
            }
        }
        it
    }
}

fn tell_chain(chain: Chain, position: &Position, it: &mut Argument) {
    let other_ends = chain.other_ends(it.technique);
    (it.digits, it.is_ring) = (other_ends, chain.is_ring);
    for (at, link) in chain.links.iter().enumerate() {
        let [from, to] = link.ends;
        let mut house = None;
        it.cells = it.cells | from.cells | to.cells;
        it.digits |= from.digit | to.digit;
        match link.reason {
            Reason::House(id) => {
                house = Some(id);
                it.premises.push((position.house(id) - from.cells - to.cells, from.digit));
                if matches!(it.technique, EmptyRectangle | WWing) {
                    it.houses.push(id);
                }
            }
            Reason::Set((cells, digits)) => {
                // It matters where in the set a digit is only if something is to see it there.
                let is_end = at == 0 || at == chain.links.len() - 1;
                let placed = from.digit | to.digit | if is_end { other_ends } else { 0 };
                let placed = if chain.is_ring { digits } else { placed };
                it.premises.push((cells, position.digits() ^ digits));
                if digits.count_ones() > 2 {
                    for digit in mask::singles(placed) {
                        it.premises.push((cells - position.spots(digit), digit));
                    }
                }
                if matches!(it.technique, AlsXz | AlsXyWing | AlsChain) {
                    it.subsets.push((cells, digits));
                }
                (it.cells, it.digits) = (it.cells | cells, it.digits | digits);
            }
        }
        it.nodes.push(Node { digit: from.digit, cells: from.cells, holds: false, house: None });
        it.nodes.push(Node { digit: to.digit, cells: to.cells, holds: true, house });
    }
}
