//! The reader on text as people and programs write it.

mod damage;
mod layouts;
mod neighbours;

use layouts::{BARE, LAYOUTS, Layout, NESTED, PLAIN, SHEET};
use proptest::prelude::*;
use sudokit::ReadErrorKind::{self, *};
use sudokit::{Board, Reader};

const A: &str = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const A_SOLVED: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";
/// Its first row and its last column are empty.
const B: &str = ".........4.2.6.8...9.5...1..6...4...3...7.9....81...2.7...3......5..8.6..1.9..4..";

type Outcome = Result<String, (usize, usize, ReadErrorKind)>;

fn read(text: &str) -> Vec<Outcome> {
    let outcome = |result: Result<Board, sudokit::ReadError>| {
        result.map(|board| board.to_string()).map_err(|e| (e.line(), e.column(), e.kind()))
    };
    Board::read_all(text).map(outcome).collect()
}

fn ok(line: &str) -> Outcome {
    Ok(line.to_owned())
}

/// Reports every text that fails, not only the first.
#[track_caller]
fn assert_all(cases: impl IntoIterator<Item = (String, Vec<Outcome>)>) {
    let wrong = cases.into_iter().filter(|(text, expected)| read(text) != *expected);
    let report = wrong.map(|(text, _)| format!("{text}\ngave {:?}\n\n", read(&text)));
    let report = report.collect::<Vec<_>>().concat();
    assert!(report.is_empty(), "{report}");
}

#[test]
fn every_layout_gives_its_board() {
    let cases = |layout: &Layout| [A, B, A_SOLVED].map(|line| (layout.write(line), vec![ok(line)]));
    assert_all(LAYOUTS.iter().flat_map(cases));
}

#[test]
fn boards_follow_one_another_in_every_layout() {
    assert_all(LAYOUTS.iter().map(|layout| {
        ([A, B, A].map(|line| layout.write(line)).join("\n\n\n"), vec![ok(A), ok(B), ok(A)])
    }));
}

#[test]
fn errors_give_line_column_and_cause() {
    let grid = PLAIN.write(A);
    let marks = Layout("149", " ", BARE, "\n", BARE).write(A);
    let cases = [
        (format!("title\n  {}", &A[1..]), (2, 3, BoardLength(80))),
        (format!("{A}1"), (1, 1, BoardLength(82))),
        (A[..30].to_owned(), (1, 1, BoardLength(30))),
        (format!("{} {}", &A[..40], &A[41..]), (1, 1, BoardLength(80))),
        (A.replacen('7', "é", 1), (1, 5, Character('é'))),
        (A.replace('.', "o"), (1, 3, Character('o'))),
        (A.replace('.', "#"), (1, 3, Character('#'))),
        (format!("{},{A_SOLVED}", &A[2..]), (1, 1, BoardLength(79))),
        (grid[..79].to_owned(), (1, 1, RowCount(8))),
        (format!("{grid}\n{}", &grid[..9]), (1, 1, RowCount(10))),
        (grid.replacen("195", "15", 1), (2, 1, RowLength(8))),
        (grid.replacen("195", "1l5", 1), (2, 5, Character('l'))),
        (SHEET.write(A).replacen("1,9", "1,,9", 1), (2, 1, RowLength(10))),
        (SHEET.write(A).replacen("1,9", "19,9", 1), (2, 5, SeveralDigits)),
        (NESTED.write(A).replacen("3,", ",", 1), (1, 3, RowLength(8))),
        (SHEET.write(A).replacen(",,", ",", 1) + "\n,,,,,,,,", (1, 1, RowLength(8))),
        (format!("[17{}]", ", 0".repeat(80)), (1, 2, SeveralDigits)),
        (marks, (1, 5, SeveralDigits)),
        ("quizzes\n4.30021E+78".to_owned(), (2, 1, ScientificNotation)),
        ("7;4,30021E+78".to_owned(), (1, 5, ScientificNotation)),
        (format!("5.{}e80", &A_SOLVED[1..]), (1, 1, ScientificNotation)),
    ];
    assert_all(cases.map(|(text, error)| (text, vec![Err(error)])));
}

