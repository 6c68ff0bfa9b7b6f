//! Reads files on a thread of their own, a bounded distance ahead of the work.

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{fs, io, iter, thread};

use anyhow::{bail, ensure};
use indicatif::ProgressBar;
use sudokit::variant::{Board, Entry, Field, Kind, ReadError, ReadErrorKind, Reader};

use crate::fault::Fault;
use crate::kept::ANSWER;
use crate::source::{Piece, identity, is_stdin, pieces};

/// How many pieces are read ahead for each thread, and how many make a batch. They take most of
/// the memory.
const PIECES_PER_THREAD: usize = 6;
const MOST_PIECES: usize = 32;
/// How many classic boards a variant counts for in a chunk.
const VARIANT_WEIGHT: usize = 100;

/// Consecutive records of one file: the work that a thread takes at a time.
#[derive(Default)]
pub struct Chunk {
    /// What one piece of the file gave, and this chunk's part of that.
    found: Arc<Vec<Entry>>,
    part: Range<usize>,
    /// Why the file gave no board, or could not be read to its end.
    pub failure: Option<String>,
    /// The position of the file among those that are read.
    file: usize,
    /// The names of the entries' fields, if some bytes of the file were no text.
    damaged_columns: Vec<String>,
}

impl Chunk {
    pub fn entries(&self) -> &[Entry] {
        &self.found[self.part.clone()]
    }

