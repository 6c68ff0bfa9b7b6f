//! Finds the grids of a given side in text as people save it, in bounded memory.
//!
//! > A board is all the cells of one delimited block, in text order. Shape chooses the reading; the
//! > rules of sudoku may only turn one into an error. Nothing is dropped to make a count fit, and
//! > what looks like a grid but is not read is an error.
//!
//! The `lexer` cuts the text into words and segments. A `word` or a `segment` may be a whole board.
//! Otherwise a segment may be a `row`, and a `block` of as many rows as a row has cells is a board.
//! Each layout is written here once: the classic reader runs it with a side of nine, the reader of
//! any puzzle with each side that the text may have, and `verify` with the side of its puzzle.

// In layer order: a module uses only those above it.
mod error;
mod list;

mod side;

pub(crate) mod symbol;

mod grid;

mod finding;
mod row;
mod word;

mod block;
mod frame;

mod line;
mod segment;

mod lexer;

pub(crate) use error::Place;
pub use error::{ReadError, ReadErrorKind};
pub(crate) use finding::{Finding, Form, Sink};
pub(crate) use grid::Grid;
pub(crate) use lexer::Lexer;
pub(crate) use list::List;
pub(crate) use side::Nine;
#[cfg(feature = "variant")]
pub(crate) use side::Side;
pub(crate) use word::{is_plain_board, plain_board};
