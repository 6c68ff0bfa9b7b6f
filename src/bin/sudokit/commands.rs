//! What each command that reads boards does with the library.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};

use sudokit::variant::{Grade, Solver};

use crate::fault::{Fault, Unsolved, names, prove};
use crate::input::Chunk;
use crate::job::Job;
use crate::options::{Convert, Explain, Search};
use crate::pipeline::{QUICK, Results, SLOW, Worked, each_chunk, each_record};
use crate::record::Field::{
    self, Flag, List, Missing, Number, Puzzle, Rating, Solution, Steps, Text,
};
use crate::record::{Columns, Layout};

pub fn solve(job: &Job, search: &Search) -> anyhow::Result<()> {
    each_record(job, &search.files, (&["puzzle", "solution"], &[]), QUICK, |row, board| {
        let solution = Solver::new(board).stop_when(search.timer()).solve();
        let solution = solution.map_err(|error| Unsolved::new(board, error))?;
        Ok(row.add(&solution, None, &[Puzzle(board), Solution(&solution)])?)
    })
}

pub fn rate(job: &Job, search: &Search) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "level", "rating", "lower_bound", "effort"];
    each_record(job, &search.files, (COLUMNS, &[]), SLOW, |row, board| {
        let grade = prove(board, search.timer())?.grade();
        let rating = grade.rating.map(|rating| format!(", rating {rating}")).unwrap_or_default();
        let note = format!("{}{rating}, effort {}", grade.level, grade.effort);
        let fields = Vec::from_iter([Puzzle(board)].into_iter().chain(grade_fields(&grade)));
        Ok(row.add(board, Some(&note), &fields)?)
    })
}

/// The columns `level`, `rating`, `lower_bound` and `effort`.
fn grade_fields(grade: &Grade) -> [Field<'_>; 4] {
    [
        Text(&grade.level),
        grade.rating.map_or(Missing, Rating),
        grade.rating.map_or(Missing, |rating| Flag(rating.is_lower_bound())),
        Number(grade.effort.into()),
    ]
}

pub fn explain(job: &Job, options: &Explain) -> anyhow::Result<()> {
    let Explain { data, ref search } = *options;
    each_record(job, &search.files, (&["puzzle", "steps"], &[]), SLOW, |row, board| {
        let puzzle = prove(board, search.timer())?;
        let steps = Vec::from_iter(puzzle.steps());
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
        let puzzle = prove(board, search.timer())?;
        let (solution, grade, form) = (puzzle.solution(), puzzle.grade(), board.canonical());
        let steps = Vec::from_iter(puzzle.steps());
        let mut fields = vec![Puzzle(board), Solution(&solution)];
        fields.extend(grade_fields(&grade));
        fields.extend([form.as_ref().map_or(Missing, Puzzle), Steps(&steps)]);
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
    let fingerprint = |form: &[u8]| hashers.each_ref().map(|hasher| hasher.hash_one(form));
    let mut seen = BTreeSet::new();
    let work = |chunk: &Chunk| {
        Worked::of(chunk, &paths, Vec::with_capacity(chunk.entries().len()), |all, board, kept| {
            let flag = if canonical { "--canonical" } else { "--distinct" };
            let form = board.canonical().ok_or(Fault::NotClassic(flag))?;
            if board.may_lack_a_rule() {
                return Err(Fault::NoRoom(flag));
            }
            let fingerprint = distinct.then(|| fingerprint(form.digits()));
            let board = if canonical { form } else { board.clone() };
            all.push((board, fingerprint, Box::<[_]>::from(kept)));
            Ok(())
        })
    };
    each_chunk(job, &files.sources, keep, &mut output, QUICK, work, |output, entries| {
        let mut records = layout.records(entries.len());
        for (board, fingerprint, kept) in entries {
            if fingerprint.is_none_or(|fingerprint| seen.insert(fingerprint)) {
                records.row(&kept).add(&board, None, &[Puzzle(&board)])?;
            }
        }
        results.write(output, records)
    })?;
    results.finish(output)
}
