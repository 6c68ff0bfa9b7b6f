//! Steps and hints for other sizes and variants.
#![cfg(feature = "variant")]

mod variant_referee;

use sudokit::Level::{self, *};
use sudokit::variant::{Board, Cell, Digit, Generator, Hint, Puzzle, Rule};
use variant_referee::follow;

fn generated(kind: &str, level: Level, index: u64) -> Puzzle {
    Generator::new(1, kind.parse().unwrap()).level(level).puzzle_at(index).unwrap()
}

fn cell(name: &str) -> Cell {
    name.parse().unwrap()
}

#[test]
fn the_referee_accepts_every_kind_and_level() {
    let kinds: [(&str, &[Level]); 15] = [
        ("4x4", &[Easy]),
        ("6x6", &[Easy, Medium]),
        ("9x9", &Level::ALL),
        ("16x16", &[Hard]),
        ("6x6 jigsaw", &[Medium, Hard]),
        ("6x6 killer", &[Easy, Medium, Hard]),
        ("9x9 diagonal", &Level::ALL),
        ("9x9 windoku", &Level::ALL),
        ("9x9 anti-knight", &Level::ALL),
        ("9x9 jigsaw", &Level::ALL),
        ("9x9 killer", &Level::ALL),
        ("9x9 diagonal thermo", &[Medium, Hard]),
        ("9x9 arrow", &[Medium, Hard]),
        ("9x9 kropki", &[Medium, Hard]),
        ("9x9 jigsaw killer", &[Medium, Hard]),
    ];
    for (kind, levels) in kinds {
        for (&level, index) in levels.iter().flat_map(|level| (0..3).map(move |it| (level, it))) {
            println!("# {kind}, {level}, number {index}");
            follow(&generated(kind, level, index), 5).iter().for_each(|step| println!("{step}"));
        }
    }
}

#[test]
fn mistakes_come_first() {
    let puzzle = generated("6x6 killer", Easy, 0);
    let (givens, solution) = (puzzle.givens(), puzzle.solution());
    let find = |is_given| givens.cells().find(|&it| givens.get(it).is_some() == is_given).unwrap();
    let (given, empty) = (find(true), find(false));
    assert_eq!(puzzle.hint(&solution).to_string(), "The puzzle is solved");

    let mut board = givens.clone();
    board.set(empty, Digit::ALL[usize::from(solution.get(empty).unwrap().get() % 6)]).unwrap();
    assert_eq!(puzzle.hint(&board), Hint::WrongDigits(vec![empty]));
    assert_eq!(puzzle.hint(&board).to_string(), format!("{empty} is wrong"));

    board.clear(given);
    assert_eq!(puzzle.hint(&board), Hint::OtherPuzzle(vec![given]));

    let mut other_rules = givens.clone();
    other_rules.add_rule(Rule::Odd { cells: vec![cell("r1c1")] }).unwrap();
    for board in [other_rules, Board::new(4).unwrap(), Board::new(9).unwrap()] {
        let hint = puzzle.hint(&board);
        assert_eq!(hint, Hint::OtherPuzzle(vec![]));
        assert_eq!((hint.steps(), hint.placement()), (&[][..], None));
    }
}
