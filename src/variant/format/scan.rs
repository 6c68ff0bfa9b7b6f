//! Takes lines, numbers and marks from the start of a text.

/// Takes the decimal number that starts `text`. One that is too large becomes the largest.
pub fn take_number(text: &mut &str) -> Option<u32> {
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    *text = rest;
    (!digits.is_empty()).then(|| digits.parse().unwrap_or(u32::MAX))
}

/// Takes `prefix` if it starts `text`.
pub fn take(text: &mut &str, prefix: &str) -> bool {
    text.strip_prefix(prefix).map(|rest| *text = rest).is_some()
}

/// The lines of a text, which end in LF, CRLF or CR.
pub fn lines(mut text: &str) -> impl Iterator<Item = &str> + Clone {
    core::iter::from_fn(move || {
        let (line, rest) = (!text.is_empty()).then(|| first_line(text))?;
        text = rest;
        Some(line)
    })
}

/// The first line, and the text after its end.
pub fn first_line(text: &str) -> (&str, &str) {
    let end = position(text.as_bytes(), |byte| (byte == b'\n') | (byte == b'\r'));
    let (line, rest) = text.split_at(end.unwrap_or(text.len()));
    (line, rest.strip_prefix("\r\n").or(rest.get(1..)).unwrap_or(rest))
}

/// The first byte that `is_wanted`. Whole blocks are tested without a branch, which vectorises.
#[inline]
pub fn position(bytes: &[u8], is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
    let has_none = |block: &&[u8; 16]| !block.iter().fold(false, |any, &it| any | is_wanted(it));
    let passed = 16 * bytes.as_chunks().0.iter().take_while(has_none).count();
    bytes[passed..].iter().position(|&byte| is_wanted(byte)).map(|at| passed + at)
}

/// White space, and the invisible characters that files and web pages leave.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}
