//! One result in each of the formats.

use std::fmt::Display;
use std::io::{self, Write};

use sudokit::Board;

use crate::arguments::Format;

pub type Columns = &'static [&'static str];

/// The value of a column in CSV and JSON Lines.
pub enum Field<'a> {
    Text(&'a dyn Display),
    /// A number, `true` or `false`.
    Bare(&'a dyn Display),
    /// An array in JSON. In CSV the items share a field, with this between them.
    List(&'a [String], &'a str),
}

/// Collects records in memory, so that each thread can format its own.
pub struct Records {
    format: Format,
    columns: Columns,
    sink: Sink,
    scratch: Vec<u8>,
}

enum Sink {
    Plain(Vec<u8>),
    Csv(Box<csv::Writer<Vec<u8>>>),
}

impl Records {
    pub fn new(format: Format, columns: Columns, expected: usize) -> Self {
        let bytes = Vec::with_capacity(expected * 82);
        let sink = match format {
            Format::Csv => Sink::Csv(Box::new(csv::Writer::from_writer(bytes))),
            _ => Sink::Plain(bytes),
        };
        Self { format, columns, sink, scratch: Vec::new() }
    }

    /// Whether the format shows the fields, rather than a board and a note.
    pub fn has_fields(&self) -> bool {
        matches!(self.format, Format::Csv | Format::Jsonl)
    }

    /// Names the columns, if the format does so at the top.
    pub fn header(&mut self) -> io::Result<()> {
        match &mut self.sink {
            Sink::Csv(csv) => Ok(csv.write_record(self.columns)?),
            Sink::Plain(_) => Ok(()),
        }
    }

    /// Adds `board` with `note` after it, or else `fields`, one for each column.
    pub fn add(
        &mut self,
        board: &Board,
        note: Option<&dyn Display>,
        fields: &[Field],
    ) -> io::Result<()> {
        let out = match &mut self.sink {
            Sink::Plain(out) => out,
            Sink::Csv(csv) => {
                for field in fields {
                    csv.write_field(field.text(&mut self.scratch)?)?;
                }
                return Ok(csv.write_record(None::<&[u8]>)?);
            }
        };
        match (self.format, note) {
            (Format::Jsonl, _) => json(out, self.columns.iter().zip(fields)),
            (Format::Grid, None) => writeln!(out, "{board:#}\n"),
            (Format::Grid, Some(note)) => writeln!(out, "{board:#}\n{note}\n"),
            (Format::Frame, None) => writeln!(out, "{}\n", board.framed()),
            (Format::Frame, Some(note)) => writeln!(out, "{}\n{note}\n", board.framed()),
            (_, None) => {
                // As `Display` writes it, whose machinery would take a third as long as solving.
                let mut line = [b'\n'; 82];
                for (symbol, cell) in line.iter_mut().zip(&<[u8; 81]>::from(*board)) {
                    *symbol = if *cell == 0 { b'.' } else { b'0' + cell };
                }
                out.write_all(&line)
            }
            (_, Some(note)) => writeln!(out, "{board} {note}"),
        }
    }

    pub fn into_bytes(self) -> io::Result<Vec<u8>> {
        match self.sink {
            Sink::Plain(bytes) => Ok(bytes),
            Sink::Csv(csv) => csv.into_inner().map_err(|error| error.into_error()),
        }
    }
}

impl Field<'_> {
    fn text<'s>(&self, scratch: &'s mut Vec<u8>) -> io::Result<&'s [u8]> {
        scratch.clear();
        match self {
            Self::Text(value) | Self::Bare(value) => write!(scratch, "{value}")?,
            Self::List(items, between) => scratch.extend(items.join(between).bytes()),
        }
        Ok(scratch)
    }
}

fn json<'a>(
    out: &mut Vec<u8>,
    fields: impl Iterator<Item = (&'a &'a str, &'a Field<'a>)>,
) -> io::Result<()> {
    for (nth, (name, field)) in fields.enumerate() {
        write!(out, "{}\"{name}\":", if nth == 0 { '{' } else { ',' })?;
        match field {
            Field::Text(text) => serde_json::to_writer(&mut *out, &format_args!("{text}"))?,
            Field::Bare(value) => write!(out, "{value}")?,
            Field::List(items, _) => serde_json::to_writer(&mut *out, items)?,
        }
    }
    writeln!(out, "}}")
}
