//! The crate's errors as exceptions.

use pyo3::exceptions::PyValueError;
use pyo3::{PyErr, create_exception};
use sudokit_bindings::ErrorKind;

create_exception!(sudokit, SudokuError, PyValueError, "The base of this package's exceptions.");
create_exception!(sudokit, ReadError, SudokuError, "A board, a save or a language cannot be read.");
create_exception!(sudokit, NoSolutionError, SudokuError, "The board has no solution.");
create_exception!(sudokit, MultipleSolutionsError, SudokuError, "The board has several solutions.");
create_exception!(sudokit, UndecidedError, SudokuError, "The time limit ran out.");
create_exception!(sudokit, GenerateError, SudokuError, "There is no such puzzle.");
create_exception!(sudokit, MoveError, SudokuError, "The game does not allow the move.");

pub type Result<T> = std::result::Result<T, Error>;

/// An exception that `?` makes from the errors of both sides.
pub struct Error(PyErr);

/// A `ValueError`.
pub fn bad_argument(message: String) -> Error {
    PyValueError::new_err(message).into()
}

/// Any error of the crate as an exception.
pub fn raised(error: impl Into<sudokit_bindings::Error>) -> Error {
    error.into().into()
}

impl From<sudokit_bindings::Error> for Error {
    fn from(error: sudokit_bindings::Error) -> Self {
        let raise: fn(String) -> PyErr = match error.kind {
            ErrorKind::Argument => PyValueError::new_err,
            ErrorKind::Read => ReadError::new_err,
            ErrorKind::NoSolution => NoSolutionError::new_err,
            ErrorKind::MultipleSolutions => MultipleSolutionsError::new_err,
            ErrorKind::Undecided => UndecidedError::new_err,
            ErrorKind::Generate => GenerateError::new_err,
            ErrorKind::Move => MoveError::new_err,
        };
        Self(raise(error.message))
    }
}

impl From<PyErr> for Error {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Error> for PyErr {
    fn from(error: Error) -> Self {
        error.0
    }
}
