//! The `sudokit` binary, end to end.

#![cfg(feature = "cli")]

#[path = "../common/mod.rs"]
mod common;
#[cfg(target_os = "linux")]
mod files;
mod keep;
mod kinds;
#[path = "../common/pdf.rs"]
mod pdf;
mod print;
mod setter;
mod variants;
mod verify;
mod words;

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use rand::RngExt;
use serde_json::{Value, json};
use sudokit::{Board, Generator, Level, Order, Puzzle, Symmetry, Technique};

const FORMATS: [&str; 5] = ["line", "grid", "frame", "csv", "jsonl"];

struct Run {
    succeeded: bool,
    out: String,
    err: String,
}

/// `words` are split at spaces, and `more` are not.
fn start(words: &str, more: &[&str]) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_sudokit"));
    command.args(words.split(' ')).args(more);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

fn run_with(words: &str, more: &[&str], input: impl AsRef<[u8]>) -> Run {
    let mut child = start(words, more);
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    Run { succeeded: output.status.success(), out: text(&output.stdout), err: text(&output.stderr) }
}

fn run(words: &str, input: &str) -> Run {
    run_with(words, &[], input)
}

/// The output of a run that has nothing to complain of.
#[track_caller]
fn out(words: &str, input: &str) -> String {
    let run = run(words, input);
    assert!(run.succeeded && run.err.is_empty(), "{words}: {}", run.err);
    run.out
}

fn lines<T: ToString>(items: impl IntoIterator<Item = T>) -> String {
    items.into_iter().map(|item| item.to_string() + "\n").collect()
}

fn puzzles(count: usize) -> Vec<Puzzle> {
    Generator::new(3).take(count).collect()
}

#[test]
fn generate_gives_the_library_s_puzzles() {
    let generator = Generator::new(9).level(Level::Hard).symmetry(Symmetry::HalfTurn);
    let words = "generate --seed 9 --start 5 --count 3 --level hard --symmetry half-turn";
    assert_eq!(out(words, ""), lines(generator.skip(5).take(3)));

    let order = Order::new().clues(24..=26).needs(Technique::XyWing);
    let expected = Generator::new(9).search_at(2, &order).unwrap();
    assert_eq!(out("generate -s 9 --start 2 --clues 24-26 --needs xy-wing", ""), lines([expected]));
    assert_eq!(out("generate -s 9 --count 0", ""), "");
}

#[test]
fn generate_reports_the_seed_that_it_picks() {
    let first = run("generate", "");
    let seed = first.err.trim().strip_prefix("sudokit: seed ").unwrap();
    assert_eq!(out(&format!("generate --seed {seed}"), ""), first.out);
}

#[test]
fn generate_refuses_what_cannot_be_done() {
    for (words, cause) in [
        ("--clues 16", "cannot be met"),
        ("--level fiendish", "unknown level"),
        ("--start 18446744073709551615 --count 2", "past the last puzzle"),
    ] {
        let run = run(&format!("generate --seed 1 {words}"), "");
        assert!(!run.succeeded && run.out.is_empty() && run.err.contains(cause), "{}", run.err);
    }
}

#[test]
fn a_mistake_in_the_arguments_has_status_2() {
    for words in ["--attempts 5", "-l easy --attempts 5", "--start 18446744073709551615 -n 2"] {
        let output = start(&format!("generate --seed 1 {words}"), &[]).wait_with_output().unwrap();
        assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{words}");
    }
}

#[test]
fn a_backward_range_is_named_as_the_mistake() {
    for (words, mended) in [("--clues 30-20", "20-30"), ("--rating 10.0..=9", "9-10.0")] {
        let output = start(&format!("generate {words}"), &[]).wait_with_output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(2), "{message}");
        assert!(message.contains(&format!("runs backwards; write {mended}")), "{message}");
    }
    assert_eq!(out("generate -s 1 --clues 30-30", ""), out("generate -s 1 --clues 30", ""));
}

#[test]
fn json_is_json_lines_as_the_help_says() {
    assert_eq!(out("generate -s 1 -n 2 -f json", ""), out("generate -s 1 -n 2 -f jsonl", ""));
    assert!(out("help convert", "").contains("The name json means this too"));
}

#[test]
#[cfg(target_os = "linux")]
fn no_more_threads_work_than_there_are_cores() {
    let mut child = start("generate -s 1 -n 1000000000 -j 1024", &[]);
    child.stdout.as_mut().unwrap().read_exact(&mut [0; 82]).unwrap();
    let threads = fs::read_dir(format!("/proc/{}/task", child.id())).unwrap().count();
    child.kill().and_then(|()| child.wait()).unwrap();
    // One more hands out the work, and one writes.
    assert!(threads <= thread::available_parallelism().unwrap().get() + 2, "{threads}");
}

