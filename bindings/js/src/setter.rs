//! What a setter asks about the board in a text.

use sudokit_bindings::setter;
use wasm_bindgen::prelude::*;

use crate::board::parse;
use crate::host::{Result, timer};

#[wasm_bindgen]
pub fn true_candidates(board: &str, time_limit: Option<f64>) -> Result<String> {
    Ok(setter::true_candidates(&parse(board)?, &mut timer(time_limit))?)
}

#[wasm_bindgen]
pub fn differences(board: &str, time_limit: Option<f64>) -> Result<String> {
    Ok(setter::differences(&parse(board)?, &mut timer(time_limit))?)
}

#[wasm_bindgen]
pub fn spare_clues(board: &str, time_limit: Option<f64>) -> Result<String> {
    Ok(setter::spare_clues(&parse(board)?, &mut timer(time_limit))?)
}

#[wasm_bindgen]
pub fn clash(board: &str, time_limit: Option<f64>) -> Result<String> {
    Ok(setter::clash(&parse(board)?, &mut timer(time_limit))?)
}
