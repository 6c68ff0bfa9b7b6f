//! Cuts whole lines into JSON objects, the rows of tables, and other lines.

use alloc::boxed::Box;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::mem;

use super::entry::{Entry, Field};
use super::item::{Item, Source};
use super::json::{self, Cut};
use super::keys::Role;
use super::lines::{CLASSIC_LINE, Lines};
use super::members::{Member, Value, list};
use super::record::{Found, Records, is_list_of_puzzles};
use super::table::{self, Table};
use crate::variant::format::ReadErrorKind;
use crate::variant::format::scan::is_space;

/// The most bytes in a line, a row or an object.
pub const LONGEST: usize = 64 << 20;
/// How many lines of titles may stand above the first record, where columns are wanted.
const MOST_TITLES: usize = 20;

#[derive(Default)]
pub struct Cutter {
    pub lines: Lines,
    /// How many lines have ended, and whether a part of the next is cut already.
    pub ended: usize,
    pub is_mid_line: bool,
    /// How many more bytes are plain text, whatever they look like.
    plain_bytes: usize,
    table: Option<Table>,
    pub wanted: Wanted,
    found: Vec<Found>,
    /// Whether the rest of the text is refused.
    pub is_over: bool,
}

/// The columns that were asked for. With any, the text must be records, each of one puzzle.
#[derive(Default)]
pub struct Wanted {
    pub names: Vec<String>,
    /// Where the table has them.
    places: Vec<usize>,
    /// Which of them some JSON object has had. It is empty before the first.
    is_seen: Vec<bool>,
    /// The widest line so far that could have been a header.
    widest: Vec<String>,
}

/// A row goes on in text that has not come yet.
struct OpenQuote;

/// The length of a row, or `None` for a line that is none.
type RowResult = Result<Option<usize>, OpenQuote>;

/// The number of LF, CRLF and CR in a text that does not end between CR and LF.
fn line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    memchr::memchr2_iter(b'\n', b'\r', bytes)
        .filter(|&at| bytes[at] == b'\n' || bytes.get(at + 1) != Some(&b'\n'))
        .count()
}

impl Cutter {
    /// Reads as much as it can of `text`, which is whole lines, and returns how many bytes that is.
    pub fn cut(&mut self, text: &str, is_last: bool) -> usize {
        let (bytes, mut at, mut line_end) = (text.as_bytes(), 0, 0);
        while at < bytes.len() && !self.is_over {
            if at >= line_end {
                let may_be_classic =
                    !self.is_mid_line && self.wanted.names.is_empty() && self.plain_bytes == 0;
                if may_be_classic
                    && let count @ 1.. = self.lines.push_classic_lines(&bytes[at..], self.ended + 1)
                {
                    (at, self.ended) = (at + count * CLASSIC_LINE, self.ended + count);
                    continue;
                }
                line_end = at + memchr::memchr2(b'\n', b'\r', &bytes[at..]).unwrap_or(0);
            }
            let (rest, line) = (&text[at..], &text[at..line_end]);
            if line.len() > LONGEST {
                self.refuse_the_rest(ReadErrorKind::EntryTooLong);
                break;
            }
            let Some(len) = self.cut_next(rest, line, is_last) else { break };
            let before = at;
            at += len;
            let line_break = match bytes[at..] {
                [b'\r', b'\n', ..] => 2,
                [b'\r' | b'\n', ..] => 1,
                _ => 0,
            };
            at += line_break;
            self.ended += usize::from(line_break > 0)
                + if len > line.len() { line_ends(&rest[..len]) } else { 0 };
            self.is_mid_line = line_break == 0;
            self.plain_bytes = self.plain_bytes.saturating_sub(at - before);
        }
        at
    }

    /// Reads what starts `rest`, of which `line` is the first line, and returns its length. `None`
    /// if it is not all there.
    fn cut_next(&mut self, rest: &str, line: &str, is_last: bool) -> Option<usize> {
        let number = self.ended + 1;
        let start =
            line.trim_start_matches(|symbol| is_space(symbol) || matches!(symbol, '[' | ','));
        let skipped = line.len() - start.len();
        if self.plain_bytes > 0 {
            self.lines.push_plain(line, number);
        } else if json::starts_object(&rest[skipped..], is_last) {
            match json::cut(&rest[skipped..], is_last) {
                Cut::Unfinished => return None,
                Cut::Object(object, len) => {
                    let is_alone = !self.is_mid_line && skipped + len == line.len();
                    self.take_record(&object.0, &rest[skipped..][..len], is_alone);
                    return Some(skipped + len);
                }
                Cut::Damaged(cause, len) => {
                    self.take_error(cause, Source::OwnRecord);
                    return Some(skipped + len);
                }
                Cut::Plain(len) if self.is_strict() => {
                    self.take_error(not_a_record(), Source::Record);
                    return Some(skipped + len);
                }
                Cut::Plain(len) => {
                    self.plain_bytes = skipped + len;
                    self.take_line(line);
                }
            }
        } else if let Some(len) = self.cut_row(rest, line, is_last).ok()? {
            return Some(len);
        } else if self.is_strict() {
            self.take_title(line);
        } else if let Some(items) = list(line).filter(|items| is_list_of_puzzles(items)) {
            for item in items {
                self.records().read_value(Value::Json(item), &mut self.found);
                self.give_found(line, Source::Record, Box::default());
            }
        } else {
            self.take_line(line);
        }
        Some(line.len())
    }

