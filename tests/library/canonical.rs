//! `Board::canonical` against brute force, and by property.

use std::collections::HashSet;

use proptest::prelude::*;
use rand::RngExt;
use sudokit::{Board, Generator, Level, Symmetry, UniformSolution};

use crate::common::{rng, seeded};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";

fn drawn(cell: impl Fn(usize, usize) -> usize) -> Board {
    Board::try_from(std::array::from_fn::<u8, 81, _>(|i| cell(i / 9, i % 9) as u8)).unwrap()
}

/// The 1,296 orders of nine lines that keep each group of three together.
fn line_orders() -> Vec<[usize; 9]> {
    let threes = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];
    let order = |n: usize| {
        let [groups, inner @ ..] = [n % 6, n / 6 % 6, n / 36 % 6, n / 216].map(|i| threes[i]);
        std::array::from_fn(|line| groups[line / 3] * 3 + inner[line / 3][line % 3])
    };
    (0..1296).map(order).collect()
}

/// The least of all 3,359,232 arrangements, each with its digits numbered as they first appear.
fn brute_force(board: Board) -> Board {
    let cells = <[u8; 81]>::from(board);
    let orders = line_orders();
    let mut least = [9; 81];
    for (down, across) in [(9, 1), (1, 9)] {
        for rows in &orders {
            for columns in &orders {
                let digit_at =
                    |cell: usize| cells[rows[cell / 9] * down + columns[cell % 9] * across];
                keep_the_lesser(&mut least, digit_at);
            }
        }
    }
    Board::try_from(least).unwrap()
}

/// Numbers the digits of an arrangement as they first appear, and takes it if it is below `least`.
fn keep_the_lesser(least: &mut [u8; 81], digit_at: impl Fn(usize) -> u8) {
    let (mut labels, mut used) = ([0; 10], 0);
    let mut is_lesser = false;
    for (cell, kept) in least.iter_mut().enumerate() {
        let digit = usize::from(digit_at(cell));
        if digit != 0 && labels[digit] == 0 {
            used += 1;
            labels[digit] = used;
        }
        if !is_lesser && labels[digit] > *kept {
            return;
        }
        is_lesser |= labels[digit] < *kept;
        *kept = labels[digit];
    }
}

fn assert_least(board: Board) {
    let least = brute_force(board);
    let mut rng = rng(1);
    assert_eq!(board.canonical(), least, "{board}");
    for _ in 0..8 {
        let disguised = board.transformed(&rng.random());
        assert_eq!(disguised.canonical(), least, "{disguised}");
    }
}

#[test]
fn a_puzzle_and_its_solution_match_brute_force() {
    let puzzle: Board = PUZZLE.parse().unwrap();
    assert_least(puzzle);
    assert_least(puzzle.solve().unwrap());
}

#[test]
fn solved_grids_match_brute_force() {
    let grids = rng(2).sample_iter(UniformSolution);
    grids.take(10).for_each(assert_least);
}

/// In these, one band repeats the same three triads in each box, which random grids seldom do.
#[test]
fn solved_grids_with_a_repeating_band_match_brute_force() {
    let mut generator = Generator::new(3);
    for second_row in ["456789123", "456789132", "456789231", "564897312"] {
        let start: Board = format!("123456789{second_row}{}", ".".repeat(63)).parse().unwrap();
        assert_least(generator.complete(&start).unwrap());
    }
}

#[test]
fn symmetric_boards_match_brute_force() {
    let most_symmetric = |r: usize, c: usize| (r + c / 3) % 3 * 3 + (r / 3 + c) % 3 + 1;
    assert!(drawn(most_symmetric).is_solved());
    assert_least(drawn(most_symmetric));
    assert_least(drawn(|r, c| if r == c { 0 } else { most_symmetric(r, c) }));
    assert_least(drawn(|r, c| if r == c { r + 1 } else { 0 }));
    assert_least(drawn(|r, c| if r / 3 == c / 3 { r % 3 * 3 + c % 3 + 1 } else { 0 }));
}

#[test]
fn conflicting_boards_match_brute_force() {
    assert_least(drawn(|r, c| usize::from(r == 0 && c < 2)));
    assert_least(drawn(|r, c| if r == c { 2 } else { 1 }));
    assert_least(drawn(|r, c| (r + c) % 9 + 1));
    assert_least(drawn(|r, c| if r < 8 { r + 1 } else { c + 1 }));
    assert_least(drawn(|r, c| if r < 6 { r + 1 } else { (r + c) % 3 + 7 }));
}

#[test]
fn featureless_boards() {
    assert_eq!(Board::EMPTY.canonical(), Board::EMPTY);
    assert_eq!(drawn(|_, _| 7).canonical(), drawn(|_, _| 1));
    assert_eq!(drawn(|_, c| 9 - c).canonical(), drawn(|r, _| r + 1));
    for index in 0..81 {
        let lone = drawn(|r, c| if r * 9 + c == index { 5 } else { 0 });
        assert_eq!(lone.canonical(), drawn(|r, c| usize::from(r == 8 && c == 8)));
    }
}

fn distinct_forms(boards: impl Iterator<Item = Board>) -> usize {
    boards.map(|board| board.canonical()).collect::<HashSet<_>>().len()
}

#[test]
fn ten_thousand_generated_puzzles_are_all_different() {
    let tightest = Generator::new(2).level(Level::Easy).symmetry(Symmetry::Eightfold);
    for generator in [Generator::new(1), tightest] {
        let puzzles: Vec<_> = generator.take(10_000).collect();
        assert_eq!(distinct_forms(puzzles.iter().map(|puzzle| puzzle.givens())), 10_000);
        // Among 5,472,730,538 different grids, one pair of 10,000 is alike 1% of the time.
        assert!(distinct_forms(puzzles.iter().map(|puzzle| puzzle.solution())) >= 9_998);
    }
}

#[test]
fn ten_thousand_seeds_start_with_different_puzzles() {
    let firsts = (0..10_000).map(|seed| Generator::new(seed).generate().givens());
    assert_eq!(distinct_forms(firsts), 10_000);
}

/// Boards from empty to full: parts of a solved grid, and noise in up to nine digits.
fn boards() -> impl Strategy<Value = Board> {
    (any::<u64>(), 0..=90u32, 0..=18u8).prop_map(|(seed, clues, digits)| {
        let mut rng = rng(seed);
        let grid = rng.sample(UniformSolution);
        let cells = <[u8; 81]>::from(grid).map(|digit| match digits {
            _ if rng.random_range(0..81) >= clues => 0,
            1..=9 => rng.random_range(1..=digits),
            _ => digit,
        });
        Board::try_from(cells).unwrap()
    })
}

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn any_board_matches_brute_force(board in boards()) {
        prop_assert_eq!(board.canonical(), brute_force(board));
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn isomorphs_share_one_least_form(board in boards(), seed: u64) {
        let disguised = board.transformed(&rng(seed).random());
        let form = board.canonical();
        prop_assert_eq!(disguised.canonical(), form);
        prop_assert_eq!(form.canonical(), form);
        prop_assert!(form <= board && form <= disguised);
        prop_assert_eq!(form.clue_count(), board.clue_count());
        prop_assert_eq!(form.conflicts().len(), board.conflicts().len());
    }
}
