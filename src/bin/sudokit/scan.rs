//! Finds the boards of one file as its text arrives.
//!
//! The classic reader streams and is fast. The reader of variants knows every format, but wants its
//! text whole. So the last board is held back with its text: what follows may be its regions, and
//! reading can start again there with the other reader.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::time::Duration;
use std::{iter, mem};

use sudokit::internals::describes_itself;
use sudokit::variant::{self, Kind};
use sudokit::{FoundBoard, ReadError, Reader};

use crate::lines::line_ends;

/// The most text that is held back.
const MOST_HELD: usize = 64 << 20;
/// A program may send one board and wait for its answer, so the wait for regions must end.
const PATIENCE: Duration = Duration::from_millis(300);
/// Beyond this length, text that is held back must double before it is read again.
const CHEAP_TO_READ: usize = 64 << 10;

/// A board, or why something is none, and where it starts.
pub struct Entry {
    pub line: usize,
    pub column: Option<NonZeroUsize>,
    pub board: Result<variant::Board, String>,
}

impl Entry {
    /// Whether it is a classic board, and cannot be regions: those fill at least 72 cells, and
    /// repeat their labels.
    fn is_puzzle(&self) -> bool {
        self.classic().is_some_and(|board| board.clue_count() < 72 || board.is_valid())
    }

    fn classic(&self) -> Option<sudokit::Board> {
        self.board.as_ref().ok()?.to_classic()
    }
}

#[derive(Default)]
pub struct Scanner {
    kind: Option<Kind>,
    /// What is held back and what is new, and the number of lines before it.
    text: String,
    lines_before: usize,
    /// How much of the text is whole lines, and how much of that has been read.
    whole: usize,
    read: usize,
    /// The entries of the text that has been read.
    held: Vec<Entry>,
    /// While the text is all classic: its reader, and the number of lines before that one's first.
    classic: Option<(Reader, usize)>,
    /// Whether plain text of another size is an error.
    has_9x9: bool,
}

impl Scanner {
    pub fn new(kind: Option<Kind>) -> Self {
        Self { kind, ..Self::default() }
    }

    /// The number of the line that is not yet whole.
    pub fn line(&self) -> usize {
        self.lines_before + line_ends(&self.text[..self.whole]).count() + 1
    }

    /// The length of that line so far.
    pub fn line_len(&self) -> usize {
        self.text.len() - self.whole
    }

    /// Forgets that line, which will never be whole.
    pub fn drop_open_line(&mut self) {
        self.text.truncate(self.whole);
    }

    /// Takes more text, and gives the entries that it settles.
    pub fn feed(&mut self, piece: &str) -> Vec<Entry> {
        // A carriage return at the end may be half of a line break.
        if let Some(end) = line_ends(piece.strip_suffix('\r').unwrap_or(piece)).next_back() {
            self.whole = self.text.len() + end;
        }
        self.text.push_str(piece);
        if self.whole == self.read || self.read > CHEAP_TO_READ && self.whole < 2 * self.read {
            return Vec::new();
        }
        self.read_on();
        let is_overfull = self.whole > MOST_HELD;
        self.has_9x9 |= is_overfull && self.classic.is_some();
        let cut = if self.classic.is_some() { self.classic_cut() } else { self.variant_cut() };
        match cut {
            Some((offset, line)) if self.whole - offset <= MOST_HELD => self.release(offset, line),
            _ if is_overfull => self.release_all(),
            _ => Vec::new(),
        }
    }

    /// How long what is held back waits for a next line, which may hold regions. `None` if it is
    /// incomplete without one.
    pub fn patience(&self) -> Option<Duration> {
        let last = self.held.last().filter(|_| self.read == self.text.len())?;
        let Some((reader, _)) = &self.classic else {
            let is_one_line = line_ends(self.text.trim()).next().is_none();
            let is_whole = is_one_line && last.board.is_ok() && describes_itself(&self.text);
            return is_whole.then_some(Duration::ZERO);
        };
        // The givens of a jigsaw hardly ever make a classic puzzle.
        let is_puzzle = || last.classic().is_some_and(|board| board.solve().is_ok());
        let patience = if self.kind.is_some() || is_puzzle() { Duration::ZERO } else { PATIENCE };
        reader.clone().finish().next().is_none().then_some(patience)
    }

