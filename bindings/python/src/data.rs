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

    /// The built-in language. Its table is the one to translate.
    #[classattr]
    const ENGLISH: Self = Self(sudokit::Language::ENGLISH);

    /// How cells and houses are named, in a sentence or two.
    fn notation(&self) -> String {
        self.0.notation().to_string()
    }

    /// What a technique is, in a sentence or two.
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

/// Plain data, in which NumPy's numbers are as good as Python's.
pub fn to_json(data: &Bound<PyAny>) -> Result<String> {
    Ok(data.py().import("sudokit._json")?.call_method1("dumps", (data,))?.extract()?)
}

/// The wishes of an `Order`.
pub fn order_as_json(order: &Bound<PyAny>) -> Result<String> {
    to_json(&order.py().import("sudokit._order")?.call_method1("wishes", (order,))?)
}

/// `text` as Python would write it in code.
pub fn quoted(py: Python, text: impl ToString) -> PyResult<String> {
    Ok(text.to_string().into_pyobject(py)?.repr()?.to_string())
}
