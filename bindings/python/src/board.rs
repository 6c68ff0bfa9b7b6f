//! Boards, and reading them.

use numpy::{PyArray1, PyArrayMethods};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use sudokit::variant::{self, Solver};
use sudokit_bindings::{board as common, edit, setter};

use crate::data::{Language, Recipe, from_json, quoted, to_json};
use crate::error::{Result, bad_argument, raised};
use crate::watch::stoppable;

const MOST_CELLS: usize = 25 * 25;

/// A grid with digits, and any rules. It cannot be changed.
///
/// Get one from `read`, `Board.empty` or `Board.from_digits`, and others from its `with_` methods.
/// `str()` gives one line that `read` reads back, and
/// `f"{board:#}"` gives a grid.
#[pyclass(module = "sudokit", frozen, eq, hash)]
#[derive(PartialEq, Hash)]
pub struct Board(pub variant::Board);

/// The one board in `text`. `kind`, such as "9x9 diagonal", tells what plain text cannot.
///
/// Raises `ReadError` unless there is exactly one.
#[pyfunction]
#[pyo3(signature = (text, kind=None))]
pub fn read(py: Python, text: &str, kind: Option<&str>) -> Result<Board> {
    Ok(Board(py.detach(|| common::read(text, kind))?))
}

/// Every board in `text`. Raises `ReadError` at the first that cannot be read.
#[pyfunction]
#[pyo3(signature = (text, kind=None))]
pub fn read_all(py: Python, text: &str, kind: Option<&str>) -> Result<Vec<Board>> {
    Ok(py.detach(|| common::read_all(text, kind))?.into_iter().map(Board).collect())
}

#[pymethods]
impl Board {
    /// The board with these digits, flat or in rows, as lists or an array. 0 is an empty cell.
    #[staticmethod]
    #[pyo3(signature = (digits, kind=None))]
    fn from_digits(digits: &Bound<PyAny>, kind: Option<&str>) -> Result<Self> {
        let numbers = flatten(digits)?;
        let empty = common::empty(numbers.len(), kind)?;
        let size = empty.size();
        let narrow = |(index, number): (usize, i64)| {
            u8::try_from(number).ok().filter(|&digit| usize::from(digit) <= size).ok_or_else(|| {
                let cell =
                    empty.cells().nth(index).map_or("a cell".into(), |cell| cell.to_string());
                bad_argument(format!("{cell} holds {number}; expected 0 to {size}"))
            })
        };
        let digits: Vec<_> = numbers.into_iter().enumerate().map(narrow).collect::<Result<_>>()?;
        Ok(Self(empty.with_digits(&digits).map_err(raised)?))
    }

    /// The empty board of a kind, such as "6x6" or "9x9 diagonal". A jigsaw has no regions yet.
    #[staticmethod]
    #[pyo3(signature = (kind=None))]
    fn empty(kind: Option<&str>) -> Result<Self> {
        Ok(Self(edit::empty(kind)?))
    }

    /// The board with a further rule, such as `{"rule": "cage", "sum": 3, "cells": ["r1c1", "r1c2"]}`.
    fn with_rule(&self, rule: &Bound<PyDict>) -> Result<Self> {
        Ok(Self(edit::with_rule(self.0.clone(), &to_json(rule)?)?))
    }

    /// The board without the one of its `rules` at `index`.
    fn without_rule(&self, index: u64) -> Result<Self> {
        Ok(Self(edit::without_rule(self.0.clone(), index)?))
    }

    /// The board with `digit` in `cell`, right or wrong. 0 empties the cell.
    fn with_digit(&self, cell: &str, digit: u8) -> Result<Self> {
        Ok(Self(edit::with_digit(&self.0, cell, digit)?))
    }

    /// The board with other `regions`: a number from 0 for each cell, flat or in rows, or None.
    fn with_regions(&self, regions: Option<&Bound<PyAny>>) -> Result<Self> {
        Ok(Self(edit::with_regions(&self.0, regions.map(bytes).transpose()?)?))
    }

    /// The board with a title, an author or rules in the setter's words. "" takes one away.
    #[pyo3(signature = (*, title=None, author=None, rules_text=None))]
    fn with_about(
        &self,
        title: Option<String>,
        author: Option<String>,
        rules_text: Option<String>,
    ) -> Self {
        Self(edit::with_about(self.0.clone(), [title, author, rules_text]))
    }

