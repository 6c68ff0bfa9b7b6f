//! Boards with one solution.

use sudokit_bindings::puzzle as common;
use sudokit_bindings::sudokit::variant::{self, Solver};
use wasm_bindgen::prelude::*;

use crate::board::parse;
use crate::host::{Result, timer};
use crate::language::Language;

#[wasm_bindgen]
pub fn levels(kind: Option<String>) -> Result<Vec<String>> {
    Ok(common::levels(kind.as_deref())?)
}

#[wasm_bindgen]
pub struct Puzzle(pub(crate) variant::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, time_limit: Option<f64>) -> Result<Self> {
        Ok(Self(Solver::new(&parse(board)?).stop_when(timer(time_limit)).puzzle()?))
    }

    pub fn generate(
        seed: u64,
        index: u64,
        kind: Option<String>,
        level: Option<String>,
        symmetry: Option<String>,
    ) -> Result<Self> {
        let generator =
            common::generator(seed, kind.as_deref(), level.as_deref(), symmetry.as_deref())?;
        Ok(Self(generator.puzzle_at(index)?))
    }

    pub fn givens(&self) -> Result<String> {
        Ok(sudokit_bindings::board::whole(&self.0.givens())?)
    }

    pub fn solution(&self) -> String {
        self.0.solution().to_string()
    }

    pub fn level(&self) -> String {
        self.0.level().to_string()
    }

    /// Such as `7.2`, or `11.0+` for a lower bound.
    pub fn rating(&self) -> Option<String> {
        self.0.rating().map(|rating| rating.to_string())
    }

    pub fn effort(&self) -> u32 {
        self.0.effort()
    }

    pub fn steps(&self, language: &Language) -> Result<String> {
        Ok(common::steps(&self.0, &language.0, &mut || false)?)
    }

    pub fn hint(&self, board: &str, language: &Language) -> Result<String> {
        Ok(common::hint(&self.0, &parse(board)?, &language.0, &mut || false)?)
    }
}