    /// Gives up what is held back, although the text goes on.
    pub fn release_all(&mut self) -> Vec<Entry> {
        self.release(self.whole, self.line())
    }

    /// Ends the text, and gives the last entries.
    pub fn finish(mut self) -> Vec<Entry> {
        self.whole = self.text.len();
        self.read_on();
        if let Some((reader, lines_before)) = self.classic.take() {
            self.held.extend(reader.finish().map(|found| classic_entry(found, lines_before)));
            if !self.has_9x9 && self.kind.is_none() && self.held.iter().all(|it| it.board.is_err())
            {
                let others = self.variant_entries(0, self.lines_before).collect::<Vec<_>>();
                if self.held.is_empty() || others.iter().any(|entry| entry.board.is_ok()) {
                    return others;
                }
            }
        }
        self.held
    }

    fn read_on(&mut self) {
        let is_classic = self.kind.is_none_or(|kind| Ok(kind) == Kind::new(9))
            && (self.classic.is_some() || !describes_itself(&self.text[..self.whole]))
            && self.read_classic();
        if !is_classic {
            self.classic = None;
            self.held = self.variant_entries(0, self.lines_before).collect();
        }
        self.read = self.whole;
        let is_9x9 = |entry: &Entry| entry.board.as_ref().is_ok_and(|board| board.size() == 9);
        self.has_9x9 |= self.held.iter().any(is_9x9);
        if !is_classic && self.has_9x9 && self.kind.is_none() {
            self.refuse_other_sizes();
        }
    }

    /// Reads the new lines as classic text, and says whether they are.
    fn read_classic(&mut self) -> bool {
        if self.classic.is_none() {
            (self.read, self.held) = (0, Vec::new());
        }
        let (reader, lines_before) =
            self.classic.get_or_insert_with(|| (Reader::new(), self.lines_before));
        let (new, first_line, old) =
            (&self.text[self.read..self.whole], reader.line(), self.held.len());
        self.held.reserve(new.len() / 82);
        self.held.extend(reader.feed(new).map(|found| classic_entry(found, *lines_before)));
        if may_wrap_a_board(new) {
            return !describes_itself(&self.text[..self.whole]);
        }
        // Asking takes longer than reading, so it is skipped for the lines that gave a puzzle.
        let lines = *lines_before + first_line..*lines_before + reader.line();
        let puzzles = self.held[old..].iter().filter(|it| it.is_puzzle()).map(|it| it.line);
        if puzzles.clone().eq(lines.clone()) {
            return true;
        }
        let (mut puzzles, mut others, mut start) = (puzzles.peekable(), String::new(), 0);
        for (line, end) in (lines.start..).zip(line_ends(new).chain([new.len()])) {
            while puzzles.next_if(|&puzzle| puzzle < line).is_some() {}
            if puzzles.peek() != Some(&line) && end - start > "\r\n".len() {
                others.push_str(&new[start..end]);
            }
            start = end;
        }
        !describes_itself(&others)
    }

    fn variant_entries(&self, offset: usize, lines_before: usize) -> impl Iterator<Item = Entry> {
        let text = &self.text[offset..self.whole];
        variant::FoundBoard::read_all(text, self.kind).map(move |found| {
            let (line, column, board) = match found {
                Ok(found) => (found.line, None, Ok(found.board)),
                Err(error) => (error.line(), error.column(), Err(error.kind().to_string())),
            };
            Entry { line: lines_before + line, column: column.and_then(NonZeroUsize::new), board }
        })
    }

    /// For each entry that is held, where its first line starts and where the next entry's does.
    fn spans(&self) -> Vec<Range<usize>> {
        let starts: Vec<_> = iter::once(0).chain(line_ends(&self.text[..self.whole])).collect();
        let start = |entry: &Entry| starts.get(entry.line - self.lines_before - 1).copied();
        let mut spans = vec![self.whole..self.whole; self.held.len()];
        let mut next = self.whole..self.whole;
        for (span, entry) in spans.iter_mut().zip(&self.held).rev() {
            if let Some(start) = start(entry).filter(|&start| start < next.start) {
                next = start..next.start;
            }
            *span = next.clone();
        }
        spans
    }

