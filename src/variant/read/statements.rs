//! What a record states about its puzzle beside the digits. Each rule is carried or refused.

use alloc::format;
use alloc::string::String;

use super::any_side::{self, AnySide};
use super::keys::{Role, Switch};
use super::members::{Member, Object, Value, list};
use crate::variant::board::Board;
use crate::variant::format::{ReadErrorKind, groups, record};
use crate::variant::prose;
use crate::variant::regions::Regions;

/// How far objects within a record are looked into.
pub const DEEPEST: usize = 16;

/// Gives `board` what the `members` state. With `has_own_rules`, it has been read from a format
/// that holds its regions and rules.
pub fn apply(
    members: &[Member],
    board: &mut Board,
    has_own_rules: bool,
) -> Result<(), ReadErrorKind> {
    let mut statements = Statements { board, has_own_rules, depth: 0 };
    statements.shape_boxes(members)?;
    members.iter().try_for_each(|member| statements.take(member))
}

struct Statements<'a> {
    board: &'a mut Board,
    has_own_rules: bool,
    depth: usize,
}

impl Statements<'_> {
    #[inline]
    fn take(&mut self, member: &Member) -> Result<(), ReadErrorKind> {
        let Member { ref key, role, value } = *member;
        let is_top = self.depth == 0;
        match role {
            Role::Puzzle(_) | Role::Solution | Role::Answer | Role::Size | Role::Derived => {}
            Role::BoxRows | Role::BoxColumns => {}
            Role::Regions if self.has_own_rules && is_top && key == "regions" => {}
            // Only a Latin square has none, and its record says so.
            Role::Regions if value.text() == "none" => self.set_regions(Regions::None)?,
            Role::Other if !value.raw().bytes().any(|byte| byte.is_ascii_alphabetic()) => {}
            _ if value.is_off() => {}
            Role::Regions => self.read_regions(key, value)?,
            Role::Rules => self.take_rules(key, value)?,
            Role::Kind => match list(&value.text()) {
                Some(names) => {
                    names.iter().try_for_each(|&name| self.take_name(key, Value::Json(name)))?
                }
                None => self.take_name(key, value)?,
            },
            Role::Switch(switch) if value.is_on() => self.switch_on(switch)?,
            Role::Switch(_) | Role::Clues => return Err(unread(key)),
            Role::Title => name(&mut self.board.about_mut().title, value),
            Role::Author => name(&mut self.board.about_mut().author, value),
            Role::Other => self.take_other(key, value)?,
        }
        Ok(())
    }

    fn take_all(&mut self, object: &Object) -> Result<(), ReadErrorKind> {
        if self.depth == DEEPEST {
            return Err(ReadErrorKind::TooLarge { what: "the depth of a record", limit: DEEPEST });
        }
        self.depth += 1;
        let result = object.0.iter().try_for_each(|member| self.take(member));
        self.depth -= 1;
        result
    }

    /// A key that is not known may still have the words of a rule, or clues by their cells.
    fn take_other(&mut self, key: &str, value: Value) -> Result<(), ReadErrorKind> {
        let text = value.text();
        if let Some(object) = Object::parse(&text) {
            // An object with a puzzle of its own speaks of that.
            let has_puzzle = object.0.iter().any(|member| {
                matches!(member.role, Role::Puzzle(_)) && member.value.may_hold_a_board()
            });
            return if has_puzzle && key != "metadata" { Ok(()) } else { self.take_all(&object) };
        }
        let is_plain = !self.board.footprint().overlaps()
            && self.board.rules().is_empty()
            && !matches!(self.board.regions(), Regions::Irregular(_));
        let is_list = text.starts_with('[');
        let has_places = || prose::cells_named(&text) >= 2 || text.contains("\"row\"");
        let is_source = text.contains("://")
            || self.board.about().rules_text.as_deref().is_some_and(|words| text.contains(words));
        if is_plain
            && !is_source
            && (prose::names_a_rule(&text) || is_list && key != "cells" && has_places())
        {
            self.add_words(key, &text);
        }
        Ok(())
    }

    fn add_words(&mut self, key: &str, words: &str) {
        self.board.about_mut().add_rules_text(&format!("{key}: {words}"));
    }

    fn take_rules(&mut self, key: &str, value: Value) -> Result<(), ReadErrorKind> {
        let text = value.text();
        if let Some(object) = Object::parse(&text) {
            let is_unknown = |member: &&Member| {
                member.role == Role::Other
                    && !member.value.is_off()
                    && !prose::is_ordinary(&member.key)
            };
            return match object.0.iter().find(is_unknown) {
                Some(member) => Err(unread(&member.key)),
                None => self.take_all(&object),
            };
        }
        let Some(items) = list(&text) else { return self.take_sentence(&text) };
        if items.iter().all(|item| item.get().starts_with('"')) {
            return items
                .iter()
                .try_for_each(|&item| self.take_sentence(&Value::Json(item).text()));
        }
        if self.has_own_rules && self.depth == 0 && key == "rules" {
            return Ok(());
        }
        let is_rule = |item: &&serde_json::value::RawValue| {
            Object::parse(item.get())
                .is_some_and(|object| object.0.iter().any(|member| member.key == "rule"))
        };
        if !items.iter().all(is_rule) {
            return Err(unread(key));
        }
        Ok(record::read_rules(&text)?.into_iter().try_for_each(|rule| self.board.add_rule(rule))?)
    }

    fn take_sentence(&mut self, text: &str) -> Result<(), ReadErrorKind> {
        match Switch::named(text).filter(|_| text.len() <= 24) {
            Some(switch) => self.switch_on(switch),
            None => {
                self.board.about_mut().add_rules_text(text);
                Ok(())
            }
        }
    }

    /// Takes the name of a variant, or several as a kind has them.
    fn take_name(&mut self, key: &str, value: Value) -> Result<(), ReadErrorKind> {
        let text = value.text();
        if self.has_own_rules
            && (!self.board.rules().is_empty() || self.board.footprint().overlaps())
        {
            return Ok(());
        }
        let whole = if text.trim().eq_ignore_ascii_case("x") { "diagonal" } else { &text };
        if let Some(switch) = Switch::named(whole).filter(|_| whole.len() <= 24) {
            return self.switch_on(switch);
        }
        let is_jigsaw = matches!(self.board.regions(), Regions::Irregular(_));
        for word in text.split([' ', ',', '+']) {
            match Switch::named(word) {
                Some(switch) => self.switch_on(switch)?,
                None if is_jigsaw
                    && ["jigsaw", "irregular"]
                        .iter()
                        .any(|name| word.eq_ignore_ascii_case(name)) => {}
                None if prose::names_a_rule(word) => self.add_words(key, &text),
                None => {}
            }
        }
        Ok(())
    }

    fn switch_on(&mut self, switch: Switch) -> Result<(), ReadErrorKind> {
        let rules = switch
            .rules(self.board.size())
            .map_err(|cause| ReadErrorKind::malformed("record", cause))?;
        for rule in rules {
            if !self.board.rules().contains(&rule) {
                self.board.add_rule(rule)?;
            }
        }
        Ok(())
    }

    fn shape_boxes(&mut self, members: &[Member]) -> Result<(), ReadErrorKind> {
        let number = |role| {
            members.iter().find(|member| member.role == role)?.value.text().trim().parse().ok()
        };
        match number(Role::BoxRows).zip(number(Role::BoxColumns)) {
            Some((rows, columns)) if matches!(self.board.regions(), Regions::Boxes { .. }) => {
                self.set_regions(Regions::Boxes { rows, columns })
            }
            _ => Ok(()),
        }
    }

    fn read_regions(&mut self, key: &str, value: Value) -> Result<(), ReadErrorKind> {
        if value.is_on() && matches!(self.board.regions(), Regions::Irregular(_)) {
            return Ok(());
        }
        let text = value.text();
        let grids = AnySide::both(self.board.size())
            .into_iter()
            .flat_map(|side| any_side::findings(side, &text, 1));
        let grid =
            grids.into_iter().find_map(|finding| finding.result.ok()).ok_or_else(|| unread(key))?;
        self.set_regions(groups::regions(grid.symbols()))
    }

    fn set_regions(&mut self, regions: Regions) -> Result<(), ReadErrorKind> {
        let old = &*self.board;
        let mut new = Board::with_regions(old.size(), regions)?.with_digits(old.digits())?;
        old.rules().iter().try_for_each(|rule| new.add_rule(rule.clone()))?;
        *self.board = new.with_about(old.about().clone());
        Ok(())
    }
}

/// What a link or an inner record has said comes first.
fn name(slot: &mut Option<String>, value: Value) {
    if slot.is_none() && !value.raw().starts_with(['{', '[']) {
        *slot = Some(value.text().trim().into());
    }
}

fn unread(key: &str) -> ReadErrorKind {
    ReadErrorKind::UnreadRule(String::from_iter(key.chars().take(40)))
}
