//! Reading a text as it arrives.

use alloc::string::String;
use alloc::vec::Vec;
use core::time::Duration;
use core::{fmt, mem};

use super::cutter::{Cutter, LONGEST};
use super::entry::Entry;
use crate::variant::format::ReadErrorKind;
use crate::variant::kind::Kind;

/// Beyond this length, text that is unfinished must double before it is looked at again.
const CHEAP_TO_CUT: usize = 64 << 10;

/// Finds the puzzles in a text that arrives in pieces, in any of the formats that
/// [`Board::read`](crate::variant::Board::read) takes. Its memory does not grow with their number.
///
/// ```
/// use sudokit::variant::Reader;
///
/// let mut reader = Reader::new().columns(["id"]);
/// let mut entries: Vec<_> = reader.feed("id,puzzle\n007,1.....2.").collect();
/// entries.extend(reader.feed(".....3.4\n"));
/// entries.extend(reader.finish());
///
/// let entry = entries.remove(0);
/// assert_eq!((entry.line, &*entry.fields[0].text()), (2, "007"));
/// assert_eq!(entry.board?.size(), 4);
/// # Ok::<(), sudokit::variant::ReadError>(())
/// ```
#[derive(Default)]
pub struct Reader {
    /// What has not been cut yet, and how long it must be for another try.
    text: String,
    enough: usize,
    cutter: Cutter,
}

impl Reader {
    /// How long a text must have stalled before [`pause`](Self::pause) gives a board that regions or
    /// a rule could still follow.
    pub const PATIENCE: Duration = Duration::from_millis(300);

    /// A reader at the start of a text.
    pub fn new() -> Self {
        Self::default()
    }

    /// Gives plain text the size, boxes and rules of `kind`. A format that has rules of its own is
    /// read as it is.
    #[must_use]
    pub fn kind(mut self, kind: Kind) -> Self {
        self.cutter.lines.set_kind(Some(kind));
        self
    }

    /// Gives each entry the [fields](Entry::fields) that its record has under these names. With any,
    /// the text must be JSON objects or a table with a header, and each record gives one entry.
    #[must_use]
    pub fn columns(mut self, names: impl IntoIterator<Item: Into<String>>) -> Self {
        self.cutter.wanted.names = names.into_iter().map(Into::into).collect();
        self
    }

    /// Reads the next piece of the text, which may be cut anywhere, and gives the entries that it
    /// completes. The last few wait for what follows them.
    pub fn feed(&mut self, piece: &str) -> impl Iterator<Item = Entry> + use<> {
        if !self.cutter.is_over {
            self.text.push_str(piece);
        }
        if self.text.len() >= self.enough.min(LONGEST + 1) {
            self.cut(false);
        }
        self.take_entries()
    }

    /// Tells that no text has come for so long, and gives the entries that need wait no longer: for a
    /// program that sends one puzzle and waits for the answer.
    pub fn pause(&mut self, stalled: Duration) -> impl Iterator<Item = Entry> + use<> {
        let is_long = stalled >= Self::PATIENCE;
        if is_long {
            self.cut(false);
        }
        if self.text.is_empty() {
            self.cutter.lines.pause(self.cutter.ended, is_long);
        }
        self.take_entries()
    }

    /// Ends the text, and gives the last entries.
    pub fn finish(mut self) -> impl Iterator<Item = Entry> {
        if !self.text.is_empty() || self.cutter.is_mid_line {
            self.text.push('\n');
        }
        self.cut(true);
        self.cutter.check_columns();
        self.cutter.lines.finish();
        self.take_entries()
    }

    fn take_entries(&mut self) -> alloc::vec::IntoIter<Entry> {
        let done = &mut self.cutter.lines.entries.done;
        mem::replace(done, Vec::with_capacity(done.len())).into_iter()
    }

    fn cut(&mut self, is_last: bool) {
        // A carriage return at the end may be half of a line break.
        let sure = self.text.strip_suffix('\r').unwrap_or(&self.text).as_bytes();
        let whole = memchr::memrchr2(b'\n', b'\r', sure).map_or(0, |end| end + 1);
        let len = self.cutter.cut(&self.text[..whole], is_last);
        self.text.drain(..len);
        if self.text.len() > LONGEST {
            self.cutter.refuse_the_rest(ReadErrorKind::EntryTooLong);
        }
        if self.cutter.is_over {
            self.text = String::new();
        }
        self.enough = if self.text.len() > CHEAP_TO_CUT { 2 * self.text.len() } else { 0 };
    }
}

impl fmt::Debug for Reader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").field("line", &(self.cutter.ended + 1)).finish_non_exhaustive()
    }
}
