//! What the classic reader makes of the things that stand beside a board, in its line or within
//! its `{ }`: it skips a solution, and refuses a board with regions or rules.

use core::mem;

use super::layout::symbol::{Written, is_clue, written};
use super::layout::{self, Form, Grid, List, Nine, Place, ReadError, ReadErrorKind, Sink};
use crate::board::Board;

/// How many findings may wait for the end of their record.
const HELD: usize = 3;

/// A board or a near miss.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    pub result: Result<Board, ReadError>,
    pub start: Place,
    record: usize,
    /// Whether this is a grid without boxes, above or below which its regions may be drawn.
    may_be_jigsaw: bool,
    is_region_map: bool,
}

impl Default for Finding {
    fn default() -> Self {
        let (result, start) = (Ok(Board::EMPTY), Place::default());
        Self { result, start, record: 0, may_be_jigsaw: false, is_region_map: false }
    }
}

impl From<layout::Finding<Nine>> for Finding {
    #[inline]
    fn from(layout::Finding { result, start, record, form, .. }: layout::Finding<Nine>) -> Self {
        let is_region_map = result.as_ref().is_ok_and(Grid::is_region_map);
        let is_letter = |&symbol: &u8| matches!(written(symbol), Written::Letter(_));
        let result = result.and_then(|grid| match grid.symbols() {
            // Only regions are ever taken from letters.
            symbols if symbols.iter().any(is_letter) => Err(start.error(ReadErrorKind::Variant)),
            symbols => Ok(Board::from_bytes(core::array::from_fn(|cell| {
                if is_clue(&symbols[cell]) { symbols[cell] - b'0' } else { 0 }
            }))),
        });
        let may_be_jigsaw = result.is_ok() && form == Form::Rows;
        Self { result, start, record, may_be_jigsaw, is_region_map }
    }
}

impl Finding {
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

    fn refuse(&mut self) {
        self.result = Err(self.start.error(ReadErrorKind::Variant));
        (self.may_be_jigsaw, self.is_region_map) = (false, false);
    }
}

fn changed_clues(puzzle: &Board, other: &Board) -> usize {
    let pairs = puzzle.bytes().iter().zip(other.bytes());
    let changed = pairs.map(|(&clue, &cell)| u8::from(clue != 0) & u8::from(clue != cell));
    changed.fold(0, u8::wrapping_add).into()
}

/// The findings that have not been taken yet.
#[derive(Clone, Default)]
pub(super) struct Records {
    findings: List<[Finding; 10]>,
    /// Whether the last finding has met its solution.
    is_paired: bool,
    /// The last record that has rules or regions.
    variant: Option<usize>,
    /// The last lines of nine letters, which may draw the regions of a jigsaw.
    letters: List<[u8; 81]>,
}

impl Records {
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.findings.is_empty()
    }

    pub fn pop(&mut self) -> Finding {
        let first = self.findings[0];
        self.findings.advance(1);
        first
    }
}

impl Sink<Nine> for Records {
    fn push(&mut self, next: layout::Finding<Nine>) {
        let mut next = Finding::from(next);
        if next.result.is_err_and(|error| error.kind() == ReadErrorKind::Variant) {
            self.variant = Some(next.record);
        }
        let is_variant = self.variant == Some(next.record);
        let was_paired = mem::replace(&mut self.is_paired, true);
        if let Some(last) = self.findings.last_mut() {
            let is_same_record = last.record == next.record;
            if is_same_record && (is_variant || next.is_region_map || last.is_region_map) {
                return self.rule_key(next.record);
            } else if last.may_be_jigsaw && next.may_be_jigsaw && next.is_region_map {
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
    fn rule_key(&mut self, record: usize) {
        self.variant = Some(record);
        if let Some(first) = self.findings.iter().position(|finding| finding.record == record) {
            self.findings[first].refuse();
            self.findings.truncate(first + 1);
        }
    }

    /// Refuses the last grid once its regions have been drawn in letters below it.
    fn line(&mut self, head: &[u8]) {
        if head.len() != 9 || !head.iter().all(u8::is_ascii_alphabetic) {
            return self.letters.truncate(0);
        }
        if self.letters.is_full() {
            self.letters.advance(9);
        }
        self.letters.extend(head);
        if self.letters.is_full()
            && Grid::new(Nine, &self.letters).is_region_map()
            && let Some(last) = self.findings.last_mut().filter(|last| last.may_be_jigsaw)
        {
            last.refuse();
        }
    }

    /// Whether the first finding is final, given the record that may still grow, if any.
    fn is_due(&self, open: impl Fn() -> Option<usize>) -> bool {
        match &*self.findings {
            [] => false,
            [only] if only.may_be_jigsaw => open().is_none(),
            [first, ..] => open() != Some(first.record) || self.findings.len() > HELD,
        }
    }
}
