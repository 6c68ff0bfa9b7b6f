use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::str::FromStr;

use super::error::ParseGameError;
use super::error::ParseGameErrorKind::{self as Kind, *};
use super::format::{MOST_BYTES, TITLE, VERSION, checksum, name};
use crate::game::grid::Grid;
use crate::game::history::{Full, History};
use crate::game::moves::MOST_CHANGES;
use crate::game::play::Game;
use crate::game::playable::{BadValue, Form, Playable};
use crate::game::state::{Layer, Mask, Slot};

/// A line's number and its text, which is trimmed and not empty.
type Line<'a> = (usize, &'a str);

/// Loads what `Display` writes, and checks the puzzle and every move. CRLF, a byte order mark,
/// blank lines and white space around lines make no difference.
impl<P: Playable> FromStr for Game<P> {
    type Err = ParseGameError;

    fn from_str(text: &str) -> Result<Self, ParseGameError> {
        if text.len() > MOST_BYTES {
            return Err(at(1, TooLarge));
        }
        let lines = text.trim_start_matches('\u{feff}').lines().map(str::trim);
        let lines = (1..).zip(lines).filter(|(_, line)| !line.is_empty());
        let first = lines.clone().next().ok_or(at(1, NotASave))?;
        let last = lines.clone().last().unwrap_or(first);
        let form = form_in_title::<P>(first.1, first == last).map_err(|kind| at(first.0, kind))?;

        let is_end = |line: &Line| value(line.1, "end").is_some_and(|sum| sum.len() >= 8);
        let end = lines.clone().find(is_end).ok_or(at(last.0, CutShort))?;
        if let Some((number, _)) = lines.clone().find(|line| line.0 > end.0) {
            return Err(at(number, Damaged("there is text after the end of the save".into())));
        }
        let lines = lines.take_while(|line| line.0 < end.0);

        let mut body = lines.clone().skip(1);
        let grid = Grid::new(puzzle(form, &mut body, end)?);
        let history = history(&grid, body)?;
        if value(end.1, "end") != Some(&format!("{:08x}", checksum(lines.map(|line| line.1)))) {
            return Err(at(end.0, Checksum));
        }
        Ok(Self::resume(grid, history))
    }
}

const fn at(line: usize, kind: Kind) -> ParseGameError {
    ParseGameError { line, kind }
}

/// What follows `key` on a line that starts with it.
fn value<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    line.strip_prefix(key)?.strip_prefix(' ')
}

fn form_in_title<P: Playable>(line: &str, is_last: bool) -> Result<Form, Kind> {
    let starts = |form: &Form| format!("{TITLE} {VERSION} {}", form.name()).starts_with(line);
    if is_last && P::FORMS.iter().any(starts) {
        return Err(CutShort);
    }
    // A later version may have changed everything after its number.
    let rest = value(line, TITLE).ok_or(NotASave)?;
    let (version, kind) = rest.split_once(' ').unwrap_or((rest, ""));
    let version = version.parse().map_err(|_| NotASave)?;
    if version != VERSION {
        return Err(Version(version));
    }
    let found = Form::ALL.into_iter().find(|form| form.name() == kind).ok_or(NotASave)?;
    if !P::FORMS.contains(&found) {
        return Err(OtherKind { found: found.name(), expected: P::FORMS[0].name() });
    }
    Ok(found)
}

fn puzzle<'a, P: Playable>(
    form: Form,
    lines: &mut impl Iterator<Item = Line<'a>>,
    end: Line<'a>,
) -> Result<P, ParseGameError> {
    let (mut numbers, mut values) = (Vec::new(), Vec::new());
    for key in form.keys() {
        let (number, line) = lines.next().unwrap_or(end);
        values
            .push(value(line, key).ok_or_else(|| at(number, expected(&format!("`{key}`"), line)))?);
        numbers.push(number);
    }
    P::from_values(form, &values)
        .map_err(|BadValue { place, cause }| at(numbers[place], Damaged(cause)))
}

fn history<'a, P: Playable>(
    grid: &Grid<P>,
    lines: impl Iterator<Item = Line<'a>>,
) -> Result<History, ParseGameError> {
    let (mut history, mut undone) = (History::new(grid.start()), 0);
    for (number, line) in lines {
        let changes = match (value(line, "move"), value(line, "undone")) {
            (Some(changes), _) if undone == 0 => changes,
            (_, Some(changes)) => {
                undone += 1;
                changes
            }
            _ if undone == 0 => return Err(at(number, expected("`move` or `undone`", line))),
            _ => return Err(at(number, expected("`undone`", line))),
        };
        let writes = changes.split(',').take(MOST_CHANGES + 1).map(|text| change(grid, text));
        let writes = writes.collect::<Result<Vec<_>, _>>().map_err(|kind| at(number, kind))?;
        history.push(&writes).map_err(|Full| at(number, TooLarge))?;
    }
    for _ in 0..undone {
        history.undo();
    }
    Ok(history)
}

/// Reads a cell, a layer and its digits, such as `r1c2 centre 4 7`.
fn change<P: Playable>(grid: &Grid<P>, text: &str) -> Result<(Slot, Mask), Kind> {
    let mut words = text.split_whitespace();
    let [cell, layer] = [(); 2].map(|()| words.next().unwrap_or_default());
    let cell = cell.parse().map_err(|_| expected("a cell", cell))?;
    let index = grid.open(cell).map_err(|error| Damaged(error.to_string()))?;
    let known = Layer::ALL.into_iter().find(|&known| name(known) == layer);
    let layer = known.ok_or_else(|| expected("`entry`, `corner`, `centre` or `struck`", layer))?;
    let digits = words.try_fold(0, |digits: Mask, word| {
        let digit = word.parse().ok().and_then(|digit| grid.mask(digit));
        let error = || expected(&format!("a digit from 1 to {}", grid.side), word);
        digit.map(|digit| digits | digit).ok_or_else(error)
    })?;
    if layer == Layer::Entry && digits.count_ones() > 1 {
        return Err(Damaged(format!("{cell} has several entries")));
    }
    Ok(((index, layer), digits))
}

fn expected(what: &str, found: &str) -> Kind {
    let start: String = found.chars().take(20).collect();
    Damaged(format!("expected {what}, not {start:?}"))
}
