//! A board of either kind that is proven to have one solution.

use std::fmt::{self, Display};

use serde::Serialize;
use sudokit::{Level, Puzzle, Step, variant};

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

    pub fn steps(&self) -> Vec<AnyStep> {
        match self {
            Self::Classic(puzzle) => puzzle.steps().map(AnyStep::Classic).collect(),
            Self::Variant(puzzle) => puzzle.steps().map(AnyStep::Variant).collect(),
        }
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum AnyStep {
    Classic(Step),
    Variant(variant::Step),
}

impl Display for AnyStep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(step) => step.fmt(f),
            Self::Variant(step) => step.fmt(f),
        }
    }
}
