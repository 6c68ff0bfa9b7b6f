//! The editors' clues that have no rule of their own, in other rules. They go by their keys in
//! f-puzzles. Reading adds these; writing seeks them.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::digit::Digit;
use crate::variant::geometry::{Direction, neighbours};
use crate::variant::regions::Regions;
use crate::variant::rule::relation::table;
use crate::variant::rule::{Pairs, Rule};

/// The names of the ways in which a little killer can look.
pub const DIRECTIONS: [(&str, Direction); 4] =
    [("DR", (1, 1)), ("DL", (1, -1)), ("UR", (-1, 1)), ("UL", (-1, -1))];

/// The cells of `diagonal+` or `diagonal-`, in reading order.
pub fn diagonal(key: &str, size: usize) -> Vec<Cell> {
    let column = |row| if key == "diagonal+" { size - 1 - row } else { row };
    (0..size).filter_map(|row| Cell::at(row, column(row))).collect()
}

/// The cells of each region, in reading order.
pub fn regions(board: &Board) -> Vec<Vec<Cell>> {
    let region = |nth| board.cells().filter(|&cell| board.region(cell) == Some(nth)).collect();
    (0..board.size()).map(region).filter(|cells: &Vec<_>| !cells.is_empty()).collect()
}

pub fn disjoint_groups(regions: &[Vec<Cell>]) -> impl Iterator<Item = Rule> {
    (0..regions.first().map_or(0, Vec::len)).map(|place| {
        let mut cells: Vec<_> = regions.iter().map(|region| region[place]).collect();
        cells.sort_unstable();
        Rule::Distinct { cells }
    })
}

/// A `minimum` or `maximum` in `cell`, which says nothing of neighbours that are `marked` alike.
pub fn extreme(
    key: &str,
    cell: Cell,
    marked: &BTreeSet<Cell>,
    size: usize,
) -> impl Iterator<Item = Rule> {
    neighbours(cell, size).filter(|other| !marked.contains(other)).map(move |other| {
        let cells = if key == "minimum" { vec![cell, other] } else { vec![other, cell] };
        Rule::Thermometer { cells }
    })
}

/// The house along which an indexer in `cell` points. Only boxes have an agreed order of places.
pub fn indexed_house(key: &str, cell: Cell, board: &Board) -> Option<Vec<Cell>> {
    let places = 0..board.size();
    match (key, board.regions()) {
        ("columnindexer", _) => places.map(|column| Cell::at(cell.row(), column)).collect(),
        ("rowindexer", _) => places.map(|row| Cell::at(row, cell.column())).collect(),
        (_, &Regions::Boxes { rows, columns }) => {
            let (top, left) = (cell.row() / rows * rows, cell.column() / columns * columns);
            places.map(|place| Cell::at(top + place / columns, left + place % columns)).collect()
        }
        _ => None,
    }
}

/// The digit in `cell` is the place in `house` that holds the place of `cell`.
pub fn indexer(cell: Cell, house: &[Cell]) -> impl Iterator<Item = Rule> {
    let own = 1 + house.iter().take_while(|&&other| other != cell).count();
    pointer(cell, house, own)
}

/// The digit in `cell` is a place in `house` that holds `digit`.
pub fn pointer(cell: Cell, house: &[Cell], digit: usize) -> impl Iterator<Item = Rule> {
    let size = house.len();
    (1..).zip(house).filter_map(move |(place, &target)| {
        if target != cell {
            let allowed = table(size, |a, b| a != place || b == digit);
            return Some(Rule::Relation {
                pairs: Pairs::Consecutive,
                allowed,
                cells: vec![cell, target],
            });
        }
        let others = Digit::ALL[..size].iter().copied().filter(|other| other.number() != place);
        (place != digit).then(|| Rule::Candidates { digits: others.collect(), cells: vec![cell] })
    })
}

/// The region of a cell that names none: its usual box, or its row if the size is a prime.
pub fn default_region(cell: Cell, size: usize) -> usize {
    Regions::usual(size).and_then(|boxes| boxes.of(cell, size)).unwrap_or(cell.row())
}
