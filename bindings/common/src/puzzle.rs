//! Boards with one solution, and making them from a seed.

use serde_json::Value;
use sudokit::variant::{self, Kind, Solver};
use sudokit::{Language, Level, Rating};

use crate::board::{Board, Stop};
use crate::data::{hint_data, step_data};
use crate::error::{ErrorKind, Result, named};

/// Any puzzle.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Puzzle {
    /// Plain 9x9.
    Classic(sudokit::Puzzle),
    /// Anything else.
    Variant(variant::Puzzle),
}

impl Puzzle {
    /// Proves that `board` has one solution.
    pub fn new(board: &Board, stop: Stop) -> Result<Self> {
        Ok(match board {
            Board::Classic(board) => Self::Classic((*board).try_into()?),
            Board::Variant(board) => Self::Variant(Solver::new(board).stop_when(stop).puzzle()?),
        })
    }

    /// The board that a player starts from.
    pub fn givens(&self) -> Board {
        either!(self, puzzle => puzzle.givens().into())
    }

    /// The solved board.
    pub fn solution(&self) -> Board {
        either!(self, puzzle => puzzle.solution().into())
    }

    /// The level.
    pub fn level(&self) -> Level {
        either!(self, puzzle => puzzle.level())
    }

    /// The Sudoku Explainer rating, which only a classic puzzle has.
    pub fn rating(&self) -> Option<Rating> {
        match self {
            Self::Classic(puzzle) => Some(puzzle.rating()),
            Self::Variant(_) => None,
        }
    }

    /// A whole solution, as a JSON list of steps.
    pub fn steps(&self, language: &Language) -> Result<String> {
        let mut steps = Vec::new();
        either!(self, puzzle => for step in puzzle.steps() {
            steps.push(step_data!(&step, language));
        });
        Ok(Value::from(steps).to_string())
    }

    /// The hint for a player's board, as JSON. Only the board's digits count.
    pub fn hint(&self, board: &Board, language: &Language) -> Result<String> {
        Ok(match (self, self.givens().with_digits(&board.digits())?) {
            (Self::Classic(puzzle), Board::Classic(it)) => hint_data!(puzzle.hint(&it), language),
            (Self::Variant(puzzle), it) => hint_data!(puzzle.hint(&it.to_variant()), language),
            _ => return Err(ErrorKind::Argument.because("the board is not 9x9")),
        })
    }
}

/// The puzzles of a seed.
#[derive(Clone, Debug)]
pub enum Generator {
    /// Of plain 9x9.
    Classic(sudokit::Generator),
    /// Of any other kind.
    Variant(variant::Generator),
}

impl Generator {
    /// Without a `kind`, the puzzles are classic.
    pub fn new(
        seed: u64,
        kind: Option<&str>,
        level: Option<&str>,
        symmetry: Option<&str>,
    ) -> Result<Self> {
        let kind = kind.map(named::<Kind>).transpose()?.filter(|&kind| Ok(kind) != Kind::new(9));
        let mut generator = match kind {
            None => Self::Classic(sudokit::Generator::new(seed)),
            Some(kind) => Self::Variant(variant::Generator::new(seed, kind)),
        };
        if let Some(level) = level {
            either!(&mut generator, it => *it = it.clone().level(named(level)?));
        }
        if let Some(symmetry) = symmetry {
            either!(&mut generator, it => *it = it.clone().symmetry(named(symmetry)?));
        }
        Ok(generator)
    }

    /// Puzzle number `index`.
    pub fn puzzle_at(&self, index: u64) -> Result<Puzzle> {
        Ok(match self {
            Self::Classic(generator) => Puzzle::Classic(generator.puzzle_at(index)),
            Self::Variant(generator) => Puzzle::Variant(generator.puzzle_at(index)?),
        })
    }
}
