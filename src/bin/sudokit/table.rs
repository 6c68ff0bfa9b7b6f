//! Reads CSV and JSON Lines record by record, for the work that needs their columns.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read};

use anyhow::{anyhow, bail, ensure};
use csv::StringRecord;
use serde_json::value::RawValue;
use sudokit::variant::{self, Kind};

use crate::kept::{Value, text_of};
use crate::lines::{Lines, line_ends};
use crate::record::VARIANT_KEYS;
use crate::scan::Entry;

/// The column that `verify` judges. It is never taken for the puzzle.
pub const ANSWER: &str = "answer";
/// Keys with rules, which must not be dropped from a `puzzle` beside them.
const RULE_KEYS: [&str; 5] = ["rules", "ruleset", "regions", "cages", "constraints"];
/// How many lines of titles may stand above the first record.
const MOST_TITLES: usize = 20;
/// A last row that the CSV parser is given, and that ends up inside a field if a quote is open.
const LAST_ROW: &str = "\n\0\n";

type Object<'a> = BTreeMap<String, &'a RawValue>;

/// Whether `text` starts as the output of a command that writes a second board beside the puzzle.
pub fn has_other_boards(text: &str) -> bool {
    let line = text.lines().next().unwrap_or_default();
    let is_header = line.starts_with("puzzle,");
    ["canonical", "input_puzzle", "input_solution"].iter().any(|name| {
        is_header && line.split(',').any(|it| it == *name)
            || line.starts_with('{') && line.contains(&format!("\"{name}\":"))
    })
}

pub struct Table<'a, F> {
    pub kind: Option<Kind>,
    /// The columns whose values are wanted.
    pub columns: &'a [String],
    /// Takes each record, or `None` for a line that is none.
    pub take: F,
}

