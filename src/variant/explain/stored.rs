//! How steps are stored with serde.

use alloc::borrow::Cow;
use alloc::string::{String, ToString};

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::{Map, Value};

use super::step::{Parts, Step};
use super::technique::Technique;
use crate::logic;
use crate::stored::Version;
use crate::variant::rule::{RuleWords, Shape};

#[derive(Serialize, Deserialize)]
#[serde(expecting = "a step")]
struct Record<'a> {
    #[serde(default)]
    version: Version,
    technique: Technique,
    #[serde(skip_deserializing)]
    text: String,
    #[serde(flatten)]
    parts: Cow<'a, Parts>,
}

/// Writes a struct as a map, which is how a step is read, even where a format has shorter ways.
#[derive(Serialize)]
struct AsMap<'a> {
    #[serde(flatten)]
    step: &'a logic::Step,
}

/// A stored step, before it is known whether it is a classic one.
#[derive(Deserialize)]
#[serde(expecting = "a step")]
struct Keys {
    /// Read first, since a later version may mean anything by the other keys.
    #[serde(default, rename = "version")]
    _version: Version,
    #[serde(flatten)]
    others: Map<String, Value>,
}

/// A map of `version`, `technique`, `text`, `placement`, `eliminations`, `cells`, `digits`, `houses`
/// and `links`, and then of any further parts, named after their methods. A step that was made
/// from a classic one is stored as that, and is known by its key `uniqueness`, even if that is `null`.
///
/// Further parts are left out when empty. Each of the `rules` is as a board stores it, with its
/// `index`. `locked` has the digits for each of the `houses`. `size` is there only where a rule
/// would pass for a window, a diagonal or a little killer without it.
impl Serialize for Step {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if let Some(step) = &self.classic {
            return AsMap { step }.serialize(serializer);
        }
        let (technique, text, parts) =
            (self.technique, self.to_string(), Cow::Borrowed(&self.parts));
        Record { version: Version, technique, text, parts }.serialize(serializer)
    }
}

/// Such a map, in a format that describes itself. The text is made anew, and the reasoning is taken
/// on trust. A `version` other than 1 is refused.
impl<'de> Deserialize<'de> for Step {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let keys = Keys::deserialize(deserializer)?.others;
        // Every classic step is written with this key, and no other step is.
        if keys.contains_key("uniqueness") {
            let classic = logic::Step::deserialize(Value::Object(keys));
            return classic.map(Self::from).map_err(Error::custom);
        }
        let Record { technique, parts, .. } =
            Record::deserialize(Value::Object(keys)).map_err(Error::custom)?;
        if parts.placement.is_some() != parts.eliminations.is_empty() {
            return Err(Error::custom("a step has either a placement or eliminations"));
        }
        let step = Self::new(technique, parts.into_owned());
        if step.steps().iter().any(|inner| !inner.steps().is_empty()) {
            return Err(Error::custom("a step within a step has no steps of its own"));
        }
        let is_nowhere =
            |words: RuleWords<'_>| words.rule.cells().is_empty() && words.shape() != Shape::Grid;
        if step.rule_words().any(is_nowhere) {
            return Err(Error::custom("a rule of the step has no cells"));
        }
        Ok(step)
    }
}
