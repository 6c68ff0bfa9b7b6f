//! Blocks: which of the rows that follow one another belong together.
//!
//! Each row carries the size of the gap above it. Gaps count only in comparison: those inside a
//! grid are regular, and the one after it is wider.

use core::cmp::Reverse;

use super::error::{ReadError, ReadErrorKind};
use super::finding::{Finding, Findings, Form, Sink};
use super::grid::Grid;
use super::row::{Columns, Row, columns, may_be_labels};
use super::side::{InSight, PerRow, Side};
use super::symbol::{self, EMPTY_FIELD, clues};

/// The gaps that a line break, a drawn line or a closing bracket, an empty line, and text leave.
pub(super) const LINE_BREAK: u8 = 1;
pub(super) const RULE: u8 = 2;
pub(super) const EMPTY_LINE: u8 = 4;
pub(super) const WALL: u8 = u8::MAX;

/// What shows that a grid ends after its last row.
#[derive(Clone, Copy, PartialEq)]
enum End {
    /// A wider gap, a margin, or whole grids up to one of those.
    Sure,
    /// Something less, so the board must break no rule.
    Likely,
    /// Nothing yet: rows follow in the same way for as far as we can see.
    Open,
}

/// Rows that have the shape of a grid.
#[derive(Clone, Copy)]
struct Reading<S: Side> {
    top: usize,
    end: End,
    result: Result<Grid<S>, ReadError>,
}

/// The rows that wait for a decision.
#[derive(Clone, Default)]
pub(super) struct Rows<S: Side> {
    side: S,
    rows: InSight<S, Row<S>>,
    /// The gap below the last row.
    gap: u8,
    /// Whether the rows may be out of step, after an error in a stack without gaps.
    is_lost: bool,
}

impl<S: Side> Rows<S> {
    pub fn new(side: S) -> Self {
        Self { side, ..Self::default() }
    }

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

    pub fn push(&mut self, row: Row<S>, findings: &mut Findings<S, impl Sink<S>>) {
        self.rows.push(Row { gap: if self.is_empty() { WALL } else { self.gap }, ..row });
        self.gap = 0;
        while self.rows.len() == self.side.rows_in_sight() {
            self.decide(findings);
        }
    }

    pub fn widen(&mut self, gap: u8, findings: &mut Findings<S, impl Sink<S>>) {
        self.gap = self.gap.saturating_add(gap);
        while self.gap == WALL && !self.rows.is_empty() {
            self.decide(findings);
        }
    }

    fn gap_above(&self, index: usize) -> u8 {
        self.rows.get(index).map_or(self.gap, |row| row.gap)
    }

    /// How many rows from `top` make a band: as the first wider gap has it, or else the fewest that can.
    fn band(&self, top: usize) -> usize {
        let mut heights = self.side.parts().filter(|&height| self.side.is_box(height));
        let lowest = heights.clone().next().unwrap_or(1);
        heights
            .find(|height| self.gap_above(top + height) > self.gap_above(top + 1))
            .unwrap_or(lowest)
    }

    /// Whether wider gaps part the grid from `top` into bands.
    fn is_banded(&self, top: usize) -> bool {
        let band = self.band(top);
        let mut edges = (band..self.side.len()).step_by(band);
        edges.all(|edge| self.gap_above(top + edge) > self.gap_above(top + 1))
    }

    fn widest_gap(&self, top: usize, end: usize) -> u8 {
        (top + 1..end).map(|index| self.gap_above(index)).max().unwrap_or(0)
    }

    /// Takes the first block off, as a board, an error or nothing of interest.
    #[inline(never)]
    fn decide(&mut self, findings: &mut Findings<S, impl Sink<S>>) {
        if self.drop_decoration() {
            return;
        }
        let (top, len, result, is_unsure) = match self.only_reading() {
            Some(Reading { top, end, result }) => {
                (top, top + self.side.len(), Some(result), end != End::Sure)
            }
            None => (0, self.broken_len(), self.complaint(self.broken_len()).map(Err), false),
        };
        let Row { start, record, has_boxes, .. } = self.rows[top];
        let lines = [start.line, self.rows[len - 1].last_line];
        let lost = start.error(ReadErrorKind::AmbiguousGrid);
        let result = result
            .map(|result| result.and_then(|grid| if self.is_lost { Err(lost) } else { Ok(grid) }));
        self.is_lost = (self.is_lost || is_unsure && matches!(result, Some(Err(_))))
            && self.gap_above(len) <= self.widest_gap(0, len);
        self.rows.advance(len);
        if let Some(result) = result {
            let form = if has_boxes { Form::Boxes } else { Form::Rows };
            findings.push(Finding { result, start, lines, record, form });
        }
    }

