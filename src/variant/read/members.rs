//! The members of a JSON object and the fields of a table's row, as one thing.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use serde::de::{MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::entry::{self, Field, text_of};
use super::keys::Role;

/// No text that holds a board is shorter.
const SHORTEST_BOARD: usize = 16;

#[derive(Clone)]
pub struct Member<'a> {
    pub key: Cow<'a, str>,
    pub role: Role,
    pub value: Value<'a>,
}

#[derive(Clone, Copy)]
pub enum Value<'a> {
    Text(&'a str),
    Json(&'a RawValue),
}

impl<'a> Value<'a> {
    /// A string's content, nothing for `null`, and otherwise the JSON.
    #[inline]
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Json(json) => text_of(json),
        }
    }

    /// The text as it stands in the record.
    pub fn raw(self) -> &'a str {
        match self {
            Self::Text(text) => text,
            Self::Json(json) => json.get(),
        }
    }

    pub fn may_hold_a_board(self) -> bool {
        self.raw().len() >= SHORTEST_BOARD || self.raw().contains(':')
    }

    /// Whether it says no, or nothing.
    pub fn is_off(self) -> bool {
        let text = self.text();
        let mut symbols = text.chars().filter(|symbol| !symbol.is_whitespace());
        let is_empty = symbols.all(|symbol| "[]{}".contains(symbol));
        is_empty
            || ["false", "0", "no", "none", "null", "off"]
                .iter()
                .any(|no| text.trim().eq_ignore_ascii_case(no))
    }

    pub fn is_on(self) -> bool {
        ["true", "1", "yes", "on", "both"]
            .iter()
            .any(|yes| self.text().trim().eq_ignore_ascii_case(yes))
    }

    pub fn to_field(self) -> Field {
        Field(match self {
            Self::Text(text) => entry::Value::Text(text.into()),
            // A record over several lines must not break the line that it is written on.
            Self::Json(json) => {
                let on_one_line = RawValue::from_string(json.get().replace(['\n', '\r'], ""));
                on_one_line.map_or(entry::Value::Missing, entry::Value::Json)
            }
        })
    }
}

/// The members of an object, in their order.
pub struct Object<'a>(pub Vec<Member<'a>>);

impl<'a> Object<'a> {
    pub fn parse(text: &'a str) -> Option<Self> {
        text.trim_start().starts_with('{').then(|| serde_json::from_str(text).ok())?
    }
}

/// The items of a list.
pub fn list(text: &str) -> Option<Vec<&RawValue>> {
    text.trim_start().starts_with('[').then(|| serde_json::from_str(text).ok())?
}

impl<'de> Deserialize<'de> for Object<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(ObjectVisitor)
    }
}

struct ObjectVisitor;

impl<'de> Visitor<'de> for ObjectVisitor {
    type Value = Object<'de>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Object<'de>, A::Error> {
        #[derive(Deserialize)]
        struct Key<'a>(#[serde(borrow)] Cow<'a, str>);

        let mut members = Vec::with_capacity(8);
        while let Some((Key(key), json)) = map.next_entry()? {
            members.push(Member { role: Role::of(&key), key, value: Value::Json(json) });
        }
        Ok(Object(members))
    }
}
