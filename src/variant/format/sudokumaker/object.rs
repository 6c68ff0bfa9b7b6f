//! An object of the JSON. Each key is taken out as it is read, and one that is left over is refused.

use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt::Display;

use serde_json::{Map, Value};

use crate::variant::cell::Cell;
use crate::variant::format::error::ReadErrorKind;
use crate::variant::geometry::Direction;
use crate::variant::spot::{Spot, View};

pub const FORMAT: &str = "SudokuMaker data";

pub type Result<T> = core::result::Result<T, ReadErrorKind>;

pub struct Object {
    keys: Map<String, Value>,
    /// What an error calls it.
    pub name: String,
    pub size: usize,
}

impl Object {
    pub fn new(value: Value, name: String, size: usize) -> Result<Self> {
        match value {
            Value::Object(keys) => Ok(Self { keys, name, size }),
            _ => Err(ReadErrorKind::malformed(FORMAT, format_args!("{name} is not an object"))),
        }
    }

    pub fn fault(&self, problem: impl Display) -> ReadErrorKind {
        ReadErrorKind::malformed(FORMAT, format_args!("{}: {problem}", self.name))
    }

    /// The error for a known sort of clue in a form that no rule expresses.
    pub fn unsupported(&self, form: impl Display) -> ReadErrorKind {
        ReadErrorKind::UnsupportedRule(format!("{} {form}", self.name))
    }

    /// Setters turn the editor's solver off where their text gives the clues another meaning.
    pub fn refuse_if_ignored(&mut self) -> Result<()> {
        match self.flag("solverIgnored")? {
            true => Err(self.unsupported("that the editor's solver ignores")),
            false => Ok(()),
        }
    }

    pub fn finish(&self) -> Result<()> {
        match self.keys.keys().next() {
            Some(key) => Err(self.fault(format_args!("the key \"{key:.40}\" is not known"))),
            None => Ok(()),
        }
    }

    pub fn ignore(&mut self, keys: &[&str]) {
        self.keys.retain(|key, _| !keys.contains(&key.as_str()));
    }

    /// `Null` if there is no such key.
    pub fn take(&mut self, key: &str) -> Value {
        self.keys.remove(key).unwrap_or_default()
    }

    fn unfit(&self, value: &Value, expected: &str, key: &str) -> ReadErrorKind {
        self.fault(format_args!("expected {expected} in {key}, not {:.40}", value.to_string()))
    }

    pub fn flag(&mut self, key: &str) -> Result<bool> {
        match self.take(key) {
            Value::Null => Ok(false),
            value => value.as_bool().ok_or_else(|| self.unfit(&value, "true or false", key)),
        }
    }

    /// `None` if it is blank.
    pub fn text(&mut self, key: &str) -> Result<Option<String>> {
        match self.take(key) {
            Value::Null => Ok(None),
            Value::String(text) => Ok((!text.trim().is_empty()).then(|| text.trim().into())),
            value => Err(self.unfit(&value, "a text", key)),
        }
    }

    pub fn optional(&mut self, key: &str) -> Result<Option<u32>> {
        let value = self.take(key);
        (!value.is_null()).then(|| self.as_number(&value, key)).transpose()
    }

    pub fn number(&mut self, key: &str) -> Result<u32> {
        let value = self.take(key);
        self.as_number(&value, key)
    }

    /// An empty list if there is no such key.
    pub fn list(&mut self, key: &str) -> Result<Vec<Value>> {
        match self.take(key) {
            Value::Null => Ok(Vec::new()),
            Value::Array(items) => Ok(items),
            value => Err(self.unfit(&value, "a list", key)),
        }
    }

    pub fn numbers(&mut self, key: &str) -> Result<Vec<u32>> {
        self.list(key)?.iter().map(|value| self.as_number(value, key)).collect()
    }

    pub fn cells(&mut self, key: &str) -> Result<Vec<Cell>> {
        self.list(key)?.iter().map(|value| self.as_cell(value, key)).collect()
    }

    pub fn paths(&mut self, key: &str) -> Result<Vec<Vec<Cell>>> {
        let mut paths = Vec::new();
        for path in self.list(key)? {
            let cells = path.as_array().ok_or_else(|| self.unfit(&path, "lists of cells", key))?;
            paths.push(cells.iter().map(|value| self.as_cell(value, key)).collect::<Result<_>>()?);
        }
        Ok(paths)
    }

    /// Has `read` take the keys of each object that is listed under `key`.
    pub fn each(&mut self, key: &str, read: &mut dyn FnMut(&mut Self) -> Result<()>) -> Result<()> {
        for value in self.list(key)? {
            let mut object = Self::new(value, self.name.clone(), self.size)?;
            read(&mut object)?;
            object.finish()?;
        }
        Ok(())
    }

    /// The cells on both sides of `edge`. Each row numbers its left edges, and then its lower ones.
    pub fn edge(&mut self) -> Result<[Cell; 2]> {
        let (number, size) = (self.number("edge")? as usize, self.size);
        let (row, column, is_lower) = (number / size / 2, number % size, number / size % 2 == 1);
        let cell = self.at(row, column);
        let other = cell.and_then(|cell| cell.moved(if is_lower { (1, 0) } else { (0, -1) }, size));
        let cells = cell.zip(other).map(|(cell, other)| [cell.min(other), cell.max(other)]);
        cells.ok_or_else(|| self.fault(format_args!("edge {number} is not between two cells")))
    }

    /// The cells around `corner`, which is numbered like the cell below and right of it on a grid
    /// with one more column.
    pub fn corner(&mut self) -> Result<[Cell; 4]> {
        let (number, size) = (self.number("corner")? as usize, self.size);
        let last = self.at(number / (size + 1), number % (size + 1));
        let around = [(-1, -1), (-1, 0), (0, -1), (0, 0)].into_iter();
        let cells = Vec::from_iter(around.filter_map(|step| last?.moved(step, size)));
        cells.try_into().map_err(|_| self.fault(format_args!("corner {number} is on the border")))
    }

    /// What a clue in `outerCell` sees in the one of the `directions` that enters the grid.
    pub fn view(&mut self, directions: &[Direction]) -> Result<Vec<Cell>> {
        let (number, side) = (self.number("outerCell")? as usize, self.size + 2);
        let spot = Spot { row: (number / side) as isize, column: (number % side) as isize };
        let mut rays =
            directions.iter().map(|&direction| View { spot, direction }.cells(self.size));
        let cells = rays.find(|cells| !cells.is_empty());
        cells.ok_or_else(|| self.fault(format_args!("the clue at {spot} points at no cell")))
    }

    fn at(&self, row: usize, column: usize) -> Option<Cell> {
        Cell::at(row, column).filter(|cell| cell.index(self.size).is_some())
    }

    fn as_number(&self, value: &Value, key: &str) -> Result<u32> {
        let number = value.as_u64().and_then(|number| number.try_into().ok());
        number.ok_or_else(|| self.unfit(value, "a whole number", key))
    }

    fn as_cell(&self, value: &Value, key: &str) -> Result<Cell> {
        let index = self.as_number(value, key)? as usize;
        let cell = self.at(index / self.size, index % self.size);
        cell.ok_or_else(|| self.unfit(value, "a cell of the grid", key))
    }
}
