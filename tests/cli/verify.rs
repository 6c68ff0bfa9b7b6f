//! `verify`.

use super::keep::{KILLER, PUZZLE, SOLUTION, objects};
use super::*;

#[test]
fn each_record_gets_one_row() {
    let digits = Vec::from_iter(SOLUTION.bytes().map(|it| it - b'0'));
    let swapped = format!("{}64{}", &SOLUTION[..2], &SOLUTION[4..]);
    let relabelled = SOLUTION.replace('1', "x").replace('2', "1").replace('x', "2");
    let classic = |answer: Value| json!({"puzzle": PUZZLE, "answer": answer}).to_string();
    let killer = |answer: &str| format!("{{{KILLER},\"answer\":\"{answer}\"}}");
    let cases = [
        (classic(json!(SOLUTION)), None),
        (classic(json!(digits)), None),
        (classic(json!(Vec::from_iter(digits.chunks(9)))), None),
        (format!("{{\"puzzle\":\"{PUZZLE}\",\"answer\":{SOLUTION}}}"), None),
        (json!({"puzzle": ".".repeat(81), "answer": relabelled}).to_string(), None),
        (killer("1234 3412 2143 4321"), None),
        (classic(json!("I cannot solve this")), Some("no-board")),
        (classic(Value::Null), Some("no-board")),
        (json!({"puzzle": PUZZLE, "solution": SOLUTION}).to_string(), Some("no-board")),
        (classic(json!(PUZZLE)), Some("incomplete")),
        (classic(json!(relabelled)), Some("given-changed")),
        (classic(json!(swapped)), Some("rule-broken")),
        (killer("1234 3412 4123 2341"), Some("rule-broken")),
        (json!({"puzzle": &PUZZLE[1..], "answer": SOLUTION}).to_string(), Some("bad-puzzle")),
        (json!({"answer": SOLUTION}).to_string(), Some("bad-puzzle")),
        ("{\"puzzle\": \"53".into(), Some("bad-puzzle")),
    ];
    let input = lines(cases.iter().map(|case| &case.0));
    let result = run("verify -f jsonl", &input);
    let rows = objects(&result.out);
    assert_eq!(rows.len(), cases.len());
    for (row, (record, reason)) in rows.iter().zip(&cases) {
        assert_eq!(
            [&row["correct"], &row["reason"]],
            [&json!(reason.is_none()), &json!(reason)],
            "{record}"
        );
    }
    assert_eq!(rows[11]["broken"], json!(["column 3", "column 4", "box 1", "box 2"]));
    assert_eq!(rows[12]["broken"], json!(["rule 1 (cage)"]));
    assert_eq!(rows[12]["cells"], json!(["r3c3", "r3c4"]));
    assert!(!result.succeeded && result.err.contains("<stdin>:14: "), "{}", result.err);
    assert!(result.err.ends_with("correct answers: 6 of 16\n"), "{}", result.err);
    assert_eq!(run("verify", &input).out.lines().count(), cases.len());
}

#[test]
fn a_kind_adds_its_rules_to_plain_text() {
    let input = "answer;puzzle\r\n\"So:\r\n1234\r\n3412\r\n2143\r\n4321\";1...............\r\n";
    assert_eq!(out("verify", input), "correct\n");
    assert!(run_with("verify --kind", &["4x4 diagonal"], input).out.contains("is broken at"));
}

#[test]
fn the_file_is_written_although_no_answer_is_correct() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("verdicts.csv");
    let input = format!("id,puzzle,answer\n1,{PUZZLE},\n");
    assert!(!run_with("verify -f csv --keep id -o", &[path.to_str().unwrap()], input).succeeded);
    let expected = "puzzle,correct,reason,cells,broken,message,id";
    let expected = format!("{expected}\n{PUZZLE},false,no-board,,,no board,1\n");
    assert_eq!(fs::read_to_string(path).unwrap(), expected);
}