#[test]
fn a_solution_beside_its_puzzle_is_skipped() {
    let (nested, solved) = (NESTED.write(A), NESTED.write(A_SOLVED));
    let flat = |line| Layout("0", ",", BARE, ",", BARE).write(line);
    let texts = [
        format!("{A},{A_SOLVED},1,2,3,4,5,6,7,8,8"),
        format!("\"{A_SOLVED}\",\"{A}\""),
        format!("{},{}", flat(A), flat(A_SOLVED)),
        format!("{{\"puzzle\":\"{A}\",\"solution\":\"{A_SOLVED}\"}}"),
        format!("{{\n \"puzzle\": \"{A}\",\n \"solution\": \"{A_SOLVED}\"\n}}"),
        format!("{{\"value\":{nested},\"solution\":{solved}}}"),
        format!("{{\n \"solution\": {solved},\n \"puzzle\": {nested}\n}}"),
    ];
    assert_all(texts.iter().map(|text| (format!("{text}\n{text}\n"), vec![ok(A); 2])));
    assert_all(
        texts[3..].iter().map(|text| (format!("[{}]", [&**text; 30].join(",")), vec![ok(A); 30])),
    );
    assert_all([
        (format!("{A}\n{A_SOLVED}"), vec![ok(A), ok(A_SOLVED)]),
        (format!("{B} {A_SOLVED}"), vec![ok(B), ok(A_SOLVED)]),
        (format!("{A} {B}"), vec![ok(A), ok(B)]),
    ]);
}

#[test]
fn rows_of_different_grids_are_never_joined() {
    let (a, b) = (PLAIN.write(A), PLAIN.write(B));
    let banded = |grid: &str| [&grid[..30], &grid[30..60], &grid[60..]].join("\n");
    let (banded_a, banded_b) = (banded(&a), banded(&b));
    let error = |line, rows| Err((line, 1, RowCount(rows)));
    assert_all([
        (format!("{a}\n{b}\n{a}\n{b}"), vec![ok(A), ok(B), ok(A), ok(B)]),
        ([&*banded_a, &*banded_b].repeat(2).join("\n\n"), vec![ok(A), ok(B), ok(A), ok(B)]),
        (format!("{}\n{b}", &a[..60]), vec![error(1, 6), ok(B)]),
        (format!("{}\n{}\n{b}", &a[..80], &a[..80]), vec![error(1, 8), error(10, 8), ok(B)]),
        (format!("{}{b}", &a[..80]), vec![error(1, 17)]),
        (format!("{}\n\n{banded_b}", &banded_a[10..]), vec![error(1, 8), ok(B)]),
        (format!("{banded_b}\n\n{}", &banded_a[10..]), vec![ok(B), error(13, 8)]),
        (format!("{b}\n\n{}", &a[..20]), vec![ok(B), error(11, 2)]),
        (format!("{banded_a}\n{banded_b}\n").repeat(2), vec![ok(A), ok(B), ok(A), ok(B)]),
        (format!("{banded_a}\n\n{}", &b[..30]), vec![error(1, 12)]),
    ]);
}

#[test]
fn a_margin_is_told_from_an_empty_column_or_refused() {
    let indented = Layout("", ",", [",", ""], "\n", BARE);
    assert_all([
        (indented.write(A), vec![ok(A)]),
        (SHEET.write(A).replacen(",,", ",0,", 9), vec![ok(A)]),
        (
            Layout("0", ",", BARE, "\n", BARE)
                .write(B)
                .replace(",0\n", ",\n")
                .trim_end_matches('0')
                .to_owned(),
            vec![Err((1, 1, AmbiguousGrid))],
        ),
        (indented.write(B), vec![Err((1, 1, AmbiguousGrid))]),
    ]);
}

#[test]
fn two_cells_in_one_field_never_move_the_others_along() {
    let sheet = SHEET.write(A);
    let flat = Layout("", ",", BARE, ",", BARE).write(A).replacen("5,3", "5 3", 1);
    for text in [sheet.replacen('3', "3 4", 1), format!("x = {sheet}"), flat] {
        let found = read(&text);
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{text}\n{found:?}");
    }
}

