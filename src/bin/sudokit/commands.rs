//! What each command does with the library.

use std::collections::BTreeSet;
use std::hash::{BuildHasher, RandomState};
use std::iter;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use anyhow::{Context, ensure};
use sudokit::{Generator, Order, Rating};

use crate::arguments::{Check, Convert, Files, Generate, Print, Search, Wishes};
use crate::board::AnyBoard;
use crate::book::{Book, MOST_PUZZLES};
use crate::check;
use crate::fault::Fault;
use crate::job::Job;
use crate::output::Output;
use crate::pipeline::{QUICK, SLOW, each_board, each_record, open};
use crate::record::Field::{Bare, List, Puzzle, Solution, Text};
use crate::record::{Columns, Records};

pub fn generate(job: &Job, options: &Generate) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "solution", "level", "clues", "index"];
    const BATCH: usize = 1 << 12;
    let Generate { start, count, ref destination, .. } = *options;
    let seed = options.seed.map_or_else(getrandom::u64, Ok).context("cannot pick a seed")?;
    if options.seed.is_none() {
        job.tell(format_args!("seed {seed}"));
    }
    let generator = Generator::new(seed).symmetry(options.symmetry);
    let generator = options.level.into_iter().fold(generator, Generator::level);
    let order = (options.order != Wishes::default()).then(|| order(&options.order));

    let mut output = open(job, &[], destination, COLUMNS)?;
    job.bar.set_length(count);
    let grain = if order.is_some() { 1 } else { 16 * SLOW };
    let mut offsets = (0..count).step_by(grain);
    let batch =
        || Some(Vec::from_iter(offsets.by_ref().take(BATCH))).filter(|batch| !batch.is_empty());
    // Nothing after an unmet order is written, and each further one would use up its attempts.
    let first_unmet = AtomicU64::new(u64::MAX);
    let add = |records: &mut Records, index| {
        let puzzle = match &order {
            Some(_) if index > first_unmet.load(Relaxed) => return Ok(()),
            Some(order) => generator.search_at(index, order).with_context(|| {
                first_unmet.fetch_min(index, Relaxed);
                format!("puzzle {index}")
            })?,
            None => generator.puzzle_at(index),
        };
        let (givens, solution) = (puzzle.givens().into(), puzzle.solution().into());
        if !records.has_fields() {
            return Ok(records.add(&givens, None, &[])?);
        }
        let level = options.level.unwrap_or_else(|| puzzle.level());
        let clues = puzzle.givens().clue_count();
        let fields =
            [Puzzle(&givens), Solution(&solution), Text(&level), Bare(&clues), Bare(&index)];
        anyhow::Ok(records.add(&givens, None, &fields)?)
    };
    let work = |&first: &u64| {
        let mut records = Records::new(destination.format, COLUMNS, grain);
        let outcome = (first..count).take(grain).try_for_each(|nth| add(&mut records, start + nth));
        job.advance(grain);
        (records, outcome)
    };
    job.run(iter::from_fn(batch), work, |(records, outcome)| {
        output.write(&records.into_bytes()?)?;
        outcome
    })?;
    output.finish()
}

fn order(wishes: &Wishes) -> Order {
    let order = wishes.clues.into_iter().fold(Order::new(), Order::clues);
    let order = wishes.rating.into_iter().fold(order, Order::rating);
    let order = wishes.needs.into_iter().fold(order, Order::needs);
    let order = wishes.hardest.into_iter().fold(order, Order::hardest);
    let order = wishes.solution.into_iter().fold(order, Order::solution);
    wishes.attempts.into_iter().fold(order, Order::attempts)
}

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

/// The board as a classic puzzle, for a `job` that takes no other.
fn proven(board: &AnyBoard, job: &'static str) -> Result<sudokit::Puzzle, Fault> {
    Ok(board.classic(job)?.try_into()?)
}

pub fn rate(job: &Job, files: &Files) -> anyhow::Result<()> {
    const COLUMNS: Columns = &["puzzle", "level", "rating", "lower_bound", "effort"];
    each_record(job, files, COLUMNS, SLOW, |records, board| {
        let puzzle = proven(board, "rate")?;
        let (level, (rating, effort)) = (puzzle.level(), puzzle.__rating_and_effort());
        let note = format!("{level}, rating {rating}, effort {effort}");
        let (number, is_bound) = (Rating::from_tenths(rating.tenths()), rating.is_lower_bound());
        let fields = [Puzzle(board), Text(&level), Bare(&number), Bare(&is_bound), Bare(&effort)];
        Ok(records.add(board, Some(&note), &fields)?)
    })
}

pub fn explain(job: &Job, files: &Files) -> anyhow::Result<()> {
    each_record(job, files, &["puzzle", "steps"], SLOW, |records, board| {
        let puzzle = proven(board, "explain")?;
        let steps: Vec<_> = puzzle.steps().map(|step| step.to_string()).collect();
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

pub fn print(job: &Job, options: &Print) -> anyhow::Result<()> {
    let mut output = Output::open(job, options.output.as_deref(), &options.sources.names())?;
    ensure!(!output.is_terminal(), "a PDF cannot be shown here; name a file with --output");
    let mut puzzles = Vec::new();
    let work = |puzzles: &mut Vec<_>, board: &AnyBoard| {
        proven(board, "print").map(|puzzle| puzzles.push((puzzle, puzzle.level())))
    };
    let start = Vec::with_capacity;
    each_board(job, &options.sources, &mut output, 16 * SLOW, start, work, |_, mut more| {
        puzzles.append(&mut more);
        ensure!(puzzles.len() <= MOST_PUZZLES, "a book holds at most {MOST_PUZZLES} puzzles");
        Ok(())
    })?;
    ensure!(!puzzles.is_empty(), "there is no puzzle to print");
    let book = Book { title: &options.title, paper: options.paper, per_page: options.per_page };
    output.write(&book.pdf(&puzzles))?;
    output.finish()
}
