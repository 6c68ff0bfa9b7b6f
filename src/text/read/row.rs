//! Rows, and the nine columns that nine of them have in common.

use core::array;

use super::error::{Place, ReadError};
use super::list::List;
use super::symbol::{Blanks, DRAWN, EMPTY, EMPTY_FIELD, TEXT, blanks, clues, is_written};

/// From this many cells on, a segment was meant as a row.
pub(super) const NEARLY_A_ROW: usize = 7;

/// No puzzle has fewer clues, so this many must not be passed over.
pub(super) const FEWEST_CLUES: usize = 17;

/// Room for nine cells, labels and a margin.
pub(super) type Slots = List<u8, 24>;

/// A segment that holds nine cells, or looks as if it should.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    pub slots: Slots,
    /// The number of its fields, of what was meant as cells, of digits from 1 to 9, and of bars.
    pub width: usize,
    pub len: usize,
    pub clues: usize,
    pub bars: u8,
    pub blanks: Blanks,
    /// Whether its cells touch or stand in brackets, were placed by a frame, or are barred in threes.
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
    pub record: usize,
    /// How much stands between this row and the one before.
    pub gap: u8,
}

impl Row {
    #[inline(never)]
    pub fn written(&self) -> Slots {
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
        self.slots.contains(&b'8') && counts_up(&self.written())
    }

    /// Whether this could be the number of a puzzle, alone in its row of a sheet.
    #[inline(never)]
    pub fn is_title(&self) -> bool {
        let left = &self.slots[..self.slots.len().saturating_sub(8)];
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
        let is_alike = (NEARLY_A_ROW..=11).contains(&self.len)
            && self.blanks & !in_use == 0
            && grid.iter().any(|row| row.is_one_word == self.is_one_word);
        let is_number =
            self.is_weak && self.has_text && self.written().iter().all(u8::is_ascii_digit);
        if self.flaw.is_some() {
            !is_alike && self.clues < FEWEST_CLUES
        } else {
            is_number && !grid.iter().any(|r| r.has_text)
        }
    }
}

/// Whether these could be the numbers of rows or columns.
fn counts_up(symbols: &[u8]) -> bool {
    matches!(symbols, b"123456789" | b"012345678" | b"0123456789")
}

/// Whether the first row or column of a grid could be labels, perhaps after an empty corner.
pub(super) fn may_be_labels(symbols: [u8; 9]) -> bool {
    counts_up(&symbols) || symbols == *b" 12345678" || symbols == *b" 01234567"
}

/// The cells of nine rows that line up, and whether they stand beside a lone digit.
pub(super) enum Columns {
    None,
    One { cells: [u8; 81], has_title: bool },
    Several,
}

/// The nine adjacent columns beside which there is nothing but margins, text and labels.
pub(super) fn columns(rows: &[Row; 9], has_heading: bool) -> Columns {
    let by_words = rows.iter().all(|row| row.written().len() >= 9 && row.blanks & EMPTY_FIELD == 0);
    let is_aligned = rows.iter().all(|row| row.width == rows[0].width)
        || rows.iter().all(|row| row.slots.len() == rows[0].slots.len());
    // A row that lost a bar puts its cells in other places.
    let is_framed = rows.iter().any(|row| row.is_framed);
    let is_bent = is_framed && rows.iter().any(|row| row.bars != rows[0].bars);
    if !by_words && (!is_aligned || is_bent) {
        return Columns::None;
    }
    let slots: [Slots; 9] =
        array::from_fn(|row| if by_words { rows[row].written() } else { rows[row].slots });
    let width = slots.iter().map(|row| row.len()).max().unwrap_or(0);
    let column =
        |index: usize| array::from_fn::<_, 9, _>(|row| *slots[row].get(index).unwrap_or(&TEXT));
    let written = |index| column(index).into_iter().filter(is_written).count();
    let is_outer = |index| written(index) == 0 || counts_up(&column(index));
    let is_title = |index| column(index)[1..] == [EMPTY; 8] && !is_outer(index);
    let is_inner = |left: usize| {
        let inner = || (left..left + 9).map(column);
        // Beside written blanks, an empty column is a margin, and a space in a frame a lost cell.
        let is_mixed = inner().any(|column| blanks(&column) & !EMPTY_FIELD != 0)
            && inner().any(|column| column == [EMPTY; 9] || is_framed && column.contains(&EMPTY));
        !is_mixed && inner().all(|column| !column.contains(&TEXT))
    };
    let fits = |&left: &usize| {
        (0..left).all(|index| is_outer(index) || is_title(index))
            && is_inner(left)
            && (left + 9..width).all(is_outer)
            // Below the numbers of the columns, those of the rows are no cells.
            && !(has_heading && width > 9 && left == 0 && counts_up(&column(0)))
    };
    let mut lefts = (0..(width + 1).saturating_sub(9)).filter(fits);
    let Some(left) = lefts.next() else { return Columns::None };
    let has_title = (0..left).any(is_title);
    // A digit or two in the last column may as well be notes, and the title a clue.
    if lefts.next().is_some() || has_title && written(left + 8) <= 2 {
        return Columns::Several;
    }
    Columns::One { cells: array::from_fn(|cell| slots[cell / 9][left + cell % 9]), has_title }
}
