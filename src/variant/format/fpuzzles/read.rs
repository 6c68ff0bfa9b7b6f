//! From the JSON to a board.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use alloc::{format, vec};

use serde_json::Value;

use super::fields::{self, Fields, Result, is_off};
use super::{clues, drawings, write};
use crate::variant::about::About;
use crate::variant::board::Board;
use crate::variant::cell::Cell;
use crate::variant::error::BoardError;
use crate::variant::format::error::ReadErrorKind;
use crate::variant::format::{meaning, published};
use crate::variant::prose;
use crate::variant::regions::Regions;
use crate::variant::rule::Rule;
use crate::variant::spot::Spot;

/// The keys that hold no clue: the grid, prose, settings, and fog, which only hides clues.
const OTHER_KEYS: &[&str] = &[
    "size",
    "grid",
    "solution",
    "title",
    "author",
    "ruleset",
    "metadata",
    "successMessage",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "fogofwar",
    "foglight",
    "triggereffect",
];

pub fn read(object: &Value) -> Result<Board> {
    let mut puzzle = Fields::new(object, "the puzzle".into(), 0)?;
    puzzle.size = puzzle.number("size")?.ok_or_else(|| puzzle.fault("it has no size"))? as usize;
    refuse_unknown_keys(object)?;

    let latin_square = Board::with_regions(puzzle.size, Regions::None)?;
    let grid = grid(&puzzle)?;
    let regions = regions(&grid, puzzle.size)?;
    let mut board = with_regions(latin_square, &regions)?;
    fill(&mut board, &grid)?;
    let mut origins = vec!["the grid".into(); board.rules().len()];
    clues::read(&puzzle, &regions, &mut board, &mut origins)?.explain(&puzzle)?;
    let about = About {
        title: published(&puzzle, "title", "title")?.map(Into::into),
        author: published(&puzzle, "author", "author")?.map(Into::into),
        rules_text: published(&puzzle, "ruleset", "rules")?
            .and_then(|text| own_words(text, &board)),
        solution: published::checked(&solved(&puzzle, &board)?, &board, &origins)?,
    };
    Ok(board.with_about(about))
}

/// The text under `key`, or else under `name` in the places where SudokuPad keeps such things.
fn published<'a>(puzzle: &Fields<'a>, key: &str, name: &str) -> Result<Option<&'a str>> {
    let mut notes = puzzle.list("cage")?.iter().filter_map(drawings::metadata);
    let noted = notes.find_map(|(noted, text)| (noted == name).then_some(text));
    let texts = [puzzle.object[key].as_str(), puzzle.object["metadata"][name].as_str(), noted];
    Ok(texts.into_iter().flatten().map(str::trim).find(|text| !text.is_empty()))
}

/// The rules text without the sentences that were written for the board's own rules.
fn own_words(text: &str, board: &Board) -> Option<String> {
    let written = if text.starts_with("Each row") { write::ruleset(board) } else { String::new() };
    let written: BTreeSet<_> = written.lines().collect();
    let own: Vec<_> = text.lines().filter(|line| !written.contains(line)).collect();
    Some(own.join("\n").trim().to_string()).filter(|own| !own.is_empty())
}

fn refuse_unknown_keys(object: &Value) -> Result<()> {
    let known = [OTHER_KEYS, clues::SWITCHES, clues::NATIVE, clues::EXTENDED, &drawings::KEYS];
    let is_known = |key: &str| known.iter().any(|keys| keys.contains(&key));
    let mut keys = object.as_object().into_iter().flatten();
    let unknown = keys.find(|(key, value)| !is_known(key) && !is_off(value));
    // SudokuPad takes some keys of the metadata for rules.
    let mut settings = object["metadata"].as_object().into_iter().flatten();
    let rule = settings
        .find(|&(key, value)| prose::names_a_rule(key) && !is_off(value) && object[key] != *value);
    unknown.or(rule).map_or(Ok(()), |(key, _)| Err(clues::unsupported(key)))
}

type Grid<'a> = [(Cell, Fields<'a>)];

