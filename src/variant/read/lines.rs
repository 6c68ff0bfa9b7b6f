//! The lines of a text that are no records: puzzles that name their format, and plain text.

use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::any_side::AnySide;
use super::entries::Entries;
use super::entry::Entry;
use super::item::{Item, Piece, Source};
use super::markup;
use super::plain::Plain;
use crate::text::layout::plain_board;
use crate::variant::format::named::{self, Named};
use crate::variant::kind::Kind;

/// The bytes of a classic board and a line feed.
pub const CLASSIC_LINE: usize = 82;
/// Plain text is read once so many bytes have gathered, or twice what was left over the last time.
const STRETCH: usize = 32 << 10;
/// What ends on the last lines of a stretch may look different with the next: they hold two grids.
const UNSURE_LINES: usize = 128;
/// A stretch of this length is cut even within a record or among words.
const LONGEST_STRETCH: usize = 4 << 20;

#[derive(Default)]
pub struct Lines {
    pub entries: Entries,
    plain: Plain,
    /// Plain text that has not been read for good, and the number of its first line.
    stretch: String,
    first_line: usize,
    left_over: usize,
    /// Whether that line starts behind something else, so that its columns are unknown.
    starts_late: bool,
    /// Whether the last line was nothing but a classic board.
    is_after_board: bool,
    /// Whether the kind overlaps grids, so that such a line is only one of them.
    has_several_grids: bool,
    /// A string that may go on in the next line.
    wrapped: Option<Wrapped>,
}

struct Wrapped {
    format: Named,
    text: String,
    line: usize,
    last_line: usize,
}

/// The board, unless the word is none or could be the regions of a jigsaw.
#[inline]
fn classic_board(word: &[u8]) -> Option<crate::Board> {
    plain_board(word).filter(|board| board.clue_count() < 72 || board.is_valid())
}

impl Lines {
    pub fn set_kind(&mut self, kind: Option<Kind>) {
        (self.plain.kind, self.entries.kind) = (kind, kind);
        self.has_several_grids = kind.is_some_and(|kind| kind.arrangement().is_some());
    }

    /// All the entries of a whole text.
    pub fn read_all(text: &str, kind: Option<Kind>) -> Vec<Entry> {
        let mut lines = Self::default();
        lines.set_kind(kind);
        for (line, number) in text.lines().flat_map(|line| line.split('\r')).zip(1..) {
            lines.push_line(line, number);
        }
        lines.finish();
        lines.entries.done
    }

    /// Takes the lines that start `text` and are nothing but a classic board, and returns how many
    /// they are. In a list of those, each but the last is complete as it stands.
    pub fn push_classic_lines(&mut self, text: &[u8], first: usize) -> usize {
        let lines = text.chunks_exact(CLASSIC_LINE);
        let mut boards = lines.map_while(|line| classic_board(line.strip_suffix(b"\n")?));
        let Some(mut last) = boards.next().filter(|_| self.takes_classic()) else { return 0 };
        let mut number = first;
        for next in boards {
            if self.is_clear_for(Source::Word) {
                self.entries.done.push(Entry::of_line(last, number));
            } else {
                self.push_classic(last, number);
            }
            (last, number) = (next, number + 1);
        }
        self.push_classic(last, number);
        number + 1 - first
    }

    /// Whether a line with a classic board needs no look at its neighbours.
    fn takes_classic(&self) -> bool {
        !self.entries.is_jigsaw()
            && !self.has_several_grids
            && (self.is_after_board || self.stretch.is_empty())
    }

    fn push_classic(&mut self, board: crate::Board, number: usize) {
        self.plain.neighbour = Some(AnySide::NINE);
        self.push_item(Item::new(Entry::of_line(board, number), number, Source::Word));
        self.is_after_board = true;
    }

    /// See [`Entries::is_clear_for`].
    #[inline]
    pub fn is_clear_for(&mut self, source: Source) -> bool {
        self.wrapped.is_none() && self.stretch.is_empty() && self.entries.is_clear_for(source)
    }

    /// Takes a line without its end.
    pub fn push_line(&mut self, line: &str, number: usize) {
        if let Some(board) = classic_board(line.as_bytes()).filter(|_| self.takes_classic()) {
            return self.push_classic(board, number);
        }
        self.is_after_board = plain_board(line.as_bytes()).is_some();
        if let Some(wrapped) = &mut self.wrapped
            && named::is_more(line)
        {
            wrapped.text += line;
            wrapped.last_line = number;
            if !named::is_unfinished(&wrapped.text) || wrapped.text.len() > STRETCH {
                self.end_wrapped();
            }
            return;
        }
        self.end_wrapped();
        let Some(format) = Named::find(line) else { return self.push_plain(line, number) };
        let span = format.span.clone();
        self.read_stretch();
        if named::is_unfinished(&line[span.clone()]) {
            self.wrapped =
                Some(Wrapped { format, text: line[span].into(), line: number, last_line: number });
            return;
        }
        // Any number of such words may share a line with each other and with plain cells.
        let (mut rest, mut next) = (line, Some(format));
        while let Some(format) = next {
            let (before, text) = (&rest[..format.span.start], &rest[format.span.clone()]);
            self.push_rest(before, number);
            self.push_item(Item::new(Entry::on(number, format.read(text)), number, Source::Named));
            rest = &rest[format.span.end..];
            next = Named::among_words(rest);
        }
        self.push_rest(rest, number);
    }

