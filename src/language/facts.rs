//! What words and pictures ask of a step, whatever the kind of its puzzle.

use core::fmt::Result;

use super::list::or;
use super::out::{Out, Part};
use super::words::claim;
use crate::any_size::{Cell, CellSet, Digit, DigitSet, House};

/// A step or a cue. It passes on what the step's public methods give, so that they are sure to be
/// enough for a program with words of its own. Lists are read by index, which needs no allocator.
pub trait Facts {
    fn placement(&self) -> Option<(Cell, Digit)>;
    fn candidates(&self, role: Role, visit: &mut dyn FnMut(Cell, Digit));
    fn cells(&self) -> CellSet;
    fn digits(&self) -> DigitSet;
    fn house(&self, nth: usize) -> Option<House>;

    /// The premise and the consequence.
    fn link(&self, _nth: usize) -> Option<[Claim; 2]> {
        None
    }

    fn node(&self, _nth: usize) -> Option<Claim> {
        None
    }

    fn subset(&self, _nth: usize) -> Option<Block> {
        None
    }

    /// Writes the conclusion in a brief form of its own, if it has one.
    fn write_as_list(&self, _out: &mut Out<'_>) -> Option<Result> {
        None
    }

    /// "1, 2 or 5"
    fn write_any(&self, out: &mut Out<'_>, digits: DigitSet) -> Result {
        or(digits).write(out)
    }
}

/// The lists of candidates that a step has.
#[derive(Clone, Copy)]
pub enum Role {
    Eliminated,
    Extra,
    Remaining,
    /// Those that a single takes as struck before its hint.
    Earlier,
    /// The digits that stand only because one of them is supposed.
    Supposed,
}

/// Some cells and some digits, such as their candidates.
#[derive(Clone, Copy, Default)]
pub struct Block {
    pub cells: CellSet,
    pub digits: DigitSet,
}

/// That one of the cells holds the digit, or that none does.
#[derive(Clone, Copy, PartialEq)]
pub struct Claim {
    pub cells: CellSet,
    pub digit: Digit,
    pub holds: bool,
    /// The house in which it follows from the claim before.
    pub house: Option<House>,
}

/// "r1c2 is 5", "r1c2 or r1c3 is 5", "r1c2 and r1c3 are not 5"
impl Part for Claim {
    fn write(&self, out: &mut Out<'_>) -> Result {
        if self.holds {
            claim::is(out, &or(self.cells.iter()), &self.digit)
        } else {
            claim::is_not(out, &self.cells, &self.digit)
        }
    }
}

impl dyn Facts + '_ {
    pub fn houses(&self) -> impl Iterator<Item = House> + Clone {
        (0..).map_while(|nth| self.house(nth))
    }

    pub fn links(&self) -> impl Iterator<Item = [Claim; 2]> {
        (0..).map_while(|nth| self.link(nth))
    }

    pub fn nodes(&self) -> impl Iterator<Item = Claim> {
        (0..).map_while(|nth| self.node(nth))
    }

    pub fn subsets(&self) -> impl Iterator<Item = Block> {
        (0..).map_while(|nth| self.subset(nth))
    }

    /// Visits each premise with its consequence: the links, or else the nodes if they `are_a_chain`.
    pub fn inferences(&self, are_a_chain: bool, visit: &mut dyn FnMut(&Claim, &Claim)) {
        self.links().for_each(|[from, to]| visit(&from, &to));
        if self.link(0).is_none() && are_a_chain {
            let pairs = (0..).map_while(|nth| self.node(nth).zip(self.node(nth + 1)));
            pairs.for_each(|(from, to)| visit(&from, &to));
        }
    }

    /// The cells and the digits that the candidates in a role have between them.
    pub fn span(&self, role: Role) -> Block {
        let mut span = Block::default();
        self.candidates(role, &mut |cell, digit| {
            span.cells.insert(cell);
            span.digits.insert(digit);
        });
        span
    }

    pub fn digits_in(&self, role: Role, cell: Cell) -> DigitSet {
        let mut digits = DigitSet::EMPTY;
        self.candidates(role, &mut |holder, digit| {
            if holder == cell {
                digits.insert(digit);
            }
        });
        digits
    }

    /// The candidates in a role, as groups of cells with the same digits. Cells that are `done` are
    /// left out.
    pub fn groups(&self, role: Role, mut done: CellSet) -> impl Iterator<Item = Block> + Clone {
        let cells = self.span(role).cells;
        core::iter::from_fn(move || {
            let (mut group, mut digits) = (CellSet::EMPTY, None);
            for cell in cells.iter() {
                if !done.contains(cell) {
                    let own = self.digits_in(role, cell);
                    if own == *digits.get_or_insert(own) {
                        group.insert(cell);
                        done.insert(cell);
                    }
                }
            }
            Some(Block { cells: group, digits: digits? })
        })
    }
}
