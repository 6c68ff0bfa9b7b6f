//! Each rule, alone and mixed, on small grids with any regions.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use sudokit::variant::{Board, Broken, Cell, Clue, Digit, DigitSet, SolveError, Solver};

use super::random::{self, RULES};
use super::{naive, shown};
use crate::common::rng;

/// Calls `check` with full boards: some for each rule alone, and as many with mixtures. Most are
/// solved; the others have a rule that was made for another grid.
fn each_board(per_rule: u64, mut check: impl FnMut(&Board, &mut Rng)) {
    for (nth, name) in (0..).zip(RULES) {
        let mut was_tried = false;
        for seed in 0..2 * per_rule {
            let rng = &mut rng(nth << 32 | seed);
            let mut board = random::grid(4 + seed as usize % 3, rng);
            random::plant(name, &mut board, rng);
            let next =
                |rng: &mut Rng| if seed < per_rule { name } else { RULES.choose(rng).unwrap() };
            for _ in 0..rng.random_range(0..7) {
                random::plant(next(rng), &mut board, rng);
            }
            if seed % 4 == 3 {
                random::impose(next(rng), &mut board, rng);
            }
            was_tried |= board.rules().iter().any(|rule| rule.name() == name);
            check(&board, rng);
        }
        assert!(was_tried, "{name}");
    }
}

fn damaged(board: &Board, changes: usize, rng: &mut Rng) -> Board {
    let mut digits = board.digits().to_vec();
    for _ in 0..changes {
        digits[rng.random_range(0..board.digits().len())] =
            rng.random_range(1..=board.size() as u8);
    }
    board.with_digits(&digits).unwrap()
}

/// Whether some digits in the empty `cells` satisfy `holds`.
fn can_hold(board: &Board, grid: &mut [u8], cells: &[Cell], holds: &dyn Fn(&[u8]) -> bool) -> bool {
    let Some(at) = cells.iter().map(|&cell| naive::index(board, cell)).find(|&at| grid[at] == 0)
    else {
        return holds(grid);
    };
    let found = (1..=board.size() as u8).any(|digit| {
        grid[at] = digit;
        can_hold(board, grid, cells, holds)
    });
    grid[at] = 0;
    found
}

fn check_conflicts(board: &Board) {
    let (conflicts, grid) = (board.conflicts(), board.digits());
    let named = |broken| conflicts.iter().find(|it| it.broken == broken).map(|it| &it.cells[..]);
    assert_eq!(board.is_valid(), conflicts.is_empty());
    assert_eq!(board.is_solved(), naive::is_solution(board, grid), "{}", shown(board));
    for (broken, house) in naive::houses(board) {
        let is_repeated = |&cell: &Cell| {
            let is_twin = |&other: &Cell| other != cell && board.get(other) == board.get(cell);
            board.get(cell).is_some() && house.iter().any(is_twin)
        };
        let repeated: Vec<_> = house.iter().copied().filter(is_repeated).collect();
        assert_eq!(named(broken).unwrap_or_default(), repeated, "{}", shown(board));
    }
    for (index, rule) in board.rules().iter().enumerate() {
        let scope = naive::scope(board, rule);
        let holes = scope.iter().filter(|&&cell| board.get(cell).is_none()).count();
        // These two mean something only in a row or column without repeats.
        let is_moot = |grid: &[u8]| {
            ["sandwich", "x_sum"].contains(&rule.name())
                && naive::has_repeat(&naive::digits(board, grid, &scope))
        };
        let holds = |grid: &[u8]| !is_moot(grid) && !naive::breaks(board, grid, rule);
        match named(Broken::Rule { index, name: rule.name() }) {
            None => assert!(is_moot(grid) || holds(grid), "{index} missed: {}", shown(board)),
            Some(cells) => {
                assert!(!cells.is_empty() && cells.is_sorted_by(|a, b| a < b));
                assert!(
                    cells.iter().all(|cell| scope.contains(cell) && board.get(*cell).is_some())
                );
                let is_wrong = holes <= 4 && can_hold(board, &mut grid.to_vec(), &scope, &holds);
                assert!(!is_wrong, "{index} blamed: {}", shown(board));
            }
        }
    }
}

#[test]
fn conflicts_are_what_the_rules_say() {
    each_board(20, |board, rng| {
        for changes in [0, 1, 2, 30] {
            let full = damaged(board, changes, rng);
            check_conflicts(&full);
            let partial = random::keeping(rng.random_range(0..full.digits().len()), &full, rng);
            check_conflicts(&partial);
            assert!(partial.is_valid() || !full.is_valid(), "{}", shown(&partial));
        }
    });
}

