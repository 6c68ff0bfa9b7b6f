//! What each command that reads boards does with the library.

use sudokit::variant::{Grade, Solver};

use crate::fault::{Unsolved, names, prove};
use crate::job::Job;
use crate::options::{Explain, Search};
use crate::pipeline::{QUICK, SLOW, each_record};
use crate::record::Columns;
use crate::record::Field::{
    self, Flag, List, Missing, Number, Puzzle, Rating, Solution, Steps, Text,
};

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
        let is_late = search.timer();
        let grade = prove(board, is_late)?.stop_when(is_late).grade()?;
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
        let is_late = search.timer();
        let puzzle = prove(board, is_late)?;
        let steps = Result::<Vec<_>, _>::from_iter(puzzle.stop_when(is_late).steps())?;
        if data {
            return Ok(row.add(board, None, &[Puzzle(board), Steps(&steps)])?);
        }
        let steps = names(steps);
        let lines: Vec<_> =
            (1..).zip(&steps).map(|(nth, step)| format!("{nth:3}. {step}")).collect();
        let level = puzzle.stop_when(is_late).level()?;
        let note = format!("{level}, in {} steps:\n{}", steps.len(), lines.join("\n"));
        Ok(row.add(board, Some(&note), &[Puzzle(board), List(&steps, "\n")])?)
    })
}

pub fn record(job: &Job, search: &Search) -> anyhow::Result<()> {
    const COLUMNS: Columns =
        &["puzzle", "solution", "level", "rating", "lower_bound", "effort", "canonical", "steps"];
    each_record(job, &search.files, (COLUMNS, &[]), SLOW, |row, board| {
        let is_late = search.timer();
        let puzzle = prove(board, is_late)?;
        let (solution, grade) = (puzzle.solution(), puzzle.stop_when(is_late).grade()?);
        // The column is a line of digits, which the form of a variant is not.
        let form = board.to_classic().map(|classic| classic.canonical().into());
        let steps = Result::<Vec<_>, _>::from_iter(puzzle.stop_when(is_late).steps())?;
        let mut fields = vec![Puzzle(board), Solution(&solution)];
        fields.extend(grade_fields(&grade));
        fields.extend([form.as_ref().map_or(Missing, Puzzle), Steps(&steps)]);
        Ok(row.add(board, None, &fields)?)
    })
}
