//! Gathers rows into the cells of boards.

use alloc::vec::Vec;
use alloc::{format, vec};
use core::cmp::Reverse;

use super::alphabet::Symbol;
use super::jigsaw::are_regions;
use super::nearest_size;
use super::row::{Above, Row};
use crate::variant::format::error::{ReadError, ReadErrorKind};

/// The cells of one board or of its regions, or what is nearly that.
pub struct Block {
    pub line: usize,
    pub last_line: usize,
    pub size: usize,
    pub cells: Vec<Symbol>,
    /// Why the cells do not fill the grid.
    pub fault: Option<ReadError>,
}

/// The blocks, of the `wanted` size wherever the rows leave a choice.
pub fn blocks(mut rows: &[Row], wanted: Option<usize>, is_jigsaw: bool) -> Vec<Block> {
    let mut blocks = Vec::new();
    while let Some(first) = paragraphs(rows).next() {
        let Some((size, grids)) = grid_size(rows, first, wanted) else {
            blocks.extend(first.iter().flat_map(|row| one_line(row, wanted, is_jigsaw)));
            rows = &rows[first.len()..];
            continue;
        };
        let height = if grids.len().is_multiple_of(size) { size } else { grids.len() };
        blocks.extend(grids.chunks(height).map(|rows| grid(rows, size)));
        rows = &rows[grids.len()..];
    }
    blocks
}

fn paragraphs(rows: &[Row]) -> impl Iterator<Item = &[Row]> {
    rows.chunk_by(|_, next| next.above < Above::EmptyLine)
}

/// The first paragraph, and as many more as fit into one grid with it.
fn span(rows: &[Row], first: usize, size: usize) -> &[Row] {
    let ends_paragraph = |&len: &usize| rows.get(len).is_none_or(|it| it.above >= Above::EmptyLine);
    let before_words = |&len: &usize| len == first || rows[len - 1].above != Above::Words;
    let lens = (first..=size.min(rows.len())).take_while(before_words).filter(ends_paragraph);
    &rows[..lens.last().unwrap_or(first)]
}

/// The width of most rows in the `first` paragraph, and the rows that go with them. `None` if they
/// are boards of one line each.
fn grid_size<'a>(
    rows: &'a [Row],
    first: &[Row],
    wanted: Option<usize>,
) -> Option<(usize, &'a [Row])> {
    let fitting = |size| first.iter().filter(|row| row.reading(size).is_some()).count();
    let sizes = (4..=25).filter(|&size| 2 * fitting(size) >= first.len());
    let choices = sizes.map(|size| (size, span(rows, first.len(), size)));
    let (size, rows) = choices.max_by_key(|&(size, rows)| {
        (Some(size) == wanted, rows.len().is_multiple_of(size), fitting(size), Reverse(size))
    })?;
    let side = size.isqrt();
    let is_list = match wanted {
        _ if rows.len() == 1 && Some(size) != wanted => true,
        _ if side * side != size || side < 4 => 2 * fitting(size) == first.len() && rows.len() == 2,
        Some(wanted) => wanted != size,
        None => !is_large_grid(rows, size),
    };
    (!is_list).then_some((size, rows))
}

/// Whether rows of 16 or 25 cells have the symbols or rulings of one large grid, and are not small ones.
fn is_large_grid(rows: &[Row], size: usize) -> bool {
    let side = size.isqrt();
    let is_large = |symbol: &Symbol| match *symbol {
        Symbol::One(it) => !matches!(it, 'x' | 'X') && it.to_digit(36) > Some(side as u32),
        Symbol::TwoDigits(number) => usize::from(number) > side,
    };
    let large = rows.iter().filter_map(|row| row.reading(size));
    let large =
        large.filter(|cells| cells.iter().any(is_large) && !are_regions(cells, side)).count();
    let rulings = rows.iter().filter(|row| row.above == Above::Ruling).count();
    match rows.len().is_multiple_of(size) {
        true => size * large >= rows.len() || rulings == side - 1,
        false => 2 * large > rows.len(),
    }
}

fn grid(rows: &[Row], size: usize) -> Block {
    let (line, last_line) = (rows[0].line, rows[rows.len() - 1].line);
    let fault = |found: &str, line| {
        ReadErrorKind::malformed(
            "grid",
            format_args!("found {found}, but a {size}x{size} grid has {size}"),
        )
        .at(line)
    };
    let fault = match rows.iter().find(|row| row.reading(size).is_none()) {
        Some(row) => Some(fault(&format!("{} cells in this row", row.readings[0].len()), row.line)),
        None if rows.len() == 1 => Some(fault("1 row", line)),
        None => (rows.len() != size).then(|| fault(&format!("{} rows", rows.len()), line)),
    };
    let cells = rows.iter().flat_map(|row| row.reading(size).unwrap_or(&row.readings[0]));
    Block { line, last_line, size, cells: cells.copied().collect(), fault }
}

/// The line's board, and its regions if they follow without a gap.
fn one_line(row: &Row, wanted: Option<usize>, is_jigsaw: bool) -> Vec<Block> {
    let block = |cells: &[Symbol]| {
        let (len, size) = (cells.len(), nearest_size(cells.len()));
        let fault = (len != size * size).then(|| {
            let count = if len > 2 * 25 * 25 { "too many".into() } else { format!("{len}") };
            let size = wanted.unwrap_or(size);
            let problem =
                format!("found {count} cells, but a {size}x{size} grid has {}", size * size);
            ReadErrorKind::malformed("grid", problem).at(row.line)
        });
        Block { line: row.line, last_line: row.line, size, cells: cells.into(), fault }
    };
    let is_square = |len| nearest_size(len).pow(2) == len;
    for cells in &row.readings {
        let (givens, labels) = cells.split_at(cells.len() / 2);
        if is_square(cells.len()) {
            return vec![block(cells)];
        }
        if is_square(givens.len()) && (is_jigsaw || are_regions(labels, nearest_size(givens.len())))
        {
            return vec![block(givens), block(labels)];
        }
    }
    vec![block(&row.readings[0])]
}
