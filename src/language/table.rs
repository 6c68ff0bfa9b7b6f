//! A language as text: `key = template` lines.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::fmt;
use core::str::FromStr;

use super::lessons::LESSONS;
use super::out::Slot;
use super::templates::{Key, Language};
use super::words::entries::{Entry, GROUPS};
use super::words::{lesson_key, technique_key};
use crate::vocabulary::Technique;

/// A text is not the table of a [`Language`]. Needs the `alloc` feature.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line}: {kind}")]
pub struct ParseLanguageError {
    line: usize,
    kind: ParseLanguageErrorKind,
}

impl ParseLanguageError {
    /// The line, from 1.
    pub const fn line(&self) -> usize {
        self.line
    }

    /// The cause.
    pub const fn kind(&self) -> &ParseLanguageErrorKind {
        &self.kind
    }
}

/// What is wrong with a line of a [`Language`]'s table. Needs the `alloc` feature.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseLanguageErrorKind {
    /// The table does not state its version first, or has one that this release cannot read.
    #[error("expected `version = 1` before any key")]
    Version,
    /// The line has no `=`, or no key before it.
    #[error("expected `key = template`")]
    MissingKey,
    /// Nothing follows the `=` of this key.
    #[error("`{0}` has no template; leave the line out for English, or write \"\" for no words")]
    MissingTemplate(String),
    /// There is no such key.
    #[error("unknown key `{0}`")]
    UnknownKey(String),
    /// An earlier line has this key too.
    #[error("`{0}` is given twice")]
    DoubledKey(String),
    /// The template names an argument that its key does not have.
    #[error("unknown argument `{name}`; this key has {}", listed(known))]
    #[non_exhaustive]
    UnknownArgument {
        /// The name in the template.
        name: String,
        /// The arguments of the key.
        known: &'static [&'static str],
    },
    /// A brace lacks its partner, or a form is not a number from 1 to 9.
    #[error("expected braces as in {{cell}}, {{house:2}} or {{cells|is|are}}")]
    Braces,
}

fn listed(names: &[&str]) -> String {
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

struct Row {
    /// What stands before the `=`.
    name: String,
    key: Key,
    entry: Entry,
}

/// Every key, in the order of the table.
fn rows() -> Vec<Row> {
    let name = |group, name: &str| {
        format!("{group}.{}", name.trim_start_matches("r#")).replace([' ', '_'], "-")
    };
    let mut rows = Vec::new();
    for &technique in Technique::ALL {
        let english = technique.name();
        let entry = Entry { name: english, arguments: &[], english, note: "" };
        let name = name("technique", english).to_ascii_lowercase();
        rows.push(Row { name, key: technique_key(technique), entry });
    }
    for (group, &(prefix, entries)) in (0..).zip(GROUPS) {
        for (index, &entry) in (0..).zip(entries) {
            rows.push(Row { name: name(prefix, entry.name), key: Key { group, index }, entry });
        }
    }
    for (index, &(subject, english)) in LESSONS.iter().enumerate() {
        let entry = Entry { name: subject, arguments: &[], english, note: "" };
        let name = name("lesson", subject).to_ascii_lowercase();
        rows.push(Row { name, key: lesson_key(index), entry });
    }
    rows
}

impl Language {
    /// The keys that the table leaves out, for which English is used. They are the same whatever
    /// the features. Needs the `alloc` feature.
    pub fn missing(&self) -> impl Iterator<Item = String> {
        let is_missing = |key| !self.is_english() && self.template(key).is_none();
        rows().into_iter().filter(move |row| is_missing(row.key)).map(|row| row.name)
    }
}

/// Writes the table, with a missing key as a comment. That of [`Language::ENGLISH`] is the start of
/// a translation. Needs the `alloc` feature.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "version = 1")?;
        for Row { name, key, entry } in rows() {
            if key.index == 0 {
                writeln!(f)?;
            }
            if !entry.note.is_empty() {
                writeln!(f, "#{}", entry.note)?;
            }
            let own = self.template(key);
            let comment = if own.is_none() && !self.is_english() { "# " } else { "" };
            let template = own.unwrap_or(entry.english);
            let is_bare = !template.is_empty() && unquoted(template.trim()) == template;
            let quote = if is_bare { "" } else { "\"" };
            writeln!(f, "{comment}{name} = {quote}{template}{quote}")?;
        }
        Ok(())
    }
}

fn unquoted(template: &str) -> &str {
    template.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).unwrap_or(template)
}

/// Reads a table. Needs the `alloc` feature.
impl FromStr for Language {
    type Err = ParseLanguageError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        use ParseLanguageErrorKind::*;

        let (rows, mut templates) = (rows(), Vec::<Vec<_>>::new());
        templates.resize(GROUPS.len() + 2, Vec::new());
        let mut has_version = false;
        let mut read = |line: &str| {
            let (name, template) = line.split_once('=').unwrap_or_default();
            let (name, template) = (name.trim(), template.trim());
            if !core::mem::replace(&mut has_version, true) {
                return if (name, template) == ("version", "1") { Ok(()) } else { Err(Version) };
            }
            let Some(Row { key, entry, .. }) = rows.iter().find(|row| row.name == name) else {
                return Err(match name {
                    "" => MissingKey,
                    "version" => DoubledKey(name.into()),
                    _ => UnknownKey(name.into()),
                });
            };
            if template.is_empty() {
                return Err(MissingTemplate(name.into()));
            }
            check(template, entry.arguments)?;
            let (group, index) = (&mut templates[usize::from(key.group)], usize::from(key.index));
            group.resize(group.len().max(index + 1), None);
            let earlier = group[index].replace(unquoted(template).into());
            earlier.map_or(Ok(()), |_| Err(DoubledKey(name.into())))
        };
        for (line, text) in (1..).zip(text.trim_start_matches('\u{feff}').lines()) {
            let text = text.trim();
            if !text.is_empty() && !text.starts_with('#') {
                read(text).map_err(|kind| ParseLanguageError { line, kind })?;
            }
        }
        if !has_version {
            return Err(ParseLanguageError { line: 1, kind: Version });
        }
        Ok(Self { templates: Some(templates) })
    }
}

fn check(mut template: &str, known: &'static [&'static str]) -> Result<(), ParseLanguageErrorKind> {
    let has_brace = |text: &str| text.contains(['{', '}']);
    while let Some((before, slot, rest)) = Slot::first(template) {
        let (name, is_sound, is_form) = match slot {
            Slot::Argument(name, form) => (name, matches!(form.as_bytes(), [b'1'..=b'9']), false),
            Slot::Choice(name, words) => (name, !has_brace(words), name == "form"),
        };
        if !is_sound || has_brace(before) || has_brace(name) {
            return Err(ParseLanguageErrorKind::Braces);
        }
        if !is_form && !known.contains(&name) {
            return Err(ParseLanguageErrorKind::UnknownArgument { name: name.into(), known });
        }
        template = rest;
    }
    if has_brace(template) { Err(ParseLanguageErrorKind::Braces) } else { Ok(()) }
}
