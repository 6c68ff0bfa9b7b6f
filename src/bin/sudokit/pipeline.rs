//! From files to results, as every command that reads boards goes about it.

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::ensure;
use sudokit::{Board, Puzzle, SolveError, solve_batch};

use crate::arguments::{Destination, Files, Sources};
use crate::input::{self, Chunk};
use crate::job::Job;
use crate::output::Output;
use crate::record::{Columns, Records};

/// How many boards a thread takes at a time, where each costs microseconds or milliseconds.
pub const QUICK: usize = 400;
pub const SLOW: usize = 4;

/// The boards of a chunk that are no puzzles, by their position in it.
pub type Faults = Vec<(usize, SolveError)>;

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

/// The boards that have exactly one solution.
pub fn proven(boards: &[Board], faults: &mut Faults) -> impl Iterator<Item = Puzzle> {
    let results = boards.iter().map(|&board| Puzzle::try_from(board)).enumerate();
    results.filter_map(|(nth, result)| result.map_err(|fault| faults.push((nth, fault))).ok())
}

/// Writes what `write` says of each board, given what solving it gave.
pub fn each_solved(
    job: &Job,
    files: &Files,
    columns: Columns,
    write: impl Fn(&mut Records, &Board, &Result<Board, SolveError>) -> io::Result<()> + Sync,
) -> anyhow::Result<()> {
    each_record(job, files, columns, QUICK, |records, boards, faults| {
        let results = boards.iter().zip(solve_batch(boards.iter().copied()));
        results.enumerate().try_for_each(|(nth, (board, result))| {
            faults.extend(result.err().map(|fault| (nth, fault)));
            write(records, board, &result)
        })
    })
}

/// Writes what `write` says of each board that is a puzzle.
pub fn each_puzzle(
    job: &Job,
    files: &Files,
    columns: Columns,
    write: impl Fn(&mut Records, &Puzzle) -> io::Result<()> + Sync,
) -> anyhow::Result<()> {
    each_record(job, files, columns, SLOW, |records, boards, faults| {
        proven(boards, faults).try_for_each(|puzzle| write(records, &puzzle))
    })
}

fn each_record(
    job: &Job,
    files: &Files,
    columns: Columns,
    grain: usize,
    write: impl Fn(&mut Records, &[Board], &mut Faults) -> io::Result<()> + Sync,
) -> anyhow::Result<()> {
    let mut output = open(job, &files.sources.names(), &files.destination, columns)?;
    let work = |boards: &[Board], faults: &mut Faults| {
        let mut records = Records::new(files.destination.format, columns, boards.len());
        write(&mut records, boards, faults).and_then(|()| records.into_bytes())
    };
    each_chunk(job, &files.sources, &mut output, grain, work, |output, bytes| {
        output.write(&bytes?)
    })?;
    output.finish()
}

/// Runs `work` on the boards of `sources` and `deliver` on its results, and reports bad records.
/// Fails where the output should not take the place of a file.
pub fn each_chunk<R: Send>(
    job: &Job,
    sources: &Sources,
    output: &mut Output,
    grain: usize,
    work: impl Fn(&[Board], &mut Faults) -> R + Sync,
    mut deliver: impl FnMut(&mut Output, R) -> anyhow::Result<()> + Send,
) -> anyhow::Result<()> {
    let files = sources.names();
    if files.iter().any(|file| input::is_stdin(file)) && io::stdin().is_terminal() {
        job.forgo_progress();
    }
    let work = |chunk: &Chunk| {
        let mut faults = Faults::new();
        let result = work(&chunk.boards, &mut faults);
        job.advance(chunk.boards.len());
        let is_any_good = chunk.boards.len() > faults.len();
        (result, chunk.complaints(&faults, &files), is_any_good, chunk.failure.is_some())
    };
    let (mut has_results, mut lacks_file) = (false, false);
    let batches = input::batches(files.clone(), grain, job.bar.clone());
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
