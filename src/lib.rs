//! Sudoku for games, servers, browsers, firmware, puzzle books and data sets.
//!
//! ```
//! use sudokit::{Board, Generator, Level, Symmetry};
//!
//! let line = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
//! let board: Board = line.parse()?;
//! assert!(board.is_valid() && board.solve()?.is_solved());
//!
//! // The same puzzle on every target, in every release.
//! let puzzle = Generator::new(42).level(Level::Hard).symmetry(Symmetry::HalfTurn).generate();
//! println!("{puzzle:#}");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Board`] holds anything that a player can enter, conflicts included. A [`Puzzle`] is a board
//! that is proven to have exactly one solution.
//! These two and [`Generator`] are all that most programs need. For any other size or rule, or where
//! the kind is not known in advance, the module [`variant`] has types of the same names.
//!
//! # By task
//!
//! | To | Start from | With | Errors |
//! |---|---|---|---|
//! | check a board | [`Board::is_valid`], [`Board::conflicts`], [`Board::candidates`] | [`Cell`], [`CellSet`], [`Digit`], [`DigitSet`], [`House`], [`HouseKind`] | [`ConvertBoardError`], [`ParseCellError`] |
//! | solve | [`Board::solve`], [`Board::count_solutions`], [`Board::solutions`] | [`Puzzle`], [`Solutions`], [`solve_batch`] | [`SolveError`] |
//! | make puzzles | [`Generator`] | [`Level`], [`Symmetry`], [`Order`] | [`OrderError`], [`Requirement`], [`ParseLevelError`], [`ParseSymmetryError`] |
//! | judge difficulty | [`Puzzle::level`], [`Puzzle::rating`], [`Puzzle::effort`] | [`Rating`], [`Ratings`] | [`ParseRatingError`] |
//! | write a game | [`Game`] | [`Move`], [`NoteKind`], [`Playable`] | [`MoveError`], [`ParseGameError`] |
//! | help a player | [`Puzzle::hint`], [`Puzzle::steps`], [`Puzzle::next_step`] | [`Hint`], [`Step`], [`Technique`], [`PencilMarks`] | [`ParseTechniqueError`] |
//! | show a hint | [`Hint::cues`], [`Svg`] | [`Cue`], [`Stage`], [`Link`], [`Statement`], [`Node`], [`Subset`], [`Uniqueness`] | |
//! | translate | [`Language`] | | [`ParseLanguageError`] |
//! | read and write text | [`Board::read`], [`Board::read_all`], [`Board::framed`] | [`Reader`], [`FoundBoard`] | [`ReadError`], [`ParseBoardError`] |
//! | build a data set | [`Puzzle::record`], [`Board::canonical`] | [`Record`], [`Isomorphism`], [`UniformSolution`] | |
//! | set a variant | [`variant`] | | |
//! | print a book | [`book`] | | |
//!
//! # Features
//!
//! Features only add items or speed: a method gives the same result in every build that has it.
//! With none, the crate needs neither `std` nor an allocator.
//!
//! | Feature | Default | Adds |
//! |---|---|---|
//! | `alloc` | yes | `Game`, and what follows chains: `Puzzle::hint`, `steps`, `rating`, `effort` and the items that say so |
//! | `std` | yes | `alloc`, and detection of the processor at run time |
//! | `simd` | yes | in optimised builds, wasm `simd128` code and, with `alloc`, AVX-512 and AVX2 on x86-64 and NEON on aarch64 |
//! | `serde` | no | `Serialize` and `Deserialize` for boards, puzzles, cells, marks, steps, hints, ratings, records and games |
//! | `variant` | no | `alloc`, `serde`, and the module `variant`: 4x4 to 25x25, jigsaws, killers and other rules |
//! | `pdf` | no | `std`, `variant`, and the module `book`: puzzle books for print |
//! | `cli` | no | `pdf`, and the `sudokit` command |
//!
//! Random values come from the traits of [`rand`] 0.10, which is re-exported. Support for a later
//! version would be added beside it.
//!
// What a build lacks links to the feature that would add it.
#![cfg_attr(not(feature = "pdf"), doc = "[`book`]: #features")]
#![cfg_attr(not(feature = "variant"), doc = "[`variant`]: #features")]
#![cfg_attr(
    not(feature = "alloc"),
    doc = "[`Puzzle::rating`]: #features",
    doc = "[`Puzzle::effort`]: #features",
    doc = "[`Game`]: #features",
    doc = "[`Move`]: #features",
    doc = "[`NoteKind`]: #features",
    doc = "[`Playable`]: #features",
    doc = "[`MoveError`]: #features",
    doc = "[`ParseGameError`]: #features",
    doc = "[`Puzzle::hint`]: #features",
    doc = "[`Puzzle::steps`]: #features",
    doc = "[`Hint::cues`]: #features",
    doc = "[`Cue`]: #features",
    doc = "[`Stage`]: #features",
    doc = "[`Node`]: #features",
    doc = "[`Subset`]: #features",
    doc = "[`Uniqueness`]: #features",
    doc = "[`ParseLanguageError`]: #features",
    doc = "[`Puzzle::record`]: #features",
    doc = "[`Record`]: #features"
)]
#![no_std]
#![forbid(unsafe_code)]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(test, feature = "pdf"))]
extern crate std;

