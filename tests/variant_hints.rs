//! Steps and hints for other sizes and variants.
#![cfg(feature = "variant")]

mod variant_referee;

use serde_json::{Value, from_value, json};
use sudokit::Level::{self, *};
use sudokit::variant::{
    Board, Cell, Digit, Generator, Hint, House, Puzzle, Regions, Rule, Step, Technique,
};
use variant_referee::follow;

/// Steps as version 1 stores them, one a line.
const SAMPLE: &str = include_str!("variant/steps-1.jsonl");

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

#[test]
fn the_referee_accepts_latin_squares_and_every_other_rule() {
    let rules = [
        json!({"rule": "anti_king"}),
        json!({"rule": "non_consecutive"}),
        json!({"rule": "odd", "cells": ["r1c1", "r3c4", "r5c2"]}),
        json!({"rule": "sum", "sum": 8, "cells": ["r3c1", "r2c2", "r1c3"]}),
        json!({"rule": "pair_sum", "sum": 5, "cells": ["r3c1", "r3c2"]}),
        json!({"rule": "whisper", "by": 3, "cells": ["r1c1", "r2c2", "r3c3", "r3c4"]}),
        json!({"rule": "renban", "cells": ["r1c1", "r2c2", "r3c3", "r3c4"]}),
        json!({"rule": "palindrome", "cells": ["r1c2", "r2c3", "r3c4", "r4c5"]}),
        json!({"rule": "between", "cells": ["r1c2", "r2c3", "r3c4", "r4c5"]}),
        json!({"rule": "region_sum", "cells": ["r1c2", "r2c3", "r3c4", "r4c5"]}),
        json!({"rule": "quadruple", "digits": [1, 2, 2], "cells": ["r2c3", "r2c4", "r3c3", "r3c4"]}),
        json!({"rule": "sandwich", "sum": 7, "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6"]}),
        json!({"rule": "x_sum", "sum": 9, "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5", "r1c6"]}),
        json!({"rule": "skyscraper", "count": 4, "cells": ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"]}),
    ];
    for rule in rules {
        let mut layout = Board::new(6).unwrap();
        layout.add_rule(from_value(rule.clone()).unwrap()).unwrap();
        let puzzles = Generator::with_layout(1, layout).level(Hard).take(4);
        let steps: Vec<_> = puzzles.flat_map(|puzzle| follow(&puzzle.unwrap(), 1)).collect();
        assert!(steps.iter().any(|step| step.rules().next().is_some()), "{rule}");
    }
    for level in [Easy, Medium, Hard] {
        let latin_square = Board::with_regions(7, Regions::None).unwrap();
        follow(&Generator::with_layout(1, latin_square).level(level).puzzle_at(0).unwrap(), 1);
    }
}

#[test]
fn killers_are_told_in_players_words() {
    let (mut pairs, mut innies) = (0, 0);
    let killers =
        (0..10).flat_map(|it| [Medium, Expert].map(|level| generated("9x9 killer", level, it)));
    for step in killers.flat_map(|puzzle| puzzle.steps()) {
        let (rule, house) = (step.rules().next().map(|it| it.1), step.houses().next());
        match (step.technique(), rule, house, step.cells()) {
            (Technique::CageCombinations, Some(Rule::Cage { sum: 17, cells }), _, [a, b])
                if cells.len() == 2 =>
            {
                assert_eq!(step.to_string(), format!("The 17 cage {a}-{b} can only be 8 and 9"));
                pairs += 1;
            }
            (Technique::HouseSum, _, Some(House::Row(row)), [cell]) => {
                let (row, digit) = (row + 1, step.placement().unwrap().1);
                assert_eq!(
                    step.to_string(),
                    format!("Row {row} adds up to 45, so {cell} is {digit}")
                );
                innies += 1;
            }
            _ => {}
        }
    }
    assert!(pairs > 0 && innies > 0);
}

/// Where eliminations lead straight to a single, each is in that single's cell, or of its digit.
#[test]
fn a_hint_strikes_only_what_its_digit_needs() {
    let mut checked = 0;
    for puzzle in ["9x9 killer", "9x9 thermo", "9x9 jigsaw"].map(|it| generated(it, Hard, 0)) {
        let mut board = puzzle.givens();
        while let hint @ Hint::Steps(_) = puzzle.hint(&board) {
            let (cell, digit) = hint.placement().unwrap();
            if let [first, last] = hint.steps()
                && matches!(last.technique(), Technique::Classic(_))
            {
                assert!(first.eliminations().all(|it| it.0 == cell || it.1 == digit), "{hint}");
                checked += 1;
            }
            board.set(cell, digit).unwrap();
        }
    }
    assert!(checked > 10);
}

#[test]
fn the_pinned_steps_keep_their_form() {
    let records: Vec<Value> = SAMPLE.lines().map(|line| line.parse().unwrap()).collect();
    for record in &records {
        assert_eq!(json!(from_value::<Step>(record.clone()).unwrap()), *record);
    }
    let keys = "placement eliminations cells digits houses links rules other_cells house_total sum \
                sets locked floors ceilings remaining";
    for key in keys.split(' ') {
        assert!(records.iter().any(|it| !it[key].is_null() && it[key] != json!([])), "{key}");
    }
}

#[test]
fn a_damaged_step_is_refused_or_harmless() {
    let records: Vec<Value> = SAMPLE.lines().map(|line| line.parse().unwrap()).collect();
    let changed = |record: &Value, key: &str, value: Value| {
        let mut record = record.clone();
        record[key] = value;
        from_value::<Step>(record).map_err(|error| error.to_string())
    };
    let faults = [
        ("version", json!(2), "version 2"),
        ("technique", json!("guess"), "unknown technique"),
        ("houses", json!(["row 0"]), "expected a house"),
        ("cells", json!(["r26c1"]), "r26c1"),
        ("digits", json!([26]), "26"),
    ];
    for (key, value, message) in faults {
        assert!(changed(&records[0], key, value).unwrap_err().contains(message), "{key}");
    }
    let mut bare = records[0].clone();
    bare.as_object_mut().unwrap().retain(|key, _| key != "version" && key != "text");
    assert_eq!(json!(from_value::<Step>(bare.clone()).unwrap()), records[0]);
    bare["placement"] = Value::Null;
    assert!(changed(&bare, "eliminations", json!([])).unwrap_err().contains("either"));

    // The parts of one technique under the name of another still make some text.
    for (record, other) in records.iter().flat_map(|a| records.iter().map(move |b| (a, b))) {
        let step = changed(record, "technique", other["technique"].clone()).unwrap();
        assert!(!step.to_string().is_empty());
    }
}
