//! Rows, and the columns that those of a grid have in common.

use super::error::{Place, ReadError};
use super::grid::Grid;
use super::side::{PerRow, Side, Slots};
use super::symbol::{
    Blanks, DRAWN, EMPTY, EMPTY_FIELD, TEXT, blanks, clues, counts_up, is_written,
};

/// A segment that holds the cells of a row, or looks as if it should.
#[derive(Clone, Copy, Default)]
pub(super) struct Row<S: Side> {
    pub side: S,
    pub slots: Slots<S>,
    /// The number of its fields, of what was meant as cells, of clues, and of bars.
    pub width: usize,
    pub len: usize,
    pub clues: usize,
    pub bars: u8,
    pub blanks: Blanks,
    /// Whether its cells touch or stand in brackets, were placed by a frame, or are barred in boxes.
    pub is_compact: bool,
    pub is_framed: bool,
    pub has_boxes: bool,
    pub has_text: bool,
    pub is_one_word: bool,
    /// Whether it looks as much like a number in a sentence or a table.
    pub is_weak: bool,
    /// Whether its cells are framed, and wide enough to be several lines tall.
    pub is_wide: bool,
    /// Why this cannot be a row of a grid.
    pub flaw: Option<ReadError>,
    pub start: Place,
    pub last_line: usize,
    pub record: usize,
    /// How much stands between this row and the one before.
    pub gap: u8,
}

impl<S: Side> Row<S> {
    #[inline(never)]
    pub fn written(&self) -> Slots<S> {
        self.slots.iter().copied().filter(is_written).collect()
    }

    /// Whether this is an empty row that could as well be a drawn line or a margin.
    #[inline(never)]
    pub fn is_void(&self) -> bool {
        let is_plain = (self.blanks & !EMPTY_FIELD).count_ones() <= 1 || self.slots.contains(&b'-');
        self.flaw.is_none() && self.blanks & !DRAWN == 0 && is_plain && clues(&self.slots) == 0
    }

    /// Whether this could be the numbers of the columns.
    pub fn is_heading(&self) -> bool {
        clues(&self.slots) + 1 >= self.side.len() && counts_up(&self.written(), self.side.len())
    }

    /// Whether this could be the number of a puzzle, alone in its row of a sheet.
    #[inline(never)]
    pub fn is_title(&self) -> bool {
        let left = &self.slots[..self.slots.len().saturating_sub(self.side.len() - 1)];
        self.blanks == EMPTY_FIELD && !self.is_framed && clues(&self.slots) == 1 && clues(left) == 1
    }

    /// Whether this is one number with too few or too many digits for a row.
    pub fn is_number(&self) -> bool {
        self.flaw.is_some() && self.is_one_word && self.blanks & !blanks(b"0") == 0
    }

    /// Whether this is a date, a seed or the like beside `grid`, rather than a row of it.
    #[inline(never)]
    pub fn is_note(&self, grid: &[Self]) -> bool {
        let in_use = grid.iter().fold(0, |blanks, row| blanks | row.blanks);
        let is_alike = (self.side.nearly_a_row()..=self.side.len() + 2).contains(&self.len)
            && self.blanks & !in_use == 0
            && grid.iter().any(|row| row.is_one_word == self.is_one_word);
        let is_number =
            self.is_weak && self.has_text && self.written().iter().all(u8::is_ascii_digit);
        if self.flaw.is_some() {
            !is_alike && self.clues < self.side.fewest_clues()
        } else {
            is_number && !grid.iter().any(|row| row.has_text)
        }
    }
}

/// Whether the first row or column of a grid could be labels, perhaps after an empty corner.
pub(super) fn may_be_labels(symbols: &[u8]) -> bool {
    let count = symbols.len();
    counts_up(symbols, count) || symbols[0] == EMPTY && counts_up(&symbols[1..], count - 1)
}

/// The cells of rows that line up, and whether they stand beside a lone digit.
pub(super) enum Columns<S: Side> {
    None,
    One { grid: Grid<S>, has_title: bool },
    Several,
}

/// As many adjacent columns as there are `rows`, beside which there is nothing but margins, text
/// and labels.
pub(super) fn columns<S: Side>(rows: &[Row<S>], has_heading: bool) -> Columns<S> {
    let side = rows.len();
    let by_words =
        rows.iter().all(|row| row.written().len() >= side && row.blanks & EMPTY_FIELD == 0);
    let is_aligned = rows.iter().all(|row| row.width == rows[0].width)
        || rows.iter().all(|row| row.slots.len() == rows[0].slots.len());
    // A row that lost a bar puts its cells in other places.
    let is_framed = rows.iter().any(|row| row.is_framed);
    let is_bent = is_framed && rows.iter().any(|row| row.bars != rows[0].bars);
    if !by_words && (!is_aligned || is_bent) {
        return Columns::None;
    }
    let slots: PerRow<S, Slots<S>> =
        rows.iter().map(|row| if by_words { row.written() } else { row.slots }).collect();
    let width = slots.iter().map(|row| row.len()).max().unwrap_or(0);
    let column = |index: usize| -> PerRow<S, u8> {
        slots.iter().map(|row| *row.get(index).unwrap_or(&TEXT)).collect()
    };
    let is_empty = |symbols: &[u8]| symbols.iter().all(|&symbol| symbol == EMPTY);
    let written = |index| column(index).iter().filter(|symbol| is_written(symbol)).count();
    let is_outer = |index| written(index) == 0 || counts_up(&column(index), side);
    let is_title = |index| is_empty(&column(index)[1..]) && !is_outer(index);
    let is_inner = |left: usize| {
        let inner = || (left..left + side).map(column);
        // Beside written blanks, an empty column is a margin, and a space in a frame a lost cell.
        let is_mixed = inner().any(|column| blanks(&column) & !EMPTY_FIELD != 0)
            && inner().any(|column| is_empty(&column) || is_framed && column.contains(&EMPTY));
        !is_mixed && inner().all(|column| !column.contains(&TEXT))
    };
    let fits = |&left: &usize| {
        (0..left).all(|index| is_outer(index) || is_title(index))
            && is_inner(left)
            && (left + side..width).all(is_outer)
            // Below the numbers of the columns, those of the rows are no cells.
            && !(has_heading && width > side && left == 0 && counts_up(&column(0), side))
    };
    let mut lefts = (0..(width + 1).saturating_sub(side)).filter(fits);
    let Some(left) = lefts.next() else { return Columns::None };
    let has_title = (0..left).any(is_title);
    // A digit or two in the last column may as well be notes, and the title a clue.
    if lefts.next().is_some() || has_title && written(left + side - 1) <= 2 {
        return Columns::Several;
    }
    let grid = Grid::from_fn(rows[0].side, |row, column| slots[row][left + column]);
    Columns::One { grid, has_title }
}
