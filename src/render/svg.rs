//! A classic board as an SVG image.

use core::fmt::{self, Debug, Formatter};
use core::panic::RefUnwindSafe;

use super::canvas::Look;
use super::highlight::Highlight;
use super::keypad::Room;
use super::scene::Scene;
use super::{grid, markup};
use crate::any_size;
use crate::board::Board;
use crate::language::facts::Facts;
use crate::logic::{PencilMarks, Step};
use crate::vocabulary::{Cell, Digit};

/// A cue, whose own type takes an allocator. The bounds are what [`Svg`] promises.
pub(super) trait AnyCue: Facts + Debug + Sync + RefUnwindSafe {
    fn marks(&self) -> Option<&PencilMarks>;
}

/// A picture of a board, which `Display` writes as a standalone SVG image.
///
/// Givens are bold and black, and a player's entries are blue. A step tints its houses blue and
/// its cells yellow. What it places is green, and what it eliminates is red and struck through. Its
/// own candidates stand in squares, and extras such as fins in diamonds. A chain's candidates stand
/// on discs where they are true and in rings where they are false, with arrows from cell to cell
/// that are dashed where they lead to a denial.
///
/// ```
/// use sudokit::{Generator, PencilMarks, Svg};
///
/// let puzzle = Generator::new(1).generate();
/// let marks = PencilMarks::new(&puzzle.givens());
/// let hint = puzzle.next_step(&marks);
/// let image = Svg::new(&puzzle.givens()).marks(&marks).step(&hint.steps()[0]).to_string();
/// assert!(image.starts_with("<svg"));
/// ```
///
/// # Classes
///
/// | Part | Picture | Classes |
/// |---|---|---|
/// | houses, cells, a sum's other cells | blue, yellow and orange tints | `step-house`, `step-cell`, `step-other-cell` |
/// | placement | a green digit, ringed in black and white; on a disc if it stands among strikes | `placed`, `badge placing` |
/// | elimination | red, struck through | `eliminated`, `badge struck`, `strike` |
/// | the pattern's candidates | in green squares | `mark`, `badge pattern` |
/// | fins and other extras | in blue diamonds | `mark`, `badge extra` |
/// | a chain's candidates | on a disc if true, in a ring if false, and both if cases differ | `linked`, `badge true`, `badge false` |
/// | inferences between cells | arrows, dashed where they lead to a denial | `link`, `link-head` |
/// | a node of several cells | a band that joins its candidates | `group` |
/// | a supposed digit, and what follows from it | purple, on a dashed line | `supposed`, `supposing` |
/// | almost locked sets, and in a cue its cages and lines | frames around the cells: solid, dashed and dotted in turn | `subset` |
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg<'a> {
    givens: Board,
    entries: Board,
    marks: Option<&'a PencilMarks>,
    step: Option<&'a Step>,
    pub(super) cue: Option<&'a dyn AnyCue>,
    has_colour: bool,
}

impl<'a> Svg<'a> {
    /// A picture of `givens` alone.
    pub const fn new(givens: &Board) -> Self {
        Self {
            givens: *givens,
            entries: Board::EMPTY,
            marks: None,
            step: None,
            cue: None,
            has_colour: true,
        }
    }

    /// Shows the digits of `board` as entries, in the cells that have no given.
    pub const fn entries(mut self, board: &Board) -> Self {
        self.entries = *board;
        self
    }

    /// Shows pencil marks in the empty cells, and their board as [entries](Self::entries).
    pub const fn marks(mut self, marks: &'a PencilMarks) -> Self {
        self.marks = Some(marks);
        self.entries(&marks.board())
    }

    /// Highlights a step that is about to be taken.
    pub const fn step(mut self, step: &'a Step) -> Self {
        self.step = Some(step);
        self
    }

    /// Draws in black, white and grey, for print. Entries differ from givens by their weight.
    pub const fn black_and_white(mut self) -> Self {
        self.has_colour = false;
        self
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let cell = |at: any_size::Cell| Cell::ALL[usize::from(at.id(9))];
        let highlight = self.step.map(|step| Highlight::step(step, Some(step.technique())));
        let highlight = highlight.or(self.cue.map(|cue| Highlight::cue(cue)));
        let of_cue = self.cue.and_then(AnyCue::marks);
        let (marks, entries) =
            (of_cue.or(self.marks), of_cue.map_or(self.entries, PencilMarks::board));
        let scene = Scene {
            size: 9,
            extent: (9, 9),
            region: &|at| at.to_classic().map(Cell::box_index),
            given: &|at| self.givens.get(cell(at)).map(Digit::get),
            entry: &|at| entries.get(cell(at)).map(Digit::get),
            marks: &|at| marks.map(|marks| marks.candidates(cell(at)).into()),
            room: &|_| Room::WHOLE,
            is_in_extra_house: &|_, _| false,
            highlight,
        };
        let look = if self.has_colour { Look::SCREEN } else { Look::PRINT };
        markup::write(f, grid::extent((9, 9), look), look, None, &|pen| {
            scene.tints(pen);
            scene.lines(pen);
            scene.digits(pen);
        })
    }
}
