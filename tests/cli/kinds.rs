//! Generating, rating and explaining variants, and steps as data.

use serde_json::{Value, json};
use sudokit::variant::{Board, Generator, Order, Puzzle};
use sudokit::{Level, Step, Symmetry};

use crate::variants::rows;
use crate::{FORMATS, Run, lines, out, puzzles, run, run_with};

fn generator(kind: &str) -> Generator {
    Generator::new(5, kind.parse().unwrap())
}

fn first(kind: &str) -> Puzzle {
    generator(kind).generate().unwrap()
}

fn generate(kind: &str, words: &str) -> Run {
    run_with(&format!("generate --seed 5 {words} --kind"), &[kind], "")
}

#[test]
fn generate_gives_the_library_s_variants() {
    let generator = generator("9x9 diagonal").level(Level::Hard).symmetry(Symmetry::HalfTurn);
    let expected = [4, 5, 6].map(|index| {
        let puzzle = generator.puzzle_at(index).unwrap();
        let mut row = json!(puzzle.givens());
        row["solution"] = json!(puzzle.solution().digits());
        row["clues"] = json!(puzzle.givens().clue_count());
        (row["level"], row["index"]) = (json!("hard"), json!(index));
        row
    });
    for threads in [1, 2] {
        let words = format!("--start 4 -n 3 -l hard --symmetry half-turn -f jsonl -j {threads}");
        assert_eq!(rows(&generate("9x9 diagonal", &words).out), expected);
    }
    assert_eq!(generate("6x6", "-n 1").out, lines([first("6x6")]));
    assert_eq!(rows(&generate("6x6", "-f jsonl").out)[0]["level"], "medium");
}

#[test]
fn the_kind_9x9_is_the_classic_output() {
    for format in FORMATS {
        for words in ["-n 70", "--level hard --symmetry half-turn", "--clues 25"] {
            let words = format!("generate -s 5 -f {format} {words}");
            assert_eq!(out(&format!("{words} --kind 9x9"), ""), out(&words, ""));
        }
    }
}

#[test]
fn an_order_reaches_the_library() {
    for (words, order) in [
        ("--clues 34-38", Order::new().clues(34..=38)),
        ("--minimal --symmetric-lines", Order::new().minimal().symmetric_lines()),
    ] {
        let expected = generator("9x9 thermo").search_at(0, &order).unwrap().givens();
        assert_eq!(generate("9x9 thermo", words).out.parse(), Ok(expected));
    }
}

#[test]
fn what_cannot_be_generated_is_one_error() {
    for (kind, words, cause) in [
        ("4x4", "--level expert -n 1000000", "4x4: there is no expert puzzle"),
        ("7x7", "-n 1", "must be a jigsaw"),
        ("9x9 fog", "-n 1", "unknown word"),
        ("6x6", "--rating 2.0", "both the kind and the rating range"),
        ("9x9 thermo", "--needs area-sum", "both the kind and the needed technique"),
        ("9x9 xv", "--level easy --minimal", "both the level and the wish for minimal clues"),
    ] {
        let run = generate(kind, words);
        assert!(!run.succeeded && run.out.is_empty(), "{kind}");
        assert_eq!(run.err.matches(cause).count(), 1, "{}", run.err);
    }
}

#[test]
fn what_is_generated_reads_back_in_every_command() {
    let kinds =
        ["4x4", "6x6", "6x6 boxes-3x2", "12x12", "7x7 jigsaw", "9x9 diagonal", "6x6 killer"];
    for kind in kinds.into_iter().chain([
        "9x9 thermo",
        "9x9 arrow",
        "9x9 kropki",
        "6x6 xv sandwich even-odd",
        "6x6 little-killer whisper renban",
    ]) {
        let records = generate(kind, "-n 2 -f jsonl").out;
        // The order of a board's rules may change on the way, so results are compared.
        let column =
            |text: &str, key| Vec::from_iter(rows(text).iter().map(|row| row[key].clone()));
        for format in FORMATS.into_iter().chain(["fpuzzles", "link"]) {
            let written = generate(kind, &format!("-n 2 -f {format}")).out;
            let result = |command, key| column(&out(&format!("{command} -f jsonl"), &written), key);
            assert_eq!(result("check", "solutions"), ["one"; 2], "{kind}, {format}");
            assert_eq!(
                result("solve", "solution"),
                column(&records, "solution"),
                "{kind}, {format}"
            );
            assert_eq!(result("rate", "level"), ["medium"; 2], "{kind}, {format}");
            assert_eq!(result("explain", "givens"), column(&records, "givens"), "{kind}, {format}");
        }
    }
}

