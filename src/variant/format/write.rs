//! Writes plain text where that says everything, and otherwise the record.

use alloc::string::String;
use alloc::vec;
use alloc::vec::Vec;
use core::fmt;

use serde::{Serialize, Serializer};

use super::lookalike;
use crate::variant::board::Board;
use crate::variant::puzzle::Puzzle;
use crate::variant::regions::Regions;
use crate::variant::stored::listed;

const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";

#[derive(Clone, Copy, PartialEq)]
enum Form {
    Line,
    Grid,
    Frame,
}

impl Board {
    /// The board in a Unicode frame, without a final line end. As with `Display`, a board that
    /// plain text cannot express is written as its JSON record.
    pub fn framed(&self) -> impl fmt::Display + use<> {
        match self.to_classic().filter(|_| !self.may_lack_a_rule()) {
            Some(classic) => Framed::Classic(classic),
            None => Framed::Other(self.clone()),
        }
    }

    /// The digits alone, as plain text whatever the rules and regions: for showing a solution.
    pub fn to_digits(&self) -> Digits {
        Digits(self.clone())
    }

    fn write(&self, form: Form, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.plain(form).or_else(|| serde_json::to_string(self).ok());
        f.write_str(&text.ok_or(fmt::Error)?)
    }

    fn plain(&self, form: Form) -> Option<String> {
        let is_ambiguous = lookalike::has_only_letters(self)
            || lookalike::may_be_overlapping(self)
            || form != Form::Line && lookalike::has_classic_grid(self);
        let is_usual = Regions::usual(self.size()).as_ref() == Some(self.regions());
        let is_plain = !self.footprint().overlaps()
            && is_usual
            && self.rules().is_empty()
            && !is_ambiguous
            && !self.may_lack_a_rule();
        is_plain.then(|| self.symbols(form))
    }

    fn symbols(&self, form: Form) -> String {
        let size = self.size();
        let (rows, columns) = match *self.regions() {
            Regions::Boxes { rows, columns } => (rows, columns),
            _ => (size, size),
        };
        let template = match form {
            Form::Line => ".".repeat(self.digits().len()),
            _ if self.footprint().overlaps() => outline(self),
            Form::Grid => grid(size, rows, columns),
            Form::Frame => frame(size, rows, columns),
        };
        let mut symbols =
            self.digits().iter().map(|&digit| char::from(SYMBOLS[usize::from(digit)]));
        template
            .chars()
            .filter_map(|slot| if slot == '.' { symbols.next() } else { Some(slot) })
            .collect()
    }
}

/// What [`Board::to_digits`] gives. `Display` writes one line, or with `{:#}` a grid.
#[derive(Clone, Debug)]
pub struct Digits(Board);

impl Digits {
    /// The grid in a Unicode frame, without a final line end. Overlapping grids get no frame.
    pub fn framed(&self) -> impl fmt::Display + use<> {
        self.0.symbols(Form::Frame)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.symbols(if f.alternate() { Form::Grid } else { Form::Line }))
    }
}

/// The list of numbers that a record has as its `givens`.
impl Serialize for Digits {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        listed(self.0.digits(), self.0.footprint()).serialize(serializer)
    }
}

/// Empty overlapping grids, with spaces where there is no cell.
fn outline(board: &Board) -> String {
    let places =
        board.footprint().rectangle().map(|index| if index.is_some() { ". " } else { "  " });
    let places = Vec::from_iter(places);
    let rows = places.chunks(board.extent().1).map(|row| row.concat().trim_end().into());
    Vec::<String>::from_iter(rows).join("\n")
}

/// An empty grid whose boxes have this shape.
fn grid(size: usize, rows: usize, columns: usize) -> String {
    let row = vec![vec!["."; columns].join(" "); size / columns].join(" | ");
    let ruling: String = row.chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect();
    vec![vec![row; rows].join("\n"); size / rows].join(&alloc::format!("\n{ruling}\n"))
}

/// The same in a frame.
fn frame(size: usize, rows: usize, columns: usize) -> String {
    let across = |[left, between, right]: [&str; 3], part: &str| {
        [left, &vec![part; size / columns].join(between), right].concat()
    };
    let ruling = |joints| across(joints, &"─".repeat(2 * columns + 1));
    let band = across(["│", "│", "│\n"], &(" .".repeat(columns) + " ")).repeat(rows);
    let bands = vec![band; size / rows].join(&ruling(["├", "┼", "┤\n"]));
    ruling(["┌", "┬", "┐\n"]) + &bands + &ruling(["└", "┴", "┘"])
}

enum Framed {
    Classic(crate::Board),
    Other(Board),
}

impl fmt::Display for Framed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Classic(board) => board.framed().fmt(f),
            Self::Other(board) => board.write(Form::Frame, f),
        }
    }
}

/// One line, or with `{:#}` a grid, of `1` to `9`, `A` to `P` and `.` for an empty
/// cell. Where that would lose a rule, a region or [words that matter](Board::may_lack_a_rule), or be read as another board, it is the JSON
/// record on one line. [`Board::read`] reads all of them back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_classic().filter(|_| !self.may_lack_a_rule()) {
            Some(classic) => classic.fmt(f),
            None => self.write(if f.alternate() { Form::Grid } else { Form::Line }, f),
        }
    }
}

/// The givens.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.givens(), f)
    }
}
