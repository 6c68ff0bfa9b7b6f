//! From files to results, as every command that reads boards goes about it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::ensure;
use sudokit::variant::{Board, Field};

use crate::fault::Fault;
use crate::input::{self, Chunk};
use crate::job::Job;
use crate::options::{Destination, Files, Format, Sources};
use crate::output::Output;
use crate::record::{Columns, Layout, Records, Row};
use crate::source::{identity, is_stdin};

/// How many boards a thread takes at a time, where each costs microseconds or milliseconds.
pub const QUICK: usize = 400;
pub const SLOW: usize = 4;

/// Passes records on to the output. A picture is held back until it is known to be the only one.
pub struct Results {
    picture: Option<Vec<u8>>,
}

impl Results {
    /// Opens the output, and writes its header if it has one.
    pub fn open<'a>(
        job: &'a Job,
        sources: &[PathBuf],
        to: &Destination,
        layout: &Layout,
    ) -> anyhow::Result<(Output<'a>, Self)> {
        let mut output = Output::open(job, to.output.as_deref(), sources)?;
        if !to.no_header {
            output.write(&layout.header()?)?;
        }
        Ok((output, Self { picture: (layout.format == Format::Svg).then(Vec::new) }))
    }

    pub fn write(&mut self, output: &mut Output, records: Records) -> anyhow::Result<()> {
        let count = records.count();
        self.write_bytes(output, &records.into_bytes()?, count)
    }

    /// Writes the `bytes` of so many records.
    pub fn write_bytes(
        &mut self,
        output: &mut Output,
        bytes: &[u8],
        count: usize,
    ) -> anyhow::Result<()> {
        let Some(picture) = &mut self.picture else { return output.write(bytes) };
        ensure!(
            count + usize::from(!picture.is_empty()) <= 1,
            "--format svg holds one board, and the input has more; give one at a time, as in \
             `sed -n 3p puzzles.txt | sudokit convert -f svg`, or make a book with print"
        );
        picture.extend(bytes);
        Ok(())
    }

    pub fn finish(self, mut output: Output) -> anyhow::Result<()> {
        self.picture.iter().try_for_each(|picture| output.write(picture))?;
        output.finish()
    }
}

/// Writes what `write` says of each board. No kept column takes a name that is `reserved`.
pub fn each_record(
    job: &Job,
    files: &Files,
    (columns, reserved): (&[&'static str], Columns),
    grain: usize,
    write: impl Fn(Row, &Board) -> Result<(), Fault> + Sync,
) -> anyhow::Result<()> {
    let (paths, keep) = (files.sources.names(), files.keep());
    let layout = Layout::new(files.destination.format, columns, &keep, reserved);
    let (mut output, mut results) = Results::open(job, &paths, &files.destination, &layout)?;
    let work = |chunk: &Chunk| {
        let records = layout.records(chunk.entries().len());
        let worked = Worked::of(chunk, &paths, records, |records, board, kept| {
            write(records.row(kept), board)
        });
        // `check` writes a board even as it complains of it.
        Worked { is_complete: worked.result.count() == chunk.entries().len(), ..worked }
    };
    each_chunk(job, &files.sources, keep, &mut output, grain, work, |output, records| {
        results.write(output, records)
    })?;
    results.finish(output)
}

/// What came of a chunk.
pub struct Worked<R> {
    pub result: R,
    pub complaints: Vec<String>,
    /// Whether any record was good.
    pub has_results: bool,
    /// Whether every record has its result.
    pub is_complete: bool,
}

impl<R> Worked<R> {
    /// Runs `work` on each board and its kept values, and lets it add to `result`.
    pub fn of(
        chunk: &Chunk,
        files: &[PathBuf],
        mut result: R,
        work: impl Fn(&mut R, &Board, &[Field]) -> Result<(), Fault>,
    ) -> Self {
        let complaints = chunk.complaints(files, |board, kept| work(&mut result, board, kept));
        let has_results = chunk.entries().len() > complaints.len();
        Self { result, has_results, is_complete: complaints.is_empty(), complaints }
    }
}

/// Runs `work` on the boards of `sources`, and reports bad records. The results of a chunk gather
/// in what `start` makes for so many boards, and go to `deliver`.
pub fn each_board<R: Send>(
    job: &Job,
    sources: &Sources,
    output: &mut Output,
    grain: usize,
    start: impl Fn(usize) -> R + Sync,
    work: impl Fn(&mut R, &Board) -> Result<(), Fault> + Sync,
    deliver: impl FnMut(&mut Output, R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    let files = sources.names();
    let work = |chunk: &Chunk| {
        Worked::of(chunk, &files, start(chunk.entries().len()), |all, board, _| work(all, board))
    };
    each_chunk(job, sources, Vec::new(), output, grain, work, deliver)
}

/// Reads `sources` with their `columns`, runs `work` on the chunks in parallel, and gives the results
/// to `deliver` in order. Fails where the output should not take the place of a file.
pub fn each_chunk<R: Send>(
    job: &Job,
    sources: &Sources,
    columns: Vec<String>,
    output: &mut Output,
    grain: usize,
    work: impl Fn(&Chunk) -> Worked<R> + Sync,
    mut deliver: impl FnMut(&mut Output, R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    let files = sources.names();
    if files.iter().any(|file| is_stdin(file)) && io::stdin().is_terminal() {
        job.forgo_progress();
    }
    let work = |chunk: &Chunk| {
        let worked = work(chunk);
        job.advance(chunk.entries().len());
        (Tally::of(chunk, &worked), worked)
    };
    let mut tally = Tally::default();
    let has_unseen_source = files.iter().any(|file| identity(file).is_none());
    let batches = input::batches(files, sources.kind, columns, grain, job.bar.clone());
    job.run(batches, work, |(more, worked)| {
        tally.add(more);
        deliver(output, worked.result)?;
        worked.complaints.iter().for_each(|complaint| job.complain(complaint));
        Ok(())
    })?;

    if output.is_draft() && job.has_complaints() {
        let name = output.name();
        ensure!(tally.has_results && !tally.lacks_file, "nothing is written to {name}");
        // What comes through a pipe may well come from that file.
        let would_lose = output.is_source() || has_unseen_source && tally.lacks_result;
        ensure!(
            !(would_lose && output.replaces_a_file()),
            "nothing is written to {name}, which would lose its bad records; name a new file"
        );
        ensure!(
            !(tally.has_unread && output.replaces_a_file()),
            "nothing is written to {name}, as not all of the input could be read; name a new file"
        );
    }
    Ok(())
}

/// What decides whether the results may take the place of a file.
#[derive(Clone, Copy, Default)]
struct Tally {
    has_results: bool,
    lacks_result: bool,
    has_unread: bool,
    lacks_file: bool,
}

impl Tally {
    fn of<R>(chunk: &Chunk, worked: &Worked<R>) -> Self {
        Self {
            has_results: worked.has_results,
            lacks_result: !worked.is_complete,
            has_unread: !worked.complaints.is_empty()
                && chunk.entries().iter().any(|entry| chunk.board(entry).is_err()),
            lacks_file: chunk.failure.is_some(),
        }
    }

    fn add(&mut self, other: Self) {
        self.has_results |= other.has_results;
        self.lacks_result |= other.lacks_result;
        self.has_unread |= other.has_unread;
        self.lacks_file |= other.lacks_file;
    }
}
