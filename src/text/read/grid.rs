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
    /// Whether rows were given up where no wider gap showed that a grid begins. Rows that are out
    /// of step break no rule too often for that to settle any doubt.
    is_lost: bool,
}

impl Rows {
    pub const EMPTY: Self = Self { rows: List::new(Row::EMPTY), gap: 0, is_lost: false };

    #[inline]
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
            self.is_lost = match result {
                Some(Ok(_)) => false,
                Some(Err(_)) => !self.keeps_step(len),
                None => self.is_lost && !self.stands_out(len),
            };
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

    /// Whether a grid is likely to begin after the first `len` rows, which are none.
    fn keeps_step(&self, len: usize) -> bool {
        let is_one_broken_grid = match len {
            8 | 10 => self.gap_above(len) > self.gap_above(len + 1),
            9 => self.rows[..9].iter().any(|row| row.flaw.is_some()),
            _ => false,
        };
        self.stands_out(len) || is_one_broken_grid && !self.is_lost
    }

    /// Whether the gap above a row is wider than those of the two bands that start there.
    fn stands_out(&self, index: usize) -> bool {
        let gap = self.gap_above(index);
        gap == WALL || (1..=6).all(|row| gap > self.gap_above(index + row))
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
        // No gap tells a title from a row with one clue.
        let has_title = self.rows[..margin].iter().any(Row::is_title);
        let rank = |reading: &Reading| (reading.is_sure || has_title, reading.board.is_valid());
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
        // Three lines to a band may as well be three lines to a cell, with pencil marks.
        let may_be_tall = rows[3].gap > rows[1].gap && rows.iter().any(|row| row.is_wide);
        // A margin must not stand in for a damaged row at the other end.
        let is_damaged = |row: &Row| row.flaw.is_some() && row.has_digit();
        let has_stand_in = rows[8].is_void() && self.rows[..top].iter().any(is_damaged)
            || rows[0].is_void() && self.rows.get(top + 9).is_some_and(is_damaged);
        if may_be_tall || has_stand_in {
            return None;
        }
        let is_sure = self.is_set_off(top)? && rows.iter().all(|row| row.evidence > Evidence::Poor);
        let board = board_of(rows)?;
        // A heading may stand in for a lost row, and a title may put the rows out of step.
        let is_followed = self.gap_above(top + 9) <= self.gap_above(top + 1);
        let may_be_shifted = rows[0].is_heading()
            || self.rows[..top].iter().any(Row::is_title)
            || is_followed && rows[0].is_title()
            || is_followed && self.rows.get(top + 9).is_some_and(Row::is_title);
        let stands = is_sure && !may_be_shifted || (is_sure || !self.is_lost) && board.is_valid();
        stands.then_some(Reading { top, board, is_sure })
    }

    /// Whether the gaps surely make a grid of the nine rows from `top`, or `None` if they cannot.
    fn is_set_off(&self, top: usize) -> Option<bool> {
        let (in_band, at_band) = (self.gap_above(top + 1), self.gap_above(top + 3));
        let is_regular = |top: usize| {
            let expected = |row: usize| if row.is_multiple_of(3) { at_band } else { in_band };
            at_band >= in_band && (1..9).all(|row| self.gap_above(top + row) == expected(row))
        };
        let below = top + 9;
        let widest = (top + 1..below).map(|row| self.gap_above(row)).max()?;
        let gap = self.gap_above(below);
        if gap > widest || self.rows.get(below).is_some_and(Row::is_marginal) {
            return Some(is_regular(top));
        }
        if !is_regular(top) {
            return (gap == widest).then_some(false);
        }
        if gap < at_band {
            // Only the bands of the next grid can show that it begins here.
            return (self.gap_above(below + 3) == at_band && self.gap_above(below + 2) == in_band)
                .then_some(true);
        }
        // More rows follow in the same way. They have to make whole grids too, unless a broken
        // band among them explains why they do not.
        match (below..=self.rows.len()).find(|&index| self.gap_above(index) > widest) {
            Some(end) if (end - below).is_multiple_of(9) => Some(true),
            Some(end) => (gap > in_band && !(end - below).is_multiple_of(3)).then_some(false),
            None => Some(false),
        }
    }

    /// How many rows to give up when those at the top are no grid.
    fn broken_len(&self) -> usize {
        let gaps = (1..=self.rows.len()).filter(|&index| self.gap_above(index) > 0);
        let starts_grid = |&top: &usize| {
            self.stands_out(top) && self.reading(top).is_some_and(|reading| reading.is_sure)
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
        let rows = &self.rows[usize::from(len == 9 && self.rows[0].is_heading())..len];
        let len = rows.len();
        let weight = |row: &Row| match row.evidence {
            _ if row.is_void() || row.is_heading() => 0,
            Evidence::Good if row.has_digit() && !row.is_title() => ENOUGH,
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
