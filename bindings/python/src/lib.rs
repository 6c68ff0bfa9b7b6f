//! The native half of the Python package. Doc comments here are its docstrings.

mod error;
mod watch;

mod data;

mod board;

mod batch;
mod puzzle;

mod game;

#[pyo3::pymodule]
mod _sudokit {
    #[pymodule_export]
    use crate::batch::Layout;
    #[pymodule_export]
    use crate::board::{Board, read, read_all};
    #[pymodule_export]
    use crate::data::Language;
    #[pymodule_export]
    use crate::error::{
        GenerateError, MoveError, MultipleSolutionsError, NoSolutionError, ReadError, SudokuError,
        UndecidedError,
    };
    #[pymodule_export]
    use crate::game::Game;
    #[pymodule_export]
    use crate::puzzle::{Puzzle, generate, levels, variants};

    #[pymodule_export]
    #[allow(non_upper_case_globals, reason = "Python's name for it")]
    const __version__: &str = env!("CARGO_PKG_VERSION");
}
