//! Real f-puzzles links, and real puzzles written as such.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde_json::Value;
use sudokit::variant::{Board, ReadErrorKind, Rule, WriteError};

fn files(folder: &str, is_wanted: impl Fn(&str) -> bool) -> Vec<(String, PathBuf)> {
    let data = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    let entries = fs::read_dir(Path::new(&data).join(folder)).unwrap().map(Result::unwrap);
    let named = entries.map(|entry| (entry.file_name().into_string().unwrap(), entry.path()));
    named.filter(|(name, _)| is_wanted(name)).collect()
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn samples_solve_to_their_grids_and_survive_writing() {
    let samples =
        files("variants/samples", |it| it.starts_with("fp-") && !it.ends_with("expected"));
    assert_eq!(samples.len(), 22);
    for (name, path) in samples {
        let board = Board::read(&fs::read_to_string(&path).unwrap());
        let board = board.unwrap_or_else(|error| panic!("{name}: {error}"));
        let expected = fs::read_to_string(format!("{}.expected", path.display())).unwrap();
        let expected: Vec<u8> = expected.trim().split(',').map(|it| it.parse().unwrap()).collect();
        let again = Board::read(&board.to_link().unwrap()).unwrap();
        for board in [board, again] {
            assert_eq!(board.solve().unwrap().digits(), expected, "{name}");
        }
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn puzzles_with_rules_of_their_own_fail() {
    let samples = files("variants/samples", |it| it.starts_with("refuse-") && it.ends_with(".url"));
    assert_eq!(samples.len(), 6);
    for (name, path) in samples {
        match (&*name, Board::read(&fs::read_to_string(path).unwrap())) {
            ("refuse-rush-hour.url", Ok(board)) => assert_eq!(board.count_solutions(1), 0),
            ("refuse-sashimi.url" | "refuse-digit-sum-arrows.url", Err(error)) => {
                assert!(matches!(error.kind(), ReadErrorKind::OnlyDrawn(_)), "{name}: {error}");
            }
            (_, read) => assert!(read.is_err(), "{name}"),
        }
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn records_come_back_with_the_same_solutions() {
    let (mut identical, mut solved, mut refused) = (0, 0, 0);
    for (_, path) in files("variants", |name| name.ends_with(".jsonl")) {
        for line in fs::read_to_string(path).unwrap().lines() {
            let record: Value = serde_json::from_str(line).unwrap();
            let name = &record["name"];
            // Some records have rules that a board lacks.
            let Ok(board) = serde_json::from_str::<Board>(line) else { continue };
            let link = match board.to_link() {
                Ok(link) => link,
                Err(error) => {
                    println!("{name}: {error}");
                    assert!(matches!(error, WriteError::Rule { name: "relation", .. }), "{name}");
                    refused += 1;
                    continue;
                }
            };
            let again = Board::read(&link).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert_eq!(again.digits(), board.digits(), "{name}");
            if again.regions() == board.regions() && rules(&again) == rules(&board) {
                identical += 1;
                continue;
            }
            println!("{name}: the rules take another form");
            let count = again.count_solutions(1000);
            match record["solutions"].as_u64() {
                Some(expected) => assert_eq!(count, expected, "{name}"),
                None => assert!(count >= 2, "{name}"),
            }
            for solution in again.solutions().take(count as usize) {
                assert!(board.with_digits(solution.digits()).unwrap().is_solved(), "{name}");
            }
            solved += 1;
        }
    }
    println!(
        "{identical} with the same rules, {solved} with the same solutions, {refused} refused"
    );
    assert!(identical + solved >= 610);
}

/// The rules as text, without the orders and groupings that mean nothing.
fn rules(board: &Board) -> BTreeSet<String> {
    let texts = |rule: &Rule| {
        let mut json = serde_json::to_value(rule).unwrap();
        match rule.name() {
            "odd" | "even" | "candidates" => {
                json["cells"].take();
                return rule.cells().iter().map(|cell| format!("{json} {cell}")).collect();
            }
            "distinct" | "sum" | "sandwich" | "quadruple" => {
                json["cells"].as_array_mut().unwrap().sort_by_key(Value::to_string);
            }
            _ => {}
        }
        vec![json.to_string()]
    };
    board.rules().iter().flat_map(texts).collect()
}