#[test]
fn the_number_of_a_puzzle_is_never_taken_for_a_clue() {
    let a = SHEET.write(A);
    let sparse = format!("{}{}", &A[..9], ".".repeat(72));
    let lone_clue = format!("5........{}", &A[9..]);
    let beside = |line| format!("5{}", Layout("", ",", [",", ""], "\n", BARE).write(line));
    assert_all([
        (format!("5,,,,,,,,\n{a}"), vec![ok(A)]),
        (format!("5,,,,,,,,\n{a}\n4,,,,,,,,\n{a}\n6,,,,,,,,\n{a}"), vec![ok(A); 3]),
        (format!("1,,,,,,,,\n{}", SHEET.write(&sparse)), vec![Err((1, 1, AmbiguousGrid))]),
        (SHEET.write(&lone_clue), vec![ok(&lone_clue)]),
        (beside(A), vec![ok(A)]),
        (beside(&sparse), vec![Err((1, 1, AmbiguousGrid))]),
        (beside(&sparse.replace('5', "1")), vec![Err((1, 1, AmbiguousGrid))]),
    ]);
}

#[test]
fn labels_do_not_stand_in_for_a_lost_row_or_column() {
    let eight_rows = Layout("0", ",", BARE, "\n", BARE).write(&A[9..]);
    let numbered = Layout(".", " ", ["# ", ""], "\n", BARE).rows(A);
    let eight_columns: Vec<_> = numbered.iter().map(|row| &row[..row.len() - 2]).collect();
    assert_all([
        (format!("0,1,2,3,4,5,6,7,8\n{eight_rows}"), vec![Err((2, 1, RowCount(8)))]),
        (format!("1,2,3,4,5,6,7,8,9\n{eight_rows}"), vec![Err((2, 1, RowCount(8)))]),
        (eight_columns.join("\n"), vec![Err((1, 1, AmbiguousGrid))]),
    ]);
}

#[test]
fn fifteen_digits_and_then_zeros_are_a_rounded_number() {
    let padded = |len| format!("{:0<81}", A[..len].replace('.', "0"));
    let (rounded, one_row) = (padded(15), padded(9));
    assert_all([
        (format!("{rounded}\n"), vec![Err((1, 1, ScientificNotation))]),
        (format!("7,{rounded},easy"), vec![Err((1, 3, ScientificNotation))]),
        (format!("{one_row}\n"), vec![ok(&one_row.replace('0', "."))]),
    ]);
    assert_eq!(Board::read(&rounded).unwrap_err().kind(), ScientificNotation);
}

#[test]
fn a_line_that_was_cut_off_is_an_error_whatever_stands_beside_it() {
    let cases = [
        (A[..15].to_owned(), (1, 1, BoardLength(15))),
        (format!("2,{},easy", &A[..35]), (1, 3, BoardLength(35))),
        (format!("2,{},easy", A[..35].replace('.', "0")), (1, 3, BoardLength(35))),
        (format!("{},{A_SOLVED}", &A[..20]), (1, 1, BoardLength(20))),
    ];
    assert_all(cases.map(|(text, error)| (text, vec![Err(error)])));
}

#[test]
fn a_board_in_an_unknown_layout_is_an_error() {
    let mut texts = vec![
        Layout("0", "][", ["[", "]"], "\n", BARE).write(A),
        Layout(" ", "}{", ["\\setrow {", "}"], "\n", BARE).write(A),
        Layout(" ", " & ", ["", " \\\\ \\hline"], "\n", BARE).write(A),
        format!("{:?}", A.bytes().map(|cell| [cell.saturating_sub(b'0')]).collect::<Vec<_>>()),
    ];
    texts.push(format!("{:81}", "1  2  3  4  5  6  7  8  9    12    34    56    78"));
    for blank in ["o", "O", "#", "b", "e", "@", "=", "~", "/", " "] {
        for (between, rows) in [("", ""), ("", "\n"), (" ", "\n")] {
            texts.extend([A, B].map(|line| {
                Layout(".", between, BARE, rows, BARE).write(line).replace('.', blank)
            }));
        }
    }
    for text in texts {
        let found = read(&format!("{text}\n{A_SOLVED}\n"));
        assert!(matches!(&found[..], [Err(_), last] if *last == ok(A_SOLVED)), "{text}\n{found:?}");
        assert!(matches!(read(&text)[..], [Err(_)]), "{text}");
    }
}

#[test]
fn a_header_tells_which_of_82_fields_is_no_cell() {
    let numbers = (0..81).map(|number| number.to_string()).collect::<Vec<_>>().join(",");
    for blank in ["0", ""] {
        let [a, b] = [A, B].map(|line| Layout(blank, ",", BARE, ",", BARE).write(line));
        assert_all([
            (format!(",{numbers}\n0,{a}\n1,{b}\n10,{a}"), vec![ok(A), ok(B), ok(A)]),
            (format!("{numbers},grade\n{a},3\n{b},0"), vec![ok(A), ok(B)]),
            (format!("{numbers},\n{a},\n{b},"), vec![ok(A), ok(B)]),
            (format!("1,{a}"), vec![Err((1, 1, BoardLength(82)))]),
        ]);
    }
}

