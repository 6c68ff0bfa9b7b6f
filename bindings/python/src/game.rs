//! A puzzle being played.

use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use sudokit_bindings::{self as common, Action};

use crate::board::Board;
use crate::data::{Language, Recipe, from_json, quoted};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::watch::stoppable;

/// A puzzle being played, with notes, hints, undo and redo.
///
/// `cells` is one name such as "r1c2", or an iterable of them. Each call is one move, which returns
/// whether anything changed, or raises `MoveError` and changes nothing.
#[pyclass(module = "sudokit")]
pub struct Game(common::Game);

#[pymethods]
impl Game {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self(common::Game::new(puzzle.inner.clone()))
    }

    /// The game that `save` wrote. Raises `ReadError` if the text is damaged.
    #[classmethod]
    fn load(class: &Bound<PyType>, save: &str) -> Result<Self> {
        Ok(Self(class.py().detach(|| common::Game::load(save))?))
    }

    /// The whole game as text, with its history.
    fn save(&self) -> String {
        self.0.to_string()
    }

    /// The puzzle.
    #[getter]
    fn puzzle(&self) -> Puzzle {
        self.0.puzzle().clone().into()
    }

    /// The givens and the entries.
    #[getter]
    fn board(&self) -> Board {
        Board(self.0.board())
    }

    /// What each cell shows, in reading order.
    fn cells<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        from_json(py, &self.0.cells())
    }

    /// Writes `digit` in the cells.
    fn enter(this: &Bound<Self>, cells: &Bound<PyAny>, digit: u8) -> Result<bool> {
        play(this, cells, Action::Enter(digit))
    }

    /// Takes the entries out of the cells.
    fn erase(this: &Bound<Self>, cells: &Bound<PyAny>) -> Result<bool> {
        play(this, cells, Action::Erase)
    }

    /// Notes `digit` in the cells that can show it, or takes it away if they all do.
    ///
    /// `kind` is "centre" or "corner".
    #[pyo3(signature = (cells, digit, kind="centre"))]
    fn toggle_note(
        this: &Bound<Self>,
        cells: &Bound<PyAny>,
        digit: u8,
        kind: &str,
    ) -> Result<bool> {
        play(this, cells, Action::ToggleNote(common::Game::note_kind(kind)?, digit))
    }

    /// Takes the notes out of the cells.
    fn clear_notes(this: &Bound<Self>, cells: &Bound<PyAny>) -> Result<bool> {
        play(this, cells, Action::ClearNotes)
    }

    /// Notes every candidate of every empty cell.
    #[pyo3(signature = (kind="centre"))]
    fn fill_notes(&mut self, kind: &str) -> Result<bool> {
        Ok(self.0.fill_notes(common::Game::note_kind(kind)?)?)
    }

    /// Rules `digit` out of the cells.
    fn strike(this: &Bound<Self>, cells: &Bound<PyAny>, digit: u8) -> Result<bool> {
        play(this, cells, Action::Strike(digit))
    }

    /// Takes back a `strike`.
    fn restore(this: &Bound<Self>, cells: &Bound<PyAny>, digit: u8) -> Result<bool> {
        play(this, cells, Action::Restore(digit))
    }

    /// Takes away all that the player wrote, as a move that can be undone.
    fn restart(&mut self) -> Result<bool> {
        Ok(self.0.restart()?)
    }

    /// What to do next. Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (language=None, *, time_limit=None))]
    fn hint<'py>(
        &self,
        py: Python<'py>,
        language: Option<&Language>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        let language = Language::or_english(language);
        from_json(py, &stoppable(py, time_limit, |stop| self.0.hint(&language, stop))?)
    }

    /// Follows the hint, as one move. Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (*, time_limit=None))]
    fn apply_hint(&mut self, py: Python, time_limit: Option<f64>) -> Result<bool> {
        stoppable(py, time_limit, |stop| self.0.apply_hint(stop))
    }

    /// Takes the last move back, and returns whether there was one.
    fn undo(&mut self) -> bool {
        self.0.undo()
    }

    /// Makes an undone move again, and returns whether there was one.
    fn redo(&mut self) -> bool {
        self.0.redo()
    }

    /// Whether there is a move to undo.
    #[getter]
    fn can_undo(&self) -> bool {
        self.0.can_undo()
    }

    /// Whether there is a move to redo.
    #[getter]
    fn can_redo(&self) -> bool {
        self.0.can_redo()
    }

    /// Whether the board is the solution.
    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// A picture as SVG. A `stage`, "nudge", "focus" or "answer", highlights that much of the hint.
    /// `cue` shows the one of the hint's `cues` with that number.
    #[pyo3(signature = (stage=None, *, cue=None))]
    fn svg(&self, py: Python, stage: Option<String>, cue: Option<usize>) -> Result<String> {
        stoppable(py, None, |stop| self.0.svg(stage.as_deref(), cue, stop))
    }

    /// The picture that notebooks show.
    fn _repr_svg_(&self, py: Python) -> Result<String> {
        self.svg(py, None, None)
    }

    fn __str__(&self) -> String {
        self.save()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<sudokit.Game at {}>", quoted(py, self.0.board())?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(),).into_pyobject(py)?))
    }
}

/// Borrows the game last, because `cells` may be a generator that looks at it.
fn play(game: &Bound<Game>, cells: &Bound<PyAny>, action: Action) -> Result<bool> {
    let names: Vec<String> = if cells.is_instance_of::<PyString>() {
        vec![cells.extract()?]
    } else {
        cells.try_iter()?.map(|name| name?.extract()).collect::<PyResult<_>>()?
    };
    Ok(game.try_borrow_mut().map_err(PyErr::from)?.0.play(action, &names)?)
}
