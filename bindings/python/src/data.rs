//! Texts in a language, and records as dicts and lists.

use pyo3::prelude::*;
use pyo3::types::{PyTuple, PyType};

use crate::error::Result;

/// The words of steps, hints and rules, read from a table of templates.
///
/// `str()` gives the table. Raises `ReadError` if it cannot be read.
#[pyclass(module = "sudokit", frozen, eq)]
#[derive(PartialEq)]
pub struct Language(sudokit::Language);

#[pymethods]
impl Language {
    #[new]
    fn new(table_text: &str) -> Result<Self> {
        Ok(Self(table_text.parse().map_err(sudokit_bindings::Error::from)?))
    }

    /// What a technique is, in a sentence or two. For "notation", how cells are named.
    fn lesson(&self, technique: &str) -> Result<String> {
        Ok(sudokit_bindings::puzzle::lesson(technique, &self.0)?)
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __hash__(&self, py: Python) -> PyResult<isize> {
        self.__str__().into_pyobject(py)?.hash()
    }

    fn __reduce__<'py>(&self, py: Python<'py>) -> (Bound<'py, PyType>, (String,)) {
        (py.get_type::<Self>(), (self.__str__(),))
    }
}

impl Language {
    pub fn or_english(language: Option<&Self>) -> sudokit::Language {
        language.map(|language| language.0.clone()).unwrap_or_default()
    }
}

/// What `__reduce__` gives pickle: something to call, and its arguments.
pub type Recipe<'py> = (Bound<'py, PyAny>, Bound<'py, PyTuple>);

pub fn from_json<'py>(py: Python<'py>, json: &str) -> Result<Bound<'py, PyAny>> {
    Ok(py.import("json")?.call_method1("loads", (json,))?)
}

/// The wishes of an `Order`.
pub fn order_as_json(order: &Bound<PyAny>) -> Result<String> {
    let module = order.py().import("sudokit._order")?;
    Ok(module.call_method1("to_json", (order,))?.extract()?)
}

/// `text` as Python would write it in code.
pub fn quoted(py: Python, text: impl ToString) -> PyResult<String> {
    Ok(text.to_string().into_pyobject(py)?.repr()?.to_string())
}
