//! The things that a text holds, before it is known which belong together.

use alloc::boxed::Box;
use alloc::string::String;

use super::entry::Entry;
use crate::variant::board::Board;
use crate::variant::format::ReadError;

/// A grid, a puzzle or a near miss, and the lines that it takes.
pub struct Item {
    /// For a grid, it has the digits on a board without rules.
    pub entry: Entry,
    pub first_line: usize,
    pub last_line: usize,
    pub source: Source,
    /// Items with the same number stand within one `{ }`.
    pub record: Option<(u32, usize)>,
    /// The symbols of a grid that looks like regions, or whose kind says that it may be. They are
    /// empty if it is damaged.
    pub labels: Option<Box<[u8]>>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Source {
    /// Plain cells, all in one word.
    Word,
    /// Plain cells in any other layout.
    Grid,
    /// A link or a string that names its format.
    Named,
    /// A JSON object or a row of a table.
    Record,
    /// This crate's record, or that of f-puzzles.
    OwnRecord,
}

impl Source {
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Word | Self::Grid)
    }
}

impl Item {
    #[inline]
    pub fn new(entry: Entry, last_line: usize, source: Source) -> Self {
        Self { first_line: entry.line, last_line, source, record: None, labels: None, entry }
    }

    /// Something in plain text that starts at this line and column.
    #[inline]
    pub fn plain(
        board: Result<Board, ReadError>,
        line: usize,
        column: usize,
        source: Source,
    ) -> Self {
        let entry = Entry { board, line, column: Some(column), fields: Box::default() };
        Self::new(entry, line, source)
    }

    pub fn board(&self) -> Option<&Board> {
        self.entry.board.as_ref().ok()
    }

    /// Whether `next` stands on its line or in its record.
    pub fn is_beside(&self, next: &Self) -> bool {
        self.last_line == next.first_line || self.record.is_some() && self.record == next.record
    }
}

/// Lines that are no cells, with no empty line between them, or the notes on an item's lines.
pub struct Words {
    pub text: String,
    pub first_line: usize,
    pub last_line: usize,
}

pub enum Piece {
    Item(Item),
    Words(Words),
}

impl Piece {
    pub fn lines(&self) -> [usize; 2] {
        match self {
            Self::Item(item) => [item.first_line, item.last_line],
            Self::Words(words) => [words.first_line, words.last_line],
        }
    }
}

/// Whether `full` is the solution that goes with `givens`, even if those have a typo.
pub fn solves(full: &Board, givens: &Board) -> bool {
    let (clues, cells) = (givens.clue_count(), givens.digits().len());
    let pairs = givens.digits().iter().zip(full.digits());
    let changed = pairs.filter(|&(&given, &digit)| given != 0 && given != digit).count();
    let most_changed = if clues == cells { 0 } else { clues / 4 };
    let says_something = clues > 0 || !givens.rules().is_empty();
    is_full(full) && full.size() == givens.size() && says_something && changed <= most_changed
}

pub fn is_full(board: &Board) -> bool {
    !board.digits().contains(&0)
}
