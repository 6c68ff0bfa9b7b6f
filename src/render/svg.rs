//! A board as an SVG image. All coordinates are whole numbers, so the text is the same everywhere.

use core::fmt::{self, Formatter};

use crate::board::Board;
use crate::logic::{Link, PencilMarks, Step};
use crate::vocabulary::{Cell, CellSet, Digit};

const CELL: i32 = 60;
const SIDE: i32 = 9 * CELL;
const MARGIN: i32 = 6;
/// The distance between two pencil marks, and the radius of the disc behind one.
const PITCH: i32 = 18;
const DISC: i32 = 9;

const INK: &str = "#1b1f24";
const ENTRY: &str = "#1559c7";
const PENCIL: &str = "#57606a";
const THIN_LINE: &str = "#b4bac1";
const HOUSE: &str = "#eaf2fc";
const PATTERN: &str = "#fff1bf";
const PLACED: &str = "#14803c";
const STRUCK: &str = "#cf222e";
const LINK: &str = "#7a3fd1";

/// A picture of a board, which `Display` writes as a standalone SVG image.
///
/// Givens are bold and black, and a player's entries are blue. A step tints its houses blue and
/// its cells yellow. What it places is green, what it eliminates is red, and the candidates of a
/// chain are purple, with arrows from cell to cell that are dashed where they lead to a denial.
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
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Svg<'a> {
    givens: Board,
    entries: Board,
    marks: Option<&'a PencilMarks>,
    step: Option<&'a Step>,
}

impl<'a> Svg<'a> {
    /// A picture of `givens` alone.
    pub const fn new(givens: &Board) -> Self {
        Self { givens: *givens, entries: Board::EMPTY, marks: None, step: None }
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

    fn digits(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let placement = self.step.and_then(Step::placement);
        for cell in Cell::ALL {
            let placed = placement.filter(|&(target, _)| target == cell).map(|(_, digit)| digit);
            match (self.givens.get(cell), placed, self.entries.get(cell)) {
                (Some(digit), ..) => large(f, cell, digit, "given", INK, "bold")?,
                (_, Some(digit), _) => large(f, cell, digit, "placed", PLACED, "bold")?,
                (.., Some(digit)) => large(f, cell, digit, "entry", ENTRY, "normal")?,
                _ => Digit::ALL.into_iter().try_for_each(|digit| self.mark(f, cell, digit))?,
            }
        }
        Ok(())
    }

    /// A candidate that the step speaks of is shown even without pencil marks.
    fn mark(&self, f: &mut Formatter<'_>, cell: Cell, digit: Digit) -> fmt::Result {
        let is_struck = |step: &Step| step.eliminations().any(|struck| struck == (cell, digit));
        let is_linked = |step: &Step| {
            let mut ends = step.links().flat_map(|link| [link.from, link.to]);
            ends.any(|end| (end.cell, end.digit) == (cell, digit))
        };
        let (x, y) = mark_centre(cell, digit);
        let (class, disc) = match self.step {
            Some(step) if is_struck(step) => ("eliminated", Some(STRUCK)),
            Some(step) if is_linked(step) => ("linked", Some(LINK)),
            _ if self.marks.is_some_and(|marks| marks.candidates(cell).contains(digit)) => {
                ("mark", None)
            }
            _ => return Ok(()),
        };
        if let Some(colour) = disc {
            writeln!(f, r#"<circle cx="{x}" cy="{y}" r="{DISC}" fill="{colour}"/>"#)?;
        }
        let (colour, y) = (if disc.is_some() { "white" } else { PENCIL }, y + 5);
        writeln!(
            f,
            r#"<text class="{class}" x="{x}" y="{y}" font-size="14" fill="{colour}">{digit}</text>"#
        )
    }
}

impl fmt::Display for Svg<'_> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let size = SIDE + 2 * MARGIN;
        writeln!(
            f,
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{size}" height="{size}" viewBox="-{MARGIN} -{MARGIN} {size} {size}" role="img" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">"#
        )?;
        writeln!(f, "<title>Sudoku</title>")?;
        writeln!(
            f,
            r#"<rect x="-{MARGIN}" y="-{MARGIN}" width="{size}" height="{size}" fill="white"/>"#
        )?;
        if let Some(step) = self.step {
            tint(f, step.houses().fold(CellSet::EMPTY, |all, house| all | house.cells()), HOUSE)?;
            tint(f, step.cells(), PATTERN)?;
        }
        lines(f, CELL, THIN_LINE, 1)?;
        lines(f, 3 * CELL, INK, 3)?;
        // Inside one cell there is no room for an arrow, and the two discs say enough.
        let links = self.step.into_iter().flat_map(Step::links);
        links.filter(|link| link.from.cell != link.to.cell).try_for_each(|link| arrow(f, link))?;
        self.digits(f)?;
        writeln!(f, "</svg>")
    }
}

