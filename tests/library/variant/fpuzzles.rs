//! f-puzzles JSON and links, both ways.

use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use sudokit::variant::{Board, Puzzle, ReadErrorKind, Regions, WriteError};

type Grid = Vec<u8>;

fn puzzle(size: usize, mut keys: Value) -> Value {
    keys["size"] = size.into();
    keys["grid"] = json!(vec![vec![json!({}); size]; size]);
    keys
}

fn read(puzzle: &Value) -> Result<Board, ReadErrorKind> {
    Board::read(&puzzle.to_string()).map_err(|error| error.kind().clone())
}

fn with_rules(size: usize, rules: Value) -> Board {
    let record = json!({"size": size, "givens": vec![0; size * size], "rules": rules});
    serde_json::from_value(record).unwrap()
}

fn written(board: &Board) -> Value {
    serde_json::from_str(&board.to_fpuzzles().unwrap()).unwrap()
}

fn solutions(board: &Board) -> BTreeSet<Grid> {
    board.solutions().map(|solved| solved.digits().to_vec()).collect()
}

/// The 576 Latin squares of side 4 leave more to tell readings apart than the 288 sudokus.
fn without_regions(mut puzzle: Value) -> Value {
    puzzle["grid"] = json!(vec![vec![json!({"region": null}); 4]; 4]);
    puzzle
}

/// Checks 4x4 `keys` against what they mean, as read and after writing.
#[track_caller]
fn means(keys: Value, holds: impl Fn(&[u8]) -> bool) {
    let mut expected = solutions(&Board::with_regions(4, Regions::None).unwrap());
    expected.retain(|grid| holds(grid));
    let board = read(&without_regions(puzzle(4, keys.clone()))).unwrap();
    assert_eq!(solutions(&board), expected, "{keys}");
    assert_eq!(solutions(&board.to_link().unwrap().parse().unwrap()), expected, "{keys}");
}

#[test]
fn lines_mean_what_the_editor_says() {
    // The cells 0, 1, 6, 11 and 14.
    let line = json!([{"lines": [["R1C1", "R1C2", "R2C3", "R3C4", "R4C3"]]}]);
    let on = |grid: &[u8]| [0, 1, 6, 11, 14].map(|cell| grid[cell]);
    let spread = |class: fn(u8) -> u8| {
        move |grid: &[u8]| {
            let classes = on(grid).map(class);
            classes.windows(3).all(|it| it[0] != it[1] && it[1] != it[2] && it[0] != it[2])
        }
    };
    means(json!({"slowthermometer": line}), |grid| on(grid).is_sorted());
    means(json!({"entropicline": line}), spread(|digit| digit / 2));
    means(json!({"modularline": line}), spread(|digit| digit % 3));
    means(json!({"whispers": line}), |g| on(g).windows(2).all(|it| it[0].abs_diff(it[1]) >= 2));
    means(json!({"zipperline": line}), |g| g[0] + g[14] == g[6] && g[1] + g[11] == g[6]);
    means(json!({"doublearrow": [{"lines": [["R1C1", "R1C2", "R2C3"]]}]}), |g| g[0] + g[6] == g[1]);
    means(json!({"nabner": [{"lines": [["R1C1", "R2C2"]]}]}), |g| g[0].abs_diff(g[5]) >= 2);
    means(json!({"renban": [{"lines": [["R1C1", "R2C2", "R1C1"]]}]}), |g| g[0].abs_diff(g[5]) == 1);
    let fork = json!([{"cells": ["R1C1"], "lines": [["R1C1", "R1C2", "R2C3"], ["R1C1", "R2C2"]]}]);
    means(json!({"arrow": fork}), |g| g[0] == g[1] + g[6] && g[0] == g[5]);
}

