//! The JSON record of a board, with errors in its own terms.

use alloc::string::String;
use alloc::vec::Vec;
use core::{fmt, iter};

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde::de::value::MapDeserializer;

use super::error::ReadErrorKind;
use crate::stored::json::without_position;
use crate::variant::board::Board;
use crate::variant::rule::Rule;
use crate::variant::stored::RecordVersion;

pub fn read(object: &str) -> Result<Board, ReadErrorKind> {
    serde_json::from_str(object).map_err(|error| unknown(object).unwrap_or_else(|| explain(&error)))
}

/// Reads a list of rules as a record has it.
pub fn read_rules(list: &str) -> Result<Vec<Rule>, ReadErrorKind> {
    serde_json::from_str(list).map_err(|error| {
        unknown(&alloc::format!("{{\"rules\":{list}}}")).unwrap_or_else(|| explain(&error))
    })
}

pub fn explain(error: &serde_json::Error) -> ReadErrorKind {
    let problem: String = without_position(error).chars().take(200).collect();
    let malformed = |problem| ReadErrorKind::malformed("JSON record", problem);
    match (error.line(), error.column()) {
        _ if error.is_eof() => malformed("it is cut short".into()),
        (0, _) => malformed(problem),
        (1, byte) => malformed(alloc::format!("{problem}, at its byte {byte}")),
        (line, _) => malformed(alloc::format!("{problem}, on its line {line}")),
    }
}

/// The first rule that there is not, unless the record is of a version that may well have it.
fn unknown(object: &str) -> Option<ReadErrorKind> {
    #[derive(Deserialize)]
    struct Outline {
        #[serde(default)]
        version: RecordVersion,
        grids: Option<IgnoredAny>,
        rules: Vec<Named>,
    }

    #[derive(Deserialize)]
    struct Named {
        rule: String,
    }

    let outline: Outline = serde_json::from_str(object).ok()?;
    if let Err(problem) = outline.version.check(outline.grids.is_some()) {
        return Some(ReadErrorKind::malformed("JSON record", problem));
    }
    let name = outline.rules.into_iter().map(|named| named.rule).find(|name| !is_rule(name))?;
    Some(ReadErrorKind::UnsupportedRule(name.chars().take(40).collect()))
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
