//! Where a JSON object in a text ends, and what becomes of one that is damaged.

use serde_json::{Deserializer, Value};

use super::lines::Lines;
use super::members::Object;
use crate::variant::format::{ReadErrorKind, record};
use crate::variant::prose;

pub enum Cut<'a> {
    /// An object, and its length.
    Object(Object<'a>, usize),
    /// The text may go on with more of it.
    Unfinished,
    /// So many bytes are a damaged record.
    Damaged(ReadErrorKind, usize),
    /// So many bytes only look like JSON, as the source of a program may. They are plain text.
    Plain(usize),
}

/// Whether the text starts with a brace and a key, or could with more to come.
pub fn starts_object(text: &str, is_last: bool) -> bool {
    let Some(inside) = text.strip_prefix('{').map(str::trim_start) else { return false };
    let Some(key) = inside.strip_prefix('"') else { return inside.is_empty() && !is_last };
    let is_end = |symbol| matches!(symbol, '"' | '\n' | '\r');
    key.split_once(is_end)
        .is_none_or(|(_, rest)| !rest.trim_start_matches(' ').starts_with([',', '}']))
}

/// The object that starts `text`.
pub fn cut(text: &str, is_last: bool) -> Cut<'_> {
    let mut objects = Deserializer::from_str(text).into_iter();
    match objects.next() {
        Some(Ok(object)) => return Cut::Object(object, objects.byte_offset()),
        Some(Err(error)) if error.is_eof() && !is_last => return Cut::Unfinished,
        _ => {}
    }
    let (len, is_closed) = match extent(text) {
        Some(extent) => extent,
        None if is_last => (text.trim_end().len(), false),
        None => return Cut::Unfinished,
    };
    let object = &text[..len];
    if is_closed && !prose::names_a_rule(object) && !Lines::read_all(object, None).is_empty() {
        return Cut::Plain(len);
    }
    let error = serde_json::from_str::<Value>(object).err();
    Cut::Damaged(error.map_or(ReadErrorKind::NoBoard, |error| record::explain(&error)), len)
}

/// How far a damaged object goes, and whether its brace is closed there. One that is cut short ends
/// before the first line that cannot belong to it, so that it takes no other puzzle with it.
fn extent(text: &str) -> Option<(usize, bool)> {
    let (mut depth, mut is_quoted, mut is_escaped) = (0_usize, false, false);
    let bytes = text.as_bytes();
    for (at, &byte) in bytes.iter().enumerate() {
        match byte {
            b'\n' | b'\r' => {
                (is_quoted, is_escaped) = (false, false);
                let next = &bytes[at + 1..];
                let word = next.iter().take(6).take_while(|byte| !b" \t\r\n,\"[]}".contains(byte));
                if next.starts_with(b"{") || word.count() == 6 {
                    return Some((text[..at].trim_end().len(), false));
                }
            }
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = is_quoted,
            b'"' => is_quoted = !is_quoted,
            b'{' if !is_quoted => depth += 1,
            b'}' if !is_quoted && depth == 1 => return Some((at + 1, true)),
            b'}' if !is_quoted => depth -= 1,
            _ => {}
        }
    }
    None
}