// In layer order: a module uses only those above it.
mod vocabulary;

mod any_size;

mod random;
mod simd;
mod stop;
mod stored;

#[cfg(feature = "alloc")]
mod engine;

mod language;

mod board;

mod text;
mod transform;

mod solve;

mod logic;

mod puzzle;

mod generate;
mod render;

#[cfg(feature = "variant")]
pub mod variant;

#[cfg(feature = "alloc")]
mod game;

#[cfg(feature = "pdf")]
pub mod book;

pub use board::{Board, ConvertBoardError};
#[cfg(feature = "alloc")]
pub use game::{Game, Move, MoveError, NoteKind, ParseGameError, ParseGameErrorKind, Playable};
pub use generate::{Generator, Order, OrderError, Requirement};
pub use language::Language;
#[cfg(feature = "alloc")]
pub use language::{ParseLanguageError, ParseLanguageErrorKind, Stage};
#[cfg(feature = "alloc")]
pub use logic::{Cue, Node, Subset, Uniqueness};
pub use logic::{
    Hint, Link, ParseRatingError, PencilMarks, Rating, Ratings, Statement, Step, Steps,
};
pub use puzzle::Puzzle;
#[cfg(feature = "alloc")]
pub use puzzle::Record;
/// The version of rand whose traits this crate implements and takes.
pub use rand;
pub use render::Svg;
pub use solve::{Solutions, SolveError, solve_batch};
pub use text::{FoundBoard, ParseBoardError, ReadError, ReadErrorKind, Reader};
pub use transform::{Isomorphism, ParseSymmetryError, Symmetry, UniformSolution};
pub use vocabulary::{
    Cell, CellSet, CellSetIter, Digit, DigitSet, DigitSetIter, House, HouseKind, Level,
    ParseCellError, ParseLevelError, ParseTechniqueError, Technique,
};

/// For this crate's own command, tests and benchmarks. It is no API, and may change in any release.
#[doc(hidden)]
pub mod internals {
    pub use crate::simd::InstructionSet;
    #[cfg(feature = "variant")]
    pub use crate::variant::grade::end_states;
}

/// Makes the examples of the manual doctests.
#[cfg(all(doctest, feature = "std", feature = "variant"))]
#[doc = concat!(
    include_str!("../README.md"),
    include_str!("../docs/data-sets.md"),
    include_str!("../docs/difficulty.md"),
    include_str!("../docs/formats.md"),
    include_str!("../docs/game.md"),
    include_str!("../docs/hints.md"),
    include_str!("../docs/languages.md"),
    include_str!("../docs/pictures.md"),
    include_str!("../docs/seeds.md"),
    include_str!("../docs/setting.md"),
    include_str!("../docs/solving.md"),
    include_str!("../docs/storing.md"),
)]
struct Manual;

#[cfg(all(doctest, feature = "pdf"))]
#[doc = include_str!("../docs/books.md")]
struct BookManual;