    /// The `title`, the `author` and the setter's `rules_text`, as far as there are any.
    #[getter]
    fn about<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        from_json(py, &common::about(&self.0))
    }

    /// The rules beyond rows, columns and regions.
    #[getter]
    fn rules<'py>(&self, py: Python<'py>) -> Result<Bound<'py, PyAny>> {
        from_json(py, &common::rules(&self.0)?)
    }

    /// The box or region of each cell, from 0, or None if there are none.
    #[getter]
    fn regions(&self) -> Option<Vec<u32>> {
        common::regions(&self.0)
    }

    /// The side of the grid.
    #[getter]
    fn size(&self) -> usize {
        self.0.size()
    }

    /// The top left cell of each grid. There are several where grids overlap, as in a samurai.
    #[getter]
    fn grids(&self) -> Vec<String> {
        self.0.grids().iter().map(ToString::to_string).collect()
    }

    /// The names of the cells, in the order of `digits`.
    #[getter]
    fn cells(&self) -> Vec<String> {
        self.0.cells().map(|cell| cell.to_string()).collect()
    }

    /// The digits in reading order, with 0 for an empty cell.
    #[getter]
    fn digits(&self) -> Vec<u32> {
        self.0.digits().iter().copied().map(u32::from).collect()
    }

    /// Whether no rule is broken. The board may still have no solution.
    fn is_valid(&self) -> bool {
        self.0.is_valid()
    }

    /// Whether the board is full and valid.
    fn is_solved(&self) -> bool {
        self.0.is_solved()
    }

    /// The cells that break a rule together, in reading order.
    fn conflicts(&self) -> Vec<String> {
        common::conflicts(&self.0)
    }

    /// The only solution.
    ///
    /// Raises `NoSolutionError`, `MultipleSolutionsError`, or after `time_limit` seconds
    /// `UndecidedError`.
    #[pyo3(signature = (*, time_limit=None))]
    fn solve(&self, py: Python, time_limit: Option<f64>) -> Result<Self> {
        stoppable(py, time_limit, |stop| Solver::new(&self.0).stop_when(stop).solve()).map(Self)
    }

    /// The number of solutions, counting no further than `limit`.
    ///
    /// Raises `UndecidedError` after `time_limit` seconds.
    #[pyo3(signature = (limit, *, time_limit=None))]
    fn count_solutions(&self, py: Python, limit: u64, time_limit: Option<f64>) -> Result<u64> {
        stoppable(py, time_limit, |stop| {
            Solver::new(&self.0).stop_when(stop).count_solutions(limit)
        })
    }

    /// For each cell, the digits that it holds in some solution.
    #[pyo3(signature = (*, time_limit=None))]
    fn true_candidates<'py>(
        &self,
        py: Python<'py>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        from_json(py, &stoppable(py, time_limit, |stop| setter::true_candidates(&self.0, stop))?)
    }

    /// The cells in which two solutions differ. It is empty unless there are two.
    #[pyo3(signature = (*, time_limit=None))]
    fn differences<'py>(
        &self,
        py: Python<'py>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        from_json(py, &stoppable(py, time_limit, |stop| setter::differences(&self.0, stop))?)
    }

    /// The givens and rules without any one of which the solution is still the only one.
    ///
    /// Raises as `solve` does.
    #[pyo3(signature = (*, time_limit=None))]
    fn spare_clues<'py>(
        &self,
        py: Python<'py>,
        time_limit: Option<f64>,
    ) -> Result<Bound<'py, PyAny>> {
        from_json(py, &stoppable(py, time_limit, |stop| setter::spare_clues(&self.0, stop))?)
    }

    /// Givens and rules that have no solution together, though without any one the rest have.
    ///
    /// None if the board has a solution.
    #[pyo3(signature = (*, time_limit=None))]
    fn clash<'py>(&self, py: Python<'py>, time_limit: Option<f64>) -> Result<Bound<'py, PyAny>> {
        from_json(py, &stoppable(py, time_limit, |stop| setter::clash(&self.0, stop))?)
    }

    /// The board turned clockwise by so many quarters, with its regions and rules.
    ///
    /// Like every transform, it leaves out a rules text that it could make false.
    #[pyo3(signature = (quarters=1))]
    fn turned(&self, quarters: i32) -> Result<Self> {
        self.0.turned(quarters).map(Self).map_err(raised)
    }

    /// The board with left and right exchanged.
    fn mirrored(&self) -> Result<Self> {
        self.0.mirrored().map(Self).map_err(raised)
    }

    /// The board with `labels[0]` for each 1, and so on. Raises `ValueError` if a rule forbids that.
    fn relabelled(&self, labels: &Bound<PyAny>) -> Result<Self> {
        self.0.relabelled(&bytes(labels)?).map(Self).map_err(raised)
    }

    /// The board transformed at random. A seed does the same to a puzzle as to its solution.
    fn disguised(&self, seed: u64) -> Result<Self> {
        self.0.disguised(seed).map(Self).map_err(raised)
    }

    /// The one board that stands for all its disguises, in every release.
    fn canonical(&self, py: Python) -> Result<Self> {
        py.detach(|| self.0.canonical()).map(Self).map_err(raised)
    }

    /// Judges `answer`, a board or any text with a grid in it, against these givens and rules.
    fn verify<'py>(&self, answer: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>> {
        let py = answer.py();
        let verdict = match answer.cast::<Self>() {
            Ok(board) => self.0.verify_board(&board.get().0),
            Err(_) => {
                let text: String = answer.extract()?;
                py.detach(|| self.0.verify(&text))
            }
        };
        from_json(py, &common::verdict(&verdict))
    }

    /// The rules in words.
    #[pyo3(signature = (language=None))]
    fn rules_text(&self, language: Option<&Language>) -> String {
        self.0.rules_text(&Language::or_english(language))
    }

    /// A picture as SVG, with the digits of the board `entries` in the empty cells.
    #[pyo3(signature = (entries=None, black_and_white=false))]
    fn svg(&self, entries: Option<&Bound<PyAny>>, black_and_white: bool) -> Result<String> {
        let entries = entries.map(board_or_text).transpose()?;
        Ok(common::svg(&self.0, entries.as_ref(), !black_and_white)?)
    }

    /// The picture that notebooks show.
    fn _repr_svg_(&self) -> Result<String> {
        self.svg(None, false)
    }

    /// The versioned record of the size, regions, rules and digits, which `read` reads back.
    fn to_json(&self) -> Result<String> {
        Ok(common::to_json(&self.0)?)
    }

    /// A link that opens the board in SudokuPad. Raises `ValueError` if no link can hold it.
    fn to_link(&self, py: Python) -> Result<String> {
        py.detach(|| self.0.to_link()).map_err(raised)
    }

    /// The JSON of the f-puzzles editor. Raises `ValueError` if that cannot hold the board.
    fn to_fpuzzles(&self, py: Python) -> Result<String> {
        py.detach(|| self.0.to_fpuzzles()).map_err(raised)
    }

    /// The rules, the grid and every clue as plain text, for a prompt or a screen reader.
    #[pyo3(signature = (language=None))]
    fn to_words(&self, language: Option<&Language>) -> String {
        self.0.to_words(&Language::or_english(language))
    }

    /// The digits as a new array of shape (size, size), or flat where grids overlap.
    #[pyo3(signature = (dtype=None, copy=None))]
    fn __array__<'py>(
        &self,
        py: Python<'py>,
        dtype: Option<Bound<'py, PyAny>>,
        copy: Option<bool>,
    ) -> Result<Bound<'py, PyAny>> {
        if copy == Some(false) {
            return Err(bad_argument("a board becomes an array only as a copy".into()));
        }
        let (digits, size) = (self.0.digits(), self.size());
        let shape = if digits.len() == size * size { vec![size; 2] } else { vec![digits.len()] };
        let rows = PyArray1::from_slice(py, digits).reshape(shape)?;
        Ok(py.import("numpy")?.call_method1("asarray", (rows, dtype))?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __format__<'py>(&self, py: Python<'py>, spec: &str) -> PyResult<Bound<'py, PyAny>> {
        match spec {
            "#" => Ok(PyString::new(py, &format!("{:#}", self.0)).into_any()),
            _ => PyString::new(py, &self.__str__()).call_method1("__format__", (spec,)),
        }
    }

    fn __repr__(&self, py: Python) -> PyResult<String> {
        Ok(format!("sudokit.read({})", quoted(py, &self.0)?))
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> Result<Recipe<'py>> {
        Ok((py.import("sudokit")?.getattr("read")?, (common::whole(&self.0)?,).into_pyobject(py)?))
    }
}