#[test]
fn a_plus_leaves_a_range_open() {
    let rated = |range| out(&format!("generate -s 1 -n 8 --rating {range}"), "");
    assert_eq!(rated("2.0+"), rated("2.0.."));
    assert_ne!(rated("2.0+"), rated("2.0"));
}

#[test]
fn generate_stops_at_the_first_unmet_order() {
    let order = Order::new().needs(Technique::XyWing).attempts(8);
    let met: Vec<_> =
        (0..500).map_while(|index| Generator::new(1).search_at(index, &order).ok()).collect();
    let run = run("generate -s 1 -n 500 --needs xy-wing --attempts 8 -j 4", "");
    assert_eq!((run.succeeded, run.out), (false, lines(&met)));
    assert!(run.err.starts_with(&format!("sudokit: puzzle {}: ", met.len())), "{}", run.err);
}

#[test]
fn parts_join_into_exactly_the_single_run() {
    for format in FORMATS {
        let part = |range| out(&format!("generate --seed 4 --format {format} {range}"), "");
        let parts = [
            part("--count 70 --threads 1"),
            part("--start 70 --count 1 --no-header"),
            part("--start 71 --count 229 --no-header --threads 3"),
        ];
        assert_eq!(parts.concat(), part("--count 300"), "{format}");
    }
}

#[test]
fn the_output_is_the_same_for_any_number_of_threads() {
    let input = lines(puzzles(40)).repeat(500);
    let expected = lines(puzzles(40).iter().map(Puzzle::solution)).repeat(500);
    for threads in [1, 2, 7] {
        assert!(out(&format!("solve -j {threads}"), &input) == expected, "{threads} threads");
    }
}

#[test]
fn everything_written_reads_back_as_the_same_puzzles() {
    let input = lines(puzzles(60));
    let solutions = lines(puzzles(60).iter().map(Puzzle::solution));
    for format in FORMATS {
        for command in ["generate -s 3 -n 60", "check", "solve", "rate", "explain", "convert"] {
            let written = out(&format!("{command} --format {format}"), &input);
            let is_solution_alone = command == "solve" && !["csv", "jsonl"].contains(&format);
            let expected = if is_solution_alone { &solutions } else { &input };
            assert_eq!(&out("convert", &written), expected, "{command} as {format}");
        }
    }
}

#[test]
fn check_names_conflicts_and_counts_solutions() {
    let (good, empty) = (puzzles(1)[0], Board::EMPTY);
    let clash = format!("11{}", ".".repeat(79));
    let dead_end = format!("12345678.{}9{}", ".".repeat(8), ".".repeat(63));
    let input = format!("{good}\n{clash}\n{dead_end}\n{empty}\n");
    let expected = format!(
        "{good} valid, one solution\n{clash} conflicts at r1c1 r1c2, no solution\n\
         {dead_end} valid, no solution\n{empty} valid, several solutions\n"
    );
    let checked = run("check", &input);
    assert_eq!((checked.succeeded, checked.out), (false, expected));
    let record: Value = serde_json::from_str(&run("check -f jsonl", &clash).out).unwrap();
    let conflicts = ["r1c1", "r1c2"];
    assert_eq!(
        record,
        json!({"puzzle": clash, "valid": false, "solutions": "none", "conflicts": conflicts})
    );
}

#[test]
fn rate_and_explain_say_what_the_library_says() {
    let puzzle = Generator::new(3).level(Level::Expert).generate();
    let (input, rating, effort) = (puzzle.to_string(), puzzle.rating(), puzzle.effort());
    assert_eq!(out("rate", &input), format!("{puzzle} expert, rating {rating}, effort {effort}\n"));
    assert_eq!(
        out("rate -f csv", &input),
        format!(
            "puzzle,level,rating,lower_bound,effort\n{puzzle},expert,{rating},false,{effort}\n"
        )
    );
    let steps: Vec<_> = puzzle.steps().map(|step| step.to_string()).collect();
    let record: Value = serde_json::from_str(&out("explain -f jsonl", &input)).unwrap();
    assert_eq!(record, json!({"puzzle": input, "steps": steps}));
    let text = out("explain", &input);
    assert!(text.lines().skip(1).map(|line| &line[5..]).eq(&steps), "{text}");
}

