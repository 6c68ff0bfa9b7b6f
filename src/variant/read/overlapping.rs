//! Overlapping grids as plain text.
//!
//! People write the rectangle row by row, with blanks, spaces or nothing where it has no cell; or all
//! of that on one line; or one whole grid after another, in an order of their own. The same symbol
//! is an empty cell in one file and a gap in the next, so only positions count.

use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;

use super::item::{Item, Source};
use crate::text::layout::symbol::{is_blank, plain};
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::footprint::Footprint;
use crate::variant::format::ReadErrorKind;
use crate::variant::format::lookalike::TELLING_GIVENS;
use crate::variant::kind::Kind;
use crate::variant::rule::Variant;

/// Shorter lines are a number or the measures of a puzzle.
const SHORTEST_ROW: usize = 5;
/// Without a kind, a text is looked at only if it has a row as long as a flower's.
const TELLING_ROW: usize = 15;
/// Stands for a symbol that is neither a digit nor a blank.
const STRAY: u8 = u8::MAX;

/// A line that is mostly cells.
struct Row {
    line: usize,
    symbols: Vec<u8>,
}

/// Some rows as a board, and how many they are.
struct Reading {
    digits: Result<Vec<u8>, ReadErrorKind>,
    len: usize,
}

/// The row that does not fit, and why.
type Misfit = (usize, ReadErrorKind);

/// The overlapping grids in `text`. If the `kind` is such, all other rows are errors. Without a kind,
/// the gaps in a rectangle must tell which arrangement it is.
pub fn items(text: &str, first_line: usize, kind: Option<Kind>) -> Vec<Item> {
    match kind.map(|kind| kind.arrangement().and_then(Variant::footprint)) {
        Some(Some(footprint)) => items_on(&footprint, text, first_line),
        Some(None) => Vec::new(),
        None => recognised(text, first_line),
    }
}

/// The boards with this `footprint`, and an error for each paragraph of rows that is none.
pub fn items_on(footprint: &Footprint, text: &str, first_line: usize) -> Vec<Item> {
    let (rows, mut items) = (rows(text, first_line, footprint.size), Vec::new());
    let mut rest = &rows[..];
    while let Some(first) = rest.first() {
        let reading = rectangle(footprint, rest).or_else(|misfit| {
            one_line(footprint, first).or_else(|| grid_after_grid(footprint, rest)).ok_or(misfit)
        });
        let (digits, len) = match reading {
            Ok(Reading { digits, len }) => (digits.map_err(|cause| cause.at(first.line)), len),
            Err((nth, cause)) => {
                let below = rest[nth..].chunk_by(|a, b| a.line + 1 == b.line).next();
                let is_list = first.symbols.len() > 2 * footprint.extent().1;
                let len = if is_list { 1 } else { nth + below.map_or(0, <[_]>::len) };
                (Err(cause.at(rest[nth.min(len - 1)].line)), len)
            }
        };
        let board = digits.and_then(|digits| {
            let board = Board::empty(footprint.clone()).with_digits(&digits);
            board.map_err(|error| ReadErrorKind::from(error).at(first.line))
        });
        let item = Item::plain(board, first.line, 1, Source::Grid);
        items.push(Item { last_line: rest[len - 1].line, ..item });
        rest = &rest[len..];
    }
    items
}

fn recognised(text: &str, first_line: usize) -> Vec<Item> {
    let (rows, mut items) = (rows(text, first_line, 9), Vec::new());
    let is_telling = |row: &Row| row.symbols.len() >= TELLING_ROW;
    if rows.iter().filter(|row| is_telling(row)).count() < 9 {
        return items;
    }
    let has_gaps = |footprint: &Footprint| footprint.rectangle().any(|index| index.is_none());
    let footprints = Variant::ALL.iter().filter_map(|variant| variant.footprint()).filter(has_gaps);
    let (footprints, mut rest) = (Vec::from_iter(footprints), &rows[..]);
    while let Some(first) = rest.first() {
        let mut boards = footprints.iter().filter_map(|footprint| {
            let Reading { digits, len } = rectangle(footprint, rest).ok()?;
            let board = Board::empty(footprint.clone()).with_digits(&digits.ok()?).ok()?;
            (board.clue_count() >= TELLING_GIVENS).then_some((board, len))
        });
        let Some((board, len)) = boards.next() else {
            rest = &rest[1..];
            continue;
        };
        let doubt =
            "several arrangements of grids fit these rows; give the kind, such as \"9x9 samurai\"";
        let board = match boards.next() {
            Some(_) => Err(ReadErrorKind::Ambiguous(doubt).at(first.line)),
            None => Ok(board),
        };
        let item = Item::plain(board, first.line, 1, Source::Grid);
        items.push(Item { last_line: rest[len - 1].line, ..item });
        rest = &rest[len..];
    }
    items
}

fn rows(text: &str, first_line: usize, size: usize) -> Vec<Row> {
    let row = |(text, line)| Some(Row { line, symbols: symbols(text, size)? });
    text.lines().zip(first_line..).filter_map(row).collect()
}

