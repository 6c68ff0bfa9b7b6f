//! The `sudokit` binary on variants with known answers, and on classic files as people save them.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::{env, fs, thread};

use serde_json::{Value, json};
use sudokit::{Board, variant};

/// The names and texts of a folder's files.
fn files(folder: &str) -> Vec<(String, String)> {
    let folder = PathBuf::from(env::var_os("SUDOKIT_DATA").expect("SUDOKIT_DATA")).join(folder);
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    let text = |entry: fs::DirEntry| {
        Some((entry.file_name().into_string().unwrap(), fs::read_to_string(entry.path()).ok()?))
    };
    entries.filter_map(text).collect()
}

/// The files that have a `.expected`: name, text and that.
fn samples(folder: &str) -> Vec<(String, String, String)> {
    let files = files(folder);
    let sample = |(name, text): &(String, String)| {
        let expected = files.iter().find(|(other, _)| *other == format!("{name}.expected"))?;
        Some((name.clone(), text.clone(), expected.1.clone()))
    };
    files.iter().filter_map(sample).collect()
}

/// The rows that are written, and the complaints.
fn run(words: &str, input: impl AsRef<[u8]> + Send + 'static) -> (Vec<Value>, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokit"));
    command.args(words.split(' ')).args(["-f", "jsonl"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    thread::spawn(move || stdin.write_all(input.as_ref()));
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some((!output.stderr.is_empty()).into()));
    let rows = serde_json::Deserializer::from_slice(&output.stdout).into_iter();
    (rows.map(Result::unwrap).collect(), String::from_utf8(output.stderr).unwrap())
}

fn resaved(text: &str) -> [String; 2] {
    [text.to_owned(), format!("\u{feff}{}", text.replace("\r\n", "\n").replace('\n', "\r\n"))]
}

fn solution(row: &Value) -> Value {
    match row["solution"].as_str() {
        Some(line) => line.bytes().map(|digit| digit - b'0').collect(),
        None => row["solution"].clone(),
    }
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_sample_is_solved_or_refused() {
    let (samples, mut wrong) = (samples("variants/samples"), String::new());
    for (name, text, expected) in &samples {
        let number = |word: &str| word.parse::<u8>().unwrap();
        let expected = expected.lines().map(|line| line.split([' ', ',']).map(number).collect());
        let expected: Vec<Value> = expected.collect();
        for text in resaved(text) {
            let (rows, errors) = run("solve", text);
            if rows.iter().map(solution).ne(expected.clone())
                || errors.is_empty() == rows.is_empty()
            {
                wrong += &format!("{name}: {} rows, {errors}\n", rows.len());
            }
        }
    }
    assert!(wrong.is_empty() && samples.len() >= 46, "{wrong}");
}

/// The hardest records may be undecided here. The library's own data test waits for them.
#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_record_is_read_and_gets_its_answer() {
    let (mut all, mut undecided) = (0, 0);
    for (name, text) in files("variants").iter().filter(|(name, _)| name.ends_with(".jsonl")) {
        let records = text.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let (known, unknown): (Vec<_>, Vec<_>) =
            records.partition(|it| serde_json::from_value::<variant::Board>(it.clone()).is_ok());
        let [text, resaved] = resaved(text);
        let (checked, errors) = run("check --count 1000 --time-limit 0.1", text);
        let refused = errors.matches("is not supported").count();
        assert_eq!((checked.len(), refused), (known.len(), unknown.len()), "{name}: {errors}");
        let solved = run("solve --time-limit 0.1", resaved).0;
        let mut solutions = known.iter().map(|record| &record["solution"]);
        assert!(solved.iter().all(|row| solutions.any(|it| *it == solution(row))), "{name}");
        for (record, row) in known.iter().zip(checked) {
            all += 1;
            match (&record["solutions"], &row["count"]) {
                (_, Value::Null) => undecided += 1,
                (Value::Null, _) => assert_eq!(row["solutions"], "several", "{}", record["name"]),
                (expected, count) => assert_eq!(count, expected, "{}", record["name"]),
            }
        }
    }
    assert!(all > 600 && undecided < all / 5, "{undecided} of {all} are undecided");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn classic_files_give_what_the_classic_reader_finds() {
    let (formats, misreads) = (samples("formats"), samples("misreads"));
    assert!(formats.len() >= 57 && misreads.len() >= 25, "the data is cut short");
    for (name, text, _) in formats.into_iter().chain(misreads) {
        for text in resaved(&text) {
            if let Some((size, _)) =
                [(8, "8x8-labels.csv"), (6, "mixed-6x6.txt")].iter().find(|other| other.1 == name)
            {
                let (rows, errors) = run("convert", text);
                assert!(errors.is_empty() && rows.iter().any(|row| row["size"] == *size), "{name}");
                continue;
            }
            let found: Vec<_> = Board::read_all(&text).collect();
            let is_small = |it: variant::Board| it.size() < 9;
            let has_scrap = variant::Board::read_all(&text).flatten().any(is_small);
            assert!(!has_scrap, "{name}");
            let (rows, errors) = run("convert", text);
            if ["jigsaw.txt", "rules-beside-givens.jsonl"].contains(&&*name) {
                assert!(rows.len() == 1 && rows[0]["size"] == 9, "{name}: {errors}");
                continue;
            }
            let boards = found.iter().flatten().map(|board| json!({"puzzle": board.to_string()}));
            assert_eq!(rows, boards.collect::<Vec<_>>(), "{name}");
            assert_eq!(errors.lines().count(), found.len() - rows.len(), "{name}: {errors}");
        }
    }
}

/// The size and givens of a row, as a `.expected` file has them.
fn size_and_givens(row: &Value) -> Vec<u8> {
    let board = variant::Board::read(&row.to_string()).unwrap();
    [&[board.size() as u8], board.digits()].concat()
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn no_text_loses_a_puzzle_or_a_rule() {
    let folder = PathBuf::from(env::var_os("SUDOKIT_DATA").unwrap()).join("reading");
    let text = |name: &str| fs::read_to_string(folder.join(name)).unwrap();
    let (cases, mut wrong) = (text("cases.tsv"), String::new());
    for case in cases.lines().skip(1) {
        let [name, outcome, ..] = case.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{case}")
        };
        let numbers = |line: &str| -> Vec<u8> {
            line.split([' ', ',', '\t']).map(|word| word.parse().unwrap()).collect()
        };
        let expected = Vec::from_iter(text(&format!("{name}.expected")).lines().map(numbers));
        let (rows, errors) = run("convert", fs::read(folder.join(name)).unwrap());
        let found = Vec::from_iter(rows.iter().map(size_and_givens));
        let is_read = errors.is_empty() && found == expected;
        let is_refused = !errors.is_empty() && found.iter().all(|board| expected.contains(board));
        let is_ruled = |row: &Value| {
            row["rules"].get(0).or(row.get("regions")).or(row.get("rules_text")).is_some()
        };
        let is_right = match outcome {
            "read" => is_read,
            "either" => is_read || is_refused,
            "ruled" => (is_read || is_refused) && rows.iter().all(is_ruled),
            _ => panic!("{case}"),
        };
        if !is_right {
            wrong += &format!("{name}: {} rows, {errors}\n", rows.len());
        }
    }
    assert!(wrong.is_empty() && cases.lines().count() > 20, "{wrong}");
}

#[test]
#[ignore = "needs SUDOKIT_DATA"]
fn every_answer_is_judged_as_labelled() {
    let (_, answers) = files("reading").into_iter().find(|file| file.0 == "answers.jsonl").unwrap();
    let rows = run("verify --keep id,expect", answers.clone()).0;
    let wrong = Vec::from_iter(rows.iter().filter(|row| row["correct"] != row["expect"]));
    assert!(wrong.is_empty() && rows.len() == answers.lines().count(), "{wrong:#?}");
}
