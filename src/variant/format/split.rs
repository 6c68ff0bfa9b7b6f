//! Cuts a text into puzzles that name their format, and the plain text between them.

use super::error::ReadErrorKind;
use super::scan::{first_line, is_space, lines};
use super::{json, link, perfect, pointers, solo, sumocue, wiki};
use crate::variant::board::Board;

pub type Format = fn(&str) -> Result<Board, ReadErrorKind>;

/// A stretch of the text, and the line on which it starts.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub line: usize,
    pub text: &'a str,
    /// `None` for plain text.
    pub format: Option<Format>,
}

pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = Rest { text, line: 1 };
    let mut waiting = None;
    core::iter::from_fn(move || {
        if waiting.is_some() {
            return waiting.take();
        }
        let start = rest;
        let mut plain_len = 0;
        while !rest.text.is_empty() && waiting.is_none() {
            plain_len = start.text.len() - rest.text.len();
            waiting = rest.next_puzzle();
        }
        let text = if waiting.is_some() { &start.text[..plain_len] } else { start.text };
        if text.is_empty() {
            waiting.take()
        } else {
            Some(Piece { line: start.line, text, format: None })
        }
    })
}

/// The format of a line that is one puzzle.
fn format_of(line: &str) -> Option<Format> {
    type Test = fn(&str) -> bool;
    const FORMATS: [(Test, Format); 7] = [
        (perfect::is_string, perfect::read),
        (solo::is_id, solo::read),
        (sumocue::is_string, sumocue::read),
        (wiki::is_packed, wiki::read_packed),
        (wiki::is_colours_and_sums, wiki::read_colours_and_sums),
        (link::is_link, link::read),
        (pointers::is_string, pointers::read),
    ];
    // Most lines of most files are plain boards.
    if line.len() == 81 && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b'.')) {
        return None;
    }
    FORMATS.iter().find(|(is_it, _)| is_it(line)).map(|&(_, read)| read)
}

#[derive(Clone, Copy)]
struct Rest<'a> {
    text: &'a str,
    line: usize,
}

impl<'a> Rest<'a> {
    /// Passes one object or line, and returns it if it names its format.
    fn next_puzzle(&mut self) -> Option<Piece<'a>> {
        let line = self.line;
        let is_gap = |it| matches!(it, '[' | ',') || is_space(it) && !matches!(it, '\n' | '\r');
        let start = self.text.trim_start_matches(is_gap);
        if start.starts_with('{') {
            let (text, rest) = start.split_at(object_len(start));
            *self = Self { text: rest, line: line + lines(text).count() - 1 };
            return json::is_variant(text).then_some(Piece {
                line,
                text,
                format: Some(json::read),
            });
        }
        let whole = self.text;
        let mut text = self.next_line().trim_matches(is_space);
        text = text.split_once(" #").map_or(text, |(puzzle, _comment)| puzzle.trim_end());
        let format = format_of(text)?;
        if perfect::is_string(text) {
            let mut colons = text.matches(':').count();
            while colons < perfect::COLONS && perfect::is_more(first_line(self.text).0) {
                colons += self.next_line().matches(':').count();
                text = whole[..whole.len() - self.text.len()].trim_matches(is_space);
            }
        }
        Some(Piece { line, text, format: Some(format) })
    }

    fn next_line(&mut self) -> &'a str {
        let (line, rest) = first_line(self.text);
        *self = Self { text: rest, line: self.line + 1 };
        line
    }
}

/// How far the object goes that starts the text. One that is cut short ends before the first line
/// that cannot belong to it, so that it takes no other puzzle with it.
fn object_len(text: &str) -> usize {
    let (mut depth, mut is_quoted, mut is_escaped, mut last) = (0_usize, false, false, 0);
    let bytes = text.as_bytes();
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\n' | b'\r' => {
                (is_quoted, is_escaped) = (false, false);
                if !continues(bytes[last], first_line(&text[at + 1..]).0) {
                    return text[..at].trim_ascii_end().len();
                }
            }
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            b'{' if !is_quoted => depth += 1,
            b'}' if !is_quoted && depth == 1 => return at + 1,
            b'}' if !is_quoted => depth -= 1,
            _ => {}
        }
        if !byte.is_ascii_whitespace() {
            last = at;
        }
    }
    text.trim_ascii_end().len()
}

/// Whether `line` can go on with an object whose last byte so far is `last`.
fn continues(last: u8, line: &str) -> bool {
    let line = line.trim_matches(is_space);
    match line.as_bytes() {
        [b'{', ..] => {
            let starts_puzzle = ["{\"size\"", "{\"version\""].iter().any(|it| line.starts_with(it));
            b"[,:".contains(&last) && !starts_puzzle && !json::is_variant(line)
        }
        [] | [b'"' | b'}' | b'[' | b']' | b',' | b':', ..] => true,
        _ => line.split([',', ']', '}']).next().is_some_and(|value| {
            value.trim().parse::<u16>().is_ok() || matches!(value, "true" | "false" | "null")
        }),
    }
}
