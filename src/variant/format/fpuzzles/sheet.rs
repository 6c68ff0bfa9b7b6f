//! The JSON of a puzzle while it is written: clues, their pictures, and the rules in words.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use serde_json::{Map, Value, json};

use crate::variant::cell::Cell;
use crate::variant::digit::DigitSet;
use crate::variant::geometry::{hangs_together, is_path};
use crate::variant::spot::{Spot, View};

/// A kind of line. SudokuPad draws only those of the editor itself, so the others have a picture.
pub(super) struct Line<'a> {
    pub(super) key: &'a str,
    pub(super) picture: Option<Drawing>,
    pub(super) noun: &'a str,
    pub(super) rule: &'a str,
}

/// How a clue that the editor lacks is drawn.
#[derive(Clone, Copy)]
pub(super) struct Drawing {
    /// The clue's name, by which a drawing is known to be no rule of its own.
    pub(super) constraint: &'static str,
    pub(super) colour: &'static str,
}

#[derive(Default)]
pub(super) struct Sheet {
    pub(super) size: usize,
    pub(super) keys: Map<String, Value>,
    /// What each kind of clue means.
    rules: Vec<String>,
    /// The cells of the clues whose picture leaves a doubt.
    notes: Vec<String>,
    caged: BTreeSet<Cell>,
    taken: BTreeSet<Spot>,
    /// The setter's pencil marks.
    pub(super) candidates: BTreeMap<Cell, DigitSet>,
}

impl Sheet {
    pub(super) fn new(size: usize) -> Self {
        Self { size, ..Self::default() }
    }

    pub(super) fn say(&mut self, rule: &str) {
        if !self.rules.iter().any(|said| said == rule) {
            self.rules.push(rule.into());
        }
    }

    pub(super) fn spell_out(&mut self, noun: &str, cells: &[Cell]) {
        let names: Vec<_> = cells.iter().map(Cell::to_string).collect();
        self.notes.push(format!("One {noun} is {}.", names.join(", ")));
    }

    pub(super) fn switch_on(&mut self, key: &str, rule: &str) {
        self.keys.insert(key.into(), true.into());
        self.say(rule);
    }

    pub(super) fn push(&mut self, key: &str, clue: Value) {
        if let Value::Array(clues) = self.keys.entry(key).or_insert(json!([])) {
            clues.push(clue);
        }
    }

    pub(super) fn clue(&mut self, key: &str, clue: Value, rule: &str) {
        self.push(key, clue);
        self.say(rule);
    }

    pub(super) fn line(&mut self, kind: &Line, cells: &[Cell], value: Option<u32>) {
        let lines = json!([names(cells)]);
        if let Some(Drawing { constraint, colour }) = kind.picture {
            let picture = json!({"lines": lines, "outlineC": colour, "width": 0.25, "fromConstraint": constraint});
            self.push("line", picture);
        }
        self.clue(kind.key, valued(json!({"lines": lines}), value), kind.rule);
        if !is_path(cells) {
            self.spell_out(kind.noun, cells);
        }
    }

    /// A cage or an extra region.
    pub(super) fn group(&mut self, key: &str, noun: &str, cells: &[Cell], sum: Option<u32>) {
        self.push(key, valued(json!({"cells": names(cells)}), sum));
        let overlaps = cells.iter().any(|cell| self.caged.contains(cell));
        self.caged.extend(cells);
        if overlaps || !hangs_together(cells) {
            let noun = sum.map_or(noun.into(), |sum| format!("{noun} of {sum}"));
            self.spell_out(&noun, cells);
        }
    }

    /// Takes the place of one of these `views` outside the grid: a free one if there is a choice.
    pub(super) fn take_view(&mut self, views: impl IntoIterator<Item = View>) -> Option<View> {
        let view = views.into_iter().min_by_key(|view| self.taken.contains(&view.spot))?;
        self.taken.insert(view.spot);
        Some(view)
    }

    pub(super) fn ruleset(&self) -> String {
        [&self.rules[..], &self.notes].concat().join("\n")
    }
}

pub(super) fn name(cell: Cell) -> String {
    Spot::from(cell).to_string()
}

pub(super) fn names(cells: &[Cell]) -> Vec<String> {
    cells.iter().copied().map(name).collect()
}

pub(super) fn valued(mut clue: Value, value: Option<u32>) -> Value {
    if let Some(value) = value {
        clue["value"] = value.to_string().into();
    }
    clue
}
