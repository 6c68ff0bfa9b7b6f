//! Other sizes and variants against the answers of other solvers.

use std::path::Path;
use std::{env, fs};

use serde_json::{Value, from_value, json};
use sudokit::variant::{Board, Cell, SolveError, Solver};

const REFUSED: [&str; 10] = [
    "index",
    "full_rank",
    "digit_counts",
    "zipper",
    "segment_sum",
    "lunchbox",
    "class_line",
    "class_squares",
    "counting_circles",
    "same_digits",
];

/// Where a row and column go in a grid whose last index is the third number.
type Mirror = fn(usize, usize, usize) -> (usize, usize);

const MIRRORS: [Mirror; 3] = [
    |row, column, _| (column, row),
    |row, column, last| (row, last - column),
    |row, column, last| (last - row, column),
];

fn records() -> Vec<Value> {
    let folder = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    let paths = fs::read_dir(Path::new(&folder).join("variants")).unwrap();
    let paths = paths.map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension().is_some_and(|it| it == "jsonl"));
    let text: String = files.map(|path| fs::read_to_string(path).unwrap()).collect();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn refused_rule(record: &Value) -> Option<&str> {
    let mut names = record["rules"].as_array()?.iter().filter_map(|rule| rule["rule"].as_str());
    names.find(|name| REFUSED.contains(name))
}

/// Whether the record's peers took over half a second.
fn is_slow(record: &Value) -> bool {
    ["peer_ms", "sat_ms"].iter().any(|&key| record[key].as_f64().is_some_and(|ms| ms > 500.0))
}

/// Whether the search settled the record within so many `steps`. If it did not, the stored grid
/// must still be found once a third of it is given.
fn check(record: &Value, steps: u64) -> bool {
    let name = &record["name"];
    let board: Board = from_value(record.clone()).unwrap_or_else(|error| panic!("{name}: {error}"));
    let digits = |key| from_value::<Vec<u8>>(record[key].clone()).unwrap();
    let grid = |key| board.with_digits(&digits(key)).unwrap();
    match (record["solutions"].as_u64(), Solver::new(&board).max_steps(steps).solve()) {
        (Some(1), Err(SolveError::Undecided(_))) => {
            let (mut helped, solution) = (digits("givens"), digits("solution"));
            (0..helped.len()).step_by(3).for_each(|cell| helped[cell] = solution[cell]);
            let found = Solver::new(&board.with_digits(&helped).unwrap()).max_steps(steps).solve();
            assert!(found == Ok(grid("solution")), "{name}");
            return false;
        }
        (Some(0), Err(SolveError::NoSolution | SolveError::Conflicts(_))) => {}
        (Some(1), Ok(solution)) => {
            assert!(solution == grid("solution") && solution.is_solved(), "{name}");
        }
        (count @ (Some(2..) | None), Err(SolveError::MultipleSolutions(two))) => {
            assert!(two[0] != two[1] && two.iter().all(Board::is_solved), "{name}");
            assert!(grid("example").is_solved(), "{name}");
            if let Some(count) = count {
                assert_eq!(board.count_solutions(u64::MAX), count, "{name}");
                assert!(board.solutions().any(|solution| solution == grid("example")), "{name}");
            }
        }
        (count, answer) => panic!("{name} has {count:?} solutions, but got {answer:?}"),
    }
    true
}

fn mirrored(record: &Value, mirror: Mirror) -> Value {
    let board: Board = from_value(record.clone()).unwrap();
    let size = board.size();
    let image = |cell: Cell| mirror(cell.row(), cell.column(), size - 1);
    let mut record = record.clone();
    if let Some(regions) = board.cells().map(|it| board.region(it)).collect::<Option<Vec<_>>>() {
        record["regions"] = json!(regions);
    }
    for (key, value) in record.as_object_mut().unwrap() {
        match (key.as_str(), value) {
            ("givens" | "regions" | "solution" | "example", Value::Array(grid)) => {
                let images = board.cells().map(image);
                *grid = images.map(|(row, column)| grid[row * size + column].clone()).collect();
            }
            ("rules", Value::Array(rules)) => {
                let fields =
                    rules.iter_mut().flat_map(|it| it.as_object_mut().unwrap().values_mut());
                for item in fields.filter_map(Value::as_array_mut).flatten() {
                    if let Some(name) = item.as_str() {
                        let (row, column) = image(name.parse().unwrap());
                        *item = json!(Cell::at(row, column));
                    }
                }
            }
            _ => {}
        }
    }
    record
}

fn taken(slow: bool) -> Vec<Value> {
    let mut records = records();
    records.retain(|record| refused_rule(record).is_none() && is_slow(record) == slow);
    assert!(records.len() > if slow { 20 } else { 550 }, "the data is cut short");
    records
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_quick_answer_matches_also_mirrored() {
    for record in taken(false) {
        let images = MIRRORS.map(|mirror| mirrored(&record, mirror));
        for record in images.iter().chain([&record]) {
            assert!(check(record, 500_000), "{} takes too many steps", record["name"]);
        }
    }
}

/// How many of the slow records of 25x25, or of the other sizes, are settled within `steps`.
fn settled(is_largest: bool, steps: u64) -> usize {
    let records = taken(true).into_iter().filter(|record| (record["size"] == 25) == is_largest);
    records.filter(|record| check(record, steps)).count()
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_slow_answer_matches() {
    let count = settled(false, 400_000);
    assert!(count >= 20, "only {count} are settled");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_minimal_25x25_matches() {
    let count = settled(true, 200_000);
    assert!(count >= 5, "only {count} are settled");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn the_other_rules_are_refused_by_name() {
    let mut refused = 0;
    for record in records() {
        if let Some(rule) = refused_rule(&record) {
            let error = from_value::<Board>(record.clone()).unwrap_err().to_string();
            assert!(error.contains(rule), "{}: {error}", record["name"]);
            refused += 1;
        }
    }
    assert!(refused > 40, "the data is cut short");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn contradictory_rules_are_refuted_in_few_steps() {
    let folder = env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA names the data folder");
    let text = fs::read_to_string(Path::new(&folder).join("speed/refutations.jsonl")).unwrap();
    assert!(text.lines().count() >= 5);
    for board in text.lines().map(|line| Board::read(line).unwrap()) {
        assert_eq!(Solver::new(&board).max_steps(2000).solve(), Err(SolveError::NoSolution));
    }
}
