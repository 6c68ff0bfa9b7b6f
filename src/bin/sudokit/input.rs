//! Reads files on a thread of their own, a bounded distance ahead of the work.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;
use std::{fs, io, iter, thread};

use anyhow::{bail, ensure};
use indicatif::ProgressBar;
use sudokit::variant::{self, Board, Field, Kind, ReadError, ReadErrorKind, Reader};

use crate::fault::Fault;
use crate::kept::ANSWER;
use crate::source::{Piece, identity, is_stdin, pieces};

/// How many pieces are read ahead for each thread, and how many make a batch. They take most of
/// the memory.
const PIECES_PER_THREAD: usize = 6;
const MOST_PIECES: usize = 32;
/// How many classic boards a variant counts for in a chunk.
const VARIANT_WEIGHT: usize = 100;

/// A board, or why something is none, where it starts, and the columns that were asked for.
pub struct Entry {
    line: usize,
    column: Option<NonZeroUsize>,
    pub board: Result<Board, String>,
    pub fields: Box<[Field]>,
}

/// Consecutive records of one file: the work that a thread takes at a time.
#[derive(Default)]
pub struct Chunk {
    pub entries: Vec<Entry>,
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
        mut work: impl FnMut(&Board, &[Field]) -> Result<(), Fault>,
    ) -> Vec<String> {
        let file = &files[self.file];
        let name = if is_stdin(file) { Path::new("<stdin>") } else { file }.display();
        let complaint = |Entry { line, column, board, fields }: &Entry| {
            let cause = match board {
                Ok(board) => work(board, fields).err()?.to_string(),
                Err(cause) => cause.clone(),
            };
            let column = column.map(|column| format!(":{column}")).unwrap_or_default();
            Some(format!("{name}:{line}{column}: {cause}"))
        };
        (self.entries.iter().filter_map(complaint))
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

    fn send(&mut self, found: impl Iterator<Item = variant::Entry>) -> anyhow::Result<()> {
        let (mut chunks, mut room) = (Vec::<Chunk>::new(), 0);
        let expected = found.size_hint().0.min(self.grain);
        for entry in found {
            if let Some(cause) = entry.board.as_ref().err().and_then(end_of_file) {
                self.deliver(chunks)?;
                bail!("{cause}");
            }
            if room == 0 {
                let entries = Vec::with_capacity(expected);
                chunks.push(Chunk { entries, file: self.file, failure: None });
                room = self.grain;
            }
            let is_variant = matches!(&entry.board, Ok(board) if board.to_classic().is_none());
            room = room.saturating_sub(if is_variant { VARIANT_WEIGHT } else { 1 });
            if let Some(chunk) = chunks.last_mut() {
                chunk.entries.push(self.checked(entry));
            }
        }
        self.deliver(chunks)
    }

    /// The entry, as an error if a column that is to be kept has lost some of its text.
    fn checked(&self, entry: variant::Entry) -> Entry {
        let variant::Entry { line, column, board, fields, .. } = entry;
        let is_lost = |&(name, field): &(&String, &Field)| {
            self.is_damaged && name != ANSWER && field.text().contains(char::REPLACEMENT_CHARACTER)
        };
        let board = match self.columns.iter().zip(&fields).find(is_lost) {
            Some((name, _)) => {
                Err(format!("the text of {name:?} is not UTF-8; save the file as that"))
            }
            None => board.map_err(|error| error.kind().to_string()),
        };
        Entry { line, column, board, fields }
    }

    fn deliver(&mut self, chunks: Vec<Chunk>) -> anyhow::Result<()> {
        self.records += chunks.iter().map(|chunk| chunk.entries.len() as u64).sum::<u64>();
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
        cause @ ReadErrorKind::TooLong => Some(format!("line {} is {cause}", error.line())),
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
