//! Whole records, and answers in free text.

use sudokit::variant::{self, Board, Verdict};

const PUZZLE: &str =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const SOLUTION: &str =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

/// A line for each row, made from its number and its cells.
fn rows(line: &str, between: &str, row: impl Fn(usize, String) -> String) -> String {
    let cells = Vec::from_iter(line.chars().map(String::from));
    let rows = (1..).zip(cells.chunks(line.len().isqrt()));
    rows.map(|(nth, cells)| row(nth, cells.join(between)) + "\n").collect()
}

fn layouts(line: &str) -> Vec<String> {
    let board: sudokit::Board = line.parse().unwrap();
    let ruling = |columns| "|:-:".repeat(columns) + "|\n";
    let table = rows(line, " | ", |_, row| format!("| {row} |")).replace('.', " ");
    vec![
        line.into(),
        format!("Attempt 2: **{line}**"),
        format!("```text\n{board:#}\n```"),
        board.framed().to_string(),
        rows(line, "", |_, row| row),
        rows(line, " ", |nth, row| format!("Row {nth}: {row}")),
        rows(line, " ", |nth, row| format!("{nth}. {row}")),
        rows(line, ", ", |_, row| format!("- [{row}],")),
        rows(line, " & ", |_, row| format!("{row} \\\\ \\hline")),
        table.replacen('\n', &format!("\n{}", ruling(9)), 1),
        format!("{}|\n{}{table}", "|  ".repeat(9), ruling(9)),
        format!(
            "| | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n{}{}",
            ruling(10),
            rows(line, " | ", |nth, row| format!("| **{nth}** | {row} |"))
        ),
        serde_json::json!({"grid": rows(line, "", |_, row| row)}).to_string(),
    ]
}

#[test]
fn the_last_attempt_counts_in_any_layout() {
    let puzzle = Board::read(PUZZLE).unwrap();
    let wrong = SOLUTION.replacen("46", "64", 1);
    let columns = rows(&wrong, " ", |nth, row| format!("Column {nth}: {row}"));
    let chatter = "Each row has 1, 2, 3, 4, 5, 6, 7, 8, 9.";
    for ((blank, right), wrong) in
        layouts(PUZZLE).iter().zip(layouts(SOLUTION)).zip(layouts(&wrong))
    {
        for text in [
            right.clone(),
            format!(
                "The puzzle:\n{blank}\nFirst try:\n{wrong}\nNo, wait.\n{right}\n{chatter}\n{columns}"
            ),
            format!("{chatter}\n\n{right}\nwhich solves\n{blank}"),
            format!("{blank}\n\n{right}").replace('\n', "\r\n"),
        ] {
            assert_eq!(puzzle.verify(&text), Verdict::Correct, "{text}");
        }
        assert_eq!(puzzle.verify(&format!("{right}\nOr rather:\n{wrong}")).name(), "rule-broken");
        assert_eq!(puzzle.verify(blank).cells().len(), 51, "{blank}");
    }
    assert!(puzzle.verify(&format!("It is {SOLUTION}. Done.")).is_correct());
}

#[test]
fn a_grid_of_another_shape_is_no_board() {
    let puzzle = Board::read(PUZZLE).unwrap();
    let grid = rows(SOLUTION, "", |_, row| row);
    for text in [
        "",
        "é",
        &SOLUTION[1..],
        &format!("{SOLUTION}1"),
        &grid[10..],
        &format!("{grid}{}", &grid[..10]),
    ] {
        assert_eq!(puzzle.verify(text), Verdict::NoBoard, "{text}");
    }
}

#[test]
fn large_grids_are_read_as_letters_or_numbers() {
    let digits = Vec::from_iter((0..256).map(|at| ((at / 16 * 4 + at / 64 + at) % 16 + 1) as u8));
    let empty = Board::new(16).unwrap();
    let full = empty.with_digits(&digits).unwrap();
    let nested = Vec::from_iter(digits.chunks(16));
    let numbers = [format!("{digits:?}"), format!("{nested:?}"), format!("{nested:#?}")];
    for text in
        [format!("{full}"), format!("{full:#}"), full.framed().to_string()].iter().chain(&numbers)
    {
        assert_eq!(
            empty.verify(&format!("I have a grid:\n{text}\nBye")),
            Verdict::Correct,
            "{text}"
        );
    }
    let too_large = numbers[0].replacen('1', "17", 1);
    assert_eq!(empty.verify(&too_large).to_string(), "incomplete at r1c1");
}

#[test]
fn stored_records_keep_their_form() {
    let pinned = Vec::from_iter(include_str!("../samples/whole-records-1.jsonl").lines());
    let classic: sudokit::Record = serde_json::from_str(pinned[0]).unwrap();
    let small: variant::Record = serde_json::from_str(pinned[1]).unwrap();
    assert_eq!(sudokit::Puzzle::try_from(classic.puzzle).unwrap().record(), classic);
    assert_eq!(variant::Puzzle::try_from(small.puzzle.clone()).unwrap().record(), small);
    assert_eq!(serde_json::to_string(&classic).unwrap(), pinned[0]);
    assert_eq!(serde_json::to_string(&small).unwrap(), pinned[1]);
    let later = pinned[0].replacen("\"version\":1", "\"version\":2", 1);
    assert!(serde_json::from_str::<sudokit::Record>(&later).is_err());
    assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&classic).unwrap()), Ok(classic));
}
