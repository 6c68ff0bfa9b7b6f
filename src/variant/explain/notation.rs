//! Chains in Eureka notation.

use alloc::string::String;

use super::step::{Statement, Step};
use super::technique::Technique;
use crate::logic::eureka::{Chain, Claim};
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;

impl Step {
    /// The step in Eureka notation, if it is one chain without branches. It is written as for a
    /// [classic step](crate::Step::eureka), except that no numbers are run together, since they may
    /// have two figures: `(7=6,3)r5c1|r5c12`.
    pub fn eureka(&self) -> Option<String> {
        let Technique::Classic(technique) = self.technique() else { return None };
        let place = |cell: &Cell| (cell.row() as u8 + 1, cell.column() as u8 + 1);
        let places = |cells: &[Cell]| cells.iter().map(place).collect();
        let claim = |digit: Digit, cells: &[Cell], holds| Claim {
            digit: digit.get(),
            cells: places(cells),
            holds,
        };
        let said = |it: Statement| claim(it.digit, &[it.cell], it.holds);
        let sets = self.subsets().iter();
        let chain = Chain {
            technique,
            is_compact: false,
            nodes: self.nodes().iter().map(|it| claim(it.digit, &it.cells, it.holds)).collect(),
            links: self.links().map(|link| [link.from, link.to].map(said)).collect(),
            sets: sets
                .map(|it| (places(&it.cells), it.digits.iter().map(Digit::get).collect()))
                .collect(),
            conclusions: self
                .eliminations()
                .map(|(cell, digit)| claim(digit, &[cell], false))
                .collect(),
        };
        chain.notation()
    }
}