    /// Turns one row such as `---------` or `,,,,,,,,` into a gap, if the rows with digits write
    /// their blanks another way, or are too far off to share a grid with it.
    fn drop_decoration(&mut self) -> bool {
        let filled = self.rows.iter().filter(|row| !row.is_void() && row.flaw.is_none());
        let in_use = filled.fold(0, |blanks, row| blanks | row.blanks);
        let is_margin = self.rows.iter().take(self.side.len()).all(Row::is_void);
        let is_decoration =
            |row: &Row<S>| row.is_void() && (is_margin || row.blanks & !in_use != 0);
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
        let side = self.side.len();
        self.rows.get(index).is_some_and(|row| {
            let is_title = row.is_title() && (index < top || index + side < self.rows.len());
            let is_date = row.is_number() && index <= top + side && self.is_dated(top);
            let is_note = is_date || row.is_note(&self.rows[top..top + side]);
            row.is_void() || row.is_heading() || is_title || is_note
        })
    }

    /// Whether the rows of a grid from `top` need none of the numbers beside them, which look like
    /// short rows and may be dates: there is one on both sides, or one and a wider gap.
    fn is_dated(&self, top: usize) -> bool {
        let side = self.side.len();
        let is_number = |index| self.rows.get(index).is_some_and(Row::is_number);
        let is_edge = |index| self.gap_above(index) > self.widest_gap(top, top + side);
        is_edge(top + side)
            || is_number(top + side) && (top > 0 && is_number(top - 1) || is_edge(top + side + 1))
    }

