//! A puzzle being played.

use std::sync::{Mutex, MutexGuard, PoisonError};

use pyo3::prelude::*;
use pyo3::types::{PyString, PyType};
use sudokit_bindings::{self as common, Action};

use crate::board::Board;
use crate::data::{Language, Recipe, from_json, quoted};
use crate::error::Result;
use crate::puzzle::Puzzle;
use crate::watch::{stoppable, watched};

/// A puzzle being played, with notes, hints, undo and redo.
///
/// `cells` is one name such as "r1c2", or an iterable of them. Each call is one move, which returns
/// whether anything changed, or raises `MoveError` and changes nothing. Threads may share a game.
#[pyclass(module = "sudokit", frozen)]
pub struct Game(Mutex<common::Game>);

impl Game {
    /// No Python may run while this is held: a signal handler or a generator could ask for the game.
    fn lock(&self) -> MutexGuard<'_, common::Game> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Work that is long enough to look for signals is done on this.
    fn position(&self) -> common::Position {
        self.lock().position()
    }

    fn play(&self, cells: &Bound<PyAny>, action: Action) -> Result<bool> {
        let names: Vec<String> = if cells.is_instance_of::<PyString>() {
            vec![cells.extract()?]
        } else {
            cells.try_iter()?.map(|name| name?.extract()).collect::<PyResult<_>>()?
        };
        let changed = self.lock().play(action, &names);
        Ok(changed?)
    }
}

#[pymethods]
impl Game {
    #[new]
    fn new(puzzle: &Puzzle) -> Self {
        Self(common::Game::new(puzzle.inner.clone()).into())
    }

    /// The game that `save` wrote. Raises `ReadError` if the text is damaged.
    #[classmethod]
    fn load(class: &Bound<PyType>, save: &str) -> Result<Self> {
        Ok(Self(class.py().detach(|| common::Game::load(save))?.into()))
    }

    /// The whole game as text, with its history.
    fn save(&self) -> String {
        self.lock().to_string()
    }

    /// The puzzle.
    #[getter]
    fn puzzle(&self) -> Puzzle {
        self.lock().puzzle().clone().into()
    }

    /// The givens and the entries.
    #[getter]
    fn board(&self) -> Board {
        Board(self.lock().board())
    }

    /// What each cell shows, in reading order.
    fn cells<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        let cells = self.lock().cells();
        from_json(py, &cells)
    }

    /// Writes `digit` in the cells.
    fn enter(&self, cells: &Bound<PyAny>, digit: u8) -> Result<bool> {
        self.play(cells, Action::Enter(digit))
    }

    /// Takes the entries out of the cells.
    fn erase(&self, cells: &Bound<PyAny>) -> Result<bool> {
        self.play(cells, Action::Erase)
    }

    /// Notes `digit` in the cells that can show it, or takes it away if they all do.
    ///
    /// `kind` is "centre" or "corner".
    #[pyo3(signature = (cells, digit, kind="centre"))]
    fn toggle_note(&self, cells: &Bound<PyAny>, digit: u8, kind: &str) -> Result<bool> {
        self.play(cells, Action::ToggleNote(common::Game::note_kind(kind)?, digit))
    }

    /// Takes the notes out of the cells.
    fn clear_notes(&self, cells: &Bound<PyAny>) -> Result<bool> {
        self.play(cells, Action::ClearNotes)
    }

    /// Notes every candidate of every empty cell.
    #[pyo3(signature = (kind="centre"))]
    fn fill_notes(&self, kind: &str) -> Result<bool> {
        let kind = common::Game::note_kind(kind)?;
        let changed = self.lock().fill_notes(kind);
        Ok(changed?)
    }

    /// Rules `digit` out of the cells.
    fn strike(&self, cells: &Bound<PyAny>, digit: u8) -> Result<bool> {
        self.play(cells, Action::Strike(digit))
    }

    /// Takes back a `strike`.
    fn restore(&self, cells: &Bound<PyAny>, digit: u8) -> Result<bool> {
        self.play(cells, Action::Restore(digit))
    }

    /// Takes away all that the player wrote, as a move that can be undone.
    fn restart(&self) -> Result<bool> {
        let changed = self.lock().restart();
        Ok(changed?)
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
        from_json(py, &stoppable(py, time_limit, |stop| self.position().hint(&language, stop))?)
    }

    /// Every instance of a technique, such as "x-wing", among the candidates that hints build on.
    ///
    /// Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (technique, language=None, *, time_limit=None))]
    fn find<'py>(
        &self,
        py: Python<'py>,
        technique: &str,
        language: Option<&Language>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        let (position, language) = (self.position(), Language::or_english(language));
        from_json(py, &stoppable(py, time_limit, |stop| position.find(technique, &language, stop))?)
    }

    /// Follows the hint, as one move. Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (*, time_limit=None))]
    fn apply_hint(&self, py: Python, time_limit: Option<f64>) -> Result<bool> {
        watched(py, time_limit, |watch| {
            loop {
                let position = self.position();
                watch.run(|stop| position.next_steps(stop).map(drop))??;
                // After a move by another thread, the hint is out of date.
                let followed = self.lock().follow(&position, &mut || false);
                if let Some(changed) = followed? {
                    return Ok(changed);
                }
                watch.check()?;
            }
        })
    }

    /// Takes the last move back, and returns whether there was one.
    fn undo(&self) -> bool {
        self.lock().undo()
    }

    /// Makes an undone move again, and returns whether there was one.
    fn redo(&self) -> bool {
        self.lock().redo()
    }

    /// Whether there is a move to undo.
    #[getter]
    fn can_undo(&self) -> bool {
        self.lock().can_undo()
    }

    /// Whether there is a move to redo.
    #[getter]
    fn can_redo(&self) -> bool {
        self.lock().can_redo()
    }

    /// Whether the board is the solution.
    fn is_solved(&self) -> bool {
        self.lock().is_solved()
    }

    /// A picture as SVG. A `stage`, "nudge", "focus" or "answer", highlights that much of the hint.
    /// `cue` shows the one of the hint's `cues` with that number.
    #[pyo3(signature = (stage=None, *, cue=None))]
    fn svg(&self, py: Python, stage: Option<String>, cue: Option<usize>) -> Result<String> {
        stoppable(py, None, |stop| self.position().svg(stage.as_deref(), cue, stop))
    }

    /// The picture that notebooks show.
    fn _repr_svg_(&self, py: Python) -> Result<String> {
        self.svg(py, None, None)
    }

    fn __str__(&self) -> String {
        self.save()
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("<sudokit.Game at {}>", quoted(py, self.board().0)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<Recipe<'py>> {
        Ok((py.get_type::<Self>().getattr("load")?, (self.save(),).into_pyobject(py)?))
    }
}
