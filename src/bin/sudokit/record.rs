//! One result in each of the formats.

use std::array;
use std::borrow::Cow;
use std::fmt::Display;
use std::io::{self, Write};

use serde::{Serialize, Serializer};
use sudokit::variant::{About, Board, Field as Value, Step, Svg};
use sudokit::{Language, Rating};

use crate::fault::NO_ROOM;
use crate::kept::{self, inert};
use crate::options::Format;

pub type Columns = &'static [&'static str];

/// The keys that a variant has in JSON in place of `puzzle`.
const VARIANT_KEYS: Columns = &["version", "size", "grids", "regions", "givens", "rules"];

/// The value of a column in CSV and JSON Lines.
pub enum Field<'a> {
    /// As the first field in JSON, a variant gives the keys of its own record instead.
    Puzzle(&'a Board),
    /// The line of a classic board, and the numbers of any other.
    Solution(&'a Board),
    Text(&'a dyn Display),
    Flag(bool),
    Number(u64),
    /// The number, without the mark of a lower bound.
    Rating(Rating),
    /// An array in JSON. In CSV the items share a field, with this between them.
    List(&'a [String], &'a str),
    /// Objects in JSON, and in CSV a line of words for each.
    Steps(&'a [Step]),
    /// As JSON, also in CSV, where `null` is an empty field.
    Data(&'a serde_json::Value),
    Kept(&'a Value),
    /// `null` in JSON, and an empty field in CSV.
    Missing,
}

/// What all the records of a run have in common.
pub struct Layout {
    pub format: Format,
    columns: Vec<&'static str>,
    /// The names under which kept columns are written.
    kept: Vec<String>,
}

impl Layout {
    /// The columns `keep` come last, and take no name of `columns` or `reserved`.
    pub fn new(
        format: Format,
        columns: &[&'static str],
        keep: &[String],
        reserved: &[&str],
    ) -> Self {
        let keys = if format == Format::Jsonl { VARIANT_KEYS } else { &[] };
        let is_taken =
            |name: &str| [columns, keys, reserved].iter().any(|names| names.contains(&name));
        Self { format, columns: columns.into(), kept: kept::output_names(keep, is_taken) }
    }

    /// An empty collection, with room for so many lines.
    pub fn records(&self, expected: usize) -> Records<'_> {
        let bytes = Vec::with_capacity(expected * 82);
        let sink = match self.format {
            Format::Csv => Sink::Csv(Box::new(csv::Writer::from_writer(bytes))),
            _ => Sink::Plain(bytes),
        };
        Records { layout: self, sink, scratch: Vec::new(), count: 0 }
    }

    /// The names of the columns, if the format has them at the top.
    pub fn header(&self) -> io::Result<Vec<u8>> {
        let mut records = self.records(0);
        if let Sink::Csv(csv) = &mut records.sink {
            self.names().try_for_each(|name| csv.write_field(inert(name).as_bytes()))?;
            csv.write_record(None::<&[u8]>)?;
        }
        records.into_bytes()
    }

    fn names(&self) -> impl Iterator<Item = &str> {
        self.columns.iter().copied().chain(self.kept.iter().map(String::as_str))
    }

    /// The board with as much of what came with it as has no column of its own.
    fn trimmed<'b>(&self, board: &'b Board) -> Cow<'b, Board> {
        if !board.about().has_words() {
            return Cow::Borrowed(board);
        }
        let mut about = board.about().clone();
        for name in self.names() {
            match name {
                "title" => about.title = None,
                "author" => about.author = None,
                "rules_text" => about.rules_text = None,
                "solution" => about.solution = None,
                _ => {}
            }
        }
        Cow::Owned(board.clone().with_about(about))
    }
}

/// Collects records in memory, so that each thread can format its own.
pub struct Records<'a> {
    layout: &'a Layout,
    sink: Sink,
    scratch: Vec<u8>,
    count: usize,
}

enum Sink {
    Plain(Vec<u8>),
    Csv(Box<csv::Writer<Vec<u8>>>),
}

impl<'a> Records<'a> {
    /// The place for the next record, which ends in the values `kept`.
    pub fn row<'r>(&'r mut self, kept: &'r [Value]) -> Row<'r, 'a> {
        Row { records: self, kept }
    }

    pub fn count(&self) -> usize {
        self.count
    }

    /// How many bytes the records so far take.
    pub fn end(&mut self) -> io::Result<usize> {
        match &mut self.sink {
            Sink::Plain(bytes) => Ok(bytes.len()),
            Sink::Csv(csv) => csv.flush().map(|()| csv.get_ref().len()),
        }
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        match self.sink {
            Sink::Plain(bytes) => Ok(bytes),
            Sink::Csv(csv) => csv.into_inner().map_err(|error| error.into_error()),
        }
    }
}

pub struct Row<'r, 'a> {
    records: &'r mut Records<'a>,
    kept: &'r [Value],
}

/// Further keys for JSON, which has no header to keep to.
type Details<'a> = &'a [Option<(&'a str, Field<'a>)>];

impl Row<'_, '_> {
    /// Adds `board` with `note` after it, or else `fields`, one for each column. Fails, and adds
    /// nothing, if the format cannot hold the board.
    pub fn add(
        self,
        board: &Board,
        note: Option<&dyn Display>,
        fields: &[Field],
    ) -> io::Result<()> {
        self.add_with(Some(board), note, fields, &[])
    }

    /// Like [`add`](Self::add). Without a board, text has the note alone.
    pub fn add_with(
        self,
        board: Option<&Board>,
        note: Option<&dyn Display>,
        fields: &[Field],
        details: Details,
    ) -> io::Result<()> {
        let Records { layout, sink, scratch, count } = self.records;
        let fields = &fields[..fields.len().min(layout.columns.len())];
        let kept = &self.kept[..layout.kept.len()];
        match (sink, layout.format, board) {
            (Sink::Csv(csv), ..) => {
                for field in fields {
                    csv.write_field(field.text(scratch)?)?;
                }
                for value in kept {
                    csv.write_field(Field::Kept(value).text(scratch)?)?;
                }
                csv.write_record(None::<&[u8]>)?;
            }
            (Sink::Plain(out), Format::Jsonl, _) => {
                let puzzle = match fields {
                    [Field::Puzzle(board), ..] => Some(layout.trimmed(board)),
                    _ => None,
                };
                let object = Object { layout, skipped: 0, fields, details, about: None, kept };
                match puzzle.as_deref() {
                    Some(board) if board.to_classic().is_none() => {
                        let rest = Object { skipped: 1, ..object };
                        serde_json::to_writer(&mut *out, &VariantObject { board, rest })?;
                    }
                    classic => {
                        let about = classic.map(Board::about).filter(|about| about.has_words());
                        serde_json::to_writer(&mut *out, &Object { about, ..object })?;
                    }
                }
                out.push(b'\n');
            }
            (Sink::Plain(out), Format::Svg, Some(board)) => {
                let givens = if let [Field::Puzzle(givens), ..] = fields { givens } else { board };
                if givens.may_lack_a_rule() {
                    return Err(io::Error::other(format!("--format svg {NO_ROOM}")));
                }
                write!(out, "{}", Svg::new(givens).entries(board).captioned())?;
            }
            (Sink::Plain(out), format @ (Format::Grid | Format::Frame), Some(solution))
                if matches!(fields, [_, Field::Solution(_)]) =>
            {
                let digits = solution.to_digits();
                match format {
                    Format::Grid => write!(out, "{digits:#}\n\n")?,
                    _ => write!(out, "{}\n\n", digits.framed())?,
                }
            }
            (Sink::Plain(out), format, Some(board)) => text(out, format, board, note)?,
            (Sink::Plain(out), _, None) => writeln!(out, "{}", note.unwrap_or(&""))?,
        }
        *count += 1;
        Ok(())
    }
}

fn text(
    out: &mut Vec<u8>,
    format: Format,
    board: &Board,
    note: Option<&dyn Display>,
) -> io::Result<()> {
    match (format, line(board)) {
        (Format::Grid, _) => write!(out, "{board:#}")?,
        (Format::Frame, _) => write!(out, "{}", board.framed())?,
        (Format::Words, _) => out.extend(board.to_words(&Language::ENGLISH).bytes()),
        (Format::Fpuzzles, _) => out.extend(board.to_fpuzzles().map_err(io::Error::other)?.bytes()),
        (Format::Link, _) => out.extend(board.to_link().map_err(io::Error::other)?.bytes()),
        (_, Some(line)) => out.extend_from_slice(&line),
        (_, None) => write!(out, "{board}")?,
    }
    let is_grid = matches!(format, Format::Grid | Format::Frame | Format::Words);
    match note {
        // Between records, a line of words would be taken for a damaged one.
        Some(note) if out.ends_with(b"}") => {
            write!(out, " {}", note.to_string().replace('\n', "\n#"))?;
        }
        Some(note) if is_grid => write!(out, "\n{note}")?,
        Some(note) => write!(out, " {note}")?,
        None => {}
    }
    out.write_all(if is_grid { b"\n\n" } else { b"\n" })
}

/// The line of a classic board, which stands for it in every table. It is what `Display` writes,
/// whose machinery would take a third as long as solving.
#[inline]
fn line(board: &Board) -> Option<[u8; 81]> {
    let is_line = board.to_classic().is_some() && !board.may_lack_a_rule();
    let digits = <&[u8; 81]>::try_from(board.digits()).ok().filter(|_| is_line)?;
    Some(array::from_fn(|cell| if digits[cell] == 0 { b'.' } else { b'0' + digits[cell] }))
}

impl Field<'_> {
    /// The field in CSV.
    fn text<'s>(&self, scratch: &'s mut Vec<u8>) -> io::Result<&'s [u8]> {
        fn joined<T: ToString>(items: &[T], between: &str) -> Vec<u8> {
            Vec::from_iter(items.iter().map(T::to_string)).join(between).into()
        }
        scratch.clear();
        match self {
            Self::Puzzle(board) => match line(board) {
                Some(line) => scratch.extend_from_slice(&line),
                None => write!(scratch, "{board}")?,
            },
            Self::Solution(board) => match line(board) {
                Some(line) => scratch.extend_from_slice(&line),
                None => scratch.extend(joined(board.digits(), " ")),
            },
            Self::Text(text) => write!(scratch, "{text}")?,
            Self::Flag(flag) => write!(scratch, "{flag}")?,
            Self::Number(number) => write!(scratch, "{number}")?,
            Self::Rating(rating) => write!(scratch, "{}", Rating::from_tenths(rating.tenths()))?,
            Self::List(items, between) => scratch.extend(items.join(between).bytes()),
            Self::Steps(steps) => scratch.extend(joined(steps, "\n")),
            Self::Kept(value) => scratch.extend(inert(&value.text()).bytes()),
            Self::Missing | Self::Data(serde_json::Value::Null) => {}
            Self::Data(data) => write!(scratch, "{data}")?,
        }
        Ok(scratch)
    }
}

