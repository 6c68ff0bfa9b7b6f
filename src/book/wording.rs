//! The names of kinds and levels, for headings and captions.

use alloc::string::String;
use core::fmt;

use super::family::{Family, Name};
use crate::language::words::book;
use crate::language::{Language, Out, Part, joined, text};
use crate::variant::Variant;
use crate::variant::legend::say;
use crate::vocabulary::Level;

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
            Self::Variant(Variant::Diagonal) => book::diagonal(out),
            Self::Variant(Variant::Windoku) => book::windoku(out),
            Self::Variant(Variant::Jigsaw) => book::jigsaw(out),
            Self::Variant(Variant::AntiKnight) => book::anti_knight(out),
            Self::Variant(Variant::Killer) => book::killer(out),
            Self::Variant(Variant::Thermo) => book::thermo(out),
            Self::Variant(Variant::Arrow) => book::arrow(out),
            Self::Variant(Variant::Kropki) => book::kropki(out),
            Self::Variant(Variant::Xv) => book::xv(out),
            Self::Variant(Variant::Sandwich) => book::sandwich(out),
            Self::Variant(Variant::LittleKiller) => book::little_killer(out),
            Self::Variant(Variant::EvenOdd) => book::even_odd(out),
            Self::Variant(Variant::Whisper) => book::whisper(out),
            Self::Variant(Variant::Renban) => book::renban(out),
            Self::Variant(Variant::GreaterThan) => book::greater_than(out),
            Self::Variant(Variant::NonConsecutive) => book::non_consecutive(out),
            Self::Variant(Variant::AntiKing) => book::anti_king(out),
            Self::Variant(Variant::Samurai) => book::samurai(out),
            Self::Variant(Variant::Butterfly) => book::butterfly(out),
            Self::Variant(Variant::Flower) => book::flower(out),
            Self::Variant(Variant::Sohei) => book::sohei(out),
            Self::Variant(Variant::Windmill) => book::windmill(out),
            Self::Variant(Variant::Gattai8) => book::gattai(out),
            Self::Overlapping => book::overlapping(out),
            Self::Latin => book::latin(out),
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
