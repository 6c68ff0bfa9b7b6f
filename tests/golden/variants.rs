//! Answers about other sizes and variants, which no target and no tuning of the search may change.

extern crate alloc;

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use sudokit::variant::{self, Board, Cell, Order, Regions, Rule, Solver};
use sudokit::{Generator, Level, Symmetry, Technique};

/// Panics on any mismatch.
pub fn check() {
    assert_eq!(Board::new(4).unwrap().count_solutions(u64::MAX), 288);
    assert_eq!(Board::with_regions(4, Regions::None).unwrap().count_solutions(u64::MAX), 576);
    killer();
    largest();
    in_lanes();
    seeds();
    refined_seeds();
}

/// Part of the seed promise: for each kind, a digest of the records of every level listed, without
/// symmetry and with one.
fn seeds() {
    let kinds: [(&str, &[Level], u64); 16] = [
        ("4x4", &Level::ALL[..2], 0xbd29_fc3a_167f_c03f),
        ("6x6", &Level::ALL[..4], 0xdd12_9abe_6dcd_92e3),
        ("12x12", &Level::ALL, 0xfdf8_a5ed_a557_7860),
        ("25x25", &Level::ALL[..2], 0xd48b_c50d_04b2_caf3),
        ("7x7 jigsaw", &Level::ALL[..3], 0x7f65_f624_b991_9f37),
        ("6x6 boxes-3x2 killer", &Level::ALL[..3], 0x6958_e96d_3485_fec6),
        ("16x16 killer", &Level::ALL[..2], 0x4df9_3802_91ab_0ac7),
        ("9x9 diagonal", &Level::ALL, 0x5648_ddb3_15c9_b1a6),
        ("9x9 windoku", &Level::ALL, 0xeb5c_cc4f_0856_f271),
        ("9x9 anti-knight", &Level::ALL, 0x1cd7_741d_4d1e_edce),
        ("9x9 jigsaw", &Level::ALL, 0xd98f_36d6_7c5b_6402),
        ("9x9 killer", &Level::ALL, 0x8f36_ecac_ec47_ffe5),
        ("9x9 thermo", &Level::ALL, 0x7e37_3022_baca_5f04),
        ("9x9 arrow", &Level::ALL, 0x7b50_8d66_ac52_a69e),
        ("9x9 kropki", &Level::ALL[..3], 0x7f81_5dd0_e3a0_08f8),
        ("9x9 diagonal jigsaw thermo arrow kropki", &Level::ALL[1..3], 0x2d2a_108f_af5e_d217),
    ];
    for (kind, levels, expected) in kinds {
        let generator = variant::Generator::new(2026, kind.parse().unwrap());
        assert_eq!(digest(&generator, levels), expected, "{kind}");
    }
    let mut layout = Board::with_regions(7, Regions::None).unwrap();
    layout.add_rule(Rule::NonConsecutive).unwrap();
    assert_eq!(
        digest(&variant::Generator::with_layout(2026, layout), &Level::ALL[..3]),
        0x4d2d_1f90_90f1_56d8,
        "layout"
    );
}