#[test]
fn candidates_are_the_digits_that_are_in_no_conflict() {
    each_board(4, |full, rng| {
        let board = damaged(full, rng.random_range(0..2), rng);
        let board = random::keeping(rng.random_range(0..board.digits().len()), &board, rng);
        for cell in board.cells() {
            let fits = |&digit: &Digit| {
                let mut board = board.clone();
                board.set(cell, digit).is_ok()
                    && !board.conflicts().iter().any(|conflict| conflict.cells.contains(&cell))
            };
            let fitting: DigitSet = Digit::ALL.into_iter().filter(fits).collect();
            let placed = Digit::ALL[..7].iter().copied().filter(|&it| board.can_place(cell, it));
            assert_eq!(placed.collect::<DigitSet>(), fitting, "{cell} of {}", shown(&board));
            let expected = if board.get(cell).is_some() { DigitSet::EMPTY } else { fitting };
            assert_eq!(board.candidates(cell), expected, "{cell} of {}", shown(&board));
        }
    });
}

/// Checks every answer about `board` against all its solutions, which are sorted.
pub fn check_answers(board: &Board, all: &[Vec<u8>]) {
    let shown = shown(board);
    let mut found: Vec<_> = board.solutions().map(|it| it.digits().to_vec()).collect();
    found.sort();
    assert!(found == all, "{} solutions, not {}: {shown}", found.len(), all.len());
    let count = all.len() as u64;
    for limit in [0, 1, count / 2, u64::MAX] {
        assert_eq!(board.count_solutions(limit), count.min(limit), "{shown}");
    }
    let is_solution = |it: &Board| all.iter().any(|grid| board.with_digits(grid).unwrap() == *it);
    let is_right = match board.solve() {
        Ok(solution) => count == 1 && is_solution(&solution),
        Err(SolveError::MultipleSolutions(two)) => two[0] != two[1] && two.iter().all(is_solution),
        Err(SolveError::NoSolution) => count == 0 && board.is_valid(),
        Err(SolveError::Conflicts(list)) => {
            count == 0 && !list.is_empty() && list == board.conflicts()
        }
        Err(_) => false,
    };
    assert!(is_right, "{:?}: {shown}", board.solve());
    let seen = |at: usize| all.iter().filter_map(|grid| Digit::new(grid[at])).collect();
    let seen: Vec<DigitSet> = (0..board.digits().len()).map(seen).collect();
    assert_eq!(Solver::new(board).true_candidates().as_ref(), Ok(&seen), "{shown}");
    for (cell, digits) in board.cells().zip(seen).filter(|it| board.get(it.0).is_none()).take(40) {
        assert_eq!(digits - board.candidates(cell), DigitSet::EMPTY, "{cell} of {shown}");
    }
}

#[test]
fn answers_are_those_of_brute_force() {
    let mut with_none_one_many = [0; 3];
    each_board(12, |full, rng| {
        let mut board = full.clone();
        for givens in [12, 8, 5, 2, 0] {
            board = random::keeping(givens, &board, rng);
            let Some(all) = naive::solutions(&board, 4000) else { break };
            check_answers(&board, &all);
            with_none_one_many[all.len().min(2)] += 1;
        }
    });
    assert!(with_none_one_many.iter().all(|&boards| boards > 100), "{with_none_one_many:?}");
}

#[test]
fn spare_clues_are_those_that_leave_the_one_solution() {
    let mut needed_and_spare = [0; 2];
    each_board(3, |full, rng| {
        let board = random::keeping(full.digits().len() / 3, full, rng);
        let solution = match board.solve() {
            Ok(solution) => solution.digits().to_vec(),
            Err(error) => return assert_eq!(Solver::new(&board).spare_clues(), Err(error)),
        };
        let givens = board.cells().filter(|&cell| board.get(cell).is_some()).map(Clue::Given);
        let is_spare = |&clue: &Clue| {
            let mut fewer = board.clone();
            match clue {
                Clue::Given(cell) => fewer.clear(cell),
                Clue::Rule(index) => drop(fewer.remove_rule(index)),
                _ => unreachable!(),
            }
            let is_spare = naive::is_solution(&fewer, &solution)
                && naive::each_solution(&fewer, usize::MAX, &mut |grid| grid == solution);
            needed_and_spare[usize::from(is_spare)] += 1;
            is_spare
        };
        let spare =
            givens.chain((0..board.rules().len()).map(Clue::Rule)).filter(is_spare).collect();
        assert_eq!(Solver::new(&board).spare_clues(), Ok(spare), "{}", shown(&board));
    });
    assert!(needed_and_spare.iter().all(|&clues| clues > 100), "{needed_and_spare:?}");
}
