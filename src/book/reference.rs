//! References from one page to another.

use alloc::collections::BTreeMap;
use alloc::string::String;

use crate::language::Language;
use crate::language::words::book;
use crate::variant::legend::say;

/// What can be referred to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    /// By its index.
    Chapter(usize),
    /// By its number.
    Puzzle(u64),
    Answer(u64),
}

impl Target {
    /// The words that send a reader to this page for it.
    pub fn reference(self, language: &Language, page: usize) -> String {
        say(language, |out| match self {
            Self::Chapter(_) => book::page(out, &page),
            Self::Puzzle(_) => book::puzzle_page(out, &page),
            Self::Answer(_) => book::answer_page(out, &page),
        })
    }
}

/// The page numbers that one layout of a book has found, for the next to print.
#[derive(Default, PartialEq)]
pub struct PageNumbers {
    pub targets: BTreeMap<Target, usize>,
    /// The greatest so far. A reference has room for it, so that the true number moves nothing.
    pub last: usize,
}

impl PageNumbers {
    pub fn of(&self, target: Target) -> usize {
        self.targets.get(&target).copied().unwrap_or(self.last)
    }
}
