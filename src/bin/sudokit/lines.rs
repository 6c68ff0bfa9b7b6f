//! The text of a file, in pieces or in lines.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::iter;
use std::path::Path;

const PIECE: usize = 64 << 10;
/// The reader could go on for ever, but so could a line from a device or a broken program.
pub const LONGEST_LINE: usize = 64 << 20;

/// So many bytes of a file, as text.
pub struct Piece {
    pub len: usize,
    pub text: String,
    /// Whether some bytes were no text, and are replaced by U+FFFD.
    is_damaged: bool,
}

pub type Pieces = Box<dyn Iterator<Item = io::Result<Piece>> + Send>;

pub fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
}

pub fn pieces(file: &Path) -> io::Result<Pieces> {
    let mut source: Box<dyn Read + Send> =
        if is_stdin(file) { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
    // A byte-order mark switches this to UTF-16.
    let mut decoder = Some(encoding_rs::UTF_8.new_decoder());
    let mut bytes = vec![0; PIECE];
    Ok(Box::new(iter::from_fn(move || {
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
    })))
}

pub fn too_long(line: usize) -> io::Error {
    let limit = LONGEST_LINE >> 20;
    io::Error::other(format!(
        "line {line} is longer than the limit of {limit} MiB; the rest is not read"
    ))
}

/// The offset after each LF, CRLF or CR.
pub fn line_ends(text: &str) -> impl DoubleEndedIterator<Item = usize> {
    let bytes = text.as_bytes();
    let ends = memchr::memchr2_iter(b'\n', b'\r', bytes).map(|at| at + 1);
    ends.filter(move |&end| bytes[end - 1] == b'\n' || bytes.get(end) != Some(&b'\n'))
}

/// Gives one line at a time, and reads no further ahead than it must.
pub struct Lines {
    pieces: Pieces,
    text: String,
    /// How much of the text has been given.
    given: usize,
    /// The number of the last line given, and the line on which its record starts.
    pub number: usize,
    record: (usize, usize),
    /// How many bytes of the file are read, and whether any of them were no text.
    pub bytes: usize,
    pub is_damaged: bool,
}

impl Lines {
    pub fn new(pieces: Pieces) -> Self {
        let text = String::new();
        Self { pieces, text, given: 0, number: 0, record: (1, 0), bytes: 0, is_damaged: false }
    }

    /// The lines from here on share one limit of length.
    pub fn start_record(&mut self) {
        self.record = (self.number + 1, 0);
    }

    /// Whether the next line may have to be waited for.
    pub fn is_drained(&self) -> bool {
        self.text[self.given..].trim_start().find(['\n', '\r']).is_none()
    }

    /// The next line with its end.
    pub fn next(&mut self) -> io::Result<Option<String>> {
        let mut searched = 0;
        let len = loop {
            let rest = &self.text[self.given..];
            // A carriage return at the end may be half of a line break.
            let sure = rest.strip_suffix('\r').unwrap_or(rest);
            let end = line_ends(&sure[searched..]).next().map(|end| searched + end);
            if self.record.1 + end.unwrap_or(rest.len()) > LONGEST_LINE {
                return Err(too_long(self.record.0));
            }
            if let Some(end) = end {
                break end;
            }
            searched = sure.len();
            let Some(piece) = self.pieces.next().transpose()? else { break rest.len() };
            self.text.drain(..std::mem::take(&mut self.given));
            self.text.push_str(&piece.text);
            self.bytes += piece.len;
            self.is_damaged |= piece.is_damaged;
        };
        self.given += len;
        self.record.1 += len;
        self.number += usize::from(len > 0);
        Ok((len > 0).then(|| self.text[self.given - len..self.given].to_owned()))
    }
}
