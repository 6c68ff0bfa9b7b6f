//! From files to results, as every command that reads boards goes about it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::ensure;

use crate::arguments::{Destination, Files, Sources};
use crate::board::AnyBoard;
use crate::fault::Fault;
use crate::input::{self, Chunk};
use crate::job::Job;
use crate::output::Output;
use crate::record::{Columns, Records};

/// How many boards a thread takes at a time, where each costs microseconds or milliseconds.
pub const QUICK: usize = 400;
pub const SLOW: usize = 4;

/// Opens the output, and writes its header if it has one.
pub fn open<'a>(
    job: &'a Job,
    sources: &[PathBuf],
    to: &Destination,
    columns: Columns,
) -> anyhow::Result<Output<'a>> {
    let mut output = Output::open(job, to.output.as_deref(), sources)?;
    if !to.no_header {
        let mut records = Records::new(to.format, columns, 0);
        records.header()?;
        output.write(&records.into_bytes()?)?;
    }
    Ok(output)
}

/// Writes what `write` says of each board.
pub fn each_record(
    job: &Job,
    files: &Files,
    columns: Columns,
    grain: usize,
    write: impl Fn(&mut Records, &AnyBoard) -> Result<(), Fault> + Sync,
) -> anyhow::Result<()> {
    let mut output = open(job, &files.sources.names(), &files.destination, columns)?;
    let start = |boards| Records::new(files.destination.format, columns, boards);
    each_board(job, &files.sources, &mut output, grain, start, write, |output, records| {
        output.write(&records.into_bytes()?)
    })?;
    output.finish()
}

/// Runs `work` on the boards of `sources`, and reports bad records. The results of a chunk gather
/// in what `start` makes for so many boards, and go to `deliver`. Fails where the output should not
/// take the place of a file.
pub fn each_board<R: Send>(
    job: &Job,
    sources: &Sources,
    output: &mut Output,
    grain: usize,
    start: impl Fn(usize) -> R + Sync,
    work: impl Fn(&mut R, &AnyBoard) -> Result<(), Fault> + Sync,
    mut deliver: impl FnMut(&mut Output, R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    let files = sources.names();
    if files.iter().any(|file| input::is_stdin(file)) && io::stdin().is_terminal() {
        job.forgo_progress();
    }
    let work = |chunk: &Chunk| {
        let mut result = start(chunk.entries.len());
        let complaints = chunk.complaints(&files, |board| work(&mut result, board));
        job.advance(chunk.entries.len());
        let is_any_good = chunk.entries.len() > complaints.len();
        (result, complaints, is_any_good, chunk.failure.is_some())
    };
    let (mut has_results, mut lacks_file) = (false, false);
    let batches = input::batches(files.clone(), sources.kind, grain, job.bar.clone());
    job.run(batches, work, |(result, complaints, is_any_good, is_any_lost)| {
        has_results |= is_any_good;
        lacks_file |= is_any_lost;
        deliver(output, result)?;
        complaints.iter().for_each(|complaint| job.complain(complaint));
        Ok(())
    })?;

    if output.is_draft() && job.has_complaints() {
        let name = output.name();
        ensure!(has_results && !lacks_file, "nothing is written to {name}");
        ensure!(
            !output.is_source(),
            "nothing is written to {name}, which would lose its bad records"
        );
    }
    Ok(())
}
