//! Explaining puzzles.

use serde_json::Value;
use sudokit::Language;
use sudokit::variant::{Board, PencilMarks, Puzzle, Technique};

use crate::error::{Result, named};
use crate::position::Position;
use crate::{Stop, data};

/// A whole solution, as a JSON list of steps.
pub fn steps(puzzle: &Puzzle, language: &Language, stop: Stop) -> Result<String> {
    let mut steps = Vec::new();
    for step in puzzle.stop_when(stop).steps() {
        steps.push(data::step(&step?, language)?);
    }
    Ok(Value::from(steps).to_string())
}

/// The position of a player's board. Only the board's digits count.
pub fn position(puzzle: &Puzzle, board: &Board) -> Result<Position> {
    let board = puzzle.givens().with_digits(board.digits())?;
    Ok(Position::new(puzzle.clone(), PencilMarks::new(&board)))
}

/// The hint for a player's board, as JSON.
pub fn hint(puzzle: &Puzzle, board: &Board, language: &Language, stop: Stop) -> Result<String> {
    let marks = position(puzzle, board)?.marks;
    Ok(data::hint(&puzzle.stop_when(stop).hint_from_marks(&marks)?, &marks, language)?.to_string())
}

/// What the technique of this name is.
pub fn lesson(technique: &str, language: &Language) -> Result<String> {
    Ok(named::<Technique>(technique)?.lesson(language).to_string())
}
