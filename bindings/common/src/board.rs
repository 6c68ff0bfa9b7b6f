//! Making boards, and what is said about them.

use serde_json::{Value, json};
use sudokit::variant::{About, Board, Kind, Svg, Verdict};

use crate::error::{ErrorKind, Result, named};

/// The one board in `text`. The `kind` tells what plain text cannot.
pub fn read(text: &str, kind: Option<&str>) -> Result<Board> {
    Ok(match kind {
        Some(kind) => Board::read_as(text, named(kind)?)?,
        None => Board::read(text)?,
    })
}

/// Every board in `text`, or the first error.
pub fn read_all(text: &str, kind: Option<&str>) -> Result<Vec<Board>> {
    let boards: std::result::Result<_, _> = match kind {
        Some(kind) => Board::read_all_as(text, named(kind)?).collect(),
        None => Board::read_all(text).collect(),
    };
    Ok(boards?)
}

/// The empty board of a `kind`, or else the plain one that has so many `cells`.
pub fn empty(cells: usize, kind: Option<&str>) -> Result<Board> {
    match kind.map(named::<Kind>).transpose()? {
        Some(kind) => kind.empty_board().ok_or_else(|| {
            ErrorKind::Argument.because(format_args!(
                "each {kind} puzzle has its own cages, lines or regions, which digits cannot hold; \
                 take such puzzles one at a time, from sudokit.generate or sudokit.read"
            ))
        }),
        None if cells.isqrt().pow(2) == cells => Ok(Board::new(cells.isqrt())?),
        None => Err(ErrorKind::Argument.because(format_args!("{cells} cells make no square"))),
    }
}

/// The names of the cells that break a rule together, in reading order.
pub fn conflicts(board: &Board) -> Vec<String> {
    board.conflicting_cells().iter().map(ToString::to_string).collect()
}

/// The title, the author and the rules text, as a JSON object with those that there are.
pub fn about(board: &Board) -> String {
    let About { title, author, rules_text, .. } = board.about();
    let texts = [("title", title), ("author", author), ("rules_text", rules_text)].into_iter();
    Value::from_iter(texts.filter_map(|(key, text)| Some((key, text.as_deref()?)))).to_string()
}

/// The rules, as a JSON list.
pub fn rules(board: &Board) -> Result<String> {
    Ok(serde_json::to_string(board.rules())?)
}

/// The region of each cell, if there are regions.
pub fn regions(board: &Board) -> Option<Vec<u32>> {
    board.cells().map(|cell| Some(board.region(cell)? as u32)).collect()
}

/// The versioned record of the size, regions, rules and digits.
pub fn to_json(board: &Board) -> Result<String> {
    Ok(serde_json::to_string(board)?)
}

/// A text that [`read`] reads back as the board, with the words that came with it.
pub fn whole(board: &Board) -> Result<String> {
    if board.about().has_words() { to_json(board) } else { Ok(board.to_string()) }
}

/// A verdict, as JSON.
pub fn verdict(verdict: &Verdict) -> String {
    let record = json!({
        "kind": verdict.name(),
        "correct": verdict.judgement(),
        "cells": verdict.cells(),
        "text": verdict.to_string(),
    });
    record.to_string()
}

/// A picture, with the digits of `entries` in the empty cells.
pub fn svg(givens: &Board, entries: Option<&Board>, has_colour: bool) -> Result<String> {
    let entries = givens.with_digits(entries.unwrap_or(givens).digits())?;
    let svg = Svg::new(givens).entries(&entries);
    Ok(if has_colour { svg } else { svg.black_and_white() }.to_string())
}
