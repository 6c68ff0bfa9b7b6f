//! From the text of a board to that of another.

use sudokit_bindings::board::whole;
use sudokit_bindings::edit;
use wasm_bindgen::prelude::*;

use crate::board::parse;
use crate::host::Result;

#[wasm_bindgen]
pub fn empty(kind: Option<String>) -> Result<String> {
    Ok(whole(&edit::empty(kind.as_deref())?)?)
}

#[wasm_bindgen]
pub fn with_rule(board: &str, rule: &str) -> Result<String> {
    Ok(whole(&edit::with_rule(parse(board)?, rule)?)?)
}

#[wasm_bindgen]
pub fn without_rule(board: &str, index: u64) -> Result<String> {
    Ok(whole(&edit::without_rule(parse(board)?, index)?)?)
}

#[wasm_bindgen]
pub fn with_digit(board: &str, cell: &str, digit: u8) -> Result<String> {
    Ok(whole(&edit::with_digit(&parse(board)?, cell, digit)?)?)
}

#[wasm_bindgen]
pub fn with_regions(board: &str, regions: Option<Vec<u8>>) -> Result<String> {
    Ok(whole(&edit::with_regions(&parse(board)?, regions)?)?)
}

#[wasm_bindgen]
pub fn with_about(
    board: &str,
    title: Option<String>,
    author: Option<String>,
    rules_text: Option<String>,
) -> Result<String> {
    Ok(whole(&edit::with_about(parse(board)?, [title, author, rules_text]))?)
}

#[wasm_bindgen]
pub fn turned(board: &str, quarters: i32) -> Result<String> {
    Ok(whole(&parse(board)?.turned(quarters)?)?)
}

#[wasm_bindgen]
pub fn mirrored(board: &str) -> Result<String> {
    Ok(whole(&parse(board)?.mirrored()?)?)
}

#[wasm_bindgen]
pub fn relabelled(board: &str, labels: &[u8]) -> Result<String> {
    Ok(whole(&parse(board)?.relabelled(labels)?)?)
}

#[wasm_bindgen]
pub fn disguised(board: &str, seed: u64) -> Result<String> {
    Ok(whole(&parse(board)?.disguised(seed)?)?)
}

#[wasm_bindgen]
pub fn canonical(board: &str) -> Result<String> {
    Ok(whole(&parse(board)?.canonical()?)?)
}
