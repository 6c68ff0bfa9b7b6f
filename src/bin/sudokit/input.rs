//! Reads files on a thread of their own, a bounded distance ahead of the work.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::{iter, mem, thread};

use anyhow::{bail, ensure};
use indicatif::ProgressBar;
use same_file::Handle;
use sudokit::variant::{Board, Kind};

use crate::fault::Fault;
use crate::kept::Value;
use crate::lines::{LONGEST_LINE, Lines, Piece, Pieces, is_stdin, pieces, too_long};
use crate::scan::{Entry, Scanner};
use crate::table::{self, Table};

/// How many pieces are read ahead for each thread, and how many make a batch. They take most of
/// the memory.
const PIECES_PER_THREAD: usize = 6;
const MOST_PIECES: usize = 32;
/// How many classic boards a variant counts for in a chunk.
const VARIANT_WEIGHT: usize = 100;

/// Consecutive records of one file: the work that a thread takes at a time.
#[derive(Default)]
pub struct Chunk {
    pub entries: Vec<Entry>,
    /// For each entry, the values of the columns that were asked for. Empty if none were.
    pub values: Vec<Vec<Value>>,
    /// Why the file gave no board, or could not be read to its end.
    pub failure: Option<String>,
    /// The position of the file among those that are read.
    file: usize,
}

impl Chunk {
    /// Runs `work` on each board. Says where and what for each that fails, and for each near miss.
    pub fn complaints(
        &self,
        files: &[PathBuf],
        mut work: impl FnMut(&Board, &[Value]) -> Result<(), Fault>,
    ) -> Vec<String> {
        let file = &files[self.file];
        let name = if is_stdin(file) { Path::new("<stdin>") } else { file }.display();
        let complaint = |(nth, Entry { line, column, board }): (usize, &Entry)| {
            let cause = match board {
                Ok(board) => {
                    work(board, self.values.get(nth).map_or(&[], Vec::as_slice)).err()?.to_string()
                }
                Err(cause) => cause.clone(),
            };
            let column = column.map(|column| format!(":{column}")).unwrap_or_default();
            Some(format!("{name}:{line}{column}: {cause}"))
        };
        (self.entries.iter().enumerate().filter_map(complaint))
            .chain(self.failure.iter().map(|cause| format!("{name}: {cause}")))
            .collect()
    }
}

/// Which regular file is read under this name, if any. A terminal or a socket can be read and
/// written at once, and a named pipe must not be opened twice.
pub fn identity(file: &Path) -> Option<Handle> {
    if is_stdin(file) {
        Handle::stdin().ok().filter(|stdin| stdin.as_file().metadata().is_ok_and(|m| m.is_file()))
    } else {
        file.is_file().then(|| Handle::from_path(file).ok())?
    }
}

/// The records of `files` in order, in chunks of up to `grain`, and those in batches of whatever
/// has arrived. Where the size of the files is known, the length of `bar` follows an estimate of
/// the number of records. With `columns`, the files must be tables.
pub fn batches(
    files: Vec<PathBuf>,
    kind: Option<Kind>,
    columns: Vec<String>,
    grain: usize,
    bar: ProgressBar,
) -> impl Iterator<Item = Vec<Chunk>> {
    let ahead = MOST_PIECES.min(PIECES_PER_THREAD * rayon::current_num_threads());
    let (sender, receiver) = mpsc::sync_channel(ahead);
    let size = |file: &PathBuf| fs::metadata(file).ok().filter(|m| m.is_file()).map(|m| m.len());
    let size = files.iter().map(size).sum();
    let mut feeder = Feeder { sender, kind, grain, bar, size, bytes: 0, records: 0 };
    // Never joined: it may still wait for standard input when the output is closed.
    thread::spawn(move || {
        for (index, file) in files.iter().enumerate() {
            if let Err(error) = feeder.read(index, file, &columns) {
                let failure = Some(error.to_string());
                let _ =
                    feeder.sender.send(vec![Chunk { failure, file: index, ..Chunk::default() }]);
            }
        }
    });
    iter::from_fn(move || {
        let mut batch = receiver.recv().ok()?;
        receiver.try_iter().take(ahead - 1).for_each(|mut more| batch.append(&mut more));
        Some(batch)
    })
}

struct Feeder {
    sender: SyncSender<Vec<Chunk>>,
    kind: Option<Kind>,
    grain: usize,
    bar: ProgressBar,
    /// The size of all files, how much of that is read, and how many records it gave.
    size: Option<u64>,
    bytes: u64,
    records: u64,
}

