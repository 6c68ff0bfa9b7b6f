//! JSON objects: records, and those of f-puzzles.

use alloc::string::{String, ToString};

use super::error::ReadErrorKind;
use super::fpuzzles;
use crate::variant::board::Board;

/// Whether the text has a key without which no object is one of these, bare or in a CSV field.
pub fn has_key(text: &str) -> bool {
    ["\"size\"", "\"rules\"", "\"grid\""].iter().any(|key| text.contains(key))
}

/// The object in a quoted field of a CSV row, if it is one of these.
pub fn in_field(row: &str) -> Option<String> {
    let field = &row[row.find("\"{\"\"")? + 1..];
    let mut object = String::new();
    for part in field.split("\"\"") {
        let (inside, is_last) = part.split_once('"').map_or((part, false), |it| (it.0, true));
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
    serde_json::from_str(object).map_err(|error| explain(&error))
}

fn explain(error: &serde_json::Error) -> ReadErrorKind {
    let message = error.to_string();
    let unknown = message.strip_prefix("unknown variant `").and_then(|rest| rest.split_once('`'));
    if let Some((name, _)) = unknown.filter(|(_, expected)| expected.contains("`cage`")) {
        return ReadErrorKind::UnsupportedRule(name.chars().take(40).collect());
    }
    // The parser counts from the start of the object, not of the text.
    let problem = message.rsplit_once(" at line ").map_or(&*message, |(problem, _)| problem);
    let problem: String = problem.chars().take(200).collect();
    let malformed = |problem| ReadErrorKind::malformed("JSON record", problem);
    match (error.line(), error.column()) {
        _ if error.is_eof() => malformed("it is cut short".into()),
        (0, _) => malformed(problem),
        (1, byte) => malformed(alloc::format!("{problem}, at its byte {byte}")),
        (line, _) => malformed(alloc::format!("{problem}, on its line {line}")),
    }
}
