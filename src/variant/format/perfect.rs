//! Killers as Perfect Sudoku writes them: `3x3::k:`, and for each cell 256 · sum + cage and a colon.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::error::ReadErrorKind;
use super::groups::{add_cage, check_count, empty_board, groups};
use super::scan::{take, take_number};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::rule::Variant;

/// How many colons a whole string has.
pub const COLONS: usize = 3 + 81;

pub fn is_string(mut line: &str) -> bool {
    let rest = &mut line;
    let has_size = take_number(rest).is_some() && take(rest, "x") && take_number(rest).is_some();
    has_size && take(rest, ":") && rest.trim_start_matches(char::is_alphabetic).starts_with(':')
}

/// Whether the line may be more of a string that was wrapped.
pub fn is_more(line: &str) -> bool {
    line.contains(':') && line.bytes().all(|byte| matches!(byte, b'0'..=b'9' | b':' | b' '))
}

pub fn read(text: &str) -> Result<Board, ReadErrorKind> {
    let malformed = |problem: &str| ReadErrorKind::malformed("killer string", problem);
    let text: String = text.split_whitespace().collect();
    let mut rest = &*text;
    let is_diagonal = take(&mut rest, "3x3:d:k:");
    if !is_diagonal && !take(&mut rest, "3x3::k:") {
        return Err(malformed("it must start with 3x3::k: or 3x3:d:k:"));
    }
    check_count(rest.split_terminator(':').count(), 9)?;
    let at = |index, problem| malformed(&format!("{} {problem}", Cell::from_index(index, 9)));
    let numbers = rest.split_terminator(':').enumerate();
    let numbers = numbers.map(|(index, it)| it.parse().map_err(|_| at(index, "has no number")));
    let numbers: Vec<u32> = numbers.collect::<Result<_, _>>()?;
    // Without its colon, the last number is known to be whole only if it has been seen before.
    if !rest.ends_with(':') && !numbers[..80].contains(&numbers[80]) {
        return Err(malformed("it does not end in a colon, so it may be cut short"));
    }

    let mut board = empty_board(9, None, is_diagonal.then_some(Variant::Diagonal))?;
    let ids: Vec<_> =
        numbers.iter().map(|number| (*number >= 256).then_some(number % 256)).collect();
    for cage in groups(&ids).into_iter().filter(|cage| ids[cage[0]].is_some()) {
        if let Some(&odd) = cage.iter().find(|&&index| numbers[index] != numbers[cage[0]]) {
            return Err(at(odd, "has another sum than the rest of its cage"));
        }
        add_cage(&mut board, &cage, numbers[cage[0]] / 256)?;
    }
    Ok(board)
}
