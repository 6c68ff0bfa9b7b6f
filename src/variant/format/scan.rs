//! Takes numbers and marks from the start of a text.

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

/// White space, and the invisible characters that files and web pages leave.
pub fn is_space(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '\u{feff}' | '\u{200b}')
}