#[test]
fn the_punctuation_of_a_sentence_does_no_harm() {
    assert_all([
        (format!("Try this: {}.", A.replace('.', "0")), vec![ok(A)]),
        (format!("Try this: {A}."), vec![Err((1, 11, BoardLength(82)))]),
        (format!("Set {{1\n{A}\n{A_SOLVED}\n{B}"), vec![ok(A), ok(A_SOLVED), ok(B)]),
    ]);
}

#[test]
fn spaces_are_blanks_only_between_bars() {
    let grid = format!("{:#}", A.parse::<Board>().unwrap()).replace('.', " ");
    let framed: Vec<_> = grid.lines().map(|line| format!("| {line} |")).collect();
    let tall = Layout(" ", "  |  ", ["|  ", "  |"], "", BARE);
    let spacer = &tall.rows(B)[0];
    let tall = tall
        .rows(A)
        .iter()
        .map(|row| format!("+--+\n{spacer}\n{row}\n{spacer}\n"))
        .collect::<Vec<_>>();
    assert_all([(grid, vec![ok(A)]), (framed.join("\n"), vec![ok(A)])]);
    let found = read(&tall.concat());
    assert!(!found.is_empty() && found.iter().all(Result::is_err), "{found:?}");
}

/// Nine lines with spaces for blanks, and `bar` around or only between the boxes.
fn boxed(line: &str, bar: &str, [before, after]: [&str; 2]) -> Vec<String> {
    let spaced = Layout(" ", " ", BARE, "", BARE).rows(line).into_iter().zip('A'..);
    let row = |(row, label): (String, char)| {
        let boxes = [&row[..5], &row[6..11], &row[12..]].join(&format!(" {bar} "));
        let [before, after] = [before, after].map(|end| end.replace('|', bar));
        format!("{before}{boxes}{after}").replace('@', &label.to_string())
    };
    spaced.map(row).collect()
}

#[test]
fn thick_bars_place_cells_as_thin_ones_do_and_a_lost_bar_is_reported() {
    for (line, bar) in [A, B, A_SOLVED].into_iter().flat_map(|line| [(line, "|"), (line, "||")]) {
        for ends in [BARE, ["| ", " |"], ["@ | ", " |"], ["@ | ", " | @"]] {
            let mut rows = boxed(line, bar, ends);
            assert_all([(rows.join("\n"), vec![ok(line)])]);
            let last_bar = rows[4].rmatch_indices(bar).nth(usize::from(ends != BARE)).unwrap().0;
            rows[4].truncate(last_bar);
            let found = read(&rows.join("\n"));
            assert!(!found.is_empty() && found.iter().all(Result::is_err), "{rows:#?}\n{found:?}");
        }
    }
}

#[test]
fn a_date_beside_a_grid_of_digits_is_no_short_row() {
    let [a, b] = [A, B].map(|line| Layout("0", "", BARE, "\n", BARE).write(line));
    for date in ["20240115", "15012024", "1703500000"] {
        assert_all([
            (format!("{date}\n{a}"), vec![ok(A)]),
            (format!("{a}\n{date}"), vec![ok(A)]),
            (format!("{date}\n{a}\n{date}\n{b}\n").repeat(2), vec![ok(A), ok(B), ok(A), ok(B)]),
            (format!("{date}\n{}", &a[10..]), vec![Err((1, 1, RowLength(date.len())))]),
        ]);
    }
}

#[test]
fn only_the_puzzle_section_of_an_sdk_file_counts() {
    let (puzzle, state) = (PLAIN.write(A), PLAIN.write(A_SOLVED));
    assert_all([
        (format!("#B 27/08/2009\n[Puzzle]\n{puzzle}\n[State]\n{state}\n[Other]\n{A}"), vec![ok(A)]),
        (format!("[Puzzle]\n{puzzle}\n[State]\n{state}\n\n{B}\n{B}\n"), vec![ok(A), ok(B), ok(B)]),
        (format!("[puzzle]\nx=\"{A}\"\n[bonus]\nx=\"{B}\""), vec![ok(A), ok(B)]),
        (format!("[Puzzle]\n{A}\n[Solution]\n{A_SOLVED}\n"), vec![ok(A)]),
        (format!("[Puzzle]\n{A}\n[Hard]\n{}", &B[1..]), vec![ok(A), Err((4, 1, BoardLength(80)))]),
        (format!("[State]\n{state}\n[Puzzle]\n{puzzle}"), vec![ok(A)]),
        (format!("[Easy]\n{A}\n[code]\n{B}"), vec![ok(A), ok(B)]),
    ]);
}

