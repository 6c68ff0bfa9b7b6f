//! What serde_json's errors have no method for.

use alloc::string::{String, ToString};

/// The error's message without the position at its end, which counts from the start of the JSON and
/// not of the text around it.
pub fn without_position(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let position_words = if error.line() == 0 { 0 } else { words_in_a_position() };
    message.rsplitn(position_words + 1, ' ').last().unwrap_or_default().into()
}

/// However it is worded: a fault in a text has a position, and the same fault in a value has none.
fn words_in_a_position() -> usize {
    let words = |result: serde_json::Result<bool>| {
        result.err().map_or(0, |error| error.to_string().split(' ').count())
    };
    words(serde_json::from_str("0")).saturating_sub(words(serde_json::from_value(0.into())))
}
