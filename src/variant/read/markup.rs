//! Takes LaTeX, HTML and Markdown's emphasis off a text, and leaves its lines and cells.

use alloc::string::String;
use alloc::vec::Vec;

/// No tag, and no argument that is dropped, is longer.
const LONGEST_TAG: usize = 200;

pub fn stripped(text: &str) -> String {
    let (mut plain, mut rest) = (String::with_capacity(text.len()), text);
    // For each brace that is open, whether it is LaTeX's.
    let mut braces = Vec::new();
    let mut is_after_command = false;
    while let Some(symbol) = rest.chars().next() {
        let after = &rest[symbol.len_utf8()..];
        let is_argument = core::mem::take(&mut is_after_command);
        rest = match symbol {
            '\\' if after.starts_with('\\') => end_line(&mut plain, &after[1..]),
            '\\' => {
                let (name, after_name) =
                    after.split_at(after.bytes().take_while(u8::is_ascii_alphabetic).count());
                // A reply within JSON has its line breaks escaped.
                if name.starts_with('n') && !after_name.starts_with('{') {
                    end_line(&mut plain, &after[1..])
                } else {
                    is_after_command = true;
                    plain.push(' ');
                    (0..dropped_arguments(name))
                        .fold(after_name, |rest, _| after_closing(rest, '{', '}').unwrap_or(rest))
                }
            }
            '<' if after.starts_with(|first: char| first == '/' || first.is_ascii_alphabetic()) => {
                let name = after
                    .split(|symbol: char| symbol == '>' || symbol.is_whitespace())
                    .next()
                    .unwrap_or_default();
                let is =
                    |names: &[&str]| names.iter().any(|known| name.eq_ignore_ascii_case(known));
                match after_closing(rest, '<', '>') {
                    Some(rest) if is(&["br", "br/", "/tr", "/p", "/div", "/li"]) => {
                        end_line(&mut plain, rest)
                    }
                    Some(rest) => {
                        plain.push(' ');
                        if is(&["tr", "td", "/td", "th", "/th"]) { rest.trim_start() } else { rest }
                    }
                    None => after,
                }
            }
            '{' | '}' => {
                if symbol == '{' {
                    braces.push(is_argument || after.starts_with('\\'));
                }
                let is_latex = if symbol == '{' { braces.last().copied() } else { braces.pop() };
                plain.push(if is_latex == Some(true) { ' ' } else { symbol });
                after
            }
            '*' if after.starts_with('*') => &after[1..],
            // A key of JSON is no part of the row that follows it.
            '"' if after.starts_with(':') => {
                end_line(&mut plain, after[1..].trim_start_matches([' ', '"']))
            }
            '$' => after,
            _ => {
                plain.push(symbol);
                after
            }
        };
    }
    plain
}

/// How many arguments of a command are no part of the text.
fn dropped_arguments(command: &str) -> usize {
    match command {
        "begin" | "multicolumn" => 2,
        "end" | "textcolor" | "color" | "colorbox" | "cellcolor" | "cline" | "hspace" => 1,
        _ => 0,
    }
}

/// What follows the mark that closes the one that starts `text`.
fn after_closing(text: &str, open: char, close: char) -> Option<&str> {
    let inside = text.strip_prefix(open)?;
    let end = inside.bytes().take(LONGEST_TAG).position(|byte| char::from(byte) == close)?;
    Some(&inside[end + 1..])
}

/// Ends the line, and returns `rest` without the line break that may only repeat that.
fn end_line<'a>(plain: &mut String, rest: &'a str) -> &'a str {
    plain.push('\n');
    let rest = rest.trim_start_matches([' ', '\r']);
    rest.strip_prefix('\n').unwrap_or(rest)
}