#[test]
fn ratings_and_explanations_read_back_as_the_puzzles() {
    let classic = puzzles(1)[0].to_string();
    let [small, killer] = ["6x6", "9x9 killer"].map(|kind| first(kind).to_string());
    for input in [lines([&small; 2]), lines([&killer, &classic, &killer]), lines([&classic; 2])] {
        let words = FORMATS.map(|to| [format!("rate -f {to}"), format!("explain -f {to}")]);
        let data = ["explain --data -f jsonl"];
        for words in words.iter().flatten().map(String::as_str).chain(data) {
            let again = run("convert", &out(words, &input));
            assert!(again.succeeded && again.out == input, "{words}: {:.300}", again.err);
        }
    }
}

#[test]
fn a_variant_has_a_level_but_no_rating() {
    let puzzle = first("6x6");
    let input = puzzle.to_string();
    let effort = puzzle.effort();
    assert_eq!(out("rate", &input), format!("{puzzle} medium, effort {effort}\n"));
    assert_eq!(out("rate -f csv --no-header", &input), format!("{puzzle},medium,,,{effort}\n"));
    let mut row = json!(puzzle.givens());
    row["level"] = json!("medium");
    row["effort"] = json!(effort);
    ["rating", "lower_bound"].into_iter().for_each(|key| row[key] = Value::Null);
    assert_eq!(rows(&out("rate -f jsonl", &input)), [row]);
}

#[test]
fn explain_writes_steps_in_words_or_as_data() {
    let (classic, killer) = (puzzles(1)[0], first("6x6 killer"));
    let input = format!("{classic}\n{killer}\n");
    let data = rows(&out("explain --data -f jsonl", &input));
    let steps: Vec<Step> = serde_json::from_value(data[0]["steps"].clone()).unwrap();
    assert_eq!(steps, Vec::from_iter(classic.steps()));
    assert_eq!(data[1]["steps"], json!(Vec::from_iter(killer.steps())));
    for (words, data) in rows(&out("explain -f jsonl", &input)).iter().zip(&data) {
        let texts = data["steps"].as_array().unwrap().iter().map(|step| &step["text"]);
        assert_eq!(words["steps"], json!(Vec::from_iter(texts)));
    }
    assert!(run("explain --data", &input).err.contains("--data needs --format jsonl"));
}

#[test]
fn the_time_limit_covers_grades_and_steps() {
    // A plain 9x9 is proved without a look at the clock.
    let extreme = sudokit::Generator::new(1).level(sudokit::Level::Extreme).generate().to_string();
    assert!(run("solve --time-limit 0.000000001", &extreme).succeeded);
    for command in ["rate", "explain", "record"] {
        let late = run(&format!("{command} --time-limit 0.000000001"), &extreme);
        assert!(
            !late.succeeded && late.out.is_empty() && late.err.contains("undecided"),
            "{command}"
        );
    }
}

#[test]
fn rate_and_explain_need_a_proof_in_time() {
    let [small, large] = [4, 25].map(|size| Board::new(size).unwrap().to_string());
    for command in ["rate", "explain"] {
        let late = run(&format!("{command} --time-limit 0.000000001"), &large);
        assert!(!late.succeeded && late.out.is_empty() && late.err.contains("undecided"));
        let open = run(command, &small);
        assert!(!open.succeeded && open.out.is_empty() && open.err.contains("two differ at"));
    }
}
