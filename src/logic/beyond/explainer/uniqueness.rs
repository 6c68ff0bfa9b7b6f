//! The four ways to use a pattern that would give the puzzle a second solution.

use core::ops::ControlFlow;

use crate::logic::candidates::{Candidates, Mask};
use crate::logic::grid::{Grid, cells_at};
use crate::logic::patterns::GO_ON;
use crate::logic::patterns::sets::{Locked, extend};
use crate::logic::step::{Detail, Step, Uniqueness};
use crate::vocabulary::{CellSet, Digit, DigitSet, House, Technique, bits};

/// A pattern that is deadly unless one of its extras is true.
pub(super) struct Deadly<'a> {
    grid: &'a Grid,
    technique: Technique,
    cells: CellSet,
    digits: DigitSet,
    extras: Candidates,
    pub extra_cells: CellSet,
    pub extra_digits: DigitSet,
}

impl<'a> Deadly<'a> {
    pub fn new(
        grid: &'a Grid,
        technique: Technique,
        cells: CellSet,
        digits: DigitSet,
        extras: Candidates,
    ) -> Self {
        let extra_digits =
            Digit::ALL.into_iter().filter(|&digit| !extras[digit].is_empty()).collect();
        Self { grid, technique, cells, digits, extras, extra_cells: extras.cells(), extra_digits }
    }

    /// The houses that hold every cell with an extra: box, row, column.
    pub fn shared_houses(&self) -> impl Iterator<Item = House> {
        let houses = self.extra_cells.first().into_iter().flat_map(|cell| cell.houses());
        houses.filter(|house| (self.extra_cells - house.cells()).is_empty())
    }

    /// Type 1, or else type 2.
    pub fn one_cell_or_digit(&self) -> Option<Step> {
        if self.extra_cells.len() == 1 {
            let victims = Candidates::of(self.extra_cells, !self.extra_digits);
            self.step(Uniqueness::OneCell, None, victims)
        } else if self.extra_digits.len() == 1 {
            let seeing = self.extra_cells.iter().fold(CellSet::ALL, |all, cell| all & cell.peers());
            let victims = Candidates::of(seeing, self.extra_digits);
            self.step(Uniqueness::OneDigit, None, victims)
        } else {
            None
        }
    }

    /// Type 3 with a naked set of `size` digits. Those that are not `implied` must be candidates of
    /// the cells that join the set.
    pub fn naked_set(&self, house: House, size: usize, implied: DigitSet) -> Option<Step> {
        let masks = self.grid.digits_by_position(house);
        let pool = self.positions(house, self.grid.empty() - self.extra_cells);
        first_set(&masks, size, pool, size - 1, self.extra_digits.bits(), |set| {
            let cells: CellSet = cells_at(house, set.members).collect();
            let digits = DigitSet::from_bits(set.union);
            let shown = cells.iter().fold(implied, |shown, cell| shown | self.grid.digits(cell));
            let victims = Candidates::of(house.cells() - cells - self.extra_cells, digits);
            (digits - shown).is_empty().then_some(())?;
            self.step(Uniqueness::NakedSet { cells, digits }, Some(house), victims)
        })
    }

    /// Type 3 with a hidden set of `size` digits, among them the two of the pattern.
    pub fn hidden_set(&self, house: House, size: usize) -> Option<Step> {
        let outside = !self.positions(house, self.extra_cells);
        let masks = self.grid.positions_by_digit(house).map(|positions| positions & outside);
        let others = !(self.digits | self.extra_digits);
        let pool: DigitSet = others.iter().filter(|digit| masks[digit.index()] != 0).collect();
        let union = bits(self.digits.bits()).fold(0, |union, digit| union | masks[digit]);
        first_set(&masks, size - 1, pool.bits(), size - 2, union, |set| {
            let cells: CellSet = cells_at(house, set.union).collect();
            let digits = DigitSet::from_bits(set.members) | self.digits;
            self.step(
                Uniqueness::HiddenSet { cells, digits },
                Some(house),
                Candidates::of(cells, !digits),
            )
        })
    }

    /// Type 4, if the two cells with extras are the only spots of `digit` in a house.
    pub fn locked_digit(&self, digit: Digit) -> Option<Step> {
        let is_locked = |house: &House| self.grid.spots[digit] & house.cells() == self.extra_cells;
        let house = self.shared_houses().find(is_locked)?;
        let victims = Candidates::of(self.extra_cells, !DigitSet::from(digit)) - self.extras;
        self.step(Uniqueness::LockedDigit(digit), Some(house), victims)
    }

    fn positions(&self, house: House, cells: CellSet) -> Mask {
        (0..9).map(|nth| Mask::from(cells.contains(house.members()[nth])) << nth).sum()
    }

    fn step(&self, how: Uniqueness, house: Option<House>, victims: Candidates) -> Option<Step> {
        let victims = victims & self.grid.spots;
        (!victims.is_empty()).then(|| {
            let step = Step::new(self.technique, self.cells, self.digits).within(house);
            step.eliminating(victims).with(Detail::Uniqueness(self.extras, how))
        })
    }
}

/// The first step that comes of adding `missing` masks from `pool` to `union`, for `size` bits.
fn first_set(
    masks: &[Mask; 9],
    size: usize,
    pool: Mask,
    missing: usize,
    union: Mask,
    step_of: impl Fn(Locked) -> Option<Step>,
) -> Option<Step> {
    let mut first = None;
    let _ = extend(masks, size, pool, missing, Locked { members: 0, union }, &mut |set| {
        first = step_of(set);
        if first.is_some() { ControlFlow::Break(()) } else { GO_ON }
    });
    first
}
