//! Searches long enough to learn, restart and derive sums; large grids; bounds.

use std::collections::BTreeSet;

use proptest::prelude::*;
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use sudokit::variant::{Board, Cell, Digit, Regions, SolveError, Solver};

use super::random::{self, RULES};
use super::rules::check_answers;
use super::{naive, shown};
use crate::common::{nearly_solvable_board, rng, seeded};

/// Solved boards whose rules say little until many cells are filled.
fn loosely_ruled(size: usize, seed: u64, rng: &mut Rng) -> Board {
    let mut board = if seed.is_multiple_of(3) {
        random::grid(size, rng)
    } else {
        random::boxed(size / 3, 3, rng)
    };
    match seed % 5 {
        0 => random::cage_all(size - 2, &mut board, rng),
        1 => {
            random::cage_all(4, &mut board, rng);
            (0..size / 2).for_each(|nth| drop(board.remove_rule(2 * nth)));
        }
        2 => (0..size).for_each(|_| random::pill(&mut board, rng)),
        3 => random::little_killers(2 * size, &mut board, rng),
        _ => (0..2 * size)
            .for_each(|_| random::plant(RULES[6..].choose(rng).unwrap(), &mut board, rng)),
    }
    board
}

/// Takes digits away for as long as there are few solutions and the search stays short.
fn sparse(full: &Board, rng: &mut Rng) -> Board {
    let mut board = full.clone();
    while board.clue_count() > 0 {
        let fewer = random::keeping(board.clue_count() * 4 / 5, &board, rng);
        match Solver::new(&fewer).max_steps(2000).count_solutions(400) {
            Ok(..400) => board = fewer,
            _ => break,
        }
    }
    board
}

fn steps(board: &Board) -> u64 {
    let mut steps = 0;
    let solver = Solver::new(board).stop_when(|| {
        steps += 1;
        false
    });
    solver.count_solutions(u64::MAX).unwrap();
    steps
}

#[test]
fn long_searches_on_6x6_agree_with_brute_force() {
    let mut compared = 0;
    for seed in 0..30 {
        let rng = &mut rng(seed);
        let board = sparse(&loosely_ruled(6, seed, rng), rng);
        if let Some(all) = naive::solutions(&board, 100_000) {
            check_answers(&board, &all);
            compared += 1;
        }
    }
    assert!(compared > 12, "{compared}");
}

/// The solutions, by shorter searches that share nothing: one for each way to fill so many `cells`.
fn by_cases(board: &Board, cells: usize) -> Vec<Vec<u8>> {
    let empty = board.cells().filter(|&cell| board.get(cell).is_none());
    let Some(cell) = empty.min_by_key(|&cell| board.candidates(cell).len()).filter(|_| cells > 0)
    else {
        return board.solutions().map(|it| it.digits().to_vec()).collect();
    };
    let case = |digit| {
        let mut case = board.clone();
        case.set(cell, digit).unwrap();
        by_cases(&case, cells - 1)
    };
    board.candidates(cell).iter().flat_map(case).collect()
}

#[test]
fn long_searches_on_9x9_agree_with_shorter_ones() {
    let mut long = 0;
    for seed in 0..10 {
        let rng = &mut rng(seed);
        let full = loosely_ruled(9, seed, rng);
        let board = sparse(&full, rng);
        let mut all = by_cases(&board, 3);
        all.sort();
        assert!(all.contains(&full.digits().to_vec()), "{}", shown(&board));
        assert!(all.iter().all(|grid| naive::is_solution(&board, grid)), "{}", shown(&board));
        check_answers(&board, &all);
        long += u32::from(steps(&board) > 300);
    }
    assert!(long >= 3, "{long}");
}

#[test]
fn jigsaws_without_a_grid_are_found_out() {
    let mut without_and_with = [0; 2];
    for seed in 0..120 {
        let (rng, size) = (&mut rng(seed), 5 + seed as usize % 2);
        let mut labels: Vec<_> = (0..size * size).map(|cell| (cell / size) as u8).collect();
        for _ in 0..rng.random_range(1..40) {
            labels.swap(rng.random_range(0..size * size), rng.random_range(0..size * size));
        }
        let mut board = Board::with_regions(size, Regions::Irregular(labels)).unwrap();
        // Any grid can be renumbered to start so.
        (0..size).for_each(|at| board.set(Cell::at(0, at).unwrap(), Digit::ALL[at]).unwrap());
        if let Some(all) = naive::solutions(&board, 50_000) {
            check_answers(&board, &all);
            without_and_with[all.len().min(1)] += 1;
        }
    }
    assert!(without_and_with.iter().all(|&boards| boards > 10), "{without_and_with:?}");
}