#[test]
fn marks_mean_what_the_editor_says() {
    let pair = json!([{"cell": "R1C1"}, {"cell": "R1C2"}]);
    means(json!({"minimum": pair}), |g| g[0] < g[4] && g[1] < g[2] && g[1] < g[5]);
    means(json!({"maximum": [{"cell": "R1C1"}]}), |g| g[0] > g[1] && g[0] > g[4]);
    let clone = json!([{"cells": ["R1C1", "R1C2"], "cloneCells": ["R3C3", "R3C4"]}]);
    means(json!({"clone": clone}), |g| g[0] == g[10] && g[1] == g[11]);
    let cells = json!([{"cells": ["R2C3"]}]);
    means(json!({"columnindexer": cells}), |g| g[4 + usize::from(g[6]) - 1] == 3);
    means(json!({"rowindexer": cells}), |g| g[4 * (usize::from(g[6]) - 1) + 2] == 2);
    means(json!({"diagonal+": true}), |g| BTreeSet::from([g[3], g[6], g[9], g[12]]).len() == 4);
    let little = json!([{"cell": "R5C1", "direction": "UR", "value": "6"}, {"cell": "R0C1"}]);
    means(json!({"littlekillersum": little}), |g| g[13] + g[10] + g[7] == 6);
    means(json!({"sandwichsum": [{"cell": "R1C0", "value": "0"}]}), |g| {
        g[..4].windows(2).any(|it| it[0] * it[1] == 4)
    });
    means(json!({"xsum": [{"cell": "R5C1", "value": 5}]}), |g| g[12] == 2 && g[8] == 3);
    means(json!({"skyscraper": [{"cell": "R1C5", "value": "1"}]}), |g| g[3] == 4);

    let board = read(&puzzle(4, json!({"boxindexer": cells}))).unwrap();
    let mut expected = solutions(&Board::new(4).unwrap());
    expected.retain(|g| g[[2, 3, 6, 7][usize::from(g[6]) - 1]] == 3);
    assert_eq!(solutions(&board), expected);
    assert_eq!(written(&board)["boxindexer"], cells);
}

fn edges() -> impl Iterator<Item = (usize, usize)> {
    let across = (0..16).filter(|cell| cell % 4 < 3).map(|cell| (cell, cell + 1));
    across.chain((0..12).map(|cell| (cell, cell + 4)))
}

fn name(cell: usize) -> String {
    format!("R{}C{}", cell / 4 + 1, cell % 4 + 1)
}

#[test]
fn any_dot_lifts_the_dot_bans_and_only_letters_lift_theirs() {
    let mut rng = Rng::seed_from_u64(1);
    let grids = Vec::from_iter(solutions(&Board::with_regions(4, Regions::None).unwrap()));
    for round in 0..120 {
        let [consecutive, ratio, xv] = [1, 2, 4].map(|bit| round & bit != 0);
        let negative = [(ratio, "ratio"), (xv, "xv")].into_iter().filter(|it| it.0).map(|it| it.1);
        let mut keys = json!({
            "nonconsecutive": consecutive, "negative": Vec::from_iter(negative),
            "difference": [], "ratio": [], "xv": [],
        });
        // Marks that one grid fits, so that most rounds have solutions.
        let (grid, mut marks) = (grids.choose(&mut rng).unwrap(), Vec::new());
        for (a, b) in edges() {
            let (low, high) = (grid[a].min(grid[b]), grid[a].max(grid[b]));
            for (key, by, fits) in [
                (
                    "difference",
                    high - low,
                    rng.random_bool(if high - low == 1 { 0.9 } else { 0.1 }),
                ),
                (
                    "ratio",
                    high / low,
                    high % low == 0
                        && rng.random_bool(0.5 / f64::from(high / low - 1).max(1.0).powi(3)),
                ),
                ("xv", 5, low + high == 5 && rng.random_bool(0.95)),
            ] {
                let value = if key == "xv" { json!("v") } else { json!(by) };
                let clue = json!({"cells": [name(b), name(a)], "value": value});
                keys[key].as_array_mut().unwrap().extend(fits.then_some(clue));
                marks.extend(fits.then_some((key, by, (a, b))));
            }
        }
        let mut ratios: Vec<_> = marks.iter().filter(|it| it.0 == "ratio").map(|it| it.1).collect();
        ratios.extend(ratios.is_empty().then_some(2));
        means(keys, |grid| {
            edges().all(|(a, b)| {
                let (low, high) = (grid[a].min(grid[b]), grid[a].max(grid[b]));
                let holds = |key, by| match key {
                    "difference" => low + by == high,
                    "ratio" => low * by == high,
                    _ => low + high == by,
                };
                let mut here = marks.iter().filter(|mark| mark.2 == (a, b));
                let is_banned = consecutive && holds("difference", 1)
                    || ratio && ratios.iter().any(|&by| holds("ratio", by));
                (!is_banned || here.clone().any(|mark| mark.0 != "xv"))
                    && (!xv || !holds("xv", 5) || here.clone().any(|mark| mark.0 == "xv"))
                    && here.all(|&(key, by, _)| holds(key, by))
            })
        });
    }
}

