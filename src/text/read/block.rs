//! Blocks: which of the rows that follow one another belong together.
//!
//! Each row carries the size of the gap above it. Gaps count only in comparison: those inside a
//! grid are regular, and the one after it is wider.

use core::array;
use core::cmp::Reverse;

use super::error::{ReadError, ReadErrorKind};
use super::list::List;
use super::records::{Finding, Records};
use super::row::{Columns, FEWEST_CLUES, NEARLY_A_ROW, Row, columns, may_be_labels};
use super::symbol::{self, EMPTY_FIELD, clues};
use crate::board::Board;

/// The gaps that a line break, a drawn line or a closing bracket, an empty line, and text leave.
pub(super) const LINE_BREAK: u8 = 1;
pub(super) const RULE: u8 = 2;
pub(super) const EMPTY_LINE: u8 = 4;
pub(super) const WALL: u8 = u8::MAX;

/// What shows that a grid ends after its ninth row.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// A wider gap, a margin, or whole grids up to one of those.
    Sure,
    /// Something less, so the board must break no rule.
    Likely,
    /// Nothing yet: rows follow in the same way for as far as we can see.
    Open,
}

/// Nine rows that have the shape of a grid.
#[derive(Clone, Copy)]
struct Reading {
    top: usize,
    end: End,
    result: Result<Board, ReadError>,
}

/// The rows that wait for a decision.
#[derive(Clone, Default)]
pub(super) struct Rows {
    /// Room to see two grids and what follows them.
    rows: List<Row, 20>,
    /// The gap below the last row.
    gap: u8,
    /// Whether the rows may be out of step, after an error in a stack without gaps.
    is_lost: bool,
}

