//! What a setter asks about a board, as JSON.

use serde_json::{Value, json};
use sudokit::variant::{Board, Clue, SolveError, Solver};

use crate::Stop;
use crate::error::Result;

/// For each cell, the digits that it holds in some solution.
pub fn true_candidates(board: &Board, stop: Stop) -> Result<String> {
    Ok(serde_json::to_string(&Solver::new(board).stop_when(stop).true_candidates()?)?)
}

/// The cells in which two solutions differ, if there are two.
pub fn differences(board: &Board, stop: Stop) -> Result<String> {
    let cells = match Solver::new(board).stop_when(stop).solve() {
        Ok(_) => Vec::new(),
        Err(SolveError::Undecided(undecided)) => return Err(undecided.into()),
        Err(error) => error.differences(),
    };
    Ok(serde_json::to_string(&cells)?)
}

/// The clues of which any one can go.
pub fn spare_clues(board: &Board, stop: Stop) -> Result<String> {
    Ok(clues(Solver::new(board).stop_when(stop).spare_clues()?).to_string())
}

/// Clues that have no solution together, or `null`.
pub fn clash(board: &Board, stop: Stop) -> Result<String> {
    Ok(Solver::new(board).stop_when(stop).clash()?.map_or(Value::Null, clues).to_string())
}

fn clues(clues: Vec<Clue>) -> Value {
    let (mut givens, mut rules) = (Vec::new(), Vec::new());
    for clue in clues {
        if let Clue::Given(cell) = clue {
            givens.push(cell);
        } else if let Clue::Rule(index) = clue {
            rules.push(index);
        }
    }
    json!({"givens": givens, "rules": rules})
}