#[test]
fn only_the_setters_digits_and_marks_count() {
    let mut keys = puzzle(4, json!({"title": "T", "fogofwar": ["R1C1"], "lockout": []}));
    keys["grid"][0] = json!([
        {"value": 1, "given": true}, {"value": 1}, {"givenPencilMarks": [2, 3]},
        {"givenPencilMarks": null, "centerPencilMarks": [1], "c": "#A8A8A8"},
    ]);
    let expected =
        with_rules(4, json!([{"rule": "candidates", "digits": [2, 3], "cells": ["r1c3"]}]));
    let mut digits = [0; 16];
    digits[0] = 1;
    assert_eq!(read(&keys), Ok(expected.with_digits(&digits).unwrap()));
}

#[test]
fn regions_come_back() {
    let jigsaw = Regions::Irregular(vec![0, 0, 0, 1, 2, 0, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3]);
    let tall = Regions::Boxes { rows: 3, columns: 2 };
    for (size, regions) in [(4, jigsaw), (6, tall), (7, Regions::None), (25, Regions::None)] {
        let board = Board::with_regions(size, regions).unwrap();
        assert_eq!(board.to_link().unwrap().parse(), Ok(board));
    }
}

#[test]
fn a_rule_is_never_dropped() {
    let path = json!([["R1C1", "R1C2", "R1C3", "R1C4"]]);
    let drawn = json!([{"lines": path, "fromConstraint": "Renban"}]);
    let cage = |value| json!({"cage": [{"cells": ["R2C1"], "value": value}]});
    for (keys, message) in [
        (json!({"lockout": [{"lines": path}]}), "the rule \"lockout\" is not supported"),
        (json!({"antiqueen": true}), "the rule \"antiqueen\" is not supported"),
        (json!({"negative": ["quadruple"]}), "the rule \"negative quadruple\" is not"),
        (json!({"zipperline": [{"lines": path}]}), "the rule \"zipperline of 4 cells\" is not"),
        (json!({"line": [{"lines": path}]}), "the line at R1C1 is only a drawing"),
        (json!({"line": drawn}), "the line at R1C1 is only a drawing"),
        (json!({"text": [{"cells": ["R0C2"], "value": "7"}]}), "the text at R0C2 is only"),
        (cage("7"), "the cage at R2C1 is only"),
        (cage("antiknight: true"), "the cage at R2C1 is only"),
    ] {
        let error = read(&puzzle(4, keys)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{error}");
    }
    for keys in [
        json!({"line": drawn, "renban": [{"lines": path}]}),
        json!({"line": [{"lines": path}], "thermometer": [{"lines": path}]}),
        cage("msgcorrect: Well done"),
        cage("FOGLIGHT"),
    ] {
        read(&puzzle(4, keys)).unwrap();
    }
}

#[test]
fn a_published_solution_must_fit() {
    let grid = "1234341221434321";
    for solution in [json!(grid), json!(Vec::from_iter(grid.bytes().map(|it| it - b'0')))] {
        read(&puzzle(4, json!({"solution": solution}))).unwrap();
        let error = read(&puzzle(4, json!({"solution": solution, "antiking": true}))).unwrap_err();
        assert!(error.to_string().ends_with("the rules text may hold more"), "{error}");
    }
    let noted = json!({"cage": [{"value": format!("solution: {grid}")}], "antiking": true});
    assert!(matches!(read(&puzzle(4, noted)), Err(ReadErrorKind::WrongSolution(_))));
    let mut given = puzzle(4, json!({"solution": grid}));
    given["grid"][0][0] = json!({"value": 2, "given": true});
    assert!(matches!(read(&given), Err(ReadErrorKind::WrongSolution(_))));
    read(&puzzle(4, json!({"solution": vec!["."; 16], "antiking": true}))).unwrap();
}

#[test]
fn bad_input_is_named() {
    let cage = |cells, value| json!({"killercage": [{"cells": cells, "value": value}]});
    let deep = format!(
        "{{\"size\":4,\"grid\":[[{{}}]],\"a\":{}{}}}",
        "[".repeat(99_999),
        "]".repeat(99_999)
    );
    let link = Board::new(9).unwrap().to_link().unwrap();
    let texts = [
        (
            cage(["R1C1", "R5C1"], "3"),
            "killercage 1: expected a cell from R1C1 to R4C4, not \"R5C1\"",
        ),
        (cage(["R1C1", "R2C1"], "40"), "killercage 1: the sum is 40, but must be from 3 to 7"),
        (cage(["R1C1", "R2C1"], "<5"), "expected a whole number as value, not \"<5\""),
        (json!({"xsum": [{"cell": "R0C0", "value": 3}]}), "R0C0 does not face the grid"),
        (json!({"antiking": "no"}), "expected true or false as antiking"),
        (json!({"solution": [1, 2]}), "its solution has 2 cells"),
        (json!({"ruleset": "a".repeat(1 << 20)}), "over the limit of 1048576"),
    ];
    let texts = texts.map(|(keys, message)| (puzzle(4, keys).to_string(), message));
    for (text, message) in texts.into_iter().chain([
        (deep, "recursion limit"),
        (r#"{"size":4000000000,"grid":[[{}]]}"#.into(), "must be from 4 to 25"),
        (r#"{"size":4,"grid":[[{}]]}"#.into(), "its grid is not 4 rows of 4 cells"),
        (link[..link.len() - 20].into(), "the link is cut short"),
    ]) {
        let error = Board::read(&text).unwrap_err().to_string();
        assert!(error.contains(message), "{error}");
    }
}

#[test]
fn clues_are_written_as_sudokupad_draws_them() {
    let group = |cells: [usize; 4]| json!({"rule": "distinct", "cells": cells.map(name)});
    let mut rules = vec![
        group([15, 10, 5, 0]),
        json!({"rule": "sum", "sum": 5, "cells": ["r2c1", "r1c2"]}),
        json!({"rule": "renban", "cells": ["r1c1", "r1c2"]}),
    ];
    rules.extend([0, 1, 4, 5].map(|first| group([0, 2, 8, 10].map(|step| first + step))));
    let expected = json!({
        "diagonal-": true,
        "disjointgroups": true,
        "littlekillersum": [{"cell": "R0C3", "direction": "DL", "cells": ["R1C2", "R2C1"], "value": "5"}],
        "renban": [{"lines": [["R1C1", "R1C2"]]}],
        "line": [{"lines": [["R1C1", "R1C2"]], "outlineC": "#C060C0", "width": 0.25, "fromConstraint": "Renban"}],
    });
    let mut keys = written(&with_rules(4, rules.into()));
    let ruleset = keys.as_object_mut().unwrap().remove("ruleset").unwrap();
    assert_eq!(keys, puzzle(4, expected));
    assert_eq!(ruleset.as_str().unwrap().lines().count(), 5);
}

#[test]
fn a_puzzle_adds_its_solution() {
    let digits = [1, 0, 0, 4, 0, 4, 1, 0, 2, 0, 0, 3, 0, 3, 2, 1];
    let board = Board::new(4).unwrap().with_digits(&digits).unwrap();
    let puzzle = Puzzle::try_from(board.clone()).unwrap();
    let keys: Value = serde_json::from_str(&puzzle.to_fpuzzles().unwrap()).unwrap();
    assert_eq!(keys["solution"], json!(puzzle.solution().digits()));
    assert_eq!(written(&board)["solution"], keys["solution"]);
    let link = puzzle.to_link().unwrap();
    let data = link.strip_prefix("https://sudokupad.app/fpuzzlesN4Ig").unwrap();
    assert!(!data.contains(['+', '/', '=']));
    assert_eq!(link.parse(), Ok(board));
}

#[test]
fn what_cannot_be_written_is_named() {
    let dot = json!({"rule": "ratio", "by": 2, "cells": ["r1c1", "r1c2"]});
    for rule in [
        json!({"rule": "sum", "sum": 4, "cells": ["r1c1", "r3c4"]}),
        json!({"rule": "all_marked", "sums": [5]}),
        // In f-puzzles the dot would allow 1 beside 2.
        json!({"rule": "all_marked", "differences": [1]}),
    ] {
        let board = with_rules(6, json!([dot, rule]));
        let name = board.rules()[1].name();
        assert_eq!(board.to_link(), Err(WriteError::Rule { index: 1, name }));
    }
}

#[test]
fn a_dot_does_not_lift_non_consecutive() {
    let dot = json!({"rule": "ratio", "by": 2, "cells": ["r1c1", "r1c2"]});
    let board = with_rules(6, json!([dot, {"rule": "non_consecutive"}]));
    assert_eq!(written(&board)["nonconsecutive"], true);
    let again: Board = board.to_link().unwrap().parse().unwrap();
    assert_eq!(solutions(&again), solutions(&board));
}

/// A rule of any kind on a 4x4 grid, which may make no sense.
fn random_rule(rng: &mut Rng) -> Value {
    let (start, step) =
        (rng.random_range(0..16), *[1, 3, 4, 5, 11, 12, 13, 15].choose(rng).unwrap());
    let cells: Vec<_> = match rng.random_range(0..8) {
        0 => [0, 1, 4, 5].map(|it| name((start + it) % 16)).into(),
        kind => {
            (0..[1, 2, 2, 2, 3, 4, 4][kind - 1]).map(|it| name((start + it * step) % 16)).collect()
        }
    };
    let (number, digits) =
        (rng.random_range(0..8), [rng.random_range(1..5), rng.random_range(1..5)]);
    let relations: [fn(u8, u8) -> bool; 6] = [
        |a, b| a <= b,
        |a, b| a != b,
        |a, b| a.abs_diff(b) > 1,
        |a, b| a % 3 != b % 3,
        |a, b| a / 2 != b / 2,
        |a, b| a > b,
    ];
    let allows = relations.choose(rng).unwrap();
    let allowed = [1, 2, 3, 4].map(|a| Vec::from_iter((1..5).filter(|&b| allows(a, b))));
    let some = |bit: u8, numbers: &[u8]| if number & bit == 0 { vec![] } else { numbers.to_vec() };
    let (kinds, mut rule) = match rng.random_range(0..16) {
        0..4 => ("distinct thermometer odd even renban palindrome between region_sum", json!({})),
        4..8 => ("cage sum pair_sum sandwich x_sum", json!({"sum": number})),
        8..10 => ("difference ratio whisper", json!({"by": number / 2})),
        10 => ("quadruple candidates", json!({"digits": digits})),
        11 => ("skyscraper", json!({"count": digits[0]})),
        12 => ("arrow", json!({"circle": [name(rng.random_range(0..16))]})),
        13..15 => {
            ("relation", json!({"allowed": allowed, "pairs": (["all", "consecutive"].choose(rng))}))
        }
        _ if rng.random() => {
            return json!({"rule": (["anti_knight", "anti_king", "non_consecutive"].choose(rng))});
        }
        _ => {
            return json!({"rule": "all_marked", "differences": some(1, &[3]), "ratios": some(2, &[digits[0]]), "sums": some(4, &[5])});
        }
    };
    rule["rule"] = json!(Vec::from_iter(kinds.split(' ')).choose(rng));
    rule["cells"] = cells.into();
    rule
}

#[test]
fn what_is_written_has_the_same_solutions() {
    let mut rng = Rng::seed_from_u64(2);
    let mut kinds = BTreeSet::new();
    for round in 0..1500 {
        let regions = [Regions::None, Regions::Boxes { rows: 2, columns: 2 }];
        let mut board = Board::with_regions(4, regions[round % 2].clone()).unwrap();
        while board.rules().len() <= round % 3 {
            if let Ok(rule) = serde_json::from_value(random_rule(&mut rng)) {
                board.add_rule(rule).ok();
            }
        }
        let Ok(json) = board.to_fpuzzles() else { continue };
        let again = Board::read(&json).unwrap_or_else(|error| panic!("{error} in {json}"));
        assert_eq!(solutions(&again), solutions(&board), "{board:?} as {json}");
        kinds.extend(board.rules().iter().map(|rule| rule.name()));
    }
    assert_eq!(kinds.len(), 25, "{kinds:?}");
}