    /// The grid at the top, below any headings and margins. Two of them are an error.
    fn only_reading(&self) -> Option<Reading<S>> {
        let mut best: Option<Reading<S>> = None;
        for top in 0..(self.rows.len() + 1).saturating_sub(self.side.len()) {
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

    fn reading(&self, top: usize) -> Option<Reading<S>> {
        let (side, last) = (self.side.len(), self.side.len() - 1);
        let (above, rows) = (&self.rows[..top], self.rows.get(top..top + side)?);
        let is_banded = self.is_banded(top);
        // Three lines to a band may as well be three lines to a cell, with pencil marks.
        if rows.iter().any(|row| row.flaw.is_some() || is_banded && row.is_wide)
            || top > 0 && rows[last].is_note(&rows[..last])
            || !(0..top).all(|index| self.is_marginal(index, top))
        {
            return None;
        }
        let end = self.end(top)?;
        let has_heading = above.iter().any(Row::is_heading);
        let ambiguous = rows[0].start.error(ReadErrorKind::AmbiguousGrid);
        let (grid, has_title) = match columns(rows, has_heading) {
            Columns::None => return None,
            Columns::One { grid, has_title } => (grid, has_title),
            Columns::Several => return Some(Reading { top, end, result: Err(ambiguous) }),
        };
        let Ok(board) = grid.checked() else {
            return Some(Reading { top, end, result: Err(ambiguous) });
        };

        let cells = board.symbols();
        let first_column: PerRow<S, u8> = cells.iter().step_by(side).copied().collect();

        // Labels must not stand in for a lost row or column, nor a margin hide a doubled row.
        let is_cells = |row: &Row<S>| row.is_compact || board.is_solved();
        let has_labels_above =
            may_be_labels(&cells[..side]) && !(is_cells(&rows[0]) || is_banded || has_heading);
        let has_labels_below =
            has_heading && rows[last].is_heading() && !is_banded && !board.is_solved();
        let has_labels_beside =
            may_be_labels(&first_column) && !(is_cells(&rows[1]) || rows[1].has_boxes);
        let is_trimmed =
            top > 0 || self.gap_above(side) <= rows[1].gap && self.is_marginal(side, 0);
        let mut pairs = cells.chunks(side).zip(cells.chunks(side).skip(1));
        let has_double =
            is_trimmed && !is_banded && pairs.any(|(row, next)| row == next && clues(row) > 0);
        let is_table = rows.iter().all(|row| row.is_weak && row.is_framed)
            && clues(cells)
                == cells[1..].iter().step_by(3).filter(|cell| symbol::is_clue(cell)).count();
        // Brackets that share their lines may be grids side by side.
        let is_abreast =
            rows[0].start.line == rows[1].start.line && rows[0].start.line != rows[last].start.line;
        // In a stack, empty rows at these places may be the lines between bands.
        let is_ruled = end != End::Sure
            && self.gap_above(top + side) <= rows[1].gap
            && self
                .side
                .parts()
                .filter(|&band| self.side.is_box(band))
                .any(|band| rows.iter().skip(band).step_by(band + 1).all(Row::is_void));
        let is_in_doubt = end != End::Sure
            || has_title
            || is_abreast
            || rows[0].is_note(&rows[1..])
            || rows[last].is_note(&rows[..last])
            || above.iter().any(|row| row.is_title() || row.is_weak && row.flaw.is_none())
            || self.rows[..self.rows.len().min(top + side + 1)].iter().any(Row::is_number)
            || rows.iter().all(|row| row.is_weak);
        let result = if has_labels_above && !board.is_valid() {
            Err(rows[1].start.error(ReadErrorKind::RowCount(last)))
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

    /// How the gaps set off the rows of a grid from `top`, if they do.
    fn end(&self, top: usize) -> Option<End> {
        let gap = |row: usize| self.gap_above(top + row);
        let (side, band) = (self.side.len(), self.band(top));
        let (in_band, at_band, widest) = (gap(1), gap(band), self.widest_gap(top, top + side));
        let is_regular = |from: usize| {
            (1..side).all(|row| gap(from + row) == if row % band == 0 { at_band } else { in_band })
        };
        if at_band < in_band || !is_regular(0) {
            // A heading or a margin that is set apart must not stand in for a lost row.
            let is_apart = |row: &Row<S>, gap, next| {
                (row.is_void() || row.is_heading() || row.is_title()) && gap > next
            };
            let has_stand_in = is_apart(&self.rows[top], gap(1), gap(2))
                || is_apart(&self.rows[top + side - 1], gap(side - 1), gap(side - 2));
            return (gap(side) >= widest && !has_stand_in).then_some(End::Likely);
        }
        if gap(side) > widest {
            return Some(End::Sure);
        }
        // More rows follow. Up to the next wider gap they have to be a margin, or whole grids.
        let (below, len) = (top + side, self.rows.len());
        let end = (below..=len).find(|&index| self.gap_above(index) > widest);
        let is_margin = |from, end| (from..end).all(|index| self.is_marginal(index, top));
        let has_room = |end: usize| end - below >= side;
        match end {
            Some(end) if is_margin(below, end) => Some(End::Sure),
            _ if self.rows[0].start.line == self.rows[1].start.line && at_band > in_band => None,
            _ if gap(side) < at_band && below + side <= len && is_regular(side) => Some(End::Sure),
            Some(end) if (end - below) % side == 0 && gap(side) == at_band => Some(End::Sure),
            _ if self.is_marginal(below, top) && end.is_none_or(|end| end - below > side) => {
                Some(End::Likely)
            }
            _ if gap(side) < at_band => None,
            Some(end) if has_room(end) && is_margin(end - (end - below) % side, end) => {
                Some(End::Likely)
            }
            // A broken band further down explains the count.
            Some(end) => (at_band > in_band && (end - below) % band != 0).then_some(End::Likely),
            // Within a stack, nothing is a margin.
            None => (top == 0 || self.gap_above(0) > widest).then_some(End::Open),
        }
    }

    /// How many rows to give up when those at the top are no grid: cuts at the widest gaps.
    fn broken_len(&self) -> usize {
        let (side, mut len) = (self.side.len(), self.rows.len());
        while len > side {
            let width = |&index: &usize| (self.gap_above(index), Reverse(index.abs_diff(side)));
            let cut = (1..len).max_by_key(width).unwrap_or(side);
            let is_closed = self.gap_above(len) > self.gap_above(cut);
            let is_arbitrary = cut == side && self.gap_above(side) == self.widest_gap(0, side);
            if is_closed
                && (len - cut < self.side.nearly_a_row() || is_arbitrary && len != 2 * side)
            {
                break;
            }
            len = cut;
        }
        len
    }

    /// What is wrong with the first `len` rows, or `None` if they are only titles or notes.
    fn complaint(&self, len: usize) -> Option<ReadError> {
        let (side, block) = (self.side.len(), &self.rows[..len]);
        let filled = || block.iter().filter(|row| !row.is_void() && !row.is_heading());
        let is_sure = |row: &Row<S>| {
            row.flaw.is_none()
                && !(row.is_weak || row.has_text || row.is_title())
                && clues(&row.slots) > 0
        };
        let unread_clues = |row: &Row<S>| match row.clues {
            clues if clues > self.side.cells() => 0,
            clues if clues < self.side.fewest_clues() && row.flaw.is_none() => 0,
            clues => clues,
        };
        let is_like_a_grid = filled().any(is_sure)
            || filled().filter(|row| row.len >= self.side.nearly_a_row() || row.len == len).count()
                >= 4
            || block.iter().map(unread_clues).sum::<usize>() >= self.side.fewest_clues();
        if !is_like_a_grid {
            return None;
        }
        let middle = &block[len / 2..=len / 2];
        let is_above = |row: &&Row<S>| {
            row.is_heading() && len != side
                || middle[0].flaw.is_none() && row.is_note(middle) && len > side
        };
        let rows = &block[block.iter().take_while(is_above).count().min(len - 1)..];
        let count = |row: &Row<S>| {
            if row.blanks & EMPTY_FIELD != 0 { row.width } else { row.written().len() }
        };
        let is_odd = |row: &&Row<S>| {
            count(row) != side
                && rows.iter().filter(|other| count(other) == count(row)).count() <= side / 2
        };
        let (row, kind) = match rows.iter().find(is_odd) {
            _ if rows.len() != side => (&rows[0], ReadErrorKind::RowCount(rows.len())),
            Some(row) => (row, ReadErrorKind::RowLength(count(row))),
            None if rows.iter().all(|row| row.written().len() > side) => {
                (&rows[0], ReadErrorKind::RowLength(count(&rows[0])))
            }
            None => (&rows[0], ReadErrorKind::AmbiguousGrid),
        };
        Some(rows.iter().find_map(|row| row.flaw).unwrap_or(row.start.error(kind)))
    }
}