/// An argument that is a `Board` or its text.
pub fn board_or_text(board: &Bound<PyAny>) -> Result<variant::Board> {
    if let Ok(board) = board.cast::<Board>() {
        Ok(board.get().0.clone())
    } else if board.is_instance_of::<PyString>() {
        Ok(read(board.py(), board.extract()?, None)?.0)
    } else {
        let message = format!("expected a Board or its text, not {}", board.get_type().name()?);
        Err(PyTypeError::new_err(message).into())
    }
}

fn bytes(numbers: &Bound<PyAny>) -> Result<Vec<u8>> {
    let narrow = |number| {
        u8::try_from(number).map_err(|_| bad_argument(format!("{number} is out of range")))
    };
    flatten(numbers)?.into_iter().map(narrow).collect()
}

/// The numbers of a flat list, or of a square of rows.
fn flatten(digits: &Bound<PyAny>) -> Result<Vec<i64>> {
    let mut cells = items(digits)?;
    if cells.first().is_some_and(|first| first.try_iter().is_ok()) {
        let rows = std::mem::take(&mut cells);
        for (nth, row) in rows.iter().enumerate() {
            let row = items(row)?;
            if row.len() != rows.len() {
                let (nth, found, size) = (nth + 1, row.len(), rows.len());
                let message = format!("row {nth} has {found} cells, but there are {size} rows");
                return Err(bad_argument(message));
            }
            cells.extend(row);
        }
    }
    Ok(cells.iter().map(|cell| cell.extract()).collect::<PyResult<_>>()?)
}

fn items<'py>(list: &Bound<'py, PyAny>) -> Result<Vec<Bound<'py, PyAny>>> {
    if list.is_instance_of::<PyString>() {
        return Err(PyTypeError::new_err("digits are integers; sudokit.read takes text").into());
    }
    let items: Vec<_> = list.try_iter()?.take(MOST_CELLS + 1).collect::<PyResult<_>>()?;
    if items.len() > MOST_CELLS {
        return Err(bad_argument(format!("a board has at most {MOST_CELLS} cells")));
    }
    Ok(items)
}
