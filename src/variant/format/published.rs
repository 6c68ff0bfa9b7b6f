//! The solution that comes with a puzzle. It is the only sign that the prose changes what a clue means.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::error::ReadErrorKind;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::conflict::Broken;

/// Fails if the digits that `solved` adds to `board` break a rule. The `origins` name each rule as the
/// setter knows it. Gives the digits if they fill the grid.
pub fn checked(
    solved: &Board,
    board: &Board,
    origins: &[String],
) -> Result<Option<Vec<u8>>, ReadErrorKind> {
    if solved == board {
        return Ok(None);
    }
    let conflicts = solved.conflicts();
    let Some(conflict) = conflicts.first() else {
        return Ok((!solved.digits().contains(&0)).then(|| solved.digits().into()));
    };
    let broken = match conflict.broken {
        Broken::Rule { index, .. } => origins[index].clone(),
        house => house.to_string(),
    };
    let cells = Vec::from_iter(conflict.cells.iter().map(Cell::to_string)).join(", ");
    Err(ReadErrorKind::WrongSolution(format!("{broken} is broken at {cells}")))
}
