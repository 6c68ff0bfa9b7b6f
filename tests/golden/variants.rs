//! Answers about other sizes and variants, which no target and no tuning of the search may change.

extern crate alloc;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use sudokit::variant::{self, Board, Cell, Regions, Rule, Solver};
use sudokit::{Generator, Level, Symmetry};

/// Panics on any mismatch.
pub fn check() {
    assert_eq!(Board::new(4).unwrap().count_solutions(u64::MAX), 288);
    assert_eq!(Board::with_regions(4, Regions::None).unwrap().count_solutions(u64::MAX), 576);
    killer();
    largest();
    seeds();
}

/// Part of the seed promise: for each kind, a digest of the records of every level listed, without
/// symmetry and with one.
fn seeds() {
    let kinds: [(&str, &[Level], u64); 16] = [
        ("4x4", &Level::ALL[..2], 0),
        ("6x6", &Level::ALL[..4], 0),
        ("12x12", &Level::ALL, 0),
        ("25x25", &Level::ALL[..2], 0),
        ("7x7 jigsaw", &Level::ALL[..3], 0),
        ("6x6 boxes-3x2 killer", &Level::ALL[..3], 0),
        ("16x16 killer", &Level::ALL[..2], 0),
        ("9x9 diagonal", &Level::ALL, 0),
        ("9x9 windoku", &Level::ALL, 0),
        ("9x9 anti-knight", &Level::ALL, 0),
        ("9x9 jigsaw", &Level::ALL, 0),
        ("9x9 killer", &Level::ALL, 0),
        ("9x9 thermo", &Level::ALL, 0),
        ("9x9 arrow", &Level::ALL, 0),
        ("9x9 kropki", &Level::ALL[..3], 0),
        ("9x9 diagonal jigsaw thermo arrow kropki", &Level::ALL[1..3], 0),
    ];
    for (kind, levels, expected) in kinds {
        let generator = variant::Generator::new(2026, kind.parse().unwrap());
        assert_eq!(digest(&generator, levels), expected, "{kind}");
    }
    let mut layout = Board::with_regions(7, Regions::None).unwrap();
    layout.add_rule(Rule::NonConsecutive).unwrap();
    assert_eq!(
        digest(&variant::Generator::with_layout(2026, layout), &Level::ALL[..3]),
        0,
        "layout"
    );
}

/// FNV-1a over the boards as they are written.
fn digest(generator: &variant::Generator, levels: &[Level]) -> u64 {
    let settings =
        levels.iter().flat_map(|&level| [(level, Symmetry::None), (level, Symmetry::HalfTurn)]);
    let texts = settings.map(|(level, symmetry)| {
        generator.clone().level(level).symmetry(symmetry).puzzle_at(1 << 40).unwrap().to_string()
    });
    super::hash(texts.flat_map(String::into_bytes))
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
