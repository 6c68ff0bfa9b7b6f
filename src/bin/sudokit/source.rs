//! The text of a file, in pieces.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::iter;
use std::path::Path;

use same_file::Handle;

const PIECE: usize = 64 << 10;

/// So many bytes of a file, as text.
pub struct Piece {
    pub len: usize,
    pub text: String,
    /// Whether some bytes were no text, and are replaced by U+FFFD.
    pub is_damaged: bool,
}

pub fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
}

/// Which regular file is read under this name, if any. A terminal or a socket can be read and
/// written at once, and a named pipe must not be opened twice.
pub fn identity(file: &Path) -> Option<Handle> {
    if is_stdin(file) {
        Handle::stdin().ok().filter(|stdin| stdin.as_file().metadata().is_ok_and(|m| m.is_file()))
    } else {
        file.is_file().then(|| Handle::from_path(file).ok())?
    }
}

pub fn pieces(file: &Path) -> io::Result<impl Iterator<Item = io::Result<Piece>> + Send + use<>> {
    let mut source: Box<dyn Read + Send> =
        if is_stdin(file) { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    // A byte-order mark switches this to UTF-16.
    let mut decoder = Some(encoding_rs::UTF_8.new_decoder());
    let mut bytes = vec![0; PIECE];
    Ok(iter::from_fn(move || {
        let mut going = decoder.take()?;
        let len = loop {
            match source.read(&mut bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) => return Some(Err(error)),
                Ok(len) => break len,
            }
        };
        let mut text = String::with_capacity(3 * len + 16);
        let (_, _, is_damaged) = going.decode_to_string(&bytes[..len], &mut text, len == 0);
        decoder = (len > 0).then_some(going);
        Some(Ok(Piece { len, text, is_damaged }))
    }))
}
