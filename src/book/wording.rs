//! The names of kinds and levels, for headings and captions.

use alloc::collections::BTreeSet;
use alloc::string::String;
use core::fmt;

use crate::language::words::book;
use crate::language::{Language, Out, Part, joined, text};
use crate::variant::legend::say;
use crate::variant::{Board, Regions, Rule, Variant};
use crate::vocabulary::Level;

/// The size and the variants of a board: its kind, as far as a reader names it.
#[derive(Clone, PartialEq)]
pub struct Family {
    size: usize,
    names: BTreeSet<Name>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Name {
    Diagonal,
    Windoku,
    Jigsaw,
    Latin,
    AntiKnight,
    Killer,
    Thermo,
    Arrow,
    Kropki,
    Xv,
    Sandwich,
    LittleKiller,
    EvenOdd,
    Whisper,
    Renban,
    GreaterThan,
    NonConsecutive,
    AntiKing,
    Other,
}

impl Name {
    pub fn of(rule: &Rule, size: usize) -> Self {
        match rule.variant(size) {
            Some(Variant::Diagonal) => Self::Diagonal,
            Some(Variant::Windoku) => Self::Windoku,
            Some(Variant::Jigsaw) => Self::Jigsaw,
            Some(Variant::AntiKnight) => Self::AntiKnight,
            Some(Variant::Killer) => Self::Killer,
            Some(Variant::Thermo) => Self::Thermo,
            Some(Variant::Arrow) => Self::Arrow,
            Some(Variant::Kropki) => Self::Kropki,
            Some(Variant::Xv) => Self::Xv,
            Some(Variant::Sandwich) => Self::Sandwich,
            Some(Variant::LittleKiller) => Self::LittleKiller,
            Some(Variant::EvenOdd) => Self::EvenOdd,
            Some(Variant::Whisper) => Self::Whisper,
            Some(Variant::Renban) => Self::Renban,
            Some(Variant::GreaterThan) => Self::GreaterThan,
            Some(Variant::NonConsecutive) => Self::NonConsecutive,
            Some(Variant::AntiKing) => Self::AntiKing,
            None => Self::Other,
        }
    }
}

impl Family {
    pub fn of(board: &Board) -> Self {
        let size = board.size();
        let regions = match board.regions() {
            Regions::Boxes { .. } => None,
            Regions::Irregular(_) => Some(Name::Jigsaw),
            Regions::None => Some(Name::Latin),
        };
        let names = board.rules().iter().map(|rule| Name::of(rule, size)).chain(regions).collect();
        Self { size, names }
    }
}

impl Part for Family {
    fn write(&self, out: &mut Out<'_>) -> fmt::Result {
        match self.names.is_empty() {
            true => book::plain_kind(out, &self.size),
            false => book::kind(out, &self.size, &joined(book::between_variants, &self.names)),
        }
    }
}

impl Part for Name {
    fn write(&self, out: &mut Out<'_>) -> fmt::Result {
        match self {
            Self::Diagonal => book::diagonal(out),
            Self::Windoku => book::windoku(out),
            Self::Jigsaw => book::jigsaw(out),
            Self::Latin => book::latin(out),
            Self::AntiKnight => book::anti_knight(out),
            Self::Killer => book::killer(out),
            Self::Thermo => book::thermo(out),
            Self::Arrow => book::arrow(out),
            Self::Kropki => book::kropki(out),
            Self::Xv => book::xv(out),
            Self::Sandwich => book::sandwich(out),
            Self::LittleKiller => book::little_killer(out),
            Self::EvenOdd => book::even_odd(out),
            Self::Whisper => book::whisper(out),
            Self::Renban => book::renban(out),
            Self::GreaterThan => book::greater_than(out),
            Self::NonConsecutive => book::non_consecutive(out),
            Self::AntiKing => book::anti_king(out),
            Self::Other => book::other_variant(out),
        }
    }
}

/// Names a kind, a level, both, or for neither a mixture.
pub fn label(language: &Language, family: Option<&Family>, level: Option<Level>) -> String {
    let level = level.map(|level| {
        text(move |out| match level {
            Level::Easy => book::easy(out),
            Level::Medium => book::medium(out),
            Level::Hard => book::hard(out),
            Level::Expert => book::expert(out),
            Level::Extreme => book::extreme(out),
        })
    });
    say(language, |out| match (family, &level) {
        (Some(family), Some(level)) => book::kind_and_level(out, family, level),
        (Some(family), None) => family.write(out),
        (None, Some(level)) => level.write(out),
        (None, None) => book::mixed(out),
    })
}
