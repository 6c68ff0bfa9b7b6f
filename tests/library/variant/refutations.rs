//! Rules that contradict each other by counting, by parity or by adding up.

use sudokit::variant::{Board, Cell, Digit, Rule, Solver};

fn cells(places: impl IntoIterator<Item = (usize, usize)>) -> Vec<Cell> {
    places.into_iter().map(|(row, column)| Cell::at(row, column).unwrap()).collect()
}

fn sum(sum: u32, cells: &[Cell]) -> Rule {
    Rule::Sum { sum, cells: cells.to_vec() }
}

/// The rules for 0 have no solution, and those for 1, which differ by a hair, have.
fn check(size: usize, rules: impl Fn(u32) -> Vec<Rule>) {
    for solutions in [0, 1] {
        let mut board = Board::new(size).unwrap();
        rules(solutions).into_iter().for_each(|rule| board.add_rule(rule).unwrap());
        let count = Solver::new(&board).max_steps(20_000).count_solutions(1);
        assert_eq!(count, Ok(solutions.into()), "{:?}", board.rules());
        assert_eq!(board.count_solutions(1), u64::from(solutions));
    }
}

#[test]
fn too_many_cells_for_their_digits() {
    for size in [16, 20] {
        let row = |fewer| cells((0..=size / 2 - fewer as usize).map(|column| (4, column)));
        check(size, |fewer| vec![Rule::Even { cells: row(fewer) }]);
    }
}

#[test]
fn too_few_columns_for_a_digit() {
    let apart = [0, 1, 4, 5, 8, 9, 12, 13, 14];
    check(16, |fewer| {
        let rows = &apart[..9 - fewer as usize];
        let places =
            rows.iter().flat_map(|&row| apart[..8].iter().map(move |&column| (row, column)));
        let digits = Digit::ALL[1..16].iter().copied().collect();
        vec![Rule::Candidates { digits, cells: cells(places) }]
    });
}

#[test]
fn an_odd_sum_of_what_is_even() {
    let scattered = cells((0..12).map(|row| (row, row * 5 % 12)));
    let same =
        [Rule::Even { cells: scattered.clone() }, Rule::Palindrome { cells: scattered.clone() }];
    for rule in same {
        check(12, |more| vec![sum(85 + more, &scattered), rule.clone()]);
    }
    let dominoes = cells((0..16).map(|nth| (nth / 2 * 2, nth)));
    check(16, |more| {
        let dots = dominoes.as_chunks().0.iter().map(|&cells| Rule::Difference { by: 1, cells });
        dots.chain([sum(131 + more, &dominoes)]).collect()
    });
}

#[test]
fn sums_that_do_not_add_up() {
    let diagonal = cells((0..16).map(|at| (at, at)));
    check(9, |more| vec![sum(44 + more, &diagonal[..9]), sum(45, &diagonal[..9])]);
    let (upper, lower) = diagonal.split_at(8);
    check(16, |more| vec![sum(130 + more, &diagonal), sum(60, upper), sum(71, lower)]);
    check(16, |more| vec![sum(150, &diagonal), sum(100 + 20 * more, &diagonal[..13])]);
}
