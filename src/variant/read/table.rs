//! Tables with a puzzle in each row, whose fields are parted by commas, semicolons or tabs.

use alloc::boxed::Box;
use alloc::string::String;
use alloc::vec::Vec;
use alloc::{format, vec};

use csv_core::{ReadRecordResult, ReaderBuilder};

use super::keys::Role;
use super::members::{Member, Value};
use crate::variant::format::ReadErrorKind;

const DELIMITERS: [u8; 3] = [b'\t', b';', b','];

pub struct Table {
    parser: Parser,
    /// The names of the columns. There are none without a header.
    names: Vec<String>,
    roles: Vec<Role>,
    /// Whether a row has shown that this is a table of puzzles, and no title above a sheet.
    pub is_confirmed: bool,
}

struct Parser {
    csv: Box<csv_core::Reader>,
    delimiter: u8,
    /// The fields of the last row one after another, and where each ends.
    bytes: Vec<u8>,
    ends: Vec<usize>,
}

/// The fields of a row.
pub struct Row<'a> {
    text: &'a str,
    ends: &'a [usize],
    /// How many bytes it takes, without the end of its last line.
    pub len: usize,
}

impl<'a> Row<'a> {
    pub fn fields(&self) -> impl Iterator<Item = &'a str> + Clone + use<'a> {
        let (text, starts) = (self.text, [&0].into_iter().chain(self.ends));
        starts.zip(self.ends).map(move |(&start, &end)| &text[start..end])
    }

    /// Whether the fields from this place on are all empty.
    pub fn is_blank_from(&self, place: usize) -> bool {
        let start = self.ends.get(..place).map(|before| before.last().copied().unwrap_or(0));
        start.is_none_or(|start| self.text[start..].trim_start().is_empty())
    }
}

impl Parser {
    fn new(delimiter: u8) -> Self {
        let csv = Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        Self { csv, delimiter, bytes: vec![0; 1024], ends: vec![0; 32] }
    }

    /// The row that starts `text`, which is whole lines. `None` if a quote in it is not closed.
    fn row(&mut self, text: &str) -> Option<Row<'_>> {
        let (mut read, mut written, mut fields) = (0, 0, 0);
        loop {
            let rest = text.as_bytes().get(read..).filter(|rest| !rest.is_empty());
            let Some(rest) = rest else {
                self.csv.reset();
                return None;
            };
            let (result, more_read, more_written, more_fields) =
                self.csv.read_record(rest, &mut self.bytes[written..], &mut self.ends[fields..]);
            (read, written, fields) =
                (read + more_read, written + more_written, fields + more_fields);
            match result {
                ReadRecordResult::OutputFull => self.bytes.resize(2 * self.bytes.len(), 0),
                ReadRecordResult::OutputEndsFull => self.ends.resize(2 * self.ends.len(), 0),
                ReadRecordResult::InputEmpty => {}
                ReadRecordResult::Record | ReadRecordResult::End => break,
            }
        }
        let text = str::from_utf8(&self.bytes[..written]).ok()?;
        Some(Row { text, ends: &self.ends[..fields], len: read - 1 })
    }
}

impl Table {
    /// The table that `line` is the header of, if it names the puzzle, a rule or a `wanted` column.
    pub fn headed_by(line: &str, wanted: &[String]) -> Option<Self> {
        let is_known = |name: &str| {
            let name = name.trim_matches([' ', '"', '\u{feff}']);
            name.len() <= 32 && Role::of(name).heads_a_table()
                || wanted.iter().any(|wanted| name.eq_ignore_ascii_case(wanted))
        };
        let names = || line.split([',', ';', '\t']);
        let is_cells = |name: &str| {
            name.bytes().filter(|byte| byte.is_ascii_digit() || *byte == b'.').count() >= 10
        };
        if line.starts_with('#')
            || wanted.is_empty() && names().nth(1).is_none()
            || names().any(is_cells)
            || !names().any(is_known)
        {
            return None;
        }
        let tables =
            DELIMITERS.into_iter().filter_map(|delimiter| Self::with_names(line, delimiter));
        let known = |table: &Self| table.names.iter().filter(|name| is_known(name)).count();
        tables
            .filter(|table| known(table) > 0)
            .max_by_key(|table| (known(table), table.names.len()))
    }

    /// The widest reading of `line` as the names of columns.
    pub fn names_in(line: &str) -> Vec<String> {
        let tables =
            DELIMITERS.into_iter().filter_map(|delimiter| Self::with_names(line, delimiter));
        tables.map(|table| table.names).max_by_key(Vec::len).unwrap_or_default()
    }

    fn with_names(line: &str, delimiter: u8) -> Option<Self> {
        let mut parser = Parser::new(delimiter);
        let line = format!("{}\n", line.trim_start_matches('\u{feff}'));
        let names: Vec<String> = parser.row(&line)?.fields().map(Into::into).collect();
        let roles = names.iter().map(|name| Role::of(name)).collect();
        Some(Self { parser, names, roles, is_confirmed: false })
    }

    /// A table without a header, if `line` has a record in a quoted field.
    pub fn of_records(line: &str) -> Option<Self> {
        let (before, _) = line.split_once("\"{\"\"")?;
        let delimiter = before.bytes().next_back().filter(|byte| DELIMITERS.contains(byte));
        let parser = Parser::new(delimiter.unwrap_or(b','));
        Some(Self { parser, names: Vec::new(), roles: Vec::new(), is_confirmed: true })
    }

    pub fn has_header(&self) -> bool {
        !self.names.is_empty()
    }

    /// Whether `line` has more than one field, or opens a quote that may hide the second.
    pub fn may_have(&self, line: &str) -> bool {
        line.as_bytes().contains(&self.parser.delimiter) || line.starts_with('"')
    }

    /// For each of the `wanted` columns, its place.
    pub fn places(&self, wanted: &[String]) -> Result<Vec<usize>, ReadErrorKind> {
        let place = |name: &String| {
            let named = self.names.iter().zip(0..);
            let mut places = Vec::from_iter(named.clone().filter(|(other, _)| *other == name));
            if places.is_empty() {
                places.extend(named.filter(|(other, _)| other.trim().eq_ignore_ascii_case(name)));
            }
            match places[..] {
                [] => Err(no_column(name, &self.names)),
                [(_, place)] => Ok(place),
                _ => {
                    Err(ReadErrorKind::Columns(format!("the header has the column {name:?} twice")))
                }
            }
        };
        wanted.iter().map(place).collect()
    }

    /// The row that starts `text`, and its members. `None` if a quote in it is not closed.
    pub fn row(
        &mut self,
        text: &str,
    ) -> Option<(Row<'_>, impl Iterator<Item = Member<'_>> + Clone)> {
        let Self { parser, names, roles, .. } = self;
        let (row, names, roles) = (parser.row(text)?, &*names, &*roles);
        let member = move |(nth, field)| Member {
            key: names.get(nth).map_or("", String::as_str).into(),
            role: roles.get(nth).copied().unwrap_or(Role::Other),
            value: Value::Text(field),
        };
        let members = row.fields().enumerate().map(member);
        Some((row, members))
    }

    pub fn width(&self) -> usize {
        self.names.len()
    }
}

pub fn no_column(name: &str, names: &[String]) -> ReadErrorKind {
    ReadErrorKind::Columns(format!("found no column {name:?} among {:.200}", names.join(", ")))
}
