//! The values inside the JSON, with errors that say where a bad one stands.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde_json::Value;

use crate::variant::cell::Cell;
use crate::variant::format::error::ReadErrorKind;
use crate::variant::spot::Spot;

pub const FORMAT: &str = "f-puzzles data";

pub(super) type Result<T> = core::result::Result<T, ReadErrorKind>;

/// An object of the JSON, such as one clue or one cell of the grid.
pub(super) struct Fields<'a> {
    pub(super) object: &'a Value,
    /// What an error calls it.
    pub(super) name: String,
    pub(super) size: usize,
}

impl<'a> Fields<'a> {
    pub(super) fn new(object: &'a Value, name: String, size: usize) -> Result<Self> {
        let fields = Self { object, name, size };
        if object.is_object() { Ok(fields) } else { Err(fields.fault("it is not an object")) }
    }

    /// The objects that are listed under `key`.
    pub(super) fn objects(&self, key: &str) -> Result<impl Iterator<Item = Result<Self>>> {
        let fields = move |(object, nth)| Self::new(object, format!("{key} {nth}"), self.size);
        Ok(self.list(key)?.iter().zip(1..).map(fields))
    }

    pub(super) fn fault(&self, problem: impl Display) -> ReadErrorKind {
        malformed(format_args!("{}: {problem}", self.name))
    }

    pub(super) fn unfit(&self, value: &Value, expected: &str) -> ReadErrorKind {
        self.fault(format_args!("expected {expected}, not {}", excerpt(&value.to_string())))
    }

    pub(super) fn is_on(&self, key: &str) -> Result<bool> {
        match &self.object[key] {
            Value::Bool(true) => Ok(true),
            off if is_off(off) => Ok(false),
            other => Err(self.unfit(other, &format!("true or false as {key}"))),
        }
    }

    pub(super) fn list(&self, key: &str) -> Result<&'a [Value]> {
        match &self.object[key] {
            Value::Array(list) => Ok(list),
            off if is_off(off) => Ok(&[]),
            other => Err(self.unfit(other, &format!("a list as {key}"))),
        }
    }

    pub(super) fn number(&self, key: &str) -> Result<Option<u32>> {
        let value = &self.object[key];
        let error = || self.unfit(value, &format!("a whole number as {key}"));
        if is_off(value) { Ok(None) } else { number(value).map(Some).ok_or_else(error) }
    }

    /// The place that `cell` names, in the grid or not.
    pub(super) fn spot(&self) -> Result<Spot> {
        let name = &self.object["cell"];
        spot(name).ok_or_else(|| self.unfit(name, "a cell such as R1C1"))
    }

    pub(super) fn cell(&self, name: &Value) -> Result<Cell> {
        let cell = spot(name).and_then(|spot| spot.cell(self.size));
        cell.ok_or_else(|| self.unfit(name, &format!("a cell from R1C1 to R{0}C{0}", self.size)))
    }

    /// A list of cells that must be there.
    pub(super) fn cells(&self, key: &str) -> Result<Vec<Cell>> {
        self.path(&self.object[key], key)
    }

    pub(super) fn exactly<const COUNT: usize>(&self) -> Result<[Cell; COUNT]> {
        self.cells("cells")?.try_into().map_err(|cells: Vec<_>| {
            self.fault(format_args!("expected {COUNT} cells, not {}", cells.len()))
        })
    }

    pub(super) fn lines(&self) -> Result<Vec<Vec<Cell>>> {
        let lines = &self.object["lines"];
        let paths = lines.as_array().ok_or_else(|| self.unfit(lines, "a list as lines"))?;
        paths.iter().map(|path| self.path(path, "a line")).collect()
    }

    fn path(&self, names: &Value, role: &str) -> Result<Vec<Cell>> {
        let error = || self.unfit(names, &format!("a list of cells as {role}"));
        names.as_array().ok_or_else(error)?.iter().map(|name| self.cell(name)).collect()
    }
}

fn malformed(problem: impl Display) -> ReadErrorKind {
    ReadErrorKind::malformed(FORMAT, problem)
}

pub(super) fn is_off(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => true,
        Value::String(text) => text.trim().is_empty(),
        Value::Array(list) => list.is_empty(),
        _ => false,
    }
}

/// A number, which may be written as a string.
pub(super) fn number(value: &Value) -> Option<u32> {
    match value {
        Value::String(text) => text.trim().parse().ok(),
        other => other.as_u64()?.try_into().ok(),
    }
}

pub(super) fn spot(name: &Value) -> Option<Spot> {
    Spot::parse(name.as_str()?)
}

/// As much of the input as a message can take.
pub(super) fn excerpt(text: &str) -> String {
    text.char_indices().nth(40).map_or(text.into(), |(end, _)| format!("{}...", &text[..end]))
}
