//! Records: what stands beside a board, in its line or within its `{ }`.

use core::mem;

use super::error::{Place, ReadError, ReadErrorKind};
use super::list::List;
use super::symbol::is_region_map;
use crate::board::Board;

/// How many findings may wait for the end of their record.
const HELD: usize = 3;

/// A board or a near miss.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub result: Result<Board, ReadError>,
    pub start: Place,
    pub record: usize,
    /// Whether this is a grid without boxes, above or below which its regions may be drawn.
    pub may_be_jigsaw: bool,
}

impl Default for Finding {
    fn default() -> Self {
        Self::new(Ok(Board::EMPTY), Place::default(), 0)
    }
}

impl Finding {
    pub const fn new(result: Result<Board, ReadError>, start: Place, record: usize) -> Self {
        Self { result, start, record, may_be_jigsaw: false }
    }

    /// Whether this is the solution that goes with `puzzle`, even if that is damaged or has a typo.
    fn solves(&self, puzzle: &Self) -> bool {
        let Ok(solution) = self.result else { return false };
        let fits = |puzzle: Board| match puzzle.clue_count() {
            0 => false,
            81 => puzzle == solution,
            clues => changed_clues(&puzzle, &solution) <= clues / 4,
        };
        self.record == puzzle.record
            && solution.clue_count() == 81
            && puzzle.result.map_or(true, fits)
    }

    fn is_region_map(&self) -> bool {
        self.result.as_ref().is_ok_and(|board| is_region_map(board.bytes()))
    }

    fn refuse(&mut self) {
        (self.result, self.may_be_jigsaw) = (Err(self.start.error(ReadErrorKind::Variant)), false);
    }
}

fn changed_clues(puzzle: &Board, other: &Board) -> usize {
    let pairs = puzzle.bytes().iter().zip(other.bytes());
    let changed = pairs.map(|(&clue, &cell)| u8::from(clue != 0) & u8::from(clue != cell));
    changed.fold(0, u8::wrapping_add).into()
}

/// What the last heading of an .sdk file makes of the next board.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Section {
    #[default]
    None,
    Puzzle,
    /// It may only be a later state of the puzzle.
    Other,
}

/// The findings that have not been taken yet.
#[derive(Clone, Default)]
pub(super) struct Records {
    findings: List<Finding, 10>,
    /// Whether the last finding has met its solution.
    is_paired: bool,
    /// The last record that has rules or regions.
    pub variant: Option<usize>,
    pub section: Section,
    /// The last board below a heading `[Puzzle]`.
    puzzle: Option<Board>,
}

impl Records {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.findings.is_empty()
    }

    pub fn push(&mut self, mut next: Finding) {
        if self.section == Section::Puzzle {
            self.puzzle = next.result.ok();
        } else if mem::take(&mut self.section) == Section::Other
            && let (Some(puzzle), Ok(board)) = (&self.puzzle, &next.result)
            && changed_clues(puzzle, board) == 0
        {
            return;
        }
        if next.result.is_err_and(|error| error.kind() == ReadErrorKind::Variant) {
            self.variant = Some(next.record);
        }
        let is_variant = self.variant == Some(next.record);
        let was_paired = mem::replace(&mut self.is_paired, true);
        if let Some(last) = self.findings.last_mut() {
            let is_same_record = last.record == next.record;
            if is_same_record && (is_variant || next.is_region_map() || last.is_region_map()) {
                return self.mark_variant(next.record);
            } else if last.may_be_jigsaw && next.may_be_jigsaw && next.is_region_map() {
                return last.refuse();
            } else if !was_paired && next.solves(last) {
                return;
            } else if !was_paired && last.solves(&next) {
                return *last = next;
            }
        }
        self.is_paired = false;
        if is_variant {
            next.refuse();
        }
        // One character can end a flood of broken blocks. The last places are kept for boards.
        let has_error = self.findings.iter().any(|finding| finding.result.is_err());
        if next.result.is_ok() || !has_error || self.findings.len() < 5 {
            self.findings.push(next);
        }
    }

    /// Turns all that `record` holds into one error.
    pub fn mark_variant(&mut self, record: usize) {
        self.variant = Some(record);
        if let Some(first) = self.findings.iter().position(|finding| finding.record == record) {
            self.findings[first].refuse();
            self.findings.truncate(first + 1);
        }
    }

    /// Refuses the last grid, whose regions have been drawn below it.
    pub fn mark_jigsaw(&mut self) {
        if let Some(last) = self.findings.last_mut().filter(|last| last.may_be_jigsaw) {
            last.refuse();
        }
    }

    /// Whether the first finding is final, given the record that may still grow, if any.
    pub fn is_due(&self, open: Option<usize>) -> bool {
        match &*self.findings {
            [] => false,
            [only] if only.may_be_jigsaw => open.is_none(),
            [first, ..] => open != Some(first.record) || self.findings.len() > HELD,
        }
    }

    pub fn pop(&mut self) -> Finding {
        let first = self.findings[0];
        self.findings.advance(1);
        first
    }
}
