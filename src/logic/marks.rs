use core::array;

use super::candidates::Candidates;
use super::step::Step;
use crate::board::Board;
use crate::vocabulary::{Cell, CellSet, Digit, DigitSet};

/// A board together with the candidates that are still pencilled into its empty cells.
///
/// It starts with every candidate that the rules allow, and a player or a [`Step`] strikes some
/// out. A filled cell has no candidates, and no cell has the digit of a peer.
///
/// ```
/// use sudokit::{Board, Cell, Digit, PencilMarks};
///
/// let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
/// let mut marks = PencilMarks::new(&line.parse::<Board>()?);
/// let cell = Cell::at(0, 2).unwrap();
/// assert_eq!(marks.candidates(cell).to_string(), "1, 2, 4");
///
/// marks.strike(cell, Digit::new(2).unwrap());
/// assert_eq!(marks.candidates(cell).to_string(), "1, 4");
/// # Ok::<(), sudokit::ParseBoardError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PencilMarks {
    board: Board,
    pub(super) empty: CellSet,
    pub(super) spots: Candidates,
}

impl PencilMarks {
    /// Pencils in the [candidates](Board::candidates) of every cell. The board may hold conflicts.
    pub fn new(board: &Board) -> Self {
        let filled = board.filled();
        let mut seen = [CellSet::EMPTY; 10];
        for cell in filled {
            seen[usize::from(board.bytes()[cell.index()])] |= cell.peers();
        }
        let spots = Candidates(array::from_fn(|digit| !filled - seen[digit + 1]));
        Self { board: *board, empty: !filled, spots }
    }

    /// The digits that are filled in.
    pub const fn board(&self) -> Board {
        self.board
    }

    /// The candidates of `cell`.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.spots.digits(cell)
    }

    /// Strikes out a candidate, rightly or not.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        self.spots[digit].remove(cell);
    }

    /// Pencils a candidate in again, unless `cell` is filled or a peer holds `digit`.
    pub fn restore(&mut self, cell: Cell, digit: Digit) {
        if self.board.candidates(cell).contains(digit) {
            self.spots[digit].insert(cell);
        }
    }

    /// Writes `digit` into `cell`, whether or not the rules allow it, and strikes it from the
    /// peers. A digit that stood there is [cleared](Self::clear) first.
    pub fn set(&mut self, cell: Cell, digit: Digit) {
        self.clear(cell);
        self.spots[digit].insert(cell);
        self.fill(cell.into(), digit);
    }

    /// Empties `cell`, and [restores](Self::restore) its candidates and its digit in the peers.
    /// That includes any that were struck out before it was filled: for an undo, keep a copy.
    pub fn clear(&mut self, cell: Cell) {
        let Some(old) = self.board.get(cell) else { return };
        self.board.clear(cell);
        self.empty.insert(cell);
        Digit::ALL.into_iter().for_each(|digit| self.restore(cell, digit));
        cell.peers().iter().for_each(|peer| self.restore(peer, old));
    }

    /// Carries out the placement or the eliminations of `step`.
    pub fn apply(&mut self, step: &Step) {
        self.spots = self.spots - step.eliminations;
        if let Some((cell, digit)) = step.placement {
            self.set(cell, digit);
        }
    }

    /// Places `digit` in those of `cells` where it is still a candidate when their turn comes, so
    /// that no conflict arises even on a board without a solution.
    #[inline]
    pub(super) fn fill(&mut self, cells: CellSet, digit: Digit) {
        let mut left = cells & self.spots[digit];
        if left.is_empty() {
            return;
        }
        while let Some(cell) = left.first() {
            self.board.set(cell, digit);
            self.empty.remove(cell);
            self.spots[digit] -= cell.peers();
            left &= self.spots[digit] & self.empty;
        }
        self.spots.0.iter_mut().for_each(|spots| *spots &= self.empty);
    }

    /// [Fills](Self::fill) in each of `placements`. Returns whether any was a candidate.
    #[inline]
    pub(super) fn fill_each(&mut self, placements: Candidates) -> bool {
        let before = self.empty;
        Digit::ALL.into_iter().for_each(|digit| self.fill(placements[digit], digit));
        self.empty != before
    }

    pub(super) fn is_full(&self) -> bool {
        self.empty.is_empty()
    }
}
