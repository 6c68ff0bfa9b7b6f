//! What several test files share.
#![allow(dead_code, reason = "each test file uses a part")]

pub mod naive;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudokit::{Board, Cell, Digit, Generator};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(81),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

pub fn rng(seed: u64) -> Xoshiro256PlusPlus {
    Xoshiro256PlusPlus::seed_from_u64(seed)
}

pub fn board(line: &str) -> Board {
    line.parse().unwrap()
}

/// Boards of every density, mostly with conflicts when dense.
pub fn any_board() -> impl Strategy<Value = Board> {
    prop::collection::vec((0..81usize, 1..=9u8), 0..120).prop_map(|entries| {
        let mut cells = [0; 81];
        entries.into_iter().for_each(|(cell, digit)| cells[cell] = digit);
        Board::try_from(cells).unwrap()
    })
}

/// Part of a solved board, at times with a cell changed: no, one or several solutions.
pub fn nearly_solvable_board() -> impl Strategy<Value = Board> {
    (any::<u64>(), 45..85, any::<bool>()).prop_map(|(seed, holes, is_changed)| {
        let mut rng = rng(seed);
        let mut board = Generator::new(seed).solved_board();
        (0..holes).for_each(|_| board.clear(Cell::ALL[rng.random_range(0..81)]));
        if is_changed {
            board.set(Cell::ALL[rng.random_range(0..81)], Digit::ALL[rng.random_range(0..9)]);
        }
        board
    })
}

/// Random clues without a conflict.
pub fn sparse_board(rng: &mut impl RngExt, clues: usize) -> Board {
    let mut board = Board::EMPTY;
    while board.clue_count() < clues {
        let (cell, digit) =
            (Cell::ALL[rng.random_range(0..81)], Digit::ALL[rng.random_range(0..9)]);
        if board.can_place(cell, digit) {
            board.set(cell, digit);
        }
    }
    board
}
