use super::candidates::{Candidates, Mask};
use super::marks::PencilMarks;
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet, House, bits, table};

/// The candidates of a position, indexed in every way that the techniques look at them.
#[derive(Clone)]
pub(super) struct Grid {
    pub spots: Candidates,
    /// The cells with two candidates, and with three.
    pub bivalue: CellSet,
    pub trivalue: CellSet,
    /// By cell.
    digits: [Mask; 81],
    /// By house and digit. Bit `n` stands for the house's `n`-th cell.
    positions: [[Mask; 9]; 27],
    pub exhausted: Exhausted,
}

/// What is known to find nothing in a position, so that a search may skip it.
#[derive(Clone, Copy)]
pub(super) enum Exhausted {
    Nothing,
    Singles,
    SimplerTechniques,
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
        let spots = marks.spots;
        // The cells with more than 0, 1, 2 and 3 candidates.
        let mut over = [CellSet::EMPTY; 4];
        for cells in spots.0 {
            over = [
                over[0] | cells,
                over[1] | over[0] & cells,
                over[2] | over[1] & cells,
                over[3] | over[2] & cells,
            ];
        }
        let (bivalue, trivalue) = (over[1] - over[2], over[2] - over[3]);
        let mut grid = Self {
            spots,
            bivalue,
            trivalue,
            digits: [0; 81],
            positions: [[0; 9]; 27],
            exhausted: Exhausted::SimplerTechniques,
        };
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

    /// The empty cells, in a position where each has a candidate.
    #[inline]
    pub fn empty(&self) -> CellSet {
        self.spots.cells()
    }

    #[inline]
    pub fn digits(&self, cell: Cell) -> DigitSet {
        DigitSet::from_bits(self.digits[cell.index()])
    }

    /// The candidates of each cell of `house`.
    #[inline]
    pub fn digits_by_position(&self, house: House) -> [Mask; 9] {
        let mut digits = [0; 9];
        for (digits, cell) in digits.iter_mut().zip(house.members()) {
            *digits = self.digits[cell.index()];
        }
        digits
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

/// [`Cell::houses`] from a table.
#[inline]
pub(super) fn houses_of(cell: Cell) -> [House; 3] {
    let [(a, _), (b, _), (c, _)] = SEATS[cell.index()];
    [a, b, c]
}

/// A bit for each of the three houses of `cell`, at its place in [`House::ALL`].
#[inline]
pub(super) fn house_bits(cell: Cell) -> u32 {
    static BITS: [u32; 81] = table!(81, |index| {
        let [a, b, c] = Cell::from_index(index).houses();
        1 << a.id() | 1 << b.id() | 1 << c.id()
    });
    BITS[cell.index()]
}

/// The cells of `house` at `positions`.
#[inline]
pub(super) fn cells_at(house: House, positions: Mask) -> impl Iterator<Item = Cell> + Clone {
    bits(positions).map(move |nth| house.members()[nth])
}
