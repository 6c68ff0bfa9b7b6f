//! Addresses that hold a puzzle, and those that only seem to.

use alloc::string::String;
use alloc::vec::Vec;

use super::error::ReadErrorKind;
use super::{editors, fpuzzles, packed, solo, sudokumaker, wiki};
use crate::variant::board::Board;

const SHORTENERS: [&str; 7] =
    ["tinyurl.com", "bit.ly", "t.co", "goo.gl", "is.gd", "t.ly", "tiny.cc"];
/// How lz-string starts to pack `{"s`, as in the key `size`.
const PACKED_JSON: &str = "N4Ig";
const SERVER_KEY: ReadErrorKind = ReadErrorKind::NoPuzzle(
    "a short link only names a puzzle that is kept on a server; use its long link",
);

enum Link<'a> {
    FPuzzles(&'a str),
    SudokuMaker(&'a str),
    Solo(&'a str),
    Wiki { page: &'a str, data: &'a str },
    Refused(ReadErrorKind),
}

pub fn is_link(line: &str) -> bool {
    parse(line).is_some()
}

/// Whether it is an address with no puzzle inside. Among other words, that may just credit a source.
pub fn only_refers(line: &str) -> bool {
    matches!(parse(line), Some(Link::Refused(ReadErrorKind::NoPuzzle(_))))
}

pub fn read(line: &str) -> Result<Board, ReadErrorKind> {
    match parse(line).ok_or(SERVER_KEY)? {
        Link::FPuzzles(data) => {
            let json = packed::lz_string(&decoded(until_next(data)), fpuzzles::FORMAT)?;
            editors::read(&json, fpuzzles::FORMAT)
        }
        Link::SudokuMaker(data) => {
            let (data, format) = (decoded(until_next(data)), sudokumaker::FORMAT);
            let json = match data.split_at_checked(1) {
                Some(("N", _)) => packed::lz_string(&data, format),
                Some(("D", rest)) => packed::deflate(rest, format),
                _ => Err(ReadErrorKind::malformed(format, "the link's encoding is not known")),
            };
            editors::read(&json?, format)
        }
        Link::Solo(id) => solo::read(&decoded(id)),
        Link::Wiki { page, data } => wiki::read_page(&page.to_ascii_lowercase(), &decoded(data)),
        Link::Refused(why) => Err(why),
    }
}

fn parse(line: &str) -> Option<Link<'_>> {
    let line = line.trim_matches(['<', '>', '"', '\'']);
    let bare = without_fpuzzles(line).unwrap_or(line);
    if bare.starts_with(PACKED_JSON) && !bare.contains([',', '"']) {
        return Some(Link::FPuzzles(bare));
    }
    if line.get(3..).is_some_and(|data| data.starts_with("N4")) {
        return Some(sudokupad(line)).filter(|_| !only_a_key(line));
    }
    let (scheme, address) = line.split_once("://").unwrap_or(("", line));
    // The data of these two has commas. After any other link, a comma starts another field.
    let is_one_field = !address.contains([',', '"'])
        || ["solo.html#", "bd="].iter().any(|mark| address.contains(mark));
    let is_alone = scheme.bytes().all(|byte| byte.is_ascii_alphabetic()) && is_one_field;
    if is_alone { parse_address(address) } else { None }
}

fn only_a_key(id: &str) -> bool {
    matches!(sudokupad(id), Link::Refused(ReadErrorKind::NoPuzzle(_)))
}

fn parse_address(address: &str) -> Option<Link<'_>> {
    let (host, rest) = address.split_at(address.find(['/', '?'])?);
    let host = (!host.contains(' ')).then(|| host.to_ascii_lowercase())?;
    let is_at = |name| host.strip_suffix(name).is_some_and(|it| it.is_empty() || it.ends_with('.'));
    let unsupported = |format| Link::Refused(ReadErrorKind::UnsupportedFormat(format));
    Some(if is_at("f-puzzles.com") {
        parameter(rest, "load").map_or(Link::Refused(SERVER_KEY), Link::FPuzzles)
    } else if is_at("sudokupad.app") || is_at("crackingthecryptic.com") {
        let path = rest.strip_prefix("/sudoku/").unwrap_or(rest).trim_start_matches('/');
        sudokupad(parameter(rest, "puzzleid").unwrap_or(path))
    } else if let Some((_, id)) = rest.split_once("solo.html#") {
        Link::Solo(id)
    } else if is_at("sudokuwiki.org") {
        let page = until_next(rest).rsplit('/').next()?.split('.').next()?;
        let data = parameter(rest, "bd")?;
        let is_classic = page.eq_ignore_ascii_case("sudoku") || page.is_empty();
        (!is_classic || data.starts_with(char::is_alphabetic) || until_next(data).len() == 162)
            .then_some(Link::Wiki { page, data })?
    } else if rest.contains("/penpa-edit") {
        Link::Refused(ReadErrorKind::OnlyDrawn("a Penpa+ link".into()))
    } else if is_at("sudokumaker.app") {
        parameter(rest, "puzzle").map_or(Link::Refused(SERVER_KEY), Link::SudokuMaker)
    } else if is_at("puzz.link") {
        unsupported("a puzz.link address")
    } else if let Some(data) = packed_on_any_host(rest) {
        Link::FPuzzles(data)
    } else {
        SHORTENERS.into_iter().any(is_at).then_some(Link::Refused(SERVER_KEY))?
    })
}

