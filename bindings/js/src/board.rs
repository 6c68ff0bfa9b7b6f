//! Questions about the board in a text.

use sudokit_bindings::board as common;
use sudokit_bindings::sudokit::{
    self,
    variant::{Board, Solver},
};
use wasm_bindgen::prelude::*;

use crate::host::{Result, timer};
use crate::language::Language;

pub fn parse(text: &str) -> Result<Board> {
    // A classic line just as an earlier call wrote it needs no search for its format.
    if let Ok(board) = text.parse::<sudokit::Board>()
        && board.to_string() == text
    {
        return Ok(board.into());
    }
    Ok(common::read(text, None)?)
}

#[wasm_bindgen]
pub fn read(text: &str, kind: Option<String>) -> Result<String> {
    Ok(common::whole(&common::read(text, kind.as_deref())?)?)
}

#[wasm_bindgen]
pub fn read_all(text: &str, kind: Option<String>) -> Result<Vec<String>> {
    common::read_all(text, kind.as_deref())?.iter().map(|board| Ok(common::whole(board)?)).collect()
}

#[wasm_bindgen]
pub fn line(board: &str) -> Result<String> {
    Ok(parse(board)?.to_string())
}

#[wasm_bindgen]
pub fn from_digits(digits: &[u8], kind: Option<String>) -> Result<String> {
    Ok(common::empty(digits.len(), kind.as_deref())?.with_digits(digits)?.to_string())
}

#[wasm_bindgen]
pub fn size(board: &str) -> Result<usize> {
    Ok(parse(board)?.size())
}

#[wasm_bindgen]
pub fn grids(board: &str) -> Result<Vec<String>> {
    Ok(parse(board)?.grids().iter().map(ToString::to_string).collect())
}

#[wasm_bindgen]
pub fn cells(board: &str) -> Result<Vec<String>> {
    Ok(parse(board)?.cells().map(|cell| cell.to_string()).collect())
}

#[wasm_bindgen]
pub fn digits(board: &str) -> Result<Vec<u8>> {
    Ok(parse(board)?.digits().into())
}

#[wasm_bindgen]
pub fn about(board: &str) -> Result<String> {
    Ok(common::about(&parse(board)?))
}

#[wasm_bindgen]
pub fn rules(board: &str) -> Result<String> {
    Ok(common::rules(&parse(board)?)?)
}

#[wasm_bindgen]
pub fn regions(board: &str) -> Result<Option<Vec<u32>>> {
    Ok(common::regions(&parse(board)?))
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
    Ok(common::conflicts(&parse(board)?))
}

#[wasm_bindgen]
pub fn solve(board: &str, time_limit: Option<f64>) -> Result<String> {
    Ok(Solver::new(&parse(board)?).stop_when(timer(time_limit)).solve()?.to_string())
}

#[wasm_bindgen]
pub fn count_solutions(board: &str, limit: u64, time_limit: Option<f64>) -> Result<u64> {
    Ok(Solver::new(&parse(board)?).stop_when(timer(time_limit)).count_solutions(limit)?)
}

#[wasm_bindgen]
pub fn verify(board: &str, answer: &str) -> Result<String> {
    Ok(common::verdict(&parse(board)?.verify(answer)))
}

#[wasm_bindgen]
pub fn verify_board(board: &str, answer: &str) -> Result<String> {
    Ok(common::verdict(&parse(board)?.verify_board(&parse(answer)?)))
}

#[wasm_bindgen]
pub fn rules_text(board: &str, language: &Language) -> Result<String> {
    Ok(parse(board)?.rules_text(&language.0))
}

#[wasm_bindgen]
pub fn svg(board: &str, entries: Option<String>, has_colour: bool) -> Result<String> {
    let entries = entries.as_deref().map(parse).transpose()?;
    Ok(common::svg(&parse(board)?, entries.as_ref(), has_colour)?)
}

#[wasm_bindgen]
pub fn to_link(board: &str) -> Result<String> {
    Ok(parse(board)?.to_link()?)
}

#[wasm_bindgen]
pub fn to_fpuzzles(board: &str) -> Result<String> {
    Ok(parse(board)?.to_fpuzzles()?)
}

#[wasm_bindgen]
pub fn to_words(board: &str, language: &Language) -> Result<String> {
    Ok(parse(board)?.to_words(&language.0))
}

#[wasm_bindgen]
pub fn record(board: &str) -> Result<String> {
    Ok(common::to_json(&parse(board)?)?)
}
