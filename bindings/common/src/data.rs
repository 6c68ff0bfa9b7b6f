//! Steps and hints as JSON, in the form that serde gives them, with their texts in a language.

use serde_json::{Result, Value, to_value};
use sudokit::variant::{Hint, Step};
use sudokit::{Language, Stage};

/// A step, with its `eureka` notation or `null`.
pub fn step(step: &Step, language: &Language) -> Result<Value> {
    let mut data = to_value(step)?;
    data["text"] = step.text(language).to_string().into();
    data["eureka"] = step.eureka().into();
    Ok(data)
}

/// A hint, with its three `stages`.
pub fn hint(hint: &Hint, language: &Language) -> Result<Value> {
    let mut data = to_value(hint)?;
    data["text"] = hint.text(language).to_string().into();
    data["steps"] = hint.steps().iter().map(|each| step(each, language)).collect::<Result<_>>()?;
    data["stages"] = to_value(Stage::ALL.map(|stage| hint.cue(stage, language)))?;
    Ok(data)
}
