//! A board of either kind that is proven to have one solution.

use std::fmt::Display;
use std::io;

use serde::Serialize;
use sudokit::{Level, Puzzle, variant};

use crate::board::{AnyBoard, Deadline, solver};
use crate::fault::Fault;

pub enum AnyPuzzle {
    Classic(Puzzle),
    Variant(variant::Puzzle),
}

impl AnyPuzzle {
    pub fn prove(board: &AnyBoard, deadline: Deadline) -> Result<Self, Fault> {
        Ok(match board {
            AnyBoard::Classic(board) => Self::Classic((*board).try_into()?),
            AnyBoard::Variant(board) => Self::Variant(solver(board, deadline).puzzle()?),
        })
    }

    pub fn givens(&self) -> AnyBoard {
        match self {
            Self::Classic(puzzle) => puzzle.givens().into(),
            Self::Variant(puzzle) => puzzle.givens().into(),
        }
    }

    pub fn solution(&self) -> AnyBoard {
        match self {
            Self::Classic(puzzle) => puzzle.solution().into(),
            Self::Variant(puzzle) => puzzle.solution().into(),
        }
    }

    pub fn clue_count(&self) -> usize {
        match self {
            Self::Classic(puzzle) => puzzle.givens().clue_count(),
            Self::Variant(puzzle) => puzzle.givens().clue_count(),
        }
    }

    pub fn level(&self) -> Level {
        match self {
            Self::Classic(puzzle) => puzzle.level(),
            Self::Variant(puzzle) => puzzle.level(),
        }
    }

    /// Each step of the solution, in words or as JSON.
    pub fn steps(&self, as_data: bool) -> io::Result<Vec<String>> {
        match self {
            Self::Classic(puzzle) => puzzle.steps().map(|step| written(&step, as_data)).collect(),
            Self::Variant(puzzle) => puzzle.steps().map(|step| written(&step, as_data)).collect(),
        }
    }
}

fn written(step: &(impl Display + Serialize), as_data: bool) -> io::Result<String> {
    Ok(if as_data { serde_json::to_string(step)? } else { step.to_string() })
}