impl Feeder {
    fn read(&mut self, index: usize, file: &Path, columns: &[String]) -> anyhow::Result<()> {
        let (mut pieces, records_before) = (pieces(file)?.peekable(), self.records);
        let is_table = !columns.is_empty()
            || matches!(pieces.peek(), Some(Ok(first)) if table::has_other_boards(&first.text));
        if is_table {
            self.read_table(index, Box::new(pieces), columns)?;
        } else {
            let mut scanner = Scanner::new(self.kind);
            let outcome = self.scan(index, file, Box::new(pieces), &mut scanner);
            if outcome.is_err() {
                scanner.drop_open_line();
            }
            self.send(index, scanner.finish())?;
            outcome?;
        }
        ensure!(self.records > records_before, "found no board");
        Ok(())
    }

    fn read_table(
        &mut self,
        index: usize,
        pieces: Pieces,
        columns: &[String],
    ) -> anyhow::Result<()> {
        let (kind, mut counted, mut records) = (self.kind, 0, (Vec::new(), Vec::new()));
        let take = |record: Option<(Entry, Vec<Value>)>, lines: &Lines| {
            records.extend(record);
            if lines.bytes == counted && !lines.is_drained() {
                return Ok(());
            }
            self.bytes += (lines.bytes - mem::replace(&mut counted, lines.bytes)) as u64;
            let (entries, values) = mem::take(&mut records);
            self.send_with(index, entries, values)
        };
        let outcome = Table { kind, columns, take }.read(Lines::new(pieces));
        self.send_with(index, records.0, records.1)?;
        outcome
    }

    fn scan(
        &mut self,
        index: usize,
        file: &Path,
        pieces: Pieces,
        scanner: &mut Scanner,
    ) -> anyhow::Result<()> {
        let can_pause = identity(file).is_none();
        let mut pieces = Some(pieces);
        let ahead = pieces.take_if(|_| can_pause).map(in_background);
        loop {
            let piece = match &ahead {
                Some(ahead) => match scanner.patience().map(|time| ahead.recv_timeout(time)) {
                    Some(Err(RecvTimeoutError::Timeout)) => {
                        self.send(index, scanner.release_all())?;
                        continue;
                    }
                    Some(piece) => piece.ok(),
                    None => ahead.recv().ok(),
                },
                None => pieces.as_mut().and_then(Iterator::next),
            };
            let Some(Piece { len, text, .. }) = piece.transpose()? else { return Ok(()) };
            self.bytes += len as u64;
            if scanner.line_len() + text.find(['\n', '\r']).unwrap_or(text.len()) > LONGEST_LINE {
                bail!(too_long(scanner.line()));
            }
            self.send(index, scanner.feed(&text))?;
        }
    }

    fn send(&mut self, file: usize, entries: Vec<Entry>) -> anyhow::Result<()> {
        self.send_with(file, entries, Vec::new())
    }

    fn send_with(
        &mut self,
        file: usize,
        mut entries: Vec<Entry>,
        mut values: Vec<Vec<Value>>,
    ) -> anyhow::Result<()> {
        self.records += entries.len() as u64;
        if let Some(size) = self.size.filter(|_| self.bytes > 0) {
            self.bar.set_length((self.records as f64 * size as f64 / self.bytes as f64) as u64);
        }
        // Chunks are cut off the end, which moves no entry twice.
        let mut chunks = Vec::new();
        while !entries.is_empty() {
            let mut weight = 0;
            let before = entries.iter().rposition(|entry| {
                let is_full = weight >= self.grain;
                let is_variant = matches!(&entry.board, Ok(board) if board.to_classic().is_none());
                weight += if is_variant { VARIANT_WEIGHT } else { 1 };
                is_full
            });
            let cut = before.map_or(0, |last| last + 1);
            let (entries, values) =
                (entries.split_off(cut), values.split_off(cut.min(values.len())));
            chunks.push(Chunk { entries, values, file, failure: None });
        }
        chunks.reverse();
        if !chunks.is_empty() && self.sender.send(chunks).is_err() {
            bail!("the work has stopped");
        }
        Ok(())
    }
}

/// Reads on yet another thread, so that a pause can be noticed.
fn in_background(mut pieces: Pieces) -> Receiver<io::Result<Piece>> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || pieces.try_for_each(|piece| sender.send(piece)));
    receiver
}
