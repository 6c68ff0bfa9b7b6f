//! How cells lie to each other.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::cell::Cell;
use crate::any_size::MAX_EXTENT;

/// The side of the least grid.
pub(super) const MIN_SIZE: usize = 4;

/// Rows down and columns right, as [`Cell::moved`] takes them.
pub(super) type Direction = (isize, isize);

pub(super) const ORTHOGONAL: [Direction; 4] = [(1, 0), (0, 1), (-1, 0), (0, -1)];
pub(super) const DIAGONAL: [Direction; 4] = [(1, 1), (1, -1), (-1, 1), (-1, -1)];

/// The cells that share an edge with `cell`.
pub(super) fn neighbours(cell: Cell, size: usize) -> impl Iterator<Item = Cell> {
    ORTHOGONAL.into_iter().filter_map(move |direction| cell.moved(direction, size))
}

/// The moves to a later cell that shares an edge.
pub(super) const FORWARDS: &[Direction] = &[(0, 1), (1, 0)];

/// The pairs of cells that share an edge in one grid, each in reading order.
pub(super) fn edges(size: usize) -> impl Iterator<Item = [Cell; 2]> {
    Cell::all(size).flat_map(move |from| {
        FORWARDS.iter().filter_map(move |&direction| Some([from, from.moved(direction, size)?]))
    })
}

/// How many rows and how many columns lie from one cell to the other.
pub(super) fn distance(a: Cell, b: Cell) -> (usize, usize) {
    (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()))
}

pub(super) fn share_edge(a: Cell, b: Cell) -> bool {
    matches!(distance(a, b), (0, 1) | (1, 0))
}

/// Whether two different cells share an edge or a corner.
fn touch(a: Cell, b: Cell) -> bool {
    share_edge(a, b) || distance(a, b) == (1, 1)
}

/// Whether each cell touches the next, so that a stroke through them crosses no other.
pub(super) fn is_path(cells: &[Cell]) -> bool {
    cells.windows(2).all(|pair| touch(pair[0], pair[1]))
}

/// Whether four different cells meet at a corner.
pub(super) fn meet_at_corner(cells: [Cell; 4]) -> bool {
    cells.iter().all(|&cell| cells.iter().all(|&other| other == cell || touch(cell, other)))
}

/// Whether shared edges join the `cells` into one piece.
pub(super) fn hangs_together(cells: &[Cell]) -> bool {
    is_connected(cells, &ORTHOGONAL)
}

/// Whether shared edges and corners join the `cells` into one piece.
pub(super) fn hangs_together_loosely(cells: &[Cell]) -> bool {
    is_connected(cells, [ORTHOGONAL, DIAGONAL].as_flattened())
}

fn is_connected(cells: &[Cell], directions: &[Direction]) -> bool {
    let mut unreached: BTreeSet<_> = cells.iter().copied().collect();
    let mut reached: Vec<_> = unreached.pop_first().into_iter().collect();
    while let Some(cell) = reached.pop() {
        let around = directions.iter().filter_map(|&direction| cell.moved(direction, MAX_EXTENT));
        reached.extend(around.filter(|other| unreached.remove(other)));
    }
    unreached.is_empty()
}

/// The one of the `cells` from which a line best sets out for `target`.
pub(super) fn nearest(cells: &[Cell], target: Cell) -> Option<Cell> {
    cells.iter().copied().min_by_key(|&cell| {
        let (rows, columns) = distance(cell, target);
        (rows.max(columns), rows + columns)
    })
}

/// The first cell that is listed for a second time.
pub(super) fn first_repeat(cells: &[Cell]) -> Option<Cell> {
    (1..cells.len()).find(|&nth| cells[..nth].contains(&cells[nth])).map(|nth| cells[nth])
}

pub(super) fn in_reading_order(cells: &[Cell]) -> Vec<Cell> {
    let mut cells = cells.to_vec();
    cells.sort_unstable();
    cells
}
