//! The command `convert`: boards in another format or disguise, and each only once.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use sudokit::variant::{Board, TransformError};

use crate::input::Chunk;
use crate::job::Job;
use crate::options::{Convert, Transform};
use crate::pipeline::{QUICK, Results, Worked, each_chunk, each_record};
use crate::record::Field::Puzzle;
use crate::record::{Columns, Layout};

const COLUMNS: Columns = &["puzzle"];

pub fn run(job: &Job, options: &Convert) -> anyhow::Result<()> {
    let Convert { distinct, ref transform, ref files } = *options;
    let is_changed = *transform != Transform::default();
    if !is_changed && !distinct {
        return each_record(job, files, (COLUMNS, &[]), QUICK, |row, board| {
            Ok(row.add(board, None, &[Puzzle(board)])?)
        });
    }
    let (paths, keep) = (files.sources.names(), files.keep());
    let outdated = keep.iter().map(String::as_str).filter(|name| is_changed && is_outdated(name));
    let layout = Layout::new(files.destination.format, COLUMNS, &keep, &Vec::from_iter(outdated));
    let (mut output, mut results) = Results::open(job, &paths, &files.destination, &layout)?;
    // 128 bits stand for a canonical form. Among a trillion, two clash with odds below 1 in 10^14.
    let hashers = [RandomState::new(), RandomState::new()];
    let fingerprint = |form: &Board| hashers.each_ref().map(|hasher| hasher.hash_one(form));
    let mut seen = BTreeSet::new();
    let work = |chunk: &Chunk| {
        let start = (layout.records(chunk.entries().len()), Vec::new());
        Worked::of(chunk, &paths, start, |(records, rows), board, kept| {
            let changed = transformed(board, transform)?;
            let key = match distinct {
                true if transform.canonical => Some(fingerprint(&changed)),
                true => Some(fingerprint(&board.canonical()?)),
                false => None,
            };
            records.row(kept).add(&changed, None, &[Puzzle(&changed)])?;
            rows.push((key, records.end()?));
            Ok(())
        })
    };
    each_chunk(job, &files.sources, keep, &mut output, QUICK, work, |output, (records, rows)| {
        let (bytes, mut start) = (records.into_bytes()?, 0);
        for (key, end) in rows {
            if key.is_none_or(|key| seen.insert(key)) {
                results.write_bytes(output, &bytes[start..end], 1)?;
            }
            start = end;
        }
        Ok(())
    })?;
    results.finish(output)
}

/// Whether a column belongs to the puzzle as it was, so that its name must not pair it with the new form.
fn is_outdated(name: &str) -> bool {
    let name = name.to_lowercase();
    let is_solution = name.contains("solution") || name.contains("solved");
    is_solution && !name.starts_with("input_")
        || ["target", "answer", "answers", "steps"].contains(&&*name)
}

fn transformed(board: &Board, transform: &Transform) -> Result<Board, TransformError> {
    let Transform { canonical, mirror, turn, ref relabel, disguise } = *transform;
    let mut board = if canonical { board.canonical()? } else { board.clone() };
    if mirror {
        board = board.mirrored()?;
    }
    if let Some(quarters) = turn {
        board = board.turned(quarters)?;
    }
    if !relabel.is_empty() {
        board = board.relabelled(relabel)?;
    }
    if let Some(seed) = disguise {
        board = board.disguised(seed)?;
    }
    Ok(board)
}
