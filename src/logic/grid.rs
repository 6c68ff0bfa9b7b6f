use super::candidates::{Candidates, Mask, bits, count};
use super::marks::PencilMarks;
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, table};

/// The candidates of a position, indexed in every way that the techniques look at them.
#[derive(Clone)]
pub(super) struct Grid {
    pub empty: CellSet,
    pub spots: Candidates,
    /// By cell.
    digits: [Mask; 81],
    /// By house and digit. Bit `n` stands for the house's `n`-th cell.
    positions: [[Mask; 9]; 27],
}

/// The three houses of each cell, with the cell's bit in each.
static SEATS: [[(House, Mask); 3]; 81] = table!(81, |index| {
    let cell = Cell::from_index(index);
    let [in_box, in_row, in_column] = cell.houses();
    let nth_in_box = cell.row() % 3 * 3 + cell.column() % 3;
    [(in_box, 1 << nth_in_box), (in_row, 1 << cell.column()), (in_column, 1 << cell.row())]
});

impl Grid {
    pub fn new(marks: &PencilMarks) -> Self {
        let (empty, spots) = (marks.empty, marks.spots);
        let mut grid = Self { empty, spots, digits: [0; 81], positions: [[0; 9]; 27] };
        for digit in Digit::ALL {
            for cell in spots[digit] {
                grid.digits[cell.index()] |= 1 << digit.index();
                for (house, bit) in SEATS[cell.index()] {
                    grid.positions[house.id()][digit.index()] |= bit;
                }
            }
        }
        grid
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.digits[cell.index()])
    }

    /// The number of candidates in `cell`.
    #[inline]
    pub fn count(&self, cell: Cell) -> usize {
        count(self.digits[cell.index()])
    }

    /// The cells with exactly `count` candidates.
    pub fn cells_with(&self, count: usize) -> CellSet {
        self.empty.iter().filter(|&cell| self.count(cell) == count).collect()
    }

    /// The candidates of each cell of `house`.
    #[inline]
    pub fn digits_by_position(&self, house: House) -> [Mask; 9] {
        house.members().map(|cell| self.digits[cell.index()])
    }

    /// The spots of each digit in `house`.
    #[inline]
    pub fn positions_by_digit(&self, house: House) -> &[Mask; 9] {
        &self.positions[house.id()]
    }

    /// The spots of `digit` in `house`.
    #[inline]
    pub fn positions(&self, house: House, digit: Digit) -> Mask {
        self.positions[house.id()][digit.index()]
    }
}

/// The cells of `house` at `positions`.
#[inline]
pub(super) fn cells_at(house: House, positions: Mask) -> impl Iterator<Item = Cell> + Clone {
    bits(positions).map(move |nth| house.members()[nth])
}
