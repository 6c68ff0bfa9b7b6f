//! The solver on the standard benchmark sets, on every back end, beside the naive solver.

use rand::RngExt;
use std::path::Path;
use sudokit::internals::InstructionSet;
use sudokit::{Board, solve_batch};

use crate::common::{board, naive, rng};

fn read(name: &str) -> String {
    let folder = std::env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    std::fs::read_to_string(Path::new(&folder).join("speed").join(name)).unwrap()
}

fn check_set(name: &str, size: usize, expected: u64) {
    let mut rng = rng(0);
    let boards: Vec<Board> =
        read(name).lines().map(|line| board(line).transformed(&rng.random())).collect();
    assert_eq!(boards.len(), size);
    for (board, from_batch) in boards.iter().zip(solve_batch(boards.clone())) {
        let (count, solution) = naive::count(&(*board).into(), 50);
        assert_eq!(count.min(2), expected, "{board}");
        assert_eq!(
            from_batch.ok().map(<[u8; 81]>::from),
            (count == 1).then_some(solution),
            "{board}"
        );
        for (name, instructions) in InstructionSet::available() {
            assert_eq!(instructions.count_solutions(board, 50).0, count, "{name}: {board}");
            assert_eq!(instructions.solve(board), from_batch, "{name}: {board}");
        }
    }
}

macro_rules! sets {
    ($($name:ident: $size:literal boards, $solutions:literal;)*) => {$(
        #[test]
        #[ignore = "needs SUDOKIT_DATA"]
        fn $name() {
            check_set(concat!(stringify!($name), ".txt"), $size, $solutions);
        }
    )*};
}

sets! {
    easy: 20_000 boards, 1;
    unbiased: 43_070 boards, 1;
    clue17: 49_158 boards, 1;
    top1465: 1_465 boards, 1;
    hardest11: 48_766 boards, 1;
    hardest1106: 375 boards, 1;
    multi: 10_000 boards, 2;
    unsolvable: 20_000 boards, 0;
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn sixteen_clues_leave_many_solutions() {
    let mut rng = rng(0);
    for line in read("clue17.txt").lines().step_by(2_000) {
        let mut board = board(line).transformed(&rng.random());
        board.clear(board.filled().iter().next().unwrap());
        let count = naive::count(&board.into(), 200_000).0;
        for (name, instructions) in InstructionSet::available() {
            assert_eq!(instructions.count_solutions(&board, 200_000).0, count, "{name}: {board}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn boards_that_stall_other_solvers() {
    let mut rng = rng(0);
    let table = read("stalls.tsv");
    assert_eq!(table.lines().count(), 10);
    for line in table.lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let expected: u64 = fields[1].trim_end_matches('+').parse().unwrap();
        let mut board = board(fields[0]);
        for _ in 0..500 {
            for (name, instructions) in InstructionSet::available() {
                let (count, guesses) = instructions.count_solutions(&board, 2);
                assert_eq!(count, expected, "{name}: {board}");
                assert!(guesses < 1_000, "{name} took {guesses} guesses: {board}");
                let (count, guesses) = instructions.count_solutions(&board, 5_000);
                assert_eq!(count.min(2), expected, "{name}: {board}");
                assert!(guesses < 2_000, "{name} took {guesses} guesses to count on: {board}");
                let (first, guesses) = instructions.first_solution(&board, &rng.random());
                assert_eq!(first.is_some(), expected > 0, "{name}: {board}");
                assert!(guesses < 3_000, "{name} took {guesses} guesses to complete: {board}");
            }
            board = board.transformed(&rng.random());
        }
    }
}
