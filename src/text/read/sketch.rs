//! Sketches: digits that are spread like the clues of a board, in a layout that we cannot read.
//!
//! They give an error, so that a board with an unknown blank does not pass for a note.

use super::error::{Place, ReadError, ReadErrorKind};
use super::line::Line;
use super::word::{HALF_A_BOARD, NEARLY_A_BOARD};

const FEWEST_CLUES: usize = 17;
/// With fewer of nine lines unread, the others are enough for a complaint about the grid.
const FEWEST_UNREAD: usize = 4;

/// The lines so far that could be rows: no digit twice, and one kind of unknown character at most.
#[derive(Clone, Copy, Default)]
pub(super) struct Sketch {
    error: Option<ReadError>,
    lines: usize,
    /// The lines that are about as long as a row, but were not even taken for a flawed one.
    unread: usize,
    clues: usize,
}

impl Sketch {
    #[inline]
    pub const fn is_empty(&self) -> bool {
        self.lines == 0
    }

    /// Takes in a line that stops at `end`, and gives the error if that completes a sketch.
    pub fn add(&mut self, line: &Line, end: Place) -> Option<ReadError> {
        let (clues, len) = (line.digit_count(), end.column - 1);
        // A row of pencil marks is as long as a board, but it is framed or has more digits.
        let may_be_marks = line.has_row && (line.has_bars || clues >= HALF_A_BOARD);
        let is_board = clues >= FEWEST_CLUES && len >= NEARLY_A_BOARD && !may_be_marks;
        let most = if is_board { 9 } else { 1 };
        // Among so many digits, nine lone ones pass for a row by chance.
        let is_read = line.is_read && !(is_board && line.has_row && !line.has_syntax);
        let is_text = line.has_long_word || line.is_prose && line.has_text;
        if is_read || is_text || line.digits.iter().any(|&n| n > most) {
            return self.end();
        }
        if clues == 0 {
            return None;
        }
        let start = Place { column: 1, ..end };
        let error = line.stray.unwrap_or(start.error(ReadErrorKind::AmbiguousGrid));
        if is_board {
            return self.end().or(Some(error));
        }
        self.error.get_or_insert(error);
        self.lines += 1;
        self.unread += usize::from(!line.has_row && len >= 7);
        self.clues += clues;
        if self.lines == 9 { self.end() } else { None }
    }

    /// Ends the sketch, and gives the error if it was enough for a board.
    pub fn end(&mut self) -> Option<ReadError> {
        let Self { error, unread, clues, .. } = core::mem::take(self);
        error.filter(|_| unread >= FEWEST_UNREAD && clues >= FEWEST_CLUES)
    }
}
