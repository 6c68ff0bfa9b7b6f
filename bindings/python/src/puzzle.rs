//! Puzzles, and making them.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use pyo3::prelude::*;
use sudokit::Rating;
use sudokit_bindings::{self as common, Generator};

use crate::board::{Board, board_or_text};
use crate::data::{Language, Recipe, from_json, quoted};
use crate::error::Result;
use crate::watch::watched;

/// A board that is proven to have one solution. It cannot be changed.
///
/// `board` is a `Board` or its text. Raises `NoSolutionError`, `MultipleSolutionsError`, or after
/// `time_limit` seconds `UndecidedError`.
#[pyclass(module = "sudokit", frozen, eq, hash)]
pub struct Puzzle {
    pub inner: common::Puzzle,
    rating: OnceLock<Option<Rating>>,
}

/// Puzzle number `index` of `seed`: the same on every machine, and in every release.
///
/// `level` is "easy", "medium", "hard", "expert" or "extreme". `kind` is such as "6x6" or
/// "9x9 killer", and `symmetry` such as "half-turn". Raises `GenerateError` if there is no such
/// puzzle, or after `time_limit` seconds `UndecidedError`.
#[pyfunction]
#[pyo3(signature = (seed, level=None, index=0, kind=None, symmetry=None, *, time_limit=None))]
pub fn generate(
    py: Python,
    seed: u64,
    level: Option<&str>,
    index: u64,
    kind: Option<&str>,
    symmetry: Option<&str>,
    time_limit: Option<f64>,
) -> Result<Puzzle> {
    let generator = Generator::new(seed, kind, level, symmetry)?;
    let is_quick = matches!(generator, Generator::Classic(_));
    watched(py, time_limit, |watch| {
        Ok(watch.wait(is_quick, move || generator.puzzle_at(index))??.into())
    })
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (board, *, time_limit=None))]
    fn new(py: Python, board: &Bound<PyAny>, time_limit: Option<f64>) -> Result<Self> {
        let board = board_or_text(board)?;
        watched(py, time_limit, |watch| {
            Ok(watch.search(|stop| common::Puzzle::new(&board, stop))??.into())
        })
    }

    /// The board that a player starts from.
    #[getter]
    fn givens(&self) -> Board {
        Board(self.inner.givens())
    }

    /// The solved board.
    #[getter]
    fn solution(&self) -> Board {
        Board(self.inner.solution())
    }

    /// "easy", "medium", "hard", "expert" or "extreme".
    #[getter]
    fn level(&self, py: Python) -> Result<String> {
        let puzzle = self.inner.clone();
        let is_quick = matches!(puzzle, common::Puzzle::Classic(_));
        let level = watched(py, None, |watch| watch.wait(is_quick, move || puzzle.level()))?;
        Ok(level.to_string())
    }

    /// The rating on Sudoku Explainer's scale, such as 7.1, or None unless the puzzle is classic.
    #[getter]
    fn rating(&self, py: Python) -> Result<Option<f64>> {
        Ok(self.rated(py)?.map(|rating| f64::from(rating.tenths()) / 10.0))
    }

    /// Whether the puzzle is beyond the rater's techniques, so that it may be harder than `rating`.
    #[getter]
    fn rating_is_lower_bound(&self, py: Python) -> Result<bool> {
        Ok(self.rated(py)?.is_some_and(Rating::is_lower_bound))
    }

    /// The steps of a whole solution by logic. Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (language=None, *, time_limit=None))]
    fn steps<'py>(
        &self,
        py: Python<'py>,
        language: Option<&Language>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        let language = Language::or_english(language);
        from_json(py, &self.ask(py, time_limit, move |puzzle| puzzle.steps(&language))??)
    }

    /// What a player with the digits of `board` should do next.
    ///
    /// Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (board, language=None, *, time_limit=None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        board: &Bound<PyAny>,
        language: Option<&Language>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        let (board, language) = (board_or_text(board)?, Language::or_english(language));
        from_json(py, &self.ask(py, time_limit, move |puzzle| puzzle.hint(&board, &language))??)
    }

    /// The picture that notebooks show.
    fn _repr_svg_(&self) -> Result<String> {
        Ok(self.inner.givens().svg(None, true)?)
    }

    fn __str__(&self) -> String {
        self.inner.givens().to_string()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("sudokit.Puzzle({})", quoted(py, self.inner.givens())?))
    }

    /// Pickles as the puzzle of a game, whose save spares a variant from being solved again.
    fn __reduce__<'py>(this: &Bound<'py, Self>) -> PyResult<Recipe<'py>> {
        let py = this.py();
        let game = py.import("sudokit")?.call_method1("Game", (this,))?;
        Ok((py.import("builtins")?.getattr("getattr")?, (game, "puzzle").into_pyobject(py)?))
    }
}

impl Puzzle {
    /// Asks a question that may take long.
    fn ask<T: Send + 'static>(
        &self,
        py: Python,
        time_limit: Option<f64>,
        question: impl FnOnce(&common::Puzzle) -> T + Send + 'static,
    ) -> Result<T> {
        let puzzle = self.inner.clone();
        watched(py, time_limit, |watch| watch.wait(false, move || question(&puzzle)))
    }

    fn rated(&self, py: Python) -> Result<Option<Rating>> {
        if let Some(&rating) = self.rating.get() {
            return Ok(rating);
        }
        let rating = self.ask(py, None, common::Puzzle::rating)?;
        Ok(*self.rating.get_or_init(|| rating))
    }
}

impl From<common::Puzzle> for Puzzle {
    fn from(inner: common::Puzzle) -> Self {
        Self { inner, rating: OnceLock::new() }
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.inner == other.inner
    }
}

impl Hash for Puzzle {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.inner.hash(state);
    }
}
