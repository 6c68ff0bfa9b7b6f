//! Whether the digits on a board break a rule, and which would.

use alloc::vec::Vec;
use core::fmt;

use super::board::{Board, Path};
use super::cell::Cell;
use super::digit::{Digit, DigitSet};
use super::layout::Layout;
use crate::any_size;
use crate::engine::{CellId, Mask, mask};
use crate::vocabulary::{House, HouseKind};

/// Digits that break a rule together. `Display` says it in English.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Conflict {
    /// What they break.
    pub broken: Broken,
    /// The filled cells that take part, in reading order.
    pub cells: Vec<Cell>,
}

/// A house or a rule of a board. All are counted from 0, and written from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Broken {
    /// A digit repeats in this row.
    Row(usize),
    /// A digit repeats in this column.
    Column(usize),
    /// A digit repeats in this box.
    Box(usize),
    /// A digit repeats in this irregular region.
    Region(usize),
    /// A digit repeats in this house of overlapping grids.
    House(any_size::House),
    /// A rule cannot be met.
    Rule {
        /// Its place in [`Board::rules`].
        index: usize,
        /// Its [name](super::Rule::name).
        name: &'static str,
    },
}

impl fmt::Display for Broken {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Row(index) => write!(f, "row {}", index + 1),
            Self::Column(index) => write!(f, "column {}", index + 1),
            Self::Box(index) => write!(f, "box {}", index + 1),
            Self::Region(index) => write!(f, "region {}", index + 1),
            Self::House(house) => house.fmt(f),
            Self::Rule { index, name } => write!(f, "rule {} ({name})", index + 1),
        }
    }
}

impl fmt::Display for Conflict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} is broken at ", self.broken)?;
        let mut cells = self.cells.iter().enumerate();
        cells.try_for_each(|(nth, cell)| write!(f, "{}{cell}", if nth == 0 { "" } else { ", " }))
    }
}

impl Board {
    /// Whether there are no [conflicts](Self::conflicts). A valid board may still have no solution.
    #[must_use]
    pub fn is_valid(&self) -> bool {
        self.to_classic().map_or_else(|| self.conflicts().is_empty(), |board| board.is_valid())
    }

    /// Whether every cell is filled and every rule is met.
    #[must_use]
    pub fn is_solved(&self) -> bool {
        !self.digits().contains(&0) && self.is_valid()
    }

    /// Each house and rule that the digits break: rows, columns, and boxes or regions, then the rules.
    ///
    /// A rule is judged alone. It is broken at the latest when its cells are filled, and earlier if
    /// that is plain to see, as when a cage's sum is out of reach.
    #[must_use]
    pub fn conflicts(&self) -> Vec<Conflict> {
        let layout = match &self.path {
            Path::Classic(board) => return classic_conflicts(board),
            Path::General { layout, .. } => layout,
        };
        let mut conflicts: Vec<Conflict> = Vec::new();
        self.try_digits(
            layout,
            |cell| self.entered(cell),
            |broken, cell, _| {
                let cell = layout.footprint.cell(cell.into());
                match conflicts.last_mut() {
                    Some(last) if last.broken == broken => last.cells.push(cell),
                    _ => conflicts.push(Conflict { broken, cells: [cell].into() }),
                }
            },
        );
        for conflict in &mut conflicts {
            conflict.cells.sort_unstable();
            conflict.cells.dedup();
        }
        conflicts
    }

    /// The cells of all the [conflicts](Self::conflicts), in reading order.
    #[must_use]
    pub fn conflicting_cells(&self) -> Vec<Cell> {
        cells_of(&self.conflicts())
    }

    /// The digits that an empty `cell` can take without being in a conflict. A filled cell has none.
    #[must_use]
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        if self.get(cell).is_some() { DigitSet::EMPTY } else { self.fitting(cell) }
    }

    /// Whether `digit` in `cell` would be in no conflict, whatever `cell` itself holds.
    #[must_use]
    pub fn can_place(&self, cell: Cell, digit: Digit) -> bool {
        self.fitting(cell).contains(digit)
    }

    fn fitting(&self, cell: Cell) -> DigitSet {
        let Some(index) = self.footprint().index(cell) else { return DigitSet::EMPTY };
        let layout = match &self.path {
            Path::Classic(board) => return (!board.seen_from(crate::Cell::ALL[index])).into(),
            Path::General { layout, .. } => layout,
        };
        let all = mask::all(self.size());
        let mut left = all;
        let asked = |other| if usize::from(other) == index { all } else { 0 };
        self.try_digits(layout, asked, |_, _, refused| left &= !refused);
        DigitSet::from_bits(left)
    }

    fn entered(&self, cell: CellId) -> Mask {
        1 << self.digits()[usize::from(cell)] >> 1
    }

    /// Reports which of the digits `asked` for in each cell would break what.
    fn try_digits(
        &self,
        layout: &Layout,
        asked: impl Fn(CellId) -> Mask,
        mut report: impl FnMut(Broken, CellId, Mask),
    ) {
        let entered = |cell| self.entered(cell);
        let [houses, rules @ ..] = layout.checkers() else { return };
        houses.objections(&entered, &asked, &mut |house, cell, digits| {
            let broken = match layout.footprint.house(house) {
                any_size::House::Row(index) => Broken::Row(index),
                any_size::House::Column(index) => Broken::Column(index),
                any_size::House::Box(index) => Broken::Box(index),
                any_size::House::Region(index) => Broken::Region(index),
                house => Broken::House(house),
            };
            report(broken, cell, digits);
        });
        for (index, (rule, checker)) in layout.rules.iter().zip(rules).enumerate() {
            let broken = Broken::Rule { index, name: rule.name() };
            checker
                .objections(&entered, &asked, &mut |_, cell, digits| report(broken, cell, digits));
        }
    }
}

/// Each cell once, in reading order.
pub(super) fn cells_of(conflicts: &[Conflict]) -> Vec<Cell> {
    let mut cells: Vec<_> =
        conflicts.iter().flat_map(|conflict| &conflict.cells).copied().collect();
    cells.sort_unstable();
    cells.dedup();
    cells
}

fn classic_conflicts(board: &crate::Board) -> Vec<Conflict> {
    let (faulty, mut conflicts) = (board.conflicts(), Vec::new());
    for kind in [HouseKind::Row, HouseKind::Column, HouseKind::Box] {
        let broken = match kind {
            HouseKind::Row => Broken::Row,
            HouseKind::Column => Broken::Column,
            HouseKind::Box => Broken::Box,
        };
        for house in House::ALL.into_iter().filter(|house| house.kind() == kind) {
            let suspects = house.cells() & faulty;
            let repeats = |&cell: &crate::Cell| {
                suspects.iter().any(|other| other != cell && board.get(other) == board.get(cell))
            };
            let cells: Vec<_> = suspects.iter().filter(repeats).map(Cell::from).collect();
            if !cells.is_empty() {
                conflicts.push(Conflict { broken: broken(house.index()), cells });
            }
        }
    }
    conflicts
}
