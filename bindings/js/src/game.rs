//! A puzzle being played.

use sudokit_bindings::{self as common, Action};
use wasm_bindgen::prelude::*;

use crate::host::{Result, timer};
use crate::language::Language;
use crate::puzzle::Puzzle;

#[wasm_bindgen]
pub struct Game(common::Game);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(common::Game::new(puzzle.0.clone()))
    }

    pub fn load(save: &str) -> Result<Self> {
        Ok(Self(common::Game::load(save)?))
    }

    pub fn save(&self) -> String {
        self.0.to_string()
    }

    pub fn puzzle(&self) -> Puzzle {
        Puzzle(self.0.puzzle().clone())
    }

    pub fn board(&self) -> String {
        self.0.board().to_string()
    }

    pub fn cells(&self) -> String {
        self.0.cells()
    }

    pub fn enter(&mut self, cells: Vec<String>, digit: u8) -> Result<bool> {
        Ok(self.0.play(Action::Enter(digit), &cells)?)
    }

    pub fn erase(&mut self, cells: Vec<String>) -> Result<bool> {
        Ok(self.0.play(Action::Erase, &cells)?)
    }

    pub fn toggle_note(&mut self, cells: Vec<String>, digit: u8, kind: &str) -> Result<bool> {
        Ok(self.0.play(Action::ToggleNote(common::Game::note_kind(kind)?, digit), &cells)?)
    }

    pub fn clear_notes(&mut self, cells: Vec<String>) -> Result<bool> {
        Ok(self.0.play(Action::ClearNotes, &cells)?)
    }

    pub fn fill_notes(&mut self, kind: &str) -> Result<bool> {
        Ok(self.0.fill_notes(common::Game::note_kind(kind)?)?)
    }

    pub fn strike(&mut self, cells: Vec<String>, digit: u8) -> Result<bool> {
        Ok(self.0.play(Action::Strike(digit), &cells)?)
    }

    pub fn restore(&mut self, cells: Vec<String>, digit: u8) -> Result<bool> {
        Ok(self.0.play(Action::Restore(digit), &cells)?)
    }

    pub fn restart(&mut self) -> Result<bool> {
        Ok(self.0.restart()?)
    }

    pub fn hint(&mut self, language: &Language, time_limit: Option<f64>) -> Result<String> {
        Ok(self.0.position().hint(&language.0, &mut timer(time_limit))?)
    }

    pub fn find(
        &mut self,
        technique: &str,
        language: &Language,
        time_limit: Option<f64>,
    ) -> Result<String> {
        Ok(self.0.position().find(technique, &language.0, &mut timer(time_limit))?)
    }

    pub fn apply_hint(&mut self, time_limit: Option<f64>) -> Result<bool> {
        let position = self.0.position();
        Ok(self.0.follow(&position, &mut timer(time_limit))? == Some(true))
    }

    pub fn undo(&mut self) -> bool {
        self.0.undo()
    }

    pub fn redo(&mut self) -> bool {
        self.0.redo()
    }

    pub fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    pub fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    pub fn svg(&mut self, stage: Option<String>, cue: Option<u64>) -> Result<String> {
        let cue = cue.map(|nth| usize::try_from(nth).unwrap_or(usize::MAX));
        Ok(self.0.position().svg(stage.as_deref(), cue, &mut || false)?)
    }
}
