//! Reads files on a thread of their own, a bounded distance ahead of the work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::{iter, thread};

use anyhow::bail;
use indicatif::ProgressBar;
use same_file::Handle;
use sudokit::{Board, FoundBoard, ReadError, Reader, SolveError};

const PIECE: usize = 64 << 10;
/// How many pieces are read ahead, and how many make a batch.
const PIECES: usize = 32;
/// The reader could go on for ever, but so could a line from a device or a broken program.
const LONGEST_LINE: usize = 64 << 20;

/// Consecutive records of one file: the work that a thread takes at a time.
#[derive(Default)]
pub struct Chunk {
    pub boards: Vec<Board>,
    /// The line and column of each board.
    places: Vec<(usize, usize)>,
    near_misses: Vec<ReadError>,
    /// Why the file gave no board, or could not be read to its end.
    pub failure: Option<String>,
    /// The position of the file among those that are read.
    file: usize,
}

impl Chunk {
    /// Says where and what, for each near miss and for the `faults` of boards, by their position.
    pub fn complaints(&self, faults: &[(usize, SolveError)], files: &[PathBuf]) -> Vec<String> {
        let file = &files[self.file];
        let name = if is_stdin(file) { Path::new("<stdin>") } else { file }.display();
        let faults = faults.iter().map(|(nth, fault)| (self.places[*nth], fault.to_string()));
        let misses =
            self.near_misses.iter().map(|e| ((e.line(), e.column()), e.kind().to_string()));
        let mut causes: Vec<_> = faults.chain(misses).collect();
        causes.sort();
        (causes
            .into_iter()
            .map(|((line, column), cause)| format!("{name}:{line}:{column}: {cause}")))
        .chain(self.failure.iter().map(|cause| format!("{name}: {cause}")))
        .collect()
    }
}

pub fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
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
/// the number of records.
pub fn batches(
    files: Vec<PathBuf>,
    grain: usize,
    bar: ProgressBar,
) -> impl Iterator<Item = Vec<Chunk>> {
    let (sender, receiver) = mpsc::sync_channel(PIECES);
    let size = |file: &PathBuf| fs::metadata(file).ok().filter(|m| m.is_file()).map(|m| m.len());
    let size = files.iter().map(size).sum();
    let mut feeder = Feeder { sender, grain, bar, size, bytes: 0, records: 0 };
    // Never joined: it may still wait for standard input when the output is closed.
    thread::spawn(move || {
        for (index, file) in files.iter().enumerate() {
            if let Err(error) = feeder.read(index, file) {
                let failure = Some(error.to_string());
                let _ =
                    feeder.sender.send(vec![Chunk { failure, file: index, ..Chunk::default() }]);
            }
        }
    });
    iter::from_fn(move || {
        let mut batch = receiver.recv().ok()?;
        receiver.try_iter().take(PIECES - 1).for_each(|mut more| batch.append(&mut more));
        Some(batch)
    })
}

struct Feeder {
    sender: SyncSender<Vec<Chunk>>,
    grain: usize,
    bar: ProgressBar,
    /// The size of all files, how much of that is read, and how many records it gave.
    size: Option<u64>,
    bytes: u64,
    records: u64,
}

impl Feeder {
    fn read(&mut self, index: usize, file: &Path) -> anyhow::Result<()> {
        let mut source: Box<dyn Read> =
            if is_stdin(file) { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        // A byte-order mark switches this to UTF-16.
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let (mut bytes, mut text) = (vec![0; PIECE], String::with_capacity(4 * PIECE));
        let (mut reader, mut line_len, records_before) = (Reader::new(), 0, self.records);
        loop {
            let len = match source.read(&mut bytes) {
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                result => result?,
            };
            self.bytes += len as u64;
            text.clear();
            let _ = decoder.decode_to_string(&bytes[..len], &mut text, len == 0);

            let is_line_end = |byte| matches!(byte, b'\n' | b'\r');
            line_len += text.bytes().position(is_line_end).unwrap_or(text.len());
            if line_len > LONGEST_LINE {
                let (line, limit) = (reader.line(), LONGEST_LINE >> 20);
                bail!("line {line} is longer than the limit of {limit} MiB; the rest is not read");
            }
            line_len = text.bytes().rev().position(is_line_end).unwrap_or(line_len);

            self.send(index, reader.feed(&text))?;
            if len == 0 {
                break;
            }
        }
        self.send(index, reader.finish())?;
        if self.records == records_before {
            bail!("found no board");
        }
        Ok(())
    }

    fn send(
        &mut self,
        file: usize,
        mut found: impl Iterator<Item = Result<FoundBoard, ReadError>>,
    ) -> anyhow::Result<()> {
        let mut chunks = Vec::new();
        loop {
            let (boards, places) = (Vec::with_capacity(self.grain), Vec::with_capacity(self.grain));
            let mut chunk = Chunk { boards, places, file, ..Chunk::default() };
            for record in found.by_ref().take(self.grain) {
                match record {
                    Ok(FoundBoard { board, line, column, .. }) => {
                        chunk.boards.push(board);
                        chunk.places.push((line, column));
                    }
                    Err(error) => chunk.near_misses.push(error),
                }
            }
            match chunk.boards.len() + chunk.near_misses.len() {
                0 => break,
                len => self.records += len as u64,
            }
            chunks.push(chunk);
        }
        if let Some(size) = self.size.filter(|_| self.bytes > 0) {
            self.bar.set_length((self.records as f64 * size as f64 / self.bytes as f64) as u64);
        }
        if !chunks.is_empty() && self.sender.send(chunks).is_err() {
            bail!("the work has stopped");
        }
        Ok(())
    }
}
