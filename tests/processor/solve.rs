//! Solving, counting and listing solutions.

use proptest::prelude::*;
use rand::RngExt;
use sudokit::internals::InstructionSet;
use sudokit::{Board, Cell, Digit, Generator, Puzzle, SolveError, solve_batch};

use crate::common::{board, naive, nearly_solvable_board, rng, seeded, sparse_board};

#[test]
fn two_completions_are_not_a_puzzle() {
    let board =
        board("349618572782359...651742389273895...195476238864231957527164893918523764436987125");
    assert!(board.is_valid());
    assert_eq!([0, 1, 2, u64::MAX].map(|limit| board.count_solutions(limit)), [0, 1, 2, 2]);
    assert_eq!(Puzzle::try_from(board), Err(SolveError::MultipleSolutions));
}

#[test]
fn one_lost_clue_leaves_26_solutions() {
    let mut board =
        board("........2.2..5.8.1......3..7.4.9........8541.....37...18....9....7..9...2...4..58");
    assert_eq!(board.count_solutions(100), 26);
    assert_eq!(board.solutions().count(), 26);
    board.set(Cell::at(5, 2).unwrap(), Digit::new(5).unwrap());
    assert_eq!(board.count_solutions(100), 1);
}

#[test]
fn repeated_givens_are_named_without_a_guess() {
    let board = board(&format!("11{}", ".".repeat(79)));
    assert_eq!(board.solve().unwrap_err().to_string(), "the givens conflict at r1c1, r1c2");
    assert_eq!(InstructionSet::best().count_solutions(&board, 2), (0, 0));
    assert_eq!(board.solutions().next(), None);
}

#[test]
fn a_dead_end_is_not_a_conflict() {
    let board =
        board("874630251195247836263581479342718695758396142916054783431865927629473518587129364");
    assert!(board.is_valid());
    assert_eq!(board.solve(), Err(SolveError::NoSolution));
}

#[test]
fn a_sparse_board_has_several_solutions_at_once() {
    let board =
        board("001000000200000000003000000400000005005000600600000040007103000800000000009020000");
    assert_eq!(board.solve(), Err(SolveError::MultipleSolutions));
    assert!(InstructionSet::best().count_solutions(&board, 2).1 < 200);
}

/// Found by hill climbs against this search, or against it with one of its rules left out.
const STALLS: &[&str] = &[
    "....................9.61........4.16.............57.9.........9................61",
    "..............3..4..................5..8....2....2...8....48...3..........82.....",
    "..9.......8........62........87....4.9.........6......2..........................",
    "..5.96............6...4......6........8......5....8.............4................",
    "9........1................6.......2..4....57.3.6........5.......9....25.......7..",
    ".2..4..............8.......4...........28.5....6.........8......5..6...1.........",
    "..518.4...4...3....1...4.....2..9.....8.......5.84.2..5..21.8..........7.......6.",
    "....2........7.8...7.6...25...9..4...9..6..57...5.......1.......5...6.923........",
    "...9..2....2.37.8.......3....7.538.........5....6...7.4.........1.........3.25..8",
    ".....9.2...9.6.8.1.....1.......8........5..7...5..69.83..........86..1.5.4.......",
    ".24.3.1......1.9...............2..5....1.6.......5..2....9...1.......6...........",
];

fn assert_no_stall(board: &Board, ranks: &[u64; 81]) {
    let (count, guesses) = InstructionSet::best().count_solutions(board, 2);
    assert!(guesses < 3_000, "counting took {guesses} guesses: {board}");
    let (first, guesses) = InstructionSet::best().first_solution(board, ranks);
    assert!(guesses < 6_000, "completing took {guesses} guesses: {board}");
    assert_eq!(first.is_some(), count > 0);
}

#[test]
fn hard_sparse_boards_stall_in_no_orientation() {
    let mut rng = rng(1);
    for line in STALLS {
        for _ in 0..100 {
            assert_no_stall(&board(line).transformed(&rng.random()), &rng.random());
        }
    }
}

#[test]
fn random_sparse_boards_do_not_stall() {
    let mut rng = rng(2);
    for clues in (10..=25).cycle().take(10_000) {
        assert_no_stall(&sparse_board(&mut rng, clues), &rng.random());
    }
}

#[test]
fn a_high_limit_does_not_stall() {
    let mut rng = rng(3);
    let hard = STALLS.iter().flat_map(|line| [board(line); 20]);
    let random: Vec<Board> =
        (10..=25).cycle().take(500).map(|clues| sparse_board(&mut rng, clues)).collect();
    for board in hard.chain(random) {
        let board = board.transformed(&rng.random());
        let (count, guesses) = InstructionSet::best().count_solutions(&board, 10_000);
        assert!(guesses < 10_000, "counting took {guesses} guesses: {board}");
        assert_eq!(count.min(2_000), board.count_solutions(2_000), "{board}");
    }
}

/// Empties the cells of a solved board by ascending `key`, until it has `least` solutions or more.
fn thinned(seed: u64, least: u64, key: fn(usize, u8) -> usize) -> Board {
    let (mut rng, mut board) = (rng(seed), Generator::new(seed).solved_board());
    let (mut cells, digits) = (Cell::ALL, <[u8; 81]>::from(board));
    cells.sort_by_cached_key(|cell| (key(cell.index(), digits[cell.index()]), rng.random::<u32>()));
    for cell in cells {
        if board.count_solutions(least) < least {
            board.clear(cell);
        }
    }
    board.transformed(&rng.random())
}

