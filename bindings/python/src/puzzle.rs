//! Puzzles, and making them.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use pyo3::prelude::*;
use sudokit::Rating;
use sudokit::variant::{self, Solver};
use sudokit_bindings::generate::{self as generation, Puzzles, Settings};
use sudokit_bindings::{board, puzzle as common};

use crate::board::{Board, board_or_text};
use crate::data::{Language, Recipe, from_json, order_as_json, quoted};
use crate::error::Result;
use crate::watch::stoppable;

/// A board that is proven to have one solution. It cannot be changed.
///
/// `board` is a `Board` or its text. Raises `NoSolutionError`, `MultipleSolutionsError`, or after
/// `time_limit` seconds `UndecidedError`.
#[pyclass(module = "sudokit", frozen, eq, hash)]
pub struct Puzzle {
    pub inner: variant::Puzzle,
    rating: OnceLock<Option<Rating>>,
}

/// Puzzle number `index` of `seed`: the same on every machine, and in every release.
///
/// `level` is "easy", "medium", "hard", "expert" or "extreme". `kind` is such as "6x6" or
/// "9x9 killer", and `symmetry` such as "half-turn". An `Order` asks for more. In place of a kind,
/// `layout` is a board whose regions and rules the puzzle gets.
///
/// Raises `GenerateError` if there is no such puzzle, or after `time_limit` seconds `UndecidedError`.
#[pyfunction]
#[pyo3(signature = (seed, level=None, index=0, kind=None, symmetry=None, *, order=None, layout=None, time_limit=None))]
#[allow(clippy::too_many_arguments, reason = "they are keywords")]
pub fn generate(
    py: Python,
    seed: u64,
    level: Option<&str>,
    index: u64,
    kind: Option<&str>,
    symmetry: Option<&str>,
    order: Option<&Bound<PyAny>>,
    layout: Option<&Bound<PyAny>>,
    time_limit: Option<f64>,
) -> Result<Puzzle> {
    let (order, layout) =
        (order.map(order_as_json).transpose()?, layout.map(board_or_text).transpose()?);
    let puzzles =
        Puzzles::new(seed, Settings { kind, layout, level, symmetry, order: order.as_deref() })?;
    Ok(stoppable(py, time_limit, |stop| puzzles.at(index, stop))?.into())
}

/// The levels that `generate` is known to make for `kind`, easiest first: the choices for a menu.
///
/// A level that is left out may still exist, and a rare kind has none listed.
#[pyfunction]
#[pyo3(signature = (kind=None))]
pub fn levels(kind: Option<&str>) -> Result<Vec<String>> {
    Ok(generation::levels(kind)?)
}

/// The words that may follow the size in a kind, such as "killer" and "samurai".
#[pyfunction]
pub fn variants() -> Vec<String> {
    generation::variants()
}

#[pymethods]
impl Puzzle {
    #[new]
    #[pyo3(signature = (board, *, time_limit=None))]
    fn new(py: Python, board: &Bound<PyAny>, time_limit: Option<f64>) -> Result<Self> {
        let board = board_or_text(board)?;
        Ok(stoppable(py, time_limit, |stop| Solver::new(&board).stop_when(stop).puzzle())?.into())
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
        Ok(stoppable(py, None, |stop| self.inner.stop_when(stop).level())?.to_string())
    }

    /// How much work it is for a person, to order puzzles of one kind.
    #[getter]
    fn effort(&self, py: Python) -> Result<u32> {
        Ok(stoppable(py, None, |stop| self.inner.stop_when(stop).grade())?.effort)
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
        from_json(
            py,
            &stoppable(py, time_limit, |stop| common::steps(&self.inner, &language, stop))?,
        )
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
        let hint =
            stoppable(py, time_limit, |stop| common::hint(&self.inner, &board, &language, stop));
        from_json(py, &hint?)
    }

    /// Every instance of a technique, such as "x-wing", among the candidates of `board`.
    ///
    /// Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (board, technique, language=None, *, time_limit=None))]
    fn find<'py>(
        &self,
        board: &Bound<'py, PyAny>,
        technique: &str,
        language: Option<&Language>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        let (py, language) = (board.py(), Language::or_english(language));
        let position = common::position(&self.inner, &board_or_text(board)?)?;
        from_json(py, &stoppable(py, time_limit, |stop| position.find(technique, &language, stop))?)
    }

    /// The picture that notebooks show.
    fn _repr_svg_(&self) -> Result<String> {
        Ok(board::svg(&self.inner.givens(), None, true)?)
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
    fn rated(&self, py: Python) -> Result<Option<Rating>> {
        if let Some(&rating) = self.rating.get() {
            return Ok(rating);
        }
        let rating = stoppable(py, None, |stop| self.inner.stop_when(stop).grade())?.rating;
        Ok(*self.rating.get_or_init(|| rating))
    }
}

impl From<variant::Puzzle> for Puzzle {
    fn from(inner: variant::Puzzle) -> Self {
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
