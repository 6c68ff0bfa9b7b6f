//! JSON objects: records, and those of f-puzzles.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, iter};

use serde::Deserialize;
use serde::de::value::MapDeserializer;

use super::error::ReadErrorKind;
use super::fpuzzles;
use crate::stored::Version;
use crate::stored::json::without_position;
use crate::variant::board::Board;
use crate::variant::rule::Rule;

/// Whether the text has a key without which no object is one of these, bare or in a CSV field.
pub fn has_key(text: &str) -> bool {
    ["\"size\"", "\"rules\"", "\"grid\""].iter().any(|key| text.contains(key))
}

/// The object in a quoted field of a CSV row, if it is one of these.
pub fn in_field(row: &str) -> Option<String> {
    let field = &row[row.find("\"{\"\"")? + 1..];
    let mut object = String::new();
    for part in field.split("\"\"") {
        let (inside, is_last) =
            part.split_once('"').map_or((part, false), |(inside, _)| (inside, true));
        object.push_str(inside);
        if is_last {
            break;
        }
        object.push('"');
    }
    is_variant(&object).then_some(object)
}

pub fn read_row(row: &str) -> Result<Board, ReadErrorKind> {
    read(&in_field(row).ok_or(ReadErrorKind::NoBoard)?)
}

/// Whether the object is one of these. Any other may hold classic boards.
pub fn is_variant(object: &str) -> bool {
    let has = |key, start| has(object, key, start);
    let is_list = has("\"givens\"", "[") && !has("\"givens\"", "[[");
    let is_record =
        has("\"size\"", "") && (is_list || has("\"givens\"", "") && !has("\"size\"", "9"));
    is_record || has("\"rules\"", "[{\"rule\"") || is_fpuzzles(object)
}

fn is_fpuzzles(object: &str) -> bool {
    has(object, "\"grid\"", "[[{") && !has(object, "\"givens\"", "[")
}

/// Whether some value of `key` starts with `start`, white space aside.
fn has(object: &str, key: &str, start: &str) -> bool {
    object.match_indices(key).any(|(at, _)| {
        let mut rest = object[at + key.len()..].bytes().filter(|byte| !byte.is_ascii_whitespace());
        rest.next() == Some(b':') && start.bytes().all(|byte| rest.next() == Some(byte))
    })
}

pub fn read(object: &str) -> Result<Board, ReadErrorKind> {
    if is_fpuzzles(object) {
        return fpuzzles::read_json(object);
    }
    serde_json::from_str(object).map_err(|error| match unknown_rule(object) {
        Some(name) => ReadErrorKind::UnsupportedRule(name.chars().take(40).collect()),
        None => explain(&error),
    })
}

fn explain(error: &serde_json::Error) -> ReadErrorKind {
    let problem: String = without_position(error).chars().take(200).collect();
    let malformed = |problem| ReadErrorKind::malformed("JSON record", problem);
    match (error.line(), error.column()) {
        _ if error.is_eof() => malformed("it is cut short".into()),
        (0, _) => malformed(problem),
        (1, byte) => malformed(alloc::format!("{problem}, at its byte {byte}")),
        (line, _) => malformed(alloc::format!("{problem}, on its line {line}")),
    }
}

/// The first name of a rule that there is not, in a record of a known version.
fn unknown_rule(object: &str) -> Option<String> {
    #[derive(Deserialize)]
    struct Outline {
        #[serde(default, rename = "version")]
        _version: Version,
        rules: Vec<Named>,
    }

    #[derive(Deserialize)]
    struct Named {
        rule: String,
    }

    let outline: Outline = serde_json::from_str(object).ok()?;
    outline.rules.into_iter().map(|named| named.rule).find(|name| !is_rule(name))
}

/// Asks [`Rule`] to load from the name alone, so that no second list of names is kept.
fn is_rule(name: &str) -> bool {
    let bare = MapDeserializer::new(iter::once(("rule", name)));
    Rule::deserialize(bare) != Err(BareRuleError::UnknownName)
}

#[derive(Debug, PartialEq, thiserror::Error)]
enum BareRuleError {
    #[error("no rule has this name")]
    UnknownName,
    #[error("the rule takes more than a name")]
    Incomplete,
}

impl serde::de::Error for BareRuleError {
    fn unknown_variant(_: &str, _: &'static [&'static str]) -> Self {
        Self::UnknownName
    }

    fn custom<T: fmt::Display>(_: T) -> Self {
        Self::Incomplete
    }
}
