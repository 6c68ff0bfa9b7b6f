//! The JSON of an editor, as a link packs it. It can grow a thousandfold, so its length is capped.

use alloc::string::String;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::ReadErrorKind;
use super::lz::{self, UnpackError};

/// The most bytes of JSON that are read or written.
pub const MOST_BYTES: usize = 1 << 20;
pub const TOO_LARGE: ReadErrorKind =
    ReadErrorKind::TooLarge { what: "the length of the puzzle's JSON", limit: MOST_BYTES };

/// Unpacks lz-string. An error names the `format`.
pub fn lz_string(data: &str, format: &'static str) -> Result<String, ReadErrorKind> {
    lz::unpack(data, MOST_BYTES).map_err(|error| explain(error, format))
}

/// Unpacks raw deflate in the Base64 of addresses.
pub fn deflate(data: &str, format: &'static str) -> Result<String, ReadErrorKind> {
    inflate(data).map_err(|error| explain(error, format))
}

fn inflate(data: &str) -> Result<String, UnpackError> {
    let data = data.trim_end_matches('=');
    let bytes = URL_SAFE_NO_PAD.decode(data).map_err(|_| {
        let is_stray = |&sign: &char| !sign.is_ascii_alphanumeric() && !matches!(sign, '-' | '_');
        data.chars().find(is_stray).map_or(UnpackError::CutShort, UnpackError::Character)
    })?;
    let json =
        decompress_to_vec_with_limit(&bytes, MOST_BYTES).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => UnpackError::TooLong,
            TINFLStatus::FailedCannotMakeProgress => UnpackError::CutShort,
            _ => UnpackError::Damaged,
        })?;
    String::from_utf8(json).map_err(|_| UnpackError::Damaged)
}

fn explain(error: UnpackError, format: &'static str) -> ReadErrorKind {
    match error {
        UnpackError::Character(stray) => {
            ReadErrorKind::malformed(format, format_args!("the link holds {stray:?}"))
        }
        UnpackError::CutShort => ReadErrorKind::malformed(format, "the link is cut short"),
        UnpackError::Damaged => ReadErrorKind::malformed(format, "the link is damaged"),
        UnpackError::TooLong => TOO_LARGE,
    }
}
