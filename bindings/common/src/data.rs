//! Steps and hints as JSON, in the form that serde gives them, with their texts in a language.

use serde_json::{Result, Value, to_value};
use sudokit::variant::{Hint, PencilMarks, Step};
use sudokit::{Language, Stage};

/// A step, with its `eureka` notation or `null`.
pub fn step(step: &Step, language: &Language) -> Result<Value> {
    let mut data = to_value(step)?;
    data["text"] = step.text(language).to_string().into();
    data["eureka"] = step.eureka().into();
    if !step.steps().is_empty() {
        data["steps"] = steps(step.steps(), language)?;
    }
    Ok(data)
}

/// A list of such steps.
pub fn steps(steps: &[Step], language: &Language) -> Result<Value> {
    steps.iter().map(|each| step(each, language)).collect()
}

/// A hint for these `marks`, with its three `stages` and its `cues`.
pub fn hint(hint: &Hint, marks: &PencilMarks, language: &Language) -> Result<Value> {
    let mut data = to_value(hint)?;
    data["text"] = hint.text(language).to_string().into();
    data["steps"] = steps(hint.steps(), language)?;
    data["cues"] = to_value(hint.cues(marks, language))?;
    data["stages"] = to_value(Stage::ALL.map(|stage| hint.cue(stage, language)))?;
    Ok(data)
}
