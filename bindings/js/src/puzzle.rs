//! Boards with one solution.

use sudokit_bindings::generate::{self as generation, Puzzles, Settings};
use sudokit_bindings::sudokit::variant::{self, Solver};
use sudokit_bindings::{Game, puzzle as common};
use wasm_bindgen::prelude::*;

use crate::board::parse;
use crate::host::{Result, timer};
use crate::language::Language;

#[wasm_bindgen]
pub fn levels(kind: Option<String>) -> Result<Vec<String>> {
    Ok(generation::levels(kind.as_deref())?)
}

#[wasm_bindgen]
pub fn variants() -> Vec<String> {
    generation::variants()
}

#[wasm_bindgen]
#[allow(clippy::too_many_arguments, reason = "they are the options of one call")]
pub fn generate(
    seed: u64,
    index: u64,
    kind: Option<String>,
    layout: Option<String>,
    level: Option<String>,
    symmetry: Option<String>,
    order: Option<String>,
    time_limit: Option<f64>,
) -> Result<Puzzle> {
    let layout = layout.as_deref().map(parse).transpose()?;
    let [kind, level, symmetry, order] = [&kind, &level, &symmetry, &order].map(Option::as_deref);
    let puzzles = Puzzles::new(seed, Settings { kind, layout, level, symmetry, order })?;
    Ok(Puzzle(puzzles.at(index, &mut timer(time_limit))?))
}

#[wasm_bindgen]
pub struct Puzzle(pub(crate) variant::Puzzle);

#[wasm_bindgen]
impl Puzzle {
    #[wasm_bindgen(constructor)]
    pub fn new(board: &str, time_limit: Option<f64>) -> Result<Self> {
        Ok(Self(Solver::new(&parse(board)?).stop_when(timer(time_limit)).puzzle()?))
    }

    /// A game's save holds the solution too, which spares the proof.
    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(Game::load(save)?.puzzle().clone()))
    }

    pub fn save(&self) -> String {
        Game::new(self.0.clone()).to_string()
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

    pub fn steps(&self, language: &Language, time_limit: Option<f64>) -> Result<String> {
        Ok(common::steps(&self.0, &language.0, &mut timer(time_limit))?)
    }

    pub fn hint(
        &self,
        board: &str,
        language: &Language,
        time_limit: Option<f64>,
    ) -> Result<String> {
        Ok(common::hint(&self.0, &parse(board)?, &language.0, &mut timer(time_limit))?)
    }

    pub fn find(
        &self,
        board: &str,
        technique: &str,
        language: &Language,
        time_limit: Option<f64>,
    ) -> Result<String> {
        let position = common::position(&self.0, &parse(board)?)?;
        Ok(position.find(technique, &language.0, &mut timer(time_limit))?)
    }
}
