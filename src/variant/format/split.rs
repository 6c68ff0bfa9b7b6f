//! Cuts a text into puzzles that name their format, and the plain text between them.

use super::error::ReadErrorKind;
use super::scan::{first_line, is_space, lines, position};
use super::{json, link, perfect, pointers, solo, sumocue, wiki};
use crate::variant::board::Board;

pub type Format = fn(&str) -> Result<Board, ReadErrorKind>;

/// A stretch of the text, and the line on which it starts.
#[derive(Clone, Copy)]
pub struct Piece<'a> {
    pub line: usize,
    pub text: &'a str,
    /// Whether it is plain text that starts behind an object, within a line.
    pub is_mid_line: bool,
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
        let before = &text[..text.len() - start.text.len()];
        let is_mid_line = !before.is_empty() && !before.ends_with(['\n', '\r']);
        let text = if waiting.is_some() { &start.text[..plain_len] } else { start.text };
        if text.is_empty() {
            waiting.take()
        } else {
            Some(Piece { line: start.line, text, is_mid_line, format: None })
        }
    })
}

/// Whether some piece may have a format. This is much quicker than finding the pieces.
pub fn may_have_format(text: &str) -> bool {
    json::has_key(text) || lines(text).any(|line| line_format(line).is_some())
}

/// The stretches of a plain piece that share no line with a JSON object or key.
pub fn outside_objects(piece: Piece<'_>) -> impl Iterator<Item = Piece<'_>> {
    let mut rest = Rest { text: piece.text, line: piece.line };
    core::iter::from_fn(move || {
        let start = (!rest.text.is_empty()).then_some(rest)?;
        let mut len = 0;
        while !rest.text.is_empty() && !rest.next_lines().contains("\":") {
            len = start.text.len() - rest.text.len();
        }
        Some(Piece { line: start.line, text: &start.text[..len], ..piece })
    })
}

/// The puzzle on a line, without its comment, if it names its format.
fn line_format(line: &str) -> Option<(&str, Format)> {
    // Most lines of most files are plain boards, with none of the marks that the formats need.
    let is_mark = |byte| b":#/?<^".iter().fold(false, |any, &it| any | (it == byte));
    let line = line.trim_matches(is_space);
    let may_be_named = line.starts_with(|it: char| it.is_alphabetic() || matches!(it, '"' | '\''))
        || line.len() > 3 * 81
        || position(line.as_bytes(), is_mark).is_some();
    if !may_be_named || line.starts_with('{') && !line.contains("://") {
        return None;
    }
    if line.contains("\"{\"\"") && json::in_field(line).is_some() {
        return Some((line, json::read_row));
    }
    let text = line.split_once(" #").map_or(line, |(puzzle, _comment)| puzzle.trim_end());
    Some((text, format_of(text)?))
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
            if !json::is_variant(text) {
                return None;
            }
            // Words behind it are a note, such as a verdict.
            let is_note =
                rest.strip_prefix(' ').is_some_and(|it| it.starts_with(char::is_lowercase));
            if is_note {
                let end = position(rest.as_bytes(), |byte| matches!(byte, b'\n' | b'\r' | b'{'));
                self.text = &rest[end.unwrap_or(rest.len())..];
            }
            return Some(Piece { line, text, is_mid_line: false, format: Some(json::read) });
        }
        let whole = self.text;
        let (mut text, format) = line_format(self.next_line())?;
        if perfect::is_string(text) {
            let mut colons = text.matches(':').count();
            while colons < perfect::COLONS && perfect::is_more(first_line(self.text).0) {
                colons += self.next_line().matches(':').count();
                text = whole[..whole.len() - self.text.len()].trim_matches(is_space);
            }
        }
        Some(Piece { line, text, is_mid_line: false, format: Some(format) })
    }

    /// Passes one line, and those over which an object goes on that starts in it.
    fn next_lines(&mut self) -> &'a str {
        let whole = self.text;
        let end = first_line(whole).0.find('{').map_or(0, |at| at + object_len(&whole[at..]));
        self.next_line();
        while whole.len() - self.text.len() < end {
            self.next_line();
        }
        &whole[..whole.len() - self.text.len()]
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