impl<F: FnMut(Option<(Entry, Vec<Value>)>, &Lines) -> anyhow::Result<()>> Table<'_, F> {
    pub fn read(&mut self, mut lines: Lines) -> anyhow::Result<()> {
        let mut widest = StringRecord::new();
        while let Some(line) = lines.next()? {
            if line.trim_start().starts_with(['{', '[']) {
                return self.read_json(line, lines);
            }
            let split = |delimiter| {
                let header = csv_reader(delimiter, line.as_bytes()).records().next()?.ok()?;
                Some((delimiter, header))
            };
            let splits = [b'\t', b';', b','].into_iter().filter_map(split);
            let known = |header: &StringRecord| {
                let names = self.columns.iter().map(String::as_str).chain(["puzzle"]);
                names.filter(|name| !places(header, name).is_empty()).count()
            };
            match splits.max_by_key(|(_, header)| (known(header), header.len())) {
                Some((delimiter, header)) if known(&header) > 0 => {
                    return self.read_csv(delimiter, &header, lines);
                }
                _ if lines.number > MOST_TITLES => break,
                _ if variant::Board::read_all(&line).next().is_some() => break,
                Some((_, header)) if header.len() > widest.len() => widest = header,
                _ => {}
            }
        }
        match self.columns.first() {
            Some(name) if widest.len() > 1 => Err(no_column(name, &widest)),
            Some(name) if lines.number > 0 => {
                bail!("found no column {name:?}; that takes JSON Lines, or CSV with a header")
            }
            _ => Ok(()),
        }
    }

    fn read_json(&mut self, first: String, mut lines: Lines) -> anyhow::Result<()> {
        let mut is_seen = vec![false; self.columns.len()];
        let mut take = |text: &str, line, lines: &Lines| {
            let text = text.trim().trim_start_matches('\u{feff}');
            if text.is_empty() || text.starts_with('#') {
                return (self.take)(None, lines);
            }
            let (object, board) = match serde_json::from_str::<Object>(text) {
                Ok(object) => (object.clone(), board_in(object, self.columns, self.kind)),
                Err(error) => (Object::new(), Err(format!("not a JSON record: {}", cause(&error)))),
            };
            let value = |(name, is_seen): (&String, &mut bool)| {
                *is_seen |= object.contains_key(name);
                object.get(name).map_or(Value::Missing, |&json| Value::Json(json.to_owned()))
            };
            let values = self.columns.iter().zip(&mut is_seen).map(value).collect();
            (self.take)(Some(record(line, board, values, self.columns, lines)), lines)
        };
        if first.trim_start().starts_with('[') || first.trim() == "{" {
            // An array, or objects over several lines: one document, under the limit of one line.
            let (mut text, mut line, mut counted) = (first, lines.number, 0);
            while let Some(more) = lines.next()? {
                text += &more;
            }
            let objects: Result<Vec<&RawValue>, _> = if text.trim_start().starts_with('[') {
                serde_json::from_str(&text)
            } else {
                serde_json::Deserializer::from_str(&text).into_iter().collect()
            };
            for object in objects.map_err(|error| anyhow!("not JSON: {error}"))? {
                let start = object.get().as_ptr().addr() - text.as_ptr().addr();
                line += line_ends(&text[counted..start]).count();
                counted = start;
                take(&object.get().replace(['\n', '\r'], ""), line, &lines)?;
            }
        } else {
            let mut next = Some(first);
            while let Some(text) = next {
                take(&text, lines.number, &lines)?;
                lines.start_record();
                next = lines.next()?;
            }
        }
        match is_seen.iter().position(|is_seen| !is_seen) {
            Some(nth) => bail!("no record has the key {:?}", self.columns[nth]),
            None => Ok(()),
        }
    }

    fn read_csv(
        &mut self,
        delimiter: u8,
        header: &StringRecord,
        lines: Lines,
    ) -> anyhow::Result<()> {
        let place = |name: &str| match places(header, name)[..] {
            [] => Ok(None),
            [place] => Ok(Some(place)),
            _ => Err(anyhow!("the header has the column {name:?} twice")),
        };
        let wanted = |name: &String| place(name)?.ok_or_else(|| no_column(name, header));
        let wanted = self.columns.iter().map(wanted).collect::<Result<Vec<_>, _>>()?;
        let (puzzle, regions, answer) = (place("puzzle")?, place("regions")?, place(ANSWER)?);

        let feed = Feed { lines, line: Cursor::default(), is_ended: false };
        let (mut csv, mut row) = (csv_reader(delimiter, feed), StringRecord::new());
        while csv.read_record(&mut row)? {
            let Feed { lines, is_ended, .. } = csv.get_mut();
            lines.start_record();
            let is_open = *is_ended && row.as_slice().ends_with(LAST_ROW);
            let text = row.as_slice().strip_suffix(LAST_ROW).map_or(row.as_slice(), str::trim_end);
            let line = lines.number.saturating_sub(line_ends(text).count());
            ensure!(!is_open, "a quote on line {line} is never closed; the rest is not read");
            let is_header = row.as_slice().trim_start_matches('\u{feff}') == header.as_slice();
            if is_header || text.trim().is_empty() || text == LAST_ROW.trim() {
                (self.take)(None, lines)?;
                continue;
            }
            let field = |place: Option<usize>| row.get(place?).filter(|it| !it.trim().is_empty());
            let without = |places: &[usize]| {
                let is_left = |nth| Some(nth) != answer && !places.contains(&nth);
                let rest = row.iter().enumerate().filter(|&(nth, _)| is_left(nth));
                let mut csv = csv::Writer::from_writer(Vec::new());
                csv.write_record(rest.map(|(_, it)| it)).map_err(|error| error.to_string())?;
                let bytes = csv.into_inner().map_err(|error| error.to_string())?;
                board(&String::from_utf8_lossy(&bytes), self.kind)
            };
            let board = if (header.len()..row.len()).any(|nth| field(Some(nth)).is_some()) {
                Err(format!("the row has {} fields, but the header {}", row.len(), header.len()))
            } else if puzzle.is_some() {
                let text = field(puzzle).unwrap_or_default();
                let with_regions = field(regions).map(|regions| format!("{text}\n{regions}"));
                board(with_regions.as_deref().unwrap_or(text), self.kind)
            } else {
                without(&wanted).or_else(|_| without(&[]))
            };
            let value =
                |&nth: &usize| row.get(nth).map_or(Value::Missing, |it| Value::Text(it.into()));
            let values = wanted.iter().map(value).collect();
            (self.take)(Some(record(line, board, values, self.columns, lines)), lines)?;
        }
        Ok(())
    }
}

