//! Opens the stored samples of a release, given by their paths in it. Each must load, and be
//! stored again as it was.

use std::{env, fs};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use sudokit::{Game, Hint, Language, PencilMarks, Puzzle, Ratings, Record, Step, variant};

fn main() {
    let paths: Vec<String> = env::args().skip(1).collect();
    assert!(!paths.is_empty(), "the release has no samples");
    for path in paths {
        println!("{path}");
        let text = fs::read_to_string(&path).unwrap();
        assert!(!text.trim().is_empty(), "the sample is empty");
        open(&path, text.trim_end());
    }
}

fn open(path: &str, text: &str) {
    match path {
        "tests/rating/pinned.txt" | "tests/golden/ratings.txt" => text.lines().for_each(rated),
        "tests/game/classic-1.txt" => {
            assert_eq!(text.parse::<Game<Puzzle>>().unwrap().to_string(), text);
        }
        "tests/game/variant-1.txt" => {
            assert_eq!(text.parse::<Game<variant::Puzzle>>().unwrap().to_string(), text);
        }
        "tests/language/german-1.txt" => german(text),
        "tests/stored/records-1.json" => marks_and_hints(&parsed(text)),
        "tests/stored/whole-records-1.jsonl" => {
            let (classic, other) = text.split_once('\n').unwrap();
            load::<Record>(&parsed(classic));
            load::<variant::Record>(&parsed(other));
        }
        "tests/stored_steps/steps-1.jsonl" => load_each_line::<Step>(text),
        "tests/variant/steps-1.jsonl" => load_each_line::<variant::Step>(text),
        "tests/variant/record-1.json" => _ = load::<variant::Board>(&parsed(text)),
        _ => panic!("this program does not know what {path} holds"),
    }
}

fn rated(line: &str) {
    let (givens, ratings) = line.split_once(' ').unwrap();
    let puzzle: Puzzle = load(&json!(givens));
    assert_eq!(puzzle.ratings(), load::<Ratings>(&json!(ratings)), "{givens}");
}

fn german(table: &str) {
    let german: Language = table.parse().unwrap();
    assert_eq!(Hint::Solved.text(&german).to_string(), "Das Rätsel ist gelöst");
    let written = german.to_string();
    for (key, _) in table.lines().filter_map(|line| line.split_once(" = ")) {
        assert!(written.contains(&format!("{key} = ")), "{key} is lost");
    }
}

fn marks_and_hints(records: &Value) {
    load::<PencilMarks>(&records["marks"]);
    load::<Vec<Hint>>(&records["hints"]);
    load::<variant::PencilMarks>(&records["variant marks"]);
    _ = load::<variant::Hint>(&records["variant hint"]);
}

fn parsed(json: &str) -> Value {
    json.parse().unwrap()
}

fn load_each_line<T: Serialize + DeserializeOwned>(text: &str) {
    for line in text.lines() {
        load::<T>(&parsed(line));
    }
}

fn load<T: Serialize + DeserializeOwned>(stored: &Value) -> T {
    let value = T::deserialize(stored).unwrap_or_else(|error| panic!("{error} in {stored}"));
    assert_eq!(without_words(json!(value)), without_words(stored.clone()));
    value
}

/// The wording of steps and hints may improve.
fn without_words(json: Value) -> Value {
    match json {
        Value::Array(items) => items.into_iter().map(without_words).collect(),
        Value::Object(fields) => {
            let data = fields.into_iter().filter(|(key, _)| key != "text");
            data.map(|(key, value)| (key, without_words(value))).collect()
        }
        other => other,
    }
}
