//! What each command that reads boards does with the library.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use sudokit::Rating;

use crate::arguments::{Check, Convert, Explain, Search};
use crate::board::AnyBoard;
use crate::check;
use crate::job::Job;
use crate::pipeline::{QUICK, SLOW, each_board, each_record, open};
use crate::puzzle::AnyPuzzle;
use crate::record::Field::{Bare, List, Missing, Puzzle, Solution, Text};
use crate::record::{Columns, Records};

pub fn check(job: &Job, options: &Check) -> anyhow::Result<()> {
    let Check { count, ref search } = *options;
    let grain = if count.is_some() { SLOW } else { QUICK };
    each_record(job, &search.files, check::columns(count), grain, |records, board| {
        check::add(records, board, count, search.deadline())
    })
}

pub fn solve(job: &Job, search: &Search) -> anyhow::Result<()> {
    each_record(job, &search.files, &["puzzle", "solution"], QUICK, |records, board| {
        let solution = board.solve(search.deadline())?;
        Ok(records.add(&solution, None, &[Puzzle(board), Solution(&solution)])?)
    })
}

pub fn rate(job: &Job, search: &Search) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "level", "rating", "lower_bound", "effort"];
    each_record(job, &search.files, COLUMNS, SLOW, |records, board| {
        let puzzle = AnyPuzzle::prove(board, search.deadline())?;
        let level = puzzle.level();
        let AnyPuzzle::Classic(puzzle) = puzzle else {
            let fields = [Puzzle(board), Text(&level), Missing, Missing, Missing];
            return Ok(records.add(board, Some(&level), &fields)?);
        };
        let (rating, effort) = puzzle.__rating_and_effort();
        let note = format!("{level}, rating {rating}, effort {effort}");
        let (number, is_bound) = (Rating::from_tenths(rating.tenths()), rating.is_lower_bound());
        let fields = [Puzzle(board), Text(&level), Bare(&number), Bare(&is_bound), Bare(&effort)];
        Ok(records.add(board, Some(&note), &fields)?)
    })
}

pub fn explain(job: &Job, options: &Explain) -> anyhow::Result<()> {
    let Explain { data, ref search } = *options;
    each_record(job, &search.files, &["puzzle", "steps"], SLOW, |records, board| {
        let puzzle = AnyPuzzle::prove(board, search.deadline())?;
        let steps = puzzle.steps(data)?;
        if data {
            let array = format!("[{}]", steps.join(","));
            return Ok(records.add(board, None, &[Puzzle(board), Bare(&array)])?);
        }
        let lines: Vec<_> =
            (1..).zip(&steps).map(|(nth, step)| format!("{nth:3}. {step}")).collect();
        let note = format!("{}, in {} steps:\n{}", puzzle.level(), steps.len(), lines.join("\n"));
        Ok(records.add(board, Some(&note), &[Puzzle(board), List(&steps, "\n")])?)
    })
}

pub fn convert(job: &Job, options: &Convert) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle"];
    let Convert { canonical, distinct, ref files } = *options;
    if !canonical && !distinct {
        return each_record(job, files, COLUMNS, QUICK, |records, board| {
            Ok(records.add(board, None, &[Puzzle(board)])?)
        });
    }
    let mut output = open(job, &files.sources.names(), &files.destination, COLUMNS)?;
    // 128 bits stand for a canonical form. Among a trillion, two clash with odds below 1 in 10^14.
    let hashers = [RandomState::new(), RandomState::new()];
    let fingerprint = |form| hashers.each_ref().map(|hasher| hasher.hash_one(form));
    let mut seen = BTreeSet::new();
    let work = |entries: &mut Vec<_>, board: &AnyBoard| {
        let board = board.classic(if canonical { "--canonical" } else { "--distinct" })?;
        let form = board.canonical();
        let board = AnyBoard::from(if canonical { form } else { board });
        entries.push((board, distinct.then(|| fingerprint(form))));
        Ok(())
    };
    let start = Vec::with_capacity;
    each_board(job, &files.sources, &mut output, QUICK, start, work, |output, entries| {
        let mut records = Records::new(files.destination.format, COLUMNS, entries.len());
        for (board, fingerprint) in &entries {
            if fingerprint.is_none_or(|fingerprint| seen.insert(fingerprint)) {
                records.add(board, None, &[Puzzle(board)])?;
            }
        }
        output.write(&records.into_bytes()?)
    })?;
    output.finish()
}
