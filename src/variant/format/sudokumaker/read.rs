//! From the JSON to a board: its version, its grid and its digits.

use alloc::format;
use alloc::string::ToString;
use alloc::vec::Vec;

use serde_json::Value;

use super::constraints::Rules;
use super::object::{Object, Result};
use crate::variant::about::About;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::format::error::ReadErrorKind;
use crate::variant::format::{groups, published};
use crate::variant::regions::Regions;

/// No difference between these is known.
const VERSIONS: [&str; 5] = ["1.2.", "1.3.", "1.4.", "1.5.", "1.6."];

const GIVENS: u32 = 0;
const REGIONS: u32 = 1;
const ROWS_AND_COLUMNS: u32 = 2003;
/// Fog only hides clues.
const FOG: [u32; 2] = [4000, 4001];

/// A constraint that is in force.
struct Entry {
    number: u32,
    keys: Object,
}

pub fn read(json: Value) -> Result<Board> {
    let mut file = Object::new(json, "the data".into(), 0)?;
    let version = file.text("formatVersion")?.unwrap_or_default();
    if !VERSIONS.iter().any(|known| version.starts_with(known)) {
        return Err(file.fault(format_args!("its version is {version:.20}, but not 1.2 to 1.6")));
    }
    let mut puzzle = Object::new(file.take("puzzle"), "the puzzle".into(), 0)?;
    file.finish()?;

    let mut entries = entries(&mut puzzle)?;
    let size = size(&mut puzzle, &entries)?;
    let regions = entries.extract_if(.., |entry| entry.number == REGIONS).collect();
    let grid = Board::with_regions(size, self::regions(regions)?)?;
    let [givens, stored] = digits(&mut puzzle, size)?;
    let mut rules = Rules::new(grid.with_digits(&givens)?);
    for Entry { number, mut keys } in entries {
        keys.size = size;
        rules.read(number, keys)?;
    }
    let (board, origins) = rules.finish()?;
    // There is no key for the solution. Setters leave it in the grid.
    let solved = if stored.contains(&0) { board.clone() } else { board.with_digits(&stored)? };
    let about = About {
        title: puzzle.text("name")?,
        author: puzzle.text("author")?,
        rules_text: puzzle.text("comment")?,
        solution: published::checked(&solved, &board, &origins)?,
    };
    puzzle.ignore(&["export", "messages"]);
    puzzle.finish()?;
    Ok(board.with_about(about))
}

fn entries(puzzle: &mut Object) -> Result<Vec<Entry>> {
    let mut entries = Vec::new();
    for (value, nth) in puzzle.list("constraints")?.into_iter().zip(1..) {
        let mut keys = Object::new(value, format!("constraint {nth}"), 0)?;
        let (number, is_disabled) = (keys.number("type")?, keys.flag("disabled")?);
        keys.ignore(&["name", "style"]);
        if is_disabled && number == GIVENS {
            return Err(ReadErrorKind::UnsupportedRule("givens that are disabled".into()));
        } else if !is_disabled && !FOG.contains(&number) {
            entries.push(Entry { number, keys });
        }
    }
    Ok(entries)
}

/// A custom board implies no rule, and has the digits 1 to 9 unless it says otherwise.
fn size(puzzle: &mut Object, entries: &[Entry]) -> Result<usize> {
    match puzzle.text("type")?.as_deref() {
        None | Some("sudoku") => Ok(puzzle.optional("size")?.unwrap_or(9) as usize),
        Some("custom") => {
            let mut number =
                |key, usual| Ok::<_, ReadErrorKind>(puzzle.optional(key)?.unwrap_or(usual));
            let (width, height) = (number("width", 9)?, number("height", 9)?);
            let (least, most) = (number("minDigit", 1)?, number("maxDigit", 9)?);
            let board = format!("a custom {width}x{height} board");
            if (height, least, most) != (width, 1, width) {
                Err(ReadErrorKind::UnsupportedRule(format!(
                    "{board} with digits {least} to {most}"
                )))
            } else if !entries.iter().any(|entry| entry.number == ROWS_AND_COLUMNS) {
                Err(ReadErrorKind::UnsupportedRule(format!("{board} whose rows may repeat")))
            } else {
                Ok(width as usize)
            }
        }
        Some(other) => Err(puzzle.fault(format_args!("the type \"{other:.40}\" is not known"))),
    }
}

/// Without such an entry there are no boxes.
fn regions(entries: Vec<Entry>) -> Result<Regions> {
    let mut entries = entries.into_iter();
    let Some(Entry { mut keys, .. }) = entries.next() else { return Ok(Regions::None) };
    keys.name = "regions".into();
    if entries.next().is_some() {
        return Err(keys.unsupported("in several layers"));
    }
    keys.refuse_if_ignored()?;
    let label = |value: &Value| u8::try_from(value.as_u64()?).ok();
    let labels = keys.list("regions")?.iter().map(label).collect::<Option<_>>();
    let labels = labels.ok_or_else(|| keys.unsupported("that leave cells out"))?;
    keys.finish()?;
    Ok(Regions::Irregular(labels))
}

/// The givens, and those together with all other digits in the grid.
fn digits(puzzle: &mut Object, size: usize) -> Result<[Vec<u8>; 2]> {
    let cells = puzzle.list("cells")?;
    groups::check_count(cells.len(), size)?;
    let [mut givens, mut stored] = [Vec::new(), Vec::new()];
    for (value, place) in cells.into_iter().zip(Cell::all(size)) {
        let mut cell = Object::new(value, place.to_string(), size)?;
        let digit = cell.optional("value")?;
        if let Some(number) = digit.filter(|&digit| !(1..=size).contains(&(digit as usize))) {
            return Err(cell.fault(format_args!("{number} is no digit of the grid")));
        }
        let digit = digit.unwrap_or(0) as u8;
        givens.push(if cell.flag("given")? { digit } else { 0 });
        stored.push(digit);
        cell.ignore(&["candidates", "cornerPencilMarks", "colors"]);
        cell.finish()?;
    }
    Ok([givens, stored])
}
