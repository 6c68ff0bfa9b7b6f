//! In a damaged text, every board that comes out is one that was written, and any loss is reported.

use sudokit::Generator;

use super::layouts::{LAYOUTS, Layout};
use super::{A, A_SOLVED, B, ok, read};

/// Lines of 81 cells: the fixed ones, and puzzles with few enough clues to hide a shifted row.
fn boards() -> Vec<String> {
    let puzzles = (0..5).map(|seed| Generator::new(seed).generate().givens().to_string());
    [A, B, A_SOLVED].map(String::from).into_iter().chain(puzzles).collect()
}

/// The rows of `line` with one lost, doubled or cut short.
fn damaged(layout: &Layout, line: &str) -> Vec<Vec<String>> {
    let rows = layout.rows(line);
    let mut all = Vec::new();
    for row in 0..9 {
        let short = layout.rows(&line[..9 * row + 8]).remove(row);
        all.push([&rows[..row], &rows[row + 1..]].concat());
        all.push([&rows[..=row], &rows[row..]].concat());
        all.push([&rows[..row], &[short], &rows[row + 1..]].concat());
    }
    all
}

/// Whether the damaged `text` is also how an intact board is written: its title row or its margin
/// takes the place of the lost row, or its extra row is empty and lies at the edge.
fn is_intact(layout: &Layout, rows: &[String]) -> bool {
    let is_empty = |row: &String| !row.contains(|symbol: char| symbol.is_ascii_digit());
    match rows.len() {
        8 => layout.0.is_empty() && layout.4[0].contains("\n,,,,,,,,\n"),
        10 => is_empty(&rows[0]) || is_empty(&rows[9]),
        _ => false,
    }
}

#[track_caller]
fn assert_none(wrong: &[String]) {
    let sample: Vec<_> = wrong.iter().step_by(wrong.len() / 12 + 1).map(String::as_str).collect();
    assert!(wrong.is_empty(), "{} texts, such as\n{}", wrong.len(), sample.join("\n\n"));
}

#[test]
fn a_lost_doubled_or_short_row_is_reported_and_reading_goes_on() {
    let mut wrong = Vec::new();
    for line in boards() {
        for layout in LAYOUTS {
            for rows in damaged(layout, &line).iter().filter(|rows| !is_intact(layout, rows)) {
                let text = [layout.write(A), layout.join(rows), layout.write(B)].join("\n\n\n");
                let found = read(&text);
                let is_sound = matches!(&found[..], [first, middle @ .., last]
                    if [first, last] == [&ok(A), &ok(B)] && !middle.is_empty()
                        && (middle == [ok(&line)] || middle.iter().all(Result::is_err)));
                if !is_sound {
                    wrong.push(format!("{}\ngave {found:?}", layout.join(rows)));
                }
            }
        }
    }
    assert_none(&wrong);
}

#[test]
fn grids_side_by_side_are_read_apart_or_reported() {
    let (boards, mut wrong) = (boards(), Vec::new());
    for layout in LAYOUTS.iter().filter(|layout| layout.3.contains('\n')) {
        for lines in boards.windows(2).chain(boards.windows(3)) {
            for between in ["   ", "\t", " | ", "  ->  "] {
                let row = |row| Vec::from_iter(lines.iter().map(|l| layout.rows(l).remove(row)));
                let text = layout.join(&Vec::from_iter((0..9).map(|n| row(n).join(between))));
                let found = read(&text);
                let is_read = |line: &String| found.contains(&ok(line));
                // What follows the start of a comment is no loss.
                let is_comment = layout.2[1].contains("//");
                if !found.iter().flatten().all(|board| lines.contains(board))
                    || !(lines.iter().all(is_read)
                        || found.iter().any(Result::is_err)
                        || is_comment)
                {
                    wrong.push(format!("{text}\ngave {found:?}"));
                }
            }
        }
    }
    assert_none(&wrong);
}

#[test]
fn stacks_without_gaps_are_read_whole() {
    let (boards, mut wrong) = (boards(), Vec::new());
    let lines: Vec<_> = boards.iter().filter(|&line| line != B).collect();
    for layout in LAYOUTS {
        for count in 2..=lines.len() {
            let texts: Vec<_> = lines[..count].iter().map(|line| layout.write(line)).collect();
            let found = read(&texts.join("\n"));
            if !found.iter().cloned().eq(lines[..count].iter().map(|line| ok(line))) {
                wrong.push(format!("{count} of\n{}\ngave {found:?}", texts[0]));
                break;
            }
        }
    }
    assert_none(&wrong);
}

#[test]
fn lines_drawn_with_the_blank_are_never_rows() {
    let rows = Layout("-", "", ["", ""], "\n", ["", ""]).rows(A);
    let grid = Vec::from_iter(rows.chunks(3).map(|band| band.join("\n"))).join("\n---------\n");
    for count in 1..5 {
        let found = read(&vec![&*grid; count].join("\n"));
        assert!(!found.is_empty() && found.iter().all(Result::is_err), "{count}: {found:?}");
    }
}