#[test]
fn the_counts_of_small_grids_are_the_known_ones() {
    let latin = |size| Board::with_regions(size, Regions::None).unwrap();
    assert_eq!(Board::new(4).unwrap().count_solutions(u64::MAX), 288);
    assert_eq!(latin(4).count_solutions(u64::MAX), 576);
    assert_eq!(latin(5).count_solutions(u64::MAX), 161_280);
}

#[test]
fn large_grids_keep_their_planted_solution() {
    for (seed, (rows, columns)) in (0..).zip([(4, 4), (5, 5), (3, 4), (4, 5)].repeat(2)) {
        let rng = &mut rng(seed);
        let mut full = random::boxed(rows, columns, rng);
        random::little_killers(6, &mut full, rng);
        if seed >= 4 {
            random::cage_all(rows * columns / 2, &mut full, rng);
        }
        let local = RULES[6..].iter().filter(|&&name| name != "all_marked");
        for name in local.chain(&["sandwich", "x_sum", "cage", "sum"].repeat(3)) {
            random::plant(name, &mut full, rng);
        }
        assert!(full.is_solved(), "{}", shown(&full));
        // Few digits try the rules on open cells; many leave a search that ends.
        assert!(random::keeping(40, &full, rng).is_valid(), "{}", shown(&full));
        let board = random::keeping(full.digits().len() / 2, &full, rng);
        let all: Vec<_> = board.solutions().collect();
        assert!(all.contains(&full), "{}", shown(&board));
        assert!(all.iter().all(|it| naive::is_solution(&board, it.digits())), "{}", shown(&board));
        assert_eq!(all.iter().map(Board::digits).collect::<BTreeSet<_>>().len(), all.len());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn plain_9x9_agrees_with_the_classic_solver(classic in nearly_solvable_board()) {
        let board = super::on_the_engine(classic);
        prop_assert_eq!(board.is_valid(), classic.is_valid());
        prop_assert_eq!(board.count_solutions(500), classic.count_solutions(500));
        prop_assert_eq!(board.solve().ok(), classic.solve().ok().map(super::on_the_engine));
        for cell in sudokit::Cell::ALL {
            let digits = classic.candidates(cell).iter().map(Digit::from);
            prop_assert!(board.candidates(cell.into()).iter().eq(digits));
        }
    }
}

#[test]
fn a_bounded_search_is_right_or_undecided() {
    let mut decided_and_not = [0; 2];
    for seed in 0..20 {
        let rng = &mut rng(seed);
        let board = sparse(&loosely_ruled(6, seed, rng), rng);
        let count = board.count_solutions(u64::MAX);
        for steps in [0, 1, 5, 30, 200, 5000] {
            let solver = Solver::new(&board).max_steps(steps);
            let counted = solver.clone().count_solutions(u64::MAX);
            let listed: Vec<_> = solver.clone().solutions().collect();
            let found = listed.iter().flatten().count() as u64;
            match counted {
                Ok(counted) => assert_eq!([counted, found, listed.len() as u64], [count; 3]),
                Err(undecided) => {
                    assert!(undecided.solutions_found == found && found <= count);
                    assert_eq!(listed[found as usize..], [Err(undecided)]);
                }
            }
            decided_and_not[usize::from(counted.is_err())] += 1;
            match solver.clone().solve() {
                Err(SolveError::Undecided(undecided)) => assert!(undecided.solutions_found < 2),
                answer => assert_eq!(answer, board.solve()),
            }
            match solver.clone().true_candidates() {
                Err(undecided) => assert!(undecided.solutions_found <= count, "{}", shown(&board)),
                answer => assert_eq!(answer, Solver::new(&board).true_candidates()),
            }
            match solver.spare_clues() {
                Err(SolveError::Undecided(undecided)) => assert!(undecided.solutions_found < 2),
                answer => assert_eq!(answer, Solver::new(&board).spare_clues()),
            }
        }
    }
    assert!(decided_and_not.iter().all(|&searches| searches > 10), "{decided_and_not:?}");
}

#[test]
fn a_search_ends_when_it_is_told_to() {
    let (board, mut calls) = (Board::new(25).unwrap(), 0);
    let solver = Solver::new(&board).stop_when(|| {
        calls += 1;
        calls == 100
    });
    assert!(solver.solutions().last().unwrap().is_err());
    assert_eq!(calls, 100);

    let stopped = Solver::new(&board).stop_when(|| true);
    assert!(stopped.clone().true_candidates().is_err());
    assert!(matches!(stopped.clone().puzzle(), Err(SolveError::Undecided(_))));
    assert!(matches!(stopped.spare_clues(), Err(SolveError::Undecided(_))));
}
