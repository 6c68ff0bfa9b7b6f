//! The one reader: no puzzle and no rule is lost, whatever the size, the layout and the neighbours.

use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus as Rng;
use rand::seq::{IndexedMutRandom, IndexedRandom, SliceRandom};
use serde_json::json;
use sudokit::variant::{About, Board, Entry, ReadErrorKind, Reader, Regions, Verdict};

use super::{random, shown};
use crate::common::rng;

const SIZES: [usize; 10] = [4, 4, 6, 8, 9, 9, 10, 12, 16, 25];
const NINE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const KNIGHTS: &str = "Cells a knight's move apart differ.";

/// A plain board with about half of its digits, among them the greatest.
fn plain(rng: &mut Rng) -> Board {
    let size = *SIZES.choose(rng).unwrap();
    let empty = Board::new(size).unwrap();
    let Regions::Boxes { rows, columns } = *empty.regions() else { unreachable!() };
    let solved = random::boxed(rows, columns, rng);
    let fewer = std::iter::repeat_with(|| random::keeping(size * size / 2, &solved, rng));
    fewer.take(100).find(|board| board.digits().contains(&(size as u8))).unwrap()
}

fn rows(board: &Board, blank: &str, [start, between, end]: [&str; 3]) -> Vec<String> {
    let cell = |&digit: &u8| if digit == 0 { blank.into() } else { digit.to_string() };
    let row = |row: &[u8]| Vec::from_iter(row.iter().map(cell)).join(between);
    board.digits().chunks(board.size()).map(|cells| [start, &row(cells), end].concat()).collect()
}