/// The same for the later variants and for orders, with one puzzle each.
fn refined_seeds() {
    use Level::*;
    use Symmetry::{HalfTurn, LeftRight, QuarterTurn};

    let kinds = [
        ("9x9 xv", Hard, HalfTurn, 0x2ad9_f9de_9023_0297),
        ("4x4 xv", Easy, Symmetry::None, 0xd45e_554b_c01b_24ed),
        ("9x9 sandwich", Hard, HalfTurn, 0xd694_e19a_b71b_2cd3),
        ("6x6 sandwich", Medium, Symmetry::None, 0x299b_4428_d62b_f142),
        ("9x9 little-killer", Extreme, QuarterTurn, 0x9408_f29b_b535_b426),
        ("9x9 even-odd", Medium, LeftRight, 0xf128_0222_50a0_249e),
        ("9x9 whisper", Expert, HalfTurn, 0x54ef_5639_a56d_7b14),
        ("9x9 renban", Hard, Symmetry::None, 0x22e8_3283_bfc2_0776),
        ("9x9 greater-than", Medium, HalfTurn, 0xd8e2_3022_33d4_aaf2),
        ("9x9 non-consecutive", Medium, Symmetry::None, 0xa400_d19a_167f_9903),
        ("9x9 anti-king", Easy, HalfTurn, 0x673e_8184_8079_8c30),
        ("9x9 anti-knight whisper", Medium, Symmetry::None, 0x4a52_d0a5_3d4e_193a),
        ("8x8 thermo renban non-consecutive", Easy, Symmetry::None, 0xc224_73cb_0b86_c787),
        ("6x6 jigsaw killer even-odd", Medium, Symmetry::None, 0x194d_eeac_8000_6362),
        ("9x9 samurai", Hard, HalfTurn, 0x5d4d_4631_4ad3_cd29),
        ("9x9 butterfly", Medium, QuarterTurn, 0x9d28_2943_b407_bf04),
        ("9x9 flower", Easy, LeftRight, 0x615d_a535_dc35_9941),
        ("9x9 sohei", Medium, Symmetry::None, 0x0aa2_62a2_5016_ff7c),
        ("9x9 windmill", Medium, HalfTurn, 0xf42c_4248_05e6_79ed),
        ("9x9 gattai-8", Easy, Symmetry::None, 0xa870_5585_d68c_3d6d),
    ];
    let generator = |kind: &str| variant::Generator::new(2026, kind.parse().unwrap());
    let digest = |puzzle: variant::Puzzle| super::hash(puzzle.to_string().into_bytes().into_iter());
    for (kind, level, symmetry, expected) in kinds {
        let puzzle = generator(kind).level(level).symmetry(symmetry).puzzle_at(1 << 40);
        assert_eq!(digest(puzzle.unwrap()), expected, "{kind}");
    }
    let orders = [
        ("9x9 killer", Order::new().clues(34..=38), 0x6b0d_401e_a300_a710),
        ("9x9 thermo arrow", Order::new().minimal().symmetric_lines(), 0x9655_a83f_594e_2667),
        ("6x6 kropki", Order::new().minimal().clues(6..=8), 0x9cde_e0ce_d177_c864),
        ("9x9 diagonal", Order::new().needs(Technique::Pointing), 0x054c_db6c_5204_7ac6),
        ("9x9", Order::new().minimal().clues(..=27), 0x9baf_41e5_76ac_3e43),
    ];
    for (kind, order, expected) in orders {
        let puzzle = generator(kind).symmetry(HalfTurn).search_at(1 << 40, &order);
        assert_eq!(digest(puzzle.unwrap()), expected, "{kind} to order");
    }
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

/// A count sweeps in vectors where there are any. A list does not, and each of its boards is checked.
fn in_lanes() {
    for (size, kept) in [(9, 21), (16, 126)] {
        let kind = variant::Kind::new(size).unwrap();
        let mut full = variant::Generator::new(1, kind).generate().unwrap().solution();
        let mut cells: Vec<_> = full.cells().collect();
        let digit = |cell| u32::from(full.get(cell).unwrap().get());
        let (line, cage, pair) =
            (&cells[size - 3..size + 4], &cells[2 * size..][..4], [cells[3], cells[4]]);
        let rules = [
            Rule::Sum { sum: sum(&full, line), cells: line.to_vec() },
            Rule::Sum {
                sum: sum(&full, &[line, cage, cage].concat()),
                cells: [line, cage, cage].concat(),
            },
            Rule::Cage { sum: sum(&full, cage), cells: cage.to_vec() },
            Rule::Difference { by: digit(pair[0]).abs_diff(digit(pair[1])), cells: pair },
        ];
        rules.into_iter().for_each(|rule| full.add_rule(rule).unwrap());
        cells.sort_by_key(|cell| (cell.row() * size + cell.column()).pow(3) % 263);
        // Digits go until there are enough solutions for the sweeper to take over.
        let mut board = full;
        cells[kept + size..].iter().for_each(|&cell| board.clear(cell));
        for &cell in cells[..kept + size].iter().rev() {
            if board.solutions().nth(200).is_some() {
                break;
            }
            board.clear(cell);
        }
        let listed = board.solutions().take(5000).inspect(|it| assert!(it.is_solved())).count();
        assert!((200..5000).contains(&listed), "{listed}");
        assert_eq!(board.count_solutions(u64::MAX), listed as u64);
    }
}
