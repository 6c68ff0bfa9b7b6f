//! Boards of any size with any rules, against a naive checker and brute force.

mod naive;
mod random;

mod building;
mod clashes;
mod classic_steps;
mod copies;
mod following;
mod formats;
mod fpuzzles;
mod front;
mod generate;
mod hints;
mod in_words;
mod legend;
mod levels;
mod missing_levels;
mod orders;
mod overlapping;
mod picture;
mod reading;
mod record;
mod refined_kinds;
mod refutations;
mod rules;
mod search;
mod shapes;
mod stopping;
mod sudokumaker;
mod transforms;

use sudokit::variant::{Board, Cell, Rule};

/// The cells with these names.
fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// A plain 9x9 with a rule that says nothing new, which keeps it off the classic path.
fn on_the_engine(classic: sudokit::Board) -> Board {
    let mut board = Board::from(classic);
    board.add_rule(Rule::Distinct { cells: cells("r1c1 r1c2") }).unwrap();
    assert_eq!(board.to_classic(), None);
    board
}

/// The board as a failure should show it: ready to be read again.
fn shown(board: &Board) -> String {
    serde_json::to_string(board).unwrap()
}
