//! Reads files on a thread of their own, a bounded distance ahead of the work.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, SyncSender};
use std::{iter, thread};

use anyhow::bail;
use indicatif::ProgressBar;
use sudokit::{Board, FoundBoard, ReadError, Reader, SolveError};

const PIECE: usize = 64 << 10;
/// How many pieces are read ahead, and how many make a batch.
const PIECES: usize = 32;
/// The reader could go on for ever, but so could a line from a device or a broken program.
const LONGEST_LINE: usize = 64 << 20;

/// One thing that a file holds.
pub struct Item {
    /// The position of the file among the [`names`].
    file: usize,
    content: Content,
}

enum Content {
    Board(FoundBoard),
    NearMiss(ReadError),
    /// The file gave no board, or could not be read to its end.
    Failure(String),
}

impl Item {
    pub fn board(&self) -> Option<Board> {
        if let Content::Board(found) = self.content { Some(found.board) } else { None }
    }

    /// Whether the boards of a whole file are missing.
    pub fn is_failure(&self) -> bool {
        matches!(self.content, Content::Failure(_))
    }
}

/// Says where and what, for each item that is no board and for the `faults` of those that are.
pub fn complaints(
    items: &[Item],
    faults: &[(usize, SolveError)],
    files: &[PathBuf],
) -> Vec<String> {
    let (mut faults, mut positions) = (faults.iter().peekable(), 0..);
    let complaint = |item: &Item| {
        let file = &files[item.file];
        let name = if is_stdin(file) { Path::new("<stdin>") } else { file }.display();
        Some(match &item.content {
            Content::Board(found) => {
                let position = positions.next()?;
                let (_, fault) = faults.next_if(|fault| fault.0 == position)?;
                format!("{name}:{}:{}: {fault}", found.line, found.column)
            }
            Content::NearMiss(e) => format!("{name}:{}:{}: {}", e.line(), e.column(), e.kind()),
            Content::Failure(cause) => format!("{name}: {cause}"),
        })
    };
    items.iter().filter_map(complaint).collect()
}

/// The files to read: standard input if none is given.
pub fn names(files: &[PathBuf]) -> Vec<PathBuf> {
    if files.is_empty() { vec!["-".into()] } else { files.to_vec() }
}

pub fn is_stdin(file: &Path) -> bool {
    file.as_os_str() == "-"
}

/// The items of `files` in order, in batches of whatever has arrived. Where the size of the files
/// is known, the length of `bar` follows an estimate of their number.
pub fn batches(files: Vec<PathBuf>, bar: ProgressBar) -> impl Iterator<Item = Vec<Item>> {
    let (sender, receiver) = mpsc::sync_channel(PIECES);
    let size = |file: &PathBuf| fs::metadata(file).ok().filter(|m| m.is_file()).map(|m| m.len());
    let size = files.iter().map(size).sum();
    let mut feeder = Feeder { sender, bar, size, bytes: 0, items: 0 };
    // Never joined: it may still wait for standard input when the output is closed.
    thread::spawn(move || {
        for (index, file) in files.iter().enumerate() {
            if let Err(error) = feeder.read(index, file) {
                let content = Content::Failure(error.to_string());
                let _ = feeder.sender.send(vec![Item { file: index, content }]);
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
    sender: SyncSender<Vec<Item>>,
    bar: ProgressBar,
    /// The size of all files, how much of that is read, and how many items it gave.
    size: Option<u64>,
    bytes: u64,
    items: u64,
}

impl Feeder {
    fn read(&mut self, index: usize, file: &Path) -> anyhow::Result<()> {
        let mut source: Box<dyn Read> =
            if is_stdin(file) { Box::new(io::stdin()) } else { Box::new(File::open(file)?) };
        // A byte-order mark switches this to UTF-16.
        let mut decoder = encoding_rs::UTF_8.new_decoder();
        let (mut bytes, mut text) = (vec![0; PIECE], String::with_capacity(4 * PIECE));
        let (mut reader, mut line_len, items_before) = (Reader::new(), 0, self.items);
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
        if self.items == items_before {
            bail!("found no board");
        }
        Ok(())
    }

    fn send(
        &mut self,
        file: usize,
        found: impl Iterator<Item = Result<FoundBoard, ReadError>>,
    ) -> anyhow::Result<()> {
        let contents = found.map(|found| found.map_or_else(Content::NearMiss, Content::Board));
        let mut items = Vec::with_capacity(PIECE / 81);
        items.extend(contents.map(|content| Item { file, content }));
        self.items += items.len() as u64;
        if let Some(size) = self.size.filter(|_| self.bytes > 0) {
            self.bar.set_length((self.items as f64 * size as f64 / self.bytes as f64) as u64);
        }
        if !items.is_empty() && self.sender.send(items).is_err() {
            bail!("the work has stopped");
        }
        Ok(())
    }
}
