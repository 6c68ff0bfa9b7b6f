//! The crate's errors, sorted by what a caller can do about them.

use std::fmt::Display;
use std::str::FromStr;

use sudokit::variant;

/// A value, or why there is none.
pub type Result<T> = std::result::Result<T, Error>;

/// What went wrong, in the crate's own words.
#[derive(Debug)]
pub struct Error {
    /// The sort of error.
    pub kind: ErrorKind,
    /// The message.
    pub message: String,
}

/// The sorts of [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// A name or a number is not one of those allowed.
    Argument,
    /// A board, a save or a language cannot be read.
    Read,
    /// The givens conflict, or have no solution.
    NoSolution,
    /// The board has several solutions.
    MultipleSolutions,
    /// The search was stopped.
    Undecided,
    /// There is no such puzzle.
    Generate,
    /// A game does not allow the move.
    Move,
}

impl ErrorKind {
    /// An error of this kind.
    pub fn because(self, cause: impl Display) -> Error {
        Error { kind: self, message: cause.to_string() }
    }
}

/// Reads the name of a cell, a level or the like.
pub fn named<T: FromStr<Err: Display>>(name: &str) -> Result<T> {
    name.parse().map_err(|cause| ErrorKind::Argument.because(cause))
}

impl From<variant::GenerateError> for Error {
    fn from(error: variant::GenerateError) -> Self {
        match error {
            variant::GenerateError::Undecided(_) => ErrorKind::Undecided,
            _ => ErrorKind::Generate,
        }
        .because(error)
    }
}

impl From<variant::SolveError> for Error {
    fn from(error: variant::SolveError) -> Self {
        match error {
            variant::SolveError::MultipleSolutions(_) => ErrorKind::MultipleSolutions,
            variant::SolveError::Undecided(_) => ErrorKind::Undecided,
            _ => ErrorKind::NoSolution,
        }
        .because(error)
    }
}

macro_rules! sorted {
    ($($error:ty => $kind:ident,)*) => {$(
        impl From<$error> for Error {
            fn from(error: $error) -> Self {
                ErrorKind::$kind.because(error)
            }
        }
    )*};
}

sorted! {
    serde_json::Error => Argument,
    sudokit::MoveError<variant::Cell, variant::Digit> => Move,
    sudokit::ParseGameError => Read,
    sudokit::ParseLanguageError => Read,
    variant::BoardError => Argument,
    variant::ReadError => Read,
    variant::TransformError => Argument,
    variant::Undecided => Undecided,
    variant::WriteError => Argument,
}