#[test]
fn convert_writes_canonical_forms_and_drops_isomorphs() {
    let mut rng = common::rng(1);
    let boards: Vec<_> = puzzles(300).iter().map(Puzzle::givens).collect();
    let twins = boards.iter().map(|board| board.transformed(&rng.random()));
    let input = lines(&boards) + &lines(twins);
    let forms = lines(boards.iter().map(Board::canonical));
    assert_eq!(out("convert --canonical", &input), forms.repeat(2));
    assert_eq!(out("convert --distinct", &input), lines(&boards));
    assert_eq!(out("convert --distinct --canonical", &input), forms);
}

#[test]
fn a_bad_record_is_reported_and_the_rest_is_done() {
    let good = puzzles(1)[0];
    let input =
        format!("{}\n{good}\n4.30021E+78,8.64371E+80\n{}\n{good}", "1".repeat(80), Board::EMPTY);
    let run = run("solve", &input);
    assert_eq!((run.succeeded, run.out), (false, lines([good.solution(); 2])));
    let expected = [
        "1:1: found 80",
        "3:1: a spreadsheet",
        "3:13: a spreadsheet",
        "4:1: the board has several",
    ];
    assert_eq!(run.err.lines().count(), expected.len(), "{}", run.err);
    for (line, start) in run.err.lines().zip(expected) {
        assert!(line.starts_with(&format!("sudokit: <stdin>:{start}")), "{line}");
    }
}

#[test]
fn files_are_read_in_order_and_one_without_a_board_fails() {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name).into_os_string().into_string().unwrap();
    let [first, second] = puzzles(2)[..] else { unreachable!() };
    fs::write(path("first"), format!("{first:#}")).unwrap();
    fs::write(path("notes"), "no sudoku here").unwrap();
    let files = [&path("first"), &path("notes"), &path("missing"), "-"];
    let run = run_with("convert", &files, second.to_string());
    assert_eq!((run.succeeded, run.out), (false, lines([first, second])));
    assert!(
        run.err.contains("notes: found no board") && run.err.contains("missing: "),
        "{}",
        run.err
    );
}

#[test]
fn text_is_decoded_as_spreadsheets_save_it() {
    let boards = lines(puzzles(1000));
    let text = format!("\u{feff}Rätsel 数独\r\n{}", boards.replace('\n', "\tü\r\n"));
    let little = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
    let latin = [b"R\xe4tsel\n", boards.as_bytes()].concat();
    for bytes in [little, big, latin, text.into_bytes()] {
        let run = run_with("convert", &[], bytes);
        assert!(run.succeeded && run.out == boards, "{}", run.err);
    }
}

#[test]
fn a_long_line_of_json_is_read_and_an_endless_one_refused() {
    let puzzle = puzzles(1)[0];
    let record = json!({"puzzle": puzzle.to_string(), "solution": puzzle.solution().to_string()});
    assert!(
        out("convert", &json!(vec![record; 20_000]).to_string()) == lines(vec![puzzle; 20_000])
    );

    let run = run("convert", &format!("{puzzle}\n{}", "7".repeat(65 << 20)));
    assert_eq!((run.succeeded, run.out), (false, lines([puzzle])));
    assert!(run.err.contains("line 2 is longer than the limit of 64 MiB"), "{}", run.err);
}

#[test]
fn a_closed_pipe_ends_the_work_quietly() {
    let mut child = start("generate --seed 1 --count 1000000000", &[]);
    child.stdout.take().unwrap().read_exact(&mut [0; 82]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
}

#[test]
fn a_failure_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("out").into_os_string().into_string().unwrap();
    let puzzle = puzzles(1)[0];
    let old = format!("{puzzle} # kept\n{}\n", "1".repeat(80));
    fs::write(&path, &old).unwrap();
    let failures: [(&str, &[&str], String); 5] = [
        ("convert -o", &[&path], "no board".to_owned()),
        ("convert -o", &[&path, &path], String::new()),
        ("solve - no-such-file -o", &[&path], puzzle.to_string()),
        ("generate -s 1 --clues 16 -o", &[&path], String::new()),
        ("print -o", &[&path], lines(vec![puzzle; 10_001])),
    ];
    for (words, more, input) in failures {
        assert!(!run_with(words, more, input).succeeded, "{words}");
        assert_eq!(fs::read_to_string(&path).unwrap(), old, "{words}");
    }
    assert!(run_with("solve -o", &[&path], puzzle.to_string()).succeeded);
    assert_eq!(fs::read_to_string(&path).unwrap(), lines([puzzle.solution()]));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}