const LAYOUTS: [fn(&Board) -> String; 13] = [
    |board| board.to_string(),
    |board| format!("{board:#}"),
    |board| board.framed().to_string(),
    |board| rows(board, "0", ["", " ", ""]).join("\n"),
    |board| rows(board, "-1", ["", ",", ""]).join("\n"),
    |board| rows(board, "_", ["", "\t", ""]).join("\n"),
    |board| rows(board, ".", ["| ", " | ", " |"]).join("\n"),
    |board| format!("[{}]", rows(board, "0", ["[", ",", "]"]).join(",")),
    |board| format!("int grid[][] = {{\n{}\n}};", rows(board, "0", ["  {", ", ", "},"]).join("\n")),
    |board| format!(r#"{{"board": [{}]}}"#, rows(board, "null", ["[", ",", "]"]).join(",")),
    |board| json!({"id": 7, "puzzle": board.to_string()}).to_string(),
    shown,
    |board| board.to_link().unwrap(),
];

/// The entries of `text`, fed in pieces of up to `most` characters.
fn entries(text: &str, most: usize, rng: &mut Rng) -> Vec<Entry> {
    let (mut reader, mut entries, mut symbols) = (Reader::new(), Vec::new(), text.chars());
    while !symbols.as_str().is_empty() {
        let piece = String::from_iter(symbols.by_ref().take(rng.random_range(1..=most)));
        entries.extend(reader.feed(&piece));
    }
    entries.extend(reader.finish());
    entries
}

#[test]
fn a_board_of_any_size_comes_back_from_any_layout() {
    let rng = &mut rng(1);
    for _ in 0..40 {
        let board = plain(rng);
        for text in LAYOUTS.map(|layout| layout(&board)) {
            assert_eq!(Board::read(&text).as_ref(), Ok(&board), "{text}");
        }
    }
}

#[test]
fn among_any_neighbours_a_board_comes_back_or_draws_its_own_error() {
    let (rng, mut refused) = (&mut rng(2), 0);
    for _ in 0..400 {
        let boards = [(); 3].map(|()| plain(rng));
        let texts = boards.each_ref().map(|board| LAYOUTS.choose(rng).unwrap()(board));
        let text = texts.join(["\n\n", "\n\nThe next one\n"].choose(rng).unwrap());
        let found = entries(&text, 500, rng);
        let mut expected = boards.iter();
        for entry in found
            .iter()
            .filter(|entry| !text.lines().nth(entry.line - 1).unwrap().starts_with("The"))
        {
            let board = expected.next();
            assert!(
                board.is_some_and(|board| entry.board.iter().all(|read| read == board)),
                "{text}"
            );
            refused += usize::from(entry.board.is_err());
        }
        assert_eq!(expected.next(), None, "{text}");
    }
    assert!(refused < 24, "{refused} of 1200 boards are refused");
}

#[test]
fn no_accepted_text_loses_a_rule() {
    let rng = &mut rng(3);
    for _ in 0..150 {
        let board = plain(rng);
        let (line, grid) = (board.to_string(), format!("{board:#}"));
        let statements = [
            ("diagonals", json!(true)),
            ("antiKnight", json!(1)),
            ("type", json!("sudoku-x")),
            ("variant", json!("killer")),
            ("rules", json!(KNIGHTS)),
            ("rules", json!([{"rule": "anti_king"}])),
            ("constraints", json!({"whispers": [["r1c1", "r1c2"]]})),
            ("cages", json!([{"sum": 3, "cells": [0, 1]}])),
            ("metadata", json!({"rules": KNIGHTS})),
        ];
        let (key, value) = statements.choose(rng).unwrap();
        let field = value.as_str().map_or(value.to_string(), Into::into).replace('"', "\"\"");
        for text in [
            json!({"puzzle": line, *key: value}).to_string(),
            format!("{:#}", json!([{*key: value, "grid": grid}])),
            format!("id,{key},puzzle\n1,\"{field}\",{line}\n"),
            format!("{KNIGHTS}\n{grid}"),
            format!("{grid}\nThermo: r1c1 r1c2 r1c3"),
        ] {
            let [entry] = &entries(&text, 90, rng)[..] else { panic!("not one entry:\n{text}") };
            let Ok(read) = &entry.board else { continue };
            assert_eq!(read.digits(), board.digits(), "{text}");
            assert!(!read.rules().is_empty() || read.about().rules_text.is_some(), "{text}");
        }
    }
}

/// Damages texts at random. `SUDOKIT_FUZZ` sets how many.
#[test]
fn damage_causes_no_panic_and_the_size_of_pieces_never_matters() {
    let rng = &mut rng(4);
    let symbols = Vec::from_iter("0159AgPx.-,;|{}[]\":\\#+& \t\r\n\n\u{fffd}é─".chars());
    for _ in 0..std::env::var("SUDOKIT_FUZZ").map_or(300, |count| count.parse().unwrap()) {
        let board = plain(rng);
        let texts = [&board, &plain(rng)].map(|board| LAYOUTS.choose(rng).unwrap()(board));
        let heading = ["", "id,puzzle,rules\n1,", "puzzle\tsolution\n"].choose(rng).unwrap();
        let mut text = Vec::from_iter(format!("{heading}{}\n{}", texts[0], texts[1]).chars());
        for _ in 0..rng.random_range(1..8) {
            let start = rng.random_range(0..=text.len());
            let end = text.len().min(start + [0, 1, 1, 30].choose(rng).unwrap());
            let count = rng.random_range(0..3);
            text.splice(start..end, symbols.sample(rng, count).copied());
        }
        let text = String::from_iter(text);
        let in_pieces = entries(&text, 20, rng).into_iter().map(|entry| entry.board);
        assert_eq!(Vec::from_iter(in_pieces), Vec::from_iter(Board::read_all(&text)), "{text}");
        assert!(!board.verify(&text).is_correct(), "{text}");
    }
}

fn with_words(board: Board, rules_text: &str, solution: Option<&str>) -> Board {
    let mut about = About::default();
    (about.title, about.author) = (Some("Monday".into()), Some("The club".into()));
    about.rules_text = Some(rules_text.into());
    about.solution = solution.map(|line| Board::read(line).unwrap().digits().into());
    board.with_about(about)
}

fn open_board() -> Board {
    Board::read("1...............").unwrap()
}

#[test]
fn words_go_through_records_and_links() {
    let board = with_words(open_board(), KNIGHTS, Some("1234341221434321"));
    let sample = include_str!("../../samples/variant-record-with-words-1.json").trim_end();
    assert_eq!(shown(&board), sample);
    for text in [sample.into(), board.to_link().unwrap(), format!("{board:#}")] {
        assert_eq!(Board::read(&text).unwrap().about(), board.about(), "{text}");
    }
}

#[test]
fn words_matter_only_where_they_may_state_a_missing_rule() {
    assert!(with_words(open_board(), KNIGHTS, None).may_lack_a_rule());
    assert!(!with_words(open_board(), "Normal sudoku rules apply.", None).may_lack_a_rule());
    assert_eq!(with_words(Board::read(NINE).unwrap(), KNIGHTS, None).to_string(), NINE);

    let titled = Board::read("Sudoku 4x4\n1...............").unwrap();
    assert!(!titled.about().has_words());

    let (published, other) = ("1234341221434321", "1234341243212143");
    assert_eq!(with_words(open_board(), KNIGHTS, None).verify(other), Verdict::Unjudged);
    let board = with_words(open_board(), KNIGHTS, Some(published));
    assert_eq!(board.verify(published), Verdict::Correct);
    assert_eq!(board.verify(other).name(), "not-published");
}

#[test]
fn a_link_has_the_only_solution_up_to_9x9() {
    let published =
        |board: &Board| Board::read(&board.to_link().unwrap()).unwrap().about().solution.clone();
    let board = Board::read(NINE).unwrap();
    assert_eq!(published(&board).as_deref(), Some(board.solve().unwrap().digits()));
    assert_eq!(published(&open_board()), None);
    assert_eq!(published(&random::boxed(4, 4, &mut rng(5))), None);
}

#[test]
fn only_the_final_answer_is_judged() {
    let (board, right) = (Board::read("1.....2......3.4").unwrap(), "1243\n3421\n4132\n2314");
    let wrong = "1243\n3421\n4132\n2341";
    let name = |reply: String| board.verify(&reply).name();
    assert_eq!(name(format!("Draft:\n{wrong}\nFinal answer:\n{right}")), "correct");
    assert_eq!(name(format!("Draft:\n{right}\nFinal answer:\n{wrong}")), "given-changed");
    let unread = format!("Draft:\n{right}\nFinal answer:\n1243\n3421\n4132");
    assert_eq!(board.verify(&unread), Verdict::Unreadable);
    assert_eq!(name(right.replace('\n', "<br>")), "correct");
    assert_eq!(name(format!("{right}\nCheck:\nColumn 1: 1 3 4 2\nBox 1: 1 2 3 4")), "correct");
}

#[test]
fn a_refusal_names_its_cause() {
    let huge = vec![["7", "0", "0", "31"].repeat(9).join(" "); 36].join("\n");
    assert!(Board::read(&huge).unwrap_err().to_string().contains("36x36"));
    let cause = |text: &str| Board::read(text).unwrap_err().kind().clone();
    assert_eq!(cause(&NINE.replacen('7', "\u{fffd}", 1)), ReadErrorKind::NotText);
    assert_eq!(cause(&NINE.replacen('.', "+4", 1)), ReadErrorKind::PlayedGame);
    let caged = json!({"puzzle": NINE, "cages": [[0, 1]]}).to_string();
    assert_eq!(cause(&caged), ReadErrorKind::UnreadRule("cages".into()));
}

#[test]
fn a_damaged_grid_beside_another_size_draws_its_own_error() {
    let rng = &mut rng(6);
    for _ in 0..100 {
        let (whole, damaged) = (plain(rng), plain(rng));
        let mut lines = rows(&damaged, ".", ["", " ", ""]);
        lines.choose_mut(rng).unwrap().push_str(" . .");
        let mut texts = [rows(&whole, ".", ["", " ", ""]).join("\n"), lines.join("\n")];
        texts.shuffle(rng);
        let text = texts.join("\n\n");
        let found = Vec::from_iter(Board::read_all(&text));
        assert!(found.iter().any(Result::is_err), "{text}");
        assert!(found.iter().flatten().all(|board| *board == whole), "{text}");
    }
}
