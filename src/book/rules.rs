//! Where the rules are said. Each is said once, unless it is a single puzzle's own.

use alloc::collections::BTreeSet;
use alloc::string::String;
use alloc::vec::Vec;
use core::slice;

use super::family::families;
use crate::language::Language;
use crate::language::words::book;
use crate::variant::Board;
use crate::variant::legend::{general, paragraph, particular, plain, say};

/// The rules of a section.
pub struct Rules {
    /// Under the heading.
    pub paragraphs: Vec<String>,
    /// Under each puzzle.
    pub notes: Vec<String>,
}

/// The user's `own` words stand for the general rules, but not for those that no picture shows.
pub fn of_section(language: &Language, boards: &[Board], own: Option<&str>) -> Rules {
    let general = if own.is_some() { Vec::new() } else { general(language, boards) };
    let mut paragraphs = Vec::from([own.map_or(paragraph(language, &general), String::from)]);
    let mut notes = Vec::from_iter(boards.iter().map(|board| beyond(&general, language, board)));
    let families = families(boards);
    for (family, members) in &families {
        let common = common(members.iter().map(|&member| &notes[member]));
        if common.is_empty() {
            continue;
        }
        let said = BTreeSet::from_iter(&common);
        for &member in members {
            notes[member].retain(|sentence| !said.contains(sentence));
        }
        let common = paragraph(language, &common);
        paragraphs.push(match families.len() {
            1 => common,
            _ => say(language, |out| book::rules_of_kind(out, family, &plain(&common))),
        });
    }
    Rules { paragraphs, notes: notes.iter().map(|note| paragraph(language, note)).collect() }
}

/// The paragraphs that teach some boards of one kind: their rules, and how the example's differ.
pub fn of_lesson(language: &Language, boards: &[Board], example: &Board) -> Vec<String> {
    let mut rules = general(language, boards);
    let notes = Vec::from_iter(boards.iter().map(|board| beyond(&rules, language, board)));
    rules.extend(common(notes.iter()));

    let mut own = general(language, slice::from_ref(example));
    own.extend(beyond(&own, language, example));
    let said = BTreeSet::from_iter(&rules);
    own.retain(|sentence| !said.contains(sentence));
    let differences = (!own.is_empty()).then(|| {
        say(language, |out| book::rules_of_example(out, &plain(paragraph(language, &own))))
    });

    let paragraphs = [paragraph(language, &rules), say(language, book::one_solution)];
    paragraphs.into_iter().chain(differences).collect()
}

/// What a board's picture lacks or leaves in doubt, and has not been `said`.
fn beyond(said: &[String], language: &Language, board: &Board) -> Vec<String> {
    let mut sentences = particular(language, board);
    sentences.retain(|sentence| !said.contains(sentence));
    sentences
}

/// The sentences that each of several notes has. A lone note is best left with its puzzle.
fn common<'a>(mut notes: impl ExactSizeIterator<Item = &'a Vec<String>>) -> Vec<String> {
    let are_several = notes.len() > 1;
    let mut common = notes.next().filter(|_| are_several).cloned().unwrap_or_default();
    for note in notes {
        let note = BTreeSet::from_iter(note);
        common.retain(|sentence| note.contains(sentence));
    }
    common
}
