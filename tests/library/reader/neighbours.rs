//! What stands beside a board: labels, notes, other sizes, regions and rules.

use sudokit::ReadErrorKind::*;

use super::layouts::{BARE, Layout, NESTED, PLAIN, SHEET};
use super::{A, A_SOLVED, B, assert_all, ok, read};

const SPACED: Layout = Layout(".", " ", BARE, "\n", BARE);
const FLAT: Layout = Layout("0", ",", BARE, ",", ["[", "]"]);
const REGIONS: &str =
    "111122333111222333112222333444555666444555666444555666777888999777888999777888999";

#[test]
fn a_first_row_that_counts_up_is_cells_only_where_the_layout_says_so() {
    let solved =
        "123456789456789123789123456231564897564897231897231564312645978645978312978312645";
    let puzzle = format!("123456789{}", solved[9..].replace(['1', '4', '8'], "."));
    assert_all([
        (SPACED.write(solved), vec![ok(solved)]),
        ([solved; 4].map(|line| SPACED.write(line)).join("\n"), vec![ok(solved); 4]),
        (PLAIN.write(&puzzle), vec![ok(&puzzle)]),
        (NESTED.write(&puzzle), vec![ok(&puzzle)]),
        (SPACED.write(&puzzle), vec![Err((1, 1, AmbiguousGrid))]),
        (SHEET.write(&puzzle), vec![Err((1, 1, AmbiguousGrid))]),
    ]);
}

#[test]
fn two_kinds_of_blank_with_no_digit_are_no_board() {
    for [blank, clue] in [[".", "*"], [".", "x"], [".", "0"], ["0", "x"], ["_", "x"]] {
        for layout in [PLAIN, SPACED, Layout(".", "", BARE, "", ["", "\n"])] {
            let text = layout.write(A).replace(char::is_numeric, clue).replace('.', blank);
            assert_all([(text, vec![Err((1, 1, AmbiguousGrid))])]);
        }
    }
}

#[test]
fn regions_and_rules_make_a_variant() {
    let (givens, solution) = (FLAT.write(A), FLAT.write(A_SOLVED));
    let letters: String = REGIONS.bytes().map(|digit| char::from(digit + 48)).collect();
    let from_zero: String = REGIONS.bytes().map(|digit| char::from(digit - 1)).collect();
    let texts = [
        format!("{A} {REGIONS}"),
        format!("{from_zero},{A},{A_SOLVED}"),
        format!("{A} {letters}"),
        format!("{letters} {A}"),
        letters.clone(),
        format!("{}\n\n{}", PLAIN.write(A), PLAIN.write(&letters)),
        format!("{}\n\n{}", PLAIN.write(A), PLAIN.write(REGIONS)),
        format!("{{\"givens\":{givens},\"solution\":{solution},\"rules\":[{{\"rule\":\"odd\"}}]}}"),
        format!("{{\n\"regions\": \"none\",\n\"givens\": {}\n}}", NESTED.write(A)),
        format!("{{\"grid\":{},\"cages\":[[3,[0,1]]]}}", NESTED.write(A)),
    ];
    for text in texts {
        let found = read(&format!("{text}\n{B}\n"));
        assert!(matches!(&found[..], [Err((.., Variant)), b] if *b == ok(B)), "{text}\n{found:?}");
    }
    assert_all([(format!("{{\"rules\":[],\"regions\":null,\"givens\":{givens}}}"), vec![ok(A)])]);
}

#[test]
fn a_grid_of_another_size_is_reported() {
    for (size, between) in [4, 6, 8, 12, 16].into_iter().flat_map(|n| [(n, ""), (n, " "), (n, ",")])
    {
        let cell =
            |n: usize| if n % 3 == 1 { '.' } else { b"123456789ABCDEFG"[n * 7 % size].into() };
        let row =
            |row| Vec::from_iter((row..row + size).map(|n| cell(n).to_string())).join(between);
        let text = format!("{A}\n\n{}\n\n{B}", Vec::from_iter((0..size).map(row)).join("\n"));
        let found = read(&text);
        assert!(found.len() > 2 && found.iter().flatten().eq([A, B]), "{text}\n{found:?}");
    }
}

#[test]
fn nothing_beside_a_board_is_taken_for_one_or_hides_one() {
    let (empty, state) = (".".repeat(81), PLAIN.write(A_SOLVED));
    let strings = |between| {
        let write = |line| Layout(".", "", BARE, between, ["\"", "\""]).write(line);
        (format!("[{}]", [A, B, A, B].map(write).join(", ")), vec![ok(A), ok(B), ok(A), ok(B)])
    };
    let saved = format!("[Puzzle]\n{}\n[State]\n{state}", PLAIN.write(A));
    assert_all([
        (format!(":0000:x:{A}:{}::", "123 ".repeat(27)), vec![ok(A)]),
        (format!("[\"{empty}\",\"{A_SOLVED}\"]"), vec![ok(&empty), ok(A_SOLVED)]),
        (format!("{saved}\n{}\n{saved}", PLAIN.write(B)), vec![ok(A), ok(B), ok(A)]),
        (format!("{A}_the_hardest_of_all.png"), vec![Err((1, 83, Character('t')))]),
        (format!("+{}", &A[..80]), vec![Err((1, 1, Character('+')))]),
        (format!("**{}**", &A[..77]), vec![Err((1, 1, BoardLength(77)))]),
        (SHEET.write(A).replacen('5', "#DIV/0!", 1), vec![Err((1, 7, Character('!')))]),
        strings("\\n"),
        strings(" "),
    ]);
}
