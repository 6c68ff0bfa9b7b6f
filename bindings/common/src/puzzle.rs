//! Making puzzles from a seed, and explaining them.

use serde_json::Value;
use sudokit::Language;
use sudokit::variant::{Board, Generator, Kind, PencilMarks, Puzzle, Technique};

use crate::error::{Result, named};
use crate::{Stop, data};

/// The puzzles of a seed. Without a `kind`, they are classic.
pub fn generator(
    seed: u64,
    kind: Option<&str>,
    level: Option<&str>,
    symmetry: Option<&str>,
) -> Result<Generator> {
    let mut generator = Generator::new(seed, named(kind.unwrap_or("9x9"))?);
    if let Some(level) = level {
        generator = generator.level(named(level)?);
    }
    if let Some(symmetry) = symmetry {
        generator = generator.symmetry(named(symmetry)?);
    }
    Ok(generator)
}

/// The names of the levels that a kind is known to have. Without a `kind`, it is classic.
pub fn levels(kind: Option<&str>) -> Result<Vec<String>> {
    let kind: Kind = named(kind.unwrap_or("9x9"))?;
    Ok(kind.levels().iter().map(ToString::to_string).collect())
}

/// A whole solution, as a JSON list of steps.
pub fn steps(puzzle: &Puzzle, language: &Language, stop: Stop) -> Result<String> {
    let mut steps = Vec::new();
    for step in puzzle.stop_when(stop).steps() {
        steps.push(data::step(&step?, language)?);
    }
    Ok(Value::from(steps).to_string())
}

/// The hint for a player's board, as JSON. Only the board's digits count.
pub fn hint(puzzle: &Puzzle, board: &Board, language: &Language, stop: Stop) -> Result<String> {
    let board = puzzle.givens().with_digits(board.digits())?;
    let marks = PencilMarks::new(&board);
    Ok(data::hint(&puzzle.stop_when(stop).hint_from_marks(&marks)?, &marks, language)?.to_string())
}

/// What the technique of this name is, or for "notation" how cells are named.
pub fn lesson(subject: &str, language: &Language) -> Result<String> {
    Ok(match subject {
        "notation" => language.notation().to_string(),
        _ => named::<Technique>(subject)?.lesson(language).to_string(),
    })
}