/// The cells of a line, unless it is words, a comment or a ruling.
fn symbols(line: &str, size: usize) -> Option<Vec<u8>> {
    let line = String::from_iter(line.chars().filter_map(plain));
    let line = line.split(['#', '/']).next()?;
    let is_ruling = line.contains(['+', '=']) || line.contains("-|-");
    if is_ruling && !line.contains(|symbol: char| symbol.is_ascii_digit()) {
        return None;
    }
    let is_separator = |symbol: char| symbol.is_whitespace() || "|,;[]{}\"'`".contains(symbol);
    let (is_list, mut symbols) = (line.contains(','), Vec::new());
    for word in line.split(is_separator) {
        let number =
            word.parse::<u8>().ok().filter(|&number| number > 9 && size > 9 && word.len() == 2);
        if let Some(number) =
            number.or((is_list && matches!(word, "-1" | "null" | "None")).then_some(0))
        {
            symbols.push(number);
            continue;
        }
        symbols.extend(word.chars().map(|symbol| match symbol.to_digit(36) {
            Some(digit) if digit as usize <= size => digit as u8,
            _ if is_blank(symbol) => 0,
            _ => STRAY,
        }));
    }
    let strays = symbols.iter().filter(|&&symbol| symbol == STRAY).count();
    (symbols.len() >= SHORTEST_ROW && 5 * strays < symbols.len()).then_some(symbols)
}

/// Reads a row of text for each row of the rectangle.
fn rectangle(footprint: &Footprint, rows: &[Row]) -> Result<Reading, Misfit> {
    let ((len, columns), mut digits) = (footprint.extent(), Vec::new());
    let malformed = |problem| ReadErrorKind::malformed("grid", problem);
    for nth in 0..len {
        let too_few = || (nth, malformed(format!("found {nth} rows, but these grids have {len}")));
        let symbols = &rows.get(nth).ok_or_else(too_few)?.symbols;
        let places = (0..columns).map(|column| footprint.index(Cell::new(nth, column)).is_some());
        if read_places(symbols, places.clone(), &mut digits).is_none() {
            let (found, cells) = (symbols.len(), places.filter(|&is_cell| is_cell).count());
            let problem = match symbols.contains(&STRAY) {
                true => format!("row {} has a symbol that is neither a digit nor a blank", nth + 1),
                false if found == columns => format!("row {} has a digit in a gap", nth + 1),
                false => {
                    format!("row {} has {found} cells, but these grids have {cells} there", nth + 1)
                }
            };
            return Err((nth, malformed(problem)));
        }
    }
    Ok(Reading { digits: Ok(digits), len })
}

fn one_line(footprint: &Footprint, row: &Row) -> Option<Reading> {
    let (places, mut digits) = (Vec::from_iter(footprint.rectangle()), Vec::new());
    read_places(&row.symbols, places.iter().map(Option::is_some), &mut digits)?;
    Some(Reading { digits: Ok(digits), len: 1 })
}

/// Adds to `digits` the `symbols` of the cells among some `places`. There is one for each cell, or
/// one for each place up to the last cell at least.
fn read_places(
    symbols: &[u8],
    places: impl ExactSizeIterator<Item = bool> + Clone,
    digits: &mut Vec<u8>,
) -> Option<()> {
    if symbols.len() > places.len() || symbols.contains(&STRAY) {
        return None;
    } else if symbols.len() == places.clone().filter(|&is_cell| is_cell).count() {
        digits.extend(symbols);
        return Some(());
    }
    for (nth, is_cell) in places.enumerate() {
        match (is_cell, symbols.get(nth)) {
            (true, Some(&digit)) => digits.push(digit),
            (false, None | Some(0)) => {}
            _ => return None,
        }
    }
    Some(())
}

/// Reads each grid in full, as rows or as one line. Their shared cells tell their order.
fn grid_after_grid(footprint: &Footprint, rows: &[Row]) -> Option<Reading> {
    let (size, width) = (footprint.size, rows[0].symbols.len());
    let len = footprint.grids().len()
        * [size, size * size].contains(&width).then(|| size * size / width)?;
    let rows = rows.get(..len)?;
    let is_whole = |row: &Row| row.symbols.len() == width && !row.symbols.contains(&STRAY);
    // More grids than any named arrangement has could take too long to put in order.
    if !rows.iter().all(is_whole) || footprint.grids().len() > 8 {
        return None;
    }
    let symbols = Vec::from_iter(rows.iter().flat_map(|row| &row.symbols).copied());
    let mut boards = Vec::new();
    let unknown = alloc::vec![None; footprint.cell_count()];
    arrange(footprint, &Vec::from_iter(symbols.chunks(size * size)), &unknown, &mut boards);
    let digits = match boards.len() {
        0 => Err(ReadErrorKind::malformed(
            "grid",
            "in no order do these grids agree where they overlap",
        )),
        1 => Ok(boards.remove(0)),
        _ => Err(ReadErrorKind::Ambiguous(
            "these grids fit together in several orders; write the puzzle row by row",
        )),
    };
    Some(Reading { digits, len })
}

/// Lists up to two boards that come of putting the `blocks` in the last so many grids.
fn arrange(
    footprint: &Footprint,
    blocks: &[&[u8]],
    known: &[Option<u8>],
    boards: &mut Vec<Vec<u8>>,
) {
    let Some(&grid) = footprint.grids().get(footprint.grids().len() - blocks.len()) else {
        let digits = Vec::from_iter(known.iter().flatten().copied());
        return boards.extend((!boards.contains(&digits)).then_some(digits));
    };
    for (nth, block) in blocks.iter().enumerate() {
        let mut known = known.to_vec();
        let agrees =
            |(cell, &digit)| *known[usize::from(footprint.id(cell))].get_or_insert(digit) == digit;
        let is_new = boards.len() < 2 && !blocks[..nth].contains(block);
        if is_new && footprint.cells_of(grid).zip(*block).all(agrees) {
            arrange(footprint, &[&blocks[..nth], &blocks[nth + 1..]].concat(), &known, boards);
        }
    }
}
