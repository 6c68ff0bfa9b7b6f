//! What the reader gives.

use alloc::borrow::Cow;
use alloc::boxed::Box;
use alloc::string::String;

use serde::{Serialize, Serializer};
use serde_json::value::RawValue;

use crate::variant::board::Board;
use crate::variant::format::{ReadError, ReadErrorKind};

/// One puzzle of a text, or what is nearly one.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The board, or why there is none.
    pub board: Result<Board, ReadError>,
    /// The line on which it starts, from 1.
    pub line: usize,
    /// For plain text, where it starts in that line, in characters from 1.
    pub column: Option<usize>,
    /// What its record has in each of the [columns](super::Reader::columns) that were asked for.
    pub fields: Box<[Field]>,
}

impl Entry {
    /// That of a line with nothing but a classic board.
    #[inline]
    pub(super) fn of_line(board: crate::Board, line: usize) -> Self {
        Self { board: Ok(board.into()), line, column: Some(1), fields: Box::default() }
    }

    /// An entry of which only the line is known.
    pub(super) fn on(line: usize, board: Result<Board, ReadErrorKind>) -> Self {
        Self {
            board: board.map_err(|kind| kind.at(line)),
            line,
            column: None,
            fields: Box::default(),
        }
    }
}

/// What a record has in a column. It is serialised as it was written: a field of CSV as a string,
/// JSON as its exact text, so that no number is rounded, and one that is missing as `null`.
#[derive(Clone, Debug, Default)]
pub struct Field(pub(super) Value);

#[derive(Clone, Debug, Default, Serialize)]
#[serde(untagged)]
pub(super) enum Value {
    #[default]
    Missing,
    Text(String),
    Json(Box<RawValue>),
}

impl Field {
    /// A string's content, nothing for `null` or a missing field, and otherwise the JSON.
    pub fn text(&self) -> Cow<'_, str> {
        match &self.0 {
            Value::Missing => "".into(),
            Value::Text(text) => text.into(),
            Value::Json(json) => text_of(json),
        }
    }
}

impl Serialize for Field {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

pub(super) fn text_of(json: &RawValue) -> Cow<'_, str> {
    match json.get() {
        "null" => "".into(),
        json if json.starts_with('"') => match json.contains('\\') {
            true => serde_json::from_str(json).map_or(json.into(), Cow::Owned),
            false => json[1..json.len() - 1].into(),
        },
        json => json.into(),
    }
}
