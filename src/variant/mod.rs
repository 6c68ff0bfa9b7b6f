//! Any sudoku: from 4x4 to 25x25, with any regions and any mixture of [`Rule`]s. Needs the `variant`
//! feature.
//!
//! A [`Board`] holds a grid, its rules and its digits. A [`Solver`] searches it within bounds, and a
//! [`Generator`] makes [`Puzzle`]s of a [`Kind`] from a seed. All long work can be [stopped](Stoppable).
//!
//! These are also the types for a program that does not know the kind in advance: a plain 9x9 takes
//! the classic path by itself. The names are those of the crate's root wherever the meaning is the
//! same; `From` leads from there to here, and `to_classic` back.
//!
//! | To | Start from |
//! |---|---|
//! | build a board | [`Board::new`], [`Board::with_regions`], [`Board::overlapping`], [`Rule`] |
//! | check and solve | [`Board::conflicts`], [`Board::solve`], [`Solver`] |
//! | ask a setter's questions | [`Solver::true_candidates`], [`Solver::spare_clues`], [`Solver::clash`] |
//! | make puzzles | [`Generator`], [`Kind`], [`Order`] |
//! | grade and explain | [`Puzzle::grade`], [`Puzzle::hint`], [`Hint::cues`] |
//! | read | [`Board::read`], [`Reader`], [`About`] |
//! | write | [`Board::to_link`], [`Board::to_words`], [`Svg`] |
//! | build a data set | [`Board::canonical`], [`Board::disguised`], [`Board::verify`], [`Puzzle::record`] |
//!
//! ```
//! use sudokit::variant::{Board, Rule};
//!
//! let mut board = Board::new(4)?.with_digits(&[1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 3, 0, 0])?;
//! let cells = ["r3c3".parse()?, "r3c4".parse()?];
//! board.add_rule(Rule::Cage { sum: 7, cells: cells.to_vec() })?;
//! board.add_rule(Rule::Thermometer { cells: vec!["r1c3".parse()?, "r2c3".parse()?, cells[0]] })?;
//! assert!(board.is_valid());
//! assert_eq!(board.candidates(cells[1]).to_string(), "3, 4");
//! println!("{} solutions", board.count_solutions(100));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// In layer order: a module uses only those above it.
use crate::any_size::{cell, digit};

mod error;
mod geometry;
mod keyed;
mod regions;
mod spot;

mod footprint;

mod prose;
mod rule;

mod shared;

mod about;
mod arrangement;
mod layout;

mod board;
mod conflict;
mod marks;

mod stoppable;

mod solve;

mod setter;
mod transform;
mod verdict;

mod canonical;

pub(crate) mod grade;
mod puzzle;
mod stored;
mod stored_marks;

mod explain;

mod record;

mod kind;

mod format;

mod read;

mod generate;

pub(crate) mod picture;

pub(crate) mod legend;

mod in_words;

pub use about::About;
pub use board::Board;
pub use cell::{Cell, ParseCellError};
pub use conflict::{Broken, Conflict};
pub use digit::{Digit, DigitSet, DigitSetIter};
pub use error::{BoardError, RuleError};
pub use explain::{
    Cue, DeadEnd, Hint, House, Link, Node, ParseHouseError, Statement, Step, Subset, Technique,
};
pub use format::{Digits, ReadError, ReadErrorKind, WriteError};
pub use generate::{GenerateError, Generator, Order};
pub use grade::Grade;
pub use kind::{Kind, KindError};
pub use marks::PencilMarks;
pub use picture::Svg;
pub use puzzle::Puzzle;
pub use read::{Entry, Field, FoundBoard, Reader};
pub use record::Record;
pub use regions::Regions;
pub use rule::{Pairs, Rule, Variant};
pub use setter::Clue;
pub use solve::{SolveError, Solver};
pub use stoppable::{Stoppable, Undecided};
pub use transform::TransformError;
pub use verdict::Verdict;
