//! Places in the grid and around it, and the shapes that cells make, for links and pictures.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::{fmt, iter};

use super::board::Board;
use super::cell::Cell;
use super::rule::Rule;

/// Rows down and columns right.
pub(super) type Step = (isize, isize);

pub(super) const ORTHOGONAL: [Step; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub(super) const DIAGONAL: [(&str, Step); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

/// A place as f-puzzles names it: `R1C1` is the first cell, and `R0C1` is above it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(pub(super) isize, pub(super) isize);

impl Spot {
    pub(super) fn parse(name: &str) -> Option<Self> {
        let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
        Some(Self(row.parse::<i16>().ok()?.into(), column.parse::<i16>().ok()?.into()))
    }

    pub(super) fn cell(self, size: usize) -> Option<Cell> {
        Cell::at(0, 0)?.moved((self.0 - 1, self.1 - 1), size)
    }

    /// Where a clue stands that reaches `cell` in one `step`.
    pub(super) fn before(cell: Cell, (down, right): Step) -> Self {
        let Self(row, column) = cell.into();
        Self(row - down, column - right)
    }

    /// The cells that a clue sees from here. There are none unless it stands just outside the grid.
    pub(super) fn ray(self, step: Step, size: usize) -> Vec<Cell> {
        let first = Self(self.0 + step.0, self.1 + step.1).cell(size);
        let first = first.filter(|_| self.cell(size).is_none());
        iter::successors(first, |cell| cell.moved(step, size)).collect()
    }
}

impl From<Cell> for Spot {
    fn from(cell: Cell) -> Self {
        Self(cell.row() as isize + 1, cell.column() as isize + 1)
    }
}

impl fmt::Display for Spot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "R{}C{}", self.0, self.1)
    }
}

/// The cells that share an edge with `cell`.
pub(super) fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    ORTHOGONAL.into_iter().filter_map(move |step| cell.moved(step, size))
}

/// How many rows and how many columns lie from one cell to the other.
pub(super) fn distance(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
}

/// Whether each cell touches the next, so that a stroke through them crosses no other.
pub(super) fn is_path(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| matches!(distance(pair[0], pair[1]), (0, 1) | (1, 0 | 1)))
}

pub(super) fn hangs_together(cells: &[Cell], size: usize) -> bool {
    touch(cells, &ORTHOGONAL, size)
}

/// Whether the `steps` lead from any of the `cells` to all the others, without leaving them.
pub(super) fn touch(cells: &[Cell], steps: &[Step], size: usize) -> bool {
    let mut apart: BTreeSet<_> = cells.iter().copied().collect();
    let mut reached: Vec<_> = apart.pop_first().into_iter().collect();
    while let Some(cell) = reached.pop() {
        let around = steps.iter().filter_map(|&step| cell.moved(step, size));
        reached.extend(around.filter(|other| apart.remove(other)));
    }
    apart.is_empty()
}

/// Whether the houses keep all these cells apart, so that their sum is as good as a cage.
pub(super) fn is_cage(cells: &[Cell], sum: u32, board: &Board) -> bool {
    let sees = |a: Cell, b: Cell| {
        let shares_region = board.region(a).is_some() && board.region(a) == board.region(b);
        a != b && (a.row() == b.row() || a.column() == b.column() || shares_region)
    };
    Rule::Cage { sum, cells: cells.into() }.check(board.size(), board.regions()).is_ok()
        && (1..cells.len()).all(|nth| cells[..nth].iter().all(|&it| sees(it, cells[nth])))
}

/// Whether four different cells meet at a corner.
pub(super) fn is_square(cells: [Cell; 4]) -> bool {
    cells.iter().all(|&cell| cells.iter().all(|&it| it == cell || is_path(&[cell, it])))
}

/// The one of the `cells` from which a line best sets out for `target`.
pub(super) fn nearest(cells: &[Cell], target: Cell) -> Option<Cell> {
    cells.iter().copied().min_by_key(|&cell| {
        let (rows, columns) = distance(cell, target);
        (rows.max(columns), rows + columns)
    })
}

/// The places outside the grid from which one of the `steps` runs through just these `cells`.
pub(super) fn views(
    cells: &[Cell],
    steps: &[Step],
    size: usize,
) -> impl Iterator<Item = (Spot, Step)> {
    let mut sorted = cells.to_vec();
    sorted.sort_unstable();
    let ends = [cells.iter().min(), cells.iter().max()].into_iter().flatten();
    let from_ends = move |&step| ends.clone().map(move |&end| (Spot::before(end, step), step));
    steps.iter().flat_map(from_ends).filter(move |&(spot, step)| {
        let mut seen = spot.ray(step, size);
        seen.sort_unstable();
        seen == sorted
    })
}
