//! Text that is only cells: boards of any size, and jigsaws as givens followed by regions.
//!
//! Each `row` of cells goes into a `block`, whose `alphabet` gives its digits. Plain 9x9 boards are
//! left to the classic reader, which knows more layouts. Where it finds one, it also judges the
//! rest, so that a line cut short is an error and not a smaller board.

mod alphabet;
mod block;
mod jigsaw;
mod row;

use alloc::vec::Vec;

use block::Block;
pub use jigsaw::has_regions;

use super::error::{ReadError, ReadErrorKind};
use super::found::{Finding, finding, line_of};
use super::groups;
use super::scan::lines;
use super::split::{self, Piece};
use crate::variant::board::Board;
use crate::variant::kind::Kind;
use crate::variant::regions::Regions;
use crate::variant::rule::Variant;

/// What the pieces of one text hold, in its order.
pub fn read(pieces: &[Piece<'_>], kind: Option<Kind>) -> Vec<Finding> {
    let (mut jigsaws, mut others, mut classic) = (Vec::new(), Vec::new(), Vec::new());
    let mut has_nine = false;
    for &piece in pieces {
        let (pairs, singles) = blocks(piece, kind);
        has_nine |= pairs.iter().any(|(givens, _)| givens.size == 9 && givens.fault.is_none());
        jigsaws.extend(pairs.iter().map(|(givens, labels)| board(givens, Some(labels), kind)));
        classic.extend(read_classic(piece, &pairs, kind));
        others.extend(singles);
    }
    has_nine |= classic.iter().any(Result::is_ok);

    // Without a board, the errors come from the reader that understood more.
    let is_other_size = |it: &Block| it.size != 9 && (it.fault.is_none() || it.last_line > it.line);
    // Among more damage than boards, a small board is a scrap of a 9x9, such as its pencil marks.
    let whole = others.iter().filter(|it| it.fault.is_none()).count();
    let is_scraps = whole > 0 && others.len() > 2 * whole;
    let is_classic = match kind {
        Some(kind) => {
            kind.size() == 9 || !others.iter().any(|it| it.size != 9) && !classic.is_empty()
        }
        None => has_nine || (is_scraps || !others.iter().any(is_other_size)) && !classic.is_empty(),
    };
    let mut findings = jigsaws;
    if is_classic && !classic.is_empty() {
        findings.extend(classic);
    } else {
        findings.extend(others.iter().map(|givens| board(givens, None, kind)));
    }
    findings.sort_by_key(line_of);
    findings
}

/// The side of the grid that has about so many cells.
fn nearest_size(cells: usize) -> usize {
    (cells + cells.isqrt()).isqrt().clamp(4, 25)
}

/// The givens and regions of each jigsaw, and the other boards but for solutions beside them.
fn blocks(piece: Piece<'_>, kind: Option<Kind>) -> (Vec<(Block, Block)>, Vec<Block>) {
    let (mut pairs, mut singles) = (Vec::new(), Vec::new());
    let is_jigsaw = kind.is_some_and(|kind| kind.has(Variant::Jigsaw));
    // The other keys of an unknown object may be rules, which only the classic reader looks for.
    let rows: Vec<_> = split::outside_objects(piece).flat_map(row::rows).collect();
    let mut blocks = block::blocks(&rows, kind.map(Kind::size), is_jigsaw).into_iter().peekable();
    while let Some(givens) = blocks.next() {
        let are_regions = |next: &Block| match (&givens.fault, &next.fault) {
            _ if kind.is_some_and(|kind| Ok(kind) == Kind::new(9)) => false,
            (None, None) if givens.size != next.size => false,
            (None, _) => is_jigsaw || jigsaw::are_regions(&next.cells, givens.size),
            (Some(_), _) => jigsaw::are_regions(&next.cells, next.size),
        };
        if let Some(labels) = blocks.next_if(are_regions) {
            blocks.next_if(|next| is_solution(next, &givens));
            pairs.push((givens, labels));
        } else {
            blocks.next_if(|next| is_solution(next, &givens));
            singles.push(givens);
        }
    }
    (pairs, singles)
}

/// Whether `full` stands on the line of `givens` and completes them.
fn is_solution(full: &Block, givens: &Block) -> bool {
    let digits =
        |it: &Block| alphabet::digits(&it.cells, it.size).ok().filter(|_| it.fault.is_none());
    let completes = |(full, givens): (Vec<u8>, Vec<u8>)| {
        full.iter().zip(givens).all(|(&digit, given)| digit != 0 && [0, digit].contains(&given))
    };
    (full.line, full.size) == (givens.line, givens.size)
        && digits(full).zip(digits(givens)).is_some_and(completes)
}

fn board(givens: &Block, labels: Option<&Block>, kind: Option<Kind>) -> Finding {
    if let Some(fault) =
        [Some(givens), labels].into_iter().flatten().find_map(|it| it.fault.clone())
    {
        return Err(fault);
    }
    let read = || {
        let digits = alphabet::digits(&givens.cells, givens.size)?;
        if givens.size == 9 && labels.is_none() {
            return Err(ReadErrorKind::Classic(crate::ReadErrorKind::AmbiguousGrid));
        }
        build(givens.size, &digits, labels.map(|it| groups::regions(&it.cells)), kind)
    };
    finding(givens.line, read())
}

fn build(
    size: usize,
    digits: &[u8],
    regions: Option<Regions>,
    kind: Option<Kind>,
) -> Result<Board, ReadErrorKind> {
    let Some(kind) = kind else {
        return Ok(groups::empty_board(size, regions, None)?.with_digits(digits)?);
    };
    let is_missing = |it: &Variant| it.has_clues() || *it == Variant::Jigsaw && regions.is_none();
    match kind.variants().find(is_missing) {
        Some(variant) => Err(ReadErrorKind::MissingClues(variant)),
        None if size != kind.size() => {
            let problem = format_args!("it is {size}x{size}, but the kind is {kind}");
            Err(ReadErrorKind::malformed("grid", problem))
        }
        None => Ok(kind.base(regions)?.with_digits(digits)?),
    }
}

/// What the classic reader finds outside the lines of the `jigsaws`.
fn read_classic(piece: Piece<'_>, jigsaws: &[(Block, Block)], kind: Option<Kind>) -> Vec<Finding> {
    let (mut reader, mut results) = (crate::Reader::new(), Vec::new());
    if jigsaws.is_empty() {
        results.extend(reader.feed(piece.text));
    } else {
        for (text, line) in lines(piece.text).zip(piece.line..) {
            let next = jigsaws.get(jigsaws.partition_point(|(_, labels)| labels.last_line < line));
            if next.is_none_or(|(givens, _)| givens.line > line) {
                results.extend(reader.feed(text));
            }
            results.extend(reader.feed("\n"));
        }
    }
    let in_text = |line| line + piece.line - 1;
    let convert = |result: Result<crate::FoundBoard, crate::ReadError>| match result {
        Ok(found) => finding(in_text(found.line), build(9, &found.board.bytes()[..], None, kind)),
        Err(error) => {
            let column = (error.line() > 1 || !piece.is_mid_line).then_some(error.column());
            Err(ReadError { line: in_text(error.line()), column, ..error.into() })
        }
    };
    results.into_iter().chain(reader.finish()).map(convert).collect()
}
