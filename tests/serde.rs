//! What the `serde` feature stores, and what it refuses on the way in.

#![cfg(feature = "serde")]

use serde_json::{Value, from_value, json, to_value};
use sudokit::{Board, Generator, Level, Puzzle};

fn refusal<T: serde::de::DeserializeOwned + std::fmt::Debug>(value: Value) -> String {
    from_value::<T>(value).unwrap_err().to_string()
}

#[test]
fn boards_and_puzzles_are_their_line_and_levels_their_name() {
    let puzzle = Generator::new(1).generate();
    let line = json!(puzzle.givens().to_string());
    assert_eq!(to_value(puzzle).unwrap(), line);
    assert_eq!(to_value(puzzle.givens()).unwrap(), line);
    assert_eq!(from_value::<Puzzle>(line.clone()).unwrap(), puzzle);
    assert_eq!(from_value::<Board>(line).unwrap(), puzzle.givens());

    let names = json!(["easy", "medium", "hard", "expert", "extreme"]);
    assert_eq!(to_value(Level::ALL).unwrap(), names);
    assert_eq!(from_value::<[Level; 5]>(names).unwrap(), Level::ALL);
}

#[test]
fn a_board_keeps_its_conflicts_but_is_no_puzzle() {
    let line = json!(format!("11{}", ".".repeat(79)));
    assert_eq!(to_value(from_value::<Board>(line.clone()).unwrap()).unwrap(), line);
    assert!(refusal::<Puzzle>(line).contains("r1c1, r1c2"));
    assert!(refusal::<Puzzle>(to_value(Board::EMPTY).unwrap()).contains("several solutions"));
}

#[test]
fn anything_else_is_refused() {
    let mut digits = vec![0; 81];
    digits[0] = 17;
    assert!(refusal::<Board>(json!(digits)).contains("81 characters"));
    assert!(refusal::<Puzzle>(json!(digits)).contains("81 characters"));
    assert!(refusal::<Board>(json!(null)).contains("81 characters"));
    assert!(refusal::<Board>(json!(format!("17{}", "0".repeat(80)))).contains("82 cells"));
    assert!(refusal::<Board>(json!("x".repeat(81))).contains("'x'"));
    assert!(refusal::<Level>(json!("fiendish")).contains("unknown level"));
    assert!(refusal::<Level>(json!(2)).contains("name of a level"));
}
