//! Writes plain text where that says everything, and otherwise the record.

use alloc::string::String;
use alloc::vec;
use core::fmt;

use super::lookalike;
use crate::variant::board::Board;
use crate::variant::puzzle::Puzzle;
use crate::variant::regions::Regions;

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
        match self.to_classic() {
            Some(classic) => Framed::Classic(classic),
            None => Framed::Other(self.clone()),
        }
    }

    fn write(&self, form: Form, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.plain(form).or_else(|| serde_json::to_string(self).ok());
        f.write_str(&text.ok_or(fmt::Error)?)
    }

    fn plain(&self, form: Form) -> Option<String> {
        let size = self.size();
        let Regions::Boxes { rows, columns } = *self.regions() else { return None };
        let is_ambiguous = lookalike::has_only_letters(self)
            || form != Form::Line
                && (lookalike::has_half_size_rows(self) || lookalike::has_classic_grid(self));
        let is_usual = Regions::usual(size).as_ref() == Some(self.regions());
        if !is_usual || !self.rules().is_empty() || is_ambiguous {
            return None;
        }
        let mut symbols =
            self.digits().iter().map(|&digit| char::from(SYMBOLS[usize::from(digit)]));
        let template = match form {
            Form::Line => ".".repeat(size * size),
            Form::Grid => grid(rows, columns),
            Form::Frame => frame(rows, columns),
        };
        let fill = |slot| if slot == '.' { symbols.next() } else { Some(slot) };
        template.chars().map(fill).collect()
    }
}

/// An empty grid whose boxes have this shape.
fn grid(rows: usize, columns: usize) -> String {
    let row = vec![vec!["."; columns].join(" "); rows].join(" | ");
    let ruling: String = row.chars().map(|symbol| if symbol == '|' { '+' } else { '-' }).collect();
    vec![vec![row; rows].join("\n"); columns].join(&alloc::format!("\n{ruling}\n"))
}

/// The same in a frame.
fn frame(rows: usize, columns: usize) -> String {
    let across = |[left, between, right]: [&str; 3], part: &str| {
        [left, &vec![part; rows].join(between), right].concat()
    };
    let ruling = |joints| across(joints, &"─".repeat(2 * columns + 1));
    let band = across(["│", "│", "│\n"], &(" .".repeat(columns) + " ")).repeat(rows);
    let bands = vec![band; columns].join(&ruling(["├", "┼", "┤\n"]));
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
/// cell. Where that would lose a rule or a region, or be read as another board, it is the JSON
/// record on one line. [`Board::read`] reads all of them back.
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.to_classic() {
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