/// The field in JSON.
impl Serialize for Field<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Puzzle(board) => match board.to_classic() {
                Some(classic) => classic.serialize(serializer),
                None => board.serialize(serializer),
            },
            Self::Solution(board) => match board.to_classic() {
                Some(classic) => classic.serialize(serializer),
                None => board.to_digits().serialize(serializer),
            },
            Self::Text(text) => serializer.collect_str(text),
            Self::Flag(flag) => flag.serialize(serializer),
            Self::Number(number) => number.serialize(serializer),
            Self::Rating(rating) => serializer.serialize_f64(f64::from(rating.tenths()) / 10.0),
            Self::List(items, _) => items.serialize(serializer),
            Self::Steps(steps) => steps.serialize(serializer),
            Self::Data(data) => data.serialize(serializer),
            Self::Kept(value) => value.serialize(serializer),
            Self::Missing => serializer.serialize_none(),
        }
    }
}

/// A record in JSON, without its first `skipped` fields.
struct Object<'a> {
    layout: &'a Layout,
    skipped: usize,
    fields: &'a [Field<'a>],
    details: Details<'a>,
    /// What came with a classic puzzle. A variant has that in its own record.
    about: Option<&'a About>,
    kept: &'a [Value],
}

impl Serialize for Object<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeMap;

        let mut map = serializer.serialize_map(None)?;
        for (name, field) in self.layout.columns.iter().zip(self.fields).skip(self.skipped) {
            map.serialize_entry(name, field)?;
        }
        for (name, field) in self.details.iter().flatten() {
            map.serialize_entry(name, field)?;
        }
        if let Some(About { title, author, rules_text, solution, .. }) = self.about {
            let solution =
                solution.as_ref().map(|digits| digits.iter().map(u8::to_string).collect());
            let names = ["title", "author", "rules_text", "solution"];
            for (name, text) in names.into_iter().zip([title, author, rules_text, &solution]) {
                text.iter().try_for_each(|text| map.serialize_entry(name, text))?;
            }
        }
        for (name, value) in self.layout.kept.iter().zip(self.kept) {
            map.serialize_entry(name, value)?;
        }
        map.end()
    }
}

#[derive(Serialize)]
struct VariantObject<'a> {
    #[serde(flatten)]
    board: &'a Board,
    #[serde(flatten)]
    rest: Object<'a>,
}
