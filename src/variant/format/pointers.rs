//! Killers in 81 characters: each is a cage's sum, or points at a neighbour in the same cage.

use alloc::vec::Vec;

use super::error::ReadErrorKind;
use super::groups::{add_cage, check_count, groups};
use crate::variant::board::Board;
use crate::variant::cell::Cell;

/// Whether the line is such a killer, or a damaged one.
pub fn is_string(line: &str) -> bool {
    let pointers = line.bytes().filter(|byte| matches!(byte, b'<' | b'^')).count();
    let is_known = |symbol| step(symbol).is_some() || sum(symbol).is_some();
    let strays = || line.chars().filter(|&symbol| !is_known(symbol)).count();
    (line.len() == 81 && pointers > 0 && strays() == 0 || pointers >= 10 && strays() <= 2)
        && line.contains(char::is_alphanumeric)
}

pub fn read(text: &str) -> Result<Board, ReadErrorKind> {
    check_count(text.chars().count(), 9)?;
    let symbols: Vec<char> = text.chars().collect();
    let heads = Cell::all(9).map(|cell| head(cell, &symbols)).collect::<Result<Vec<_>, _>>()?;
    let mut board = Board::new(9)?;
    groups(&heads).iter().try_for_each(|cage| add_cage(&mut board, cage, heads[cage[0]].1))?;
    Ok(board)
}

/// The cell at which the pointers from this one end, and its sum.
fn head(mut cell: Cell, symbols: &[char]) -> Result<(Cell, u32), ReadErrorKind> {
    let at =
        |cell, problem| ReadErrorKind::malformed("killer string", format_args!("{cell} {problem}"));
    for _ in symbols {
        let symbol = symbols[usize::from(cell.id(9))];
        if let Some(sum) = sum(symbol) {
            return Ok((cell, sum));
        }
        let step = step(symbol).ok_or_else(|| at(cell, "is neither a sum nor a pointer"))?;
        cell = cell.moved(step, 9).ok_or_else(|| at(cell, "points off the grid"))?;
    }
    Err(at(cell, "is in a loop of pointers"))
}

fn step(symbol: char) -> Option<(isize, isize)> {
    Some(match symbol {
        '<' => (0, -1),
        '>' => (0, 1),
        '^' => (-1, 0),
        'v' => (1, 0),
        '`' => (-1, -1),
        '\'' => (-1, 1),
        ',' => (1, -1),
        '.' => (1, 1),
        _ => return None,
    })
}

fn sum(symbol: char) -> Option<u32> {
    match symbol {
        '0'..='9' | 'A'..='Z' => symbol.to_digit(36),
        'a'..='j' => symbol.to_digit(36).map(|value| value + 26),
        _ => None,
    }
}
