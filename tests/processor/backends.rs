//! Every back end that this processor has, against the naive oracles.

use proptest::prelude::*;
use std::io::Write;
use sudokit::internals::InstructionSet;
use sudokit::{Board, Generator, SolveError};

use crate::common::{any_board, naive, nearly_solvable_board, seeded};
use crate::golden;

#[test]
fn golden_values_hold() {
    let mut report = String::new();
    golden::check(&mut report).unwrap();
    // Written directly, so that it shows without `--nocapture`.
    std::io::stdout().write_all(report.as_bytes()).unwrap();
}

#[test]
fn every_pair_of_cells_with_every_pair_of_digits() {
    let back_ends: Vec<_> = InstructionSet::available().collect();
    for (a, b) in (0..81).flat_map(|a| (0..a).map(move |b| (a, b))) {
        for (x, y) in (1..=9).flat_map(|x| (1..=9).map(move |y| (x, y))) {
            let mut cells = [0; 81];
            (cells[a], cells[b]) = (x, y);
            let board = Board::try_from(cells).unwrap();
            let is_valid = x != y || !naive::are_peers(a, b);
            for (name, instructions) in &back_ends {
                assert_eq!(instructions.is_valid(&board), is_valid, "{name}: {board}");
            }
        }
    }
}

#[test]
fn every_single_change_to_a_solved_board() {
    let solved: [u8; 81] = Generator::new(1).solved_board().into();
    for (cell, digit) in (0..81).flat_map(|cell| (0..=9).map(move |digit| (cell, digit))) {
        let mut cells = solved;
        cells[cell] = digit;
        let board = Board::try_from(cells).unwrap();
        let is_valid = digit == 0 || digit == solved[cell];
        for (name, instructions) in InstructionSet::available() {
            assert_eq!(instructions.is_valid(&board), is_valid, "{name}: {board}");
            assert_eq!(instructions.solve(&board).is_ok(), is_valid, "{name}: {board}");
        }
    }
}

/// Trading two cells, or two rectangles of them, keeps the count of every digit and often leaves two
/// kinds of house right, so that only the third shows the fault.
#[test]
fn full_grids_with_cells_traded() {
    let mut generator = Generator::new(2);
    let (mut boards, mut valid) = (0, 0);
    for (height, width) in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 9), (9, 1), (3, 3)] {
        let fits = |&cell: &usize| cell / 9 + height <= 9 && cell % 9 + width <= 9;
        let offsets = || (0..height).flat_map(|row| (0..width).map(move |at| 9 * row + at));
        for solved in [(); 9].map(|()| <[u8; 81]>::from(generator.solved_board())) {
            for (a, b) in (0..81).filter(fits).flat_map(|a| (0..a).map(move |b| (a, b))) {
                if fits(&b) {
                    let mut cells = solved;
                    offsets().for_each(|offset| cells.swap(a + offset, b + offset));
                    boards += 1;
                    valid += usize::from(assert_validation_agrees(cells));
                }
            }
        }
    }
    assert!(0 < valid && valid < boards);
}

/// A check by sums could take 1 + 1 for 2, or an empty cell for a 9.
#[test]
fn full_grids_with_digits_replaced() {
    let solved: [u8; 81] = Generator::new(3).solved_board().into();
    for (a, b) in (1..=9).flat_map(|a| (1..=9).map(move |b| (a, b))) {
        for (x, y) in (0..=9).flat_map(|x| (0..=9).map(move |y| (x, y))) {
            let replace = |digit| {
                if digit == a {
                    x
                } else if digit == b {
                    y
                } else {
                    digit
                }
            };
            assert_validation_agrees(solved.map(replace));
        }
    }
}

/// Returns whether the board is valid.
fn assert_validation_agrees(cells: [u8; 81]) -> bool {
    let (board, is_valid) = (Board::try_from(cells).unwrap(), naive::is_valid(&cells));
    for (name, instructions) in InstructionSet::available() {
        assert_eq!(instructions.is_valid(&board), is_valid, "{name}: {board}");
    }
    is_valid
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn validation_agrees(board in any_board()) {
        for (name, instructions) in InstructionSet::available() {
            prop_assert_eq!(instructions.is_valid(&board), naive::is_valid(&board.into()), "{}", name);
        }
    }

    #[test]
    fn counts_and_solutions_agree(board in nearly_solvable_board(), limit in 2..400u64) {
        let (count, solution) = naive::count(&board.into(), limit);
        let expected = match count {
            0 if naive::is_valid(&board.into()) => Err(SolveError::NoSolution),
            0 => Err(SolveError::Conflicts(board.conflicts())),
            1 => Ok(Board::try_from(solution).unwrap()),
            _ => Err(SolveError::MultipleSolutions),
        };
        for (name, instructions) in InstructionSet::available() {
            prop_assert_eq!(instructions.count_solutions(&board, limit).0, count, "{}", name);
            prop_assert_eq!(instructions.solve(&board), expected, "{}", name);
            prop_assert!(instructions.solve_batch([board; 9]).eq([expected; 9]), "{}", name);
        }
    }

    #[test]
    fn the_first_solution_by_rank_agrees(board in nearly_solvable_board(), ranks in any::<[u64; 81]>()) {
        prop_assume!(board.count_solutions(500) < 500);
        let mut solutions = Vec::new();
        naive::each_solution(&board.into(), |&cells| {
            solutions.push(cells);
            true
        });
        let rank = |digit: u8, ranks: u64| (ranks >> (7 * (digit - 1)) & 127, digit);
        let first = solutions.into_iter().min_by_key(|cells| {
            cells.iter().zip(ranks).map(|(&digit, ranks)| rank(digit, ranks)).collect::<Vec<_>>()
        });
        for (name, instructions) in InstructionSet::available() {
            let (found, _) = instructions.first_solution(&board, &ranks);
            prop_assert_eq!(found.map(<[u8; 81]>::from), first, "{}", name);
        }
    }
}
