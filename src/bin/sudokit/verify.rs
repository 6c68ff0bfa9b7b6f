//! The `verify` command.

use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use sudokit::variant::Verdict;

use crate::fault::names;
use crate::input::Chunk;
use crate::job::Job;
use crate::kept::ANSWER;
use crate::options::Files;
use crate::pipeline::{QUICK, Results, Worked, each_chunk};
use crate::record::Field::{Flag, List, Missing, Puzzle, Text};
use crate::record::{Columns, Layout};

pub fn run(job: &Job, files: &Files) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "correct", "reason", "cells", "broken", "message"];
    let (paths, keep) = (files.sources.names(), files.keep());
    let layout = Layout::new(files.destination.format, COLUMNS, &keep, &[]);
    let (mut output, mut results) = Results::open(job, &paths, &files.destination, &layout)?;
    let (all, correct) = (AtomicU64::new(0), AtomicU64::new(0));
    let work = |chunk: &Chunk| {
        let mut records = layout.records(chunk.entries().len());
        let outcome = chunk.entries().iter().try_for_each(|entry| {
            let row = records.row(&entry.fields);
            all.fetch_add(1, Relaxed);
            let board = match chunk.board(entry) {
                Ok(board) => board,
                Err(cause) => {
                    let (message, none) = (format!("bad puzzle: {cause}"), || List(&[], ""));
                    let reason = Text(&"bad-puzzle");
                    let fields = [Missing, Flag(false), reason, none(), none(), Text(&message)];
                    return row.add_with(None, Some(&message), &fields, &[]);
                }
            };
            let verdict = board.verify(&entry.fields[keep.len()].text());
            correct.fetch_add(verdict.is_correct().into(), Relaxed);
            let (name, cells) = (verdict.name(), names(verdict.cells()));
            let broken = match &verdict {
                Verdict::RuleBroken(conflicts) => {
                    names(conflicts.iter().map(|conflict| conflict.broken))
                }
                _ => Vec::new(),
            };
            let fields = [
                Puzzle(board),
                verdict.judgement().map_or(Missing, Flag),
                if verdict.is_correct() { Missing } else { Text(&name) },
                List(&cells, " "),
                List(&broken, ", "),
                Text(&verdict),
            ];
            row.add_with(None, Some(&verdict), &fields, &[])
        });
        let complaints = chunk.complaints(&paths, |_, _| Ok(()));
        let has_results = records.count() > 0;
        Worked { result: outcome.map(|()| records), complaints, has_results, is_complete: true }
    };
    let columns = [&keep[..], &[ANSWER.into()]].concat();
    each_chunk(job, &files.sources, columns, &mut output, QUICK / 4, work, |output, records| {
        results.write(output, records?)
    })?;
    results.finish(output)?;
    let (all, correct) = (all.into_inner(), correct.into_inner());
    if correct < all {
        job.complain(format_args!("correct answers: {correct} of {all}"));
    }
    Ok(())
}
