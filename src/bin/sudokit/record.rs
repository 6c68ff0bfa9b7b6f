//! One result in each of the formats.

use std::fmt::Display;
use std::io::{self, Write};

use crate::arguments::Format;
use crate::board::AnyBoard;

pub type Columns = &'static [&'static str];

/// The value of a column in CSV and JSON Lines.
pub enum Field<'a> {
    /// In JSON, a variant gives the keys of its own record instead.
    Puzzle(&'a AnyBoard),
    /// The line of a classic board, and the numbers of any other.
    Solution(&'a AnyBoard),
    Text(&'a dyn Display),
    /// What is JSON as it stands, such as a number or `true`.
    Bare(&'a dyn Display),
    /// An array in JSON. In CSV the items share a field, with this between them.
    List(&'a [String], &'a str),
    /// `null` in JSON, and an empty field in CSV.
    Missing,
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

    /// Names the columns, if the format does so at the top.
    pub fn header(&mut self) -> io::Result<()> {
        match &mut self.sink {
            Sink::Csv(csv) => Ok(csv.write_record(self.columns)?),
            Sink::Plain(_) => Ok(()),
        }
    }

    /// Adds `board` with `note` after it, or else `fields`, one for each column. Fails, and adds
    /// nothing, if the format cannot hold the board.
    pub fn add(
        &mut self,
        board: &AnyBoard,
        note: Option<&dyn Display>,
        fields: &[Field],
    ) -> io::Result<()> {
        self.add_with(board, note, fields, [])
    }

    /// Like [`add`](Self::add), with further keys for JSON, which has no header to keep to.
    pub fn add_with<'a>(
        &mut self,
        board: &AnyBoard,
        note: Option<&dyn Display>,
        fields: &'a [Field<'a>],
        details: impl IntoIterator<Item = &'a (&'a str, Field<'a>)>,
    ) -> io::Result<()> {
        let fields = self.columns.iter().copied().zip(fields);
        let out = match &mut self.sink {
            Sink::Plain(out) => out,
            Sink::Csv(csv) => {
                for (_, field) in fields {
                    csv.write_field(field.text(&mut self.scratch)?)?;
                }
                return Ok(csv.write_record(None::<&[u8]>)?);
            }
        };
        match (self.format, board) {
            (Format::Jsonl, _) => {
                let details = details.into_iter().map(|(name, field)| (*name, field));
                return json(out, fields.chain(details));
            }
            (Format::Grid, _) => write!(out, "{board:#}")?,
            (Format::Frame, _) => write!(out, "{}", board.framed())?,
            (Format::Fpuzzles, _) => {
                out.extend(board.to_variant().to_fpuzzles().map_err(io::Error::other)?.bytes());
            }
            (Format::Link, _) => {
                out.extend(board.to_variant().to_link().map_err(io::Error::other)?.bytes());
            }
            (_, AnyBoard::Classic(board)) => {
                // As `Display` writes it, whose machinery would take a third as long as solving.
                let symbol = |cell| if cell == 0 { b'.' } else { b'0' + cell };
                out.extend_from_slice(&<[u8; 81]>::from(*board).map(symbol));
            }
            (_, AnyBoard::Variant(board)) => write!(out, "{board}")?,
        }
        let is_grid = matches!(self.format, Format::Grid | Format::Frame);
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
            Self::Solution(AnyBoard::Variant(board)) => {
                let numbers: Vec<_> = board.digits().iter().map(u8::to_string).collect();
                scratch.extend(numbers.join(" ").bytes());
            }
            Self::Puzzle(board) | Self::Solution(board) => write!(scratch, "{board}")?,
            Self::Missing => {}
            Self::Text(value) | Self::Bare(value) => write!(scratch, "{value}")?,
            Self::List(items, between) => scratch.extend(items.join(between).bytes()),
        }
        Ok(scratch)
    }
}

fn json<'a>(
    out: &mut Vec<u8>,
    fields: impl Iterator<Item = (&'a str, &'a Field<'a>)>,
) -> io::Result<()> {
    for (nth, (name, field)) in fields.enumerate() {
        out.push(if nth == 0 { b'{' } else { b',' });
        if let Field::Puzzle(AnyBoard::Variant(board)) = field {
            let record = serde_json::to_vec(board)?;
            out.extend(&record[1..record.len() - 1]);
            continue;
        }
        write!(out, "\"{name}\":")?;
        match field {
            Field::Solution(AnyBoard::Variant(board)) => {
                serde_json::to_writer(&mut *out, board.digits())?;
            }
            Field::Puzzle(board) | Field::Solution(board) => write!(out, "\"{board}\"")?,
            Field::Missing => write!(out, "null")?,
            Field::Text(text) => serde_json::to_writer(&mut *out, &format_args!("{text}"))?,
            Field::Bare(value) => write!(out, "{value}")?,
            Field::List(items, _) => serde_json::to_writer(&mut *out, items)?,
        }
    }
    writeln!(out, "}}")
}