    /// Takes a part of a line that has other things on it too.
    pub fn push_rest(&mut self, part: &str, number: usize) {
        if part.len() >= 4 {
            self.read_stretch();
            self.starts_late = true;
            self.push_plain(part, number);
        }
    }

    /// Takes a line that names no format.
    pub fn push_plain(&mut self, line: &str, number: usize) {
        if self.stretch.is_empty() {
            self.first_line = number;
        }
        // The row of a LaTeX table has commands among its cells.
        if line.contains('&') && line.contains("\\\\") {
            self.stretch += &markup::stripped(line).replace('\n', " ");
        } else if line.starts_with('#') && line.contains(" = ") {
            // A long sum in a comment, as a step has, must not pass for cells and blanks.
            self.stretch += &line.replace('+', " ");
        } else {
            self.stretch += line;
        }
        self.stretch.push('\n');
        if self.stretch.len() >= STRETCH.max(2 * self.left_over) {
            self.read_what_is_sure(number);
        }
    }

    /// Takes something that was found in another way, after all lines so far.
    #[inline]
    pub fn push_item(&mut self, item: Item) {
        self.end_wrapped();
        self.read_stretch();
        self.entries.push_item(item);
    }

    #[inline]
    fn end_wrapped(&mut self) {
        if let Some(Wrapped { format, text, line, last_line }) = self.wrapped.take() {
            self.entries.push_item(Item::new(
                Entry::on(line, format.read(&text)),
                last_line,
                Source::Named,
            ));
        }
    }

    #[inline]
    fn read_stretch(&mut self) {
        if !self.stretch.is_empty() {
            let pieces = self.plain.read(&self.stretch, self.first_line);
            self.give(pieces, self.stretch.len());
        }
    }

    /// Passes on the pieces of so many bytes of the stretch.
    fn give(&mut self, pieces: Vec<Piece>, len: usize) {
        let late_line = mem::take(&mut self.starts_late).then_some(self.first_line);
        for mut piece in pieces {
            if let Piece::Item(item) = &mut piece
                && Some(item.entry.line) == late_line
            {
                item.entry.column = None;
                if let Err(error) = &mut item.entry.board {
                    error.column = None;
                }
            }
            self.entries.push(piece);
        }
        self.stretch.drain(..len);
        self.left_over = self.stretch.len();
    }

    /// Reads the stretch up to the end of an item that later lines cannot change.
    fn read_what_is_sure(&mut self, last_line: usize) {
        let mut pieces = self.plain.read(&self.stretch, self.first_line);
        // Long lines are no rows, and a few of them are as good as many short ones.
        let unsure_bytes = self.stretch.len().saturating_sub(STRETCH / 2);
        let unsure_lines =
            self.stretch.as_bytes()[unsure_bytes..].iter().filter(|&&byte| byte == b'\n');
        let sure_line =
            last_line.saturating_sub(unsure_lines.count().clamp(UNSURE_LINES / 2, UNSURE_LINES));
        let is_overlong = self.stretch.len() >= LONGEST_STRETCH;

        let (mut cut, mut end, mut record) = (None, 0, None);
        let mut is_after_item = false;
        for (nth, piece) in pieces.iter().enumerate() {
            let [first, last] = piece.lines();
            let next_record = match piece {
                Piece::Item(item) => item.record,
                Piece::Words(_) => None,
            };
            let next_item = || {
                pieces[nth..].iter().find_map(|piece| match piece {
                    Piece::Item(item) => Some(item.record),
                    Piece::Words(_) => None,
                })
            };
            let ends_record = || record.is_none() || next_item().is_none_or(|next| next != record);
            if nth > 0
                && first > end
                && end <= sure_line
                && (is_overlong || is_after_item && ends_record())
            {
                cut = Some((nth, end));
            }
            is_after_item = matches!(piece, Piece::Item(_)) || is_after_item && last <= end;
            (end, record) = (end.max(last), next_record.or(record));
        }
        let (count, line) = match cut {
            Some(cut) => cut,
            None if is_overlong => (pieces.len(), last_line),
            None => return self.left_over = self.stretch.len(),
        };
        pieces.truncate(count);
        let len =
            self.stretch.split_inclusive('\n').take(line + 1 - self.first_line).map(str::len).sum();
        self.give(pieces, len);
        self.first_line = line + 1;
    }

    /// Completes the entries so far if the text could well end here. Unless `is_long`, only if what
    /// may follow is unlikely to matter.
    pub fn pause(&mut self, last_line: usize, is_long: bool) {
        if !self.stretch.is_empty() {
            let pieces = self.plain.read(&self.stretch, self.first_line);
            let ends_well = match pieces.last() {
                Some(Piece::Item(item)) => {
                    let is_one_line = item.first_line == item.last_line;
                    let is_row_or_less =
                        !is_one_line || item.board().is_none_or(|board| board.size() < 6);
                    let is_ended = item.last_line < last_line;
                    item.board().is_some()
                        && (is_ended || is_one_line && (is_long || !is_row_or_less))
                        || is_one_line
                            && is_long
                            && self.stretch.lines().count() == 1
                            && self.stretch.len() > 64
                }
                _ => false,
            };
            if !ends_well || self.stretch.matches('{').count() > self.stretch.matches('}').count() {
                return;
            }
            self.give(pieces, self.stretch.len());
        }
        if self.wrapped.is_none()
            && !self.entries.awaits_regions()
            && (is_long || self.entries.is_settled())
        {
            self.entries.finish();
        }
    }

    pub fn finish(&mut self) {
        self.end_wrapped();
        self.read_stretch();
        self.entries.finish();
    }
}