fn record(
    line: usize,
    board: Result<variant::Board, String>,
    values: Vec<Value>,
    columns: &[String],
    lines: &Lines,
) -> (Entry, Vec<Value>) {
    let is_lost = |(name, value): &(&String, &Value)| {
        lines.is_damaged && *name != ANSWER && value.text().contains(char::REPLACEMENT_CHARACTER)
    };
    let board = match columns.iter().zip(&values).find(is_lost) {
        Some((name, _)) => Err(format!("the text of {name:?} is not UTF-8; save the file as that")),
        None => board,
    };
    (Entry { line, column: None, board }, values)
}

/// The one board of a field.
fn board(text: &str, kind: Option<Kind>) -> Result<variant::Board, String> {
    let board = match (kind, text.parse::<sudokit::Board>()) {
        (None, Ok(board)) => return Ok(board.into()),
        (None, _) => variant::Board::read(text),
        (Some(kind), _) => variant::Board::read_as(text, kind),
    };
    board.map_err(|error| error.kind().to_string())
}

/// The board of a variant's own keys, or else of `puzzle`, or else of the other keys.
fn board_in(
    mut object: Object,
    wanted: &[String],
    kind: Option<Kind>,
) -> Result<variant::Board, String> {
    object.remove(ANSWER);
    let of_keys = |is_used: &dyn Fn(&str) -> bool| {
        let part = BTreeMap::from_iter(object.iter().filter(|(key, _)| is_used(key)));
        board(&serde_json::to_string(&part).map_err(|error| error.to_string())?, kind)
    };
    let is_filled = |json: &&RawValue| !["", "[]", "{}"].contains(&&*text_of(json));
    let has_rules = RULE_KEYS.iter().any(|&key| object.get(key).is_some_and(is_filled));
    let has_givens = object.get("givens").is_some_and(|json| json.get().starts_with('['));
    match object.get("puzzle") {
        _ if has_givens && object.contains_key("size") => {
            of_keys(&|key| VARIANT_KEYS.contains(&key))
        }
        Some(_) if has_rules => of_keys(&|key| key == "puzzle" || RULE_KEYS.contains(&key)),
        Some(puzzle) => board(&text_of(puzzle), kind),
        None if has_rules || object.contains_key("size") => of_keys(&|_| true),
        None => of_keys(&|key| wanted.iter().all(|it| it != key)).or_else(|_| of_keys(&|_| true)),
    }
}

/// The parser counts lines from the start of the record, not of the file.
fn cause(error: &serde_json::Error) -> String {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    format!("{cause:.200}, at its byte {}", error.column())
}

/// The columns of this name, or else those that differ from it only in case and space.
fn places(header: &StringRecord, name: &str) -> Vec<usize> {
    let all = |is_it: &dyn Fn(&str) -> bool| {
        Vec::from_iter((0..header.len()).filter(|&nth| is_it(&header[nth])))
    };
    let exact = all(&|it| it == name);
    if exact.is_empty() { all(&|it| it.trim().eq_ignore_ascii_case(name)) } else { exact }
}

fn no_column(name: &str, header: &StringRecord) -> anyhow::Error {
    anyhow!("found no column {name:?} among {:.200}", Vec::from_iter(header).join(", "))
}

fn csv_reader<R: Read>(delimiter: u8, source: R) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).from_reader(source)
}

/// Gives the CSV parser a line at a time, so that the number of its line is known.
struct Feed {
    lines: Lines,
    line: Cursor<String>,
    is_ended: bool,
}

impl Read for Feed {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.line.position() == self.line.get_ref().len() as u64 && !self.is_ended {
            let line = self.lines.next()?;
            self.is_ended = line.is_none();
            self.line = Cursor::new(line.unwrap_or_else(|| LAST_ROW.into()));
        }
        self.line.read(buffer)
    }
}
