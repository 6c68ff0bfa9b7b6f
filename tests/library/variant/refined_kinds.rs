//! What the generator promises for the variants from `xv` on. Their pinned values are in golden/.

use std::collections::BTreeSet;

use sudokit::Level::{self, *};
use sudokit::Symmetry;
use sudokit::variant::{Board, Cell, GenerateError, Generator, Kind, Puzzle, Rule, Svg};

use super::naive;

/// Each word, and the names of its rules.
const WORDS: [(&str, &[&str]); 9] = [
    ("xv", &["pair_sum", "all_marked"]),
    ("sandwich", &["sandwich"]),
    ("little-killer", &["sum"]),
    ("even-odd", &["even", "odd"]),
    ("whisper", &["whisper"]),
    ("renban", &["renban"]),
    ("greater-than", &["relation"]),
    ("non-consecutive", &["non_consecutive"]),
    ("anti-king", &["anti_king"]),
];

pub fn generator(kind: &str, level: Level) -> Generator {
    Generator::new(7, kind.parse().unwrap()).level(level)
}

pub fn assert_sound(puzzle: &Puzzle, level: Level) {
    assert!(naive::is_solution(&puzzle.givens(), puzzle.solution().digits()), "{puzzle}");
    assert_eq!(puzzle.givens().solve(), Ok(puzzle.solution()), "{puzzle}");
    assert_eq!(puzzle.level(), level, "{puzzle}");
}

pub fn assert_needs(puzzle: &Puzzle, names: &[&str]) {
    let mut board = puzzle.givens();
    while let Some(index) = board.rules().iter().position(|rule| names.contains(&rule.name())) {
        board.remove_rule(index);
    }
    assert_eq!(board.count_solutions(2), 2, "{names:?} in {puzzle}");
}

pub fn assert_minimal(puzzle: &Puzzle, level: Level) {
    let board = puzzle.givens();
    let is_too_hard = |board| Puzzle::try_from(board).ok().is_none_or(|rest| rest.level() > level);
    for cell in board.cells().filter(|&cell| board.get(cell).is_some()) {
        let mut rest = board.clone();
        rest.clear(cell);
        assert!(is_too_hard(rest), "{cell} of {puzzle}");
    }
    for index in 0..board.rules().len() {
        let mut rest = board.clone();
        let is_cage = matches!(rest.remove_rule(index), Some(Rule::Cage { .. }));
        assert!(is_cage || is_too_hard(rest), "rule {index} of {puzzle}");
    }
}

/// Whether the cells of each rule, moved, are those of a rule too.
pub fn is_symmetric(board: &Board, motion: fn(usize, usize) -> (usize, usize)) -> bool {
    let places = |motion: fn(usize, usize) -> (usize, usize)| -> BTreeSet<BTreeSet<_>> {
        let moved = |cell: &Cell| motion(cell.row(), cell.column());
        board.rules().iter().map(|rule| rule.cells().iter().map(moved).collect()).collect()
    };
    places(motion) == places(|row, column| (row, column))
}

fn assert_needs_its_words(kind: &str, level: Level) {
    let puzzle = generator(kind, level).generate().unwrap();
    assert_sound(&puzzle, level);
    for (word, names) in WORDS.into_iter().filter(|(word, _)| kind.split(' ').any(|it| it == *word))
    {
        assert!(puzzle.givens().rules().iter().any(|rule| names.contains(&rule.name())), "{kind}");
        if level >= if word == "sandwich" { Hard } else { Medium } {
            assert_needs(&puzzle, names);
        }
    }
}

#[test]
fn each_has_its_levels_and_needs_its_rule() {
    for (word, _) in WORDS {
        assert_eq!(format!("9x9 {word}").parse::<Kind>().unwrap().levels(), Level::ALL);
        for kind in ["4x4", "6x6", "8x8", "9x9"].map(|size| format!("{size} {word}")) {
            for &level in kind.parse::<Kind>().unwrap().levels() {
                assert_needs_its_words(&kind, level);
            }
        }
    }
}

#[test]
fn a_mixture_needs_each_rule() {
    for kind in [
        "9x9 whisper renban",
        "9x9 killer sandwich little-killer",
        "9x9 jigsaw even-odd",
        "9x9 anti-knight renban",
        "9x9 kropki xv greater-than",
        "8x8 thermo non-consecutive",
        "9x9 anti-knight anti-king non-consecutive",
    ] {
        [Easy, Medium, Hard].into_iter().for_each(|level| assert_needs_its_words(kind, level));
    }
}

#[test]
fn no_clue_is_spare() {
    // XV alone gives all its marks.
    for (word, _) in &WORDS[1..] {
        assert_minimal(&generator(&format!("9x9 {word}"), Hard).generate().unwrap(), Hard);
    }
}

#[test]
fn clues_are_spread_and_drawn() {
    for (word, _) in &WORDS[..7] {
        for board in generator(&format!("9x9 {word}"), Hard).take(3).map(|it| it.unwrap().givens())
        {
            let cells = board.rules().iter().flat_map(Rule::cells);
            assert!(
                BTreeSet::from_iter(cells.map(|&cell| board.region(cell))).len() >= 7,
                "{board}"
            );
            assert!(Svg::new(&board).undrawn_rules().all(|(_, rule)| rule.cells().is_empty()));
        }
    }
}

#[test]
fn clues_follow_the_symmetry() {
    for (word, _) in &WORDS[1..7] {
        let make = |symmetry| {
            generator(&format!("9x9 {word}"), Hard).symmetry(symmetry).generate().unwrap().givens()
        };
        assert!(
            is_symmetric(&make(Symmetry::LeftRight), |row, column| (row, 8 - column)),
            "{word}"
        );
        assert!(
            is_symmetric(&make(Symmetry::QuarterTurn), |row, column| (column, 8 - row)),
            "{word}"
        );
    }
}

#[test]
fn a_v_is_framed_beside_signs() {
    let has_frames = |kind| {
        let board = generator(kind, Easy).generate().unwrap().givens();
        Svg::new(&board).to_string().contains(r#"class="frame""#)
    };
    assert!(has_frames("6x6 xv greater-than") && !has_frames("6x6 xv"));
}

#[test]
fn rules_on_the_whole_grid_apply_to_plain_digits() {
    for (word, rule) in [("anti-king", Rule::AntiKing), ("non-consecutive", Rule::NonConsecutive)] {
        let board = format!("4x4 {word}").parse::<Kind>().unwrap().empty_board().unwrap();
        assert_eq!(board.rules(), std::slice::from_ref(&rule));
        let mut latin = Board::with_regions(4, sudokit::variant::Regions::None).unwrap();
        latin.add_rule(rule).unwrap();
        assert_eq!(latin.count_solutions(1), 0);
        assert_eq!(
            generator(&format!("4x4 jigsaw {word}"), Easy).generate(),
            Err(GenerateError::NoGrid)
        );
    }
}
