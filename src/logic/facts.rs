//! A classic step, as words and pictures see it.

use super::step::{Node, Statement, Step};
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};
use crate::language::facts::{Block, Claim, Facts, Role};
use crate::vocabulary;

/// The statement, and the house in which it follows.
pub fn claim(statement: Statement, house: Option<vocabulary::House>) -> Claim {
    let Statement { cell, digit, holds } = statement;
    let cells = CellSet::from(Cell::from(cell));
    Claim { cells, digit: digit.into(), holds, house: house.map(House::from) }
}

impl From<Node> for Claim {
    fn from(Node { digit, cells, holds, house }: Node) -> Self {
        Self { cells: cells.into(), digit: digit.into(), holds, house: house.map(House::from) }
    }
}

impl Facts for Step {
    fn placement(&self) -> Option<(Cell, Digit)> {
        self.placement().map(|(cell, digit)| (cell.into(), digit.into()))
    }

    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, Digit)) {
        let candidates = match role {
            Role::Eliminated => &self.eliminations,
            Role::Extra if !self.technique.is_single() => self.extra_candidates(),
            Role::Earlier if self.technique.is_single() => self.extra_candidates(),
            Role::Extra | Role::Earlier | Role::Remaining | Role::Supposed => return,
        };
        candidates.iter().for_each(|(cell, digit)| visit(cell.into(), digit.into()));
    }

    fn cells(&self) -> CellSet {
        self.cells().into()
    }

    fn digits(&self) -> DigitSet {
        self.digits().into()
    }

    fn house(&self, nth: usize) -> Option<House> {
        self.houses().nth(nth).map(House::from)
    }

    fn link(&self, nth: usize) -> Option<[Claim; 2]> {
        self.links().nth(nth).map(|link| [claim(link.from, None), claim(link.to, link.house)])
    }

    fn node(&self, nth: usize) -> Option<Claim> {
        self.detail.as_deref()?.nodes().get(nth).copied().map(Claim::from)
    }

    fn subset(&self, nth: usize) -> Option<Block> {
        let subset = self.detail.as_deref()?.subsets().get(nth)?;
        Some(Block { cells: subset.cells.into(), digits: subset.digits.into() })
    }
}