    fn is_strict(&self) -> bool {
        !self.wanted.names.is_empty()
    }

    fn records(&self) -> Records {
        Records { kind: self.lines.entries.kind, depth: 0 }
    }

    fn take_line(&mut self, line: &str) {
        if self.is_mid_line {
            self.lines.push_rest(line, self.ended + 1);
        } else {
            self.lines.push_line(line, self.ended + 1);
        }
    }

    /// Reads the header or the row that starts `rest`, if one does, and returns its length.
    fn cut_row(&mut self, rest: &str, line: &str, is_last: bool) -> RowResult {
        let is_strict = self.is_strict();
        if self.is_mid_line
            || !self.wanted.is_seen.is_empty()
            || line.trim_start_matches(is_space).is_empty()
        {
            return Ok(None);
        }
        let is_in_table =
            self.table.as_ref().is_some_and(|table| table.is_confirmed && table.has_header());
        let has_figure = || line.bytes().any(|byte| byte.is_ascii_digit());
        if !(is_in_table && has_figure())
            && let Some(table) = Table::headed_by(line, &self.wanted.names)
            && !(is_in_table && is_strict && table.places(&self.wanted.names).is_err())
        {
            match table.places(&self.wanted.names) {
                Ok(places) => self.wanted.places = places,
                Err(cause) => self.refuse_the_rest(cause),
            }
            self.table.insert(table).is_confirmed = is_strict;
            // It may yet turn out to be a title above plain text.
            return Ok(is_strict.then_some(line.len()));
        }
        if !is_strict && !self.table.as_ref().is_some_and(Table::has_header) {
            self.table = self
                .table
                .take()
                .filter(|_| line.contains("\"{\"\""))
                .or_else(|| Table::of_records(line));
        }
        let Some(mut table) = self.table.take_if(|table| is_strict || table.may_have(line)) else {
            return Ok(None);
        };
        let len = self.take_row(&mut table, rest, line, is_last);
        self.table = Some(table);
        len
    }

    fn take_row(&mut self, table: &mut Table, rest: &str, line: &str, is_last: bool) -> RowResult {
        let (width, is_confirmed, is_strict) =
            (table.width(), table.is_confirmed, self.is_strict());
        let Some((row, members)) = table.row(rest) else {
            if is_last {
                let problem = format!("a quote on line {} is never closed", self.ended + 1);
                self.take_error(ReadErrorKind::malformed("table", problem), Source::Record);
            }
            return if is_last { Ok(Some(line.len())) } else { Err(OpenQuote) };
        };
        let (len, is_blank) = (row.len, row.is_blank_from(0));
        let is_too_wide = width > 0 && !row.is_blank_from(width);
        if !is_too_wide && is_confirmed && self.took_plain_record(members.clone(), false) {
            return Ok(Some(len));
        }
        let members = Vec::from_iter(members);
        let has_board = members.iter().any(|member| member.value.may_hold_a_board());
        let has_puzzle_column = members.iter().any(|member| matches!(member.role, Role::Puzzle(_)));
        let is_whole_row = is_confirmed && has_puzzle_column && members.len() == width;
        let is_row = !is_too_wide && (has_board || is_whole_row);
        if !is_strict && !is_row {
            return Ok(None);
        }
        if is_too_wide {
            let cause = ReadErrorKind::RowWidth { row: members.len(), header: width };
            self.found.push(Found { board: Err(cause), within: None });
            self.give_found(&rest[..len], Source::Record, self.fields(&members, false));
        } else if !is_blank {
            self.records().read(&members, None, &mut self.found);
            // Words with a comma in them may stand below a table.
            let is_note = !is_strict
                && members.len() < width
                && self.found.iter().all(|found| found.board.is_err());
            if !is_strict && self.found.is_empty() || is_note && line.contains(' ') {
                self.found.clear();
                return Ok(None);
            }
            self.give_found(&rest[..len], Source::Record, self.fields(&members, false));
        }
        drop(members);
        table.is_confirmed = true;
        Ok(Some(len))
    }