#[test]
fn other_text_gives_nothing() {
    let texts = [
        String::new(),
        ["-", "_", "*", "="].map(|rule| rule.repeat(81)).join("\n"),
        "sha1 da39a3ee5e6b4b0d3255bfef95601890afd80709 at 1703500000000000000".to_owned(),
        "id,rating\n1,2.3\n2,4.5\n".repeat(9),
        "v10.0.19041.1288 at 192.168.100.200, 0.1234567890123456, 10000000..20000000".to_owned(),
        "Hard puzzles ................12".to_owned(),
        (1..200).map(|number| format!("{number}\n")).collect::<Vec<_>>().concat(),
        "Row 3 has 1, 2, 4, 5, 7, 8 and 9 already.".to_owned(),
    ];
    assert_all(texts.map(|text| (text, vec![])));
    assert_eq!(read(&"order 123456788 shipped\n".repeat(9)), [Err((1, 1, AmbiguousGrid))]);
}

#[test]
fn read_wants_exactly_one_board() {
    let kind = |text: &str| Board::read(text).map_err(|error| (error.line(), error.kind()));
    assert_eq!(kind(&SHEET.write(A)), Ok(A.parse().unwrap()));
    assert_eq!(kind("hello"), Err((1, NoBoard)));
    assert_eq!(kind(&format!("{A}\n{B}")), Err((2, SecondBoard)));
    assert_eq!(kind(&format!("{A}\n{}", &B[1..])), Err((2, BoardLength(80))));
}

#[test]
fn a_line_comes_out_as_soon_as_it_ends_and_the_state_is_small() {
    let mut reader = Reader::new();
    assert_eq!(reader.feed(&format!("{A} # first")).count(), 0);
    assert_eq!(reader.feed("\n").count(), 1);
    assert!(size_of::<Reader>() < 6 * 1024, "{}", size_of::<Reader>());
}

#[test]
fn a_long_word_reads_the_same_in_pieces() {
    let text = format!("{A}{}123456789", "é".repeat(41));
    let (mut reader, mut found) = (Reader::new(), Vec::new());
    text.chars().for_each(|each| found.extend(reader.feed(&each.to_string())));
    let errors = found.into_iter().chain(reader.finish()).map(Result::unwrap_err);
    let errors: Vec<_> = errors.map(|error| (error.column(), error.kind())).collect();
    assert_eq!(errors, [(82, Character('é'))]);
    assert_eq!(read(&text), [Err((1, 82, Character('é')))]);
}

/// Pieces of boards and layouts in any order.
fn jumble() -> impl Strategy<Value = String> {
    let excerpt = (0..LAYOUTS.len(), 0..200usize, 0..400usize).prop_map(|(layout, skip, take)| {
        LAYOUTS[layout].write(A).chars().skip(skip.saturating_sub(100)).take(take).collect()
    });
    let part =
        prop_oneof![excerpt, Just(format!("{B}\r\n")), "[\r\n,|\\[\\]{}\\\\ 1.]{0,4}", ".{0,3}"];
    prop::collection::vec(part, 0..12).prop_map(|parts| parts.concat())
}

proptest! {
    #![proptest_config(crate::common::seeded(2000))]

    #[test]
    fn where_the_pieces_are_cut_makes_no_difference(text in jumble(), size in 1..100usize) {
        let feed = |size| {
            let (mut reader, mut found) = (Reader::new(), Vec::new());
            for piece in text.chars().collect::<Vec<_>>().chunks(size) {
                found.extend(reader.feed(&String::from_iter(piece)));
            }
            found.into_iter().chain(reader.finish()).collect::<Vec<_>>()
        };
        let whole = feed(usize::MAX);
        prop_assert_eq!(&feed(size), &whole);
        let boards = whole.into_iter().map(|result| result.map(|found| found.board));
        prop_assert!(boards.eq(Board::read_all(&text)));
    }
}
