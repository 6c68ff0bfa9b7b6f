//! SudokuWiki's strings: the packed ones, and the older ones that depend on the page.

use alloc::vec::Vec;

use super::error::ReadErrorKind;
use super::groups::{add_cages, empty_board, joined, regions};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::rule::Variant;

const FORMAT: &str = "SudokuWiki string";

/// A large grid may start like a packed string, but has the length of a row or a square.
pub fn is_packed(line: &str) -> bool {
    let [puzzle, b'1'..=b'9', b'B' | b'b', cells @ ..] = line.as_bytes() else { return false };
    let is_square = |len: usize| len.isqrt().pow(2) == len;
    let is_grid = line.len() <= 25 || is_square(line.len()) || is_square(2 * line.len());
    b"SXWJLMKDTBUV".contains(&puzzle.to_ascii_uppercase())
        && !is_grid
        && cells.iter().all(u8::is_ascii_alphanumeric)
}

/// Reads a letter for the puzzle, `9B`, and for each cell a number in base 36. From its lowest bit,
/// that has ten for the content, in a killer six for the sum and three for the colour, and the region.
pub fn read_packed(text: &str) -> Result<Board, ReadErrorKind> {
    let (header, cells) = text.split_at_checked(3).unwrap_or_default();
    let (width, variant) = match &*header.to_ascii_uppercase() {
        "S9B" => (2, None),
        "X9B" => (2, Some(Variant::Diagonal)),
        "W9B" => (2, Some(Variant::Windoku)),
        "J9B" => (3, None),
        "L9B" => (4, None),
        "M9B" => (5, None),
        _ => {
            let problem = "only the 9x9 sudokus S9B, X9B, W9B, J9B, L9B and M9B are read";
            return Err(ReadErrorKind::malformed(FORMAT, problem));
        }
    };
    let (is_jigsaw, is_killer) = (width % 2 == 1, width >= 4);
    let numbers = numbers(cells, width, 36)?;
    let bits = |from: u32, count: u32| -> Vec<u32> {
        numbers.iter().map(|number| number >> from & ((1 << count) - 1)).collect()
    };
    let regions = is_jigsaw.then(|| regions(&bits(if is_killer { 19 } else { 10 }, 13)));
    let mut board = empty_board(9, regions, variant)?;
    if is_killer {
        add_coloured_cages(&mut board, &bits(16, 3), &bits(10, 6))?;
    }
    // Above 9 are a player's digits and notes.
    let contents = bits(0, if width == 2 { 11 } else { 10 });
    let givens: Vec<_> =
        contents.iter().map(|&content| if content <= 9 { content as u8 } else { 0 }).collect();
    Ok(board.with_digits(&givens)?)
}

/// Whether the line is the older form of a killer, without its address.
pub fn is_colours_and_sums(line: &str) -> bool {
    let is_digits = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    line.len() == 81 + 1 + 162
        && line.split_once(',').is_some_and(|(colours, sums)| {
            colours.len() == 81 && !colours.contains('0') && is_digits(colours) && is_digits(sums)
        })
}

/// Reads a colour for each cell, a comma, and two digits for each cell's sum.
pub fn read_colours_and_sums(text: &str) -> Result<Board, ReadErrorKind> {
    let (colours, sums) = text.split_once(',').unwrap_or((text, ""));
    let mut board = Board::new(9)?;
    add_coloured_cages(&mut board, &numbers(colours, 1, 10)?, &numbers(sums, 2, 10)?)?;
    Ok(board)
}

/// Whether the line has two symbols in base 32 for each cell, and is no pair of boards.
pub fn is_bit_sets(line: &str) -> bool {
    let is_symbol = |byte: &u8| matches!(byte, b'0'..=b'9' | b'a'..=b'v');
    let (givens, rest) = line.as_bytes().split_at(line.len() / 2);
    let has_letters = |half: &[u8]| half.iter().any(u8::is_ascii_alphabetic);
    line.len() == 162
        && line.as_bytes().iter().all(is_symbol)
        && has_letters(givens)
        && has_letters(rest)
}

/// Reads a set of bits for each cell: the lowest marks a given, and the others are digits.
pub fn read_bit_sets(text: &str) -> Result<Board, ReadErrorKind> {
    Ok(Board::new(9)?.with_digits(&givens_in_bit_sets(text)?)?)
}

fn givens_in_bit_sets(text: &str) -> Result<Vec<u8>, ReadErrorKind> {
    let given = |(bits, cell): (u32, Cell)| match (bits & 1, bits >> 1) {
        (0, _) => Ok(0),
        (_, digits) if digits.is_power_of_two() => Ok(digits.ilog2() as u8 + 1),
        _ => Err(ReadErrorKind::malformed(
            FORMAT,
            format_args!("the given in {cell} is not one digit"),
        )),
    };
    numbers(text, 2, 32)?.into_iter().zip(Cell::all(9)).map(given).collect()
}

/// Reads what follows `bd=` in the address of this page, whose name is in lower case.
pub fn read_page(page: &str, data: &str) -> Result<Board, ReadErrorKind> {
    let variant = match page {
        _ if is_packed(data) => return read_packed(data),
        "killersudoku" => return read_colours_and_sums(data),
        "" | "sudoku" => None,
        "sudokux" => Some(Variant::Diagonal),
        "windoku" => Some(Variant::Windoku),
        _ => {
            let problem = "the address does not hold this page's rules; use the packed string";
            return Err(ReadErrorKind::malformed(FORMAT, problem));
        }
    };
    let givens = match data.len() {
        162 => givens_in_bit_sets(data)?,
        _ => numbers(&data.replace('.', "0"), 1, 10)?.iter().map(|&digit| digit as u8).collect(),
    };
    Ok(empty_board(9, None, variant)?.with_digits(&givens)?)
}

fn add_coloured_cages(
    board: &mut Board,
    colours: &[u32],
    sums: &[u32],
) -> Result<(), ReadErrorKind> {
    add_cages(board, &joined(9, |first, second| colours[first] == colours[second]), sums, FORMAT)
}

/// A number of `width` digits for each cell.
fn numbers(text: &str, width: usize, radix: u32) -> Result<Vec<u32>, ReadErrorKind> {
    let (found, expected) = (text.len(), 81 * width);
    if found != expected {
        let problem = format_args!("its cells take {found} characters instead of {expected}");
        return Err(ReadErrorKind::malformed(FORMAT, problem));
    }
    let number = |(digits, cell): (&[u8], Cell)| {
        let add = |number, &digit| Some(number * radix + char::from(digit).to_digit(radix)?);
        let error = || ReadErrorKind::malformed(FORMAT, format_args!("{cell} has no number"));
        digits.iter().try_fold(0, add).ok_or_else(error)
    };
    text.as_bytes().chunks(width).zip(Cell::all(9)).map(number).collect()
}
