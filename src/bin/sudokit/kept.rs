//! Columns that are carried from the input to the output.

use std::borrow::Cow;

/// The column that `verify` judges.
pub const ANSWER: &str = "answer";

/// The names under which columns are written: `input_` goes before any that `is_taken`.
pub fn output_names(names: &[String], is_taken: impl Fn(&str) -> bool) -> Vec<String> {
    let mut written = Vec::new();
    for name in names {
        let mut new = name.clone();
        while is_taken(&new) || written.contains(&new) || new != *name && names.contains(&new) {
            new.insert_str(0, "input_");
        }
        written.push(new);
    }
    written
}

/// The text, behind an apostrophe if a spreadsheet would take it for a formula.
pub fn inert(text: &str) -> Cow<'_, str> {
    let is_number = || text.trim().parse().is_ok_and(f64::is_finite);
    let is_formula = text.starts_with(['\t', '\r'])
        || text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number();
    if is_formula { format!("'{text}").into() } else { text.into() }
}