    /// The entry's board, unless it has none, or a column that is to be kept has lost some text.
    #[inline]
    pub fn board<'a>(&self, entry: &'a Entry) -> Result<&'a Board, String> {
        let is_lost = |&(name, field): &(&String, &Field)| {
            name != ANSWER && field.text().contains(char::REPLACEMENT_CHARACTER)
        };
        match self.damaged_columns.iter().zip(&entry.fields).find(is_lost) {
            Some((name, _)) => {
                Err(format!("the text of {name:?} is not UTF-8; save the file as that"))
            }
            None => entry.board.as_ref().map_err(|error| error.kind().to_string()),
        }
    }

    /// Runs `work` on each board. Says where and what for each that fails, and for each near miss.
    pub fn complaints(
        &self,
        files: &[PathBuf],
        mut work: impl FnMut(&Board, &[Field]) -> Result<(), Fault>,
    ) -> Vec<String> {
        let file = &files[self.file];
        let name = if is_stdin(file) { Path::new("<stdin>") } else { file }.display();
        let complaint = |entry: &Entry| {
            let cause = match self.board(entry) {
                Ok(board) => work(board, &entry.fields).err()?.to_string(),
                Err(cause) => cause,
            };
            let column = entry.column.map(|column| format!(":{column}")).unwrap_or_default();
            Some(format!("{name}:{}{column}: {cause}", entry.line))
        };
        (self.entries().iter().filter_map(complaint))
            .chain(self.failure.iter().map(|cause| format!("{name}: {cause}")))
            .collect()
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
    let mut feeder = Feeder {
        sender,
        kind,
        columns,
        grain,
        bar,
        size,
        bytes: 0,
        records: 0,
        file: 0,
        is_damaged: false,
    };
    // Never joined: it may still wait for standard input when the output is closed.
    thread::spawn(move || {
        for (index, file) in files.iter().enumerate() {
            (feeder.file, feeder.is_damaged) = (index, false);
            if let Err(error) = feeder.read(file) {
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
    columns: Vec<String>,
    grain: usize,
    bar: ProgressBar,
    /// The size of all files, how much of that is read, and how many records it gave.
    size: Option<u64>,
    bytes: u64,
    records: u64,
    /// The position of the file that is being read, and whether any of its bytes were no text.
    file: usize,
    is_damaged: bool,
}

impl Feeder {
    fn read(&mut self, file: &Path) -> anyhow::Result<()> {
        let (mut pieces, records_before) = (pieces(file)?, self.records);
        let reader = self.kind.into_iter().fold(Reader::new(), Reader::kind);
        let mut reader = reader.columns(&self.columns);
        let outcome = match identity(file) {
            Some(_) => pieces.try_for_each(|piece| self.feed(&mut reader, piece?)),
            None => self.follow(&mut reader, &in_background(pieces)),
        };
        if let Err(error) = outcome {
            // What was read before the fault still counts, but not the line that it cut short.
            self.send(reader.pause(Duration::MAX))?;
            return Err(error);
        }
        self.send(reader.finish())?;
        ensure!(self.records > records_before, "found no board");
        Ok(())
    }

    /// Reads a pipe or a terminal, whose writer may be waiting for an answer.
    fn follow(
        &mut self,
        reader: &mut Reader,
        pieces: &Receiver<io::Result<Piece>>,
    ) -> anyhow::Result<()> {
        const STALLS: [Duration; 3] = [Duration::ZERO, Reader::PATIENCE, Duration::MAX];
        let mut stalls = STALLS.iter();
        while let Some(&stall) = stalls.next() {
            match pieces.recv_timeout(stall) {
                Ok(piece) => {
                    self.feed(reader, piece?)?;
                    stalls = STALLS.iter();
                }
                Err(RecvTimeoutError::Timeout) => self.send(reader.pause(stall))?,
                Err(RecvTimeoutError::Disconnected) => break,
            }
        }
        Ok(())
    }

    fn feed(&mut self, reader: &mut Reader, piece: Piece) -> anyhow::Result<()> {
        self.bytes += piece.len as u64;
        self.is_damaged |= piece.is_damaged;
        self.send(reader.feed(&piece.text))
    }

    fn send(&mut self, found: impl Iterator<Item = Entry>) -> anyhow::Result<()> {
        let mut found = Vec::from_iter(found);
        let failure = found.last().and_then(|last| end_of_file(last.board.as_ref().err()?));
        found.truncate(found.len() - usize::from(failure.is_some()));
        let (found, mut chunks) = (Arc::new(found), Vec::new());
        let (mut start, mut weight) = (0, 0);
        for (entry, end) in found.iter().zip(1..) {
            let is_variant = matches!(&entry.board, Ok(board) if board.to_classic().is_none());
            weight += if is_variant { VARIANT_WEIGHT } else { 1 };
            if weight >= self.grain || end == found.len() {
                chunks.push(Chunk {
                    found: Arc::clone(&found),
                    part: start..end,
                    failure: None,
                    file: self.file,
                    damaged_columns: if self.is_damaged {
                        self.columns.clone()
                    } else {
                        Vec::new()
                    },
                });
                (start, weight) = (end, 0);
            }
        }
        self.deliver(chunks)?;
        failure.map_or(Ok(()), |cause| bail!(cause))
    }

    fn deliver(&mut self, chunks: Vec<Chunk>) -> anyhow::Result<()> {
        self.records += chunks.iter().map(|chunk| chunk.part.len() as u64).sum::<u64>();
        if let Some(size) = self.size.filter(|_| self.bytes > 0) {
            self.bar.set_length((self.records as f64 * size as f64 / self.bytes as f64) as u64);
        }
        ensure!(chunks.is_empty() || self.sender.send(chunks).is_ok(), "the work has stopped");
        Ok(())
    }
}

/// Why nothing more is read of a file, if that is what the error says.
fn end_of_file(error: &ReadError) -> Option<String> {
    match error.kind() {
        ReadErrorKind::Columns(cause) => Some(cause.clone()),
        cause @ ReadErrorKind::EntryTooLong => Some(format!("line {} is {cause}", error.line())),
        _ => None,
    }
}

/// Reads on yet another thread, so that a pause can be noticed.
fn in_background<T: Send + 'static>(
    mut pieces: impl Iterator<Item = T> + Send + 'static,
) -> Receiver<T> {
    let (sender, receiver) = mpsc::sync_channel(1);
    thread::spawn(move || pieces.try_for_each(|piece| sender.send(piece)));
    receiver
}
