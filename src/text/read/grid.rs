//! Grids: which nine of the rows that follow one another belong together.
//!
//! Each row carries the size of the gap above it. Gaps count only in comparison: those inside a
//! grid are regular, and the one after it is wider.

use core::cmp::Reverse;

use super::Finding;
use super::error::{ReadError, ReadErrorKind};
use super::list::List;
use super::row::{Evidence, Row, Slot, board_of};
use super::word::EMPTY_FIELD;
use crate::board::Board;

/// The gaps that a drawn line or a closing bracket, an empty line, and text leave.
pub(super) const RULE: u8 = 1;
pub(super) const EMPTY_LINE: u8 = 2;
pub(super) const WALL: u8 = u8::MAX;

/// Nine rows that can be taken for a grid.
#[derive(Clone, Copy)]
struct Reading {
    top: usize,
    board: Board,
    /// Whether the layout alone says so.
    is_sure: bool,
}

/// The rows that wait for a decision.
#[derive(Clone)]
pub(super) struct Rows {
    /// Room to see two grids and what follows them.
    rows: List<Row, 20>,
    /// The gap below the last row.
    gap: u8,
}

impl Rows {
    pub const EMPTY: Self = Self { rows: List::new(Row::EMPTY), gap: 0 };

    pub fn first(&self) -> Option<&Row> {
        self.rows.first()
    }

    /// There is room once [`Self::next`] has returned `None`.
    pub fn push(&mut self, row: Row) {
        let is_change = |last: &Row| last.style != row.style && last.flaw.or(row.flaw).is_none();
        if self.rows.last().is_some_and(is_change) {
            self.widen(RULE);
        }
        self.rows.push(Row { gap: self.gap, ..row });
        self.gap = 0;
    }

    pub fn widen(&mut self, gap: u8) {
        self.gap = self.gap.saturating_add(gap);
    }

    /// Whether enough rows are in view for a decision.
    pub fn is_due(&self) -> bool {
        self.rows.is_full() || self.gap == WALL && !self.rows.is_empty()
    }

    /// The next grid, or what is wrong with it.
    pub fn next(&mut self) -> Option<Finding> {
        while self.is_due() {
            if self.drop_decoration() {
                continue;
            }
            let (len, result) = match self.best_reading() {
                Ok(Some(Reading { top: 0, board, .. })) => (9, Some(Ok(board))),
                Ok(Some(Reading { top, .. })) => (top, self.complaint(top).map(Err)),
                Ok(None) => {
                    let len = self.broken_len();
                    (len, self.complaint(len).map(Err))
                }
                Err(len) => {
                    (len, Some(Err(self.rows[0].start.error(ReadErrorKind::AmbiguousGrid))))
                }
            };
            let Row { start, record, .. } = self.rows[0];
            self.rows.remove(0..len);
            if let Some(result) = result {
                return Some(Finding { result, start, record });
            }
        }
        None
    }

    fn gap_above(&self, index: usize) -> u8 {
        self.rows.get(index).map_or(self.gap, |row| row.gap)
    }

    /// Turns one row such as `---------` or `,,,,,,,,` into a gap, if the rows with digits
    /// write their blanks another way, or are too far off to share a grid with it.
    fn drop_decoration(&mut self) -> bool {
        let filled = self.rows.iter().filter(|row| !row.is_void() && row.flaw.is_none());
        let in_use = filled.fold(0, |blanks, row| blanks | row.blanks);
        let is_margin = self.rows.iter().take(9).all(Row::is_void);
        let is_decoration = |row: &Row| row.is_void() && (is_margin || row.blanks & !in_use != 0);
        let Some(index) = self.rows.iter().position(is_decoration) else { return false };
        // Changes of style around the row must not make the gap irregular.
        let gap = self.rows[index].gap.max(self.gap_above(index + 1)).saturating_add(RULE);
        self.rows.remove(index..index + 1);
        *self.rows.get_mut(index).map_or(&mut self.gap, |row| &mut row.gap) = gap;
        true
    }

    /// The grid at the top, after any headings and margins. If two readings are as good as each
    /// other, the error is the number of rows that they cover.
    fn best_reading(&self) -> Result<Option<Reading>, usize> {
        let margin = self.rows.iter().take(9).take_while(|row| row.is_marginal()).count();
        let rank = |reading: &Reading| (reading.is_sure, reading.board.is_valid());
        let mut readings = (0..=margin).filter_map(|top| self.reading(top));
        let Some(last) = readings.clone().max_by_key(rank) else { return Ok(None) };
        match readings.find(|reading| rank(reading) == rank(&last)) {
            Some(first) if first.board != last.board => Err(last.top + 9),
            first => Ok(first),
        }
    }