fn corner(cell: Cell) -> (i32, i32) {
    (cell.column() as i32 * CELL, cell.row() as i32 * CELL)
}

/// Pencil marks stand as on a telephone's keys.
fn mark_centre(cell: Cell, digit: Digit) -> (i32, i32) {
    let ((x, y), key) = (corner(cell), digit.index() as i32);
    (x + CELL / 2 + (key % 3 - 1) * PITCH, y + CELL / 2 + (key / 3 - 1) * PITCH)
}

fn large(
    f: &mut Formatter<'_>,
    cell: Cell,
    digit: Digit,
    class: &str,
    colour: &str,
    weight: &str,
) -> fmt::Result {
    let (x, y) = corner(cell);
    // The baseline is set by hand, as renderers disagree on `dominant-baseline`.
    let (x, y) = (x + CELL / 2, y + CELL / 2 + 13);
    writeln!(
        f,
        r#"<text class="{class}" x="{x}" y="{y}" font-size="36" font-weight="{weight}" fill="{colour}">{digit}</text>"#
    )
}

fn tint(f: &mut Formatter<'_>, cells: CellSet, colour: &str) -> fmt::Result {
    cells.iter().map(corner).try_for_each(|(x, y)| {
        writeln!(f, r#"<rect x="{x}" y="{y}" width="{CELL}" height="{CELL}" fill="{colour}"/>"#)
    })
}

fn lines(f: &mut Formatter<'_>, distance: i32, colour: &str, width: i32) -> fmt::Result {
    write!(f, r#"<path stroke="{colour}" stroke-width="{width}" stroke-linecap="square" d=""#)?;
    for at in (0..=SIDE).step_by(distance as usize) {
        write!(f, "M{at} 0v{SIDE}M0 {at}h{SIDE}")?;
    }
    writeln!(f, r#""/>"#)
}

/// A slightly bent arrow, so that it does not run through the marks in its row or column.
fn arrow(f: &mut Formatter<'_>, link: Link) -> fmt::Result {
    let [from, to] = [link.from, link.to].map(|end| mark_centre(end.cell, end.digit));
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let distance = (dx * dx + dy * dy).isqrt().max(1);
    let bend = 10 + distance / 12;
    let via = (from.0 + dx / 2 + dy * bend / distance, from.1 + dy / 2 - dx * bend / distance);

    // A point `back` from the target towards the bend, and `aside` from that line.
    let (dx, dy) = (via.0 - to.0, via.1 - to.1);
    let distance = (dx * dx + dy * dy).isqrt().max(1);
    let near = |back: i32, aside: i32| {
        Point(
            to.0 + (dx * back - dy * aside) / distance,
            to.1 + (dy * back + dx * aside) / distance,
        )
    };
    let (tip, base) = (near(DISC, 0), near(DISC + 8, 0));
    let (left, right) = (near(DISC + 10, 5), near(DISC + 10, -5));
    let (from, via) = (Point(from.0, from.1), Point(via.0, via.1));
    let dashes = if link.to.holds { "none" } else { "6 4" };
    writeln!(
        f,
        r#"<path class="link" d="M{from}Q{via} {base}" fill="none" stroke="{LINK}" stroke-width="2" stroke-dasharray="{dashes}"/>"#
    )?;
    writeln!(f, r#"<path d="M{tip}L{left}L{right}z" fill="{LINK}"/>"#)
}

struct Point(i32, i32);

impl fmt::Display for Point {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.0, self.1)
    }
}
