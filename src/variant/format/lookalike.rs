//! Boards whose plain text could be taken for that of another board.

use alloc::vec::Vec;

use crate::variant::board::Board;

fn is_letter(digit: &u8) -> bool {
    *digit > 9
}

/// A text with letters and no numeral counts from `A`.
pub fn has_only_letters(board: &Board) -> bool {
    board.clue_count() > 0 && board.digits().iter().all(|digit| *digit == 0 || is_letter(digit))
}

/// Whether nine successive rows could be those of a 9x9 grid, with the letters as words beside it.
pub fn has_classic_grid(board: &Board) -> bool {
    let rows: Vec<&[u8]> = board.digits().chunks(board.size()).collect();
    let is_grid =
        |rows: &[&[u8]]| rows.iter().zip(1..).all(|(row, number)| has_classic_row(row, number));
    board.digits().iter().any(is_letter) && rows.windows(9).any(is_grid)
}

/// Whether it has nine cells between letters, perhaps with its `number` on either side.
fn has_classic_row(row: &[u8], number: u8) -> bool {
    row.split(is_letter).any(|cells| match cells.len() {
        9 => true,
        10 | 11 => cells.first() == Some(&number) || cells.last() == Some(&number),
        _ => false,
    })
}

/// The least number of givens from which a text without a kind is taken for overlapping grids.
pub const TELLING_GIVENS: usize = 17;

/// Whether it is as wide as a flower or a samurai, and has only their digits.
pub fn may_be_overlapping(board: &Board) -> bool {
    matches!(board.size(), 15 | 21)
        && board.clue_count() >= TELLING_GIVENS
        && !board.digits().iter().any(is_letter)
}
