//! Other sizes and variants, alone and among classic boards.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};
use sudokit::variant::{Board, Regions, Rule};

use crate::{lines, out, puzzles, run, start};

const SMALL: &str = "..1.3....4..1.4.";

fn small() -> Board {
    Board::new(4).unwrap().with_digits(&digits(SMALL)).unwrap()
}

fn digits(line: &str) -> Vec<u8> {
    line.bytes().map(|symbol| symbol.saturating_sub(b'0')).collect()
}

fn record(board: &Board) -> String {
    serde_json::to_string(board).unwrap()
}

pub fn rows(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

/// The small puzzle with a cage on two empty cells.
fn killer(sum: u32) -> Board {
    let mut board = small();
    let cells = vec!["r1c1".parse().unwrap(), "r1c2".parse().unwrap()];
    board.add_rule(Rule::Cage { sum, cells }).unwrap();
    board
}

fn solvable_killer() -> Board {
    let solution = small().solve().unwrap();
    killer((solution.digits()[0] + solution.digits()[1]).into())
}

/// A 9x9 with irregular regions, and those as a line.
fn jigsaw(givens: sudokit::Board) -> (Board, String) {
    let mut regions: Vec<u8> = (0..81).map(|cell| cell / 27 * 3 + cell % 9 / 3).collect();
    regions.swap(2, 21);
    let line = regions.iter().map(|region| char::from(b'1' + region)).collect();
    let board = Board::with_regions(9, Regions::Irregular(regions)).unwrap();
    (board.with_digits(&<[u8; 81]>::from(givens)).unwrap(), line)
}

#[test]
fn classic_boards_and_variants_keep_their_order() {
    let (classic, variant) = (puzzles(2), solvable_killer());
    let as_record = record(&classic[1].givens().into());
    let input = format!("{}\n{}\n{as_record}\n{:#}\n", classic[0], record(&variant), classic[0]);
    let solved = rows(&out("solve -f jsonl", &input));
    let line = |nth: usize| {
        let solution = classic[nth].solution().to_string();
        json!({"puzzle": classic[nth].to_string(), "solution": solution})
    };
    let mut expected = json!(variant);
    expected["solution"] = json!(variant.solve().unwrap().digits());
    assert_eq!(solved, [line(0), expected, line(1), line(0)]);
}

#[test]
fn a_long_mixed_file_loses_nothing_where_its_pieces_meet() {
    let (mut input, mut expected) = (String::new(), String::new());
    let classic = puzzles(7);
    for nth in 0..6000 {
        let givens = classic[nth % 7].givens();
        let (jigsaw, regions) = jigsaw(givens);
        let (text, written) = match (nth / 1000 % 2, nth % 5) {
            (1, 0 | 1) => (format!("{givens}\n{regions}"), record(&jigsaw)),
            (1, 2) => (format!("{:#}", json!(killer(5))), record(&killer(5))),
            (_, 3) => (format!("{givens:#}\n"), givens.to_string()),
            _ => (givens.to_string(), givens.to_string()),
        };
        input += &(text + "\n");
        expected += &(written + "\n");
    }
    for end in ["\n", "\r\n", "\r"] {
        let run = run("convert", &format!("{input}{}\n", "1".repeat(80)).replace('\n', end));
        assert!(run.out == expected, "{end:?}");
        let place = format!("sudokit: <stdin>:{}:1: found 80", input.lines().count() + 1);
        assert!(run.err.starts_with(&place) && run.err.lines().count() == 1, "{}", run.err);
    }
}

#[test]
fn every_format_reads_back_with_its_rules() {
    let boards = [small(), solvable_killer()];
    for board in boards {
        let input = record(&board);
        for format in ["line", "grid", "frame", "jsonl", "fpuzzles", "link"] {
            let written = out(&format!("convert -f {format}"), &input);
            assert_eq!(out("convert -f jsonl", &written), lines([&input]), "{format}");
        }
    }
    let classic = lines(puzzles(2));
    for format in ["fpuzzles", "link"] {
        assert_eq!(out("convert", &out(&format!("convert -f {format}"), &classic)), classic);
    }
}

#[test]
fn tables_and_verdicts_read_back_as_the_puzzles() {
    let puzzle = puzzles(1)[0];
    let mut killer_9x9 = Board::from(puzzle.givens());
    let cells = killer_9x9.cells().take(9).collect();
    killer_9x9.add_rule(Rule::Cage { sum: 45, cells }).unwrap();
    let mut inputs = vec![
        lines([record(&killer_9x9), puzzle.to_string(), record(&solvable_killer())]),
        lines([record(&solvable_killer()), SMALL.into()]),
    ];
    for size in [4, 6, 8, 12, 16] {
        let full = Board::new(size).unwrap().solutions().next().unwrap();
        let mut digits = full.digits().to_vec();
        digits[..size].fill(0);
        inputs.push(lines(vec![full.with_digits(&digits).unwrap(); 9]));
    }
    let mut wrong = String::new();
    for input in inputs {
        let checks = ["csv", "line", "grid", "frame", "jsonl", "link", "fpuzzles"]
            .map(|format| format!("check --count 5 -f {format}"));
        let tables = ["solve -f csv", "convert -f csv", "solve -f csv --no-header"];
        for words in checks.iter().map(String::as_str).chain(tables) {
            let again = run("convert", &out(words, &input));
            if !again.succeeded || again.out != input {
                wrong += &format!("{words}, {:.40}: {:.200}\n", input, again.err);
            }
        }
    }
    assert!(wrong.is_empty(), "{wrong}");
}

#[test]
fn a_column_is_true_or_absent() {
    let (killer, short) = (record(&killer(5)), "1".repeat(80));
    let errors = run("convert", &format!("{killer}\n   {short}\n  2x2k:p\n")).err;
    assert!(errors.contains(":2:4: found 80") && errors.contains("<stdin>:3: "), "{errors}");
    let errors = run("convert", &format!("{killer} {short}\n")).err;
    assert!(errors.contains("<stdin>:1: found 80"), "{errors}");
}

#[test]
fn a_short_line_among_9x9_lines_is_a_board_only_with_one_solution() {
    assert_eq!(out("solve", SMALL), lines([small().solve().unwrap()]));
    let (puzzle, killer) = (puzzles(1)[0], record(&killer(5)));
    let records = lines(vec![&killer; 2000]);
    for input in [
        format!("{SMALL}\n{puzzle}\n"),
        format!("{puzzle}\n{SMALL}\n"),
        format!("{SMALL}\n{records}{puzzle}\n"),
        format!("{puzzle}\n{records}{SMALL}\n"),
    ] {
        assert!(out("convert", &input) == input);
    }
    let cut_short = "1.2.3....1.2.3..";
    for input in [format!("{cut_short}\n{puzzle}\n"), format!("{puzzle}\n{records}{cut_short}\n")] {
        let run = run("convert", &input);
        assert!(!run.succeeded && run.out == input.replace(&lines([cut_short]), ""));
        assert!(run.err.contains("found 16 cells") && run.err.lines().count() == 1, "{}", run.err);
    }
    let input = format!("{SMALL}\n{records}{SMALL}\n");
    assert!(out("convert", &input) == input);
}

#[test]
fn a_kind_gives_plain_text_its_rules() {
    let puzzle = puzzles(1)[0];
    let run =
        crate::run_with("convert -f jsonl --kind", &["9x9 diagonal"], lines(vec![puzzle; 2000]));
    let boards = rows(&run.out);
    assert_eq!((boards.len(), boards[1999]["rules"].as_array().unwrap().len()), (2000, 2));
    assert_eq!(out("convert --kind 9x9", &lines([puzzle])), lines([puzzle]));
    assert!(!crate::run("convert --kind 9x9", SMALL).succeeded);
    assert_eq!(out("convert --kind 4x4", &lines([SMALL; 16])), lines([SMALL; 16]));
}

#[test]
fn an_unknown_rule_is_an_error_and_the_rest_is_done() {
    let puzzle = puzzles(1)[0];
    let mut unknown = json!(Board::from(puzzle.givens()));
    unknown["rules"] = json!([{"rule": "knapp_daneben"}]);
    let run = run("solve", &format!("{puzzle}\n{unknown}\nhttps://sudokupad.app/abcdefghij\n"));
    assert_eq!((run.succeeded, run.out), (false, lines([puzzle.solution()])));
    let errors: Vec<_> = run.err.lines().collect();
    assert!(errors[0].contains(":2: ") && errors[0].contains("knapp_daneben"), "{errors:?}");
    assert!(errors[1].contains(":3: ") && errors[1].contains("no puzzle"), "{errors:?}");
}

#[test]
fn check_names_the_broken_rule_and_where_solutions_differ() {
    let broken = killer(7).with_digits(&digits("12..............")).unwrap();
    let checked = run("check", &record(&broken));
    let note = " conflicts at r1c1 r1c2 in rule 1 (cage), no solution\n";
    assert!(!checked.succeeded && checked.out.ends_with(note), "{}", checked.out);
    let row = &rows(&run("check -f jsonl", &record(&broken)).out)[0];
    assert_eq!((&row["valid"], &row["broken"]), (&json!(false), &json!(["rule 1 (cage)"])));

    let two = "..34..1221434321";
    let open = ".2.4.4.221434321";
    assert!(out("check", two).ends_with("valid, one solution\n"));
    let note = "valid, several solutions, two differ at r1c1 r1c3 r2c1 r2c3";
    assert_eq!(run("check", open).out, format!("{open} {note}\n"));
    let row = &rows(&run("check -f jsonl", open).out)[0];
    assert_eq!(row["differences"], json!(["r1c1", "r1c3", "r2c1", "r2c3"]));
}

#[test]
fn check_counts_up_to_the_limit() {
    let boards = [Board::new(4).unwrap(), Board::new(9).unwrap(), small(), killer(3)];
    let input = lines(boards.iter().map(record));
    for (limit, counts) in
        [(1, [1, 1, 1, 0]), (288, [288, 288, 1, 0]), (20_000, [288, 20_000, 1, 0])]
    {
        for time in ["", " --time-limit 600"] {
            let rows = rows(&run(&format!("check -f jsonl --count {limit}{time}"), &input).out);
            assert_eq!(
                Vec::from_iter(rows.iter().map(|row| &row["count"])),
                counts.each_ref().map(|it| json!(it)).each_ref()
            );
        }
    }
    let table = run("check -f csv --count 300", &record(&boards[0])).out;
    assert_eq!(
        table,
        "puzzle,valid,solutions,conflicts,count\n................,true,several,,288\n"
    );
}

#[test]
fn a_time_limit_leaves_a_board_undecided() {
    let input = lines([Board::new(16).unwrap(), Board::new(9).unwrap()].iter().map(record));
    let checked = run("check -f jsonl --count 1000000000000 --time-limit 0.05", &input);
    assert_eq!((checked.succeeded, checked.err.matches("undecided").count()), (false, 2));
    for row in rows(&checked.out) {
        assert_eq!((&row["solutions"], &row["count"]), (&json!("undecided"), &Value::Null));
    }
    let solved = run("solve --time-limit 0.000000001", &record(&Board::new(25).unwrap()));
    assert!(solved.out.is_empty() && solved.err.contains("undecided"), "{}", solved.err);
}

#[test]
fn each_line_of_a_conversation_is_answered() {
    let (classic, empty) = (puzzles(1)[0].to_string(), ".".repeat(81));
    for (words, lines) in [
        ("convert", [&record(&killer(5)), &classic, &record(&killer(6)), &empty]),
        ("convert --kind 9x9", [&empty, &classic, &record(&killer(6)), &empty]),
    ] {
        let mut child = start(words, &[]);
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for line in lines {
            writeln!(child.stdin.as_mut().unwrap(), "{line}").unwrap();
            assert_eq!(&answers.next().unwrap().unwrap(), line);
        }
        assert!(child.wait().unwrap().success());
    }
}

#[test]
fn givens_of_a_jigsaw_wait_for_their_regions_however_late() {
    let givens = format!("1{}", ".".repeat(80));
    let (jigsaw, regions) = jigsaw(givens.parse().unwrap());
    let mut child = start("convert --kind", &["9x9 jigsaw"]);
    writeln!(child.stdin.as_mut().unwrap(), "{givens}").unwrap();
    std::thread::sleep(std::time::Duration::from_millis(600));
    writeln!(child.stdin.as_mut().unwrap(), "{regions}").unwrap();
    assert_eq!(child.wait_with_output().unwrap().stdout, lines([record(&jigsaw)]).as_bytes());
}
