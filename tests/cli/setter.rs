//! What a setter asks of `check`, and transforms and words in `convert`.

use serde_json::{Value, json};
use sudokit::Language;
use sudokit::variant::{Board, Generator};

use super::{lines, out, puzzles, run};

const CAGE: &str = r#"{"size":4,"givens":[4,0,0,1,0,0,0,0,0,0,0,0,0,0,0,0],"rules":[{"rule":"odd","cells":["r4c4"]},{"rule":"cage","sum":7,"cells":["r1c2","r1c3"]}]}"#;

fn answers(input: &str) -> Value {
    serde_json::from_str(&run("check --candidates --spare --clash -f jsonl", input).out).unwrap()
}

#[test]
fn each_question_has_its_key_and_is_null_where_it_does_not_arise() {
    let broken = answers(CAGE);
    assert_eq!(broken["clash"], json!({"givens": ["r1c1"], "rules": [1]}));
    assert_eq!((&broken["spare"], &broken["candidates"]), (&Value::Null, &json!(vec![[0; 0]; 16])));

    let open = answers(".2.4.4.221434321");
    assert_eq!(open["candidates"].as_array().unwrap()[..2], [json!([1, 3]), json!([2])]);
    assert_eq!((&open["spare"], &open["clash"]), (&Value::Null, &Value::Null));

    let puzzle = puzzles(1)[0];
    assert_eq!(answers(&puzzle.to_string())["spare"], json!({"givens": [], "rules": []}));
    let full = answers(&puzzle.solution().to_string());
    assert_eq!(full["spare"]["givens"].as_array().unwrap().len(), 81);
    assert!(answers(&".".repeat(81))["differences"].as_array().unwrap().len() >= 4);
}

#[test]
fn the_answers_are_said_in_words_and_every_format_reads_back() {
    assert!(run("check --clash", CAGE).out.ends_with("no solution; clash: r1c1, rule 2 (cage)\n"));
    let said = run("check --candidates", ".2.4.4.221434321").out;
    assert!(said.ends_with(
        "; candidates: r1c1 is 1 or 3, r1c3 is 1 or 3, r2c1 is 1 or 3, r2c3 is 1 or 3\n"
    ));
    let puzzle = puzzles(1)[0];
    let input = format!("{CAGE}\n{puzzle}\n{}\n1{}\n", puzzle.solution(), ".".repeat(80));
    for format in ["line", "grid", "csv", "jsonl"] {
        let checked = run(&format!("check --candidates --spare --clash -f {format}"), &input).out;
        assert_eq!(out("convert", &checked), out("convert", &input), "{checked}");
    }
}

#[test]
fn an_answer_that_comes_too_late_is_null_and_a_failure() {
    let late =
        run("check --candidates --time-limit 0.000000001 -f jsonl", &puzzles(1)[0].to_string());
    assert!(!late.succeeded && late.err.contains("undecided"), "{}", late.err);
    assert!(late.out.contains(r#""solutions":"one""#) && late.out.contains(r#""candidates":null"#));
}

fn variants() -> Vec<Board> {
    let first = |kind: &str| Generator::new(1, kind.parse().unwrap()).generate().unwrap().givens();
    ["9x9", "6x6", "6x6 jigsaw killer", "6x6 thermo"].map(first).into()
}

#[test]
fn disguised_variants_are_duplicates() {
    let input = lines(variants());
    let mut all = input.clone();
    for words in ["--turn 90", "--mirror --turn 180", "--disguise 5"] {
        let changed = out(&format!("convert {words}"), &input);
        assert!(changed.lines().zip(input.lines()).all(|(new, old)| new != old));
        all += &changed;
    }
    assert_eq!(out("convert --distinct", &all), input);
    assert_eq!(out("convert --distinct -f csv", &all), out("convert -f csv", &input));
    let forms = lines(variants().iter().map(|board| board.canonical().unwrap()));
    assert_eq!(out("convert --distinct --canonical", &all), forms);
}

#[test]
fn labels_that_a_rule_forbids_are_complained_of() {
    assert_eq!(out("convert --relabel 2,1,3,4", "1234341221434321"), "2134342112434312\n");
    let refused = run("convert --relabel 3,2,1,4", CAGE);
    assert_eq!(refused.err, "sudokit: <stdin>:1: rule 2 (cage) does not allow these labels\n");
    assert!(run("convert --turn 45", CAGE).err.contains("expected 90, 180 or 270"));
}

#[test]
fn words_are_the_library_s() {
    let words = variants().into_iter().map(|board| board.to_words(&Language::ENGLISH) + "\n");
    assert_eq!(out("convert -f words", &lines(variants())), lines(words));
}

#[test]
fn a_transformed_puzzle_is_not_paired_with_its_old_solution() {
    let puzzle = puzzles(1)[0];
    for column in ["Solutions", "solution_grid", "fullSolution", "target"] {
        let table = format!("quizzes,{column}\n{puzzle},{}\n", puzzle.solution());
        let mirrored = out(&format!("convert --mirror --keep {column} -f csv"), &table);
        assert!(mirrored.starts_with(&format!("puzzle,input_{column}\n")), "{mirrored}");
        assert_eq!(out("convert", &mirrored), out("convert --mirror", &puzzle.to_string()));
    }
}

#[test]
fn every_kind_keeps_its_rules_in_a_picture_and_a_link() {
    assert!(out("generate -s 1 -k 6x6 -f svg", "").contains(r#"height="372""#));
    let picture = super::run_with("generate -s 1 -f svg -k", &["6x6 anti-knight"], "").out;
    assert!(
        picture.contains(r#"height="416""#) && picture.contains(">Cells a chess knight's move")
    );

    let puzzle = Generator::new(1, "6x6 greater-than".parse().unwrap()).generate().unwrap();
    let link = out("convert -f link", &puzzle.to_string());
    assert_eq!(Board::read(&link).unwrap().solve().unwrap().digits(), puzzle.solution().digits());
}

#[test]
fn a_line_of_a_list_that_is_cut_off_early_is_an_error() {
    let puzzle = puzzles(1)[0];
    for stump in ["53..7", "..7....6..19", "5.."] {
        for text in [format!("{puzzle}\n{stump}"), format!("{puzzle}\n{stump}\n{puzzle}\n")] {
            let read = run("convert", &text);
            assert!(!read.succeeded && read.err.starts_with("sudokit: <stdin>:2"), "{text}");
        }
    }
    assert_eq!(out("convert", &format!("{puzzle}\n...\n2.\n{puzzle}\n")), lines([puzzle; 2]));
}