impl Rows {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.rows.is_empty()
    }

    pub fn first_record(&self) -> Option<usize> {
        self.rows.first().map(|row| row.record)
    }

    /// Whether the last row is on this line.
    pub fn ends_on(&self, line: usize) -> bool {
        self.rows.last().is_some_and(|row| row.start.line == line)
    }

    pub fn push(&mut self, row: Row, records: &mut Records) {
        self.rows.push(Row { gap: if self.is_empty() { WALL } else { self.gap }, ..row });
        self.gap = 0;
        while self.rows.is_full() {
            self.decide(records);
        }
    }

    pub fn widen(&mut self, gap: u8, records: &mut Records) {
        self.gap = self.gap.saturating_add(gap);
        while self.gap == WALL && !self.rows.is_empty() {
            self.decide(records);
        }
    }

    fn gap_above(&self, index: usize) -> u8 {
        self.rows.get(index).map_or(self.gap, |row| row.gap)
    }

    /// Whether wider gaps part the nine rows from `top` into threes.
    fn is_banded(&self, top: usize) -> bool {
        self.gap_above(top + 3).min(self.gap_above(top + 6)) > self.gap_above(top + 1)
    }

    fn widest_gap(&self, top: usize, end: usize) -> u8 {
        (top + 1..end).map(|index| self.gap_above(index)).max().unwrap_or(0)
    }

    /// Takes the first block off, as a board, an error or nothing of interest.
    #[inline(never)]
    fn decide(&mut self, records: &mut Records) {
        if self.drop_decoration() {
            return;
        }
        let (top, len, result, is_unsure) = match self.only_reading() {
            Some(Reading { top, end, result }) => (top, top + 9, Some(result), end != End::Sure),
            None => (0, self.broken_len(), self.complaint(self.broken_len()).map(Err), false),
        };
        let Row { start, record, has_boxes, .. } = self.rows[top];
        let lost = start.error(ReadErrorKind::AmbiguousGrid);
        let result =
            result.map(|result| result.and_then(|b| if self.is_lost { Err(lost) } else { Ok(b) }));
        self.is_lost = (self.is_lost || is_unsure && matches!(result, Some(Err(_))))
            && self.gap_above(len) <= self.widest_gap(0, len);
        self.rows.advance(len);
        if let Some(result) = result {
            let may_be_jigsaw = result.is_ok() && !has_boxes;
            records.push(Finding { result, start, record, may_be_jigsaw });
        }
    }

    /// Turns one row such as `---------` or `,,,,,,,,` into a gap, if the rows with digits write
    /// their blanks another way, or are too far off to share a grid with it.
    fn drop_decoration(&mut self) -> bool {
        let filled = self.rows.iter().filter(|row| !row.is_void() && row.flaw.is_none());
        let in_use = filled.fold(0, |blanks, row| blanks | row.blanks);
        let is_margin = self.rows.iter().take(9).all(Row::is_void);
        let is_decoration = |row: &Row| row.is_void() && (is_margin || row.blanks & !in_use != 0);
        let Some(index) = self.rows.iter().position(is_decoration) else { return false };
        let gap = self.rows[index].gap.saturating_add(self.gap_above(index + 1));
        self.rows.copy_within(..index, 1);
        self.rows.advance(1);
        *self.rows.get_mut(index).map_or(&mut self.gap, |row| &mut row.gap) =
            gap.saturating_add(RULE);
        true
    }

    /// Whether a row may stand right above or below the grid at `top` without being part of it.
    #[inline(never)]
    fn is_marginal(&self, index: usize, top: usize) -> bool {
        self.rows.get(index).is_some_and(|row| {
            let is_title = row.is_title() && (index < top || index + 9 < self.rows.len());
            let is_date = row.is_number() && index <= top + 9 && self.is_dated(top);
            let is_note = is_date || row.is_note(&self.rows[top..top + 9]);
            row.is_void() || row.is_heading() || is_title || is_note
        })
    }

    /// Whether the nine rows from `top` need none of the numbers beside them, which look like
    /// short rows and may be dates: there is one on both sides, or one and a wider gap.
    fn is_dated(&self, top: usize) -> bool {
        let is_number = |index| self.rows.get(index).is_some_and(Row::is_number);
        let is_edge = |index| self.gap_above(index) > self.widest_gap(top, top + 9);
        is_edge(top + 9)
            || is_number(top + 9) && (top > 0 && is_number(top - 1) || is_edge(top + 10))
    }

    /// The grid at the top, below any headings and margins. Two of them are an error.
    fn only_reading(&self) -> Option<Reading> {
        let mut best: Option<Reading> = None;
        for top in 0..(self.rows.len() + 1).saturating_sub(9) {
            let Some(next) = self.reading(top) else { continue };
            if next.end == End::Sure && self.is_banded(top) {
                return Some(next);
            }
            best = match best {
                Some(first) if (first.end == End::Open) == (next.end == End::Open) => {
                    let error = self.rows[0].start.error(ReadErrorKind::AmbiguousGrid);
                    Some(Reading { result: Err(error), ..next })
                }
                Some(first) if next.end == End::Open => Some(first),
                _ => Some(next),
            };
        }
        best
    }

    fn reading(&self, top: usize) -> Option<Reading> {
        let (above, rows) = (&self.rows[..top], self.rows[top..].first_chunk::<9>()?);
        let is_banded = self.is_banded(top);
        // Three lines to a band may as well be three lines to a cell, with pencil marks.
        if rows.iter().any(|row| row.flaw.is_some() || is_banded && row.is_wide)
            || top > 0 && rows[8].is_note(&rows[..8])
            || !(0..top).all(|index| self.is_marginal(index, top))
        {
            return None;
        }
        let end = self.end(top)?;
        let has_heading = above.iter().any(Row::is_heading);
        let ambiguous = rows[0].start.error(ReadErrorKind::AmbiguousGrid);
        let (cells, has_title) = match columns(rows, has_heading) {
            Columns::None => return None,
            Columns::One { cells, has_title } => (cells, has_title),
            Columns::Several => return Some(Reading { top, end, result: Err(ambiguous) }),
        };
        let Ok(board) = symbol::board(&cells) else {
            return Some(Reading { top, end, result: Err(ambiguous) });
        };

        // Labels must not stand in for a lost row or column, nor a margin hide a doubled row.
        let is_cells = |row: &Row| row.is_compact || board.is_solved();
        let has_labels_above = may_be_labels(array::from_fn(|column| cells[column]))
            && !(is_cells(&rows[0]) || is_banded || has_heading);
        let has_labels_below =
            has_heading && rows[8].is_heading() && !is_banded && !board.is_solved();
        let has_labels_beside = may_be_labels(array::from_fn(|row| cells[9 * row]))
            && !(is_cells(&rows[1]) || rows[1].has_boxes);
        let is_trimmed = top > 0 || self.gap_above(9) <= rows[1].gap && self.is_marginal(9, 0);
        let is_doubled = |pair: &[[u8; 9]]| pair[0] == pair[1] && clues(&pair[0]) > 0;
        let has_double = is_trimmed && !is_banded && cells.as_chunks().0.windows(2).any(is_doubled);
        let is_table = rows.iter().all(|row| row.is_weak && row.is_framed)
            && clues(&cells) == cells[1..].iter().step_by(3).filter(|c| symbol::is_clue(c)).count();
        // Brackets that share their lines may be grids side by side.
        let is_abreast =
            rows[0].start.line == rows[1].start.line && rows[0].start.line != rows[8].start.line;
        // In a stack, empty rows at these places may be the lines between bands.
        let is_ruled = end != End::Sure
            && self.gap_above(top + 9) <= rows[1].gap
            && rows[3].is_void()
            && rows[7].is_void();
        let is_in_doubt = end != End::Sure
            || has_title
            || is_abreast
            || rows[0].is_note(&rows[1..])
            || rows[8].is_note(&rows[..8])
            || above.iter().any(|row| row.is_title() || row.is_weak && row.flaw.is_none())
            || self.rows[..self.rows.len().min(top + 10)].iter().any(Row::is_number)
            || rows.iter().all(|row| row.is_weak);
        let result = if has_labels_above && !board.is_valid() {
            Err(rows[1].start.error(ReadErrorKind::RowCount(8)))
        } else if has_labels_above
            || has_labels_below
            || has_labels_beside
            || has_double
            || is_table
            || is_ruled
            || is_in_doubt && !board.is_valid()
        {
            Err(ambiguous)
        } else {
            Ok(board)
        };
        Some(Reading { top, end, result })
    }

    /// How the gaps set off the nine rows from `top`, if they do.
    fn end(&self, top: usize) -> Option<End> {
        let gap = |row: usize| self.gap_above(top + row);
        let (in_band, at_band, widest) = (gap(1), gap(3), self.widest_gap(top, top + 9));
        let is_regular = |from: usize| {
            (1..9).all(|row| gap(from + row) == if row % 3 == 0 { at_band } else { in_band })
        };
        if at_band < in_band || !is_regular(0) {
            // A heading or a margin that is set apart must not stand in for a lost row.
            let is_apart = |row: &Row, gap, next| {
                (row.is_void() || row.is_heading() || row.is_title()) && gap > next
            };
            let has_stand_in = is_apart(&self.rows[top], gap(1), gap(2))
                || is_apart(&self.rows[top + 8], gap(8), gap(7));
            return (gap(9) >= widest && !has_stand_in).then_some(End::Likely);
        }
        if gap(9) > widest {
            return Some(End::Sure);
        }
        // More rows follow. Up to the next wider gap they have to be a margin, or whole grids.
        let (below, len) = (top + 9, self.rows.len());
        let end = (below..=len).find(|&index| self.gap_above(index) > widest);
        let is_margin = |from, end| (from..end).all(|index| self.is_marginal(index, top));
        let has_room = |end: usize| end - below >= 9;
        match end {
            Some(end) if is_margin(below, end) => Some(End::Sure),
            _ if self.rows[0].start.line == self.rows[1].start.line && at_band > in_band => None,
            _ if gap(9) < at_band && below + 9 <= len && is_regular(9) => Some(End::Sure),
            Some(end) if (end - below) % 9 == 0 && gap(9) == at_band => Some(End::Sure),
            _ if self.is_marginal(below, top) && end.is_none_or(|end| end - below > 9) => {
                Some(End::Likely)
            }
            _ if gap(9) < at_band => None,
            Some(end) if has_room(end) && is_margin(end - (end - below) % 9, end) => {
                Some(End::Likely)
            }
            // A broken band further down explains the count.
            Some(end) => (at_band > in_band && (end - below) % 3 != 0).then_some(End::Likely),
            // Within a stack, nothing is a margin.
            None => (top == 0 || self.gap_above(0) > widest).then_some(End::Open),
        }
    }

    /// How many rows to give up when those at the top are no grid: cuts at the widest gaps.
    fn broken_len(&self) -> usize {
        let mut len = self.rows.len();
        while len > 9 {
            let width = |&index: &usize| (self.gap_above(index), Reverse(index.abs_diff(9)));
            let cut = (1..len).max_by_key(width).unwrap_or(9);
            let is_closed = self.gap_above(len) > self.gap_above(cut);
            let is_arbitrary = cut == 9 && self.gap_above(9) == self.widest_gap(0, 9);
            if is_closed && (len - cut < NEARLY_A_ROW || is_arbitrary && len != 18) {
                break;
            }
            len = cut;
        }
        len
    }

    /// What is wrong with the first `len` rows, or `None` if they are only titles or notes.
    fn complaint(&self, len: usize) -> Option<ReadError> {
        let block = &self.rows[..len];
        let filled = || block.iter().filter(|row| !row.is_void() && !row.is_heading());
        let is_sure = |row: &Row| {
            row.flaw.is_none()
                && !(row.is_weak || row.has_text || row.is_title())
                && clues(&row.slots) > 0
        };
        let unread_clues = |row: &Row| match row.clues {
            82.. => 0,
            ..FEWEST_CLUES if row.flaw.is_none() => 0,
            clues => clues,
        };
        let is_like_a_grid = filled().any(is_sure)
            || filled().filter(|row| row.len >= NEARLY_A_ROW || row.len == len).count() >= 4
            || block.iter().map(unread_clues).sum::<usize>() >= FEWEST_CLUES;
        if !is_like_a_grid {
            return None;
        }
        let middle = &block[len / 2..=len / 2];
        let is_above = |row: &&Row| {
            row.is_heading() && len != 9
                || middle[0].flaw.is_none() && row.is_note(middle) && len > 9
        };
        let rows = &block[block.iter().take_while(is_above).count().min(len - 1)..];
        let count =
            |row: &Row| if row.blanks & EMPTY_FIELD != 0 { row.width } else { row.written().len() };
        let is_odd = |row: &&Row| {
            count(row) != 9 && rows.iter().filter(|other| count(other) == count(row)).count() < 5
        };
        let (row, kind) = match rows.iter().find(is_odd) {
            _ if rows.len() != 9 => (&rows[0], ReadErrorKind::RowCount(rows.len())),
            Some(row) => (row, ReadErrorKind::RowLength(count(row))),
            None if rows.iter().all(|row| row.written().len() > 9) => {
                (&rows[0], ReadErrorKind::RowLength(count(&rows[0])))
            }
            None => (&rows[0], ReadErrorKind::AmbiguousGrid),
        };
        Some(rows.iter().find_map(|row| row.flaw).unwrap_or(row.start.error(kind)))
    }
}
