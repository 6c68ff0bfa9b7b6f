//! Questions about the board in a text.

use serde_json::json;
use sudokit_bindings::Board;
use wasm_bindgen::prelude::*;

use crate::host::{Result, timer};
use crate::language::Language;

pub fn parse(text: &str) -> Result<Board> {
    // A classic line just as an earlier call wrote it needs no search for its format.
    if let Ok(board) = text.parse().map(Board::Classic)
        && board.to_string() == text
    {
        return Ok(board);
    }
    Ok(Board::read(text, None)?)
}

#[wasm_bindgen]
pub fn read(text: &str, kind: Option<String>) -> Result<String> {
    Ok(Board::read(text, kind.as_deref())?.to_string())
}

#[wasm_bindgen]
pub fn read_all(text: &str, kind: Option<String>) -> Result<Vec<String>> {
    Ok(Board::read_all(text, kind.as_deref())?.iter().map(Board::to_string).collect())
}

#[wasm_bindgen]
pub fn from_digits(digits: &[u8], kind: Option<String>) -> Result<String> {
    Ok(Board::empty(digits.len(), kind.as_deref())?.with_digits(digits)?.to_string())
}

#[wasm_bindgen]
pub fn digits(board: &str) -> Result<Vec<u8>> {
    Ok(parse(board)?.digits())
}

#[wasm_bindgen]
pub fn is_valid(board: &str) -> Result<bool> {
    Ok(parse(board)?.is_valid())
}

#[wasm_bindgen]
pub fn is_solved(board: &str) -> Result<bool> {
    Ok(parse(board)?.is_solved())
}

#[wasm_bindgen]
pub fn conflicts(board: &str) -> Result<Vec<String>> {
    Ok(parse(board)?.conflicts())
}

#[wasm_bindgen]
pub fn solve(board: &str, time_limit: Option<f64>) -> Result<String> {
    Ok(parse(board)?.solve(&mut timer(time_limit))?.to_string())
}

#[wasm_bindgen]
pub fn count_solutions(board: &str, limit: u64, time_limit: Option<f64>) -> Result<u64> {
    Ok(parse(board)?.count_solutions(limit, &mut timer(time_limit))?)
}

#[wasm_bindgen]
pub fn verify(board: &str, answer: &str) -> Result<String> {
    let verdict = parse(board)?.to_variant().verify(answer);
    let record = json!({
        "kind": verdict.name(),
        "correct": verdict.is_correct(),
        "cells": verdict.cells(),
        "text": verdict.to_string(),
    });
    Ok(record.to_string())
}

#[wasm_bindgen]
pub fn rules_text(board: &str, language: &Language) -> Result<String> {
    Ok(parse(board)?.rules_text(&language.0))
}

#[wasm_bindgen]
pub fn svg(board: &str, entries: Option<String>, has_colour: bool) -> Result<String> {
    let entries = entries.as_deref().map(parse).transpose()?;
    Ok(parse(board)?.svg(entries.as_ref(), has_colour)?)
}

#[wasm_bindgen]
pub fn record(board: &str) -> Result<String> {
    Ok(parse(board)?.to_json()?)
}
