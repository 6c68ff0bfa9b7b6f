//! The least isomorph of a board.
//!
//! The search writes the answer from the top, one row at a time, and follows only the choices that
//! give the least row. It does not pick an order of the columns in advance: a [`Layout`] leaves
//! columns and stacks tied until a row tells them apart, so the empty cells of a puzzle cost no
//! branching.

mod layout;
mod solved;
mod three;

use crate::board::Board;
use crate::vocabulary::bits;
use layout::{Layout, Line, Row};

impl Board {
    /// The least of all the boards that an [`Isomorphism`](crate::Isomorphism) turns this one into,
    /// with an empty cell counting as 0: the usual *minlex* form.
    ///
    /// Two boards are the same sudoku in disguise exactly when their canonical forms are equal. Any
    /// board has one, be it full, ambiguous, conflicting or empty.
    ///
    /// ```
    /// use rand::RngExt;
    /// use sudokit::Board;
    ///
    /// let board: Board = format!("7.4{}", ".".repeat(78)).parse()?;
    /// let disguised = board.transformed(&rand::rng().random());
    /// assert_eq!(disguised.canonical(), board.canonical());
    /// assert!(board.canonical().to_string().ends_with("....12"));
    /// # Ok::<(), sudokit::ParseBoardError>(())
    /// ```
    #[must_use]
    pub fn canonical(&self) -> Self {
        let mut search = Search::new(self);
        if self.is_solved() {
            search.start_solved();
        } else {
            search.descend(&Layout::OPEN, 0, 0);
        }
        for depth in 1..9 {
            let (layout, used) = search.waiting[depth - 1];
            search.descend(&layout, used, depth);
        }
        Self::from_bytes(layout::spell(&search.least))
    }
}

/// A set of the board's lines: bits 0 to 8 are its rows, and bits 9 to 17 its columns, which are
/// the rows of its transpose.
type Lines = u32;

const ROWS: Lines = 0o777;
const COLUMNS: Lines = ROWS << 9;

struct Search {
    lines: [Line; 18],
    /// Whether a line may hold a digit twice.
    repeats: bool,
    /// The least rows found so far. An improvement resets the next row, which resets the next.
    least: [Row; 9],
    /// The first path to each of those rows. It waits until its row is known to be the least, since
    /// most are soon beaten. Paths that tie with it have nowhere to wait, and go on at once.
    waiting: [(Layout, Lines); 9],
}

impl Search {
    fn new(board: &Board) -> Self {
        let mut lines = [Line::default(); 18];
        for (row, digits) in board.bytes().chunks_exact(9).enumerate() {
            lines[row][..9].copy_from_slice(digits);
            for (column, &digit) in digits.iter().enumerate() {
                lines[9 + column][row] = digit;
            }
        }
        let repeats = !board.is_valid();
        Self { lines, repeats, least: [Row::MAX; 9], waiting: [(Layout::OPEN, 0); 9] }
    }

    /// Tries every line that can give the least row at `depth`, below the lines already `used`.
    fn descend(&mut self, layout: &Layout, used: Lines, depth: usize) {
        let mut choices = successors(used, depth);
        if !self.repeats && !choices.is_power_of_two() {
            choices = self.least_among(choices, layout, depth);
        }
        for index in bits(choices) {
            // Equal lines of one band lead to the same boards.
            let mut earlier = bits(choices & band_of(index) & ((1 << index) - 1));
            if !earlier.any(|other| self.lines[other] == self.lines[index]) {
                self.follow(layout, used, index, depth);
            }
        }
    }

    /// Makes line `index` the row at `depth`, in every way that is as good as any so far.
    #[inline]
    fn follow(&mut self, layout: &Layout, used: Lines, index: usize, depth: usize) {
        let (line, used) = (self.lines[index], used | 1 << index);
        layout.refine(&line, self.repeats, |layout, row| {
            if row < self.least[depth] {
                (self.least[depth], self.waiting[depth]) = (row, (*layout, used));
                if let Some(next) = self.least.get_mut(depth + 1) {
                    *next = Row::MAX;
                }
            } else if row == self.least[depth] && depth < 8 {
                self.descend(layout, used, depth + 1);
            }
        });
    }

    /// The `choices` that give the least row, unless a lesser one is known.
    #[inline(never)] // Keeps the frames of the recursion small.
    fn least_among(&self, choices: Lines, layout: &Layout, depth: usize) -> Lines {
        let (mut least, mut winners) = (self.least[depth], 0);
        for index in bits(choices) {
            let row = layout.least_row(&self.lines[index]);
            winners = if row < least { 0 } else { winners } | Lines::from(row <= least) << index;
            least = least.min(row);
        }
        winners
    }
}

/// The lines that may follow the `used` ones.
fn successors(used: Lines, depth: usize) -> Lines {
    if depth == 0 {
        ROWS | COLUMNS
    } else if depth.is_multiple_of(3) {
        !used & if used & ROWS == 0 { COLUMNS } else { ROWS }
    } else {
        let begun = (used | used >> 1 | used >> 2) & 0o111_111;
        !used & (begun * 0b111)
    }
}

fn band_of(line: usize) -> Lines {
    0b111 << (line / 3 * 3)
}
