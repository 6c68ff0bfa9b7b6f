//! What each command that reads boards does with the library.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use crate::arguments::{Check, Convert, Explain, Search};
use crate::board::AnyBoard;
use crate::check;
use crate::fault::names;
use crate::input::Chunk;
use crate::job::Job;
use crate::pipeline::{QUICK, Results, SLOW, Worked, each_chunk, each_record};
use crate::puzzle::{AnyPuzzle, AnyStep};
use crate::record::Field::{Flag, List, Missing, Number, Puzzle, Rating, Solution, Steps, Text};
use crate::record::{Columns, Layout};

pub fn check(job: &Job, options: &Check) -> anyhow::Result<()> {
    let Check { count, ref search } = *options;
    let grain = if count.is_some() { SLOW } else { QUICK };
    each_record(job, &search.files, (check::columns(count), check::DETAILS), grain, |row, board| {
        check::add(row, board, count, search.deadline())
    })
}

pub fn solve(job: &Job, search: &Search) -> anyhow::Result<()> {
    each_record(job, &search.files, (&["puzzle", "solution"], &[]), QUICK, |row, board| {
        let solution = board.solve(search.deadline())?;
        Ok(row.add(&solution, None, &[Puzzle(board), Solution(&solution)])?)
    })
}

pub fn rate(job: &Job, search: &Search) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "level", "rating", "lower_bound", "effort"];
    each_record(job, &search.files, (COLUMNS, &[]), SLOW, |row, board| {
        let puzzle = AnyPuzzle::prove(board, search.deadline())?;
        let level = puzzle.level();
        let AnyPuzzle::Classic(puzzle) = puzzle else {
            let fields = [Puzzle(board), Text(&level), Missing, Missing, Missing];
            return Ok(row.add(board, Some(&level), &fields)?);
        };
        let (rating, effort) = sudokit::internals::rating_and_effort(&puzzle);
        let note = format!("{level}, rating {rating}, effort {effort}");
        let is_bound = Flag(rating.is_lower_bound());
        let fields = [Puzzle(board), Text(&level), Rating(rating), is_bound, Number(effort.into())];
        Ok(row.add(board, Some(&note), &fields)?)
    })
}

pub fn explain(job: &Job, options: &Explain) -> anyhow::Result<()> {
    let Explain { data, ref search } = *options;
    each_record(job, &search.files, (&["puzzle", "steps"], &[]), SLOW, |row, board| {
        let puzzle = AnyPuzzle::prove(board, search.deadline())?;
        let steps = puzzle.steps();
        if data {
            return Ok(row.add(board, None, &[Puzzle(board), Steps(&steps)])?);
        }
        let steps = names(steps);
        let lines: Vec<_> =
            (1..).zip(&steps).map(|(nth, step)| format!("{nth:3}. {step}")).collect();
        let note = format!("{}, in {} steps:\n{}", puzzle.level(), steps.len(), lines.join("\n"));
        Ok(row.add(board, Some(&note), &[Puzzle(board), List(&steps, "\n")])?)
    })
}

pub fn record(job: &Job, search: &Search) -> anyhow::Result<()> {
    const COLUMNS: Columns =
        &["puzzle", "solution", "level", "rating", "lower_bound", "effort", "canonical", "steps"];
    each_record(job, &search.files, (COLUMNS, &[]), SLOW, |row, board| {
        let puzzle = AnyPuzzle::prove(board, search.deadline())?;
        let solution = puzzle.solution();
        let (level, steps, classic) = match &puzzle {
            AnyPuzzle::Classic(puzzle) => {
                let it = puzzle.record();
                let steps = it.steps.into_iter().map(AnyStep::Classic).collect();
                (it.level, steps, Some((it.rating, it.effort, AnyBoard::from(it.canonical))))
            }
            AnyPuzzle::Variant(_) => (puzzle.level(), puzzle.steps(), None),
        };
        let mut fields = vec![Puzzle(board), Solution(&solution), Text(&level)];
        fields.extend(match &classic {
            Some((rating, effort, form)) => [
                Rating(*rating),
                Flag(rating.is_lower_bound()),
                Number((*effort).into()),
                Puzzle(form),
            ],
            None => [Missing, Missing, Missing, Missing],
        });
        fields.push(Steps(&steps));
        Ok(row.add(board, None, &fields)?)
    })
}

pub fn convert(job: &Job, options: &Convert) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle"];
    let Convert { canonical, distinct, ref files } = *options;
    if !canonical && !distinct {
        return each_record(job, files, (COLUMNS, &[]), QUICK, |row, board| {
            Ok(row.add(board, None, &[Puzzle(board)])?)
        });
    }
    // These belong to the puzzle as it was, so their names must not pair them with its new form.
    let outdated: Columns = if canonical { &["solution", "answer", "steps"] } else { &[] };
    let (paths, keep) = (files.sources.names(), files.keep());
    let layout = Layout::new(files.destination.format, COLUMNS, &keep, outdated);
    let (mut output, mut results) = Results::open(job, &paths, &files.destination, &layout)?;
    // 128 bits stand for a canonical form. Among a trillion, two clash with odds below 1 in 10^14.
    let hashers = [RandomState::new(), RandomState::new()];
    let fingerprint = |form| hashers.each_ref().map(|hasher| hasher.hash_one(form));
    let mut seen = BTreeSet::new();
    let work = |chunk: &Chunk| {
        Worked::of(chunk, &paths, Vec::with_capacity(chunk.entries.len()), |all, board, kept| {
            let board = board.classic(if canonical { "--canonical" } else { "--distinct" })?;
            let form = board.canonical();
            let board = if canonical { form } else { board };
            all.push((board, distinct.then(|| fingerprint(form)), Box::<[_]>::from(kept)));
            Ok(())
        })
    };
    each_chunk(job, &files.sources, keep, &mut output, QUICK, work, |output, entries| {
        let mut records = layout.records(entries.len());
        for (board, fingerprint, kept) in entries {
            if fingerprint.is_none_or(|fingerprint| seen.insert(fingerprint)) {
                let board = board.into();
                records.row(&kept).add(&board, None, &[Puzzle(&board)])?;
            }
        }
        results.write(output, records)
    })?;
    results.finish(output)
}