fn grid<'a>(puzzle: &Fields<'a>) -> Result<Vec<(Cell, Fields<'a>)>> {
    let (rows, size) = (puzzle.list("grid")?, puzzle.size);
    if rows.len() != size || rows.iter().any(|row| row.as_array().map(Vec::len) != Some(size)) {
        return Err(puzzle.fault(format_args!("its grid is not {size} rows of {size} cells")));
    }
    let entry = |cell: Cell| {
        let object = &rows[cell.row()][cell.column()];
        Ok((cell, Fields::new(object, Spot::from(cell).to_string(), size)?))
    };
    Cell::all(size).map(entry).collect()
}

/// The cells of each region that is used, in reading order.
fn regions(grid: &Grid, size: usize) -> Result<Vec<Vec<Cell>>> {
    let mut regions: BTreeMap<usize, Vec<Cell>> = BTreeMap::new();
    for &(cell, ref entry) in grid {
        let label = match entry.object.get("region") {
            None => Some(meaning::default_region(cell, size)),
            Some(_) => entry.number("region")?.map(|label| label as usize),
        };
        label.into_iter().for_each(|label| regions.entry(label).or_default().push(cell));
    }
    match regions.iter().find(|(_, cells)| cells.len() != size) {
        Some((&region, cells)) => {
            Err(BoardError::RegionSize { size, region, cells: cells.len() }.into())
        }
        None => Ok(regions.into_values().collect()),
    }
}

/// Regions that leave some cells out are only groups of distinct digits.
fn with_regions(mut board: Board, regions: &[Vec<Cell>]) -> Result<Board> {
    let label = |cell| Some(regions.iter().position(|cells| cells.contains(&cell))? as u8);
    if let Some(labels) = board.cells().map(label).collect() {
        return Ok(Board::with_regions(board.size(), Regions::Irregular(labels))?);
    }
    regions.iter().try_for_each(|cells| board.add_rule(Rule::Distinct { cells: cells.clone() }))?;
    Ok(board)
}

/// Takes the setter's digits and pencil marks, and leaves the player's.
fn fill(board: &mut Board, grid: &Grid) -> Result<()> {
    for &(cell, ref entry) in grid {
        let value = &entry.object["value"];
        if entry.is_on("given")? && !is_off(value) {
            board.set(cell, clues::digit(entry, value)?)?;
        }
        let marks = clues::digits(entry, "givenPencilMarks")?;
        if !marks.is_empty() {
            let digits = marks.into_iter().collect();
            board.add_rule(Rule::Candidates { digits, cells: [cell].into() })?;
        }
    }
    Ok(())
}

/// The board with as much of its solution as is published.
fn solved(puzzle: &Fields, board: &Board) -> Result<Board> {
    let mut solved = board.clone();
    for (cell, digit) in board.cells().zip(published_solution(puzzle)?) {
        let Some(digit) = digit.filter(|&digit| digit != 0) else { continue };
        let digit = clues::digit(puzzle, &digit.into())
            .map_err(|_| ReadErrorKind::WrongSolution(format!("{cell} holds {digit}")))?;
        if let Some(given) = board.get(cell).filter(|&given| given != digit) {
            let problem = format!("{cell} holds {digit}, but {given} is given");
            return Err(ReadErrorKind::WrongSolution(problem));
        }
        solved.set(cell, digit)?;
    }
    Ok(solved)
}

/// An entry for each cell, or nothing. Setters leave cells open with dots and other signs.
fn published_solution(puzzle: &Fields) -> Result<Vec<Option<u32>>> {
    let from_text = |text: &str| -> Vec<_> {
        if text.contains(',') {
            text.split(',').map(|number| number.trim().parse().ok()).collect()
        } else {
            text.chars()
                .filter(|sign| !sign.is_whitespace())
                .map(|sign| sign.to_digit(10))
                .collect()
        }
    };
    let noted = published(puzzle, "solution", "solution")?;
    let (entries, is_text) = match &puzzle.object["solution"] {
        off if is_off(off) => (noted.map(from_text).unwrap_or_default(), true),
        Value::String(text) => (from_text(text), true),
        _ => (puzzle.list("solution")?.iter().map(fields::number).collect(), false),
    };
    match entries.len() {
        length if length == puzzle.size * puzzle.size => Ok(entries),
        // Numbers above 9 that are run together cannot be told apart.
        length if length == 0 || is_text && puzzle.size > 9 => Ok(Vec::new()),
        length => Err(puzzle.fault(format_args!("its solution has {length} cells"))),
    }
}
