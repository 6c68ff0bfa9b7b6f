//! Game IDs of Solo, from Simon Tatham's puzzle collection: `PARAMS:GIVENS[,REGIONS][,CAGES,SUMS]`.

use alloc::format;
use alloc::vec::Vec;
use core::iter::repeat_n;

use super::error::ReadErrorKind;
use super::groups::{add_cages, check_count, empty_board, joined, regions};
use super::scan::{take, take_number};
use crate::variant::board::Board;
use crate::variant::regions::Regions;
use crate::variant::rule::Variant;

const FORMAT: &str = "Solo ID";

struct Params {
    box_rows: usize,
    box_columns: usize,
    is_jigsaw: bool,
    is_diagonal: bool,
    is_killer: bool,
}

impl Params {
    /// Takes them, and the generator's settings that may follow.
    fn take(text: &mut &str) -> Option<Self> {
        let box_rows = take_number(text)? as usize;
        let second = if take(text, "x") { Some(take_number(text)? as usize) } else { None };
        let (mut is_jigsaw, mut is_diagonal, mut is_killer) = (second == Some(1), false, false);
        const SETTINGS: [&str; 14] =
            ["a", "r2", "r4", "m2", "md2", "m4", "md4", "m8", "dt", "db", "di", "da", "de", "du"];
        loop {
            if take(text, "j") {
                is_jigsaw = true;
            } else if take(text, "x") {
                is_diagonal = true;
            } else if take(text, "k") {
                is_killer = true;
            } else if !SETTINGS.iter().any(|setting| take(text, setting)) {
                let box_columns = second.unwrap_or(if is_jigsaw { 1 } else { box_rows });
                return Some(Self { box_rows, box_columns, is_jigsaw, is_diagonal, is_killer });
            }
        }
    }

    fn size(&self) -> usize {
        self.box_rows.saturating_mul(self.box_columns)
    }
}

/// Whether the line is an ID or a seed, rather than plain cells after a number or a size.
pub fn is_id(line: &str) -> bool {
    let mut rest = line;
    let Some(params) = Params::take(&mut rest) else { return false };
    let is_only_number = line[..line.len() - rest.len()].bytes().all(|byte| byte.is_ascii_digit());
    if take(&mut rest, "#") {
        return !is_only_number && take_number(&mut rest).is_some() && rest.is_empty();
    }
    let Some(body) = rest.strip_prefix(':') else { return false };
    if is_only_number {
        return params.size() <= 25 && numbers(body, params.size()).is_ok();
    }
    let is_plain = body.contains('.') || body.bytes().all(|byte| byte.is_ascii_digit());
    params.is_killer || params.is_diagonal || !is_plain && !body.starts_with(' ')
}

pub fn read(mut id: &str) -> Result<Board, ReadErrorKind> {
    let malformed = |problem| ReadErrorKind::malformed(FORMAT, problem);
    let params = Params::take(&mut id).ok_or_else(|| malformed("it must start with a size"))?;
    if id.starts_with('#') {
        return Err(ReadErrorKind::NoPuzzle(
            "this is a random seed of Solo's; use the game ID, which has a colon",
        ));
    }
    let body = id.strip_prefix(':').ok_or_else(|| malformed("a colon must follow the size"))?;
    let mut parts = body.split(',');
    let mut part = |missing| parts.next().ok_or_else(|| malformed(missing));

    let size = params.size();
    let boxes = Regions::Boxes { rows: params.box_rows, columns: params.box_columns };
    // The size is checked first, as it bounds what follows.
    Board::with_regions(size, boxes.clone())?;
    let givens = numbers(part("the givens are missing")?, size)?;
    let regions = match params.is_jigsaw {
        true => regions(&walled(part("the regions are missing")?, size)?),
        false => boxes,
    };
    let mut board =
        empty_board(size, Some(regions), params.is_diagonal.then_some(Variant::Diagonal))?;
    if params.is_killer {
        let cages = walled(part("the cages are missing")?, size)?;
        add_cages(&mut board, &cages, &numbers(part("the sums are missing")?, size)?, FORMAT)?;
    }
    if parts.next().is_some() {
        return Err(malformed("it has more parts than its size and letters call for"));
    }
    let digit = |&given| u8::try_from(given).map_err(|_| malformed("a given is far too large"));
    Ok(board.with_digits(&givens.iter().map(digit).collect::<Result<Vec<_>, _>>()?)?)
}

/// A number for each cell, where a letter stands for a run of 0s.
fn numbers(mut text: &str, size: usize) -> Result<Vec<u32>, ReadErrorKind> {
    let mut numbers = Vec::new();
    while let Some(symbol) = text.chars().next() {
        if numbers.len() > size * size {
            return Err(ReadErrorKind::malformed(FORMAT, "it lists more cells than the grid has"));
        }
        if let Some(number) = take_number(&mut text) {
            numbers.push(number);
        } else {
            numbers.extend(repeat_n(0, run(symbol)?));
            text = &text[1..];
        }
    }
    check_count(numbers.len(), size)?;
    Ok(numbers)
}

/// A label for each cell, from the runs of open edges between walls.
fn walled(text: &str, size: usize) -> Result<Vec<usize>, ReadErrorKind> {
    let across = size * (size - 1);
    let mut is_open = Vec::new();
    for symbol in text.chars().take(2 * across + 2) {
        is_open.extend(repeat_n(true, run(symbol)?));
        is_open.extend((symbol != 'z').then_some(false));
    }
    if is_open.pop() != Some(false) || is_open.len() != 2 * across {
        let problem = format!("the walls do not fit a {size}x{size} grid");
        return Err(ReadErrorKind::malformed(FORMAT, problem));
    }
    Ok(joined(size, |first, second| {
        let (row, column) = (first / size, first % size);
        match second - first {
            1 => is_open[row * (size - 1) + column],
            _ => is_open[across + column * (size - 1) + row],
        }
    }))
}

fn run(symbol: char) -> Result<usize, ReadErrorKind> {
    match symbol {
        '_' => Ok(0),
        'a'..='z' => Ok(symbol as usize - 'a' as usize + 1),
        _ => Err(ReadErrorKind::malformed(FORMAT, format_args!("{symbol:?} has no meaning there"))),
    }
}
