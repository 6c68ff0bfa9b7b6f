//! Puzzles that come with words.

use serde_json::{Value, json};

use super::{out, run};

const OPEN: &str = "1...............";
const NINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const RULES: &str = "Digits rise along the thermometer.";

fn record(puzzle: &str) -> String {
    json!({"puzzle": puzzle, "title": "Monday", "rules": RULES, "answer": "1234341221434321"})
        .to_string()
}

#[test]
fn words_beside_a_puzzle_with_one_solution_cause_no_refusal() {
    assert_eq!(out("convert", &record(NINE)), format!("{NINE}\n"));
    assert!(out("convert -f svg", &record(NINE)).contains("<svg"));
    for command in ["solve -f jsonl", "convert -f jsonl --keep title"] {
        let text = out(command, &record(NINE));
        let row: Value = serde_json::from_str(&text).unwrap();
        assert_eq!([&row["puzzle"], &row["title"], &row["rules_text"]], [NINE, "Monday", RULES]);
        assert_eq!(text.matches("\"title\"").count(), 1);
    }
}

#[test]
fn words_that_may_state_a_missing_rule_are_never_ignored() {
    for puzzle in [OPEN, &NINE.replace(['1', '2'], ".")] {
        for command in ["solve", "check"] {
            assert!(run(command, &record(puzzle)).err.contains("may state a rule"), "{command}");
        }
        for format in ["line", "grid", "frame", "csv", "jsonl", "fpuzzles"] {
            let text = out(&format!("convert -f {format}"), &record(puzzle));
            assert!(out("convert -f jsonl", &text).contains(RULES), "{text}");
        }
        let picture = run("convert -f svg", &record(puzzle));
        assert!(picture.out.is_empty() && picture.err.contains("--format jsonl"));
    }
    let row: Value = serde_json::from_str(&run("verify -f jsonl", &record(OPEN)).out).unwrap();
    assert_eq!([&row["correct"], &row["reason"]], [&Value::Null, &json!("unjudged")]);
}

#[test]
fn a_variant_s_solution_is_shown_as_a_grid() {
    let grid = out("solve -f grid --kind 4x4", "1.....2......3.4");
    assert_eq!(grid, "1 2 | 4 3\n3 4 | 2 1\n----+----\n4 1 | 3 2\n2 3 | 1 4\n\n");
    let killer = json!({
        "size": 4,
        "givens": [1, 0, 0, 0, 0, 0, 2, 0, 0, 0, 0, 0, 0, 3, 0, 4],
        "rules": [{"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}],
    });
    assert_eq!(out("solve -f grid", &killer.to_string()), grid);
}
