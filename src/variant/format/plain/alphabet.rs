//! What the symbols of a grid stand for.

use alloc::vec::Vec;

use crate::variant::cell::Cell;
use crate::variant::format::error::ReadErrorKind;

/// What is written for one cell.
#[derive(Clone, Copy, PartialEq)]
pub enum Symbol {
    One(char),
    TwoDigits(u8),
}

/// Whether the symbol marks an empty cell wherever it is not a digit.
pub fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | '?' | '·' | 'x' | 'X')
}

#[derive(Clone, Copy, PartialEq)]
enum Alphabet {
    /// `1` to `9`, then `A` for 10.
    Usual,
    /// `0` for 1, up to `F` for 16.
    Hexadecimal,
    /// `A` for 1, and this for an empty cell besides the usual marks.
    Letters { blank: Option<char> },
}

/// The digits, with 0 for an empty cell.
pub fn digits(symbols: &[Symbol], size: usize) -> Result<Vec<u8>, ReadErrorKind> {
    let singles = symbols.iter().filter_map(|symbol| match symbol {
        Symbol::One(symbol) => Some(symbol.to_ascii_uppercase()),
        Symbol::TwoDigits(_) => None,
    });
    let count = |wanted| singles.clone().filter(|&symbol| symbol == wanted).count();
    let is_x_letter = size >= 24 && count('X') <= size;
    let has_letter = singles.clone().any(|it| it.is_ascii_alphabetic() && it != 'X');
    let has_digit = singles.clone().any(|it| matches!(it, '1'..='9'));
    let has_mark =
        singles.clone().any(|it| is_blank(it) && it != '0' && !(it == 'X' && is_x_letter));
    let zeros = count('0');

    let alphabet = if size > 9 && has_letter && !has_digit {
        Alphabet::Letters { blank: singles.clone().find(|it| !it.is_ascii_alphabetic()) }
    } else if size == 16
        && has_letter
        && count('G') == 0
        && zeros > 0
        && (has_mark || zeros == size)
    {
        Alphabet::Hexadecimal
    } else if zeros > 0 && has_mark {
        return Err(ReadErrorKind::Ambiguous(
            "0 stands beside another mark for an empty cell, so it may be a digit; count from 1",
        ));
    } else {
        Alphabet::Usual
    };
    let digit = |(&symbol, cell)| match symbol {
        Symbol::TwoDigits(number) => Ok(number),
        Symbol::One(symbol) => {
            let digit = match (alphabet, symbol.to_digit(36)) {
                (Alphabet::Hexadecimal, Some(value @ ..16)) => Some(value + 1),
                (Alphabet::Letters { .. }, Some(33)) if is_x_letter => Some(24),
                _ if is_blank(symbol)
                    || alphabet == (Alphabet::Letters { blank: Some(symbol) }) =>
                {
                    Some(0)
                }
                (Alphabet::Letters { .. }, value) => value.map(|value| value - 9),
                (_, value) => value,
            };
            let error = || {
                let problem =
                    format_args!("{symbol:?} in {cell} is no digit of a {size}x{size} grid");
                ReadErrorKind::malformed("grid", problem)
            };
            digit.map(|digit| digit as u8).filter(|&it| usize::from(it) <= size).ok_or_else(error)
        }
    };
    symbols.iter().zip(Cell::all(size)).map(digit).collect()
}
