//! Boards of any size with any rules, against a naive checker and brute force.

mod naive;
mod random;

mod building;
mod classic_steps;
mod formats;
mod fpuzzles;
mod generate;
mod hints;
mod legend;
mod levels;
mod picture;
mod record;
mod rules;
mod search;
mod shapes;

use sudokit::variant::{Board, Cell};

/// The cells with these names.
fn cells(names: &str) -> Vec<Cell> {
    names.split_whitespace().map(|name| name.parse().unwrap()).collect()
}

/// The board as a failure should show it: ready to be read again.
fn shown(board: &Board) -> String {
    serde_json::to_string(board).unwrap()
}
