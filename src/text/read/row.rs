//! Rows, and the nine columns that nine of them have in common.

use core::array;

use super::error::{Place, ReadError};
use super::list::List;
use super::word::{Blanks, DRAWN, EMPTY_FIELD};
use crate::board::Board;

/// What stands at one position of a row.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) enum Slot {
    /// A digit, or 0 for a written blank.
    Cell(u8),
    /// Nothing between two separators: a blank or a margin.
    Empty,
    #[default]
    Text,
}

impl Slot {
    pub const fn cell(self) -> Option<u8> {
        if let Self::Cell(cell) = self { Some(cell) } else { None }
    }
}

/// Room for nine cells, labels and a margin.
pub(super) type Slots = List<Slot, 24>;

/// How a row is written. A change of style hints that a new grid begins.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Style {
    /// How many cells stand together without a space.
    pub unit: u8,
    pub has_bars: bool,
    pub starts_with_text: bool,
}

/// How surely a row is part of a grid.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub(super) enum Evidence {
    /// It looks as much like a number in a sentence or in a table.
    Poor,
    /// It could be a note, but nine of its kind are a grid.
    Fair,
    /// It is nothing but cells.
    Good,
}

/// A line, or the inside of a pair of brackets, that holds nine cells or nearly so.
#[derive(Clone, Copy)]
pub(super) struct Row {
    pub slots: Slots,
    /// The number of slots, with those that found no room.
    pub width: u8,
    pub blanks: Blanks,
    pub style: Style,
    pub evidence: Evidence,
    /// Whether its cells are framed, and wide enough to be several lines tall.
    pub is_wide: bool,
    /// Why this cannot be a row of a grid.
    pub flaw: Option<ReadError>,
    pub start: Place,
    /// The line or object that it is part of.
    pub record: usize,
    /// How much stands between this row and the one before.
    pub gap: u8,
}

impl Row {
    pub const EMPTY: Self = Self {
        slots: List::new(Slot::Text),
        width: 0,
        blanks: 0,
        style: Style { unit: 1, has_bars: false, starts_with_text: false },
        evidence: Evidence::Poor,
        is_wide: false,
        flaw: None,
        start: Place::START,
        record: 0,
        gap: 0,
    };

    pub fn cells(&self) -> impl Iterator<Item = u8> + Clone {
        self.slots.iter().filter_map(|slot| slot.cell())
    }

    pub fn has_digit(&self) -> bool {
        self.cells().any(|cell| cell > 0)
    }

    /// Whether this is an empty row that could as well be a drawn line or a margin.
    pub fn is_void(&self) -> bool {
        self.flaw.is_none() && self.blanks & !DRAWN == 0 && !self.has_digit()
    }

    /// Whether this could be the numbers of the columns.
    pub fn is_heading(&self) -> bool {
        counts_up(self.cells())
    }

    /// Whether this could be the number of a puzzle, alone in its row of a sheet.
    pub fn is_title(&self) -> bool {
        let left = &self.slots[..self.slots.len().saturating_sub(8)];
        self.blanks == EMPTY_FIELD
            && self.cells().count() == 1
            && left.iter().any(|slot| slot.cell().is_some())
    }

    /// Whether this may stand right above or below a grid without being part of it.
    pub fn is_marginal(&self) -> bool {
        self.flaw.is_some() || self.is_void() || self.is_heading() || self.is_title()
    }
}

/// The board that nine rows show, if their cells line up.
pub(super) fn board_of(rows: &[Row; 9]) -> Option<Board> {
    if rows.iter().any(|row| row.flaw.is_some()) {
        return None;
    }
    // Empty fields count only if no row is out of step. Spaces in a frame are no blanks beside
    // written ones, or a row that lost its last dot would pass.
    let writes_blanks = rows.iter().any(|row| row.blanks & !EMPTY_FIELD != 0);
    let has_fields =
        |row: &Row| row.width == rows[0].width && !(writes_blanks && row.style.has_bars);
    let by_field = rows.iter().all(has_fields).then(|| nine_columns(&rows.map(|row| row.slots)));
    by_field
        .flatten()
        .or_else(|| nine_columns(&rows.map(|row| row.cells().map(Slot::Cell).collect())))
}

/// The nine adjacent columns beside which there is nothing but margins, text and labels.
/// If a column could be either cells or one of those, the only such nine that break no rule.
fn nine_columns(rows: &[Slots; 9]) -> Option<Board> {
    let column = |index: usize| rows.iter().map(move |row| row.get(index).copied());
    let is_inner = |index| column(index).all(|slot| slot.is_some_and(|slot| slot != Slot::Text));
    let writes_blank = |index| column(index).any(|slot| slot == Some(Slot::Cell(0)));
    let is_margin = |index| column(index).all(|slot| slot == Some(Slot::Empty));
    let cells = |index| column(index).filter_map(|slot| slot?.cell());
    let is_outer = |index| counts_up(cells(index)) || cells(index).next().is_none();
    let is_title = |index| column(index).skip(1).all(|slot| slot == Some(Slot::Empty));
    let width = rows.iter().map(|row| row.len()).max()?;
    let fits = |&left: &usize| {
        let inner = || left..left + 9;
        // Where blanks are written, a column with nothing in it is not part of the grid.
        inner().all(is_inner)
            && !(inner().any(is_margin) && inner().any(writes_blank))
            && (0..left).all(|index| is_outer(index) || is_title(index))
            && (left + 9..width).all(is_outer)
    };
    let boards = (0..=width.checked_sub(9)?)
        .filter(fits)
        .map(|left| array::from_fn(|cell| rows[cell / 9][left + cell % 9].cell().unwrap_or(0)))
        .map(Board::from_bytes);
    let mut inner = (0..width).filter(|&index| is_inner(index));
    let is_sure = inner.clone().count() == 9 && !counts_up(cells(inner.next()?));
    only(boards.filter(|board| is_sure || board.is_valid()))
}

fn only(mut boards: impl Iterator<Item = Board>) -> Option<Board> {
    boards.next().filter(|_| boards.next().is_none())
}

fn counts_up(cells: impl Iterator<Item = u8> + Clone) -> bool {
    [0..9, 1..10, 0..10].into_iter().any(|numbers| cells.clone().eq(numbers))
}