    /// The nine rows from `top` as a grid. Where the layout leaves doubt, it must break no rule.
    fn reading(&self, top: usize) -> Option<Reading> {
        let rows: &[Row; 9] = self.rows.get(top..)?.first_chunk()?;
        let (in_band, at_band) = (rows[1].gap, rows[3].gap);
        let widest = rows[1..].iter().map(|row| row.gap).max()?;
        let is_regular = widest == at_band
            && (1..9).all(|row| rows[row].gap == if row % 3 == 0 { at_band } else { in_band });
        let is_poor = rows.iter().any(|row| row.evidence == Evidence::Poor);
        // Three lines to a band may as well be three lines to a cell, with pencil marks.
        if at_band > in_band && rows.iter().any(|row| row.is_wide) {
            return None;
        }

        let below = top + 9;
        let gap = self.gap_above(below);
        let ends_clearly = if gap > widest || self.rows.get(below).is_some_and(Row::is_marginal) {
            true
        } else if !is_regular {
            (gap == widest).then_some(false)?
        } else {
            // More rows follow in the same way. They have to make whole grids too, unless a
            // broken band among them explains why they do not.
            match (below..=self.rows.len()).find(|&index| self.gap_above(index) > widest) {
                Some(end) if (end - below).is_multiple_of(9) => true,
                Some(end) => {
                    (gap > in_band && !(end - below).is_multiple_of(3)).then_some(false)?
                }
                None => (gap == widest).then_some(false)?,
            }
        };
        let board = board_of(rows)?;
        let is_sure = ends_clearly && is_regular && !is_poor;
        (is_sure || board.is_valid()).then_some(Reading { top, board, is_sure })
    }

    /// How many rows to give up when those at the top are no grid.
    fn broken_len(&self) -> usize {
        let gaps = (1..=self.rows.len()).filter(|&index| self.gap_above(index) > 0);
        let starts_grid = |&top: &usize| {
            self.gap_above(top) > self.gap_above(top + 1)
                && self.reading(top).is_some_and(|reading| reading.is_sure)
        };
        let width = |&index: &usize| (self.gap_above(index), Reverse(index.abs_diff(9)));
        (gaps.clone().take_while(|&index| index <= 10).find(starts_grid))
            .or_else(|| gaps.clone().take_while(|&index| index <= 12).max_by_key(width))
            .or_else(|| gaps.clone().next())
            .unwrap_or(9)
    }

    /// What is wrong with the first `len` rows, or `None` if they are only titles or notes.
    fn complaint(&self, len: usize) -> Option<ReadError> {
        // One sure row, four doubtful ones or six flawed ones.
        const ENOUGH: usize = 12;
        let rows = &self.rows[..len];
        let weight = |row: &Row| match row.evidence {
            _ if row.is_void() || row.is_heading() => 0,
            Evidence::Good if row.cells().any(|cell| cell > 0) => ENOUGH,
            _ if row.flaw.is_none() => 3,
            _ => 2 * 1.max(row.cells().count() / 9),
        };
        if rows.iter().map(weight).sum::<usize>() < ENOUGH {
            return None;
        }
        let count = |row: &Row| match row.blanks {
            EMPTY_FIELD => row.slots.iter().filter(|&&slot| slot != Slot::Text).count(),
            _ => row.cells().count(),
        };
        let is_odd = |row: &&Row| {
            count(row) != 9 && rows.iter().filter(|other| count(other) == count(row)).count() < 5
        };
        let odd_row = rows.iter().find(is_odd).filter(|_| len == 9);
        let (row, kind) = match odd_row {
            Some(row) => (row, ReadErrorKind::RowLength(count(row))),
            None if len != 9 => (&rows[0], ReadErrorKind::RowCount(len)),
            None if rows.iter().all(|row| row.blanks != EMPTY_FIELD && count(row) > 9) => {
                (&rows[0], ReadErrorKind::RowLength(count(&rows[0])))
            }
            None => (&rows[0], ReadErrorKind::AmbiguousGrid),
        };
        Some(rows.iter().find_map(|row| row.flaw).unwrap_or(row.start.error(kind)))
    }
}
