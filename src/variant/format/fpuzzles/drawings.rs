//! Setters draw the rules that the editor lacks, so a drawing must be accounted for.

use alloc::collections::BTreeSet;
use alloc::format;
use alloc::vec::Vec;

use serde_json::Value;

use super::fields::{self, Fields, Result, excerpt, is_off};
use crate::variant::format::error::ReadErrorKind;
use crate::variant::spot::Spot;

pub(super) const KEYS: [&str; 5] = ["line", "rectangle", "circle", "text", "cage"];

/// Where the real clues stand.
#[derive(Default)]
pub(super) struct CluePlaces {
    /// The places of each path, cage and other clue.
    whole: BTreeSet<BTreeSet<Spot>>,
    /// The places of the clues that the editor cannot draw by itself.
    pictured: BTreeSet<Spot>,
}

impl CluePlaces {
    pub(super) fn add(&mut self, spots: impl Iterator<Item = Spot>) {
        self.whole.insert(spots.collect());
    }

    /// Adds a clue that the editor cannot draw by itself.
    pub(super) fn add_pictured(&mut self, spots: impl Iterator<Item = Spot> + Clone) {
        self.pictured.extend(spots.clone());
        self.add(spots);
    }

    /// Fails at the first drawing that pictures no clue.
    pub(super) fn explain(&self, puzzle: &Fields) -> Result<()> {
        for key in KEYS {
            for drawing in puzzle.objects(key)? {
                let drawing = drawing?;
                if key == "cage" && is_setting(drawing.object, puzzle.object) {
                    continue;
                }
                if let Some(stroke) =
                    strokes(&drawing)?.find(|stroke| !self.explains(&drawing, stroke))
                {
                    let start = stroke[0].as_str().unwrap_or("?");
                    let what = format!("the {key} at {}", excerpt(start).escape_debug());
                    return Err(ReadErrorKind::OnlyDrawn(what));
                }
            }
        }
        Ok(())
    }

    fn explains(&self, drawing: &Fields, stroke: &[Value]) -> bool {
        // Such a label can outlive its clue, in an editor that lacks the extension.
        let is_labelled = LABELS.iter().any(|&key| !is_off(&drawing.object[key]));
        stroke.iter().map(fields::spot).collect::<Option<BTreeSet<_>>>().is_some_and(|spots| {
            self.whole.contains(&spots) || is_labelled && spots.is_subset(&self.pictured)
        })
    }
}

const LABELS: [&str; 2] = ["fromConstraint", "isNewConstraint"];

/// The lists of places that a drawing covers. None is empty.
pub(super) fn strokes<'a>(drawing: &Fields<'a>) -> Result<impl Iterator<Item = &'a [Value]>> {
    let mut strokes = Vec::from([drawing.list("cells")?]);
    for line in drawing.list("lines")? {
        strokes.push(line.as_array().ok_or_else(|| drawing.unfit(line, "a list of cells"))?);
    }
    if !is_off(&drawing.object["cell"]) {
        strokes.push(core::slice::from_ref(&drawing.object["cell"]));
    }
    Ok(strokes.into_iter().filter(|stroke| !stroke.is_empty()))
}

/// The name and text of a `cage` that SudokuPad reads as `name: text`, and does not draw.
pub(super) fn metadata(cage: &Value) -> Option<(&str, &str)> {
    let (name, text) = cage["value"].as_str()?.split_once(':')?;
    let is_word = name.starts_with(char::is_alphabetic) && name.chars().all(char::is_alphanumeric);
    is_word.then(|| (name, text.trim()))
}

fn is_setting(cage: &Value, puzzle: &Value) -> bool {
    match metadata(cage) {
        // SudokuPad takes these for rules.
        Some((name @ ("antiknight" | "antiking" | "nonconsecutive"), text)) => {
            text == "false" || puzzle[name] == true
        }
        Some(_) => true,
        None => cage["value"].as_str().is_some_and(|value| {
            ["FOW", "FOGLIGHT"].iter().any(|fog| value.eq_ignore_ascii_case(fog))
        }),
    }
}
