//! `Isomorphism`: what it keeps, its inverse, and how evenly it is drawn.

use std::collections::HashMap;
use std::hash::Hash;

use rand::RngExt;
use rand::distr::StandardUniform;
use sudokit::{Board, Cell, CellSet, Digit, Isomorphism, Puzzle};

use crate::common::rng;

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const AMBIGUOUS: &str =
    "........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58";

fn isomorphisms(count: usize) -> impl Iterator<Item = Isomorphism> {
    rng(1).sample_iter(StandardUniform).take(count)
}

/// Boards with conflicts and a few empty cells.
fn noise() -> impl Iterator<Item = Board> {
    let mut rng = rng(2);
    std::iter::repeat_with(move || {
        Board::try_from([(); 81].map(|()| rng.random_range(0..=9_u8))).unwrap()
    })
}

#[test]
fn the_identity_is_the_default_and_changes_nothing() {
    assert_eq!(Isomorphism::default(), Isomorphism::IDENTITY);
    assert_eq!(Isomorphism::IDENTITY.inverse(), Isomorphism::IDENTITY);
    assert!(noise().take(10).all(|board| board.transformed(&Isomorphism::IDENTITY) == board));
}

#[test]
fn the_inverse_undoes_it_from_either_side() {
    for (isomorphism, board) in isomorphisms(1000).zip(noise()) {
        let inverse = isomorphism.inverse();
        assert_eq!(board.transformed(&isomorphism).transformed(&inverse), board);
        assert_eq!(board.transformed(&inverse).transformed(&isomorphism), board);
        assert_eq!(inverse.inverse(), isomorphism);
    }
}

#[test]
fn a_board_moves_as_its_cells_and_digits_do() {
    for (isomorphism, board) in isomorphisms(1000).zip(noise()) {
        let moved = board.transformed(&isomorphism);
        for (cell, digit) in board.iter() {
            let digit = digit.map(|digit| isomorphism.map_digit(digit));
            assert_eq!(moved.get(isomorphism.map_cell(cell)), digit);
        }
    }
}

#[test]
fn peers_stay_peers() {
    for isomorphism in isomorphisms(1000) {
        for cell in Cell::ALL {
            let peers: CellSet =
                cell.peers().iter().map(|peer| isomorphism.map_cell(peer)).collect();
            assert_eq!(peers, isomorphism.map_cell(cell).peers());
        }
    }
}

#[test]
fn solutions_move_with_the_givens() {
    let puzzle = Puzzle::try_from(PUZZLE.parse::<Board>().unwrap()).unwrap();
    let ambiguous: Board = AMBIGUOUS.parse().unwrap();
    for isomorphism in isomorphisms(50) {
        let solved_again = Puzzle::try_from(puzzle.givens().transformed(&isomorphism));
        assert_eq!(solved_again, Ok(puzzle.transformed(&isomorphism)));
        assert_eq!(ambiguous.transformed(&isomorphism).count_solutions(100), 26);
    }
}

/// A chi-squared test that `feature` takes `values` values equally often.
#[track_caller]
fn assert_even<T: Eq + Hash>(values: usize, feature: impl Fn(&Isomorphism) -> T) {
    const EXPECTED: usize = 50;
    let mut counts = HashMap::<T, usize>::new();
    for isomorphism in isomorphisms(values * EXPECTED) {
        *counts.entry(feature(&isomorphism)).or_default() += 1;
    }
    assert_eq!(counts.len(), values);
    let squares: usize = counts.values().map(|count| count.abs_diff(EXPECTED).pow(2)).sum();
    let (chi_squared, mean) = (squares as f64 / EXPECTED as f64, values as f64 - 1.0);
    assert!(chi_squared < mean + 4.0 * (2.0 * mean).sqrt(), "{chi_squared} against {mean}");
}

#[test]
fn every_part_is_drawn_evenly() {
    // Where a line's cells go: 9 lines, either way round, in any of 1,296 orders.
    let line = |step: usize| {
        move |isomorphism: &Isomorphism| -> [Cell; 9] {
            std::array::from_fn(|n| isomorphism.map_cell(Cell::ALL[n * step]))
        }
    };
    assert_even(9 * 2 * 1296, line(1));
    assert_even(9 * 2 * 1296, line(9));
    for digits in Digit::ALL.chunks(3) {
        assert_even(9 * 8 * 7, |isomorphism| [0, 1, 2].map(|n| isomorphism.map_digit(digits[n])));
    }
}
