//! Answers about other sizes and variants, which no target and no tuning of the search may change.

extern crate alloc;

use alloc::vec::Vec;

use sudokit::Generator;
use sudokit::variant::{Board, Cell, Regions, Rule, Solver};

/// Panics on any mismatch.
pub fn check() {
    assert_eq!(Board::new(4).unwrap().count_solutions(u64::MAX), 288);
    assert_eq!(Board::with_regions(4, Regions::None).unwrap().count_solutions(u64::MAX), 576);
    killer();
    largest();
}

fn sum(board: &Board, cells: &[Cell]) -> u32 {
    cells.iter().map(|&cell| u32::from(board.get(cell).unwrap().get())).sum()
}

/// Sums of four cells in reading order, and too few givens for one solution.
fn killer() {
    let mut full = Board::from(Generator::new(1).solved_board());
    let cells: Vec<_> = full.cells().collect();
    for group in cells.chunks(4) {
        full.add_rule(Rule::Sum { sum: sum(&full, group), cells: group.to_vec() }).unwrap();
    }
    let mut board = full.clone();
    cells.iter().enumerate().filter(|it| it.0 % 5 != 0).for_each(|it| board.clear(*it.1));
    assert!(board.solutions().any(|solution| solution == full));
    let candidates = Solver::new(&board).true_candidates().unwrap();
    let candidates: usize = candidates.iter().map(|digits| digits.len()).sum();
    assert_eq!((board.count_solutions(u64::MAX), candidates), (4, 95));
}

/// The highest digits and cells. Two empty rows can be filled in 32 ways, and sums pick one.
fn largest() {
    let empty = Board::new(25).unwrap();
    let digit = |cell: Cell| ((cell.row() % 5 * 5 + cell.row() / 5 + cell.column()) % 25 + 1) as u8;
    let mut full = empty.with_digits(&empty.cells().map(digit).collect::<Vec<_>>()).unwrap();
    let cells: Vec<_> = full.cells().collect();
    let mut digits = full.digits().to_vec();
    digits[575..].fill(0);
    assert_eq!(full.with_digits(&digits).unwrap().count_solutions(u64::MAX), 32);
    for cage in cells[600..605].chunks(1).chain([&cells[605..]]) {
        full.add_rule(Rule::Cage { sum: sum(&full, cage), cells: cage.to_vec() }).unwrap();
    }
    assert_eq!(full.with_digits(&digits).unwrap().solve(), Ok(full));
}
