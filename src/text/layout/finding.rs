//! What the layouts give, and whom they give it to.

use core::mem;

use super::error::{Place, ReadError};
use super::grid::Grid;
use super::side::Side;

/// A grid or a near miss.
#[derive(Clone, Copy)]
pub(crate) struct Finding<S: Side> {
    pub result: Result<Grid<S>, ReadError>,
    pub start: Place,
    /// The first and the last line that it takes, with any heading.
    #[cfg_attr(not(feature = "variant"), allow(dead_code, reason = "only other sides compete"))]
    pub lines: [usize; 2],
    /// The number of its record: a line, or all the lines of one `{ }`.
    pub record: usize,
    pub form: Form,
}

/// How the cells of a finding stand.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Form {
    Word,
    /// All in one line or pair of brackets.
    Segment,
    Rows,
    /// Rows with bars around their boxes.
    Boxes,
}

/// Takes what is found, in the order of the text.
pub(crate) trait Sink<S: Side> {
    fn push(&mut self, finding: Finding<S>);

    /// Is shown the cells of whatever may be a row, before any finding that has it.
    fn row(&mut self, _line: usize, _symbols: &[u8]) {}

    /// Is told that a record has a key such as `rules` or `cages`, whose value is not empty.
    fn rule_key(&mut self, _record: usize) {}

    /// Is shown the first characters of each line, in lower case and without spaces.
    fn line(&mut self, _head: &[u8]) {}

    /// Whether reading should pause, given the record that may still grow.
    fn is_due(&self, _open: impl Fn() -> Option<usize>) -> bool {
        false
    }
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

/// Passes findings on, but for the sections of an .sdk file that show its puzzle again.
#[derive(Clone)]
pub(super) struct Findings<S: Side, K> {
    pub sink: K,
    pub section: Section,
    /// The last board below a heading `[Puzzle]`.
    puzzle: Option<Grid<S>>,
}

impl<S: Side, K: Sink<S>> Findings<S, K> {
    pub const fn new(sink: K) -> Self {
        Self { sink, section: Section::None, puzzle: None }
    }

    pub fn push(&mut self, finding: Finding<S>) {
        if self.section == Section::Puzzle {
            self.puzzle = finding.result.ok();
        } else if mem::take(&mut self.section) == Section::Other
            && let (Some(puzzle), Ok(grid)) = (&self.puzzle, &finding.result)
            && grid.keeps(puzzle)
        {
            return;
        }
        self.sink.push(finding);
    }
}