#[test]
fn large_counts_agree_and_stop_at_the_limit() {
    let shapes: [fn(usize, u8) -> usize; 5] = [
        |_, _| 0,
        |cell, _| cell,
        |cell, _| usize::from(cell >= 27),
        |cell, _| (cell / 27 + cell % 9 / 3) % 3,
        |_, digit| digit.into(),
    ];
    for (seed, least) in (0..).zip([200, 300, 1_000, 2_000, 5_000, 10_000]) {
        for board in shapes.map(|key| thinned(seed, least, key)) {
            let count = naive::count(&board.into(), u64::MAX).0;
            for limit in [256, 2_048, 2_049, count / 2, count - 1, count, count + 1, u64::MAX] {
                for (name, instructions) in InstructionSet::available() {
                    let counted = instructions.count_solutions(&board, limit).0;
                    assert_eq!(counted, count.min(limit), "{name}, up to {limit}: {board}");
                }
            }
        }
    }
}

#[test]
fn counts_within_one_band_agree_and_stop_at_the_limit() {
    let mut rng = rng(4);
    for (kept, lost) in (0..8).flat_map(|kept| [0, 8, 16, 24].map(|lost| (kept, lost))) {
        for is_changed in [false, true] {
            let mut board = Generator::new(rng.random()).solved_board();
            let mut cells = Cell::ALL;
            cells.sort_by_cached_key(|cell| (cell.index() >= 27, rng.random::<u32>()));
            cells[kept..27 + lost].iter().for_each(|&cell| board.clear(cell));
            if is_changed {
                board.set(cells[0], Digit::ALL[rng.random_range(0..9)]);
            }
            let board = board.transformed(&rng.random());
            let count = naive::count(&board.into(), u64::MAX).0;
            for limit in [16, 17, count / 2, count, count + 1, u64::MAX] {
                for (name, instructions) in InstructionSet::available() {
                    let counted = instructions.count_solutions(&board, limit).0;
                    assert_eq!(counted, count.min(limit), "{name}, up to {limit}: {board}");
                }
            }
        }
    }
}

/// Each box has the same three sets of digits in its columns, which gives a band most fillings.
#[test]
fn the_fullest_band_takes_no_guess() {
    let rest = "234567891567891234891234567345678912678912345912345678";
    let board = board(&format!("{}{rest}", ".".repeat(27)));
    for (name, instructions) in InstructionSet::available() {
        assert_eq!(instructions.count_solutions(&board, u64::MAX), (1728, 0), "{name}");
    }
}

#[test]
fn millions_of_solutions_are_the_sum_over_a_cell() {
    for seed in 0..3 {
        let board = thinned(seed, 1_000_000, |_, _| 0);
        let cell = Cell::ALL.into_iter().find(|&cell| board.get(cell).is_none()).unwrap();
        let parts = Digit::ALL.map(|digit| {
            let mut part = board;
            part.set(cell, digit);
            part.transformed(&rng(seed).random()).count_solutions(u64::MAX)
        });
        for (name, instructions) in InstructionSet::available() {
            let count = instructions.count_solutions(&board, u64::MAX).0;
            assert_eq!(count, parts.iter().sum::<u64>(), "{name}: {board}");
        }
    }
}

#[test]
fn the_empty_board_reaches_any_limit() {
    for (name, instructions) in InstructionSet::available() {
        for limit in [2_049, 1_000_003] {
            assert_eq!(instructions.count_solutions(&Board::EMPTY, limit).0, limit, "{name}");
        }
    }
}

#[test]
fn the_solutions_of_the_empty_board_come_lazily() {
    let solutions: Vec<Board> = Board::EMPTY.solutions().take(500).collect();
    assert_eq!(
        solutions[0],
        board("123456789456789123789123456214365897365897214897214365531642978642978531978531642")
    );
    assert!(solutions.is_sorted_by(|a, b| a < b) && solutions.iter().all(Board::is_solved));
}

#[test]
fn a_batch_is_lazy() {
    let puzzles = Generator::new(3);
    let solved = solve_batch(puzzles.clone().map(Board::from)).take(40);
    assert!(solved.eq(puzzles.take(40).map(|puzzle| Ok(puzzle.solution()))));
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn solutions_are_all_there_and_ascend(board in nearly_solvable_board()) {
        prop_assume!(board.count_solutions(500) < 500);
        let mut expected = Vec::new();
        naive::each_solution(&board.into(), |&cells| {
            expected.push(Board::try_from(cells).unwrap());
            true
        });
        expected.sort();
        let mut solutions = board.solutions();
        prop_assert_eq!(solutions.by_ref().collect::<Vec<_>>(), expected);
        prop_assert_eq!(solutions.next(), None);
    }

    #[test]
    fn a_batch_gives_each_result_in_order(boards in prop::collection::vec(nearly_solvable_board(), 0..70)) {
        prop_assert!(solve_batch(boards.clone()).eq(boards.iter().map(Board::solve)));
    }
}