    /// Takes a record that has a classic board and states nothing about it, as most do.
    #[inline]
    fn took_plain_record<'a>(
        &mut self,
        members: impl Iterator<Item = Member<'a>> + Clone,
        is_json: bool,
    ) -> bool {
        let board = self.records().plain(members.clone());
        let Some(board) = board.filter(|_| self.lines.is_clear_for(Source::Record)) else {
            return false;
        };
        let fields = self.is_strict().then(|| self.fields(&Vec::from_iter(members), is_json));
        let (line, fields) = (self.ended + 1, fields.unwrap_or_default());
        self.lines.entries.done.push(Entry { board: Ok(board.into()), line, column: None, fields });
        true
    }

    /// With `is_alone`, the object has its line to itself.
    fn take_record(&mut self, members: &[Member], text: &str, is_alone: bool) {
        self.wanted.is_seen.resize(self.wanted.names.len(), false);
        for (name, is_seen) in self.wanted.names.iter().zip(&mut self.wanted.is_seen) {
            *is_seen |= members.iter().any(|member| member.key == *name);
        }
        if is_alone && self.took_plain_record(members.iter().cloned(), true) {
            return;
        }
        let is_own = self.records().read(members, Some(text), &mut self.found);
        let source = if is_own { Source::OwnRecord } else { Source::Record };
        self.give_found(text, source, self.fields(members, true));
    }

    fn fields(&self, members: &[Member], is_json: bool) -> Box<[Field]> {
        let field = |(nth, name): (usize, &String)| {
            let member = match is_json {
                true => members.iter().rfind(|member| member.key == *name),
                false => members.get(self.wanted.places[nth]),
            };
            member.map(|member| member.value.to_field()).unwrap_or_default()
        };
        self.wanted.names.iter().enumerate().map(field).collect()
    }

    /// Passes on what was found in the record `text`, which starts on the current line.
    fn give_found(&mut self, text: &str, source: Source, fields: Box<[Field]>) {
        let first_line = self.ended + 1;
        if self.is_strict() {
            let mut boards = self.found.drain(..).map(|found| found.board);
            let board = match (boards.next(), boards.next()) {
                (Some(Ok(_)), Some(second)) => second.and(Err(ReadErrorKind::SecondBoard)),
                (first, _) => first.unwrap_or(Err(ReadErrorKind::NoBoard)),
            };
            drop(boards);
            let entry = Entry { fields, ..Entry::on(first_line, board) };
            return self.lines.push_item(Item::new(entry, first_line, source));
        }
        let (mut line, mut counted) = (first_line, 0);
        for Found { board, within } in self.found.drain(..) {
            let offset = within.and_then(|address| address.checked_sub(text.as_ptr().addr()));
            if let Some(offset) = offset.filter(|offset| (counted..text.len()).contains(offset)) {
                line += line_ends(&text[mem::replace(&mut counted, offset)..offset]);
            }
            self.lines.push_item(Item::new(Entry::on(line, board), line, source));
        }
    }

    fn take_error(&mut self, cause: ReadErrorKind, source: Source) {
        self.wanted
            .is_seen
            .resize(if self.table.is_some() { 0 } else { self.wanted.names.len() }, false);
        self.found.push(Found { board: Err(cause), within: None });
        self.give_found("", source, self.wanted.names.iter().map(|_| Field::default()).collect());
    }

    /// Takes a line that is no record, where only records may stand.
    fn take_title(&mut self, line: &str) {
        let text =
            line.trim_matches(|symbol| is_space(symbol) || matches!(symbol, '[' | ']' | ','));
        if text.is_empty() || text.starts_with('#') || self.is_mid_line {
            return;
        }
        if !self.wanted.is_seen.is_empty() {
            return self.take_error(not_a_record(), Source::Record);
        }
        let names = Table::names_in(line);
        if names.len() > self.wanted.widest.len() {
            self.wanted.widest = names;
        }
        if self.ended >= MOST_TITLES {
            self.check_columns();
        }
    }

    /// Refuses a text that has shown no record with one of the wanted columns.
    pub fn check_columns(&mut self) {
        let Wanted { names, is_seen, widest, .. } = &self.wanted;
        let Some(first) = names.first().filter(|_| self.table.is_none() && !self.is_over) else {
            return;
        };
        let cause = match is_seen.iter().position(|is_seen| !is_seen) {
            Some(nth) => ReadErrorKind::Columns(format!("no record has the key {:?}", names[nth])),
            None if !is_seen.is_empty() || widest.is_empty() => return,
            None if widest.len() > 1 => table::no_column(first, widest),
            None => ReadErrorKind::Columns(format!(
                "found no column {first:?}; that takes JSON Lines, or CSV with a header"
            )),
        };
        self.refuse_the_rest(cause);
    }

    pub fn refuse_the_rest(&mut self, cause: ReadErrorKind) {
        if !mem::replace(&mut self.is_over, true) {
            let line = self.ended + 1;
            self.lines.push_item(Item::new(Entry::on(line, Err(cause)), line, Source::Record));
            self.lines.finish();
        }
    }
}

fn not_a_record() -> ReadErrorKind {
    ReadErrorKind::malformed("line", "it is not a JSON record")
}