    /// The reader of variants has seen only a part of the file, perhaps without its 9x9 boards.
    fn refuse_other_sizes(&mut self) {
        let mut asked = None;
        for (span, entry) in self.spans().into_iter().zip(&mut self.held) {
            if let Ok(size) = entry.board.as_ref().map(variant::Board::size)
                && size != 9
                && asked.replace(span.start) != Some(span.start)
                && !describes_itself(&self.text[span])
            {
                entry.board = Err(format!(
                    "found {} cells in a file with 9x9 boards; if they are a board, give --kind \
                     {size}x{size}",
                    size * size
                ));
            }
        }
    }

    /// Whether a 9x9 board further on could change how `text` is read.
    fn is_in_doubt(&self, text: &str) -> bool {
        !self.has_9x9 && self.kind.is_none() && !describes_itself(text)
    }

    /// The offset and number of the line on which the last entry starts.
    fn classic_cut(&self) -> Option<(usize, usize)> {
        let (reader, lines_before) = self.classic.as_ref()?;
        let line = self.held.last().filter(|_| self.has_9x9 || self.kind.is_some())?.line;
        let back = lines_before + reader.line() - line;
        Some((line_ends(&self.text[..self.whole]).nth_back(back)?, line))
    }

    /// The same for the last board, or for the first entry that is in doubt.
    fn variant_cut(&self) -> Option<(usize, usize)> {
        let mut spans = self.spans();
        let entries = || self.held.iter().zip(&spans);
        // The start of an object passes for plain text, and sways how the plain text before it is
        // read. It may have given a few entries itself.
        let tail = &self.text[spans.get(spans.len().saturating_sub(4))?.start..self.whole];
        let ends_in_object = tail.matches('{').count() > tail.matches('}').count();
        let is_sure = |(entry, span): (&Entry, &Range<usize>)| {
            let text = &self.text[span.clone()];
            entry.board.is_ok() && (!ends_in_object || text.contains('}'))
        };
        let mut last = entries().rposition(is_sure).unwrap_or(0);
        let mut asked = None;
        let doubt = entries().take(last).position(|(_, span)| {
            asked.replace(span.start) != Some(span.start)
                && self.is_in_doubt(&self.text[span.clone()])
        });
        last = doubt.unwrap_or(last);
        let (line, offset) = (self.held.get(last)?.line, spans.swap_remove(last).start);
        // A line that also holds the end of the entry before is no place to start.
        let first = self.held.iter().find(|entry| entry.line == line)?;
        let again = self.variant_entries(offset, line - 1).next()?;
        (again.line == line && again.board == first.board).then_some((offset, line))
    }

    /// Gives up the text before `offset`, where `line` starts, and its entries.
    fn release(&mut self, offset: usize, line: usize) -> Vec<Entry> {
        let kept = self.held.split_off(self.held.partition_point(|entry| entry.line < line));
        self.text.drain(..offset);
        (self.whole, self.read) = (self.whole - offset, self.read - offset);
        self.lines_before = line - 1;
        mem::replace(&mut self.held, kept)
    }
}

#[inline]
fn classic_entry(found: Result<FoundBoard, ReadError>, lines_before: usize) -> Entry {
    let (line, column, board) = match found {
        Ok(found) => (found.line, found.column, Ok(found.board.into())),
        Err(error) => (error.line(), error.column(), Err(error.kind().to_string())),
    };
    Entry { line: lines_before + line, column: NonZeroUsize::new(column), board }
}

/// Whether the text may hold a record or a link, in which the classic reader could find a board.
fn may_wrap_a_board(text: &str) -> bool {
    let has = |marks: &[&str]| marks.iter().any(|mark| text.contains(mark));
    let has_byte = |byte| memchr::memchr(byte, text.as_bytes()).is_some();
    has_byte(b'"') && has(&["\"size\"", "\"rules\"", "\"grid\""])
        || has_byte(b'/') && has(&["://", "?bd=", "&bd="])
}
