//! The clues that leave a board without a solution.

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::{RngExt, SeedableRng};
use sudokit::variant::{Board, Clue, Digit, Generator, Regions, Rule, Solver};

use super::{cells, naive, random, shown};

fn with_only(board: &Board, clues: &[Clue]) -> Board {
    let mut fewer = board.clone();
    board
        .cells()
        .filter(|&cell| !clues.contains(&Clue::Given(cell)))
        .for_each(|cell| fewer.clear(cell));
    for index in (0..board.rules().len()).rev() {
        if !clues.contains(&Clue::Rule(index)) {
            fewer.remove_rule(index);
        }
    }
    fewer
}

/// Returns whether there is a clash.
fn check_clash(board: &Board, is_solvable: impl Fn(&Board) -> bool) -> bool {
    let clash = Solver::new(board).clash().unwrap();
    assert_eq!(clash.is_none(), is_solvable(board), "{}", shown(board));
    let Some(clash) = clash else { return false };
    assert!(clash.is_sorted() && !is_solvable(&with_only(board, &clash)), "{}", shown(board));
    for nth in 0..clash.len() {
        let rest = [&clash[..nth], &clash[nth + 1..]].concat();
        assert!(is_solvable(&with_only(board, &rest)), "{:?} of {}", clash[nth], shown(board));
    }
    true
}

#[test]
fn a_clash_has_no_solution_and_nothing_to_spare() {
    let (mut rng, mut clashes) = (Rng::seed_from_u64(1), 0);
    for name in random::RULES.iter().cycle().take(150) {
        let mut solved = random::grid(4, &mut rng);
        random::plant(name, &mut solved, &mut rng);
        let mut board = random::keeping(rng.random_range(0..8), &solved, &mut rng);
        random::impose(name, &mut board, &mut rng);
        random::impose(random::RULES[rng.random_range(0..25)], &mut board, &mut rng);
        let is_solvable = |board: &Board| !naive::solutions(board, usize::MAX).unwrap().is_empty();
        clashes += usize::from(check_clash(&board, is_solvable));
    }
    assert!((40..140).contains(&clashes), "{clashes}");
}

#[test]
fn a_wrong_given_is_in_the_clash() {
    for kind in ["9x9", "9x9 killer", "9x9 thermo", "6x6 jigsaw kropki", "9x9 butterfly"] {
        let puzzle = Generator::new(1, kind.parse().unwrap()).generate().unwrap();
        let (mut board, solution) = (puzzle.givens(), puzzle.solution());
        let wrong = |cell| {
            let digit =
                board.candidates(cell).iter().find(|&digit| Some(digit) != solution.get(cell));
            Some((cell, digit?))
        };
        let (cell, digit) = board.cells().find_map(wrong).unwrap();
        board.set(cell, digit).unwrap();
        assert!(check_clash(&board, |board| board.count_solutions(1) == 1));
        assert!(Solver::new(&board).clash().unwrap().unwrap().contains(&Clue::Given(cell)));
    }
}

#[test]
fn a_ban_on_unmarked_edges_is_not_blamed_for_a_mark() {
    let mut board = Board::read("12..4...........").unwrap();
    let dot = |names| Rule::Difference { by: 1, cells: cells(names).try_into().unwrap() };
    let ban = Rule::AllMarked { differences: vec![1], ratios: vec![], sums: vec![] };
    [dot("r1c1 r1c2"), dot("r1c1 r2c1"), ban]
        .into_iter()
        .for_each(|rule| board.add_rule(rule).unwrap());
    let clash = Solver::new(&board).clash().unwrap().unwrap();
    assert!(clash.contains(&Clue::Rule(1)) && !clash.contains(&Clue::Rule(2)), "{clash:?}");
}

#[test]
fn regions_can_clash_by_themselves() {
    // The top row and the first region differ in one cell each, which are in one column.
    let regions = vec![0, 0, 0, 1, 1, 1, 1, 0, 2, 2, 2, 2, 3, 3, 3, 3];
    let mut board = Board::with_regions(4, Regions::Irregular(regions)).unwrap();
    board.set(cells("r4c4")[0], Digit::ALL[0]).unwrap();
    assert_eq!(Solver::new(&board).clash(), Ok(Some(vec![])));
    assert!(Solver::new(&board).stop_when(|| true).clash().is_err());
}

#[test]
fn two_solutions_differ_where_the_error_says() {
    let error = Board::read(".2.4.4.221434321").unwrap().solve().unwrap_err();
    assert_eq!(error.differences(), cells("r1c1 r1c3 r2c1 r2c3"));
    assert_eq!(Board::read("11..............").unwrap().solve().unwrap_err().differences(), []);
}
