//! Steps and hints as JSON, in the form that serde gives them, with their texts in a language.

/// A step, with its `eureka` notation or `null`.
macro_rules! step_data {
    ($step:expr, $language:expr) => {{
        let mut data = serde_json::to_value($step)?;
        data["text"] = $step.text($language).to_string().into();
        data["eureka"] = $step.eureka().into();
        data
    }};
}

/// A hint, with its three `stages`.
macro_rules! hint_data {
    ($hint:expr, $language:expr) => {{
        let (hint, language) = ($hint, $language);
        let mut data = serde_json::to_value(&hint)?;
        data["text"] = hint.text(language).to_string().into();
        for (nth, step) in hint.steps().iter().enumerate() {
            data["steps"][nth] = $crate::data::step_data!(step, language);
        }
        let stages = sudokit::Stage::ALL.map(|stage| hint.cue(stage, language));
        data["stages"] = serde_json::to_value(stages)?;
        data.to_string()
    }};
}

pub(crate) use {hint_data, step_data};