fn packed_on_any_host(address: &str) -> Option<&str> {
    let (before, data) = address.split_at(address.find(PACKED_JSON)?);
    ["=", "/", "#", "fpuzzles", "fpuz"].iter().any(|mark| before.ends_with(mark)).then_some(data)
}

fn sudokupad(id: &str) -> Link<'_> {
    // A server's key is short, and may start with any letters.
    let is_long = until_next(id).len() > 40;
    match (without_fpuzzles(id), id.get(..3)) {
        (Some(data), _) if is_long || data.starts_with("N4") => Link::FPuzzles(data),
        (_, Some("scl" | "ctc")) if is_long => {
            Link::Refused(ReadErrorKind::OnlyDrawn("a link in SudokuPad's own format".into()))
        }
        (_, Some("scf")) if is_long => {
            Link::Refused(ReadErrorKind::UnsupportedFormat("SudokuPad's compact format"))
        }
        _ => Link::Refused(SERVER_KEY),
    }
}

fn without_fpuzzles(id: &str) -> Option<&str> {
    id.strip_prefix("fpuzzles").or(id.strip_prefix("fpuz"))
}

fn parameter<'a>(address: &'a str, name: &str) -> Option<&'a str> {
    let mut parameters = address.split(['?', '&', '#']).skip(1);
    parameters.find_map(|parameter| parameter.strip_prefix(name)?.strip_prefix('='))
}

/// The text up to the next parameter or fragment.
fn until_next(text: &str) -> &str {
    &text[..text.find(['?', '&', '#']).unwrap_or(text.len())]
}

/// Undoes percent-encoding. A damaged escape stays, for the format to refuse.
fn decoded(text: &str) -> String {
    let mut parts = text.split('%');
    let mut bytes = Vec::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.get(..2).and_then(|digits| u8::from_str_radix(digits, 16).ok()) {
            Some(byte) => bytes.extend([byte].into_iter().chain(part.bytes().skip(2))),
            None => bytes.extend([b'%'].into_iter().chain(part.bytes())),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

#[cfg(test)]
mod tests {
    use alloc::format;

    use super::super::lz;
    use super::packed::{MOST_BYTES, TOO_LARGE};
    use super::*;

    #[test]
    fn a_short_link_that_unpacks_past_the_cap_is_refused() {
        let board = Board::new(4).unwrap();
        let json = board.to_fpuzzles().unwrap();
        let read = |len: usize| {
            let data = lz::pack(&(json.clone() + &" ".repeat(len - json.len())));
            assert!(data.len() < 4000);
            Board::read(&format!("https://sudokupad.app/fpuzzles{data}"))
                .map_err(|error| error.kind().clone())
        };
        assert_eq!(read(MOST_BYTES), Ok(board));
        assert_eq!(read(MOST_BYTES + 1), Err(TOO_LARGE));
    }
}
